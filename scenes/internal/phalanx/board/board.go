package board

import (
	"math"

	"throne/scenes/internal/gfx/geom"
	"throne/scenes/internal/gfx/paint"
	"throne/scenes/internal/phalanx/cards"
	"throne/scenes/internal/ui"
	"throne/sim/phalanx"
	"throne/sim/phalanx/card"
	"throne/sim/phalanx/combat"
)

var (
	chalk  = paint.Hex(0x8FB8AC)
	blood  = paint.Hex(0xC8281E)
	danger = paint.Hex(0xFF5A45)
)

// DrawWalnut draws what the table lies on.
func (t *Table) DrawWalnut(c *paint.Canvas) { ui.Table(c, t.view.Bounds, t.surface.Center()) }

// Draw draws the whole table.
func (t *Table) Draw(c *paint.Canvas, time ui.Time) {
	f := t.frame(time)
	for seat := range phalanx.Seat(2) {
		t.drawPlayer(c, f, seat)
	}
	t.drawWords(c, f)

	defer c.Restore(c.Save())
	c.AsPicture() // its marks are meant to lie over one another
	cards.Prepare(c, t.cardScale)
	cards.Prepare(c, t.handScale)
	t.drawCloth(c)
	for column := range int8(phalanx.Columns) {
		for seat := range phalanx.Seat(2) {
			t.drawSlot(c, f, seat, column, combat.Back)
			t.drawSlot(c, f, seat, column, combat.Front)
		}
		at := t.Column(column).Center()
		c.Disc(at, 9, ui.BrassDark.Flat())
		c.Disc(at, 8, t.cloth.Bright(0.36).Flat())
		c.Text(ui.Textf("%d", int(column)+1), at, ui.Number.At(13).In(chalk).Centered())
	}
	t.drawHand(c, f)
	if a, beats := t.featured(f); a != nil && (a == f.attack || a == t.Cursor.Aim) {
		t.drawTrack(c, a, beats)
	}
	t.drawBlow(c, f)
	t.drawFlight(c, f)
}

func (t *Table) drawCloth(c *paint.Canvas) {
	r, mid := t.surface, t.surface.Center()
	light, dark := t.cloth, t.cloth.Bright(0.36)
	cut := min(16, r.W/30)
	c.Aura(r.Off(0, 3), cut, 12, ui.Ink.Fade(0.6))
	outline := paint.Chamfer(r.Inset(1, 1), cut)
	for i, corner := range outline {
		next := outline[(i+1)%len(outline)]
		side, shade := corner.Lerp(next, 0.5), dark
		if i%2 == 0 { // a long side, whose middle is nearer the light
			shade = dark.Mix(light, 0.3)
		}
		c.Triangle(mid, corner, side, light, dark, shade)
		c.Triangle(mid, side, next, light, shade, dark)
	}
	c.Edge(r.Inset(-1.5, -1.5), cut+1, 1.5, ui.Ink.Flat())
	c.Edge(r, cut, min(4, r.W/130), ui.Brass)
	radius := min(r.W, r.H) * 0.38
	for tick := range 48 {
		angle := float64(tick) * 2 * math.Pi / 48
		c.Line(chalk.Fade(0.1).Flat(), 1, mid.Add(geom.Polar(angle, radius-9)), mid.Add(geom.Polar(angle, radius)))
	}
	ui.Divider(c, r.At(0, 0.5).Off(12, 0), r.W-24)
	for column := int8(1); column < phalanx.Columns; column++ {
		c.Gem(t.Column(column).At(0, 0.5), 4, ui.BrassMid.Flat())
	}
	if t.grid.X-r.X < 30 {
		return
	}
	for seat := range phalanx.Seat(2) {
		for rank, name := range [...]string{combat.Front: "Front", combat.Back: "Back"} {
			state := c.Save()
			at := geom.V(r.X+28, t.slot(seat, 0, combat.Target(rank)).Y)
			c.Transform(geom.Turn(-90 * geom.Degree).About(at))
			c.Text(name, at, ui.Label.At(12).In(chalk).Centered())
			c.Restore(state)
		}
	}
}

