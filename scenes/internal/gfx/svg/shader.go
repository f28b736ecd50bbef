package svg

import (
	"encoding/binary"
	"image"
	"math"

	"throne/scenes/internal/gfx/geom"
)

// shader gives the colour of each pixel of a layer.
type shader struct {
	// colors is the gradient sampled evenly, or a single flat colour.
	colors []wide
	// toRamp maps a pixel to where its x, or for a radial gradient its distance
	// from the origin, is an index into colors.
	toRamp geom.Affine
	radial bool
}

// wide is a premultiplied colour with its four bytes spread over 16-bit lanes,
// so that one multiplication scales them all.
type wide uint64

const lanes wide = 0x00FF00FF00FF00FF

func widen(rgba uint32) wide { return (wide(rgba) | wide(rgba)<<24) & lanes }

func (w wide) narrow() uint32 { return uint32(w | w>>24) }

func (w wide) alpha() uint8 { return uint8(w >> 48) }

// scale multiplies by share/255, to the nearest.
func (w wide) scale(share uint8) wide {
	w = w*wide(share) + 0x0080008000800080
	return (w + w>>8&lanes) >> 8 & lanes
}

func newShader(with *ink, s *shape, toPixels geom.Affine) *shader {
	if len(with.stops) == 1 {
		return &shader{colors: []wide{with.at(0, s.opacity)}}
	}
	const last = 255
	sh := &shader{colors: make([]wide, last+1), radial: with.radius > 0}
	for i := range sh.colors {
		sh.colors[i] = with.at(float64(i)/last, s.opacity)
	}
	box := s.path.bounds()
	sh.toRamp = geom.Scale(max(box.W, 1e-6), max(box.H, 1e-6)).Then(geom.Move(box.At(0, 0))).Then(toPixels).
		Inverse().Then(geom.Move(with.from.Mul(-1)))
	if sh.radial {
		sh.toRamp = sh.toRamp.Then(geom.Scale(last/with.radius, last/with.radius))
	} else {
		axis := with.to.Sub(with.from)
		axis = axis.Mul(last / axis.Dot(axis))
		sh.toRamp = sh.toRamp.Then(geom.Affine{A: axis.X, C: axis.Y})
	}
	return sh
}

func (k *ink) at(t, opacity float64) wide {
	a, b := k.stops[0], k.stops[0]
	for _, next := range k.stops[1:] {
		if b.offset >= t {
			break
		}
		a, b = b, next
	}
	t = geom.Progress(t, a.offset, max(b.offset-a.offset, 1e-9))
	mix := func(from, to uint8) float64 { return geom.Lerp(float64(from), float64(to), t) }
	alpha := mix(a.color.A, b.color.A) * opacity
	channel := func(from, to uint8) uint32 { return uint32(mix(from, to)*alpha/255 + 0.5) }
	return widen(channel(a.color.R, b.color.R) | channel(a.color.G, b.color.G)<<8 |
		channel(a.color.B, b.color.B)<<16 | uint32(alpha+0.5)<<24)
}

// paintRow lays the shader over pix, which starts at the pixel first.
func (s *shader) paintRow(pix, coverage []uint8, first image.Point) {
	start := s.toRamp.Apply(geom.V(float64(first.X)+0.5, float64(first.Y)+0.5))
	last := len(s.colors) - 1
	for x, share := range coverage {
		if share == 0 {
			continue
		}
		src := s.colors[0]
		if last > 0 {
			t := start.X + s.toRamp.A*float64(x)
			if s.radial {
				y := start.Y + s.toRamp.B*float64(x)
				t = math.Sqrt(t*t + y*y)
			}
			src = s.colors[max(0, min(int(t+0.5), last))]
		}
		if share < 255 {
			src = src.scale(share)
		}
		dst := pix[4*x : 4*x+4]
		src += widen(binary.LittleEndian.Uint32(dst)).scale(255 - src.alpha())
		binary.LittleEndian.PutUint32(dst, src.narrow())
	}
}
