package hub

import (
	"throne/scenes/internal/gfx/geom"
	"throne/scenes/internal/gfx/paint"
	"throne/scenes/internal/ui"
)

// hinted returns the button that a newcomer is pointed to, until he has pressed it once.
func (s *Screen) hinted() *ui.Button {
	state := &s.sheet
	switch {
	case state.Duels == 0:
		return &s.fight
	case state.Draws == 0 && state.Charges > 0:
		return &s.redeem
	default:
		return nil
	}
}

// On a phone there is no room beside a button, so a hint takes the place of what a
// newcomer has no use for yet: the stakes, or his dust.
const fightHint, redeemHint = "He does the rest", "Claim your first relic"

func (s *Screen) drawHint(c *paint.Canvas, t ui.Time) {
	about, l := s.hinted(), &s.layout
	if about == nil {
		return
	}
	wide, beat := l.view.Form == ui.Wide, geom.Wave(t.Ambient, 1.2)
	glow := ui.Mint.Fade(0.75 + 0.25*beat).Flat()
	if wide && about == &s.fight {
		c.Ring(about.Rect.Center(), 73, 2.5, glow)
	} else {
		c.Edge(about.Rect.Inset(-3, -3), 10, 2.5, glow)
	}
	large, left := ui.Number.At(19), geom.V(-1, 0)
	switch {
	case wide && about == &s.fight:
		drawCallout(c, "Press FIGHT. "+fightHint+".", large, about.Rect.At(0, 0).Off(8+2*beat, 19), left)
	case wide:
		drawCallout(c, redeemHint, large, about.Rect.At(0, 0.5).Off(-10+2*beat, 0), left)
	case about == &s.redeem:
		drawCallout(c, redeemHint, ui.Number.At(15), about.Rect.At(0.5, 1), geom.V(0, 1))
	}
}

// drawCallout draws a label that points at tip, and lies to the left of it or below it.
func drawCallout(c *paint.Canvas, text string, style paint.Style, tip, away geom.Vec) {
	const tail = 8
	width, height := style.Width(text)+20, style.Size+10
	base, across := tip.Add(away.Mul(tail+1)), geom.V(away.Y, away.X).Mul(tail)
	r := geom.Around(tip.Off(away.X*(tail+width/2), away.Y*(tail+height/2)), width, height)
	c.Plate(r.Inset(-2, -2), 6, ui.Ink.Flat())
	c.Plate(r, 5, ui.Mint.Flat())
	c.Fill(ui.Mint.Flat(), tip, base.Add(across), base.Sub(across))
	c.Text(text, r.Center(), style.In(ui.Ink).Centered())
}
