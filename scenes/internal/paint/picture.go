package paint

import (
	"image"

	"throne/scenes/internal/geom"
	"throne/scenes/internal/svg"
)

// quickPixels is the largest picture that is rasterised on the spot. Waiting a
// frame for an icon would show as a flicker.
const quickPixels = 96 * 96

// Picture draws p at a scale, with its origin on the pixel nearest to at.
func (c *Canvas) Picture(p *svg.Picture, at geom.Vec, scale float64, tint Color) {
	c.place(p, scale, 1, geom.Move(c.Snap(geom.R(at.X, at.Y, 0, 0)).At(0, 0)), tint)
}

// oversampling returns how much finer than the display a moving picture is
// rasterised. Between pixels, filtering would otherwise blur its outlines; on a
// dense display that cannot be seen.
func (c *Canvas) oversampling() float64 { return geom.Clamp(1.9/c.state.density, 1, 1.4) }

// Place draws p at a scale and then through m, which can change every frame.
func (c *Canvas) Place(p *svg.Picture, scale float64, m geom.Affine, tint Color) {
	c.place(p, scale, c.oversampling(), m, tint)
}

func (c *Canvas) place(p *svg.Picture, scale, fineness float64, m geom.Affine, tint Color) {
	if s, ok := c.sprite(p, scale*fineness); ok {
		c.blit(s, geom.Scale(scale/s.scale, scale/s.scale).Then(m).Then(c.state.toPixels), tint)
	}
}

// Stretch draws a soft picture, such as a glow, to fill r. It is rasterised
// once, at one pixel to its unit.
func (c *Canvas) Stretch(p *svg.Picture, r geom.Rect, tint Color) {
	if c.hidden() {
		return
	}
	if s, ok := c.fetch(wholePicture(p, 1)); ok {
		b := p.Bounds()
		c.blit(s, geom.Move(b.Center().Mul(-1)).Then(geom.Scale(r.W/b.W, r.H/b.H)).Then(geom.Move(r.Center())).Then(c.state.toPixels), tint)
	}
}

// Warp is Place through a mesh, each point of which bend may move. bend works
// in the picture's own units.
func (c *Canvas) Warp(p *svg.Picture, scale float64, m geom.Affine, tint Color, bend func(geom.Vec) geom.Vec) {
	const cells = 6
	s, ok := c.sprite(p, scale*c.oversampling())
	if !ok {
		return
	}
	m = geom.Scale(scale, scale).Then(m).Then(c.state.toPixels)
	first := c.reserve(s.page, (cells+1)*(cells+1))
	for row := range uint16(cells + 1) {
		for column := range uint16(cells + 1) {
			at := s.area.At(float64(column)/cells, float64(row)/cells)
			c.vertex(m.Apply(bend(at.Mul(1/s.scale))), s.texelOf(at), tint)
			if i := first + row*(cells+1) + column; row > 0 && column > 0 {
				c.quad(i-cells-2, i-cells-1, i, i-1)
			}
		}
	}
}

// Backdrop draws the part of an opaque picture that falls inside within, and
// rasterises no more than that.
func (c *Canvas) Backdrop(p *svg.Picture, origin geom.Vec, scale float64, within geom.Rect, tint Color) {
	if c.target == nil {
		return
	}
	key := pictureKey{picture: p, scale: scale * c.state.density}
	shown := within.Off(-origin.X, -origin.Y).Map(geom.Scale(c.state.density, c.state.density))
	key.area = svg.Pixels(shown).Inset(-1)
	s, ok := c.fetch(key)
	if c.hidden() {
		return // it has been ordered, which is what a caller who is waiting wants
	}
	if !ok {
		c.Rect(within, Color{A: tint.A}.Flat())
		return
	}
	m := geom.Scale(scale/s.scale, scale/s.scale).Then(geom.Move(origin)).Then(c.state.toPixels)
	if !c.still() || s.scale != key.scale || c.state.opacity < 1 || tint.A < 1 {
		c.blit(s, m, tint)
		return
	}
	at := geom.V(m.E, m.F).Round()
	c.flush()
	c.blit(s, geom.Move(at), tint)
	c.flushAs(&verbatim)
}

// Prepare has p rasterised ahead of its first use by Place or Warp.
func (c *Canvas) Prepare(p *svg.Picture, scale float64) {
	c.sprite(p, scale*c.oversampling())
}

func (c *Canvas) sprite(p *svg.Picture, scale float64) (sprite, bool) {
	if c.target == nil {
		return sprite{}, false
	}
	s, ok := c.fetch(wholePicture(p, scale*c.state.density))
	return s, ok && !c.hidden()
}

func wholePicture(p *svg.Picture, scale float64) pictureKey {
	b := p.Bounds()
	return pictureKey{p, scale, svg.Pixels(geom.R(b.X*scale, b.Y*scale, b.W*scale, b.H*scale)).Inset(-1)}
}

// fetch returns the sprite for key or, while that is being made, the same
// picture at another size if there is one.
func (c *Canvas) fetch(key pictureKey) (sprite, bool) {
	a := &c.atlas
	s, ok := a.pictures[key]
	switch {
	case ok:
	case key.area.Dx()*key.area.Dy() <= quickPixels:
		a.addPicture(key, key.render())
		s, ok = a.pictures[key], true
	default:
		a.oven.order(key)
		c.missing++
		s, ok = a.latest[key.picture]
	}
	if ok {
		s.page.lastUsed = a.frame
	}
	return s, ok
}

func (a *atlas) addPicture(key pictureKey, img *image.RGBA) {
	s := a.add(img, key.scale)
	a.pictures[key], a.latest[key.picture] = s, s
}

// blit draws s through m, which maps its pixels to the target's.
func (c *Canvas) blit(s sprite, m geom.Affine, tint Color) {
	c.blitBand(s, m, s.area.Y, s.area.Bottom(), tint, tint)
}

// blitBand draws the rows of s between two heights, changing colour on the way.
func (c *Canvas) blitBand(s sprite, m geom.Affine, top, bottom float64, above, below Color) {
	i := c.reserve(s.page, 4)
	colors := [4]Color{above, above, below, below}
	for corner, at := range geom.R(s.area.X, top, s.area.W, bottom-top).Corners() {
		c.vertex(m.Apply(at), s.texelOf(at), colors[corner])
	}
	c.quad(i, i+1, i+2, i+3)
}

func (s sprite) texelOf(at geom.Vec) geom.Vec { return s.texel.Off(at.X-s.area.X, at.Y-s.area.Y) }
