package gauntletcodex

import (
	"throne/scenes/internal/gfx/geom"
	"throne/scenes/internal/gfx/paint"
	"throne/scenes/internal/kingart"
	"throne/scenes/internal/ui"
	"throne/scenes/internal/ui/page"
	"throne/sim/duel"
	"throne/sim/gauntlet"
)

func (s *Screen) addRelics(body *geom.Rect) {
	s.Text(body, ui.Caption.At(15), "A relic is met once it is offered or fought. A crown marks one that was equipped when a run was won.", 8)
	side := 52.0
	if s.View.Form == ui.Wide {
		side = 64
	}
	ui.Tile(body, int(duel.RelicCount), side, side, 5, func(i int, cell geom.Rect) {
		id := duel.RelicID(i + 1)
		mark := s.codex.Relic(id)
		s.Paint(func(c *paint.Canvas, t ui.Time) {
			if !cell.Intersect(t.Window).Empty() {
				drawRelic(c, cell, id, mark)
			}
		})
		if mark != gauntlet.Unmet {
			s.Spot(gauntlet.Held{ID: id}.Name(), cell, func() { s.openRelic(id) })
		}
	})
}

func drawRelic(c *paint.Canvas, r geom.Rect, id duel.RelicID, mark gauntlet.Mark) {
	ui.Well(c, r)
	if mark == gauntlet.Unmet {
		kingart.Outline(c, id, r.Center(), 0.7*r.H, ui.BrassDark.Fade(0.6))
		return
	}
	kingart.Emblem(c, id, r.Center(), 0.8*r.H, paint.White)
	drawMark(c, r, mark)
}

// openRelic shows what a relic does at each of its tempers.
func (s *Screen) openRelic(id duel.RelicID) {
	var affinities []string
	for _, a := range gauntlet.AffinitiesOf(id) {
		affinities = append(affinities, a.Name())
	}
	s.Open(gauntlet.Held{ID: id}.Name(), 480, func(f *page.Form, body *geom.Rect) {
		head := body.CutTop(64, 8)
		emblem := head.CutLeft(64, 12)
		f.Paint(func(c *paint.Canvas, _ ui.Time) { drawRelic(c, emblem, id, s.codex.Relic(id)) })
		for i, name := range affinities {
			f.Label(name, head.Row(i, len(affinities), 0).At(0, 0.5), ui.Title.At(16).In(ui.BrassLight).Fit(head.W))
		}
		for temper := range duel.MostTemper + 1 {
			held := gauntlet.Held{ID: id, Temper: temper}
			f.Text(body, ui.Label, held.Name(), 0)
			f.Text(body, ui.Prose.At(15).In(ui.Cream), held.Describe(), 8)
		}
	})
}
