package forge

import (
	"math"

	"throne/scenes/internal/gfx/art"
	"throne/scenes/internal/gfx/geom"
	"throne/scenes/internal/gfx/paint"
	"throne/scenes/internal/kingart"
	"throne/scenes/internal/ui"
	"throne/sim/career"
	"throne/sim/duel"
)

var (
	wheelHub    = geom.V(0, -180)
	wheelRadius = 222.0
)

// drawCrucible draws the wheel, the fire and the King rising out of it.
func (s *Screen) drawCrucible(c *paint.Canvas, r roll, time float64) {
	defer c.Restore(c.Save())
	c.Zoom(s.layout.rim, s.layout.scale)
	origin := geom.Vec{}
	// The fire roars while the dice fall, and settles once the King is out.
	heat := r.progress(0, 0.3) * (1 - r.progress(elementLands, rollEnds))
	risen := geom.EaseOut(r.progress(elementLands-0.1, rollEnds))

	c.Picture(art.Picture("stage/crucible-wheel"), origin, 1, paint.White.Bright(1+0.35*heat))
	drawElements(c, r)
	c.Picture(art.Picture("stage/crucible-back"), origin, 1, paint.White)
	const tongues = 15
	for i := range tongues {
		u := float64(i)/(tongues-1)*2 - 1
		size := (0.5 + 0.35*geom.Noise(i, 1)) * (1.25 - 0.6*u*u) * geom.Lerp(0.95, 0.72, risen) * (1 + heat)
		c.Place(art.Flame(), 1.7, art.Flicker(geom.V(u*128, -2-16*math.Sqrt(1-u*u)), size, i, time), paint.White)
	}
	if r.forged {
		s.drawKing(c, r, risen, time)
	}
	for i := range tongues {
		u := float64(i)/(tongues-1)*2 - 1
		size := (0.45 + 0.3*geom.Noise(i, 2)) * (1 + 1.5*heat)
		c.Place(art.HotFlame(), 1.1, art.Flicker(geom.V(u*96, 12+10*math.Sqrt(1-u*u)), size, i+tongues, time), paint.White)
	}
	art.Motes(c, geom.R(-170, -340, 340, 340), 30, 2.5*time, ui.Ember)
	c.Picture(art.Picture("stage/crucible-front"), origin, 1, paint.White)
	if flash := r.progress(elementLands-0.1, rollEnds); flash > 0 && flash < 1 {
		light := kingart.HuesOf(r.birth.Element).Light
		art.Glow(c, geom.Around(wheelHub, 760, 760), light.Light(geom.Hop(math.Sqrt(flash))*0.8))
		c.Ring(wheelHub, wheelRadius*(0.3+geom.EaseOut(flash)), 8*(1-flash), light.Light(1-flash).Flat())
	}
}

func (s *Screen) drawKing(c *paint.Canvas, r roll, risen, time float64) {
	king := s.state.King()
	king.Weapon = duel.NoRelic
	pose := kingart.Idle(time)
	// He comes out white-hot, and cools to his colours.
	pose.Tint = paint.White.Bright(1 + 2.5*(1-r.progress(elementLands, rollEnds))).Fade(min(1, 3*risen))
	pose.Body = pose.Body.Then(geom.Scale(0.7+0.3*risen, 0.15+0.85*risen))
	pose.Cape = 0.3
	kingart.Ivory(king, s.state.Worn).Draw(c, 0.99, kingart.Stand(geom.V(0, 2), 1), pose)
}

func drawElements(c *paint.Canvas, r roll) {
	for e := range duel.ElementCount {
		place := r.wheelPlace(e)
		at := wheelHub.Add(geom.Polar(place*33*geom.Degree, wheelRadius))
		onTop := max(0, 1-math.Abs(place)) * r.progress(0, tierLands)
		tint := paint.White.Fade(geom.Clamp(5-2*math.Abs(place), 0, 1)).Bright(1 - 0.25*r.progress(elementLands, rollEnds)*(1-onTop))
		art.Glow(c, geom.Around(at, 170, 170), kingart.HuesOf(e).Light.Light(0.55*onTop))
		size := 0.62 + 0.38*onTop
		c.Place(kingart.BadgePicture(e), 1.32, geom.Scale(size, size).Then(geom.Move(at)), tint)
	}
}

var tierLooks = [career.TierCount]struct {
	color, cloth paint.Color
	points       int
}{
	career.Common:    {paint.Hex(0xDCC9A6), paint.Hex(0x5A3A18), 0},
	career.Rare:      {paint.Hex(0x7CCBF5), paint.Hex(0x17508F), 4},
	career.Epic:      {paint.Hex(0xC79BFA), paint.Hex(0x5A2A9C), 5},
	career.Legendary: {paint.Hex(0xF6C445), paint.Hex(0x9A6410), 6},
	career.Mythic:    {paint.Hex(0xFF7A66), paint.Hex(0xA3201A), 8},
}

var birthNames = art.Memo(func(t career.Tier) string { return t.Name() + " Birth" })

// drawRibbon names the tier, on the front of the crucible.
func (s *Screen) drawRibbon(c *paint.Canvas, r roll) {
	if !r.past(tierLands) {
		return
	}
	defer c.Restore(c.Save())
	l := &s.layout
	at, size := l.rim.Off(0, 67*l.scale), max(13, 20*l.scale)
	if l.view.Form != ui.Wide {
		at.Y = l.stage.Bottom() - size - 3
	}
	if pop := r.progress(tierLands, tierLands+0.2); pop < 1 {
		k := geom.Lerp(1.5, 1, geom.EaseOut(pop))
		c.Transform(geom.Scale(k, k).About(at))
		c.Fade(pop)
	}
	style, name := ui.Title.At(size).In(paint.White).Centered(), birthNames(r.birth.Tier)
	cloth := tierLooks[r.birth.Tier].cloth
	ui.Ribbon(c, geom.Around(at, style.Width(name)+size*3.2, size*1.9), cloth.Down(cloth.Bright(0.5)))
	c.Text(name, at, style)
}
