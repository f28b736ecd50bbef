package hub

import (
	"throne/scenes/internal/art"
	"throne/scenes/internal/geom"
	"throne/scenes/internal/paint"
	"throne/scenes/internal/regalia"
	"throne/scenes/internal/ui"
	"throne/sim/career"
	"throne/sim/duel"
)

// Draw implements [ui.Screen].
func (s *Screen) Draw(c *paint.Canvas, t ui.Time) {
	l := &s.layout
	s.drawKing(c, t)
	if l.view.Form == ui.Wide {
		s.drawWide(c, t)
	} else {
		s.drawPhone(c)
	}
	s.sheet.figures.Draw(c, l.figures)
	s.drawSlots(c)
	s.crucible.Draw(c)
	if s.sheet.state.FreePoints() > 0 {
		at := s.crucible.Rect.Inset(s.crucible.Pad+3, s.crucible.Pad+3).At(1, 0)
		c.Disc(at, 11, ui.Ink.Flat())
		c.Disc(at, 9.5, ui.Mint.Flat())
		c.Text(ui.Textf("%d", s.sheet.state.FreePoints()), at, ui.Number.At(14).In(ui.Ink).Centered())
	}
	s.drawStanding(c, s.header.Draw(c))

	if s.ladderOpen {
		ui.Dim(c, l.view)
		s.ladder.draw(c, l.ladderSheet, &s.ladder.list)
		s.closeLadder.Draw(c)
		return
	}
	for i := range s.slots {
		if s.controls.Pointed() == &s.slots[i] {
			s.sheet.tips[i].Draw(c, s.slots[i].Rect, l.view)
		}
	}
}

func (s *Screen) drawKing(c *paint.Canvas, t ui.Time) {
	l, king := &s.layout, &s.sheet.player.King
	art.Hall(c, l.view.Bounds, l.dais, l.scale/1.14)
	art.Motes(c, geom.Around(l.dais.Off(0, -190*l.scale), 560*l.scale, 380*l.scale), 22, t.Ambient, ui.BrassLight)
	art.Glow(c, geom.Around(l.dais.Off(112*l.scale, -200*l.scale), 150*l.scale, 300*l.scale), s.sheet.effigy.Hues.Mid.Light(0.4))
	s.sheet.effigy.Draw(c, l.scale, regalia.Stand(l.dais, 1), regalia.Idle(t.Ambient))

	if col := l.column; l.view.Form == ui.Tall {
		c.Rect(geom.R(0, col.Y-40, col.W, 70), paint.Color{}.Down(ground))
		c.Rect(geom.R(0, col.Y+30, col.W, col.H), ground.Flat())
	} else if l.view.Form == ui.Compact {
		c.Rect(geom.R(col.X-30, 0, 60, col.H), paint.Color{}.Across(ground))
		c.Rect(col.Off(30, 0), ground.Flat())
	}

	r := l.plate
	c.Plate(r.Inset(-2, -2), 13, ui.Ink.Flat())
	c.Plate(r, 12, paint.Hex(0x24150B).Down(ui.Ink))
	c.Edge(r, 12, 1.5, ui.Brass)
	room := r.W - 1.5*r.H
	c.Text(king.Name, r.At(0.5, 0.36), ui.Heading.At(r.H/2).Tracked(0.04).Centered().Fit(room))
	record, small := s.sheet.record, ui.Label.Tracked(0.08).In(ui.Cream).Centered()
	if small.Width(record) > room { // the header has the rest
		record = regalia.RankName(s.sheet.player.TP)
	}
	c.Text(record, r.At(0.5, 0.76), small)
	regalia.Badge(c, king.Element, r.At(0, 0.5).Off(6, 0), r.H*0.92)
	regalia.Seal(c, career.RankAt(s.sheet.player.TP), r.At(1, 0.5).Off(-6, 0), r.H*0.92)
}

var ground = paint.Hex(0x150C07)

