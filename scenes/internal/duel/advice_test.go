package duel_test

import (
	"regexp"
	"testing"

	"throne/scenes"
	"throne/scenes/internal/drive"
	"throne/scenes/internal/duel/arena"
	"throne/scenes/internal/sample"
	"throne/sim/career"
	"throne/sim/duel"
)

var remedy = regexp.MustCompile(`Adding (.+) wins \d+% of these`)

func TestAdviceIsAppliedAtTheVerdictAndTheRematchFollowsIt(t *testing.T) {
	p := drive.Start(t, drive.HostWith(t, sample.Beaten(scenes.SampleSeed)), "counsel", smallPhone)
	p.Wait(5)
	advised := remedy.FindStringSubmatch(p.Words())
	if advised == nil {
		t.Fatalf("the verdict says %q", p.Words())
	}
	p.Tap("Apply")
	p.Expect("Applied")
	loadout := p.State().Loadout
	if loadout.Actives[0].Name() != advised[1] || p.Offers("Apply") {
		t.Fatalf("%q left him with %+v", advised[0], loadout)
	}
	p.Tap("Rematch")
	p.Watch()
	if got := p.Scene().Screen.(*arena.Screen).Show().Bout.Sides[duel.A].King.Loadout; got != loadout {
		t.Errorf("the rematch was fought with %+v", got)
	}
}

func TestAdviceIsReadAgainFromTheRecordsAndAsksBeforeUndoingLaterChanges(t *testing.T) {
	host := drive.HostWith(t, sample.Beaten(scenes.SampleSeed))
	p := drive.Start(t, host, "counsel", drive.Desktop)
	p.Wait(5)
	advised := remedy.FindStringSubmatch(p.Words())

	p = drive.Start(t, host, "hub", smallPhone)
	p.Tap("Warden", "Records")
	p.CheckPage("the records of a loss")
	p.Tap("Counsel 1")
	p.Expect(advised[0])
	p.CheckPage("counsel")
	p.Tap("Apply", "Cancel")
	if p.State().Loadout != (duel.Loadout{Tactic: duel.Warden}) {
		t.Fatalf("cancelling left %+v", p.State().Loadout)
	}
	p.Tap("Apply", "Replace")
	p.Expect("Applied")
	if got := p.State().Loadout; got.Actives[0].Name() != advised[1] || got.Tactic != duel.Brawler {
		t.Errorf("%q left him with %+v", advised[0], got)
	}
}

func TestAdviceForAMeltedKingIsNotOffered(t *testing.T) {
	c := sample.Script{State: sample.Beaten(scenes.SampleSeed), Now: sample.Now}
	c.Do(career.Forge{Sure: true}, career.Crown{Name: "Osric"})
	p := drive.Start(t, drive.HostWith(t, c.State), "records", drive.Desktop)
	p.Tap("Counsel 1")
	p.Expect("% of these", "Your King has changed")
	if p.Control("Apply") != nil {
		t.Error("it can be applied")
	}
}
