package board

import (
	"cmp"
	"math"
	"slices"

	"throne/scenes/internal/gfx/art"
	"throne/scenes/internal/gfx/geom"
	"throne/scenes/internal/gfx/paint"
	"throne/scenes/internal/ui"
	"throne/sim/skirmish"
)

// Cloth draws the top of the war table, in its brass frame. The cloth is copied and not
// blended, which is far quicker, and the frame hides its square corners.
func Cloth(c *paint.Canvas, r geom.Rect) {
	cut := min(12, r.H/16)
	cloth := r.Inset(cut/2+1, cut/2+1)
	c.Backdrop(art.Picture("stage/felt"), c.Snap(geom.Around(r.Center(), 0, 0)).At(0, 0), max(r.W, r.H)/100, cloth, paint.White)
	c.Edge(r.Inset(-2, -2), cut+1, cut/2+4, paint.Hex(0x07110F).Flat())
	c.Edge(r, cut, min(4, r.H/90), ui.Brass)
	c.Edge(r.Inset(11, 11), cut-4, 1, Teal.Fade(0.14).Flat())
}

// twists returns the colours along a rope of so many turns.
var twists = art.Memo(func(n int) *paint.Ramp {
	hemp, light := paint.Hex(0x8F6A2C), paint.Hex(0xD9B66A)
	var stops []paint.Stop
	for i := range 2*n + 1 {
		stops = append(stops, paint.Stop{At: float64(i) / float64(2*n), Color: hemp.Mix(light, float64(i%2))})
	}
	return paint.NewRamp(stops...)
})

// Rope draws the line between two adjacent zones.
func Rope(c *paint.Canvas, from, to geom.Vec, k float64) {
	span := to.Sub(from)
	strands := twists(int(geom.Clamp(span.Len()/(12*k), 1, 32)))
	along := strands.Along(1, 0)
	if math.Abs(span.Y) > math.Abs(span.X) {
		along = strands.Down()
	}
	c.Line(ui.Ink.Fade(0.8).Flat(), 7.5*k, from, to)
	c.Line(along, 4*k, from, to)
}

// Draw draws the ground, the score, and every sheet and chip.
func (b *Board) Draw(c *paint.Canvas, t ui.Time) {
	b.drawGround(c, t)
	if b.Wide && !b.Shown.Scenario.IsEncounter() {
		b.drawBand(c)
	}
	if b.Wide && b.Seats[0].Rect != b.Rivals {
		ui.Panel(c, b.Rivals)
		b.drawWaves(c)
	}
	for _, seat := range b.Seats {
		if seat.Whole {
			b.Sheet(c, seat.Rect, seat.Who)
		} else {
			b.Chip(c, seat.Rect, seat.Who)
		}
	}
}

func (b *Board) drawGround(c *paint.Canvas, t ui.Time) {
	defer c.Restore(c.Save())
	c.AsPicture()
	Cloth(c, b.Ground)
	c.Clip(b.Ground.Inset(3, 3))
	k, zones := b.unit(), b.Shown.Scenario.Map.Zones
	for from := range skirmish.ZoneID(len(zones)) {
		for to := range from {
			if b.Shown.Distance(from, to) == 1 {
				Rope(c, b.zoneAt(from), b.zoneAt(to), k)
			}
		}
	}
	for z := range skirmish.ZoneID(len(zones)) {
		b.drawZone(c, z, t)
	}
	order := make([]skirmish.FigureID, 0, skirmish.MaxFigures)
	for who := range b.Shown.Count {
		if b.onMap(who) {
			order = append(order, who)
		}
	}
	slices.SortStableFunc(order, func(one, other skirmish.FigureID) int { return cmp.Compare(b.foot(one).Y, b.foot(other).Y) })
	for _, who := range order {
		b.drawFigure(c, who, t)
	}
	b.drawIntents(c)
	for z := range skirmish.ZoneID(len(zones)) {
		b.drawZoneName(c, z)
	}
	b.drawNotes(c)
	b.drawPreview(c)
	b.drawBlow(c, t)
	b.drawFloats(c, t)
}

func oval(at geom.Vec, rx, ry float64) (points [36]geom.Vec) {
	for i := range points {
		p := geom.Polar(float64(i)*2*math.Pi/float64(len(points)), 1)
		points[i] = at.Off(p.X*rx, p.Y*ry)
	}
	return points
}

