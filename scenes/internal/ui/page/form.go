package page

import (
	"throne/scenes/internal/gfx/geom"
	"throne/scenes/internal/gfx/paint"
	"throne/scenes/internal/ui"
)

// Form is a composition in the War Table's theme, laid out in a view.
type Form struct {
	ui.Composition
	View ui.View

	pickers map[string]*ui.Picker
	spots   []*ui.Control
	wanted  string // the control to focus
}

func (f *Form) begin(v ui.View) {
	if f.pickers == nil {
		f.pickers = map[string]*ui.Picker{}
	}
	f.View, f.spots = v, f.spots[:0]
	f.Reset()
}

func (f *Form) end() {
	if f.Composition.Focus(f.wanted) {
		f.wanted = ""
	}
}

// Focus gives a control the focus, as soon as a layout has it.
func (f *Form) Focus(name string) { f.wanted = name }

// Button adds a secondary button, labelled with its name.
func (f *Form) Button(name string, r geom.Rect, do func()) *ui.Button {
	b := f.Control(name, r, do)
	b.Style = ui.Title.At(15).Tracked(0.02)
	f.Paint(func(c *paint.Canvas, _ ui.Time) { b.Draw(c) })
	return b
}

// Primary adds the button that a page is for.
func (f *Form) Primary(name string, r geom.Rect, do func()) *ui.Button {
	b := f.Button(name, r, do)
	b.Kind, b.Style = ui.Primary, ui.Title.At(18).Tracked(0.03)
	return b
}

// Tile adds a button whose face is drawn by its caller.
func (f *Form) Tile(name string, r geom.Rect, do func(), face func(c *paint.Canvas, face geom.Rect, ink paint.Color)) *ui.Button {
	b := f.Control(name, r, do)
	f.Paint(func(c *paint.Canvas, _ ui.Time) { b.DrawWith(c, face) })
	return b
}

// Spot makes a control of something that has been drawn already.
func (f *Form) Spot(name string, r geom.Rect, do func()) *ui.Control {
	b := f.Control(name, r, do)
	f.spots = append(f.spots, &b.Control)
	return &b.Control
}

func (f *Form) picker(label, value string, step func(by int)) *ui.Picker {
	p := f.pickers[label]
	if p == nil {
		made := ui.NewPicker(label, nil, nil)
		p, f.pickers[label] = &made, &made
	}
	p.Value, p.Less.Do, p.More.Do = func() string { return value }, func() { step(-1) }, func() { step(+1) }
	p.Less.Hidden, p.More.Hidden = false, false
	p.Join(&f.Controls)
	f.Paint(func(c *paint.Canvas, _ ui.Time) { p.Draw(c) })
	return p
}

// Picker cuts a labelled picker from the top of area.
func (f *Form) Picker(area *geom.Rect, label, value string, step func(by int)) {
	f.picker(label, value, step).Layout(area)
}

// Stepper adds a picker whose name is not shown.
func (f *Form) Stepper(name string, r geom.Rect, value string, step func(by int)) {
	f.picker(name, value, step).Place(r)
}

// Text cuts a paragraph, and a gap after it, from the top of area.
func (f *Form) Text(area *geom.Rect, style paint.Style, text string, gap float64) {
	if text != "" {
		p := f.Paragraph(style, text)
		r := area.CutTop(p.Height(area.W-8), gap).Inset(4, 0)
		f.Paint(func(c *paint.Canvas, _ ui.Time) { p.Draw(c, r) })
	}
}

// Section cuts a titled panel from the top of area, as tall as what fill cuts from its body.
// The rectangle that it returns can still be changed.
func (f *Form) Section(area *geom.Rect, title, note string, fill func(body *geom.Rect)) *geom.Rect {
	panel := new(geom.Rect)
	f.Paint(func(c *paint.Canvas, _ ui.Time) { ui.TitledPanel(c, *panel, title, note) })
	*panel = ui.Section(area, fill)
	return panel
}

// Pair lays out two sections and returns the page that they take. In the wide form
// they are side by side and equally tall, and the second is so wide.
func (f *Form) Pair(area geom.Rect, width float64, first, second func(area *geom.Rect) *geom.Rect) ui.View {
	if f.View.Form != ui.Wide {
		first(&area)
		second(&area)
		return f.View.Through(area.Y)
	}
	beside := area.CutRight(width, 16)
	left, right := first(&area), second(&beside)
	left.H = max(left.H, right.H)
	right.H = left.H
	return f.View.Through(max(area.Y, beside.Y))
}

// Option is one of a list of things to choose, with a line about it.
type Option struct {
	Name, Icon, Note   string
	Do                 func()
	Selected, Disabled bool
}

// Options cuts rows of options from the top of area, each at least so wide.
func (f *Form) Options(area *geom.Rect, least float64, options ...Option) {
	if len(options) == 0 {
		return
	}
	const indent, head = 42, 30
	style, height := ui.Caption.At(14).In(ui.Cream.Fade(0.85)), float64(ui.Target+2)
	measure := *area
	ui.Tile(&measure, len(options), least, 0, 6, func(i int, cell geom.Rect) {
		height = max(height, head+f.Paragraph(style, options[i].Note).Height(cell.W-indent-10)+8)
	})
	ui.Tile(area, len(options), least, height, 6, func(i int, cell geom.Rect) {
		o, note := options[i], f.Paragraph(style, options[i].Note)
		b := f.Tile(o.Name, cell, o.Do, func(c *paint.Canvas, face geom.Rect, ink paint.Color) {
			ui.Icon(c, o.Icon, face.CutLeft(indent, 0).Center().Off(2, 0), 24, ui.BrassLight)
			face.W -= 10
			face.CutTop(max(0, face.H-head-note.Height(face.W))/2, 0)
			c.Text(o.Name, face.CutTop(head-4, 0).At(0, 0.58), ui.Title.At(15).Tracked(0.02).In(ink).Elide(face.W))
			note.Draw(c, face)
		})
		b.Selected, b.Disabled = o.Selected, o.Disabled
	})
}

func (f *Form) draw(c *paint.Canvas, t ui.Time) {
	f.DrawLayers(c, t, f.View.Bounds)
	for _, spot := range f.spots {
		if spot.Lit() {
			ui.FocusRing(c, spot.Rect.Inset(2, 2), 7)
		} else if spot.Hover() > 0 && !spot.Disabled {
			c.Plate(spot.Rect, 7, ui.BrassLight.Light(0.05*spot.Hover()).Flat())
		}
	}
}
