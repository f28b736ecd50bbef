package contest_test

import (
	"testing"

	"throne/decks"
	"throne/sim/contest"
	"throne/sim/dice"
	"throne/sim/reign"
	"throne/sim/skirmish"
)

func TestOnlyThePlayerMayResignASkirmish(t *testing.T) {
	book := decks.Skirmish()
	for seed := range dice.Seed(8) { // either side may be the one to move
		terms := contest.Terms{Kind: contest.Skirmish, Seed: seed}
		for who := range skirmish.FigureID(2) {
			m, _ := terms.Match(book, contest.Enlist(0))
			if _, err := m.Play(skirmish.NewAction(skirmish.Resign, who)); err != nil {
				t.Fatal(err)
			}
			tape := contest.TapeOf(m)
			if err := terms.Audit(book, tape); (err == nil) != (who == 0) {
				t.Errorf("seed %d: the audit of figure %d resigning gives %v", seed, who, err)
			}
			if o, err := terms.Judge(book, tape); who == 0 && (err != nil || !o.Yielded || o.Band() != reign.Failure) {
				t.Errorf("seed %d: resigning gives %+v: %v", seed, o, err)
			}
		}
	}
}