func (t *Table) drawSlot(c *paint.Canvas, f frame, seat phalanx.Seat, column int8, rank combat.Target) {
	side := &f.position.Sides[seat]
	unit, at := side.Board[column][rank], t.slot(seat, column, rank)
	r, cut, cursor := t.cardRect(at), 5*t.cardScale, &t.Cursor
	if unit.Empty() {
		c.Plate(r, cut, ui.Ink.Fade(0.22).Flat())
		c.Edge(r, cut, 1, chalk.Fade(0.25).Flat())
		open := !t.Moving() && seat == t.Near && cursor.Open[column] && side.Board[column].Vacancy() == rank
		if open {
			t.halo(c, r, ui.BrassLight.Fade(0.75+0.2*geom.Wave(f.ambient, 1.6)))
			ui.Icon(c, "plus", at, min(28, r.W/2), ui.BrassLight)
		}
		if open && cursor.Trying && cursor.Column == column {
			cards.Draw(c, cursor.Held, t.cardScale, geom.Move(at), paint.White.Fade(0.85))
		}
		return
	}

	tint, doomed := paint.White, false
	a := f.attack
	if !t.Moving() {
		a = cursor.Aim
	}
	switch {
	case a == nil:
	case column != a.Column && seat != a.By:
		tint = tint.Bright(0.7)
	case column != a.Column:
	case seat == a.By && rank == combat.Front:
		at = at.Off(0, -t.down(seat)*t.lunge(f))
		t.halo(c, t.cardRect(at), ui.BrassLight)
	case seat != a.By && !t.Moving():
		left := a.after.Column[rank]
		doomed = left.Empty()
		if doomed || left.HP < unit.HP {
			t.halo(c, r, danger)
			unit.HP = left.HP
		}
	case seat != a.By && f.striking(rank) != nil && !t.Calm:
		at = at.Off(6*(1-f.progress)*geom.Wave(f.progress, 0.25), 0)
		tint = tint.Mix(paint.Color{R: 1.3, G: 0.6, B: 0.5, A: 1}, 1-f.progress)
	}
	r = t.cardRect(at)
	c.Plate(r.Off(0, 3*t.cardScale), cut, ui.Ink.Fade(0.55).Flat())
	cards.Draw(c, unit.Card, t.cardScale, geom.Move(at), tint)
	if doomed || unit.HP < unit.Card.Value() {
		drawWound(c, r, unit.HP)
	}
}

// lunge is how far the attacker has gone towards its target.
func (t *Table) lunge(f frame) float64 {
	if f.attack == nil || f.beat > 1 || t.Calm {
		return 0
	}
	if f.beat == 1 {
		return 22 * t.cardScale * (1 - geom.EaseOut(f.progress))
	}
	return t.cardScale * (22*math.Pow(f.progress, 5) - 9*geom.Hop(f.progress))
}

func (t *Table) halo(c *paint.Canvas, r geom.Rect, color paint.Color) {
	r = r.Inset(-2.5, -2.5)
	c.Aura(r, 7*t.cardScale, 12, color.Light(0.4))
	c.Edge(r, 7*t.cardScale, 2.5, color.Flat())
}

// drawWound cracks a card, and marks it with the HP that it has left, or a skull.
func drawWound(c *paint.Canvas, r geom.Rect, left card.Points) {
	c.Line(blood.Flat(), max(1, r.W/55), r.At(0.6, 0.02), r.At(0.67, 0.15), r.At(0.56, 0.26), r.At(0.64, 0.4))
	radius := max(9.5, r.W*0.15)
	at := r.At(0, 1).Off(radius+r.W*0.06, -radius-r.W*0.06)
	c.Disc(at, radius+1.5, ui.Ink.Flat())
	c.Disc(at, radius, blood.Down(blood.Bright(0.7)))
	if left == 0 {
		ui.Icon(c, "skull", at, radius*1.6, paint.White)
	} else {
		c.Text(ui.Textf("%d", int(left)), at, ui.Number.At(radius*1.45).In(paint.White).Centered())
	}
}

func (t *Table) drawHand(c *paint.Canvas, f frame) {
	hand := f.position.Sides[t.Near].Hand.Cards()
	if first := t.HandCard(0, len(hand)); t.view.Form == ui.Wide && first.X-t.hand.X > 96 {
		at := t.hand.At(0, 0.5).Off(14, -10)
		c.Text("Hand", at, ui.Label)
		c.Text(ui.Textf(plural(len(hand), "%d card", "%d cards"), len(hand)), at.Off(0, 20), ui.Caption)
	}
	for i, k := range hand {
		at, tilt := t.handAt(t.Near, i, len(hand)), 0.0
		if len(hand) <= keptHand {
			tilt = (float64(i) - float64(len(hand)-1)/2) * 2.5 * geom.Degree
		}
		if k == t.Cursor.Held && k != card.None && !t.Moving() {
			at, tilt = at.Off(0, -6), 0
			t.halo(c, geom.Around(at, cards.Width*t.handScale, cards.Height*t.handScale), ui.BrassLight)
		}
		t.drawHeld(c, k, t.handScale, geom.Turn(tilt).Then(geom.Move(at)))
	}
}

func plural(n int, one, many string) string {
	if n == 1 {
		return one
	}
	return many
}
