package stage

import (
	"math"

	"throne/scenes/internal/gfx/art"
	"throne/scenes/internal/gfx/geom"
	"throne/scenes/internal/gfx/paint"
	"throne/scenes/internal/kingart"
	"throne/scenes/internal/ui"
	"throne/sim/duel"
)

const chestY = 296

// drawAction draws the light of k's latest action.
func (f *frame) drawAction(k *side) {
	f.c.Prepare(art.Picture("stage/slash"), 1)
	f.c.Prepare(art.Picture("stage/slash-core"), 1)
	a, _ := f.around(k)
	switch {
	case a == nil:
	case a.strike:
		f.drawSlash(k, a)
		if a.hits > 0 && !f.calm {
			f.drawImpact(k, a)
		}
	default:
		f.drawCast(k, a)
	}
}

func (f *frame) drawSlash(k *side, a *act) {
	fade := 1 - geom.Progress(f.motion(a.at), f.hitStop(a), 0.18)
	if fade == 0 {
		return
	}
	size := 0.8
	if a.relic != duel.NoRelic || a.crit {
		size = 1
	}
	// A strike of several hits leaves a crescent for each, up to three.
	for i := range min(max(a.hits, 1), 3) {
		turn := (0.14*f.entrance(1-fade, 1) - 0.3*float64(i)) * k.facing
		m := geom.Scale(k.facing*size, size).Then(geom.Turn(turn)).Then(geom.Move(k.at(646-16*float64(i), chestY+6)))
		f.c.Place(art.Picture("stage/slash"), 1, m, k.effigy.Hues.Light.Mix(k.effigy.Hues.Mid, 0.3).Fade(fade))
		f.c.Place(art.Picture("stage/slash-core"), 1, m, paint.White.Fade(fade))
	}
}

func (f *frame) drawImpact(k *side, a *act) {
	c, t := f.c, f.motion(a.at)
	at, light := k.at(672, chestY+6), k.effigy.Hues.Light
	size, seed := 1.0, int(a.at*60)
	if a.crit {
		size = 1.5
	}
	if flare := 1 - geom.Progress(t, f.hitStop(a), 0.14); flare > 0 {
		art.Glow(c, geom.Around(at, 160*size, 160*size), light.Light(0.85*flare))
		turn := geom.Noise(seed, 1)
		c.Star(at, 7, 52*size*(0.6+0.4*flare), 11*size*flare, turn, light.Fade(flare).Flat())
		c.Star(at, 7, 38*size*(0.6+0.4*flare), 12*size*flare, turn+0.45, paint.White.Fade(flare).Flat())
	}
	flight := geom.Progress(t, 0, f.hitStop(a)+0.34)
	if flight == 1 {
		return
	}
	for i := range int(10 * size) {
		angle := 2 * math.Pi * geom.Noise(seed+i, 2)
		reach := size * (46 + 80*geom.Noise(seed+i, 3)) * (0.55 + 0.75*geom.EaseOut(flight))
		mid := at.Add(geom.Polar(angle, reach)).Off(0, 30*flight*flight)
		along, across := geom.Polar(angle, (6+8*geom.Noise(i, 4))*(1-flight)), geom.Polar(angle+math.Pi/2, 2.2*(1-flight))
		c.Fill(light.Mix(paint.White, 0.35).Flat(), mid.Add(along), mid.Add(across), mid.Sub(along), mid.Sub(across))
	}
}

