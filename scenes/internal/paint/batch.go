package paint

import (
	"image"

	"github.com/hajimehoshi/ebiten/v2"

	"throne/scenes/internal/geom"
)

// drawing is a frame's triangles. They go to the engine only when it ends, by
// which time it is known which of them need to.
type drawing struct {
	vertices []ebiten.Vertex
	indices  []uint16 // each counts from the first vertex of its shape
	shapes   []shape
	batches  []batch
}

// shape is a run of triangles that is drawn or left out as one.
type shape struct {
	vertex, index int32 // its first of each
	// cells is those that it may touch.
	cells cellRect
}

// batch is a run of shapes that can go to the engine in one call.
type batch struct {
	from, to int // its shapes
	page     *page
	clip     image.Rectangle
	// opaque shapes are copied, which a software renderer does far faster than it blends.
	opaque bool
	// filtered is set once something in the batch falls between texels. Filtering
	// doubles the cost of every pixel, and plain is how many need none.
	filtered bool
	plain    float64
}

// worthABatch is the area, in pixels, for which skipping the filter pays for
// another draw call.
const worthABatch = 30_000

func (d *drawing) reset() {
	clear(d.batches) // they would keep evicted pages
	*d = drawing{d.vertices[:0], d.indices[:0], d.shapes[:0], d.batches[:0]}
}

// mesh returns the ith shape's vertices and indices.
func (d *drawing) mesh(i int) ([]ebiten.Vertex, []uint16) {
	s := d.shapes[i]
	if i+1 == len(d.shapes) {
		return d.vertices[s.vertex:], d.indices[s.index:]
	}
	next := d.shapes[i+1]
	return d.vertices[s.vertex:next.vertex], d.indices[s.index:next.index]
}

func (d *drawing) triangle(i, j, k uint16) { d.indices = append(d.indices, i, j, k) }

// quad joins four vertices, given in order round the edge.
func (d *drawing) quad(i, j, k, l uint16) { d.indices = append(d.indices, i, j, k, i, k, l) }

// beginShape starts a shape that samples p over about area pixels.
func (c *Canvas) beginShape(p *page, filtered bool, area float64) {
	b, d := &c.batch, &c.drawing
	if p != b.page || filtered && !b.filtered && b.plain > worthABatch || !filtered && b.filtered && area > worthABatch {
		c.endBatch()
	}
	b.page, b.filtered, b.plain = p, b.filtered || filtered, b.plain+area
	p.lastUsed = c.atlas.frame
	d.shapes = append(d.shapes, shape{vertex: int32(len(d.vertices)), index: int32(len(d.indices))})
}

// vertex adds a vertex at a position in pixels.
func (c *Canvas) vertex(at, texel geom.Vec, color Color) {
	k := float32(c.state.opacity)
	c.drawing.vertices = append(c.drawing.vertices, ebiten.Vertex{
		DstX: float32(at.X), DstY: float32(at.Y), SrcX: float32(texel.X), SrcY: float32(texel.Y),
		ColorR: color.R * k, ColorG: color.G * k, ColorB: color.B * k, ColorA: color.A * k,
	})
}

func (c *Canvas) endBatch() {
	b := &c.batch
	b.to, b.clip = len(c.drawing.shapes), c.state.clip
	if b.to > b.from && !b.clip.Empty() {
		c.drawing.batches = append(c.drawing.batches, *b)
	}
	*b = batch{from: b.to, page: b.page}
}

// submit draws as much of a batch as falls in some cells.
func (c *Canvas) submit(b *batch, cells cellRect) {
	vertices, indices := c.outVertices[:0], c.outIndices[:0]
	for i := b.from; i < b.to; i++ {
		if c.drawing.shapes[i].cells.overlaps(cells) {
			own, corners := c.drawing.mesh(i)
			first := uint32(len(vertices))
			vertices = append(vertices, own...)
			for _, corner := range corners {
				indices = append(indices, first+uint32(corner))
			}
		}
	}
	c.outVertices, c.outIndices = vertices, indices
	clip := b.clip.Intersect(c.damage.pixels(cells))
	if len(indices) == 0 || clip.Empty() {
		return
	}
	options := ebiten.DrawTrianglesOptions{ColorScaleMode: ebiten.ColorScaleModePremultipliedAlpha, DisableMipmaps: true}
	if b.filtered {
		options.Filter = ebiten.FilterLinear
	}
	if b.opaque {
		options.Blend = ebiten.BlendCopy
	}
	target := c.target
	if clip != target.Bounds() {
		target = target.RecyclableSubImage(clip)
		defer target.Recycle()
	}
	target.DrawTriangles32(vertices, indices, b.page.texture, &options)
	c.calls++
}
