package stage

import (
	"cmp"
	"fmt"
	"math"
	"slices"

	"throne/scenes/internal/gfx/paint"
	"throne/scenes/internal/kingart"
	"throne/scenes/internal/ui"
	"throne/sim/counsel"
	"throne/sim/duel"
)

// Highlight is a moment of a fight that is worth seeing again.
type Highlight struct {
	Seconds float64
	Label   string
	// Swing is how it moved the win chance, such as "41% to 80%", if it did.
	Swing string

	relic  duel.RelicID
	icon   string // in place of the relic's sign
	color  paint.Color
	weight duel.Milli
}

const (
	// MaxHighlights is the most that a show has.
	MaxHighlights = 5
	// highlightGap is the least share of the fight between two highlights, which
	// leaves each room for a finger and a label.
	highlightGap = 0.16
)

// leastSwing is the smallest change of the win chance that makes a highlight.
const leastSwing = 5 * duel.Percent

// decisive outweighs any blow.
const decisive = 1000 * duel.One

// momentOf words an event, and weighs it as a spectacle. Most weigh nothing.
func momentOf(f *duel.Fight, e duel.Event) Highlight {
	h := Highlight{Seconds: seconds(e.Tick), Label: e.Relic.ShortName(), relic: e.Relic, color: kingart.SchoolColor(e.Relic.School())}
	switch {
	case e.Kind == duel.Fell:
		h.Label, h.icon, h.color, h.weight = "K.O.", "skull", paint.White, 9*decisive
	case e.Kind == duel.Survived:
		h.Label, h.weight = e.Relic.Name(), 2*decisive
	case e.Kind == duel.Decreed:
		h.Label, h.icon, h.color, h.weight = "Decree", "crown", ui.Bad, decisive
	case e.Kind == duel.Hit && e.Crit:
		h.Label, h.color, h.weight = fmt.Sprintf("Critical %d", e.Amount.Round()), ui.BrassLight, 2*e.Amount
	case e.Kind == duel.Hit:
		h.Label, h.weight = fmt.Sprintf("%s %d", h.Label, e.Amount.Round()), e.Amount
		h.color = kingart.HuesOf(f.Kings[e.Side.Other()].Element).Light
	case e.Kind == duel.Healed && e.Cause == duel.Mending:
		h.Label, h.weight = fmt.Sprintf("%s +%d", h.Label, e.Amount.Round()), e.Amount
	case e.Kind == duel.Avoided:
		h.Label, h.icon, h.color = h.Label+" fails", "shield", ui.Mint
	}
	return h
}

// highlightsOf picks the weightiest moments that do not crowd each other. The
// swings of the win chance come first; a fight that was never in doubt has only spectacle.
func highlightsOf(f *duel.Fight, curve counsel.Curve) []Highlight {
	var all []Highlight
	for _, e := range f.Events {
		if h := momentOf(f, e); h.weight > 0 {
			all = append(all, h)
		}
	}
	for _, swing := range curve.Shifts {
		if swing.Sure && swing.Size() >= leastSwing {
			h := momentOf(f, f.Events[swing.Event])
			h.weight = 3*decisive + swing.Size()
			h.Swing = fmt.Sprintf("%d%% to %d%%", percent(swing.Before), percent(swing.After))
			all = append(all, h)
		}
	}
	slices.SortStableFunc(all, func(a, b Highlight) int { return cmp.Compare(b.weight, a.weight) })
	var picked []Highlight
	for _, h := range all {
		crowds := func(other Highlight) bool {
			return other.Label == h.Label && h.Swing == "" || math.Abs(other.Seconds-h.Seconds) < highlightGap*seconds(f.Result.Ticks)
		}
		if len(picked) < MaxHighlights && !slices.ContainsFunc(picked, crowds) {
			picked = append(picked, h)
		}
	}
	slices.SortFunc(picked, func(a, b Highlight) int { return cmp.Compare(a.Seconds, b.Seconds) })
	return picked
}
