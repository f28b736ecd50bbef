package ui

import (
	"throne/scenes/internal/gfx/geom"
	"throne/scenes/internal/gfx/paint"
)

// Paragraph is prose that is wrapped once for each width, and not every frame.
type Paragraph struct {
	Text  string
	Style paint.Style

	wrapped string
	size    float64
	width   float64
	lines   []string
}

// Lines returns the paragraph wrapped to a width.
func (p *Paragraph) Lines(width float64) []string {
	if p.Text == "" {
		return nil
	}
	if width != p.width || p.Text != p.wrapped || p.Style.Size != p.size {
		p.wrapped, p.size, p.width, p.lines = p.Text, p.Style.Size, width, p.Style.Wrap(p.Text, width)
	}
	return p.lines
}

// Height returns the room that the paragraph takes at a width.
func (p *Paragraph) Height(width float64) float64 { return float64(len(p.Lines(width))) * p.leading() }

func (p *Paragraph) leading() float64 { return p.Style.Size * 1.38 }

// Draw draws the paragraph from the top of r.
func (p *Paragraph) Draw(c *paint.Canvas, r geom.Rect) {
	if p.Height(r.W) == 0 {
		return
	}
	c.Lines(p.lines, r.At(p.Style.Anchor, 0).Off(0, p.leading()/2), p.leading(), p.Style)
}

// Tip explains a control that is being pointed at.
type Tip struct {
	Title, Note string
	Color       paint.Color // of the note
	Body        Paragraph
}

// NewTip returns a tip.
func NewTip(title, note string, color paint.Color, body string) Tip {
	return Tip{title, note, color, Paragraph{Text: body, Style: Prose.At(14).In(Cream)}}
}

// Draw draws the tip above target, or below it if there is no room.
func (t *Tip) Draw(c *paint.Canvas, target, window geom.Rect) {
	const pad, head = 14, 52
	width := min(280, window.W-16)
	r := geom.Around(target.Center(), width, head+t.Body.Height(width-2*pad)+pad-2)
	r.X = geom.Clamp(r.X, window.X+8, window.Right()-width-8)
	r.Y = target.Y - r.H - 10
	if r.Y < window.Y+4 {
		r.Y = target.Bottom() + 10
	}
	defer c.Restore(c.Save())
	c.AsPicture() // it is meant to cover other text
	c.Aura(r.Off(0, 3), 8, 16, Ink.Fade(0.7))
	c.Plate(r, 8, Recess)
	c.Edge(r, 8, 1.5, Brass)
	c.Text(t.Title, r.At(0, 0).Off(pad, 20), Title.Fit(width-2*pad))
	c.Text(t.Note, r.At(0, 0).Off(pad, 39), Label.At(12).In(t.Color))
	t.Body.Draw(c, geom.R(r.X+pad, r.Y+head, width-2*pad, 0))
}
