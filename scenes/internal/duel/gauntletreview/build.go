package gauntletreview

import (
	"fmt"

	"throne/scenes/internal/duel/gauntletart"
	"throne/scenes/internal/gfx/geom"
	"throne/scenes/internal/gfx/paint"
	"throne/scenes/internal/ui"
	"throne/scenes/internal/ui/page"
	"throne/sim/duel"
	"throne/sim/gauntlet"
)

func (s *Screen) addBuild(area *geom.Rect) *geom.Rect {
	build := &s.run.Build
	return s.Section(area, "The build", build.Tactic.Name(), func(body *geom.Rect) {
		body.CutTop(4, 0)
		ui.Tile(body, int(gauntlet.FirstBench), 56, 58, 5, func(i int, cell geom.Rect) { s.addSlot(cell, gauntlet.Place(i)) })
		s.addAffinities(body)
		for _, oath := range build.Oaths {
			if oath != gauntlet.NoOath {
				s.Text(body, ui.Prose.At(14), fmt.Sprintf("%s: %s %s", oath.Name(), oath.Gain(), oath.Price()), 2)
			}
		}
	})
}

func (s *Screen) addSlot(cell geom.Rect, place gauntlet.Place) {
	held := s.run.Build.Places[place]
	s.Paint(func(c *paint.Canvas, _ ui.Time) { gauntletart.Slot(c, cell, held) })
	if held.ID == duel.NoRelic {
		return
	}
	s.Spot(held.Name(), cell, func() {
		s.Open(held.Name(), 440, func(f *page.Form, body *geom.Rect) { f.Text(body, ui.Prose.At(15).In(ui.Cream), held.Describe(), 4) })
	})
}

// addAffinities lists those that earned a bonus.
func (s *Screen) addAffinities(body *geom.Rect) {
	pips := s.run.Build.Pips()
	var lit []gauntlet.Affinity
	for a := range gauntlet.AffinityCount {
		if pips[a] >= gauntlet.SmallBonusAt {
			lit = append(lit, a)
		}
	}
	if len(lit) == 0 {
		return
	}
	ui.Tile(body, len(lit), 112, 26, 2, func(i int, cell geom.Rect) {
		s.Paint(func(c *paint.Canvas, _ ui.Time) {
			gauntletart.Affinity(c, lit[i], cell.At(0, 0.5).Off(15, 0), 22)
		})
		s.Label(fmt.Sprintf("%s %d", lit[i].Name(), pips[lit[i]]), cell.At(0, 0.5).Off(32, 0), ui.Caption.At(16).In(gauntletart.Colors[lit[i]]))
	})
}
