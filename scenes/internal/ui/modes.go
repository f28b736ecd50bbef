package ui

import (
	"throne/scenes/internal/gfx/geom"
	"throne/scenes/internal/gfx/paint"
)

// Mode is one of the game's ways to play. Open puts its home in place of another's.
type Mode struct {
	Name, Icon string
	Open       func()
}

// modeBar leads from the home of one mode to the others. It lies in a wide header,
// or along the foot of an upright phone.
type modeBar struct {
	tabs    []Button
	current int
	rect    geom.Rect // empty while it is not shown
	open    geom.Rect // the current mode's part of it
}

// HomeOf gives the header a tab for each mode, with that of the icon open. Call it
// before Join. A server's career has no other modes beside it.
func (h *Header) HomeOf(icon string) {
	if h.env.Away() {
		return
	}
	for i, m := range h.env.ModeTabs {
		h.modes.tabs = append(h.modes.tabs, Button{Control: Control{Name: "Go to " + m.Name, Do: m.Open}, Label: m.Name, Icon: m.Icon})
		if m.Icon == icon {
			h.modes.current = i
		}
	}
}

func (m *modeBar) place(r geom.Rect, pin Pin) {
	if m.tabs == nil {
		return
	}
	for i := range m.tabs {
		m.tabs[i].Rect, m.tabs[i].Pin = r.Column(i, len(m.tabs), 0), pin
	}
	m.rect = r
	m.open = m.tabs[m.current].Rect
	m.tabs[m.current].Rect = geom.Rect{}
}

// modesInHeader returns the room between the game's name and the purse.
func modesInHeader(header geom.Rect, tabs int) geom.Rect {
	const name, purse, widestTab = 224, 316, 148
	width := min(widestTab*float64(tabs), header.W-name-purse)
	return geom.R(min(header.Center().X-width/2, header.Right()-purse-width), header.Y, width, header.H)
}

// FootHeight returns the room that PlaceFoot will take from the foot of the page.
// Only a phone with height to spare has the modes there.
func (h *Header) FootHeight(v View) float64 {
	if h.modes.tabs == nil || v.Form != Tall || v.Narrow() || v.windowHeight() < 720 {
		return 0
	}
	return 54
}

// PlaceFoot pins the modes to the foot of a page that has left room for them.
func (h *Header) PlaceFoot(page View, g *Group) {
	g.PinBars(0, 0)
	if h.FootHeight(page) > 0 {
		area := page.Safe
		h.modes.place(area.CutBottom(h.FootHeight(page), 0), PinBottom)
		g.PinBars(0, page.Bounds.H-area.Bottom())
	}
}

// DrawFoot draws what PlaceFoot placed.
func (h *Header) DrawFoot(c *paint.Canvas, page, window geom.Rect) {
	m := &h.modes
	if h.view.Form != Tall || m.rect.Empty() {
		return
	}
	defer c.Restore(c.Save())
	c.Zoom(geom.V(0, PinBottom.Shift(window, page)), 1)
	c.Rect(geom.R(0, m.rect.Y, page.W, page.H-m.rect.Y), paint.Hex(0x2E1C0E).Down(paint.Hex(0x150C07)))
	c.Rule(geom.V(0, m.rect.Y), page.W, 1.5, BrassRule)
	c.Rect(m.open, BrassMid.Fade(0.42).Down(BrassMid.Fade(0)))
	c.Rule(m.open.At(0, 0), m.open.W, 3, BrassLight.Flat())
	m.drawTabs(c, func(b *Button, r geom.Rect, icon, ink paint.Color) {
		Icon(c, b.Icon, r.Center().Off(0, -8), 24, icon)
		c.Text(b.Label, r.Center().Off(0, 15), Title.At(13).Tracked(0.02).In(ink).Centered())
	})
}

func (m *modeBar) drawInHeader(c *paint.Canvas) {
	drawOpenTab(c, m.open)
	m.drawTabs(c, func(b *Button, r geom.Rect, icon, ink paint.Color) { drawTabName(c, r, b.Icon, b.Label, icon, ink) })
	for i := 1; i < len(m.tabs); i++ {
		r := m.tabs[i].Rect
		if i != m.current && i != m.current+1 {
			c.Rect(geom.R(r.X, r.Center().Y-10, 1, 20), BrassDark.Flat())
		}
	}
}

func (m *modeBar) drawTabs(c *paint.Canvas, name func(b *Button, r geom.Rect, icon, ink paint.Color)) {
	for i := range m.tabs {
		b := &m.tabs[i]
		if i == m.current {
			name(b, m.open, BrassLight, Cream)
			continue
		}
		if b.lit {
			FocusRing(c, b.Rect.Inset(6, 10), buttonCut)
		}
		name(b, b.Rect, Muted.Mix(BrassLight, b.hover), Muted.Mix(Cream, b.hover))
	}
}

func drawOpenTab(c *paint.Canvas, tab geom.Rect) {
	c.Rect(tab, BrassMid.Fade(0).Down(BrassMid.Fade(0.42)))
	c.Rule(tab.At(0, 1).Off(0, -3), tab.W, 3, BrassLight.Flat())
	FocusMark(c, tab.At(0.5, 1).Off(0, -1))
}

func drawTabName(c *paint.Canvas, tab geom.Rect, icon, name string, iconInk, ink paint.Color) {
	if tab.W < 130 { // its icon would touch its neighbour's name
		c.Text(name, tab.Center(), Title.In(ink).Centered().Fit(tab.W-12))
		return
	}
	left := tab.Center().Off(-(Title.Width(name)+30)/2, 0)
	Icon(c, icon, left.Off(10, 0), 24, iconInk)
	c.Text(name, left.Off(30, 0), Title.In(ink))
}
