package forge

import (
	"throne/scenes/internal/gfx/geom"
	"throne/scenes/internal/gfx/paint"
	"throne/scenes/internal/kingart"
	"throne/scenes/internal/ui"
	"throne/sim/duel"
)

var statJobs = [duel.StatCount]string{
	duel.ATT: "Damage", duel.AGI: "Speed", duel.VIT: "HP, armor",
	duel.INT: "Slows foe", duel.DEX: "Boosts ATT", duel.LUC: "Crit, pierce",
}

// drawSheet draws the roll: six stats, their radar, the element and what they add up to.
func (s *Screen) drawSheet(c *paint.Canvas, r roll) {
	l, stats := &s.layout, s.shown()
	if l.view.Form == ui.Wide {
		ui.TitledPanel(c, l.sheet, "The roll", ui.Textf("%d of %d placed", stats.Total(), duel.StatBudget))
		s.drawLegend(c, r)
	} else {
		ui.Panel(c, l.sheet)
		s.drawSummary(c, r)
	}
	for stat := range duel.StatCount {
		s.drawStat(c, stat, stats[stat], r)
		s.minus[stat].Draw(c)
		s.plus[stat].DrawWith(c, func(c *paint.Canvas, face geom.Rect, _ paint.Color) {
			ui.Icon(c, "plus", face.Center(), 19, ui.Mint)
		})
	}
	if !l.radar.Empty() {
		color := ui.BrassMid
		if r.past(elementLands) {
			color = kingart.HuesOf(r.birth.Element).Light
		}
		kingart.Radar(c, l.radar.Center().Off(0, 2), min(l.radar.H/2-kingart.RadarMargin.Y, 56), s.spread, color)
		drawElement(c, l.element, r)
	}
	s.figures.Draw(c, l.figures)
}

// Where a point came from.
var (
	floorPip = paint.Hex(0x8C7B5C).Flat()
	dicePip  = ui.Gold
	yourPip  = paint.White.Down(ui.Mint.Bright(0.85))
)

func (s *Screen) drawStat(c *paint.Canvas, stat duel.Stat, points int32, r roll) {
	cell, wide := s.layout.stats[stat], s.layout.view.Form == ui.Wide
	aiming := !s.plus[stat].Hidden
	name, figure := ui.Title.At(15).Tracked(0.02), ui.Textf("%d", points)
	var pips geom.Rect
	if wide {
		left := cell.CutLeft(82, 0).At(0, 0.5)
		c.Text(stat.String(), left.Off(4, 0), name)
		c.Text(figure, left.Off(70, 0), ui.Number.Right())
		tail := cell.CutRight(2*ui.Target, 2)
		if !aiming {
			c.Text(statJobs[stat], tail.At(1, 0.5).Off(-4, 0), ui.Caption.Right())
		}
		pips = geom.Around(cell.Center(), cell.W, 16)
	} else {
		if aiming {
			cell.CutRight(2*ui.Target, 2)
		}
		left := cell.At(0, 0.5).Off(4, -8)
		c.Text(stat.String(), left, name.At(14))
		c.Text(figure, left.Off(54, 0), ui.Number.At(19).Right())
		if !aiming {
			c.Text(statJobs[stat], cell.At(1, 0.5).Off(-4, -8), ui.Caption.At(13).Right())
		}
		pips = geom.R(left.X, left.Y+13, cell.W-8, 10)
	}

	rolled := r.landed()[stat]
	for i := range int32(duel.StatCap) {
		pip := c.Snap(pips.Column(int(i), duel.StatCap, pips.W/90))
		outline := paint.Slant(pip, pip.H*0.18)
		switch {
		case i >= points:
			c.Fill(ui.Ink.Flat(), outline[:]...)
			c.Loop(ui.BrassDark.Fade(0.5).Flat(), 0.8, outline[:]...)
		case i >= rolled:
			c.Fill(yourPip, outline[:]...)
			c.Gem(pip.Center().Off(pip.H*0.09, 0), min(pip.W, pip.H)*0.26, ui.Ink.Flat())
		case i >= duel.StatFloor:
			c.Fill(dicePip, outline[:]...)
		default:
			c.Fill(floorPip, outline[:]...)
		}
	}
}

func (s *Screen) drawLegend(c *paint.Canvas, r roll) {
	if s.layout.legend.Empty() {
		return
	}
	const floors = int32(duel.StatCount) * duel.StatFloor
	keys := [...]struct {
		pip  paint.Paint
		text string
	}{
		{floorPip, ui.Textf("Floor %d", floors)},
		{dicePip, ui.Textf("Dice %d", r.landed().Total()-floors)},
		{yourPip, ui.Textf("Yours %d", s.state.Placed.Total()+s.pending.Total())},
	}
	for i, key := range keys {
		at := s.layout.legend.At(0, 0.5).Off(10+84*float64(i), 0)
		c.Rect(geom.Around(at, 12, 12), key.pip)
		c.Text(key.text, at.Off(13, 0), ui.Label.At(12))
	}
	c.Gem(s.layout.legend.At(0, 0.5).Off(10+84*2, 0), 3, ui.Ink.Flat())
	s.drawUnaimed(c, r)
}

func (s *Screen) drawUnaimed(c *paint.Canvas, r roll) (drawn bool) {
	drawn = r.done() && s.unaimed() > 0
	if drawn {
		c.Text(ui.Textf("%d to place", s.unaimed()), s.layout.legend.At(1, 0.5).Off(-6, 0), ui.Label.At(15).Tracked(0.06).In(ui.Mint).Right())
	}
	return drawn
}

// drawSummary heads a phone's sheet.
func (s *Screen) drawSummary(c *paint.Canvas, r roll) {
	l := &s.layout
	left := l.legend.At(0, 0.5).Off(6, 0)
	if !l.element.Empty() || !r.past(elementLands) || l.view.Narrow() && s.unaimed() > 0 {
		c.Text("The roll", left, ui.Heading)
		s.drawUnaimed(c, r)
		return
	}
	e := r.birth.Element
	kingart.Badge(c, e, left.Off(10, 0), 22)
	left.X += 34 + c.Text(e.Name(), left.Off(26, 0), ui.Title.At(15))
	left.X += c.Text(kingart.LoreOf(e).Buff, left, ui.Number.At(15).In(kingart.HuesOf(e).Light))
	wheel, style := kingart.LoreOf(e).Wheel, ui.Caption.At(13).Right()
	if end := l.legend.At(1, 0.5).Off(-6, 0); !s.drawUnaimed(c, r) && style.Width(wheel) < end.X-left.X-6 {
		c.Text(wheel, end, style)
	}
}

func drawElement(c *paint.Canvas, area geom.Rect, r roll) {
	at := area.At(0, 0.5).Off(20, -24)
	if !r.past(elementLands) {
		c.Disc(at, 17, ui.Ink.Flat())
		c.Ring(at, 17, 1.2, ui.BrassDark.Flat())
		c.Text("?", at, ui.Title.At(18).In(ui.Muted).Centered())
		c.Text("Element", at.Off(26, 0), ui.Title.At(18).In(ui.Muted))
		c.Text("One of five, by chance", at.Off(-16, 32), ui.Caption)
		return
	}
	e := r.birth.Element
	kingart.Badge(c, e, at, 36)
	c.Text(e.Name(), at.Off(26, 0), ui.Title.At(21).Tracked(0.02))
	c.Text(kingart.LoreOf(e).Buff, at.Off(-16, 33), ui.Number.At(17).In(kingart.HuesOf(e).Light))
	c.Text(kingart.LoreOf(e).Wheel, at.Off(-16, 54), ui.Caption.Fit(area.W))
}
