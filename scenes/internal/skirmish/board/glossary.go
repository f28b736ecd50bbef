package board

import (
	"slices"

	"throne/scenes/internal/gfx/geom"
	"throne/scenes/internal/gfx/paint"
	"throne/scenes/internal/ui"
	"throne/sim/skirmish"
)

// Keyword is a word on a card that a new player cannot guess.
type Keyword struct {
	Icon, Name, Means string
	verb              skirmish.Verb
}

// Keywords is all of them.
var Keywords = []Keyword{
	{"sword", "Hit", "An attack on an enemy in your zone.", skirmish.Hit},
	{"bow", "Shoot", "An attack in your zone or one joined to it. −1 while an enemy shares yours.", skirmish.Shoot},
	{"flame", "Deal", "Damage that is no attack, and has no bonuses.", skirmish.Deal},
	{"fist", "Push", "Send the target one zone.", skirmish.Push},
	{"hook", "Pull", "Bring the target to your zone.", skirmish.Pull},
	{"shield", "Guard", "Absorbs damage until your next block. At most 6.", skirmish.Guard},
	{"drop", "Bleed", "As its turn ends, the figure loses 1 health and 1 Bleed. At most 3.", skirmish.Bleed},
	{"spiral", "Daze", "Its next refill is 1 mana short.", skirmish.Daze},
	{"eye", "Expose", "The next attack on it gets +2.", skirmish.Expose},
	{"forge", "Mend", "Your one token takes an item’s next wear. At 0 an item is broken.", skirmish.Mend},
}

// gloss explains a card's keywords up from the foot of r, as far as there is room.
func gloss(c *paint.Canvas, r geom.Rect, card *skirmish.Card) {
	const leading = 16
	style := ui.Caption.At(14)
	for _, word := range slices.Backward(Keywords) {
		if !card.Has(word.verb) {
			continue
		}
		lines := Wrap(style, word.Means, r.W-42)
		height := 30 + leading*float64(len(lines))
		if height+4 > r.H {
			return
		}
		row := r.CutBottom(height, 2)
		ui.Divider(c, row.At(0, 0), row.W)
		ui.Icon(c, word.Icon, row.CutLeft(28, 8).Center(), 22, ui.BrassMid)
		c.Text(word.Name, row.At(0, 0).Off(0, 15), ui.Number.At(15).In(ui.BrassLight))
		c.Lines(lines, row.At(0, 0).Off(0, 33), leading, style)
	}
}

// glossBriefly is gloss for a strip. The rarer words, which come last, go first.
func glossBriefly(c *paint.Canvas, r geom.Rect, card *skirmish.Card) {
	const leading = 15
	style := ui.Caption.At(13)
	for _, word := range slices.Backward(Keywords) {
		if !card.Has(word.verb) {
			continue
		}
		lines := Wrap(style, join(word.Name, ": ", word.Means), r.W)
		if height := leading * float64(len(lines)); height <= r.H+1 {
			c.Lines(lines, r.CutTop(height, 0).At(0, 0).Off(0, leading/2.0), leading, style)
		}
	}
}
