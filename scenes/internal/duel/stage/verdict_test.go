package stage

import (
	"strings"
	"testing"

	"throne/sim/career"
	"throne/sim/duel"
)

func TestOnlyAPlaceInTheRealmIsCalledSovereign(t *testing.T) {
	const now career.Instant = 1_780_000_000
	pushover := career.Contender{King: duel.King{Name: "Pushover", Stats: duel.Stats{1, 1, 1, 1, 1, 1}}, TP: 900}
	realm := career.Realm{Epoch: now, House: career.HouseOf(5, 1), Dice: 9, Rival: &pushover}
	state := career.New(0)
	apply := func(c career.Command) {
		t.Helper()
		var err error
		if state, err = state.ApplyIn(realm, c, now); err != nil {
			t.Fatal(err)
		}
	}
	apply(career.Forge{})
	apply(career.Crown{Name: "Ada"})
	state.TP = 895
	for _, step := range []struct {
		hundredth int32
		want      string
	}{{1000, " · Queen I"}, {1000, " · Queen I"}, {0, " · Up to Sovereign!"}, {1000, " · Down to Queen I"}} {
		realm.SovereignTP = step.hundredth
		apply(career.Fight{})
		got := New(state.History[len(state.History)-1]).verdict
		if !strings.HasSuffix(got.stakes, step.want) || got.rank != state.Rank() {
			t.Errorf("a %s is told %q under the seal of a %s, want %q", state.Rank(), got.stakes, got.rank, step.want)
		}
	}
}
