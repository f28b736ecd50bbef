// Package paint draws shapes, pictures and text at the display's real
// resolution, in very few batches.
//
// Everything is a textured triangle on a page of one atlas. Shapes are built
// live, with a one-pixel fringe for anti-aliasing. Glyphs, gradients and SVG
// pictures are rasterised for the size at which they are shown, the large ones
// off the frame loop. A frame can repaint just the parts that have changed.
package paint

import (
	"image"
	"math"

	"github.com/hajimehoshi/ebiten/v2"

	"throne/scenes/internal/gfx/geom"
	"throne/scenes/internal/gfx/svg"
)

// Canvas paints frames and keeps what it has rasterised from one to the next.
// It belongs to the game's goroutine.
type Canvas struct {
	state   State
	target  *ebiten.Image
	atlas   atlas
	missing int
	inspect func(TextBox)

	rehearsal rehearsal
	drawing   drawing
	batch     batch // the one that is still open
	damage    damage
	calls     int

	points, scratch, mitres []geom.Vec
	outVertices             []ebiten.Vertex
	outIndices              []uint32
}

// State is the transform, opacity and clip that drawing goes through.
type State struct {
	toPixels geom.Affine
	// density is the pixels per unit at which things are rasterised. Animation
	// leaves it alone, so a thing that grows or turns is rasterised only once.
	density float64
	opacity float64
	clip    image.Rectangle
	picture bool
}

// NewCanvas returns a canvas with nothing rasterised yet.
func NewCanvas() *Canvas { return &Canvas{atlas: newAtlas()} }

// Begin starts a frame on target, with a pixel as the unit.
func (c *Canvas) Begin(target *ebiten.Image) {
	c.rehearsal = rehearsal{}
	c.begin(target)
}

func (c *Canvas) begin(target *ebiten.Image) {
	c.target, c.missing, c.calls = target, 0, 0
	c.state = State{toPixels: geom.Identity, density: 1, opacity: 1, clip: target.Bounds()}
	c.atlas.beginFrame(target.Bounds().Size())
	for c.atlas.nextUpload() && !c.putOff() {
		c.atlas.uploadBand()
	}
}

// End draws the frame, unless it is a rehearsal.
func (c *Canvas) End() {
	if c.rehearsal.underWay {
		c.present()
		return
	}
	c.survey()
	c.present(allCells)
}

// Amend is End for an opaque frame whose target still shows the canvas's last.
// It repaints only where the two differ.
func (c *Canvas) Amend() {
	c.survey()
	c.present(c.damage.cover(&c.drawing)...)
}

func (c *Canvas) survey() {
	c.endBatch()
	c.damage.survey(&c.drawing, c.target.Bounds())
}

func (c *Canvas) present(regions ...cellRect) {
	for _, region := range regions {
		for i := range c.drawing.batches {
			c.submit(&c.drawing.batches[i], region)
		}
	}
	c.drawing.reset()
	c.target, c.batch = nil, batch{}
}

// Complete reports whether the last frame had all its pictures, at full
// sharpness. If not, they are on their way and the frame should be drawn again.
func (c *Canvas) Complete() bool { return c.missing == 0 }

// Break ends the batch, so that unfiltered things to come need not share it with
// filtered ones.
func (c *Canvas) Break() { c.endBatch() }

// Calls returns how many draw calls the last frame made.
func (c *Canvas) Calls() int { return c.calls }

// TextBox is a piece of text as it would be drawn, in the units of the frame.
type TextBox struct {
	Text string
	Box  geom.Rect // of the capitals
	Size float64
	// Cut is set if the text was shortened to fit.
	Cut bool
}

// Inspect runs draw without a display, and returns all the text that it shows.
func Inspect(size geom.Vec, draw func(*Canvas)) []TextBox {
	var boxes []TextBox
	c := &Canvas{inspect: func(b TextBox) { boxes = append(boxes, b) }}
	c.state = State{toPixels: geom.Identity, density: 1, opacity: 1, clip: svg.Pixels(geom.R(0, 0, size.X, size.Y).Inset(-size.X, -size.Y))}
	draw(c)
	return boxes
}

// Save returns the state for a later Restore, as in defer c.Restore(c.Save()).
func (c *Canvas) Save() State { return c.state }

// Restore undoes every change of state since s was saved.
func (c *Canvas) Restore(s State) {
	if s.clip != c.state.clip {
		c.endBatch()
	}
	c.state = s
}

// Zoom moves the origin and changes the unit, as a layout does. What is drawn
// afterwards is rasterised for the new size.
func (c *Canvas) Zoom(origin geom.Vec, scale float64) {
	c.Transform(geom.Scale(scale, scale).Then(geom.Move(origin)))
	c.state.density *= scale
}

// Transform applies m to what is drawn afterwards, as an animation does.
func (c *Canvas) Transform(m geom.Affine) { c.state.toPixels = m.Then(c.state.toPixels) }

// Fade multiplies the opacity of what is drawn afterwards.
func (c *Canvas) Fade(opacity float64) { c.state.opacity *= opacity }

// AsPicture marks what is drawn afterwards as part of one picture that scales as
// a whole, whose text Inspect leaves out.
func (c *Canvas) AsPicture() { c.state.picture = true }

// Clip keeps what is drawn afterwards inside r. It ends a batch.
func (c *Canvas) Clip(r geom.Rect) {
	r = r.Map(c.state.toPixels)
	clip := svg.Pixels(geom.Between(r.At(0, 0).Round(), r.At(1, 1).Round())).Intersect(c.state.clip)
	if clip != c.state.clip {
		c.endBatch()
		c.state.clip = clip
	}
}

// Pixel returns the size of a pixel in the current units.
func (c *Canvas) Pixel() float64 { return 1 / c.state.density }

// still reports whether units map to pixels with no turn or animated scale, so
// that edges can be put exactly between pixels.
func (c *Canvas) still() bool {
	m := &c.state.toPixels
	return m.B == 0 && m.C == 0 && math.Abs(m.A-c.state.density) < 1e-9 && math.Abs(m.D-c.state.density) < 1e-9
}

// Snap moves r's edges to the nearest boundaries between pixels.
func (c *Canvas) Snap(r geom.Rect) geom.Rect {
	if !c.still() {
		return r
	}
	m := c.state.toPixels
	snap := func(p geom.Vec) geom.Vec { return m.Apply(p).Round().Off(-m.E, -m.F).Mul(1 / m.A) }
	return geom.Between(snap(r.At(0, 0)), snap(r.At(1, 1)))
}

// hidden reports whether nothing drawn now could be seen.
func (c *Canvas) hidden() bool { return c.target == nil || c.state.opacity <= 0 }
