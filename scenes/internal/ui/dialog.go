package ui

import (
	"cmp"

	"throne/game"
	"throne/internal/input"
	"throne/scenes/internal/gfx/geom"
	"throne/scenes/internal/gfx/paint"
)

// Dim darkens everything drawn so far, for something shown on top.
func Dim(c *paint.Canvas, v View) { c.Rect(v.Bounds, Ink.Fade(0.76).Flat()) }

// Sheet returns a panel of a size in the middle of v, and the page that holds it.
func Sheet(v View, width, height float64) (geom.Rect, View) {
	v = v.AtLeast(height + 16)
	return geom.Around(v.Safe.Center(), width, height), v
}

// Skin draws a theme's buttons and dialogs. A screen that is one dresses the dialogs that open over it.
type Skin interface {
	// DrawSheet covers a page with a titled panel, and returns the colour of its text.
	DrawSheet(c *paint.Canvas, page View, panel geom.Rect, title string) paint.Color
	DrawButton(*paint.Canvas, *Button)
}

// WarTable is the skin of a screen that has no other.
type WarTable struct{}

// DrawSheet implements [Skin].
func (WarTable) DrawSheet(c *paint.Canvas, page View, panel geom.Rect, title string) paint.Color {
	Dim(c, page)
	TitledPanel(c, panel, title, "")
	return Cream
}

// DrawButton implements [Skin].
func (WarTable) DrawButton(c *paint.Canvas, b *Button) { b.Draw(c) }

// dialog shows a notice until the player answers it.
type dialog struct {
	skin        Skin
	title       string
	body        Paragraph
	yes, cancel Button
	controls    Group
	closed      bool

	view View
	rect geom.Rect
}

func newDialog(n game.Notice, skin Skin) *dialog {
	d := &dialog{skin: skin, title: n.Title, body: Paragraph{Text: n.Text, Style: Prose.At(15)}}
	dismiss := func() { d.closed = true }
	d.yes, d.cancel = NewButton("OK", dismiss), NewButton(cmp.Or(n.No, "Cancel"), dismiss)
	d.cancel.Hidden = n.Yes == ""
	if !d.cancel.Hidden {
		d.yes = NewButton(n.Yes, func() { dismiss(); n.Do() })
	}
	d.yes.Kind, d.yes.Style = Primary, Title.At(17)
	// Cancel has the focus, so that a stray Enter never spends or melts anything.
	d.controls.ShowsFocus = !d.cancel.Hidden
	d.controls.Add(&d.cancel.Control, &d.yes.Control)
	return d
}

func (d *dialog) layout(v View) {
	width := min(480, v.Safe.W-24)
	d.rect, d.view = Sheet(v, width, PanelHeadHeight+d.body.Height(width-44)+90)
	body := PanelBody(d.rect)
	row := body.CutBottom(54, 0).Inset(0, 3)
	if d.cancel.Hidden {
		d.yes.Rect = geom.Around(row.Center(), 160, row.H)
	} else {
		d.cancel.Rect, d.yes.Rect = row.Column(0, 2, 10), row.Column(1, 2, 10)
	}
}

func (d *dialog) update(in *Input) {
	d.controls.Update(in)
	d.closed = d.closed || in.Take(input.Back)
}

func (d *dialog) draw(c *paint.Canvas) {
	d.body.Style.Color = d.skin.DrawSheet(c, d.view, d.rect, d.title)
	d.body.Draw(c, PanelBody(d.rect).Inset(4, 6))
	d.skin.DrawButton(c, &d.cancel)
	d.skin.DrawButton(c, &d.yes)
}
