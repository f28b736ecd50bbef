package hub

import (
	"throne/scenes/internal/gfx/art"
	"throne/scenes/internal/gfx/geom"
	"throne/scenes/internal/gfx/paint"
	"throne/scenes/internal/kingart"
	"throne/scenes/internal/ui"
	"throne/sim/career"
	"throne/sim/duel"
)

// Draw implements [ui.Screen].
func (s *Screen) Draw(c *paint.Canvas, t ui.Time) {
	l := &s.layout
	s.drawKing(c, t)
	s.drawCandles(c, t)
	if l.view.Form == ui.Wide {
		s.drawWide(c, t)
	} else {
		s.drawPhone(c)
	}
	if !l.figures.Empty() {
		s.sheet.figures.Draw(c, l.figures)
	}
	s.rival.draw(c)
	for _, b := range [...]*ui.Button{&s.relics, &s.crucible, &s.sparring, &s.record, &s.looks} {
		b.Draw(c)
	}
	s.tabs.Draw(c)
	ui.Badge(c, s.crucible.Rect.Union(s.tabs.Rect(2)), s.sheet.FreePoints())
	s.header.Draw(c)
	s.header.DrawFoot(c, l.view.Bounds, t.Window)
	s.drawSlots(c, t)
	s.drawHint(c, t)
}

