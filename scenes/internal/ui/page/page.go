// Package page is for a screen whose controls depend on its state. Such a screen
// describes itself afresh in each Layout, and keeps no widgets of its own.
package page

import (
	"throne/scenes/internal/gfx/geom"
	"throne/scenes/internal/gfx/paint"
	"throne/scenes/internal/ui"
)

// Page is all of a [ui.Screen] but Enter and Layout: a header, a form beneath it,
// and at times a sheet over both.
type Page struct {
	Form
	Overlay
	Header ui.Header
	Env    *ui.Env
}

// New returns a page with a header.
func New(env *ui.Env, title, icon string, back func()) Page {
	return Page{Overlay: NewOverlay(env), Header: ui.NewHeader(env, title, icon, back), Env: env}
}

// Compose lays the page out in a view. describe fills the area under the header,
// and returns the view that it took.
func (p *Page) Compose(screen, v ui.View, describe func(area geom.Rect) ui.View) ui.View {
	p.begin(v)
	p.Header.Join(&p.Form.Controls)
	p.Form.Controls.Unhide()
	p.View = describe(p.Header.Layout(v))
	p.end()
	return p.LayoutOver(screen, p.View)
}

// Controls implements [ui.Screen].
func (p *Page) Controls() *ui.Group { return p.ControlsOver(&p.Form.Controls) }

// Update implements [ui.Screen].
func (p *Page) Update(in *ui.Input) { p.Controls().Update(in) }

// Busy implements [ui.Screen].
func (*Page) Busy() bool { return false }

// Draw implements [ui.Screen].
func (p *Page) Draw(c *paint.Canvas, t ui.Time) {
	p.DrawOver(c, t, func() {
		ui.Table(c, t.Window, t.Window.Center())
		p.draw(c, t)
		p.Header.Draw(c) // last, since its tooltips hang over the form
	})
}
