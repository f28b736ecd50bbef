package tournament

import (
	"throne/scenes/internal/gfx/art"
	"throne/scenes/internal/gfx/geom"
	"throne/scenes/internal/gfx/paint"
	"throne/scenes/internal/kingart"
	"throne/scenes/internal/ui"
	"throne/sim/bracket"
	"throne/sim/duel"
)

// board is where a standing's two panels go: the bracket, and the card of the
// next game or the champion.
type board struct{ tree, card geom.Rect }

const (
	seatHeight  = 22
	seriesPitch = 2*seatHeight + 8
	treeChrome  = ui.PanelHeadHeight + 24 + 14
	cardHeight  = 290
	leastColumn = 132
)

// treeHeight returns the room that a section of the bracket needs.
func (s *standing) treeHeight(part section) float64 {
	return treeChrome + seriesPitch*float64(min(mostRows, len(s.rounds[part.round])))
}

// boardIn fills an area that need not scroll.
func boardIn(area geom.Rect) (b board) {
	if ui.Upright(area) {
		b.card = area.CutTop(min(cardHeight, area.H*0.36), 12)
	} else {
		b.card = area.CutRight(area.W*0.38, 16)
	}
	b.tree = area
	return b
}

func (b board) columns() int { return min(4, max(1, int(ui.PanelBody(b.tree).W/leastColumn))) }

// draw draws a section of the bracket, and the card as it is some seconds in.
func (b board) draw(c *paint.Canvas, s *standing, part section, seconds, ambient float64) {
	ui.TitledPanel(c, b.tree, "Bracket", s.terms)
	b.drawTree(c, s, part)
	if s.over() {
		drawCrowning(c, b.card, s, seconds, ambient)
	} else {
		drawMeeting(c, b.card, s, ambient)
	}
}

func (b board) drawTree(c *paint.Canvas, s *standing, part section) {
	body := ui.PanelBody(b.tree)
	heads := body.CutTop(24, 0)
	rows := min(mostRows, len(s.rounds[part.round]))
	columns := min(b.columns(), len(s.rounds)-part.round)
	if wanted := 270 * float64(columns); body.W > wanted {
		body = body.Inset((body.W-wanted)/2, 0)
	}
	const gap = 20
	height := min(2*seatHeight+40, body.W/float64(columns)*0.36, body.H/float64(rows)-6)
	for column := range columns {
		round, cells := part.round+column, body.Column(column, columns, gap)
		c.Text(s.roundNames[round], geom.V(cells.Center().X, heads.Center().Y-2), ui.Label.At(12).In(ui.BrassLight).Centered().Fit(cells.W))
		for row := range rows >> column {
			n, slot := part.first>>column+row, cells.Row(row, rows>>column, 0)
			box, series := geom.Around(slot.Center(), slot.W, height), s.rounds[round][n]
			if column+1 < columns {
				wire := ui.BrassDark
				if series.Winner != bracket.Nobody {
					wire = ui.BrassMid
				}
				from := box.At(1, 0.5)
				joint := geom.V(from.X+gap/2, slot.Y+slot.H*float64(1-row%2))
				c.Line(wire.Flat(), 1.4, from, from.Off(gap/2, 0), joint, joint.Off(gap/2, 0))
			}
			drawSeries(c, box, s, series, !s.over() && round == s.next.Round && n == s.next.Series)
		}
	}
}

func drawSeries(c *paint.Canvas, box geom.Rect, s *standing, series bracket.Series, next bool) {
	if next {
		c.Aura(box, 7, 10, ui.BrassMid.Light(0.45))
	}
	ui.Well(c, box)
	if next {
		c.Edge(box, 7, 1.6, ui.BrassLight.Flat())
	}
	c.Rule(box.At(0, 0.5).Off(6, 0), box.W-12, 1, ui.BrassDark.Fade(0.4).Flat())
	size := geom.Clamp(float64(int(box.H*0.27)), 12, 20)
	for side, who := range series.Seats {
		seat := box.Row(side, 2, 0).Inset(8, 0)
		if who == bracket.Nobody {
			if series.Bye() {
				c.Text("Bye", seat.At(0, 0.5).Off(size+8, 0), ui.Caption.At(13).In(ui.BrassDark.Mix(ui.Muted, 0.4)))
			}
			continue
		}
		ink, king := ui.Cream, &s.entrants[who].King
		if series.Winner == who && !series.Bye() {
			ink = ui.BrassLight
		} else if series.Winner != who && series.Winner != bracket.Nobody {
			ink = ui.Muted.Mix(ui.BrassDark, 0.4)
		}
		kingart.Badge(c, king.Element, seat.CutLeft(size+3, 5).Center(), size+3)
		if series.Wins != [2]int{} {
			c.Text(ui.Textf("%d", series.Wins[side]), seat.CutRight(10, 3).At(1, 0.5), ui.Number.At(size+2).In(ink).Right())
		}
		c.Text(king.Name, seat.At(0, 0.5), ui.Title.At(size).Tracked(0).In(ink).Elide(seat.W))
	}
}

