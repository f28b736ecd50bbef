package settings

import (
	"throne/internal/save"
	"throne/scenes/internal/gfx/geom"
	"throne/scenes/internal/gfx/paint"
	"throne/scenes/internal/ui"
)

func (s *Screen) addLinks(body *geom.Rect) {
	s.Text(body, ui.Prose, "Paste the address of the web game, and replays are copied as links that anyone can open.", 6)
	row := body.CutTop(ui.Target, 0)
	last := row.CutRight(ui.Target, 4)
	s.Add(ui.IconButton("Paste address", "paste", func() { s.Env.Paste(s.adoptAddress) }), row.CutRight(ui.Target, 6))
	reset := s.Add(ui.IconButton("Reset address", "restart", func() { s.setAddress("") }), last)
	reset.Disabled = s.Env.Session.Settings().LinkBase == ""

	address := s.Env.LinkBase()
	style := ui.Caption.At(16).In(ui.Cream)
	if address == "" {
		address = "No address"
		style = style.In(ui.Muted)
	}
	well := row.Inset(0, 4).Off(0, -1)
	s.Paint(func(c *paint.Canvas, _ ui.Time) { ui.Well(c, well) })
	s.Label(address, well.At(0, 0.5).Off(12, 0), style.Elide(well.W-24))
}

func (s *Screen) adoptAddress(text string) {
	base, err := save.ParseLinkBase(text)
	if err != nil {
		s.Env.Refuse("Not an address", ui.Sentence(err.Error()))
		return
	}
	s.setAddress(base)
}

func (s *Screen) setAddress(base string) {
	s.Env.Session.Set(func(p *save.Settings) { p.LinkBase = base })
}
