package show

import (
	"math"

	"throne/scenes/internal/geom"
	"throne/scenes/internal/paint"
	"throne/scenes/internal/regalia"
	"throne/scenes/internal/ui"
	"throne/sim/duel"
)

const leadSamples = 160

// leadOf samples how far A's share of HP is above B's, scaled so that the widest
// gap is 1.
func leadOf(f *duel.Fight) []float64 {
	lead, widest := make([]float64, leadSamples), 0.25
	for i := range lead {
		at := f.At(duel.Tick(i) * f.Result.Ticks / (leadSamples - 1))
		lead[i] = points(at[duel.A].HP)/points(at[duel.A].MaxHP) - points(at[duel.B].HP)/points(at[duel.B].MaxHP)
		widest = max(widest, math.Abs(lead[i]))
	}
	for i := range lead {
		lead[i] /= widest
	}
	return lead
}

// Timeline is the story of a fight on one graph: who led, and the highlights.
type Timeline struct {
	show            *Show
	area, graph     geom.Rect
	names, marks    geom.Rect
	slim, staggered bool
}

// Timeline lays out the show's timeline in r.
func (s *Show) Timeline(r geom.Rect) Timeline {
	t := Timeline{show: s, area: r}
	// On a phone's side there is height for little more than the markers.
	if t.slim = r.H < 90; r.W > 560 && !t.slim {
		t.names = r.CutLeft(78, 8)
	}
	r.CutRight(14, 0)
	if r.CutLeft(4, 0); t.names.Empty() {
		r.CutLeft(8, 0)
	}
	// On an upright phone the labels go above the markers, in two staggered rows.
	if t.staggered = t.names.Empty() && r.H >= 140; t.staggered {
		r.CutTop(28, 0)
	}
	t.marks = r.CutTop(36, 2)
	if r.CutBottom(3, 0); !t.slim {
		r.CutBottom(14, 0)
	}
	t.graph = r
	return t
}

func (t *Timeline) x(at float64) float64 { return t.graph.X + t.graph.W*at/t.show.end }

// Marker returns the middle of the ith highlight's marker. On a narrow timeline,
// one that a finger could not tell from the next is not shown.
func (t *Timeline) Marker(i int) (at geom.Vec, shown bool) {
	highlights := t.show.Highlights
	at = geom.V(t.x(highlights[i].Seconds), t.marks.Center().Y)
	return at, i+1 == len(highlights) || t.x(highlights[i+1].Seconds)-at.X >= ui.Target
}

// Draw draws the timeline, with one highlight lit, or none if lit is -1.
func (t *Timeline) Draw(c *paint.Canvas, lit int) {
	s, g := t.show, t.graph
	ui.Well(c, g.Inset(-4, 0))
	if decree := seconds(s.Fight.Rules.DecreeTick()); s.end > decree {
		c.Rect(geom.Between(geom.V(t.x(decree), g.Y+1), g.At(1, 1).Off(0, -1)), paint.Hex(0xD8301A).Fade(0.18).Flat())
	}
	hues := [2]regalia.Hues{s.sides[duel.A].effigy.Hues, s.sides[duel.B].effigy.Hues}
	if hues[duel.A] == hues[duel.B] {
		hues[duel.B] = regalia.Hues{Light: ui.Cream, Mid: ui.Muted}
	}
	level, reach := g.Center().Y, g.H/2-4
	c.Rule(g.At(0, 0.5), g.W, 1, ui.BrassDark.Flat())
	var line [leadSamples]geom.Vec
	for side, way := range [...]float64{1, -1} {
		for i, lead := range s.lead {
			line[i] = geom.V(g.X+g.W*float64(i)/(leadSamples-1), level-way*max(0, way*lead)*reach)
		}
		c.Area(hues[side].Mid.Fade(0.55), level, line[:]...)
		for i := 1; i < len(line); i++ {
			if line[i-1].Y != level || line[i].Y != level {
				c.Line(hues[side].Light.Flat(), 1.5, line[i-1], line[i])
			}
		}
	}
	if !t.slim {
		t.drawAxes(c, hues)
	}
	t.drawMarkers(c, lit)
}