func (s *Screen) drawWide(c *paint.Canvas, t ui.Time) {
	l := &s.layout
	ui.CurrentTab(c, l.hallTab, "Hall")
	ui.TitledPanel(c, l.kingPanel, "Your King", s.sheet.birth)
	room := geom.Between(ui.PanelBody(l.kingPanel).At(0, 0), l.figures.At(1, 0))
	king := &s.sheet.player.King
	radius := min(room.H/2-regalia.RadarMargin.Y-8, room.W/2-regalia.RadarMargin.X-8)
	regalia.Radar(c, room.Center().Off(0, -3), radius, regalia.Spread(king.Stats), s.sheet.effigy.Hues.Light)
	c.Text("Actives", s.slots[0].Rect.At(0, 0).Off(2, -14), ui.Label)
	c.Text("Passives", s.slots[4].Rect.At(0, 0).Off(2, -14), ui.Label)
	c.Text("Weapon", s.slots[6].Rect.At(1, 0).Off(-2, -14), ui.Label.Right())

	ui.TitledPanel(c, l.rank, "Rank", "Throne points")
	s.drawRank(c, ui.PanelBody(l.rank))
	s.ladder.draw(c, l.ladderPanel, &s.ladder.inline)

	ui.Footer(c, l.view, l.footer.Y)
	c.Text("Tactic", l.footer.At(0, 0).Off(0, 18), ui.Label)
	for i := range s.tactics {
		s.tactics[i].DrawWith(c, func(c *paint.Canvas, face geom.Rect, _ paint.Color) {
			ink, small := ui.Cream.Mix(ui.Muted, 0.3), ui.Muted
			if s.tactics[i].Selected {
				ink, small = paint.Hex(0xFFF8E6), ui.BrassLight
			}
			left := face.At(0, 0.5)
			ui.Icon(c, tacticCards[i].icon, left.Off(26, 0), 30, small)
			c.Text(tacticCards[i].name, left.Off(48, -7), ui.Title.At(14).Tracked(0.03).In(ink))
			c.Text(tacticCards[i].motto, left.Off(48, 11), ui.Caption.In(small))
		})
	}
	s.drawForm(c)
	s.drawSeal(c, t)
}

// drawForm shows the latest results, and the stakes if there is room.
func (s *Screen) drawForm(c *paint.Canvas) {
	const shown = 5
	r, history := s.layout.form, s.sheet.state.History
	if r.Empty() {
		return
	}
	history = history[max(0, len(history)-shown):]
	c.Text("Last five", r.At(0, 0).Off(0, 18), ui.Label)
	for i := range shown {
		at := r.At(0, 0).Off(16+36*float64(i), 60)
		switch {
		case i >= len(history):
			outline := paint.Diamond(at, 11)
			c.Loop(ui.BrassDark.Flat(), 1.2, outline[:]...)
		case history[i].Won:
			c.Gem(at, 17, ui.Ink.Flat())
			c.Gem(at, 15, ui.Gold)
			c.Text("W", at, ui.Number.At(14).In(ui.Umber).Centered())
		default:
			c.Disc(at, 12, ui.Ink.Flat())
			c.Ring(at, 12, 1, ui.BrassDark.Flat())
			c.Text("L", at, ui.Number.At(14).In(ui.Muted).Centered())
		}
	}
	if r.W > 340 {
		c.Text("To the death", r.At(1, 0).Off(-4, 38), ui.Title.At(17).Tracked(0.02).Right())
		c.Text(ui.Textf("Win +%d to +%d TP", career.MinStake, career.MaxStake), r.At(1, 0).Off(-4, 60), ui.Caption.At(15).Right())
	}
}

func (s *Screen) drawSeal(c *paint.Canvas, t ui.Time) {
	b := &s.fight
	at := b.Rect.Center()
	art.Glow(c, geom.Around(at, 270, 270), ui.BrassMid.Light(0.5+0.08*geom.Wave(t.Ambient, 2.4)+0.25*b.Hover()))
	if b.Down() {
		at.Y += 3
	}
	c.Picture(art.Picture("badge/fight-seal"), at, 0.96, paint.White.Bright(1+0.08*b.Hover()))
	if b.Lit() {
		c.Ring(at, 73, 2, paint.Hex(0xFFFBE0).Flat())
		ui.FocusMark(c, at.Off(0, -73))
	}
	c.Text("FIGHT", at.Off(0, 1), ui.Title.At(26).Tracked(0.02).In(ui.Umber).Centered())
	c.Text(s.sheet.band, at.Off(0, 25), ui.Number.At(14).In(ui.Umber).Centered())
}

