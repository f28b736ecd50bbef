package counsel

import (
	"testing"

	"throne/sim/duel"
)

var (
	glass  = king("Glass", duel.Stats{10, 5, 1, 1, 2, 1})
	feeble = king("Feeble", duel.Stats{1, 1, 1, 1, 1, 1})
	giant  = king("Giant", duel.Stats{10, 6, 1, 1, 1, 1}, "gilded-comet", "excalibur")
)

func TestChanceWeighsFoesEvenly(t *testing.T) {
	// Glass always beats Feeble, never beats Giant and is level with himself.
	for want, foes := range map[duel.Milli][]duel.King{
		0:    nil,
		333:  {giant, feeble, giant},
		500:  {glass},
		750:  {feeble, glass},
		1000: {feeble},
	} {
		if got := finish(NewChance(rules, glass, foes, 1)).Result(); distance(got, want) > 3*duel.Percent {
			t.Errorf("against %d foes got %s, want %s", len(foes), got, want)
		}
	}
}

func TestChanceDoesNotDependOnItsSlices(t *testing.T) {
	foes := []duel.King{glass, feeble, glass}
	want := finish(NewChance(rules, glass, foes, 2))
	for _, slice := range []int{1, 85, 1000} {
		c := NewChance(rules, glass, foes, 2)
		if c.Step(0) || c.Step(-1) {
			t.Fatal("done with no duels played")
		}
		for steps := int64(1); !c.Step(slice); steps++ {
			if c.played != steps*int64(slice) {
				t.Fatalf("%d slices of %d played %d duels", steps, slice, c.played)
			}
		}
		if !c.Step(slice) || c.wins != want.wins || c.played != want.played {
			t.Errorf("slices of %d won %d of %d, want %d of %d", slice, c.wins, c.played, want.wins, want.played)
		}
	}
}

func TestAnIdleRelicLeavesTheChanceAsItWas(t *testing.T) {
	guarded := king("Glass", glass.Stats, "spellguard")
	foes := []duel.King{glass}
	a, b := finish(NewChance(rules, glass, foes, 3)).Result(), finish(NewChance(rules, guarded, foes, 3)).Result()
	if a != b {
		t.Errorf("got %s without and %s with", a, b)
	}
}

func TestACostlyChanceStopsOnceItIsPreciseEnough(t *testing.T) {
	for _, c := range []struct {
		played, wins int64
		effort       effort
		want         bool
	}{
		{5120, 2560, 0, true},
		{4096, 4096, chanceEffort, false},
		{768, 768, 2 * chanceEffort, false},
		{1024, 1000, 2 * chanceEffort, true},
		{2816, 1408, 2 * chanceEffort, false},
		{3072, 1536, 2 * chanceEffort, true},
	} {
		if got := (&Chance{played: c.played, wins: c.wins, effort: c.effort}).enough(); got != c.want {
			t.Errorf("%+v: got %v", c, got)
		}
	}
}

func BenchmarkChance(b *testing.B) {
	k, _ := matchup(0)
	foes := make([]duel.King, 5)
	for i := range foes {
		_, foes[i] = matchup(seedOf(i))
	}
	for b.Loop() {
		finish(NewChance(rules, k, foes, 1))
	}
}
