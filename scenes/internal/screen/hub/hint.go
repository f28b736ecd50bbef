package hub

import (
	"throne/scenes/internal/geom"
	"throne/scenes/internal/paint"
	"throne/scenes/internal/ui"
)

// hint returns one line for a newcomer, and the button that it is about. Each is
// shown until he has done the thing once.
func (s *Screen) hint() (string, *ui.Button) {
	switch state := &s.sheet; {
	case state.Duels == 0:
		return "Press FIGHT. He does the rest.", &s.fight
	case state.Draws == 0 && state.Charges > 0:
		return "Relics are waiting: REDEEM one.", &s.redeem
	default:
		return "", nil
	}
}

func (s *Screen) drawHint(c *paint.Canvas, t ui.Time) {
	text, about := s.hint()
	if about == nil {
		return
	}
	l, style := &s.layout, ui.Number.At(15).In(ui.Ink).Centered()
	at := l.dais.Off(0, -40*l.scale)
	if l.view.Form == ui.Wide {
		style = style.At(19)
	} else if !l.view.Narrow() {
		at.Y = min(at.Y, s.sparring.Rect.Y-18)
	}
	r := geom.Around(at, style.Width(text)+20, style.Size+10)
	c.Plate(r.Inset(-2, -2), 6, ui.Ink.Flat())
	c.Plate(r, 5, ui.Mint.Flat())
	c.Text(text, at, style)

	// The button answers in the hint's colour.
	glow := ui.Mint.Fade(0.75 + 0.25*geom.Wave(t.Ambient, 1.2)).Flat()
	if about == &s.fight && l.view.Form == ui.Wide {
		c.Ring(about.Rect.Center(), 73, 2.5, glow)
	} else {
		c.Edge(about.Rect.Inset(-3, -3), 10, 2.5, glow)
	}
}
