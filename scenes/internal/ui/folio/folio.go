// Package folio builds a screen of titled panels from a description, for pages
// that are lists, figures and buttons and change as answers come in.
package folio

import (
	"throne/internal/sound"
	"throne/scenes/internal/gfx/art"
	"throne/scenes/internal/gfx/geom"
	"throne/scenes/internal/gfx/paint"
	"throne/scenes/internal/ui"
	"throne/scenes/internal/ui/page"
)

// Screen is a page. Embed it, and call [Screen.Refresh] when there is more to say.
type Screen struct {
	env     *ui.Env
	header  ui.Header
	compose func(*Page)
	page    Page
	overlay page.Overlay
	stale   bool
	view    ui.View
	laidOut ui.View
	// scrolls is set if the page, or a sheet over it, is longer than the screen.
	scrolls bool
}

// Page is what a screen is being composed of.
type Page struct {
	// Brief makes the page narrow, and stands it in the middle of the screen.
	Brief bool
	// LeastTile is how narrow a [Tiled] panel may be. A page that sets it is wider.
	LeastTile float64

	parts   ui.Composition
	panels  []*Panel
	emblems []*Emblem
	focus   *ui.Control
}

// Panel is a titled stack of blocks.
type Panel struct {
	page        *Page
	title, note string
	side        Side
	blocks      []block
	rect        geom.Rect
}

// Side is where a panel goes if there is room for two abreast.
type Side uint8

// The sides.
const (
	Across Side = iota
	Left
	Right
	// Tiled panels stand as many abreast as fit, with their last blocks level.
	Tiled
)

// block is a part of a panel.
type block struct {
	// place cuts the block from the top of body.
	place func(body *geom.Rect) geom.Rect
	draw  func(c *paint.Canvas, r geom.Rect, t ui.Time)
	rect  geom.Rect
}

// New returns a screen that compose describes, when it is entered and whenever it is refreshed.
func New(env *ui.Env, title, icon string, back func(), compose func(*Page)) *Screen {
	s := &Screen{env: env, header: ui.NewHeader(env, title, icon, back), overlay: page.NewOverlay(env), compose: compose, stale: true}
	s.header.Bare = true
	return s
}

// Refresh has the page composed again. The focus stays with the control of the same name.
func (s *Screen) Refresh() { s.stale = true }

// Ask opens a question over the page, which is refreshed by each answer.
func (s *Screen) Ask(q page.Question) {
	answer := q.Answer
	q.Answer = func(text string, done func(error)) {
		answer(text, func(err error) { s.Refresh(); done(err) })
	}
	s.overlay.Ask(q)
}

// Panel adds a panel.
func (p *Page) Panel(side Side, title, note string) *Panel {
	panel := &Panel{page: p, title: title, note: note, side: side}
	p.panels = append(p.panels, panel)
	p.parts.Paint(panel.draw)
	return panel
}

// Enter implements [ui.Screen].
func (s *Screen) Enter() {
	s.env.Sound.SetMusic(sound.HallMusic)
	s.Refresh()
}

// Update implements [ui.Screen].
func (s *Screen) Update(in *ui.Input) { s.Controls().Update(in) }

func (s *Screen) recompose() {
	p, kept := &s.page, ""
	for _, c := range p.parts.Controls.All() {
		if c.Focused() && c.Name != "Back" {
			kept = c.Name
		}
	}
	p.parts.Reset()
	p.Brief, p.LeastTile, p.panels, p.emblems, p.focus, s.stale = false, 0, nil, nil, nil, false
	s.compose(p)
	s.header.Join(&p.parts.Controls)
	p.parts.Controls.Unhide()
	for _, c := range p.parts.Controls.All() {
		if c.Name == kept && !c.Disabled {
			p.focus = c
		}
	}
	p.parts.Controls.Focus(p.focus)
}

