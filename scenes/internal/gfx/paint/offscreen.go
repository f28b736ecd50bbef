package paint

import (
	"github.com/hajimehoshi/ebiten/v2"

	"throne/scenes/internal/gfx/geom"
)

// Image draws what another canvas has painted, stretched to fill r.
func (c *Canvas) Image(img *ebiten.Image, r geom.Rect) {
	if c.hidden() {
		return
	}
	size := img.Bounds().Size()
	// It may have changed since the last frame, so it counts as a new page.
	s := sprite{page: &page{id: c.atlas.nextID(), texture: img}, area: geom.R(0, 0, float64(size.X), float64(size.Y))}
	c.blit(s, geom.Scale(r.W/s.area.W, r.H/s.area.H).Then(geom.Move(r.At(0, 0))).Then(c.state.toPixels), White)
	c.endBatch()
	c.batch.page = nil // it has no white texel for flat shapes to use
}

// Baking reports whether pictures are still being rasterised, so that drawing an
// incomplete frame again would be too soon.
func (c *Canvas) Baking() bool {
	o := c.atlas.oven
	o.mu.Lock()
	defer o.mu.Unlock()
	return o.working
}

// StopBaking drops the pictures that are waiting to be rasterised.
func (c *Canvas) StopBaking() { c.atlas.oven.cancel() }

// Release frees the canvas's textures now, since the garbage collector does not
// know how large they are. The canvas is not to be used again.
func (c *Canvas) Release() {
	c.StopBaking()
	for _, p := range c.atlas.pages {
		p.texture.Deallocate()
	}
	c.atlas.pages = nil
}
