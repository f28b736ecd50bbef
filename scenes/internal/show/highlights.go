package show

import (
	"cmp"
	"fmt"
	"math"
	"slices"

	"throne/scenes/internal/paint"
	"throne/scenes/internal/regalia"
	"throne/scenes/internal/ui"
	"throne/sim/duel"
)

// Highlight is a moment of a fight that is worth seeing again.
type Highlight struct {
	Seconds float64
	Label   string

	relic  duel.RelicID
	icon   string // in place of the relic's sign
	color  paint.Color
	weight duel.Milli
}

const (
	maxHighlights = 5
	// highlightGap is the least share of the fight between two highlights, which
	// leaves each room for a finger and a label.
	highlightGap = 0.16
)

// highlightsOf picks the weightiest moments that do not crowd each other.
func highlightsOf(f *duel.Fight) []Highlight {
	var all []Highlight
	for _, e := range f.Events {
		h := Highlight{Seconds: seconds(e.Tick), relic: e.Relic, color: regalia.SchoolColor(e.Relic.School()), weight: e.Amount}
		const decisive = 1000 * duel.One
		switch {
		case e.Kind == duel.Fell:
			h.Label, h.icon, h.color, h.weight = "K.O.", "skull", paint.White, 3*decisive
		case e.Kind == duel.Survived:
			h.Label, h.weight = e.Relic.Name(), 2*decisive
		case e.Kind == duel.Decreed:
			h.Label, h.icon, h.color, h.weight = "Decree", "crown", ui.Bad, decisive
		case e.Kind == duel.Hit && e.Crit:
			h.Label, h.color, h.weight = fmt.Sprintf("Critical %d", e.Amount.Round()), ui.BrassLight, 2*e.Amount
		case e.Kind == duel.Hit:
			h.Label, h.color = fmt.Sprintf("%s %d", shortName(e.Relic), e.Amount.Round()), regalia.HuesOf(f.Kings[e.Side.Other()].Element).Light
		case e.Kind == duel.Healed && e.Cause == duel.Mending:
			h.Label = fmt.Sprintf("%s +%d", shortName(e.Relic), e.Amount.Round())
		default:
			continue
		}
		all = append(all, h)
	}
	slices.SortStableFunc(all, func(a, b Highlight) int { return cmp.Compare(b.weight, a.weight) })
	var picked []Highlight
	for _, h := range all {
		crowds := func(other Highlight) bool {
			return other.Label == h.Label || math.Abs(other.Seconds-h.Seconds) < highlightGap*seconds(f.Result.Ticks)
		}
		if len(picked) < maxHighlights && !slices.ContainsFunc(picked, crowds) {
			picked = append(picked, h)
		}
	}
	slices.SortFunc(picked, func(a, b Highlight) int { return cmp.Compare(a.Seconds, b.Seconds) })
	return picked
}
