package scenes_test

import (
	"os"
	"slices"
	"strings"
	"testing"

	"throne/internal/input"
	"throne/scenes"
	"throne/scenes/internal/drive"
	"throne/scenes/internal/duel/arena"
	"throne/scenes/internal/duel/hub"
	"throne/scenes/internal/home/title"
	"throne/scenes/internal/sample"
	"throne/sim/career"
	"throne/sim/duel"
	"throne/sim/reign/playtest"
	"throne/sim/replay"
)

func TestEverySceneResumesWhereItWasKilled(t *testing.T) {
	for _, e := range scenes.Catalogue() {
		// These give way to the screen that they were opened from, and a sample's server is not remembered.
		if e.Name == "discards" || strings.HasPrefix(e.Name, "online") {
			continue
		}
		t.Run(e.Name, func(t *testing.T) {
			p := drive.Start(t, drive.HostOnDisk(t, drive.SampleCareer(e)), e.Name, drive.Phone)
			p.Wait(0.5)
			p.SameWords(p.Kill())
		})
	}
}

func TestTheCrucibleResumesWithItsNameAndPoints(t *testing.T) {
	p := drive.Start(t, drive.HostOnDisk(t, sample.Newborn(scenes.SampleSeed)), "forge", drive.Phone)
	rolled := p.State().King().Stats
	p.Tap("More "+duel.Stat(0).String(), "Suggest a name")
	p.SameWords(p.Kill())
	p.Tap("Name")
	p.Compose("Alfred the")
	p = p.Kill()
	p.Tap("Name")
	p.Compose(" Great")
	p.Tap("CROWN HIM")
	if king := p.State().King(); king.Name != "Alfred the Great" || king.Stats[0] != rolled[0]+1 {
		t.Errorf("%+v was crowned, from a roll of %v", king, rolled)
	}
}

func TestAFightThatIsKilledAsItIsOrderedIsStillShownAndPaysOnce(t *testing.T) {
	p := drive.Start(t, drive.HostOnDisk(t, drive.CrownedAs(career.Common)), "hub", drive.Phone)
	at := p.Locate("FIGHT")
	p.Step(input.State{Device: input.Touch, Pointer: input.Pointer{X: at.X, Y: at.Y, Pressed: true, Released: true}})
	p = p.Kill() // with the save still under way
	p.Wait(8)
	p = p.Kill()
	if s, ok := p.Scene().Screen.(*arena.Screen); !ok || s.Bookmark().Seconds < 1 {
		t.Fatalf("the fight did not carry on: %v", p.Screens())
	}
	if _, err := replay.ReadDuel([]byte(p.ReplayCode())); err != nil {
		t.Errorf("its code cannot be read: %v", err)
	}
	p.Watch()
	p.Tap("CONTINUE")
	if _, ok := p.Scene().Screen.(*hub.Screen); !ok || len(p.State().History) != 1 {
		t.Errorf("it led to %v, with %d bouts fought", p.Screens(), len(p.State().History))
	}
}

func TestAReignResumesOnTheResultOfEachAnswer(t *testing.T) {
	p := drive.Start(t, drive.HostOnDisk(t, career.New(1)), "reign", drive.Phone)
	p.Rule(func(names ...string) {
		p.Tap(names...)
		if slices.Contains(names, "Confirm") {
			p.SameWords(p.Kill())
		}
	}, playtest.Historical, 6)
}

func TestATournamentCountsAGameThatWasKilled(t *testing.T) {
	p := drive.Start(t, drive.HostOnDisk(t, career.New(1)), "lobby", drive.Phone)
	p.Tap("START", "Fight now")
	again := p.Kill()
	for _, each := range []*drive.Player{p, again} {
		each.Watch()
		each.Tap("CONTINUE")
	}
	got, want := again.SavedTournament().File(), p.SavedTournament().File()
	if string(got) != string(want) {
		t.Errorf("the tournament stands at\n%s, not\n%s", got, want)
	}
}

func TestTheTitleOpensUnlessTheGameWasKilledWhileSuspended(t *testing.T) {
	onSplash := func(p *drive.Player) bool {
		_, ok := p.Scene().Screen.(*title.Screen)
		return ok
	}
	p := drive.Start(t, drive.HostOnDisk(t, drive.CrownedAs(career.Common)), "hub", drive.Phone)
	if again := p.Kill(); !onSplash(again.Relaunch()) {
		t.Error("a trail was followed twice")
	}
	if !onSplash(drive.Start(t, p.Device, "splash", drive.Desktop)) {
		t.Error("an ordinary launch followed the trail")
	}
	p.Resume()
	p.Settle()
	if !onSplash(p.Relaunch()) {
		t.Error("a trail was followed after the game had moved on")
	}
}

func TestAStoredTrailIsStillFollowed(t *testing.T) {
	p := drive.Start(t, drive.HostOnDisk(t, drive.CrownedAs(career.Common)), "splash", drive.Phone)
	trail, err := os.ReadFile("testdata/place-v1.json")
	if err != nil {
		t.Fatal(err)
	}
	for data, want := range map[string][]string{
		string(trail):                {"*title.Screen", "*hub.Screen", "*sparring.Screen", "*arena.Screen"},
		string(trail[:len(trail)/2]): {"*title.Screen"},
		string(slices.Concat(trail[:len(trail)-6], []byte("1"), trail[len(trail)-6:])): {"*title.Screen"},
	} {
		if err := p.Device.Saves.Write("place.json", []byte(data)); err != nil {
			t.Fatal(err)
		}
		if got := p.Relaunch().Screens(); !slices.Equal(got, want) {
			t.Errorf("opened %v, want %v, from %s", got, want, data)
		}
	}
}
