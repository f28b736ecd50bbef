package scenes

import (
	"reflect"
	"testing"

	"throne/internal/input"
	"throne/scenes/internal/gfx/geom"
	"throne/sim/career"
)

// abandon drags a finger that the system then takes away, which the reader
// reports as no longer held, and not released.
func (p *player) abandon(from, to geom.Vec) {
	p.step(input.State{Device: input.Touch, Pointer: input.Pointer{X: from.X, Y: from.Y, Pressed: true, Held: true}})
	p.step(input.State{Device: input.Touch, Pointer: input.Pointer{X: to.X, Y: to.Y, Held: true, Moved: from != to}})
	p.step(input.State{Device: input.Touch, Pointer: input.Pointer{X: to.X, Y: to.Y}})
	p.settle()
}

func TestACancelledTouchPressesAndDropsNothingAndTheNextWorks(t *testing.T) {
	p := start(t, hostWith(t, crownedAs(career.Common)), "reliquary", desktop)
	before, screens := p.state().Loadout, p.screens()
	from, to, back := p.locate("Slot 1"), p.locate("Slot 3"), p.locate("Back")
	p.abandon(from, to)
	if p.abandon(back, back); p.state().Loadout != before || !reflect.DeepEqual(p.screens(), screens) {
		t.Fatalf("it left %v on %v", p.state().Loadout, p.screens())
	}
	if p.drag(from, to); p.state().Loadout == before {
		t.Error("the next drag did nothing")
	}
}

func TestACancelledTouchPlaysNoCard(t *testing.T) {
	for _, scene := range []string{"deployment", "phalanx", "skirmish"} {
		p := start(t, hostWith(t, career.New(1)), scene, phone)
		p.await()
		before := p.Trail() // which holds the game, and what has been chosen
		for _, c := range p.scene().Controls().Shown() {
			at := p.scene().Locate(c).Center()
			if p.abandon(at, at); !reflect.DeepEqual(p.Trail(), before) {
				t.Fatalf("in %s it pressed %s", scene, c.Name)
			}
		}
		if p.tap("Back"); reflect.DeepEqual(p.Trail(), before) && !p.asked() {
			t.Errorf("in %s the next tap did nothing", scene)
		}
	}
}

func TestACoverCanBeLeftWithoutShowingAHand(t *testing.T) {
	for _, scene := range []string{"cover", "skirmish-cover"} {
		for way, leave := range map[string]func(*player){
			"a tap": func(p *player) { p.tap("Back") },
			"a key": func(p *player) { p.press(input.Gamepad, input.Back) },
		} {
			p := start(t, hostWith(t, career.New(1)), scene, phone)
			p.expect("Pass the device")
			if leave(p); len(p.screens()) != 1 {
				t.Errorf("%s does not leave %s", way, scene)
			}
		}
	}
}

func TestAClickAndAKeyInOneTickPressOnce(t *testing.T) {
	p := start(t, hostWith(t, career.New(1)), "rules", desktop)
	p.tap("Next")
	at := p.locate("Next")
	in := input.State{Pointer: input.Pointer{X: at.X, Y: at.Y, Pressed: true, Released: true}}
	in.Add(input.Confirm)
	p.step(in)
	p.expect("3 of 3")
}
