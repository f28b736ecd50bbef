package balance

import (
	"flag"
	"math"
	"reflect"
	"testing"

	"throne/sim/counsel"
	"throne/sim/dice"
	"throne/sim/duel"
)

var advised = flag.Int64("advised", 8, "how many Kings to give Counsel's pick")

// freshSeed deals Kings that the tourney rules were not tuned on.
const freshSeed dice.Seed = 0xC0FFEE

func everyRelic() (all []duel.RelicID) {
	for id := range duel.RelicID(duel.RelicCount) {
		all = append(all, id+1)
	}
	return all
}

func TestPartsAddUpToTheWhole(t *testing.T) {
	var parts Survey
	parts.Add(Measure(duel.Standard(), 1, 70, 160))
	parts.Add(Measure(duel.Standard(), 1, 0, 70))
	if whole := Measure(duel.Standard(), 1, 0, 160); !reflect.DeepEqual(&parts, whole) || whole.studied != 4 {
		t.Errorf("studied %d in parts and %d whole, or counted them differently", parts.studied, whole.studied)
	}
}

func TestTheFiguresOfAKnownSample(t *testing.T) {
	const both, winners = 1, 2
	s := &Survey{endedOn: make([]int64, 100)}
	kings := [2]duel.King{{Loadout: duel.Loadout{Actives: [4]duel.RelicID{both, winners}}}, {Loadout: duel.Loadout{Actives: [4]duel.RelicID{both}}}}
	for _, end := range []duel.Result{{Winner: duel.A, Ticks: 90}, {Winner: duel.A, Ticks: 10}, {Winner: duel.B, Ticks: 20}} {
		s.count(kings, end)
	}
	for _, wins := range []int64{0, 9, 10, 100, 190, 191} { // exactly 95% is not over it
		s.study(duel.Tally{Wins: [2]int64{wins, studyDuels - wins}})
	}
	if s.Median() != 20 || s.WinRate(winners) != 667 || s.held[both] != 0 || s.Foregone() != duel.One/2 {
		t.Errorf("median %d, win rate %s, shared relic held %d, foregone %s", s.Median(), s.WinRate(winners), s.held[both], s.Foregone())
	}
}

func TestTourneyIsBalanced(t *testing.T) {
	if testing.Short() {
		t.Skip("fights 300,000 duels")
	}
	s := Measure(duel.Tourney(), freshSeed, 0, 60_000)
	if s.Foregone() > 40*duel.Percent || s.Median() < 20*duel.Second || s.Median() > 40*duel.Second {
		t.Errorf("%s of matchups are foregone, and the median duel lasts %s s", s.Foregone(), s.Median().Seconds())
	}
	for _, id := range everyRelic() {
		if rate := s.WinRate(id); rate < 42*duel.Percent || rate > 58*duel.Percent {
			t.Errorf("the holder of %s wins %s", id, rate)
		}
	}
}

func TestBuildingMattersUnderTourney(t *testing.T) {
	if testing.Short() {
		t.Skip("asks Counsel about every relic")
	}
	const duels = 1000
	var wins int64
	for n := range *advised {
		kings := matchup(freshSeed, n)
		advice := counsel.NewAdvice(duel.Tourney(), kings[duel.A], kings[duel.B], everyRelic(), dice.Seed(n))
		advice.Step(math.MaxInt32)
		kings[duel.A].Loadout = advice.Result().Loadout
		start := duel.NewMatch(duel.Tourney(), kings[duel.A], kings[duel.B], 0)
		wins += duel.Odds(&start, freshSeed, n*duels, (n+1)*duels).Wins[duel.A]
	}
	rate := share(wins, *advised*duels)
	t.Logf("%d advised Kings win %s", *advised, rate)
	if rate < 70*duel.Percent {
		t.Error("that is under 70%")
	}
}
