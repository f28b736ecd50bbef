package page

import (
	"throne/internal/sound"
	"throne/scenes/internal/gfx/geom"
	"throne/scenes/internal/gfx/paint"
	"throne/scenes/internal/ui"
)

// Overlay is the sheet that is at times over a page, and takes all input until it is closed.
type Overlay struct {
	env   *ui.Env
	sheet *sheet
}

type sheet struct {
	Form
	title  string
	width  float64
	fill   func(*Form, *geom.Rect)
	height float64
	closer func()
}

// NewOverlay returns an overlay with no sheet open.
func NewOverlay(env *ui.Env) Overlay { return Overlay{env: env} }

// Open puts a sheet over the page, in place of any other. fill cuts what it holds
// from the top of its body, in every layout.
func (o *Overlay) Open(title string, width float64, fill func(f *Form, body *geom.Rect)) *Form {
	o.sheet = &sheet{title: title, width: width, fill: fill, closer: o.Shut}
	return &o.sheet.Form
}

// Shut closes the sheet.
func (o *Overlay) Shut() { o.sheet = nil }

// Covered reports whether a sheet is open.
func (o *Overlay) Covered() bool { return o.sheet != nil }

// LayoutOver lays any sheet out on the screen, and returns its view or else the page's.
func (o *Overlay) LayoutOver(screen, page ui.View) ui.View {
	if o.sheet == nil {
		return page
	}
	// Its height is known only once it has been filled.
	if before := o.sheet.height; o.sheet.layout(screen) != before {
		o.sheet.layout(screen)
	}
	return o.sheet.View
}

// ControlsOver returns the controls of any sheet, or else the page's.
func (o *Overlay) ControlsOver(page *ui.Group) *ui.Group {
	if o.sheet == nil {
		return page
	}
	return &o.sheet.Controls
}

// DrawOver draws any sheet over what page draws.
func (o *Overlay) DrawOver(c *paint.Canvas, t ui.Time, page func()) {
	state := c.Save()
	if o.sheet != nil {
		c.AsPicture()
	}
	page()
	if c.Restore(state); o.sheet != nil {
		o.sheet.draw(c, t)
	}
}

func (s *sheet) layout(v ui.View) (height float64) {
	panel, page := ui.Sheet(v, min(s.width, v.Safe.W-16), s.height)
	s.begin(page)
	s.Paint(func(c *paint.Canvas, t ui.Time) {
		c.Rect(t.Window, ui.Ink.Fade(0.76).Flat())
		ui.Panel(c, panel)
		c.Text(s.title, panel.At(0, 0).Off(22, 28), ui.Heading.Tracked(0.04).Elide(panel.W-76))
		ui.Divider(c, panel.At(0, 0).Off(16, 47), panel.W-32)
	})
	body := ui.PanelBody(panel)
	body.CutTop(4, 0)
	s.fill(&s.Form, &body)
	shut := s.Button("Close", geom.Around(panel.At(1, 0).Off(-30, 26), ui.Target, ui.Target), s.closer)
	shut.Kind, shut.Label, shut.Icon, shut.Cue = ui.Quiet, "", "close", sound.Back
	s.Controls.OnBack(&shut.Control)
	s.end()
	s.height = body.Y + 12 - panel.Y
	return s.height
}
