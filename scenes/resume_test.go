package scenes

import (
	"fmt"
	"os"
	"reflect"
	"slices"
	"strings"
	"testing"

	"throne/internal/input"
	"throne/internal/save"
	"throne/scenes/internal/duel/arena"
	"throne/scenes/internal/duel/hub"
	"throne/scenes/internal/home/title"
	"throne/scenes/internal/ui"
	"throne/sim/career"
	"throne/sim/reign/playtest"
	"throne/sim/replay"
)

// sandbox is storage on disk that, as on a phone, the player cannot put decks in.
type sandbox struct {
	save.Storage
	dir string
}

func newSandbox(dir string) sandbox { return sandbox{save.Dir(dir), dir} }

// relaunch starts a new process on a copy of the files as they are now. Its dice
// differ, so anything that is rolled again shows.
func (p *player) relaunch() *player {
	p.t.Helper()
	host := &testHost{Desktop: p.host.Desktop, now: p.host.now}
	dir := p.t.TempDir()
	if err := os.CopyFS(dir, os.DirFS(p.host.Saves.(sandbox).dir)); err != nil {
		p.t.Fatal(err)
	}
	host.Saves = newSandbox(dir)
	again := &player{Resume(host, SampleSeed+99), p.t, host}
	again.Resize(phone)
	return again
}

func hostOnDisk(t *testing.T, state career.State) *testHost {
	t.Helper()
	host := hostWith(t, state)
	host.Saves = newSandbox(t.TempDir())
	if err := save.NewStore(host.Saves).Save(save.Profile{Career: state, Settings: save.DefaultSettings()}); err != nil {
		t.Fatal(err)
	}
	return host
}

func (p *player) screens() (kinds []string) {
	for _, scene := range p.Stack.Open() {
		kinds = append(kinds, fmt.Sprintf("%T", scene.(*ui.Scene).Screen))
	}
	return kinds
}

// kill suspends the game and kills it, and returns the one that takes its place,
// having checked that it is on the same screens with the same game.
func (p *player) kill() *player {
	p.t.Helper()
	p.Suspend()
	again := p.relaunch()
	switch {
	case !slices.Equal(again.screens(), p.screens()):
		p.t.Fatalf("%v resumed as %v; each screen needs its row", p.screens(), again.screens())
	case !reflect.DeepEqual(again.Trail(), p.Trail()):
		p.t.Fatalf("%s resumed as %s", p.Trail(), again.Trail())
	case again.ReplayCode() != p.ReplayCode():
		p.t.Fatalf("the game %s resumed as %s", p.ReplayCode(), again.ReplayCode())
	case !reflect.DeepEqual(again.state(), p.state()):
		p.t.Fatalf("the career %+v resumed as %+v", p.state(), again.state())
	}
	again.settle()
	return again
}

// sameWords fails unless two games say the same once each has been left alone.
func (p *player) sameWords(other *player) {
	p.t.Helper()
	for _, each := range []*player{p, other} {
		for seconds := 0; seconds < 5 || seconds < 150 && each.scene().Screen.Busy(); seconds++ {
			each.wait(1)
		}
	}
	if got, want := other.words(), p.words(); got != want {
		p.t.Errorf("it resumed saying\n%q, not\n%q", got, want)
	}
}

func TestEverySceneResumesWhereItWasKilled(t *testing.T) {
	for _, e := range catalogue() {
		// These give way to the screen that they were opened from, and a sample's server is not remembered.
		if e.Name == "discards" || strings.HasPrefix(e.Name, "online") {
			continue
		}
		t.Run(e.Name, func(t *testing.T) {
			p := start(t, hostOnDisk(t, sampleCareer(e)), e.Name, phone)
			p.wait(0.5)
			p.sameWords(p.kill())
		})
	}
}

func TestAFightThatIsKilledAsItIsOrderedIsStillShownAndPaysOnce(t *testing.T) {
	p := start(t, hostOnDisk(t, crownedAs(career.Common)), "hub", phone)
	at := p.locate("FIGHT")
	p.Step(input.State{Device: input.Touch, Pointer: input.Pointer{X: at.X, Y: at.Y, Pressed: true, Released: true}})
	p = p.kill() // with the save still under way
	p.wait(8)
	p = p.kill()
	if s, ok := p.scene().Screen.(*arena.Screen); !ok || s.Bookmark().Seconds < 1 {
		t.Fatalf("the fight did not carry on: %v", p.screens())
	}
	if _, err := replay.ReadDuel([]byte(p.ReplayCode())); err != nil {
		t.Errorf("its code cannot be read: %v", err)
	}
	p.watch()
	p.tap("CONTINUE")
	if _, ok := p.scene().Screen.(*hub.Screen); !ok || len(p.state().History) != 1 {
		t.Errorf("it led to %v, with %d bouts fought", p.screens(), len(p.state().History))
	}
}

func TestAReignResumesOnTheResultOfEachAnswer(t *testing.T) {
	p := start(t, hostOnDisk(t, career.New(1)), "reign", phone)
	p.rule(func(names ...string) {
		if p.tap(names...); slices.Contains(names, "Confirm") {
			p.sameWords(p.kill())
		}
	}, playtest.Historical, 6)
}

func TestATournamentCountsAGameThatWasKilled(t *testing.T) {
	p := start(t, hostOnDisk(t, career.New(1)), "lobby", phone)
	p.tap("START", "Fight now")
	again := p.kill()
	for _, each := range []*player{p, again} {
		each.watch()
		each.tap("CONTINUE")
	}
	if got, want := again.savedTournament().File(), p.savedTournament().File(); string(got) != string(want) {
		t.Errorf("the tournament stands at\n%s, not\n%s", got, want)
	}
}

func TestTheSplashOpensUnlessTheGameWasKilledWhileSuspended(t *testing.T) {
	onSplash := func(p *player) bool {
		_, ok := p.scene().Screen.(*title.Screen)
		return ok
	}
	p := start(t, hostOnDisk(t, crownedAs(career.Common)), "hub", phone)
	if again := p.kill(); !onSplash(again.relaunch()) {
		t.Error("a trail was followed twice")
	}
	if !onSplash(start(t, p.host, "splash", desktop)) {
		t.Error("an ordinary launch followed the trail")
	}
	p.Resume()
	if p.settle(); !onSplash(p.relaunch()) {
		t.Error("a trail was followed after the game had moved on")
	}
}

func TestAStoredTrailIsStillFollowed(t *testing.T) {
	p := start(t, hostOnDisk(t, crownedAs(career.Common)), "splash", phone)
	trail, err := os.ReadFile("testdata/place-v1.json")
	if err != nil {
		t.Fatal(err)
	}
	for data, want := range map[string][]string{
		string(trail):                {"*title.Screen", "*hub.Screen", "*sparring.Screen", "*arena.Screen"},
		string(trail[:len(trail)/2]): {"*title.Screen"},
		string(slices.Concat(trail[:len(trail)-6], []byte("1"), trail[len(trail)-6:])): {"*title.Screen"},
	} {
		if err := p.host.Saves.Write("place.json", []byte(data)); err != nil {
			t.Fatal(err)
		}
		if got := p.relaunch().screens(); !slices.Equal(got, want) {
			t.Errorf("opened %v, want %v, from %s", got, want, data)
		}
	}
}
