package ui

import (
	"throne/scenes/internal/art"
	"throne/scenes/internal/geom"
	"throne/scenes/internal/paint"
)

// Header is the bar at the top of a mode's screens: the game's name, the mode's
// tab, and a way back.
type Header struct {
	Mode, ModeIcon string
	Back           Button

	view View
	rect geom.Rect
}

// NewHeader returns the header of a mode, whose button calls back.
func NewHeader(mode, icon string, back func()) Header {
	return Header{Mode: mode, ModeIcon: icon, Back: Button{Control: Control{Name: "Back", Do: back}, Icon: "back", Kind: Quiet}}
}

// Layout places the header and returns the content area below it.
func (h *Header) Layout(v View) geom.Rect {
	area := v.Content()
	h.view, h.rect = v, area.CutTop([...]float64{Wide: 58, Compact: 46, Tall: 52}[v.Form], 0)
	h.Back.Rect = geom.Around(h.rect.At(0, 0.5).Off(14, 0), Target, Target)
	return area
}

// Draw draws the header, and returns the room left at its right end.
func (h *Header) Draw(c *paint.Canvas) geom.Rect {
	bar := geom.R(0, 0, h.view.Bounds.W, h.rect.Bottom())
	c.Rect(geom.R(0, bar.H, bar.W, 14), Ink.Fade(0.5).Down(paint.Color{}))
	c.Rect(bar, paint.Hex(0x2E1C0E).Down(paint.Hex(0x150C07)))
	c.Rule(bar.At(0, 1).Off(0, -1.5), bar.W, 1.5, BrassRule)
	h.Back.Draw(c)

	size := 21.0
	if h.view.Form == Wide {
		size = 27
	}
	at := h.rect.At(0, 0.5).Off(38+size/2, 0)
	c.Picture(art.Picture("badge/logo"), at, size/28, paint.White)
	at.X += size * 0.8
	at.X += c.Text("THRONE", at, Heading.At(size))
	rest := geom.Between(geom.V(at.X+12, h.rect.Y), h.rect.At(1, 1))
	if h.view.Form != Wide {
		return rest
	}

	tab := geom.Around(h.rect.Center(), 148, h.rect.H)
	c.Rect(tab, BrassMid.Fade(0).Down(BrassMid.Fade(0.42)))
	c.Rule(tab.At(0, 1).Off(0, -3), tab.W, 3, BrassLight.Flat())
	FocusMark(c, tab.At(0.5, 1).Off(0, -1))
	x := tab.Center().X - (Title.Width(h.Mode)+30)/2
	Icon(c, h.ModeIcon, geom.V(x+10, at.Y), 24, BrassLight)
	c.Text(h.Mode, geom.V(x+30, at.Y), Title)
	return geom.Between(tab.At(1, 0), h.rect.At(1, 1))
}
