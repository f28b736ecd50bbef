package ui

import (
	"math"

	"throne/internal/input"
	"throne/scenes/internal/gfx/geom"
	"throne/scenes/internal/gfx/paint"
)

// dragSlop is how far a finger can wander and still be tapping.
const dragSlop = 10

// scroll is how far down a page that is longer than the screen has been moved.
type scroll struct {
	offset, end float64
	window      float64 // the screen's height
	top, bottom float64 // the pinned bars' heights

	anchor   float64 // where on the page the finger went down
	dragging bool
	momentum float64
}

func (s *scroll) fit(page View) {
	s.window = float64(page.viewport.Height) / page.Scale
	s.end = page.Bounds.H - s.window
	if s.end < 0.5 { // rounding is no reason to scroll
		s.end = 0
	}
	s.moveBy(0)
}

func (s *scroll) moveBy(distance float64) { s.offset = geom.Clamp(s.offset+distance, 0, s.end) }

// toPixels moves by whole pixels, which keeps text sharp.
func (s *scroll) toPixels(page View) geom.Affine {
	return geom.Scale(page.Scale, page.Scale).Then(geom.Move(geom.V(0, -math.Round(s.offset*page.Scale))))
}

func (s *scroll) reveal(r geom.Rect) {
	margin := geom.Clamp((s.window-s.top-s.bottom-r.H)/2, 0, 70)
	if s.top > 0 { // the bars are margin enough
		margin = min(margin, 8)
	}
	s.moveBy(max(0, r.Bottom()+margin+s.bottom-s.offset-s.window))
	s.moveBy(min(0, r.Y-margin-s.top-s.offset))
}

func (s *scroll) revealControl(c *Control) {
	if c.Pin == Unpinned {
		s.reveal(c.Rect)
	}
}

// place returns where on the page a control is now.
func (s *scroll) place(c *Control) geom.Rect {
	return c.Rect.Off(0, c.Pin.Shift(geom.R(0, s.offset, 0, s.window), geom.R(0, 0, 0, s.window+s.end)))
}

// shows reports whether a control is at a point, and not behind a bar there.
func (s *scroll) shows(c *Control, at geom.Vec) bool {
	behindBar := at.Y < s.offset+s.top || at.Y > s.offset+s.window-s.bottom
	return s.place(c).Has(at) && (c.Pin != Unpinned || !behindBar)
}

// update acts on whatever input the page's controls have left.
func (s *scroll) update(in *Input, g *Group) {
	const line = 60
	switch {
	case in.Pointer.Pressed:
		s.anchor, s.dragging, s.momentum = in.At.Y, false, 0
	case in.Pointer.Held && !in.Grabbed && s.end > 0:
		s.dragging = s.dragging || math.Abs(s.anchor-in.At.Y) > dragSlop
		if s.dragging {
			g.held, s.momentum = nil, s.anchor-in.At.Y
		}
	case in.Take(input.PageDown):
		s.moveBy(s.window - s.top - s.bottom - line)
	case in.Take(input.PageUp):
		s.moveBy(line + s.top + s.bottom - s.window)
	case in.Take(input.Down):
		s.moveBy(line)
	case in.Take(input.Up):
		s.moveBy(-line)
	default:
		s.momentum *= 0.93
	}
	s.moveBy(s.momentum + in.Wheel*line)
}

// draw has content draw the page, and adds a thumb if it scrolls.
func (s *scroll) draw(c *paint.Canvas, page View, content func(window geom.Rect)) {
	defer c.Restore(c.Save())
	toPixels := s.toPixels(page)
	c.Zoom(geom.V(toPixels.E, toPixels.F), page.Scale)
	content(geom.R(0, -toPixels.F/page.Scale, page.Bounds.W, s.window))
	if s.end > 0 {
		length := max(24, s.window*s.window/page.Bounds.H)
		top := s.offset + (s.window-length)*s.offset/s.end
		c.Plate(geom.R(page.Safe.Right()-6, top+2, 4, length-4), 1.5, BrassMid.Fade(0.85).Flat())
	}
}