func (b *Board) drawZone(c *paint.Canvas, z skirmish.ZoneID, t ui.Time) {
	s, k, at := b.Shown.Scenario, b.unit(), b.zoneAt(z)
	rim := oval(at, 79*k, 37*k)
	if b.Cursor.Zones[z] {
		art.Glow(c, geom.Around(at, 290*k, 170*k), Teal.Light(0.55+0.15*geom.Wave(t.Ambient, 1.4)))
	} else if z == s.Crown {
		art.Glow(c, geom.Around(at, 250*k, 136*k), ui.BrassMid.Light(0.4))
	}
	c.Picture(Zone(s.Map.Zones[z]), at, k, paint.White)
	if s.HazardIn(z, b.Shown.Round) > 0 {
		c.Fill(paint.Hex(0x2488D0).Fade(0.55).Down(paint.Hex(0x0A2452).Fade(0.8)), rim[:]...)
		for i := range 3 {
			swell := geom.Fract(t.Ambient/3 + float64(i)/3)
			ripple := oval(at, 76*k*swell, 35*k*swell)
			c.Loop(Sky.Fade(0.6*(1-swell)).Flat(), 1.2, ripple[:]...)
		}
	}
	if b.Cursor.Zones[z] {
		c.Loop(Teal.Flat(), max(2, 3*k), rim[:]...)
	}
	prop, owner := at.Off(50*k, -2*k), b.Shown.Owners[z]
	switch {
	case z == s.Crown:
		c.Place(art.Picture("badge/crown"), 1.3*k, geom.Turn(14*geom.Degree).Then(geom.Move(prop)), paint.White)
	case s.Prizes[z] == 0:
	case !s.IsEncounter():
		cloth := paint.Hex(0x6A5A48).Down(paint.Hex(0x3A2E24))
		if owner != skirmish.None {
			hues := PieceOf(&b.Shown, skirmish.FigureID(owner)).Hues
			cloth = hues.Mid.Mix(hues.Light, 0.35).Down(hues.Mid)
		}
		top := prop.Off(6*k, -62*k)
		flag := [...]geom.Vec{top, top.Off(32*k, (12+2*geom.Wave(t.Ambient+float64(z), 2))*k), top.Off(0, 26*k)}
		c.Line(ui.Ink.Flat(), 5*k, prop.Off(6*k, 6*k), top)
		c.Line(ui.BrassMid.Flat(), 2.4*k, prop.Off(6*k, 6*k), top)
		c.Fill(cloth, flag[:]...)
		c.Loop(ui.Ink.Flat(), 1.6*k, flag[:]...)
	case owner == skirmish.None:
		c.Picture(art.Picture("stage/engine"), prop.Off(0, 12*k), k, paint.White)
	default:
		c.Picture(art.Picture("stage/engine"), prop.Off(0, 12*k), k, paint.White.Bright(0.3))
		art.Glow(c, geom.Around(prop.Off(0, -10*k), 130*k, 130*k), ui.Ember.Light(0.6))
		c.Picture(art.Picture("stage/decree-flame"), prop.Off(0, 14*k), 0.8*k, paint.White)
	}
}

func (b *Board) drawZoneName(c *paint.Canvas, z skirmish.ZoneID) {
	s, zone := b.Shown.Scenario, b.Shown.Scenario.Map.Zones[z]
	note, ink := "", ui.Cream
	switch {
	case s.HazardIn(z, b.Shown.Round) > 0:
		note, ink = "Flooded", Sky
	case s.HazardIn(z, b.Shown.Round+1) > 0:
		note, ink = "Floods next", Sky
	case zone.High:
		note = "High"
	case zone.Cover:
		note = "Cover"
	case z == s.Baggage && !b.Shown.Plundered:
		note = "Baggage"
	case z == s.Exit:
		note = "Exit"
	case s.Prizes[z] > 1:
		note = ui.Textf("Worth %d", int(s.Prizes[z]))
	}
	text, style := zone.Name, ui.Label.At(12).Tracked(0.06).In(ink).Centered()
	if b.Wide {
		style = style.At(13).Tracked(0.1)
	}
	if ink == Sky && !b.Wide {
		text = note
	} else if note != "" {
		text = join(text, " · ", note)
	}
	r := geom.Around(b.zoneAt(z).Off(0, 38*b.unit()+5), style.Width(text)+max(10, 20*b.unit()), max(15, 21*b.unit()))
	r.X = geom.Clamp(r.X, b.Ground.X+4, b.Ground.Right()-r.W-4)
	ui.Pill(c, r, ui.Recess)
	c.Text(text, r.Center(), style)
}
