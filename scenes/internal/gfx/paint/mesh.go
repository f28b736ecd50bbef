package paint

import (
	"math"

	"throne/scenes/internal/gfx/geom"
)

// halfPixel is a shade short, so that the fringe of an edge that lies between
// pixels covers no pixel's centre, and costs nothing to draw.
const halfPixel = 0.49

// Fill paints a polygon. All of its outline must be visible from the average
// of its points, as is so for any convex shape, star or ribbon.
func (c *Canvas) Fill(p Paint, outline ...geom.Vec) {
	points := c.project(outline)
	if len(points) < 3 {
		return
	}
	var center geom.Vec
	var area float64
	for i, at := range points {
		center = center.Add(at.Mul(1 / float64(len(points))))
		area += at.Cross(points[(i+1)%len(points)])
	}
	fringe := halfPixel
	if area < 0 {
		fringe = -fringe
	}
	b := c.brush(p, points)
	n := uint16(len(points))
	v, mitres := c.beginShape(b.page, 2*len(points)+1, false, math.Abs(area)/2), c.mitre(points, true)
	for i := range n {
		out := mitres[i].Mul(fringe)
		b.paint(&v[2*i], points[i].Sub(out), 1)
		b.paint(&v[2*i+1], points[i].Add(out), 0)
		here, next := 2*i, 2*((i+1)%n)
		c.drawing.triangle(2*n, here, next)
		c.drawing.quad(here, here+1, next+1, next)
	}
	b.paint(&v[2*n], center, 1)
}

// Line strokes an open line through the points.
func (c *Canvas) Line(p Paint, width float64, points ...geom.Vec) { c.stroke(p, width, points, false) }

// Loop strokes a closed line through the points.
func (c *Canvas) Loop(p Paint, width float64, points ...geom.Vec) { c.stroke(p, width, points, true) }

func (c *Canvas) stroke(p Paint, width float64, line []geom.Vec, closed bool) {
	width *= c.state.toPixels.Zoom()
	// Below a pixel wide, a line gets fainter and no thinner.
	half, strength := max(1, width)/2, min(1, width)
	core, edge := half-halfPixel, half+halfPixel
	c.ribbon(p, line, closed, [4]float64{-edge, -core, core, edge}, [4]float64{0, strength, strength, 0})
}

// Halo paints a soft band outside a clockwise outline, fading to nothing over
// reach. It makes shadows and glows.
func (c *Canvas) Halo(color Color, reach float64, outline ...geom.Vec) {
	reach *= c.state.toPixels.Zoom()
	c.ribbon(color.Flat(), outline, true, [4]float64{-0.5, reach * 0.25, reach * 0.6, reach}, [4]float64{1, 0.5, 0.14, 0})
}

// ribbon paints three bands along a line, between four offsets from it.
func (c *Canvas) ribbon(p Paint, line []geom.Vec, closed bool, offsets, strengths [4]float64) {
	points := c.project(line)
	if len(points) < 2 {
		return
	}
	b := c.brush(p, points)
	n := uint16(len(points))
	v, mitres := c.beginShape(b.page, 4*len(points), false, 0), c.mitre(points, closed)
	for i := range n {
		for k := range uint16(4) {
			b.paint(&v[4*i+k], points[i].Add(mitres[i].Mul(offsets[k])), strengths[k])
		}
		if i+1 < n || closed {
			here, next := 4*i, 4*((i+1)%n)
			for k := range uint16(3) {
				c.drawing.quad(here+k, here+k+1, next+k+1, next+k)
			}
		}
	}
}

// project maps points to pixels and drops repeats. The result is valid until
// the next call, and empty if nothing can be seen.
func (c *Canvas) project(points []geom.Vec) []geom.Vec {
	c.scratch = c.scratch[:0]
	if c.hidden() {
		return nil
	}
	for _, p := range points {
		p = c.state.toPixels.Apply(p)
		if n := len(c.scratch); n == 0 || p != c.scratch[n-1] {
			c.scratch = append(c.scratch, p)
		}
	}
	return c.scratch
}

