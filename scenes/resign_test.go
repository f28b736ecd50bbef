package scenes

import (
	"testing"

	"throne/decks"
	"throne/scenes/internal/sample"
	"throne/sim/career"
	"throne/sim/contest"
	"throne/sim/reign"
	"throne/sim/replay"
	"throne/sim/skirmish"
)

func TestAResignedDuelIsALossWhoseCodePlays(t *testing.T) {
	p := start(t, hostWith(t, career.New(1)), "camp", phone)
	p.tap("FIGHT", "Resign", "Cancel")
	if p.fray().Match().Over {
		t.Fatal("it was resigned without a yes")
	}
	p.tap("Resign", "Resign")
	p.await()
	p.expect("Defeat", "Knight resigns")
	p.tap("Copy code")
	if m, err := replay.ReadSkirmish([]byte(p.host.clipboard), decks.ReleasedSkirmish, decks.ReadSet); err != nil || m.Ending != skirmish.Resigned {
		t.Errorf("its code: %v", err)
	}
	if r := p.skirmish(); r.Duel != nil || r.Tally.Lost != 1 {
		t.Errorf("the record is %+v", r)
	}
}

func TestARetreatLosesTheEncounterAndMovesTheStoryOn(t *testing.T) {
	p := start(t, hostWith(t, career.New(1)), "camp", phone)
	p.tap("Heroes less", "SET OUT", "MARCH", "Retreat", "Retreat")
	p.await()
	p.expect("The party retreats")
	p.checkLayout("the verdict of four heroes")
	p.tap("CONTINUE")
	p.expect("You wake in a ditch")
	if results := p.skirmish().Campaign.State.Results; len(results) != 1 || results[0].Won {
		t.Errorf("the results are %+v", results)
	}
}

func TestAResignedSkirmishContestIsAFailureThatVerifies(t *testing.T) {
	p, taps := onTheEve(t, contest.Skirmish)
	p.tap(append(taps, "Fight it out", "To arms", "To the battle", "Archer", "Resign", "Resign")...)
	p.await()
	p.expect("For your reign: " + reign.Failure.String())
	p.tap("CONTINUE")
	p.wait(2)
	r, err := reign.Resume(sample.FirstDeck(), p.Session.Annals().Dynasties[0].Latest().Record)
	if err == nil {
		err = contest.Verify(r, decks.Skirmish(), true)
	}
	if moves := r.Moves(); err != nil || moves[len(moves)-1].Result.Band != reign.Failure {
		t.Errorf("the reign ends with %+v: %v", moves[len(moves)-1].Result, err)
	}
}
