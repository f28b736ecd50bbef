package stage

import (
	"testing"

	"throne/scenes/internal/gfx/geom"
	"throne/scenes/internal/gfx/paint"
	"throne/sim/counsel"
	"throne/sim/duel"
)

func TestASureThingsLineDoesNotCrossAName(t *testing.T) {
	area := geom.R(0, 0, 370, 200)
	for _, chance := range []duel.Milli{0, 30, 500, 970, 1000} {
		s := randomShow(1)
		s.Chart(counsel.Curve{Start: chance})
		timeline := s.Timeline(area)
		line, names := timeline.y(chance), 0
		for _, b := range paint.Inspect(area.At(1, 1), func(c *paint.Canvas) { timeline.Draw(c, -1) }) {
			if b.Text != s.Fight.Kings[duel.A].Name && b.Text != s.Fight.Kings[duel.B].Name {
				continue
			}
			names++
			if line > b.Box.Y-3 && line < b.Box.Bottom()+3 {
				t.Errorf("at %v the line, at %.0f, crosses %s in %v", chance, line, b.Text, b.Box)
			}
		}
		if names != 2 {
			t.Errorf("at %v the timeline shows %d names", chance, names)
		}
	}
}
