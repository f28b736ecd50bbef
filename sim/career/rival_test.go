package career

import (
	"testing"

	"throne/sim/duel"
)

func TestTheNextRivalIsWhomTheFightBringsWhateverIsDoneMeanwhile(t *testing.T) {
	s := crowned(t, 3)
	met := map[string]bool{}
	for n := range 60 {
		shown := s.NextRival()
		gain, loss := s.Stakes(shown)
		s = wait(t, s, 5*hour)
		s = wait(t, s, -hour)
		s = mustApply(t, s, SetLoadout{s.Loadout.With(n%4, s.Owned[0])}, SetTactic{duel.Tactic(n) % duel.TacticCount})
		expect(t, "the rival after waiting and changing", s.NextRival(), shown)

		s = fight(t, s, Fight{})
		b := last(s)
		expect(t, "the rival who came", b.Sides[duel.B], shown)
		want := -loss
		if b.Won {
			want = gain
		}
		expect(t, "the change of TP", b.Change, want)
		met[shown.King.Name] = true
	}
	if len(met) < 3 {
		t.Errorf("he met only %v", met)
	}
}
