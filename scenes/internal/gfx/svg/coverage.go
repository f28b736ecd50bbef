package svg

import (
	"image"
	"image/draw"
	"math"
	"slices"

	"golang.org/x/image/vector"

	"throne/scenes/internal/gfx/geom"
)

// coverer works out how much of each pixel a layer covers. It exists to reuse
// its buffers.
type coverer struct {
	rasterizer    vector.Rasterizer
	buffer, spare []uint8
}

// cover returns the coverage of area, row by row, valid until the next call.
func (c *coverer) cover(l *layer, area image.Rectangle) []uint8 {
	n := area.Dx() * area.Dy()
	c.buffer = slices.Grow(c.buffer[:0], n)[:n]
	switch {
	case l.halfWidth > 0:
		clear(c.buffer)
		for _, line := range l.lines {
			for i := 1; i < len(line); i++ {
				capsule(c.buffer, area, line[i-1], line[i], l.halfWidth)
			}
		}
	case l.evenOdd:
		clear(c.buffer)
		c.spare = slices.Grow(c.spare[:0], n)[:n]
		for i := range l.lines {
			c.fill(c.spare, area, l.lines[i:i+1])
			for j, share := range c.spare {
				c.buffer[j] = max(share, c.buffer[j]) - min(share, c.buffer[j])
			}
		}
	default:
		c.fill(c.buffer, area, l.lines)
	}
	return c.buffer
}

func (c *coverer) fill(dst []uint8, area image.Rectangle, lines [][]geom.Vec) {
	z := &c.rasterizer
	z.Reset(area.Dx(), area.Dy())
	z.DrawOp = draw.Src
	origin, height := geom.V(float64(area.Min.X), float64(area.Min.Y)), float64(area.Dy())
	for _, line := range lines {
		from := line[len(line)-1].Sub(origin)
		for _, point := range line {
			to := point.Sub(origin)
			// The rasteriser would walk every row of an edge, even far outside the
			// band, gathering rounding error as it went.
			top, bottom := geom.Clamp(from.Y, 0, height), geom.Clamp(to.Y, 0, height)
			if top != bottom {
				slope := (to.X - from.X) / (to.Y - from.Y)
				z.MoveTo(float32(from.X+(top-from.Y)*slope), float32(top))
				z.LineTo(float32(from.X+(bottom-from.Y)*slope), float32(bottom))
			}
			from = to
		}
	}
	target := &image.Alpha{Pix: dst, Stride: area.Dx(), Rect: z.Bounds()}
	z.Draw(target, target.Rect, image.Opaque, image.Point{})
}

// capsule covers everything within radius of the segment from a to b. A stroke
// with round joins and caps is exactly the union of its segments' capsules.
func capsule(dst []uint8, area image.Rectangle, a, b geom.Vec, radius float64) {
	reach := radius + 0.5
	box := Pixels(geom.Between(a, b).Inset(-reach, -reach)).Intersect(area)
	along := b.Sub(a)
	perLength := 1 / max(along.Dot(along), 1e-12)
	peak := min(1, 2*radius) // a hairline never fills a pixel
	for y := box.Min.Y; y < box.Max.Y; y++ {
		dy := float64(y) + 0.5 - a.Y
		left, right := box.Min.X, box.Max.X
		if math.Abs(along.Y) > 1 { // skip the empty corners of a long diagonal's box
			x0 := a.X + along.X*geom.Clamp((dy-reach)/along.Y, 0, 1)
			x1 := a.X + along.X*geom.Clamp((dy+reach)/along.Y, 0, 1)
			left, right = max(left, int(min(x0, x1)-reach)-1), min(right, int(max(x0, x1)+reach)+1)
		}
		row := dst[(y-area.Min.Y)*area.Dx():]
		for x := left; x < right; x++ {
			p := geom.V(float64(x)+0.5-a.X, dy)
			t := p.Dot(along) * perLength
			if t < 0 {
				t = 0
			} else if t > 1 {
				t = 1
			}
			if share := reach - p.Sub(along.Mul(t)).Len(); share > 0 {
				row[x-area.Min.X] = max(row[x-area.Min.X], uint8(min(share, peak)*255+0.5))
			}
		}
	}
}
