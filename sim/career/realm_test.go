package career

import (
	"reflect"
	"testing"

	"throne/sim/duel"
)

const realmEpoch Instant = 1_780_000_000

func applyAllIn(t *testing.T, s State, r Realm, now Instant, commands ...Command) State {
	t.Helper()
	for _, c := range commands {
		var err error
		if s, err = s.ApplyIn(r, c, now); err != nil {
			t.Fatalf("%T: %v", c, err)
		}
		if err := s.Validate(); err != nil || s.Seed != 0 || s.realm != nil {
			t.Fatalf("%T leaves the seed %d: %v", c, s.Seed, err)
		}
	}
	return s
}

func TestARealmSetsTheCalendarAndTheRival(t *testing.T) {
	rival := Contender{King: RandomKing(1, 2), TP: 77}
	r, now := Realm{Epoch: realmEpoch, House: HouseOf(5, 3), Dice: 9, Rival: &rival}, realmEpoch.plus(60*day)
	s := applyAllIn(t, New(0), r, now, Forge{}, Crown{Name: "Ada"}, Fight{})
	if s.Season != 3 || s.SeasonEnds != realmEpoch.plus(84*day) || !reflect.DeepEqual(s.House, r.House) || s.History[0].Sides[duel.B] != rival {
		t.Errorf("got %+v", s)
	}
	if back := applyAllIn(t, s, r, realmEpoch, Visit{}); !reflect.DeepEqual(back, s) {
		t.Error("a clock set far back moved the career")
	}
}

func TestASovereignNeedsAPlaceInTheRealm(t *testing.T) {
	pushover := Contender{King: duel.King{Name: "Pushover", Stats: duel.Stats{1, 1, 1, 1, 1, 1}}, TP: 900}
	r := Realm{Epoch: realmEpoch, House: HouseOf(5, 1), Dice: 9, Rival: &pushover}
	s := applyAllIn(t, New(0), r, realmEpoch, Forge{}, Crown{Name: "Ada"})
	s.TP, s.BestRank, s.PeakRank = 895, Queen, Queen
	for i, step := range []struct {
		hundredth  int32
		command    Command
		rank, best Piece
	}{
		{1000, Fight{}, Queen, Queen},
		{0, Visit{}, Queen, Queen},
		{0, Fight{}, Sovereign, Sovereign},
		{1000, Visit{}, Queen, Sovereign},
	} {
		r.SovereignTP = step.hundredth
		s = applyAllIn(t, s, r, realmEpoch, step.command)
		if s.TP < 900 || s.Rank().Piece != step.rank || s.BestRank != step.best {
			t.Errorf("step %d: with %d TP he is %s, and at best %s", i, s.TP, s.Rank(), s.BestRank)
		}
	}
}
