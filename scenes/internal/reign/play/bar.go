package play

import (
	"slices"

	"throne/scenes/internal/gfx/geom"
	"throne/scenes/internal/gfx/paint"
	"throne/scenes/internal/ui"
	"throne/scenes/internal/ui/page"
	"throne/scenes/internal/ui/titanium"
	"throne/sim/reign"
)

const (
	// leastCell is the width that a gauge needs with only its icon for a label.
	leastCell, yearCell = 30, 44
	secondRow           = 40
)

func (s *Screen) barGauges() []*reign.Gauge {
	return slices.Concat(s.reign.Deck().Realms, s.reign.Deck().Resources)
}

// barHeight allows for a second row where the gauges cannot stand between the buttons.
func (s *Screen) barHeight(width float64) float64 {
	switch {
	case s.form == railed:
		return titanium.BarHeight
	case width-2*titanium.Target-yearCell < leastCell*float64(len(s.barGauges())):
		return titanium.Target + secondRow
	default:
		return titanium.Target
	}
}

// topBar adds the pinned bar, and returns how much of the page it covers.
func (s *Screen) topBar(p *page.Form, v ui.View) float64 {
	bar := titanium.TopBar(p, v, s.barHeight(v.Safe.W))
	row := bar
	if s.form == railed {
		row = row.Inset(max(0, v.Content().X-v.Safe.X-16), 0)
	} else {
		row.H = titanium.Target
	}
	p.IconButton("Leave", "back", row.CutLeft(titanium.Target, 0), s.Leave)
	if s.form == railed {
		p.IconButton("Settings", "settings", row.CutRight(titanium.Target, 0), s.env.OpenSettings)
		if s.Try == nil {
			restart := p.Button("Restart", row.CutRight(96, 0), s.askRestart)
			restart.Kind = ui.Quiet
			restart.Icon = "restart"
			restart.Style = titanium.Micro
		}
		rules := p.Button("Rules", row.CutRight(58, 0), s.openRules)
		rules.Kind = ui.Quiet
		rules.Style = titanium.Micro
	} else {
		p.IconButton("Menu", "menu", row.CutRight(titanium.Target, 0), func() { s.show(menuSheet, "Rules") })
	}
	if !s.labelledCells(p, row) {
		s.iconCells(p, row, geom.R(bar.X, row.Bottom(), bar.W, bar.H-row.H))
	}
	return bar.Bottom()
}

func (s *Screen) openRules() { s.Rules(s.reign.Deck()) }

func (s *Screen) reading(g *reign.Gauge) titanium.Reading {
	r := titanium.Reading{Gauge: g, Value: s.at(s.sweeps[g])}
	for _, chip := range s.order.preview.Sure {
		if chip.Gauge == g {
			r.Change = chip.Change
		}
	}
	return r
}

// labelledCells reports whether there was room for each gauge's name.
func (s *Screen) labelledCells(p *page.Form, row geom.Rect) bool {
	const iconRoom, end = 40, 8
	label := titanium.Tag.In(titanium.Quiet)
	widths, total := []float64{iconRoom + 44 + end}, float64(iconRoom+44+end)
	for _, g := range s.barGauges() {
		width := iconRoom + max(44, label.Width(g.Label)) + end
		widths, total = append(widths, width), total+width
	}
	if total > row.W {
		return false
	}
	if title := titanium.Heading.At(20); title.Width(titanium.Title)+12 <= row.W-total {
		p.Label(titanium.Title, row.CutLeft(title.Width(titanium.Title), 12).At(0, 0.5), title)
	}
	spare := min(28, (row.W-total)/float64(len(widths)))
	for i, g := range append([]*reign.Gauge{{Label: "Year", Icon: "reign-year"}}, s.barGauges()...) {
		cell := row.CutLeft(widths[i]+spare, 0)
		left := cell.At(0, 0.5).Off(iconRoom+spare/2, 0)
		p.Paint(func(c *paint.Canvas, _ ui.Time) {
			titanium.Upright(c, cell.Inset(0, 12))
			titanium.Icon(c, g.Icon, left.Off(-19, 0), 24, titanium.Gold)
			c.Text(g.Label, left.Off(0, -9), label)
			if i == 0 {
				c.Text(titanium.Number(s.years.to), left.Off(0, 9), titanium.Numeral)
			} else {
				s.drawFigure(c, g, left.Off(0, 9), titanium.Numeral)
			}
		})
	}
	return true
}

// iconCells puts the gauges in row or, if that is not empty, in under.
func (s *Screen) iconCells(p *page.Form, row, under geom.Rect) {
	year, gauges := row, s.barGauges()
	if under.Empty() {
		year = row.CutLeft(max(yearCell, row.W/float64(len(gauges)+1)), 0)
	} else {
		row = under.Inset(4, 0).Off(0, -3)
	}
	style := titanium.Numeral.At(15).Centered()
	p.Paint(func(c *paint.Canvas, _ ui.Time) {
		titanium.Icon(c, "reign-year", year.Center().Off(0, -9), 18, titanium.Gold)
		c.Text(titanium.Number(s.years.to), year.Center().Off(0, 11), style)
		for i, g := range gauges {
			at := row.Column(i, len(gauges), 0).Center()
			titanium.Icon(c, g.Icon, at.Off(0, -9), 18, titanium.Gold)
			s.drawFigure(c, g, at.Off(0, 11), style)
		}
	})
}

// drawFigure draws a gauge's numeral, and beside it what the selection would do.
func (s *Screen) drawFigure(c *paint.Canvas, g *reign.Gauge, at geom.Vec, style paint.Style) {
	r := s.reading(g)
	figure := titanium.Number(r.Whole())
	if r.Change == 0 {
		c.Text(figure, at, style)
		return
	}
	change, small := titanium.Signed(r.Change), titanium.Tag.Tracked(0).At(style.Size-2).In(titanium.ChangeColor(r.Change))
	gap := 4 - 6*style.Anchor
	at.X -= style.Anchor * (style.Width(figure) + gap + small.Width(change))
	c.Text(change, at.Off(c.Text(figure, at, style.Anchored(0))+gap, 0), small)
}
