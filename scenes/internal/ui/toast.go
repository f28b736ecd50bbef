package ui

import (
	"throne/scenes/internal/gfx/geom"
	"throne/scenes/internal/gfx/paint"
)

// toast is a few words that show for a moment, and need no answer.
type toast struct {
	text string
	left float64 // seconds
}

// Toast shows a few words over any screen, for a moment.
func (e *Env) Toast(text string) { e.toast = toast{text, 1.8} }

func (t *toast) draw(c *paint.Canvas, window geom.Rect) {
	if t.left <= 0 {
		return
	}
	defer c.Restore(c.Save())
	c.Fade(geom.Progress(t.left, 0, 0.25))
	style := Label.At(15).Tracked(0.06).In(Cream).Centered().Fit(window.W - 40)
	r := geom.Around(window.At(0.5, 0).Off(0, 84), style.Width(t.text)+36, 36)
	c.Aura(r, 10, 14, Ink.Fade(0.7))
	Pill(c, r, Recess)
	c.Text(t.text, r.Center(), style)
}