func (s *Screen) drawKing(c *paint.Canvas, t ui.Time) {
	l, king := &s.layout, &s.sheet.player.King
	kingart.Hall(c, s.sheet.Worn.Hall, l.view.Bounds, l.dais, l.scale/1.14)
	art.Motes(c, geom.Around(l.dais.Off(0, -190*l.scale), 560*l.scale, 380*l.scale), 22, t.Ambient, ui.BrassLight)
	art.Glow(c, geom.Around(l.dais.Off(112*l.scale, -200*l.scale), 150*l.scale, 300*l.scale), s.sheet.effigy.Hues.Mid.Light(0.4))
	s.sheet.effigy.Draw(c, l.scale, kingart.Stand(l.dais, 1), kingart.Idle(t.Ambient))

	col := l.column
	switch l.view.Form {
	case ui.Tall:
		c.Rect(geom.R(0, col.Y-40, col.W, 70), paint.Color{}.Down(ground))
		c.Rect(geom.R(0, col.Y+30, col.W, col.H), ground.Flat())
	case ui.Compact:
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
	if small.Width(record) > room {
		record = ui.Textf("%d TP", s.sheet.player.TP)
	}
	c.Text(record, r.At(0.5, 0.76), small)
	kingart.Badge(c, king.Element, r.At(0, 0.5).Off(6, 0), r.H*0.92)
	kingart.Seal(c, s.sheet.player.Rank(), r.At(1, 0.5).Off(-6, 0), r.H*0.92)
}

var ground = paint.Hex(0x150C07)

func (s *Screen) drawWide(c *paint.Canvas, t ui.Time) {
	l := &s.layout
	ui.TitledPanel(c, l.kingPanel, "Your King", s.sheet.birth)
	room := geom.Between(ui.PanelBody(l.kingPanel).At(0, 0), l.figures.At(1, 0))
	king := &s.sheet.player.King
	radius := min(room.H/2-kingart.RadarMargin.Y-8, room.W/2-kingart.RadarMargin.X-8)
	kingart.Radar(c, room.Center().Off(0, -3), radius, kingart.Spread(king.Stats), s.sheet.effigy.Hues.Light)
	c.Text("Actives", s.slots[0].Rect.At(0, 0).Off(2, -14), ui.Label)
	c.Text("Change", s.slots[3].Rect.At(1, 0).Off(-2, -14), ui.Label.In(ui.BrassLight).Right())
	c.Text("Passives", s.slots[4].Rect.At(0, 0).Off(2, -14), ui.Label)
	c.Text("Weapon", s.slots[6].Rect.At(1, 0).Off(-2, -14), ui.Label.Right())

	s.drawLadder(c)

	ui.Footer(c, l.view, l.footer.Y)
	c.Text("Tactic", l.footer.At(0, 0).Off(0, 18), ui.Label)
	for i := range s.tactics {
		s.tactics[i].DrawWith(c, func(c *paint.Canvas, face geom.Rect, _ paint.Color) {
			ink, small := ui.Cream.Mix(ui.Muted, 0.3), ui.Muted
			if s.tactics[i].Selected {
				ink, small = paint.Hex(0xFFF8E6), ui.BrassLight
			}
			left := face.At(0, 0.5)
			ui.Icon(c, kingart.Tactics[i].Icon, left.Off(24, 0), 30, small)
			c.Text(duel.Tactic(i).Name(), left.Off(44, -7), ui.Title.At(14).Tracked(0.01).In(ink).Fit(face.W-50))
			c.Text(kingart.Tactics[i].Motto, left.Off(44, 11), ui.Caption.In(small))
		})
	}
	s.drawRecent(c)
	if s.rival.Hidden {
		s.drawTerms(c)
	}
	s.drawSeal(c, t)
}

// drawRecent shows the latest results, above the last tactic.
func (s *Screen) drawRecent(c *paint.Canvas) {
	const pitch, zoom = 34, 0.86
	first := s.tactics[duel.TacticCount-1].Rect.At(1, 0).Off(-16-pitch*zoom*(recentDuels-1), -15)
	c.Text("Last five", first.Off(-22, 1), ui.Label.Right())
	defer c.Restore(c.Save())
	c.Zoom(first, zoom)
	for i := range recentDuels {
		at := geom.V(pitch*float64(i), 0)
		outline := paint.Diamond(at, 11)
		if i < len(s.sheet.recent) {
			kingart.Outcome(c, at, s.sheet.recent[i].Won)
		} else {
			c.Loop(ui.BrassDark.Flat(), 1.2, outline[:]...)
		}
	}
}

// drawTerms gives the stakes of a duel whose rival is not known.
func (s *Screen) drawTerms(c *paint.Canvas) {
	title, terms := "To the death", ui.Textf("Win +%d to +%d TP", career.MinStake, career.MaxStake)
	_, mending := s.stakes()
	if mending {
		title, terms = "In the infirmary", ui.Textf("Leave for 1 of %d energy", s.sheet.Energy)
	}
	corner := s.layout.terms.At(1, 0)
	c.Text(title, corner.Off(-4, 38), ui.Title.At(17).Tracked(0.02).Right())
	c.Text(terms, corner.Off(-4, 60), ui.Caption.At(15).Right())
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
	words, _ := s.stakes()
	c.Text(words, at.Off(0, 25), ui.Number.At(14).In(ui.Umber).Centered())
}

// drawPhoneTactics gives each tactic its motto, and the chosen one in full if there is room.
func (s *Screen) drawPhoneTactics(c *paint.Canvas) {
	for tactic := range duel.TacticCount {
		words := &kingart.Tactics[tactic]
		s.tactics[tactic].DrawWith(c, func(c *paint.Canvas, face geom.Rect, ink paint.Color) {
			text := face.CutBottom(min(face.H, 42), 0).Center()
			if face.H > 16 {
				ui.Icon(c, words.Icon, face.Center().Off(0, 6), 22, ui.BrassLight)
			}
			c.Text(tactic.Name(), text.Off(0, -6), ui.Label.At(12).Tracked(0.02).In(ink).Centered())
			c.Text(words.Motto, text.Off(0, 9), ui.Caption.At(12).Centered())
		})
	}
	line := s.layout.tacticOrder
	if !line.Empty() {
		c.Text(kingart.Tactics[s.sheet.Loadout.Tactic].Order, line.Center(), ui.Caption.In(ui.BrassLight).Centered().Fit(line.W))
	}
}

func (s *Screen) drawPhone(c *paint.Canvas) {
	s.drawPhoneTactics(c)
	s.fight.DrawWith(c, func(c *paint.Canvas, face geom.Rect, ink paint.Color) {
		ui.Icon(c, "nav-duel", face.At(0, 0.5).Off(36, 0), 34, ink)
		c.Text("FIGHT", face.At(0, 0.5).Off(66, 0), ui.Title.At(28).Tracked(0.08).In(ink))
		words, _ := s.stakes()
		if s.hinted() == &s.fight && !s.seeking {
			words = fightHint
		}
		if face.W > 300 {
			c.Text(words, face.At(1, 0.5).Off(-20, 0), ui.Number.At(17).In(ink).Right())
		}
	})
}

// drawLadder shows the player among his neighbours.
func (s *Screen) drawLadder(c *paint.Canvas) {
	r, sheet := s.ladder.Rect, &s.sheet
	note := "Season ending"
	if days := daysLeft(sheet.SeasonLeft(s.env.Career.Now())); days > 1 {
		note = ui.Textf("%d days left", days)
	}
	ui.TitledPanel(c, r, kingart.LadderTitle(s.env), note)
	c.Edge(r, 10, 1.5, ui.BrassLight.Fade(s.ladder.Hover()).Flat())
	body := ui.PanelBody(r).Inset(-4, 0)
	rows := min(int(body.H/32), len(sheet.ladder))
	first := min(max(0, sheet.place-rows+1+(rows-1)/3), len(sheet.ladder)-rows)
	for i := range rows {
		place := first + i
		kingart.LadderRow(c, body.Row(i, rows, 0), place, &sheet.ladder[place], place == sheet.place, false)
	}
	if s.ladder.Lit() {
		ui.FocusRing(c, r, 10)
	}
}

func (s *Screen) drawSlots(c *paint.Canvas, t ui.Time) {
	if s.slots[0].Rect.Empty() {
		return
	}
	for i, id := range s.sheet.player.King.Slots() {
		kingart.Slot(c, s.slots[i].Rect, id, duel.SlotKind(i))
		if s.slots[i].Lit() {
			ui.FocusRing(c, s.slots[i].Rect, 7)
		}
	}
	for i := range s.slots {
		if s.controls.Pointed() == &s.slots[i] {
			s.sheet.tips[i].Draw(c, s.slots[i].Rect, t.Window)
		}
	}
}

// stakes returns what FIGHT is for, or else how long the King must wait.
func (s *Screen) stakes() (words string, mending bool) {
	if s.seeking {
		return "Finding a foe…", false
	}
	if left := s.sheet.InfirmaryLeft(s.env.Career.Now()); left > 0 {
		return ui.Textf("Mending %d:%02d", left/60, left%60), true
	}
	return s.sheet.terms, false
}