// Layout implements [ui.Screen].
func (s *Screen) Layout(v ui.View) ui.View {
	if v != s.view || s.stale {
		s.layOut(v)
	}
	shown := s.overlay.LayoutOver(v, s.laidOut)
	s.scrolls = s.laidOut.Bounds != v.Bounds || shown.Bounds != v.Bounds
	return shown
}

func (s *Screen) layOut(v ui.View) {
	if s.view = v; s.stale {
		s.recompose()
	}
	room := s.header.Layout(v)
	area := ui.Column(room)
	if s.page.Brief {
		area = area.Inset(max(0, (area.W-600)/2), 0)
	} else if s.page.LeastTile > 0 {
		area = area.Inset((area.W-min(room.W, widestTiled))/2, 0)
	}
	bottom := s.stack(area)
	if spare := area.Bottom() - bottom; spare > 0 && (s.page.Brief || spare < area.H/4) {
		bottom = s.stack(area.Off(0, spare*0.4))
	}
	s.laidOut = v.Through(bottom)
}

// stack places the panels from the top of area, and returns where they end.
func (s *Screen) stack(area geom.Rect) (bottom float64) {
	var columns [3]geom.Rect
	join := func() {
		area.CutTop(max(area.Y, columns[Left].Y, columns[Right].Y)-area.Y, 0)
		columns[Left], columns[Right] = area.Column(0, 2, 12), area.Column(1, 2, 12)
	}
	join()
	var last [3]*Panel
	level := func() { // panels that stand side by side end together
		if last[Left] != nil && last[Right] != nil {
			end := max(last[Left].rect.Bottom(), last[Right].rect.Bottom())
			last[Left].rect.H, last[Right].rect.H = end-last[Left].rect.Y, end-last[Right].rect.Y
		}
		last = [3]*Panel{}
	}
	for i := 0; i < len(s.page.panels); i++ {
		p := s.page.panels[i]
		if run := tiles(s.page.panels[i:]); len(run) > 0 {
			level()
			join()
			s.page.tile(&area, run)
			join()
			i += len(run) - 1
		} else if p.side == Across || area.W < 720 {
			level()
			join()
			p.rect = ui.Section(&area, p.place)
			join()
		} else {
			if p.side == Left && last[Right] != nil { // a new row
				level()
				join()
			}
			p.rect, last[p.side] = ui.Section(&columns[p.side], p.place), p
		}
	}
	level()
	join()
	return area.Y
}

func (p *Panel) place(body *geom.Rect) {
	body.CutTop(2, 0)
	for i := range p.blocks {
		p.blocks[i].rect = p.blocks[i].place(body)
	}
}

func (p *Panel) draw(c *paint.Canvas, t ui.Time) {
	ui.TitledPanel(c, p.rect, p.title, p.note)
	for i := range p.blocks {
		if b := &p.blocks[i]; !b.rect.Inset(-8, -8).Intersect(t.Window).Empty() {
			b.draw(c, b.rect, t)
		}
	}
}

// Controls implements [ui.Screen].
func (s *Screen) Controls() *ui.Group { return s.overlay.ControlsOver(&s.page.parts.Controls) }

// Busy implements [ui.Screen].
func (s *Screen) Busy() bool { return s.stale }

// Draw implements [ui.Screen].
func (s *Screen) Draw(c *paint.Canvas, t ui.Time) {
	s.overlay.DrawOver(c, t, func() { s.drawPage(c, t) })
}

func (s *Screen) drawPage(c *paint.Canvas, t ui.Time) {
	if b := s.view.Bounds; !s.scrolls {
		scale := max(b.W/960, b.H/540)
		art.Scenery(c, art.Picture("stage/arena"), b.Center().Sub(geom.V(480, 270).Mul(scale)), scale, b, paint.White.Bright(0.42))
	} else { // a picture would have to scroll too
		ui.Table(c, t.Window, t.Window.Center())
	}
	s.page.parts.DrawLayers(c, t, s.laidOut.Bounds)
	s.header.Draw(c)
	s.page.drawTip(c, t.Window)
}
