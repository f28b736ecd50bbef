package duel

import (
	"strings"
	"testing"

	"pgregory.net/rapid"
)

func TestOddsGivesOneTotalHoweverTheRangeIsSplit(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		start, seed := drawMatch(t), anySeed.Draw(t, "odds seed")
		games := rapid.Int64Range(0, 30).Draw(t, "games")
		cut := rapid.Int64Range(0, games).Draw(t, "cut")
		whole := Odds(&start, seed, 0, games)
		if parts := Odds(&start, seed, cut, games).Plus(Odds(&start, seed, 0, cut)); parts != whole || whole.Games() != games {
			t.Fatalf("%d games gave %+v whole and %+v in parts", games, whole, parts)
		}
	})
}

func TestOddsCountsTheDuelsThatItsSeedsPlay(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		start, seed := drawMatch(t), anySeed.Draw(t, "odds seed")
		m := start
		m.Reseed(seed.Split(5))
		result := m.Finish()
		if got := Odds(&start, seed, 5, 6); got.Wins[result.Winner] != 1 || got.Ticks != int64(result.Ticks) {
			t.Fatalf("got %+v for the duel %+v", got, result)
		}
	})
}

func fullMatchups(tb testing.TB) (starts []Match) {
	tb.Helper()
	for _, c := range parseMatchups(tb, readMatchups(tb)) {
		if strings.HasPrefix(c.Name, "full-") {
			starts = append(starts, NewMatch(Standard(), c.A, c.B, 0))
		}
	}
	return starts
}

func TestOddsAndAtAllocateNothing(t *testing.T) {
	starts := fullMatchups(t)
	fight := Record(Standard(), dealKing(1, 7), dealKing(2, 7), 3)
	allocations := testing.AllocsPerRun(3, func() {
		for i := range starts {
			Odds(&starts[i], 1, 0, 5)
			fight.At(Tick(i) * Second)
		}
	})
	if allocations != 0 {
		t.Errorf("got %v allocations, want none", allocations)
	}
}

func BenchmarkOdds(b *testing.B) {
	const games = 100
	starts := fullMatchups(b)
	var duels int64
	for b.Loop() {
		for i := range starts {
			duels += Odds(&starts[i], 1, 0, games).Games()
		}
	}
	b.ReportMetric(float64(duels)/b.Elapsed().Seconds(), "duels/s")
}
