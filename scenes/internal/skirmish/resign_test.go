package skirmish_test

import (
	"testing"

	"throne/decks"
	"throne/scenes/internal/drive"
	"throne/scenes/internal/sample"
	"throne/sim/career"
	"throne/sim/contest"
	"throne/sim/reign"
	"throne/sim/replay"
	"throne/sim/skirmish"
)

func TestAResignedDuelIsALossWhoseCodePlays(t *testing.T) {
	p := drive.Start(t, drive.HostWith(t, career.New(1)), "camp", drive.Phone)
	p.Tap("FIGHT", "Resign", "Cancel")
	if p.SkirmishScreen().Match().Over {
		t.Fatal("it was resigned without a yes")
	}
	p.Tap("Resign", "Resign")
	p.Await()
	p.Expect("Defeat", "Knight resigns")
	p.Tap("Copy code")
	if m, err := replay.ReadSkirmish([]byte(p.Device.Clipboard), decks.ReleasedSkirmish, decks.ReadSet); err != nil || m.Ending != skirmish.Resigned {
		t.Errorf("its code: %v", err)
	}
	if r := p.Skirmish(); r.Duel != nil || r.Tally.Lost != 1 {
		t.Errorf("the record is %+v", r)
	}
}

func TestARetreatLosesTheEncounterAndMovesTheStoryOn(t *testing.T) {
	p := drive.Start(t, drive.HostWith(t, career.New(1)), "camp", drive.Phone)
	p.Tap("Heroes less", "SET OUT", "MARCH", "Retreat", "Retreat")
	p.Await()
	p.Expect("The party retreats")
	p.CheckLayout("the verdict of four heroes")
	p.Tap("CONTINUE")
	p.Expect("You wake in a ditch")
	if results := p.Skirmish().Campaign.State.Results; len(results) != 1 || results[0].Won {
		t.Errorf("the results are %+v", results)
	}
}

func TestAResignedSkirmishContestIsAFailureThatVerifies(t *testing.T) {
	p, taps := drive.OnTheEve(t, contest.Skirmish)
	p.Tap(append(taps, "Fight it out", "To arms", "To the battle", "Archer", "Resign", "Resign")...)
	p.Await()
	p.Expect("For your reign: " + reign.Failure.String())
	p.Tap("CONTINUE")
	p.Wait(2)
	r, err := reign.Resume(sample.FirstDeck(), p.Session.Annals().Dynasties[0].Latest().Record)
	if err == nil {
		err = contest.Verify(r, decks.Skirmish(), true)
	}
	if moves := r.Moves(); err != nil || moves[len(moves)-1].Result.Band != reign.Failure {
		t.Errorf("the reign ends with %+v: %v", moves[len(moves)-1].Result, err)
	}
}