// mitre returns the offsets that move each point one unit to the left of both its
// edges, which is outwards for a clockwise outline. They are valid until the next call.
func (c *Canvas) mitre(points []geom.Vec, closed bool) []geom.Vec {
	c.mitres = c.mitres[:0]
	last := len(points) - 1
	before, end := normal(points[0], points[1]), normal(points[last-1], points[last])
	if closed {
		end = normal(points[last], points[0])
		before = end
	}
	for i := range points {
		after := end
		if i < last {
			after = normal(points[i], points[i+1])
		}
		mean := before.Add(after).Mul(0.5)
		// The floor blunts a needle-sharp corner.
		c.mitres, before = append(c.mitres, mean.Mul(1/max(mean.Dot(mean), 0.15))), after
	}
	return c.mitres
}

func normal(from, to geom.Vec) geom.Vec {
	d := to.Sub(from)
	return geom.V(d.Y, -d.X).Mul(1 / max(d.Len(), 1e-9))
}

// brush is a paint laid over one shape's pixels.
type brush struct {
	Paint
	page          *page
	origin, slope geom.Vec // the share along the paint is (pixel - origin) · slope
	texel         geom.Vec
	texels        float64 // that the whole ramp spans
}

func (c *Canvas) brush(p Paint, points []geom.Vec) brush {
	b := brush{Paint: p.Fade(c.state.opacity), page: c.batch.page, texel: whiteTexel}
	if p.axis != (geom.Vec{}) {
		bounds := geom.Bound(points)
		b.origin, b.slope = bounds.At(0, 0), geom.V(p.axis.X/max(bounds.W, 1), p.axis.Y/max(bounds.H, 1))
	}
	switch {
	case p.ramp != nil:
		s := c.atlas.ramp(p.ramp)
		b.page, b.texel, b.texels = s.page, s.texelOf(geom.V(0.5, 0.5)), rampTexels-1
	case b.page == nil:
		b.page = c.atlas.ramp(plain).page
	}
	return b
}

// plain gives the first flat shape of a frame a page to sample.
var plain = NewRamp(Stop{0, White})

func (b *brush) paint(v *vertex, at geom.Vec, strength float64) {
	if b.axis == (geom.Vec{}) {
		v.set(at, b.texel, b.from.Fade(strength))
		return
	}
	t := geom.Clamp(at.Sub(b.origin).Dot(b.slope), 0, 1)
	v.set(at, b.texel.Off(t*b.texels, 0), b.from.Mix(b.to, t).Fade(strength))
}

// Area fills between a line that runs left to right and a level, as in a graph.
// Its edges are not smoothed, so stroke the line over it.
func (c *Canvas) Area(color Color, level float64, line ...geom.Vec) {
	if c.hidden() {
		return
	}
	b := c.brush(color.Flat(), nil)
	v := c.beginShape(b.page, 2*len(line), false, 0)
	for i, at := range line {
		b.paint(&v[2*i], c.state.toPixels.Apply(at), 1)
		b.paint(&v[2*i+1], c.state.toPixels.Apply(geom.V(at.X, level)), 1)
		here := 2 * uint16(i)
		if i > 0 {
			c.drawing.quad(here-2, here, here+1, here-1)
		}
	}
}

// Triangle shades a triangle between three colours. Its edges are not smoothed,
// so triangles that share one leave no seam.
func (c *Canvas) Triangle(p, q, r geom.Vec, atP, atQ, atR Color) {
	if c.hidden() {
		return
	}
	v := c.beginShape(c.brush(Paint{}, nil).page, 3, false, math.Abs(q.Sub(p).Cross(r.Sub(p)))/2*c.state.density*c.state.density)
	v[0].set(c.state.toPixels.Apply(p), whiteTexel, atP.Fade(c.state.opacity))
	v[1].set(c.state.toPixels.Apply(q), whiteTexel, atQ.Fade(c.state.opacity))
	v[2].set(c.state.toPixels.Apply(r), whiteTexel, atR.Fade(c.state.opacity))
	c.drawing.triangle(0, 1, 2)
}
