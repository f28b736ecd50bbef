package board

import (
	"math"

	"throne/scenes/internal/gfx/art"
	"throne/scenes/internal/gfx/geom"
	"throne/scenes/internal/gfx/paint"
	"throne/scenes/internal/kingart"
	"throne/scenes/internal/ui"
	"throne/sim/skirmish"
)

// facing turns a figure toward its nearest enemy.
func (b *Board) facing(who skirmish.FigureID) float64 {
	way, nearest := 1.0, math.Inf(1)
	for other := range b.Shown.Count {
		if g := &b.Shown.Figures[other]; g.Side != b.Shown.Figures[who].Side && g.Standing() {
			if between := b.restingPlace(other).Sub(b.restingPlace(who)); between.Len() < nearest {
				way = math.Copysign(1, between.X)
				nearest = between.Len()
			}
		}
	}
	return way
}

func (b *Board) drawFigure(c *paint.Canvas, who skirmish.FigureID, t ui.Time) {
	g, k, scale, foot, facing := &b.Shown.Figures[who], b.unit(), b.pieceScale(who), b.foot(who), b.facing(who)
	pose, tint := geom.Scale(1, 1+geom.Wave(t.Ambient+float64(who)*0.7, 2.4)/150), paint.White
	fallen := 0.0
	if !g.Standing() {
		fallen = 1
	}
	kingart.Shadow(c, foot, scale)
	ring := oval(foot, 100*scale, 34*scale)
	if b.Cursor.Aimed[who] {
		c.Loop(ui.Bad.Flat(), 2.5, ring[:]...)
	} else if b.Shown.MayAct(who) && (who == b.Near || who == b.Shown.Actor) && !b.Shown.Over {
		c.Loop(ui.BrassLight.Fade(0.8).Flat(), 1.5, ring[:]...)
	}
	if b.Moving() && b.begun {
		e := b.events[0]
		u := geom.Progress(b.clock+t.Lead, 0, max(b.seconds(e), 0.01))
		switch {
		case e.Figure == who && e.Kind == skirmish.Hurt:
			fallen = 0
			tint = paint.White.Mix(ui.Bad, 1-u).Bright(1 + 0.5*(1-u))
			if !b.Calm {
				pose = geom.Turn(-11 * geom.Degree * (1 - u))
			}
		case b.Calm:
		case e.Kind == skirmish.Struck && e.Other == who && e.Cause == skirmish.ByHit:
			foot = foot.Lerp(b.foot(e.Figure), 0.5*u*u*u)
			pose = geom.Turn((25*u*u*u - 8*geom.Hop(u)) * geom.Degree)
			facing = math.Copysign(1, b.foot(e.Figure).X-b.foot(who).X)
		case e.Figure != who:
		case e.Kind == skirmish.Moved:
			foot.Y -= 26 * k * geom.Hop(u)
		case e.Kind == skirmish.Downed:
			fallen = geom.EaseOut(u)
		}
	}
	if fallen > 0 {
		inward := math.Copysign(1, b.Ground.Center().X-foot.X) // or he would lie over the ground's edge
		pose = geom.Turn(80 * geom.Degree * fallen * inward * facing)
		tint = paint.White.Bright(1 - 0.5*fallen)
		if g.Class.Foe {
			tint = tint.Fade(1 - fallen*fallen)
		}
	}
	c.Place(PieceOf(&b.Shown, who).whole, scale, pose.Then(kingart.Stand(foot, facing)), tint)
	bar := geom.Around(foot.Off(0, 6*k), max(16, 34*k), 5)
	if b.Shown.Count > 2 && g.Standing() {
		b.healthBar(c, bar, who)
		if g.Class.Foe && !g.Class.Boss {
			serial(c, foot.Off(0, -70*scale), g)
		}
	}
}

func (b *Board) chest(who skirmish.FigureID) geom.Vec {
	return b.foot(who).Off(0, -200*b.pieceScale(who))
}

func (b *Board) crest(who skirmish.FigureID) geom.Vec {
	return b.foot(who).Off(0, -310*b.pieceScale(who))
}

// arch returns a curve that rises between two points, no higher than the ground's top.
func (b *Board) arch(from, to geom.Vec, rise float64) (points [17]geom.Vec) {
	peak := from.Lerp(to, 0.5).Off(0, -rise)
	peak.Y = max(peak.Y, b.Ground.Y+6)
	for i := range points {
		u := float64(i) / float64(len(points)-1)
		points[i] = from.Lerp(peak, u).Lerp(peak.Lerp(to, u), u)
	}
	return points
}

