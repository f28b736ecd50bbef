package records

import (
	"fmt"

	"throne/internal/sound"
	"throne/scenes/internal/gfx/geom"
	"throne/scenes/internal/gfx/paint"
	"throne/scenes/internal/kingart"
	"throne/scenes/internal/ui"
	"throne/sim/career"
)

func (s *Screen) seasonLeft() career.Span { return s.state.SeasonLeft(s.Env.Career.Now()) }

// addSeason shows the season's clock, and dresses the King in what past ones won.
func (s *Screen) addSeason(area *geom.Rect) {
	var panel geom.Rect
	s.Paint(func(c *paint.Canvas, _ ui.Time) { // the clock runs between descriptions
		ui.TitledPanel(c, panel, ui.Textf("Season %d", s.state.Season), ui.Countdown(s.seasonLeft()))
	})
	panel = ui.Section(area, func(body *geom.Rect) {
		mirror := body.CutTop(168, 6)
		s.Paint(func(c *paint.Canvas, t ui.Time) { s.drawKing(c, mirror, t) })
		for kind, label := range [...]string{"Crown", "Cape", "Hall"} {
			s.addCosmetic(body, label, career.CosmeticKind(kind))
		}
		s.Text(body, ui.Prose, fmt.Sprintf("Your best rank so far is %s. It wins a cosmetic when the season ends, and TP is halved.", s.state.BestRank), 0)
	})
}

func (s *Screen) addCosmetic(body *geom.Rect, label string, kind career.CosmeticKind) {
	skins := []career.Skin{0} // the plain look
	for _, won := range s.state.Cosmetics {
		if won.Kind == kind {
			skins = append(skins, won.Skin())
		}
	}
	attire := s.state.Worn
	slot := attire.Slot(kind)
	worn := "Plain"
	if piece, ok := slot.Piece(); ok {
		worn = career.Cosmetic{Kind: kind, Piece: piece}.Name()
	} else if len(skins) == 1 {
		worn = "None won yet"
	}
	p := s.Picker(body, label, worn, func(by int) {
		*slot = ui.Next(skins, *slot, by)
		s.Env.Send(career.Wear{Attire: attire}, nil)
	})
	p.Less.Cue, p.More.Cue = sound.Equip, sound.Equip
	p.Disable(len(skins) == 1)
}

func (s *Screen) drawKing(c *paint.Canvas, r geom.Rect, t ui.Time) {
	saved := c.Save()
	c.Clip(r)
	const scale = 0.44
	dais := r.At(0.5, 1).Off(0, -12)
	kingart.Hall(c, s.state.Worn.Hall, r, dais, scale/1.14)
	kingart.Ivory(s.state.King(), s.state.Worn).Draw(c, scale, kingart.Stand(dais, 1), kingart.Idle(t.Ambient))
	c.Restore(saved)
	c.Edge(r, 0, 1.2, ui.Brass)
}
