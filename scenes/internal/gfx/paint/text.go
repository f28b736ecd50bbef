package paint

import (
	"math"

	"throne/scenes/internal/gfx/geom"
	"throne/scenes/internal/gfx/svg"
	"throne/scenes/internal/gfx/typeset"
)

const (
	// Small glyphs are rasterised at this many positions within a pixel, which
	// keeps their spacing even. Above sharpEnough pixels nobody can tell.
	phases      = 3
	sharpEnough = 30
)

// glyphKey has no floats and no padding, so that it is hashed in one step.
type glyphKey struct {
	shape         typeset.Shape
	size, outline uint32 // the bits of float32s, in pixels
	phase         int64
}

// Text draws one line and returns its width. at.Y is the middle of a capital.
func (c *Canvas) Text(text string, at geom.Vec, s Style) float64 {
	if c.rehearsal.underWay && !s.Font.Has(text, s.Caps) && c.putOff() {
		return 0
	}
	line, size, cut := s.set(text)
	width := line.Width(size, s.Tracking)
	box := geom.R(at.X-width*s.Anchor, at.Y-size*typeset.CapHeight/2, width, size*typeset.CapHeight)
	if c.inspect != nil {
		c.report(text, box, size, cut)
	}
	if c.hidden() || size <= 0 || !svg.Pixels(box.Inset(-size, -size).Map(c.state.toPixels)).Overlaps(c.state.clip) {
		return width
	}
	if s.Outline > 0 {
		c.glyphs(line, box.At(0, 1), size, s.Tracking, s.Outline, s.OutlineColor.Fade(float64(s.Color.A)), nil)
	}
	c.glyphs(line, box.At(0, 1), size, s.Tracking, 0, s.Color, s.Shades)
	return width
}

// Lines draws lines one below another, leading apart, and returns their height.
func (c *Canvas) Lines(lines []string, first geom.Vec, leading float64, s Style) float64 {
	for i, line := range lines {
		if at := first.Off(0, leading*float64(i)); !c.scrolledAway(at, s.Size) {
			c.Text(line, at, s)
		}
	}
	return leading * float64(len(lines))
}

// scrolledAway reports whether a level line is above or below the clip, and so not worth shaping.
func (c *Canvas) scrolledAway(at geom.Vec, size float64) bool {
	m, clip := c.state.toPixels, c.state.clip
	y, reach := m.Apply(at).Y, 2*size*m.Zoom()
	return m.B == 0 && m.C == 0 && (y+reach < float64(clip.Min.Y) || y-reach > float64(clip.Max.Y))
}

func (c *Canvas) report(text string, box geom.Rect, size float64, cut bool) {
	box = box.Map(c.state.toPixels)
	if text != "" && !c.state.picture && c.state.opacity > 0 && svg.Pixels(box).In(c.state.clip) {
		c.inspect(TextBox{text, box, size * c.state.toPixels.Zoom(), cut})
	}
}

func (c *Canvas) glyphs(line typeset.Line, origin geom.Vec, size, tracking, outline float64, color Color, shades *Ramp) {
	density := c.state.density
	size *= density
	m := geom.Scale(1/density, 1/density).Then(geom.Move(origin)).Then(c.state.toPixels)
	still := c.still()
	key := glyphKey{size: math.Float32bits(float32(size)), outline: math.Float32bits(float32(outline * density))}
	for i, g := range line.Glyphs {
		key.shape = g.Shape
		at := m.Apply(geom.V(size*(g.X+tracking*float64(i)), 0))
		if still {
			x := math.Round(at.X)
			if size < sharpEnough {
				x = math.Floor(at.X + 0.5/phases)
				key.phase = int64(math.Round((at.X - x) * phases))
			}
			at = geom.V(x, math.Round(at.Y))
		}
		s, ok := c.atlas.glyphs[key]
		if !ok && !c.putOff() {
			s = c.atlas.addGlyph(key)
		}
		place := geom.Affine{A: m.A, B: m.B, C: m.C, D: m.D, E: at.X, F: at.Y}
		switch {
		case s == nil: // a space, or put off
		case shades == nil && still:
			c.stamp(s, at, color)
		case shades == nil:
			c.blit(*s, place, color)
		default:
			c.blitShaded(*s, place, size*typeset.CapHeight, shades, color)
		}
	}
}

// blitShaded draws a glyph in bands, one between each two stops of the ramp.
func (c *Canvas) blitShaded(s sprite, m geom.Affine, capHeight float64, shades *Ramp, tint Color) {
	colorAt := func(y float64) Color { return shades.at(1 + y/capHeight).times(tint) }
	top, end := s.area.Y, s.area.Bottom()
	for _, stop := range shades.stops {
		if y := (stop.At - 1) * capHeight; y > top && y < end {
			c.blitBand(s, m, top, y, colorAt(top), colorAt(y))
			top = y
		}
	}
	c.blitBand(s, m, top, end, colorAt(top), colorAt(end))
}

func (a *atlas) addGlyph(key glyphKey) (s *sprite) {
	if path := key.shape.Outline(float64(math.Float32frombits(key.size))); len(path) > 0 {
		picture := svg.Silhouette(path, float64(math.Float32frombits(key.outline)))
		shift := geom.Move(geom.V(float64(key.phase)/phases, 0))
		s = new(a.add(picture.Render(shift, svg.Pixels(picture.Bounds().Map(shift)).Inset(-1)), fixtures))
	}
	a.glyphs[key] = s
	return s
}
