package stage

import (
	"math"
	"slices"
	"testing"

	"throne/scenes/internal/gfx/geom"
	"throne/scenes/internal/gfx/paint"
	"throne/sim/career"
	"throne/sim/dice"
	"throne/sim/duel"
)

func randomShow(seed dice.Seed) *Show {
	king := func(n uint64) career.Contender {
		return career.Contender{King: career.RandomKing(seed.Split(n), career.FullLoadout)}
	}
	return New(career.Ranked([2]career.Contender{king(0), king(1)}, seed))
}

func (s *Show) texts(p Playhead) (texts []string) {
	for _, box := range paint.Inspect(Stage.At(1, 1), func(c *paint.Canvas) { s.Draw(c, p, Whole) }) {
		texts = append(texts, box.Text)
	}
	return texts
}

func TestTheKnockoutTakesTheSameTimeAtAnySpeed(t *testing.T) {
	s := randomShow(1)
	for _, speed := range []float64{1, 2, 4} {
		p := s.Advance(Playhead{Speed: speed}, s.LastBlow()/speed+verdictAt)
		if math.Abs(p.Seconds-s.VerdictAt()) > 1e-9 {
			t.Errorf("at %v× it reaches %v, want %v", speed, p.Seconds, s.VerdictAt())
		}
	}
}

func TestAt4xEachCalloutStaysHalfASecondUnlessANewerOneComes(t *testing.T) {
	for seed := range dice.Seed(12) {
		s := randomShow(seed)
		calls := s.sides[duel.A].callouts
		for i, call := range calls {
			later := call.at + 0.5*4
			if later >= s.LastBlow() || i+1 < len(calls) && calls[i+1].at <= later {
				continue
			}
			if !slices.Contains(s.texts(Playhead{Seconds: later, Speed: 4}), call.note) {
				t.Fatalf("seed %d: %s is gone by %.2f s", seed, call.relic, later)
			}
		}
	}
}

func TestMergedNumbersAddUpToTheDamageDealt(t *testing.T) {
	for seed := range dice.Seed(40) {
		s := randomShow(seed)
		var dealt, shown duel.Milli
		for _, e := range s.Fight.Events {
			if e.Kind == duel.Hit && e.Side == duel.B {
				dealt += e.Amount
			}
		}
		totals := map[float64]duel.Milli{} // the last number of each run has its total
		for _, n := range s.sides[duel.B].mergedNumbers {
			if n.lane == blowLane {
				totals[n.began] = n.amount
			}
		}
		for _, total := range totals {
			shown += total
		}
		if shown != dealt {
			t.Errorf("seed %d: numbers show %s of %s", seed, shown, dealt)
		}
	}
}

func TestHighlightsEndWithTheKnockoutAndKeepApart(t *testing.T) {
	for seed := range dice.Seed(60) {
		s := randomShow(seed)
		all := s.Highlights
		if last := all[len(all)-1]; last.Label != "K.O." || len(all) > MaxHighlights {
			t.Fatalf("seed %d: %+v", seed, all)
		}
		for i := 1; i < len(all); i++ {
			if all[i].Seconds-all[i-1].Seconds < highlightGap*s.LastBlow() {
				t.Errorf("seed %d: %q crowds %q", seed, all[i].Label, all[i-1].Label)
			}
		}
	}
}

func TestEveryMomentOfAnyFightCanBeDrawnAndEndsInItsVerdict(t *testing.T) {
	for seed := range dice.Seed(30) {
		s := randomShow(seed)
		p := Playhead{Speed: float64(int(1) << (seed % 3)), Calm: seed%4 == 0}
		for ; p.Seconds < s.Length(); p = s.Advance(p, 0.23) {
			if told := slices.Contains(s.texts(p), "K.O."); told && p.Seconds < s.LastBlow() {
				t.Fatalf("seed %d: the K.O. shows at %.2f s", seed, p.Seconds)
			}
		}
		if texts := s.texts(p); !slices.Contains(texts, "Victor") || !slices.Contains(texts, " wins") {
			t.Errorf("seed %d ends on %q", seed, texts)
		}
	}
}

func TestALongNameNeverCutsOffTheNews(t *testing.T) {
	boxes := paint.Inspect(Stage.At(1, 1), func(c *paint.Canvas) {
		drawHeadline(c, geom.R(0, 0, 272, CardHeight), "Maximilian the Magnificent Third")
	})
	if news := boxes[len(boxes)-1]; news.Text != " wins" || news.Cut || news.Box.Right() > 272 {
		t.Errorf("the headline ends with %+v", news)
	}
}

func TestAShieldsChipRoundsAsTheLogDoes(t *testing.T) {
	for shield, want := range map[duel.Milli]string{10_080: " 10", 10_500: " 11", 200: " 1"} {
		if got := chipCount(&duel.Status{Shield: shield}); got != want {
			t.Errorf("%s shows as %q, want %q", shield, got, want)
		}
	}
}