// drawCast rings the target of a skill in its school's colour, with sparks that
// rise for a blessing and sink for a hex.
func (f *frame) drawCast(k *side, a *act) {
	t := geom.Progress(f.motion(a.at), 0, 0.7)
	if t == 1 {
		return
	}
	c, color := f.c, kingart.SchoolColor(a.relic.School())
	x, way := k.x(kingX), 1.0
	if a.relic.School() == duel.Hex {
		x, way = f.sides[k.Other()].x(kingX), -1
	}
	climb := func(share float64) float64 { return floorY - 280*(0.5+way*(share-0.5)) }
	art.Glow(c, geom.Around(geom.V(x, chestY), 230, 340), color.Light(0.7*(1-t)))
	if f.calm {
		return
	}
	for i := range 2 {
		share := geom.EaseOut(geom.Progress(t, 0.18*float64(i), 0.8))
		f.oval(geom.V(x, climb(share)), 100-24*share, 17, 3.5*(1-share), color.Mix(paint.White, 0.3).Light(1.2*geom.Hop(share)))
	}
	for i := range 12 {
		share := 0.5*geom.Noise(i, 5) + 0.5*t
		at := geom.V(x+170*(geom.Noise(i, 6)-0.5), climb(share))
		c.Star(at, 4, (5+6*geom.Noise(i, 7))*geom.Hop(t), 1.6*geom.Hop(t), 0, color.Mix(paint.White, 0.5).Flat())
	}
}

func (f *frame) oval(center geom.Vec, rx, ry, width float64, color paint.Color) {
	var outline [96]geom.Vec
	for i := range outline {
		at := geom.Polar(2*math.Pi*float64(i)/float64(len(outline)), 1)
		outline[i] = center.Off(at.X*rx, at.Y*ry)
	}
	f.c.Loop(color.Flat(), width, outline[:]...)
}

// drawAuras shows on the King himself the statuses that matter most.
func (f *frame) drawAuras(k *side, feet geom.Vec) {
	c, st := f.c, &f.standing[k.Side]
	bubble := func(color paint.Color) {
		center, strength := feet.Off(0, -160), 0.8+0.2*geom.Wave(f.time, 1.2)
		f.oval(center, 116, 176, 14, color.Light(0.09*strength))
		f.oval(center, 121, 181, 1.8, color.Light(0.6*strength))
	}
	if st.Shield > 0 {
		bubble(kingart.SchoolColor(duel.Ward))
	}
	for i := range st.Statuses {
		switch st.Statuses[i].Kind {
		case duel.Immunity:
			bubble(ui.BrassLight)
		case duel.Burning:
			for n := range 6 {
				u := float64(n)/2.5 - 1
				c.Place(art.HotFlame(), flameScale, art.Flicker(feet.Off(u*50, 8-8*u*u), 0.45+0.35*geom.Noise(n, 8), n, f.time), paint.White)
			}
		case duel.Poisoned:
			for n := range 7 {
				life := geom.Fract(geom.Noise(n, 9) + f.time*0.6)
				at := feet.Off(110*(geom.Noise(n, 10)-0.5), -70-170*life)
				c.Ring(at, 2+5*life, 1.6, paint.Hex(0xA6E85A).Fade(geom.Hop(life)).Flat())
			}
		case duel.Stunned:
			for n := range 4 {
				orbit := geom.Polar(f.time*7+float64(n)*math.Pi/2, 1)
				c.Star(feet.Off(orbit.X*52, orbit.Y*11-268), 5, 9, 4, f.time*4, ui.BrassLight.Flat())
			}
		}
	}
}

// drawExecution is Sudden Death: a pillar of fire on the weaker King.
func (f *frame) drawExecution() {
	if !f.Fight.Result.SuddenDeath || f.after < 0 || f.calm {
		return
	}
	strength := 1 - geom.Progress(f.after, 0.9, 0.8)
	x := f.sides[f.Fight.Result.Winner.Other()].x(kingX)
	width := 80 * strength * geom.EaseOut(geom.Progress(f.after, 0, 0.15))
	for _, layer := range [...]struct {
		color paint.Color
		width float64
	}{{paint.Hex(0xD8301A), 1.6}, {ui.Ember, 1}, {paint.White, 0.4}} {
		light := layer.color.Light(0.9 * strength)
		f.c.Rect(geom.R(x-width*layer.width, -20, width*layer.width, floorY+20), paint.Color{}.Across(light))
		f.c.Rect(geom.R(x, -20, width*layer.width, floorY+20), light.Across(paint.Color{}))
	}
	art.Glow(f.c, geom.Around(geom.V(x, floorY), 520, 130), ui.Ember.Light(1.4*strength))
}
