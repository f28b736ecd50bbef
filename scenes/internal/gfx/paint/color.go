package paint

import "throne/scenes/internal/gfx/geom"

// Color is premultiplied by its alpha. A colour with no alpha at all is light:
// it adds to what is behind it, in the same batch as everything else.
type Color struct{ R, G, B, A float32 }

// White leaves a picture's own colours as they are.
var White = Color{1, 1, 1, 1}

// Hex returns the opaque colour 0xRRGGBB.
func Hex(rgb uint32) Color {
	return Color{float32(rgb>>16&0xFF) / 255, float32(rgb>>8&0xFF) / 255, float32(rgb&0xFF) / 255, 1}
}

// Fade multiplies the colour's opacity.
func (c Color) Fade(opacity float64) Color {
	k := float32(opacity)
	return Color{c.R * k, c.G * k, c.B * k, c.A * k}
}

// Bright multiplies the colour's brightness and keeps its opacity.
func (c Color) Bright(by float64) Color {
	k := float32(by)
	return Color{c.R * k, c.G * k, c.B * k, c.A}
}

// Light returns the colour as light of the given strength.
func (c Color) Light(strength float64) Color {
	c = c.Fade(strength)
	c.A = 0
	return c
}

// Mix returns the colour a share t of the way from c to d.
func (c Color) Mix(d Color, t float64) Color {
	k := float32(t)
	return Color{c.R + (d.R-c.R)*k, c.G + (d.G-c.G)*k, c.B + (d.B-c.B)*k, c.A + (d.A-c.A)*k}
}

func (c Color) times(d Color) Color { return Color{c.R * d.R, c.G * d.G, c.B * d.B, c.A * d.A} }

// Stop is a colour at a share of the way along a [Ramp].
type Stop struct {
	At    float64
	Color Color
}

// Ramp is a gradient of several stops, in order from 0 to 1. Declare each once:
// the canvas caches it by address.
type Ramp struct{ stops []Stop }

// NewRamp returns a ramp through the stops.
func NewRamp(stops ...Stop) *Ramp { return &Ramp{stops} }

func (r *Ramp) at(t float64) Color {
	for i := 1; i < len(r.stops); i++ {
		a, b := r.stops[i-1], r.stops[i]
		if t < b.At {
			return a.Color.Mix(b.Color, geom.Progress(t, a.At, b.At-a.At))
		}
	}
	return r.stops[len(r.stops)-1].Color
}

// Paint colours a shape, changing along an axis across the shape's bounds.
type Paint struct {
	from, to Color
	ramp     *Ramp
	axis     geom.Vec
}

// Flat returns the colour as a paint.
func (c Color) Flat() Paint { return Paint{from: c, to: c} }

// Down returns a paint that changes from c at the top to bottom.
func (c Color) Down(bottom Color) Paint { return Paint{from: c, to: bottom, axis: geom.V(0, 1)} }

// Across returns a paint that changes from c at the left to right.
func (c Color) Across(right Color) Paint { return Paint{from: c, to: right, axis: geom.V(1, 0)} }

// Down returns the ramp as a paint, from top to bottom.
func (r *Ramp) Down() Paint { return r.Along(0, 1) }

// Along returns the ramp as a paint. The axis is in shares of the shape's width
// and height, which must add up to 1.
func (r *Ramp) Along(x, y float64) Paint { return Paint{White, White, r, geom.V(x, y)} }

// Tint multiplies the paint by a colour.
func (p Paint) Tint(c Color) Paint {
	p.from, p.to = p.from.times(c), p.to.times(c)
	return p
}

// Fade multiplies the paint's opacity.
func (p Paint) Fade(opacity float64) Paint { return p.Tint(White.Fade(opacity)) }
