package ui

import (
	"throne/scenes/internal/gfx/art"
	"throne/scenes/internal/gfx/geom"
	"throne/scenes/internal/gfx/paint"
)

// Panel draws a walnut panel with a brass edge.
func Panel(c *paint.Canvas, r geom.Rect) {
	const cut = 10
	c.Aura(r.Off(0, 3), cut, 14, Ink.Fade(0.6))
	c.Edge(r.Inset(-2, -2), cut+1, 3, Ink.Flat())
	c.Plate(r, cut, Walnut)
	Grain(c, r.Inset(6, 8))
	c.Edge(r, cut, 1.5, Brass)
	c.Edge(r.Inset(5, 5), cut-3, 1, BrassMid.Fade(0.25).Flat())
	for _, corner := range r.Inset(11, 11).Corners() {
		c.Gem(corner, 2.6, BrassMid.Flat())
	}
}

// Grain draws faint lines of wood across r.
func Grain(c *paint.Canvas, r geom.Rect) {
	const spacing = 13
	var line [9]geom.Vec
	for row := range int(r.H / spacing) {
		y := r.Y + spacing*(float64(row)+0.3+0.4*geom.Noise(row, 1))
		for i := range line {
			u := float64(i) / float64(len(line)-1)
			line[i] = geom.V(r.X+r.W*u, y+3*geom.Wave(u+geom.Noise(row, 2), 1.3))
		}
		tone := Ink.Fade(0.16)
		if geom.Noise(row, 3) < 0.45 {
			tone = BrassMid.Fade(0.04)
		}
		c.Line(tone.Flat(), 0.6+geom.Noise(row, 4), line[:]...)
	}
}

// PanelHeadHeight is the room that TitledPanel takes from the top of a panel.
const PanelHeadHeight = 50

// PanelBody returns the room inside a titled panel.
func PanelBody(r geom.Rect) geom.Rect {
	r.CutTop(PanelHeadHeight, 0)
	r.CutBottom(14, 0)
	return r.Inset(18, 0)
}

// Section lays out a titled panel at the top of area, as tall as whatever fill
// cuts from the top of its body, and returns it.
func Section(area *geom.Rect, fill func(body *geom.Rect)) geom.Rect {
	body := PanelBody(*area)
	fill(&body)
	return area.CutTop(body.Y+14-area.Y, 12)
}

// TitledPanel draws a panel with a title, and a note opposite it if there is room.
func TitledPanel(c *paint.Canvas, r geom.Rect, title, note string) {
	Panel(c, r)
	used := c.Text(title, r.At(0, 0).Off(22, 28), Heading.Fit(r.W-44))
	if Label.Width(note) < r.W-used-52 {
		c.Text(note, r.At(1, 0).Off(-22, 28), Label.Right())
	}
	Divider(c, r.At(0, 0).Off(16, 44), r.W-32)
}

var fadingRule = paint.NewRamp(
	paint.Stop{At: 0}, paint.Stop{At: 0.3, Color: BrassMid}, paint.Stop{At: 0.7, Color: BrassMid}, paint.Stop{At: 1},
).Along(1, 0)

// Divider draws a brass hairline that fades at both ends.
func Divider(c *paint.Canvas, from geom.Vec, length float64) {
	c.Rule(from, length, 1, fadingRule.Fade(0.6))
}

// Well draws a dark recess.
func Well(c *paint.Canvas, r geom.Rect) {
	c.Plate(r, 7, Recess)
	c.Edge(r, 7, 1, wellEdge.Flat())
}

// Highlight marks a row of a list.
func Highlight(c *paint.Canvas, r geom.Rect, color paint.Color) {
	c.Plate(r, 6, color.Fade(0.34).Across(color.Fade(0.1)))
	c.Edge(r, 6, 1, color.Fade(0.85).Flat())
}

// Meter draws a bar filled to a share, in equal notches.
func Meter(c *paint.Canvas, r geom.Rect, share float64, notches int) {
	c.Rect(r.Inset(-1, -1), wellEdge.Flat())
	c.Rect(r, Ink.Flat())
	c.Rect(geom.R(r.X+1, r.Y+1, (r.W-2)*share, r.H-2), Gold)
	for i := 1; i < notches; i++ {
		c.Rect(geom.Around(r.At(float64(i)/float64(notches), 0.5), 2, r.H+2), Ink.Flat())
	}
}

// Ribbon draws a banner with swallowtail ends.
func Ribbon(c *paint.Canvas, r geom.Rect, fill paint.Paint) {
	r = c.Snap(r)
	notch := min(r.H*0.3, 14)
	outline := [...]geom.Vec{r.At(0, 0), r.At(1, 0), r.At(1, 0.5).Off(-notch, 0), r.At(1, 1), r.At(0, 1), r.At(0, 0.5).Off(notch, 0)}
	c.Loop(Ink.Fade(0.7).Flat(), 4, outline[:]...)
	c.Fill(fill, outline[:]...)
	c.Loop(Brass, 1.4, outline[:]...)
}

// Pill draws a small plate for one line of text.
func Pill(c *paint.Canvas, r geom.Rect, fill paint.Paint) {
	c.Plate(r, r.H*0.32, fill)
	c.Edge(r, r.H*0.32, 1, BrassMid.Fade(0.8).Flat())
}

// Table covers r with the walnut of the War Table, lit about a point inside it.
func Table(c *paint.Canvas, r geom.Rect, lit geom.Vec) {
	const steps = 6 // along each side
	light, dark := paint.Hex(0x341F0F), paint.Hex(0x140B06)
	shade := func(p geom.Vec) paint.Color { return light.Mix(dark, min(1, p.Sub(lit).Len()/(0.55*max(r.W, r.H)))) }
	corners := c.Snap(r).Corners()
	for i, from := range corners {
		for step := range steps {
			to := corners[(i+1)%len(corners)]
			p, q := from.Lerp(to, float64(step)/steps), from.Lerp(to, float64(step+1)/steps)
			c.Triangle(lit, p, q, light, shade(p), shade(q))
		}
	}
	Grain(c, r)
}

// Footer draws the bar along the bottom of the screen, from y down.
func Footer(c *paint.Canvas, v View, y float64) {
	r := geom.R(0, y, v.Bounds.W, v.Bounds.H-y)
	c.Rect(geom.R(0, y-14, r.W, 14), paint.Color{}.Down(Ink.Fade(0.5)))
	c.Rect(r, Walnut)
	c.Rule(r.At(0, 0), r.W, 1.5, BrassRule)
}

// Icon draws a line icon of a size, centred on a point.
func Icon(c *paint.Canvas, name string, at geom.Vec, size float64, color paint.Color) {
	c.Picture(art.Icon(name, size), at, size/24, color)
}

// Niche draws a lit recess, for a picture to stand in.
func Niche(c *paint.Canvas, r geom.Rect, ground, light paint.Color) {
	c.Plate(r, 7, Ink.Down(ground))
	art.Glow(c, r, light.Light(0.4))
	c.Edge(r, 7, 1, BrassMid.Fade(0.6).Flat())
}
