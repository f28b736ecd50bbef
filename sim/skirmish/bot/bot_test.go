package bot_test

import (
	"slices"
	"testing"

	"throne/decks"
	"throne/sim/dice"
	"throne/sim/skirmish"
	"throne/sim/skirmish/bot"
)

var book = decks.Skirmish()

// positions returns what the heroes had to decide in a fight between Squires.
func positions(t testing.TB, scenario string, heroes int) (views []skirmish.Fight) {
	setup := skirmish.Setup{Scenario: scenario, Mode: skirmish.Duel, Seed: 3}
	for _, class := range book.Classes[:heroes] {
		setup.Sheets = append(setup.Sheets, book.Champion(class))
	}
	f, err := skirmish.NewFight(book, setup)
	if err != nil {
		t.Fatal(err)
	}
	for !f.Over {
		if f.Scenario.IsEncounter() && f.Awaited() == skirmish.GM {
			f.Apply(f.Script())
			continue
		}
		view := f.View(f.Awaited())
		views = append(views, view)
		f.Apply(bot.Squire.Plan(&view, 1)[0])
	}
	return views
}

func TestThinkingInSlicesFindsTheSamePlanWithinItsBudget(t *testing.T) {
	const longestSlice, budget = 1500, 30_000 // positions
	for _, view := range slices.Concat(positions(t, "four-banners", 4), positions(t, "the-usurper", 4)) {
		s := bot.Marshal.Start(&view, 7)
		for done := false; !done; {
			before := s.Positions
			done = s.Step(50)
			if s.Positions-before > longestSlice {
				t.Fatalf("a slice weighed %d positions", s.Positions-before)
			}
		}
		if s.Positions > budget || !slices.Equal(s.Plan(), bot.Marshal.Plan(&view, 7)) {
			t.Fatalf("after %d positions the plan is %v", s.Positions, s.Plan())
		}
	}
}

func TestStandingOrdersAnswerAsGiven(t *testing.T) {
	asked := 0
	for _, view := range positions(t, "trial-at-the-ford", 2) {
		if _, open := view.Pending(); !open || len(view.AppendLegal(nil)) == 1 {
			continue
		}
		asked++
		var coming int16
		_, events := view.Preview(skirmish.Passing)
		for _, e := range events {
			if e.Kind == skirmish.Struck {
				coming += e.N
			}
		}
		for order, reacts := range map[bot.Order]bool{bot.FirstChance: true, bot.AgainstHeavy: coming >= bot.Heavy, bot.Hold: false} {
			if a := bot.Obey(&view, func(*skirmish.Card) bot.Order { return order }); (a != skirmish.Passing) != reacts || view.Check(a) != nil {
				t.Errorf("order %d against %d damage: %+v", order, coming, a)
			}
		}
	}
	if asked == 0 {
		t.Error("nobody could react")
	}
}

// BenchmarkHardestDecision times the position of some fights that takes the most weighing.
func BenchmarkHardestDecision(b *testing.B) {
	for scenario, heroes := range map[string]int{"fallen-crown": 2, "four-banners": 4, "the-usurper": 4} {
		var hardest skirmish.Fight
		most := 0
		for _, view := range positions(b, scenario, heroes) {
			s := bot.Marshal.Start(&view, 1)
			s.Step(1 << 30)
			if s.Positions > most {
				hardest, most = view, s.Positions
			}
		}
		b.Run(scenario, func(b *testing.B) {
			for b.Loop() {
				bot.Marshal.Plan(&hardest, dice.Seed(1))
			}
			b.ReportMetric(float64(most), "positions")
		})
	}
}
