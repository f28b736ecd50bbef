package paint

import (
	"math"

	"throne/scenes/internal/gfx/geom"
)

// Rect fills r, with crisp edges.
func (c *Canvas) Rect(r geom.Rect, p Paint) {
	r = c.Snap(r)
	if !r.Empty() {
		corners := r.Corners()
		c.Fill(p, corners[:]...)
	}
}

// Rule draws a crisp horizontal line rightwards from a point.
func (c *Canvas) Rule(from geom.Vec, length, width float64, p Paint) {
	r := c.Snap(geom.R(from.X, from.Y, length, 0))
	r.H = c.wholePixels(width)
	c.Rect(r, p)
}

// Chamfer returns the outline of r with each corner cut off by cut.
func Chamfer(r geom.Rect, cut float64) [8]geom.Vec {
	cut = geom.Clamp(cut, 0.01, min(r.W, r.H)/2)
	left, top, right, bottom := r.X, r.Y, r.Right(), r.Bottom()
	return [8]geom.Vec{
		{X: left + cut, Y: top}, {X: right - cut, Y: top}, {X: right, Y: top + cut}, {X: right, Y: bottom - cut},
		{X: right - cut, Y: bottom}, {X: left + cut, Y: bottom}, {X: left, Y: bottom - cut}, {X: left, Y: top + cut},
	}
}

// Plate fills a chamfered rectangle.
func (c *Canvas) Plate(r geom.Rect, cut float64, p Paint) {
	outline := Chamfer(c.Snap(r), cut)
	c.Fill(p, outline[:]...)
}

// Edge draws a border just inside a chamfered rectangle.
func (c *Canvas) Edge(r geom.Rect, cut, width float64, p Paint) {
	width = c.wholePixels(width)
	outline := Chamfer(c.Snap(r).Inset(width/2, width/2), cut-width*0.3)
	c.Loop(p, width, outline[:]...)
}

// Aura paints a halo round a chamfered rectangle.
func (c *Canvas) Aura(r geom.Rect, cut, reach float64, color Color) {
	outline := Chamfer(c.Snap(r), cut)
	c.Halo(color, reach, outline[:]...)
}

func (c *Canvas) wholePixels(width float64) float64 {
	return max(1, math.Round(width*c.state.density)) / c.state.density
}

// Slant returns the outline of r with its top pushed right by lean.
func Slant(r geom.Rect, lean float64) [4]geom.Vec {
	corners := r.Corners()
	corners[0].X += lean
	corners[1].X += lean
	return corners
}

// Diamond returns the outline of a square standing on its corner.
func Diamond(center geom.Vec, radius float64) [4]geom.Vec {
	return [4]geom.Vec{center.Off(0, -radius), center.Off(radius, 0), center.Off(0, radius), center.Off(-radius, 0)}
}

// Gem fills a diamond.
func (c *Canvas) Gem(center geom.Vec, radius float64, p Paint) {
	outline := Diamond(center, radius)
	c.Fill(p, outline[:]...)
}

// Disc fills a circle.
func (c *Canvas) Disc(center geom.Vec, radius float64, p Paint) {
	c.Fill(p, c.arc(center, radius, 0, 2*math.Pi)[1:]...)
}

// Ring strokes a circle.
func (c *Canvas) Ring(center geom.Vec, radius, width float64, p Paint) {
	c.Loop(p, width, c.arc(center, radius, 0, 2*math.Pi)[1:]...)
}

// Arc strokes part of a circle, between two shares of a turn from the top.
func (c *Canvas) Arc(center geom.Vec, radius, from, to, width float64, p Paint) {
	if to > from {
		c.Line(p, width, c.arc(center, radius, from*2*math.Pi, (to-from)*2*math.Pi)...)
	}
}

func (c *Canvas) arc(center geom.Vec, radius, start, sweep float64) []geom.Vec {
	n := max(2, math.Ceil(sweep*math.Sqrt(radius*c.state.density)*0.9))
	spoke, turn := geom.Polar(start, radius), geom.Turn(sweep/n)
	c.points = c.points[:0]
	for range int(n) + 1 {
		c.points = append(c.points, center.Add(spoke))
		spoke = turn.Apply(spoke)
	}
	return c.points
}

// Star fills a star whose first point is at an angle from the top.
func (c *Canvas) Star(center geom.Vec, points int, outer, inner, angle float64, p Paint) {
	c.points = c.points[:0]
	for i := range points {
		at := angle + 2*math.Pi*float64(i)/float64(points)
		c.points = append(c.points, center.Add(geom.Polar(at, outer)), center.Add(geom.Polar(at+math.Pi/float64(points), inner)))
	}
	c.Fill(p, c.points...)
}

// Arrow fills a small triangle that points up, or down if size is negative.
func (c *Canvas) Arrow(center geom.Vec, size float64, p Paint) {
	c.Fill(p, center.Off(0, -size*0.85), center.Off(size, size*0.85), center.Off(-size, size*0.85))
}
