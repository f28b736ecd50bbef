package ui

import (
	"throne/game"
	"throne/game/input"
	"throne/scenes/internal/geom"
	"throne/scenes/internal/paint"
)

// Paragraph is prose that is wrapped once for each width, and not every frame.
type Paragraph struct {
	Text  string
	Style paint.Style

	width float64
	lines []string
}

// Height returns the room that the paragraph takes at a width.
func (p *Paragraph) Height(width float64) float64 {
	if width != p.width {
		p.width, p.lines = width, p.Style.Wrap(p.Text, width)
	}
	return float64(len(p.lines)) * p.leading()
}

func (p *Paragraph) leading() float64 { return p.Style.Size * 1.38 }

// Draw draws the paragraph from the top of r.
func (p *Paragraph) Draw(c *paint.Canvas, r geom.Rect) {
	p.Height(r.W)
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
func (t *Tip) Draw(c *paint.Canvas, target geom.Rect, v View) {
	const width, pad, head = 280, 14, 52
	r := geom.Around(target.Center(), width, head+t.Body.Height(width-2*pad)+pad-2)
	r.X = geom.Clamp(r.X, v.Safe.X+8, v.Safe.Right()-width-8)
	if r.Y = target.Y - r.H - 10; r.Y < v.Safe.Y+4 {
		r.Y = target.Bottom() + 10
	}
	c.Aura(r.Off(0, 3), 8, 16, Ink.Fade(0.7))
	c.Plate(r, 8, Recess)
	c.Edge(r, 8, 1.5, Brass)
	c.Text(t.Title, r.At(0, 0).Off(pad, 20), Title.Fit(width-2*pad))
	c.Text(t.Note, r.At(0, 0).Off(pad, 39), Label.At(12).In(t.Color))
	t.Body.Draw(c, geom.R(r.X+pad, r.Y+head, width-2*pad, 0))
}

// Dim darkens everything drawn so far, for something shown on top.
func Dim(c *paint.Canvas, v View) { c.Rect(v.Bounds, Ink.Fade(0.72).Flat()) }

// dialog shows a notice until the player acknowledges it.
type dialog struct {
	title    string
	body     Paragraph
	rect     geom.Rect
	ok       Button
	controls Group
	closed   bool
}

func newDialog(n game.Notice, v View) *dialog {
	d := &dialog{title: n.Title, body: Paragraph{Text: n.Text, Style: Prose.At(15).In(Cream)}}
	d.ok = NewButton("OK", func() { d.closed = true })
	d.ok.Kind = Primary
	d.controls.Add(&d.ok.Control)
	d.layout(v)
	return d
}

func (d *dialog) layout(v View) {
	width := min(480, v.Safe.W-24)
	d.rect = geom.Around(v.Safe.Center(), width, PanelHeadHeight+d.body.Height(width-44)+96)
	d.ok.Rect = geom.Around(d.rect.At(0.5, 1).Off(0, -44), 160, 48)
}

func (d *dialog) update(in *Input) {
	d.controls.Update(in)
	d.closed = d.closed || in.Take(input.Back)
}

func (d *dialog) draw(c *paint.Canvas, v View) {
	Dim(c, v)
	TitledPanel(c, d.rect, d.title, "")
	Icon(c, "warning", d.rect.At(1, 0).Off(-34, 27), 22, Bad)
	d.body.Draw(c, PanelBody(d.rect).Inset(4, 8))
	d.ok.Draw(c)
}
