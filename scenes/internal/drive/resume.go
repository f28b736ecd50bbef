package drive

import (
	"fmt"
	"os"
	"reflect"
	"slices"
	"testing"

	"throne/internal/save"
	"throne/scenes"
	"throne/scenes/internal/ui"
	"throne/sim/career"
)

// sandbox is storage on disk that, as on a phone, the player cannot put decks in.
type sandbox struct {
	save.Storage
	dir string
}

// NewSandbox returns storage in a folder.
func NewSandbox(dir string) save.Storage { return sandbox{save.Dir(dir), dir} }

// Relaunch starts a new process on a copy of the files as they are now. Its dice
// differ, so anything that is rolled again shows.
func (p *Player) Relaunch() *Player {
	p.T.Helper()
	host := &Host{Desktop: p.Device.Desktop, Time: p.Device.Time}
	dir := p.T.TempDir()
	if err := os.CopyFS(dir, os.DirFS(p.Device.Saves.(sandbox).dir)); err != nil {
		p.T.Fatal(err)
	}
	host.Saves = NewSandbox(dir)
	again := &Player{Game: scenes.Resume(host, scenes.SampleSeed+99), T: p.T, Device: host}
	again.Resize(Phone)
	return again
}

// HostOnDisk returns a host whose folder holds a career.
func HostOnDisk(t *testing.T, state career.State) *Host {
	t.Helper()
	host := HostWith(t, state)
	host.Saves = NewSandbox(t.TempDir())
	if err := save.NewStore(host.Saves).Save(save.Profile{Career: state, Settings: save.DefaultSettings()}); err != nil {
		t.Fatal(err)
	}
	return host
}

// Screens returns the types of the open screens.
func (p *Player) Screens() (kinds []string) {
	for _, scene := range p.Stack.Open() {
		kinds = append(kinds, fmt.Sprintf("%T", scene.(*ui.Scene).Screen))
	}
	return kinds
}

// Kill suspends the game and kills it, and returns the one that takes its place,
// having checked that it is on the same screens with the same game.
func (p *Player) Kill() *Player {
	p.T.Helper()
	p.Suspend()
	again := p.Relaunch()
	switch {
	case !slices.Equal(again.Screens(), p.Screens()):
		p.T.Fatalf("%v resumed as %v; each screen needs its row", p.Screens(), again.Screens())
	case !reflect.DeepEqual(again.Trail(), p.Trail()):
		p.T.Fatalf("%s resumed as %s", p.Trail(), again.Trail())
	case again.ReplayCode() != p.ReplayCode():
		p.T.Fatalf("the game %s resumed as %s", p.ReplayCode(), again.ReplayCode())
	case !reflect.DeepEqual(again.State(), p.State()):
		p.T.Fatalf("the career %+v resumed as %+v", p.State(), again.State())
	}
	again.Settle()
	return again
}

// SameWords fails unless two games say the same once each has been left alone.
func (p *Player) SameWords(other *Player) {
	p.T.Helper()
	for _, each := range []*Player{p, other} {
		for seconds := 0; seconds < 5 || seconds < 150 && each.Scene().Screen.Busy(); seconds++ {
			each.Wait(1)
		}
	}
	got, want := other.Words(), p.Words()
	if got != want {
		p.T.Errorf("it resumed saying\n%q, not\n%q", got, want)
	}
}
