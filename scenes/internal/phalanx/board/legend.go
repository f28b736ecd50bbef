package board

import (
	"throne/scenes/internal/gfx/geom"
	"throne/scenes/internal/gfx/paint"
	"throne/scenes/internal/phalanx/cards"
	"throne/scenes/internal/ui"
	"throne/sim/phalanx/card"
)

// powers is the rules of an attack that a player must keep in mind. A Two stands for its suit.
var powers = [...]struct {
	sign        card.Card
	title, text string
}{
	{card.New(2, card.Diamonds), "Diamond shield", "If it falls in front, it shields the card behind."},
	{card.New(2, card.Hearts), "Heart shield", "If it is the last to fall, it shields its player."},
	{card.New(2, card.Clubs), "Club weapon", "Doubles what passes a fallen front card."},
	{card.New(2, card.Spades), "Spade weapon", "Doubles what reaches the player."},
	{card.New(card.Ace, card.Spades), "Ace", "Falls only in front, to an Ace. Absorbs 1."},
	{card.New(card.King, card.Hearts), "Faces", "Worth 11. None can destroy a higher face."},
}

// Legend says what each suit, an ace and a face do. The zero value is ready to use.
type Legend [len(powers)]ui.Paragraph

const legendSign, legendTitle = 52, 28

// Height returns the least room that the legend takes at a width.
func (l *Legend) Height(width float64) float64 {
	tallest := 0.0
	for i := range l {
		l[i].Text, l[i].Style = powers[i].text, ui.Caption.At(15)
		tallest = max(tallest, l[i].Height(width-legendSign))
	}
	return (legendTitle + tallest + 2) * float64(len(l))
}

// Draw spreads the legend over r.
func (l *Legend) Draw(c *paint.Canvas, r geom.Rect) {
	spare := (r.H - l.Height(r.W)) / float64(len(l))
	for i, power := range powers {
		row := r.Row(i, len(l), 0)
		if i > 0 {
			c.Rule(row.At(0, 0), row.W, 1, ui.BrassMid.Fade(0.14).Flat())
		}
		sign := row.CutLeft(legendSign, 0).Center().Off(-3, 0)
		if power.sign.Rank() == 2 {
			cards.Badge(c, power.sign.Suit(), sign, 19)
		} else {
			cards.Draw(c, power.sign, beatCardScale, geom.Move(sign), paint.White)
		}
		row.CutTop(spare/2, 0)
		c.Text(power.title, row.CutTop(legendTitle, 0).At(0, 0.6), ui.Number.At(17))
		l[i].Draw(c, row.Off(0, -2))
	}
}
