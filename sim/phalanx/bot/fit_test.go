package bot

import (
	"flag"
	"math"
	"slices"
	"testing"

	"throne/sim/dice"
	"throne/sim/phalanx"
)

var fitGames = flag.Int("fit", 0, "fit the weights afresh to this many games of self-play, and print them")

// TestFitWeights is the tool that made the weights. It learns them from nothing
// by TD(λ), with a logistic link and AdaGrad's step sizes.
func TestFitWeights(t *testing.T) {
	if *fitGames == 0 {
		t.Skip("runs only with -fit")
	}
	const lambda, rate = 0.7, 0.03
	var fitted, squares [traitCount]float64
	released := weights
	defer func() { weights = released }()

	for game := range *fitGames {
		for i, w := range fitted {
			weights[i] = score(math.Round(1000 * w))
		}
		turns, target := exploringGame(dice.Seed(game))
		for _, lead := range slices.Backward(turns) {
			var logOdds float64
			for i, w := range fitted {
				logOdds += w * float64(lead[i])
			}
			predicted := 1 / (1 + math.Exp(-logOdds))
			for i := range fitted {
				slope := (target - predicted) * float64(lead[i])
				squares[i] += slope * slope
				fitted[i] += rate * slope / math.Sqrt(1+squares[i])
			}
			target = lambda*target + (1-lambda)*predicted
		}
	}
	t.Log(weights)
	if wins := winsOf(Veteran, Greedy, 1000); wins < 600 {
		t.Errorf("with these weights Veteran beats Greedy in only %d of 1000 games", wins)
	}
}

// exploringGame returns the host's lead in each trait at the start of each turn,
// and his score. A few random actions widen the positions that it meets.
func exploringGame(seed dice.Seed) (leads []traits, hostScore float64) {
	m, d := phalanx.NewMatch(phalanx.Standard(), seed), dice.New(MoveSeed(seed, 0))
	for !m.Over() {
		var sides [2]traits
		compare(&m.Position, &sides[m.Active], &sides[m.Active.Other()])
		if m.Phase == phalanx.AttackPhase && sides[m.Active][lethal] == 0 {
			var lead traits
			for i := range lead {
				lead[i] = sides[phalanx.Host][i] - sides[phalanx.Guest][i]
			}
			leads = append(leads, lead)
		}
		a := greedy(&m.Position)
		if deploying := m.Turn == 0; deploying && d.Roll(3) == 0 || d.Roll(50) == 0 {
			a = random(&m.Position, &d)
		} else if !deploying {
			v := m.View(m.Awaited())
			s := newSearch(&v, v.Legal(), effort{turns: 1}, dice.Seed(d.Roll(math.MaxInt32)))
			s.Step(math.MaxInt32)
			a = s.Best()
		}
		_ = m.Play(a)
	}
	if !m.Outcome.Decisive() {
		return leads, 0.5
	}
	return leads, float64(one(m.Outcome.Winner == phalanx.Host))
}
