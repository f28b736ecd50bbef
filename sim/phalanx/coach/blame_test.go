package coach

import (
	"math"
	"testing"

	"throne/internal/testkit/must"
	"throne/sim/dice"
	"throne/sim/phalanx"
	"throne/sim/phalanx/bot"
)

// deployed returns a match whose walls have been built by one way of choosing.
func deployed(seed dice.Seed, choose func(*phalanx.Ledger, *phalanx.View) phalanx.Action) *phalanx.Ledger {
	l := must.Get(phalanx.Open(phalanx.Setup{Rules: phalanx.Standard(), Seed: seed}))
	for l.View(phalanx.Host).Phase == phalanx.DeploymentPhase {
		must.Get(l.Play(choose(l, new(l.View(l.Awaited())))))
	}
	return l
}

func marksOf(l *phalanx.Ledger) []Mark {
	r := NewReview(l, phalanx.Host)
	for done := false; !done; {
		done = r.Step(math.MaxInt32)
	}
	return r.Marks()
}

func TestAReviewBlamesNobodyForAutoDeployment(t *testing.T) {
	for seed := range dice.Seed(3) {
		table := deployed(seed, func(l *phalanx.Ledger, v *phalanx.View) phalanx.Action {
			return Suggest(v, AdviceSeed(len(l.Events())))
		})
		terminal := deployed(seed, func(l *phalanx.Ledger, v *phalanx.View) phalanx.Action {
			return Suggest(v, bot.MoveSeed(seed, len(l.Entries())))
		})
		if marks := append(marksOf(table), marksOf(terminal)...); len(marks) > 0 {
			t.Errorf("seed %d has the marks %+v", seed, marks)
		}
	}
}

func TestAReviewBlamesCarelessDeploymentUnlessItWasMissed(t *testing.T) {
	l := deployed(1, func(l *phalanx.Ledger, v *phalanx.View) phalanx.Action {
		return bot.Random.Choose(v, AdviceSeed(len(l.Events())))
	})
	if len(marksOf(l)) == 0 {
		t.Fatal("a wall built at random has no marks")
	}
	for n := range l.Entries() {
		l.MarkMissed(n)
	}
	if marks := marksOf(l); len(marks) > 0 {
		t.Errorf("missed moves have the marks %+v", marks)
	}
}