func (t *Timeline) drawAxes(c *paint.Canvas, hues [2]regalia.Hues) {
	s, g := t.show, t.graph
	level := g.Center().Y
	for side, way := range [...]float64{1, -1} {
		name, at := ui.Label.At(12).In(hues[side].Light).Fit(g.W*0.7), geom.V(g.X+6, level-way*(g.H/2-9))
		if !t.names.Empty() {
			name, at.X = name.Right().Fit(t.names.W+12), t.names.Right()
		}
		c.Text(s.Fight.Kings[side].Name, at, name.Outlined(1.5))
	}
	if !t.names.Empty() {
		c.Text("HP lead", geom.V(t.names.Right(), t.marks.Center().Y), ui.Label.At(12).In(ui.BrassLight).Right())
		c.Text("Even", geom.V(t.names.Right(), level), ui.Label.At(12).Right())
	}
	step := 10
	for _, fine := range [...]int{5, 2} {
		if g.W*float64(fine)/s.end > 70 {
			step = fine
		}
	}
	for second := 0; float64(second) <= s.end; second += step {
		c.Text(ui.Textf("%ds", second), geom.V(t.x(float64(second)), g.Bottom()+10), ui.Caption.At(12).Centered())
	}
}

const markerRadius = 14

func (t *Timeline) drawMarkers(c *paint.Canvas, lit int) {
	for i, h := range t.show.Highlights {
		at, shown := t.Marker(i)
		if !shown {
			continue
		}
		lead := t.show.lead[int(math.Ceil(h.Seconds/t.show.end*(leadSamples-1)))]
		dot := geom.V(at.X, t.graph.Center().Y-lead*(t.graph.H/2-4))
		c.Line(h.color.Fade(0.6).Flat(), 1, at, dot)
		c.Disc(dot, 4, ui.Ink.Flat())
		c.Disc(dot, 2.8, h.color.Flat())

		outline := paint.Diamond(at, markerRadius)
		if i == lit {
			outline = paint.Diamond(at, markerRadius+3)
			c.Halo(h.color.Light(0.7), 12, outline[:]...)
		}
		c.Fill(ui.Ink.Flat(), outline[:]...)
		c.Loop(h.color.Flat(), 1.4, outline[:]...)
		if h.icon != "" {
			ui.Icon(c, h.icon, at, 16, h.color)
		} else {
			regalia.Charge(c, h.relic, at, 15, h.color)
		}

	}
	if t.staggered {
		t.labelAbove(c)
	} else {
		t.labelBeside(c)
	}
}

var markerType = ui.Label.At(12).Tracked(0.08).In(ui.Cream)

// labelBeside puts each label on whichever side of its marker has room, and leaves
// it out if neither has.
func (t *Timeline) labelBeside(c *paint.Canvas) {
	const gap = 5
	free := t.marks.X - 4 // the right end of what has been drawn so far
	for i, h := range t.show.Highlights {
		at, shown := t.Marker(i)
		if !shown {
			continue
		}
		limit := t.area.Right()
		if i+1 < len(t.show.Highlights) {
			limit = t.x(t.show.Highlights[i+1].Seconds) - markerRadius
		}
		width, before := markerType.Width(h.Label)+2*gap, free
		if free = at.X + markerRadius; before+width <= at.X-markerRadius {
			c.Text(h.Label, at.Off(-markerRadius-gap, 0), markerType.Right())
		} else if free+width <= limit {
			c.Text(h.Label, at.Off(markerRadius+gap, 0), markerType)
			free += width
		}
	}
}

func (t *Timeline) labelAbove(c *paint.Canvas) {
	free := [2]float64{t.area.X, t.area.X} // in each row
	for i, h := range t.show.Highlights {
		at, shown := t.Marker(i)
		width, row := markerType.Width(h.Label), i%2
		if left := geom.Clamp(at.X-width/2, t.area.X, t.area.Right()-width); shown && left >= free[row] {
			c.Text(h.Label, geom.V(left, t.area.Y+8+14*float64(row)), markerType)
			free[row] = left + width + 8
		}
	}
}
