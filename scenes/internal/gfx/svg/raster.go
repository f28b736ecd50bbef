package svg

import (
	"image"
	"math"
	"sync"

	"throne/scenes/internal/gfx/geom"
)

// bandHeight is how many rows are rendered together. Bands keep the coverage
// buffers in cache, and let a backdrop use every core.
const bandHeight = 96

var coverers = sync.Pool{New: func() any { return new(coverer) }}

// Pixels returns the pixels that r touches.
func Pixels(r geom.Rect) image.Rectangle {
	return image.Rect(int(math.Floor(r.X)), int(math.Floor(r.Y)), int(math.Ceil(r.Right())), int(math.Ceil(r.Bottom())))
}

// Render draws the part of the picture that m maps into area.
func (p *Picture) Render(m geom.Affine, area image.Rectangle) *image.RGBA {
	var layers []layer
	for i := range p.shapes {
		layers = p.shapes[i].appendLayers(layers, m, area)
	}
	var mask []layer
	if p.mask != nil {
		mask = p.mask.appendLayers(nil, m, area)
	}
	img := image.NewRGBA(area)
	if area.Dy() <= bandHeight {
		renderBand(img, area, layers, mask)
		return img
	}
	var bands sync.WaitGroup
	for y := area.Min.Y; y < area.Max.Y; y += bandHeight {
		band := image.Rect(area.Min.X, y, area.Max.X, y+bandHeight).Intersect(area)
		bands.Go(func() { renderBand(img, band, layers, mask) })
	}
	bands.Wait()
	return img
}

// layer is a shape's fill or its stroke, in pixels and ready to draw.
type layer struct {
	lines     [][]geom.Vec
	area      image.Rectangle
	halfWidth float64 // 0 for a fill
	evenOdd   bool
	shader    *shader
}

func (s *shape) appendLayers(layers []layer, m geom.Affine, area image.Rectangle) []layer {
	m = s.matrix.Then(m)
	lines := s.path.flatten(m)
	bounds := boundLines(lines)
	add := func(with *ink, halfWidth float64) {
		l := layer{lines: lines, halfWidth: halfWidth, evenOdd: s.evenOdd}
		l.area = Pixels(bounds.Inset(-halfWidth-1, -halfWidth-1)).Intersect(area)
		if !l.area.Empty() {
			l.shader = newShader(with, s, m)
			layers = append(layers, l)
		}
	}
	if s.fill != nil {
		add(s.fill, 0)
	}
	if s.stroke != nil && s.width > 0 {
		add(s.stroke, s.width*m.Zoom()/2)
	}
	return layers
}

func renderBand(img *image.RGBA, band image.Rectangle, layers, mask []layer) {
	c, _ := coverers.Get().(*coverer)
	defer coverers.Put(c)
	for i := range layers {
		l := &layers[i]
		area := l.area.Intersect(band)
		if area.Empty() {
			continue
		}
		coverage := c.cover(l, area)
		for y, w := 0, area.Dx(); y < area.Dy(); y++ {
			at := area.Min.Add(image.Pt(0, y))
			l.shader.paintRow(img.Pix[img.PixOffset(at.X, at.Y):], coverage[y*w:][:w], at)
		}
	}
	if len(mask) > 0 {
		pix := img.Pix[img.PixOffset(band.Min.X, band.Min.Y):]
		for i, share := range c.cover(&mask[0], band) {
			for channel := 4 * i; channel < 4*i+4; channel++ {
				pix[channel] = uint8(uint32(pix[channel]) * uint32(share) / 255)
			}
		}
	}
}
