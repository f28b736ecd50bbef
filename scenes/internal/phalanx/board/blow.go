package board

import (
	"throne/scenes/internal/gfx/art"
	"throne/scenes/internal/gfx/geom"
	"throne/scenes/internal/gfx/paint"
	"throne/scenes/internal/phalanx/cards"
	"throne/scenes/internal/ui"
	"throne/sim/phalanx/card"
	"throne/sim/phalanx/combat"
)

// drawTrack draws the path of an attack beside its column, with the damage that
// arrives at each target as far as the beats have got.
func (t *Table) drawTrack(c *paint.Canvas, a *Attack, beats int) {
	defender := a.By.Other()
	from, way := t.slot(a.By, a.Column, combat.Front), t.down(defender)
	edge := t.cardRect(from).Right()
	radius := geom.Clamp(15*t.cardScale, 10.5, 15)
	x := min(t.Column(a.Column).Right(), t.surface.Right()-radius)
	stops := [...]float64{
		combat.Front:  t.grid.Center().Y,
		combat.Back:   (t.slot(defender, 0, combat.Front).Y + t.slot(defender, 0, combat.Back).Y) / 2,
		combat.Player: t.grid.Center().Y + way*(t.grid.H/2-radius-12),
	}
	arriving := [...]card.Points{combat.Front: a.beats[0].Out, combat.Back: -1, combat.Player: -1}
	end := stops[combat.Front]
	for _, b := range a.beats[1:beats] {
		end = stops[b.Target]
		if b.Target == combat.Front {
			continue
		}
		switch b.Rule {
		case combat.Ordinary, combat.ProtectedAce, combat.OutrankedFace:
			arriving[b.Target] = b.In
		default:
			arriving[b.Target] = b.Out
		}
	}
	tip := geom.V(x, end+way*(radius+15))
	path := [...]geom.Vec{{X: edge - 2, Y: from.Y}, {X: (edge + x*2) / 3, Y: from.Y + way*4}, {X: x, Y: from.Y + way*16}, tip}
	c.Line(ui.Ink.Flat(), 9, path[:]...)
	c.Arrow(tip, -way*12, ui.Ink.Flat())
	c.Line(ui.BrassLight.Flat(), 4.5, path[:]...)
	c.Arrow(tip, -way*8.5, ui.BrassLight.Flat())
	for target, damage := range arriving {
		if damage >= 0 {
			drawMedal(c, geom.V(x, stops[target]), radius, damage, medalFor(combat.Target(target)))
		}
	}
}

var (
	goldMedal = paint.Hex(0xFFE9A0).Down(paint.Hex(0xC9993F))
	redMedal  = paint.Hex(0xFFB0A0).Down(paint.Hex(0xF0604C))
)

func medalFor(target combat.Target) paint.Paint {
	if target == combat.Player {
		return redMedal
	}
	return goldMedal
}

func drawMedal(c *paint.Canvas, at geom.Vec, radius float64, n card.Points, fill paint.Paint) {
	c.Disc(at, radius+2, ui.Ink.Flat())
	c.Disc(at, radius, fill)
	c.Text(ui.Textf("%d", int(n)), at, ui.Number.At(max(13, radius*1.2)).In(ui.Umber).Centered())
}

// drawBlow draws what a beat does on the board: a card falling, a suit at work, or life lost.
func (t *Table) drawBlow(c *paint.Canvas, f frame) {
	if f.attack == nil || f.beat == 0 {
		return
	}
	a, b := f.attack, &f.attack.beats[f.beat]
	defender, motion := a.By.Other(), geom.EaseOut(f.progress)
	if t.Calm {
		motion = 0
	}
	at := t.slot(defender, a.Column, min(b.Target, combat.Back))
	words, color := b.Change, ui.Cream
	defer c.Restore(c.Save())
	switch b.Rule {
	case combat.LifeLoss:
		at = geom.V(t.surface.Center().X, at.Y)
		words = ui.Textf("−%d", int(b.Out))
		color = danger
		art.Glow(c, geom.Around(at.Off(0, t.down(defender)*30), t.surface.W, 160), blood.Light(0.8*(1-f.progress)))
	case combat.DiamondShield, combat.HeartShield, combat.ClubWeapon, combat.SpadeWeapon:
		at = t.slot(defender, a.Column, b.Target-1)
		c.Fade(1 - geom.Progress(f.progress, 0.75, 0.25))
		c.Ring(at, (30+22*motion)*t.cardScale, 3, ui.BrassLight.Light(1-f.progress).Flat())
		cards.Badge(c, b.Card.Suit(), at.Off(0, 14*t.cardScale), 26*t.cardScale)
		at = at.Off(0, -28*t.cardScale)
		motion = 0
	default:
		if b.Falls {
			fall := geom.Turn(0.5 * motion).Then(geom.Move(at.Off(14*motion, t.down(defender)*30*motion)))
			cards.Draw(c, b.Card, t.cardScale, fall, paint.White.Mix(danger, f.progress).Fade(1-f.progress))
		}
		for spark := range 9 {
			way := geom.Noise(spark, f.beat) * 360 * geom.Degree
			if !t.Calm {
				reach := t.cardScale * (30 + 50*geom.Noise(spark, 7))
				c.Line(ui.BrassLight.Light(1-f.progress).Flat(), 2, at.Add(geom.Polar(way, reach*motion*0.7)), at.Add(geom.Polar(way, reach*motion+1)))
			}
		}
	}
	c.Fade(1 - geom.Progress(f.progress, 0.75, 0.25))
	size := 34.0
	if b.Rule == combat.LifeLoss {
		size = 64
	}
	c.Text(words, at.Off(0, -12*motion), ui.Number.At(max(20, size*t.cardScale)).In(color).Outlined(3).Centered())
}

func (t *Table) drawFlight(c *paint.Canvas, f frame) {
	fl := f.flight
	if fl.card == card.None {
		return
	}
	from, to := t.slot(fl.seat, fl.column, combat.Back), t.slot(fl.seat, fl.column, fl.to)
	if fl.hand > 0 {
		from = t.handAt(fl.seat, fl.from, fl.hand)
	}
	if t.Calm {
		cards.Draw(c, fl.card, t.cardScale, geom.Move(to), paint.White.Fade(f.progress))
		return
	}
	lift := 1 + 0.16*geom.Hop(f.progress)
	cards.Draw(c, fl.card, t.cardScale, geom.Scale(lift, lift).Then(geom.Move(from.Lerp(to, geom.EaseOut(f.progress)))), paint.White)
}
