package records

import (
	"fmt"
	"slices"

	"throne/internal/sound"
	"throne/scenes/internal/gfx/geom"
	"throne/scenes/internal/gfx/paint"
	"throne/scenes/internal/kingart"
	"throne/scenes/internal/ui"
	"throne/sim/career"
)

// season shows the season's clock, and dresses the King in what past ones won.
type season struct {
	env   *ui.Env
	state *career.State
	note  ui.Paragraph
	worn  [career.CosmeticKindCount]string

	pickers             [career.CosmeticKindCount]ui.Picker
	panel, mirror, text geom.Rect
}

func (s *season) join(env *ui.Env, g *ui.Group) {
	s.env, s.note.Style = env, ui.Prose
	for kind, label := range [...]string{"Crown", "Cape", "Hall"} {
		p := &s.pickers[kind]
		*p = ui.NewPicker(label, func() string { return s.worn[kind] }, func(by int) { s.change(career.CosmeticKind(kind), by) })
		p.Less.Cue, p.More.Cue = sound.Equip, sound.Equip
		p.Join(g)
	}
}

// skins returns what can be worn in a slot, the plain look first.
func (s *season) skins(kind career.CosmeticKind) []career.Skin {
	skins := []career.Skin{0}
	for _, won := range s.state.Cosmetics {
		if won.Kind == kind {
			skins = append(skins, won.Skin())
		}
	}
	return skins
}

func (s *season) change(kind career.CosmeticKind, by int) {
	attire, skins := s.state.Worn, s.skins(kind)
	slot := attire.Slot(kind)
	*slot = skins[ui.Cycle(slices.Index(skins, *slot), by, len(skins))]
	s.env.Send(career.Wear{Attire: attire}, nil)
}

func (s *season) read(state *career.State) {
	s.state = state
	s.note.Text = fmt.Sprintf("Your best rank so far is %s. It wins a cosmetic when the season ends, and TP is halved.", state.BestRank)
	attire := state.Worn
	for kind := range career.CosmeticKindCount {
		only := len(s.skins(kind)) == 1
		s.pickers[kind].Less.Disabled, s.pickers[kind].More.Disabled = only, only
		if s.worn[kind] = "Plain"; only {
			s.worn[kind] = "None won yet"
		}
		if piece, ok := attire.Slot(kind).Piece(); ok {
			s.worn[kind] = career.Cosmetic{Kind: kind, Piece: piece}.Name()
		}
	}
}

func (s *season) layout(area *geom.Rect) {
	s.panel = ui.Section(area, func(body *geom.Rect) {
		s.mirror = body.CutTop(168, 6)
		for i := range s.pickers {
			s.pickers[i].Layout(body)
		}
		s.text = body.CutTop(s.note.Height(body.W-8), 0).Inset(4, 0)
	})
}

func (s *season) draw(c *paint.Canvas, t ui.Time) {
	ui.TitledPanel(c, s.panel, ui.Textf("Season %d", s.state.Season), ui.Countdown(s.state.SeasonLeft(s.env.Career.Now())))
	saved := c.Save()
	c.Clip(s.mirror)
	const scale = 0.44
	dais := s.mirror.At(0.5, 1).Off(0, -12)
	kingart.Hall(c, s.state.Worn.Hall, s.mirror, dais, scale/1.14)
	kingart.Ivory(s.state.King(), s.state.Worn).Draw(c, scale, kingart.Stand(dais, 1), kingart.Idle(t.Ambient))
	c.Restore(saved)
	c.Edge(s.mirror, 0, 1.2, ui.Brass)
	for i := range s.pickers {
		s.pickers[i].Draw(c)
	}
	s.note.Draw(c, s.text)
}
