package records

import (
	"throne/scenes/internal/duel/advice"
	"throne/scenes/internal/gfx/geom"
	"throne/scenes/internal/gfx/paint"
	"throne/scenes/internal/kingart"
	"throne/scenes/internal/ui"
	"throne/scenes/internal/ui/page"
	"throne/sim/career"
	"throne/sim/duel"
)

// openCounsel works out again the counsel on a lost duel, from the relics that are owned by now.
func (s *Screen) openCounsel(b *career.Bout) {
	s.advice = advice.Begin(s.Env, b.Fight(), s.state.Owned)
	counsel, foe := s.advice, b.Sides[duel.B].King
	sheet := s.Open("Counsel", 480, func(f *page.Form, body *geom.Rect) {
		addFoe(f, body, foe)
		f.Text(body, ui.Prose.At(15).In(ui.Cream), counsel.Why, 8)
		f.Text(body, ui.Prose.At(15).In(ui.Mint), counsel.Remedy, 10)
		if counsel.Offered() {
			counsel.Label(f.Primary("Apply", body.CutTop(48, 4), counsel.Apply))
		} else if counsel.Outdated() {
			f.Text(body, ui.Caption.At(15), "Your King has changed since, so this is only for the record.", 4)
		}
	})
	sheet.Focus("Apply")
}

func addFoe(f *page.Form, body *geom.Rect, foe duel.King) {
	row := body.CutTop(52, 8)
	portrait := row.CutLeft(52, 10).Center()
	f.Paint(func(c *paint.Canvas, _ ui.Time) {
		kingart.Ebony(foe).Portrait(c, portrait, 23, 1)
		c.Text("You lost to", row.At(0, 0.5).Off(0, -11), ui.Label)
		c.Text(foe.Name, row.At(0, 0.5).Off(0, 10), ui.Title.At(17).Elide(row.W))
	})
}

// followCounsel takes the counsel's result, or drops the work once its sheet is shut.
func (s *Screen) followCounsel() {
	switch {
	case s.advice == nil:
	case s.Covered():
		s.advice.Update()
	default:
		s.Close()
	}
}

// Close implements [game.Closer].
func (s *Screen) Close() {
	if s.advice != nil {
		s.advice.Drop()
		s.advice = nil
	}
}

// Busy implements [ui.Screen].
func (s *Screen) Busy() bool { return s.Page.Busy() || s.advice != nil && s.advice.Busy() }