// drawMeeting introduces the next game: its Kings, the series so far, and the odds.
func drawMeeting(c *paint.Canvas, card geom.Rect, s *standing, ambient float64) {
	ui.TitledPanel(c, card, s.caption, "Up next")
	body := ui.PanelBody(card)
	bar := body.CutBottom(30, 2)
	c.Text("Chance of this game", body.CutBottom(20, 2).Center(), ui.Label.At(12).Centered())
	labels := body.CutBottom(44, 0)
	series, hues := s.rounds[s.next.Round][s.next.Series], kingart.HuesApart(s.effigies)
	scale := min(body.H/(kingart.Height+16), body.W/560)
	for side, effigy := range s.effigies {
		facing, edge := kingart.Facing(duel.Side(side)), float64(side)
		feet := body.At(0.5, 0.5).Off(-facing*body.W*0.25, kingart.Height*scale/2)
		art.Glow(c, geom.Around(feet.Off(0, -170*scale), 520*scale, 480*scale), effigy.Hues.Mid.Light(0.4))
		effigy.Draw(c, scale, kingart.Stand(feet, facing), kingart.Idle(ambient+edge))
		e, label := s.entrants[s.next.Seats[side]], labels.Column(side, 2, 76)
		c.Text(e.King.Name, label.At(edge, 0.3), ui.Title.At(18).Tracked(0.02).In(hues[side].Light).Anchored(edge).Elide(label.W))
		c.Text(e.Viewer, label.At(edge, 0.75), ui.Caption.At(15).Anchored(edge).Elide(label.W))
	}
	c.Text(ui.Textf("%d – %d", series.Wins[duel.A], series.Wins[duel.B]), labels.At(0.5, 0.4), ui.Number.At(28).Shaded(ui.GoldType).Centered())
	if s.odds < 0 {
		ui.Well(c, bar)
	} else {
		kingart.OddsBar(c, bar, hues, s.odds)
	}
}

// crownSeconds is how long the champion takes to rise.
const crownSeconds = 1.2

func drawCrowning(c *paint.Canvas, card geom.Rect, s *standing, seconds, ambient float64) {
	ui.Panel(c, card)
	defer c.Restore(c.Save())
	body := card.Inset(8, 8)
	c.Clip(body)
	e, risen := s.entrants[s.champion], geom.EaseOut(geom.Progress(seconds, 0, crownSeconds))
	size := geom.Clamp(body.H*0.075, 20, 38)
	title, plate := body.CutTop(size*1.9, 0), body.CutBottom(size*1.5+34, 0)
	scale := min(body.H/(kingart.Height+12), body.W/360)
	feet := body.At(0.5, 0.5).Off(0, kingart.Height*scale/2)
	halo := feet.Off(0, -230*scale)
	kingart.Rays(c, halo, card.H*0.8*risen, ambient*0.12, ui.BrassMid.Light(0.34))
	art.Glow(c, geom.Around(halo, 640*scale, 640*scale), s.effigies[0].Hues.Mid.Light(0.5*risen))
	kingart.Shadow(c, feet, scale)
	pose := kingart.Idle(ambient)
	pose.Tint = paint.White.Bright(0.25 + 0.75*risen)
	s.effigies[0].Draw(c, scale, kingart.Stand(feet, 1), pose)
	art.Motes(c, card, 30, ambient*2, ui.BrassLight)

	c.Fade(risen)
	c.Text("CHAMPION", title.At(0.5, 0.55), ui.Heading.At(size).Outlined(2).Centered())
	ribbon := geom.Around(plate.At(0.5, 0).Off(0, size*0.75), plate.W-24, size*1.5)
	ui.Ribbon(c, ribbon, paint.Hex(0x8E140A).Down(paint.Hex(0x4A0A05)))
	c.Text(e.King.Name, ribbon.Center(), ui.Title.At(size*0.75).In(paint.White).Centered().Elide(ribbon.W-44))
	c.Text(e.Viewer, ribbon.At(0.5, 1).Off(0, 17), ui.Caption.At(18).In(ui.Cream).Outlined(1.5).Centered().Elide(ribbon.W))
}