func (s *Screen) drawPhone(c *paint.Canvas) {
	if r := s.layout.rank; !r.Empty() {
		ui.Well(c, r)
		s.drawRank(c, r.Inset(10, 4))
	}
	for i := range s.tactics {
		s.tactics[i].Draw(c)
	}
	s.openLadder.Draw(c)
	s.fight.DrawWith(c, func(c *paint.Canvas, face geom.Rect, ink paint.Color) {
		ui.Icon(c, "nav-duel", face.At(0, 0.5).Off(36, 0), 34, ink)
		c.Text("FIGHT", face.At(0, 0.5).Off(66, 0), ui.Title.At(28).Tracked(0.08).In(ink))
		c.Text(s.sheet.band, face.At(1, 0.5).Off(-20, 0), ui.Number.At(17).In(ink).Right())
	})
}

// drawRank shows how far the King is from his next rank.
func (s *Screen) drawRank(c *paint.Canvas, r geom.Rect) {
	tp := s.sheet.player.TP
	seal := r.CutLeft(min(r.H, 58), 12)
	regalia.Seal(c, career.RankAt(tp), seal.Center(), seal.W*0.92)
	r = geom.Around(r.Center(), r.W-4, min(r.H, 60))
	next, climbing := career.NextRankAt(tp)
	share, goal := 1.0, "The throne is yours. Keep it."
	if climbing {
		previous, _ := career.NextRankAt(0) // every division is as wide as the first
		share, goal = 1-float64(next-tp)/float64(previous), goals(next)
	}
	if r.H < 56 {
		r = geom.Around(r.Center(), r.W, 34)
	} else {
		c.Text(goal, r.CutBottom(18, 4).At(0, 0.5), ui.Caption)
	}
	c.Text(regalia.RankName(tp), r.At(0, 0).Off(0, 9), ui.Title)
	total := ui.Textf("%d TP", tp)
	if climbing {
		total = ui.Textf("%d / %d", tp, next)
	}
	c.Text(total, r.At(1, 0).Off(0, 9), ui.Number.At(17).Right())
	ui.Meter(c, geom.R(r.X, r.Y+24, r.W, 8), share, 5)
}

var goals = art.Memo(func(tp int32) string { return ui.Textf("At %d, rise to ", tp) + regalia.RankName(tp) })

// drawStanding puts the King's record in the header.
func (s *Screen) drawStanding(c *paint.Canvas, room geom.Rect) {
	p := &s.sheet.player
	chips := [...]struct{ icon, text string }{
		{"crown", ui.Textf("%d TP", p.TP)},
		{"nav-duel", ui.Textf("%d–%d", p.Wins, p.Losses)},
	}
	for _, chip := range chips {
		style := ui.Number.At(17).Right()
		width := style.Width(chip.text) + 48
		if width > room.W {
			return
		}
		r := geom.Around(room.CutRight(width, 8).Center(), width, 30)
		ui.Well(c, r)
		ui.Icon(c, chip.icon, r.At(0, 0.5).Off(18, 0), 18, ui.BrassLight)
		c.Text(chip.text, r.At(1, 0.5).Off(-11, 0), style)
	}
}

func (s *Screen) drawSlots(c *paint.Canvas) {
	for i, id := range s.sheet.player.King.Slots() {
		slot := &s.slots[i]
		r := slot.Rect
		ui.Well(c, r)
		size := min(r.W, r.H) * 0.82
		if id != duel.NoRelic {
			regalia.Emblem(c, id, r.Center(), size, paint.White.Bright(1+0.2*slot.Hover()))
		} else if i == len(s.slots)-1 {
			ui.Icon(c, "sword", r.Center(), size*0.6, ui.BrassDark)
		} else {
			c.Ring(r.Center(), size*0.36, 1.2, ui.BrassDark.Fade(0.8).Flat())
		}
		if slot.Lit() {
			ui.FocusRing(c, r, 7)
		}
	}
}
