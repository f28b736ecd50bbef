package page

import (
	"throne/scenes/internal/gfx/art"
	"throne/scenes/internal/gfx/geom"
	"throne/scenes/internal/gfx/paint"
	"throne/scenes/internal/ui"
)

// Panels is titled panels of lists, figures and buttons, which are placed for their page.
type Panels struct {
	// Brief makes the page narrow, and stands it in the middle of the screen.
	Brief bool
	// LeastTile is how narrow a [Tiled] panel may be. A page that sets it is wider.
	LeastTile float64

	form   *Form
	panels []*Panel
	main   *ui.Control // the first main action that can be taken
}

// Panel is a titled stack of blocks.
type Panel struct {
	owner       *Panels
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

// NewPanels returns a [Page.Costly] page of the panels that compose adds.
func NewPanels(env *ui.Env, title, icon string, back func(), compose func(*Panels)) *Page {
	var p *Page
	p = New(env, title, icon, back, func(area geom.Rect) ui.View {
		panels := &Panels{form: &p.Form}
		compose(panels)
		panels.keepFocus()
		return p.View.Through(panels.place(area))
	})
	p.Header.Bare = true
	p.Costly = true
	p.Backdrop = p.drawArena
	return p
}

// drawArena gives way to the table if anything scrolls, since a picture would have to scroll too.
func (p *Page) drawArena(c *paint.Canvas, window, page geom.Rect) {
	if page != p.screen.Bounds || p.sheet != nil && p.sheet.View.Bounds.H > page.H {
		stillTable(c, window, page)
		return
	}
	scale := max(page.W/960, page.H/540)
	art.Scenery(c, art.Picture("stage/arena"), page.Center().Sub(geom.V(480, 270).Mul(scale)), scale, page, paint.White.Bright(0.42))
}

// Panel adds a panel.
func (s *Panels) Panel(side Side, title, note string) *Panel {
	panel := &Panel{owner: s, title: title, note: note, side: side}
	s.panels = append(s.panels, panel)
	s.form.Paint(panel.draw)
	return panel
}

// keepFocus leaves the focus on a panel's control if that can still be used, and
// otherwise gives it to the main action.
func (s *Panels) keepFocus() {
	for _, c := range s.form.Group.All() {
		if c.Focused() && !c.Disabled {
			return
		}
	}
	s.form.Group.Focus(s.main)
}

// place lays the panels out in the room under the header, and returns where they end.
func (s *Panels) place(room geom.Rect) (bottom float64) {
	area := ui.Column(room)
	if s.Brief {
		area = area.Inset(max(0, (area.W-600)/2), 0)
	} else if s.LeastTile > 0 {
		area = area.Inset((area.W-min(room.W, widestTiled))/2, 0)
	}
	bottom = s.stack(area)
	spare := area.Bottom() - bottom
	if spare > 0 && (s.Brief || spare < area.H/4) {
		bottom = s.stack(area.Off(0, spare*0.4))
	}
	return bottom
}

// stack places the panels from the top of area, and returns where they end.
func (s *Panels) stack(area geom.Rect) (bottom float64) {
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
	for i := 0; i < len(s.panels); i++ {
		p := s.panels[i]
		if run := tiles(s.panels[i:]); len(run) > 0 {
			level()
			join()
			s.tile(&area, run)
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
