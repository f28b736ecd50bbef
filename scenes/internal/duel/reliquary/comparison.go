package reliquary

import (
	"throne/scenes/internal/kingart"
	"throne/scenes/internal/ui"
	"throne/sim/duel"
)

// comparison sets the plan beside the King as he is.
type comparison struct {
	fields []field
	stage  int  // the field in use
	noted  bool // the card has the result
	// before is for the later fields. The screen's current odds serve for the first.
	before, after kingart.Odds
}

// foregone is how near to 0 or 100 a chance is when a tie says nothing of the loadouts.
const foregone = 5

func (s *Screen) compare(stage int) {
	c := &s.comparison
	c.stage = stage
	c.noted = false
	changed := s.king
	changed.Loadout = s.plan.loadout
	foes := c.fields[stage].kings
	s.oddsBefore().Ask(s.env, s.options.Rules, s.king, foes)
	c.after.Ask(s.env, s.options.Rules, changed, foes)
}

func (s *Screen) oddsBefore() *kingart.Odds {
	if s.comparison.stage == 0 {
		return &s.current
	}
	return &s.comparison.before
}

// noteComparison writes the two chances on the card, once they tell the loadouts apart
// or there are no more foes to try.
func (s *Screen) noteComparison() {
	c, chance := &s.comparison, &s.card.Notes[0]
	*chance = kingart.Note{Label: "Win chance", Value: "…"}
	if s.slotOf(s.card.Relic) == s.slot {
		chance.Label = "Without it"
	}
	s.card.Notes[1] = kingart.Note{Label: "Against", Value: c.fields[c.stage].name}
	before, knowsBefore := s.oddsBefore().Percent()
	after, knowsAfter := c.after.Percent()
	if !knowsBefore || !knowsAfter || s.fitting.relic != duel.NoRelic {
		return
	}
	if before == after && min(before, 100-before) <= foregone && c.stage+1 < len(c.fields) {
		s.compare(c.stage + 1)
		return
	}
	chance.Value = ui.Textf("%d%% to %d%%", before, after)
	chance.Trend = after - before
	c.noted = true
}
