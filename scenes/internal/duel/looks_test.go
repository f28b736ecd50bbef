package duel_test

import (
	"testing"

	"throne/internal/input"
	"throne/scenes"
	"throne/scenes/internal/drive"
	"throne/scenes/internal/sample"
	"throne/sim/career"
	"throne/sim/duel"
)

func TestALookIsTriedBoughtWornAndTakenOff(t *testing.T) {
	state := sample.Veteran(scenes.SampleSeed)
	state.Stars = 100
	host := drive.HostWith(t, state)
	p := drive.Start(t, host, "hub", smallPhone)
	p.Tap("Looks", "Capes", "Tide Cape", "Take")
	p.Expect("Buy Tide Cape?", "30 of your 100 stars")
	p.Tap("Cancel")
	if s := p.State(); s.Stars != 100 || s.Worn != state.Worn {
		t.Fatalf("trying it on left %d stars and %+v", s.Stars, s.Worn)
	}
	p.Tap("Take")
	p.TapTwice("Buy", 0.1)
	p.Tap("Stages", "The Drowned Abbey", "Take", "Buy")
	p.CheckLayout("the stages")
	p.Tap("The Marches")
	p.Expect("10 of 60 stars")
	if p.Offers("Take") {
		t.Error("a look that he cannot afford is offered")
	}

	p = drive.Start(t, host, "looks", smallPhone)
	p.Tap("Capes", "His own cape", "Take")
	if s := p.State(); s.Stars != 10 || s.Worn.Looks != (career.Looks{Stage: 2}) {
		t.Fatalf("he has %d stars and wears %+v", s.Stars, s.Worn)
	}
	p.Tap("Tide Cape", "Take", "Back", "FIGHT")
	p.Watch()
	bout, _ := p.State().LastBout()
	if bout.Sides[duel.A].Attire.Looks != (career.Looks{Cape: 2, Stage: 2}) || p.State().Stars != 10+bout.Stars {
		t.Errorf("he fought in %+v, and has %d stars", bout.Sides[duel.A].Attire, p.State().Stars)
	}
}

func TestAGamepadBuysALook(t *testing.T) {
	p := drive.Start(t, drive.HostWith(t, sample.Veteran(scenes.SampleSeed)), "looks", drive.Desktop)
	press := func(actions ...input.Action) {
		for _, action := range actions {
			p.PressKey(input.Gamepad, action)
			p.Wait(0.5)
		}
	}
	press(input.Down, input.Confirm, input.Left, input.Confirm)
	p.Expect("Buy The Reaver?")
	press(input.Next, input.Confirm)
	if worn := p.State().Worn.Looks; worn.Face != 4 {
		t.Errorf("he wears %+v, and the screen says %q", worn, p.Words())
	}
}
