package paint

import (
	"math"

	"github.com/hajimehoshi/ebiten/v2"

	"throne/scenes/internal/geom"
)

// batch is the triangles that will go to the engine in one call.
type batch struct {
	vertices []ebiten.Vertex
	indices  []uint16
	page     *page
	// filtered is set once something in the batch falls between texels. Filtering
	// doubles the cost of every pixel, and plain is how many need none.
	filtered bool
	plain    float64
}

// worthABatch is the area, in pixels, for which skipping the filter pays for
// another draw call.
const worthABatch = 30_000

// reserve makes room for n vertices that sample p over about area pixels, and
// returns the index of the first.
func (c *Canvas) reserve(p *page, n int, filtered bool, area float64) uint16 {
	b := &c.batch
	if p != b.page || len(b.vertices)+n > math.MaxUint16 ||
		filtered && !b.filtered && b.plain > worthABatch || !filtered && b.filtered && area > worthABatch {
		c.flush()
	}
	b.page, b.filtered, b.plain = p, b.filtered || filtered, b.plain+area
	p.lastUsed = c.atlas.frame
	return uint16(len(b.vertices))
}

// vertex adds a vertex at a position in pixels.
func (c *Canvas) vertex(at, texel geom.Vec, color Color) {
	k := float32(c.state.opacity)
	c.batch.vertices = append(c.batch.vertices, ebiten.Vertex{
		DstX: float32(at.X), DstY: float32(at.Y), SrcX: float32(texel.X), SrcY: float32(texel.Y),
		ColorR: color.R * k, ColorG: color.G * k, ColorB: color.B * k, ColorA: color.A * k,
	})
}

func (b *batch) triangle(i, j, k uint16) { b.indices = append(b.indices, i, j, k) }

// quad joins four vertices, given in order round the edge.
func (b *batch) quad(i, j, k, l uint16) { b.indices = append(b.indices, i, j, k, i, k, l) }

func (c *Canvas) flush() { c.flushWith(ebiten.BlendSourceOver) }

func (c *Canvas) flushWith(blend ebiten.Blend) {
	b := &c.batch
	if len(b.indices) > 0 && !c.state.clip.Empty() {
		options := ebiten.DrawTrianglesOptions{ColorScaleMode: ebiten.ColorScaleModePremultipliedAlpha, Blend: blend, DisableMipmaps: true}
		if b.filtered {
			options.Filter = ebiten.FilterLinear
		}
		target := c.target
		if c.state.clip != target.Bounds() {
			target, _ = target.SubImage(c.state.clip).(*ebiten.Image)
		}
		target.DrawTriangles(b.vertices, b.indices, b.page.texture, &options)
		c.calls++
	}
	*b = batch{vertices: b.vertices[:0], indices: b.indices[:0], page: b.page}
}