func arrow(c *paint.Canvas, color paint.Color, width float64, points []geom.Vec) {
	tip := points[len(points)-1]
	back := points[len(points)-2].Sub(tip)
	back = back.Mul(3.6 * width / max(back.Len(), 0.01))
	side := geom.V(-back.Y, back.X).Mul(0.5)
	head := [...]geom.Vec{tip.Sub(back.Mul(0.4)), tip.Add(back.Mul(0.7)).Add(side), tip.Add(back.Mul(0.7)).Sub(side)}
	c.Line(ui.Ink.Fade(float64(color.A)).Flat(), width+3, points...)
	c.Loop(ui.Ink.Fade(float64(color.A)).Flat(), 3, head[:]...)
	c.Line(color.Flat(), width, points...)
	c.Fill(color.Flat(), head[:]...)
}

func (b *Board) drawPreview(c *paint.Canvas) {
	k := b.unit()
	shift := [skirmish.MaxFigures]geom.Vec{}
	for _, e := range b.Cursor.Events {
		switch e.Kind {
		case skirmish.Moved, skirmish.Shoved:
			from, to := b.foot(e.Figure).Add(shift[e.Figure]), b.zoneAt(e.Zone)
			path := b.arch(from.Lerp(to, 0.14), from.Lerp(to, 0.9), 14*k)
			ghost := to.Off(math.Copysign(30*k, from.X-to.X), 6*k)
			c.Place(PieceOf(&b.Shown, e.Figure).whole, b.pieceScale(e.Figure), kingart.Stand(ghost, b.facing(e.Figure)), Teal.Light(0.4))
			arrow(c, Teal, max(2.5, 4*k), path[:])
			shift[e.Figure] = ghost.Sub(b.foot(e.Figure))
		case skirmish.Struck:
			from, to := b.chest(e.Other).Add(shift[e.Other]), b.crest(e.Figure).Add(shift[e.Figure])
			if math.Abs(from.X-to.X) < 70*k { // side by side, the arc would have no room
				from.X = to.X + math.Copysign(70*k, from.X-to.X)
			}
			path := b.arch(from.Lerp(to, 0.2), to, 75*k)
			art.Glow(c, geom.Around(path[8], 130*k, 90*k), ui.Bad.Light(0.3))
			arrow(c, paint.Hex(0xFFDFA0), max(2.5, 4*k), path[:])
			radius := max(11, 15*k)
			c.Disc(path[8], radius+2, ui.Ink.Flat())
			c.Disc(path[8], radius, paint.Hex(0xFFC4B0).Down(paint.Hex(0xFF7A66)))
			c.Text(ui.Textf("%d", int(e.N)), path[8], ui.Number.At(math.Round(radius*1.4)).In(ui.Ink).Centered())
		}
	}
}

func (b *Board) drawIntents(c *paint.Canvas) {
	for who, intent := range b.Intents {
		who := skirmish.FigureID(who)
		if intent.Damage > 0 && b.Cursor.Events == nil {
			from, to := b.crest(who), b.crest(intent.Target)
			path := b.arch(from, from.Lerp(to, 0.92), 36*b.unit())
			arrow(c, ui.Bad.Fade(0.85), max(1.6, 2.2*b.unit()), path[:])
		}
	}
}

// drawBlow draws a shot in flight, and the flash where a blow lands.
func (b *Board) drawBlow(c *paint.Canvas, t ui.Time) {
	if !b.Moving() || !b.begun || b.Calm {
		return
	}
	e, k := b.events[0], b.unit()
	u := geom.Progress(b.clock+t.Lead, 0, max(b.seconds(e), 0.01))
	switch {
	case e.Kind == skirmish.Struck && e.Cause == skirmish.ByShot:
		path := b.arch(b.chest(e.Other), b.chest(e.Figure), 70*k)
		end := 2 + int(u*float64(len(path)-2))
		arrow(c, ui.Cream, max(1.5, 2.4*k), path[max(0, end-5):end])
	case e.Kind == skirmish.Hurt && e.Cause <= skirmish.ByDeal:
		at, size := b.chest(e.Figure), (30+5*float64(min(e.N, 8)))*k*(0.5+u)
		art.Glow(c, geom.Around(at, size*4, size*4), ui.Ember.Light(0.8*(1-u)))
		c.Star(at, 8, size, size/4, float64(e.N), paint.White.Light(1-u).Flat())
	}
}

func (b *Board) drawFloats(c *paint.Canvas, t ui.Time) {
	for _, each := range b.floats {
		if each.age < 0 {
			continue
		}
		state, age := c.Save(), each.age+t.Lead
		at := b.chest(each.who)
		if !b.Calm {
			at.Y -= 62 * age * max(0.75, b.unit())
		}
		style := ui.Title.At(math.Round(each.size * max(0.8, b.unit()))).Tracked(0.02).In(each.color).Outlined(3).Centered()
		half := style.Width(each.text)/2 + 6
		c.Fade(1 - geom.Progress(age, floatSeconds-0.35, 0.35))
		c.Text(each.text, geom.V(geom.Clamp(at.X, b.Ground.X+half, b.Ground.Right()-half), max(at.Y, b.Ground.Y+12)), style)
		c.Restore(state)
	}
}
