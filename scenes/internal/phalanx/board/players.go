package board

import (
	"throne/scenes/internal/gfx/geom"
	"throne/scenes/internal/gfx/paint"
	"throne/scenes/internal/kingart"
	"throne/scenes/internal/ui"
	"throne/sim/phalanx"
	"throne/sim/phalanx/combat"
)

func (t *Table) drawPlayer(c *paint.Canvas, f frame, seat phalanx.Seat) {
	far := t.far(seat)
	if t.view.Form != ui.Wide {
		t.drawStrip(c, f, seat, t.strips[far])
		return
	}
	t.drawPortrait(c, f, seat, t.portraits[far])
	r := t.lives[far]
	ui.Well(c, r)
	c.Edge(r, 7, 1, ui.BrassMid.Fade(0.7).Flat())
	c.Text("Life", r.CutLeft(52, 0).Center().Off(2, 0), ui.Label.Centered())
	figures := r.CutRight(70, 0).Center()
	c.Text(ui.Textf("%d", int(f.position.Sides[seat].Life)), figures.Off(0, -1), ui.Number.At(22).In(paint.White).Right())
	c.Text(ui.Textf("/ %d", int(f.position.Rules.Life)), figures.Off(5, 2), ui.Caption.At(13).Fit(30))
	t.drawLife(c, f, seat, r.Inset(0, 8))
}

// drawLife draws a player's life in segments, crossing out those that an attack takes.
func (t *Table) drawLife(c *paint.Canvas, f frame, seat phalanx.Seat, r geom.Rect) {
	const mostSegments = 40
	full, had := f.position.Rules.Life, f.position.Sides[seat].Life
	keeps, hurt := had, 1.0
	if aim := t.Cursor.Aim; aim != nil && aim.By != seat && !t.Moving() {
		keeps = aim.after.Life
	} else if f.striking(combat.Player) != nil && f.attack.By != seat {
		had = f.attack.Witness.Life
		hurt = 1 - geom.Progress(f.progress, 0.5, 0.5)
	}
	if full > mostSegments {
		ui.Meter(c, r, float64(keeps)/float64(full), 1)
		return
	}
	for i := range full {
		cell := r.Column(int(i), int(full), 2)
		outline := paint.Slant(cell, r.H/5)
		c.Fill(ui.Ink.Flat(), outline[:]...)
		switch {
		case i < keeps:
			c.Fill(ui.Gold, outline[:]...)
		case i < had:
			c.Fill(blood.Fade(hurt).Flat(), outline[:]...)
			cross := geom.Around(cell.Center(), min(cell.W, cell.H)/2, min(cell.W, cell.H)/2)
			c.Line(ui.Cream.Fade(hurt).Flat(), 1.2, cross.At(0, 0), cross.At(1, 1))
			c.Line(ui.Cream.Fade(hurt).Flat(), 1.2, cross.At(1, 0), cross.At(0, 1))
		default:
			c.Loop(ui.BrassDark.Fade(0.6).Flat(), 1, outline[:]...)
		}
	}
}

func (t *Table) drawPortrait(c *paint.Canvas, f frame, seat phalanx.Seat, r geom.Rect) {
	player, side := &t.Players[seat], &f.position.Sides[seat]
	ui.Panel(c, r)
	r = r.Inset(11, 11)
	counts := r.CutBottom(60, 0).Inset(6, 0).Off(0, -6)
	name := r.CutBottom(54, 0).Inset(10, 0).Off(0, -2)
	t.drawLikeness(c, f, seat, r)

	if seat != t.Near {
		hand := side.Hand.Cards()
		fan := name.CutRight(66, 4)
		for i, k := range hand {
			u := (float64(i) + 0.5) / float64(len(hand))
			t.drawHeld(c, k, 0.27, geom.Turn((u-0.5)*0.3).Then(geom.Move(fan.At(u, 0.5))))
		}
	}
	if player.Badge != "" {
		style := ui.Label.In(ui.Umber).Tracked(0.06).Centered()
		pill := geom.Around(r.At(1, 1), style.Width(player.Badge)+22, 24).Off(0, -20)
		pill.X = r.Right() - pill.W - 8
		ui.Pill(c, pill, ui.Gold)
		c.Text(player.Badge, pill.Center(), style)
	}
	c.Text(player.Name, name.At(0, 0.5), ui.Heading.At(22).Tracked(0.03).Elide(name.W))

	ui.Well(c, counts)
	for i, count := range [...]struct{ label, figure string }{
		{"Draw", ui.Textf("%d", side.Pile.Len())}, {"Discard", ui.Textf("%d", side.Graveyard.Len())}, {"Passes", passes(side)},
	} {
		at := counts.Column(i, 3, 0).Center()
		c.Text(count.figure, at.Off(0, -9), ui.Number.Centered())
		c.Text(count.label, at.Off(0, 14), ui.Label.At(12).Tracked(0.06).Centered())
	}
}

func passes(side *phalanx.Side) string {
	return ui.Textf("%d/%d", int(side.PassTotal), phalanx.PassesInAll)
}

// drawLikeness draws a player's head and shoulders, whose face follows the attack.
func (t *Table) drawLikeness(c *paint.Canvas, f frame, seat phalanx.Seat, r geom.Rect) {
	pose := kingart.Idle(f.ambient + float64(seat))
	switch {
	case f.attack != nil && f.attack.By == seat:
		pose.Mood = kingart.Shout
	case f.striking(combat.Player) != nil, f.position.Sides[seat].Life == 0:
		pose.Mood = kingart.Hurt
	}
	t.Players[seat].Effigy.Bust(c, r, pose)
}

func (t *Table) drawStrip(c *paint.Canvas, f frame, seat phalanx.Seat, r geom.Rect) {
	player, side := &t.Players[seat], &f.position.Sides[seat]
	ui.Well(c, r)
	if player.Badge != "" {
		c.Edge(r, 7, 1.5, ui.BrassLight.Flat())
	}
	player.Effigy.Portrait(c, r.CutLeft(r.H+2, 2).Center(), r.H/2-5, 1)
	c.Text(ui.Textf("%d", int(side.Life)), r.CutRight(38, 0).Center(), ui.Number.At(24).In(paint.White).Centered().Fit(34))
	t.drawLife(c, f, seat, r.CutBottom(16, 0).Inset(0, 3).Off(0, -2))

	right, small := r.At(1, 0.55), ui.Caption.At(13).Right()
	right.X -= c.Text(passes(side), right, small.In(ui.Cream)) + 3
	right.X -= c.Text("Passes", right, small) + 8
	if player.Badge != "" {
		right.X -= c.Text(player.Badge, right, ui.Label.Tracked(0.04).In(ui.BrassLight).Right()) + 8
	} else {
		right.X -= c.Text(ui.Textf("Hand %d  Draw %d", side.Hand.Len(), side.Pile.Len()), right, small) + 8
	}
	c.Text(player.Name, r.At(0, 0.55), ui.Title.At(14).Tracked(0.02).Elide(right.X-r.X))
}
