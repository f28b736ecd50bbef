package scenes_test

import (
	"reflect"
	"testing"

	"throne/internal/input"
	"throne/scenes/internal/drive"
	"throne/sim/career"
)

func TestACancelledTouchPressesAndDropsNothingAndTheNextWorks(t *testing.T) {
	p := drive.Start(t, drive.HostWith(t, drive.CrownedAs(career.Common)), "reliquary", drive.Desktop)
	before, screens := p.State().Loadout, p.Screens()
	from, to, back := p.Locate("Slot 1"), p.Locate("Slot 3"), p.Locate("Back")
	p.Abandon(from, to)
	p.Abandon(back, back)
	if p.State().Loadout != before || !reflect.DeepEqual(p.Screens(), screens) {
		t.Fatalf("it left %v on %v", p.State().Loadout, p.Screens())
	}
	p.Drag(from, to)
	if p.State().Loadout == before {
		t.Error("the next drag did nothing")
	}
}

func TestACancelledTouchPlaysNoCard(t *testing.T) {
	for _, scene := range []string{"deployment", "phalanx", "skirmish"} {
		p := drive.Start(t, drive.HostWith(t, career.New(1)), scene, drive.Phone)
		p.Await()
		before := p.Trail() // which holds the game, and what has been chosen
		for _, c := range p.Scene().Controls().Shown() {
			at := p.Scene().Locate(c).Center()
			p.Abandon(at, at)
			if !reflect.DeepEqual(p.Trail(), before) {
				t.Fatalf("in %s it pressed %s", scene, c.Name)
			}
		}
		p.Tap("Back")
		if reflect.DeepEqual(p.Trail(), before) && !p.Asked() {
			t.Errorf("in %s the next tap did nothing", scene)
		}
	}
}

func TestACoverCanBeLeftWithoutShowingAHand(t *testing.T) {
	for _, scene := range []string{"cover", "skirmish-cover"} {
		for way, leave := range map[string]func(*drive.Player){
			"a tap": func(p *drive.Player) { p.Tap("Back") },
			"a key": func(p *drive.Player) { p.PressKey(input.Gamepad, input.Back) },
		} {
			p := drive.Start(t, drive.HostWith(t, career.New(1)), scene, drive.Phone)
			p.Expect("Pass the device")
			leave(p)
			if len(p.Screens()) != 1 {
				t.Errorf("%s does not leave %s", way, scene)
			}
		}
	}
}

func TestAClickAndAKeyInOneTickPressOnce(t *testing.T) {
	p := drive.Start(t, drive.HostWith(t, career.New(1)), "rules", drive.Desktop)
	p.Tap("Next")
	at := p.Locate("Next")
	in := input.State{Pointer: input.Pointer{X: at.X, Y: at.Y, Pressed: true, Released: true}}
	in.Add(input.Confirm)
	p.Tick(in)
	p.Expect("3 of 3")
}
