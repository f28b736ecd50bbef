package ui

import (
	"math"

	"throne/internal/input"
	"throne/scenes/internal/gfx/geom"
	"throne/scenes/internal/gfx/paint"
)

// List is a column of equal rows that scrolls by wheel, drag, keys or gamepad.
// One that is scrolled to its end stays there as rows are added.
type List struct {
	Control
	Rows      int
	RowHeight float64
	// Pick is given the row that is tapped or, from the keys, the last in view.
	// That may be past the last row.
	Pick func(row int)

	offset     float64
	detached   bool // the player has scrolled away from the end
	dragging   bool
	dragY      float64
	travel     float64 // of this drag
	pointing   bool
	pointedRow int
}

// Join adds the list to a group.
func (l *List) Join(g *Group) {
	l.Handle = l.handle
	l.Do = func() {
		if !l.pointing {
			l.Pick(int((l.position()+l.Rect.H)/l.RowHeight+0.5) - 1)
		} else if l.travel < dragSlop {
			l.Pick(l.pointedRow)
		}
	}
	g.Add(&l.Control)
}

func (l *List) end() float64 { return max(0, float64(l.Rows)*l.RowHeight-l.Rect.H) }

func (l *List) position() float64 {
	if !l.detached {
		return l.end()
	}
	return geom.Clamp(l.offset, 0, l.end())
}

func (l *List) handle(in *Input) {
	var by float64
	if l.Rect.Has(in.At) {
		by, in.Wheel = in.Wheel*2*l.RowHeight, 0
	}
	if in.Pointer.Pressed {
		l.dragging, l.travel = l.Rect.Has(in.At), 0
	} else {
		l.dragging = l.dragging && in.Pointer.Held
		if l.dragging {
			by, in.Grabbed = by+l.dragY-in.At.Y, l.end() > 0
			l.travel += math.Abs(l.dragY - in.At.Y)
		}
	}
	l.pointing, l.pointedRow = in.Device.Points(), int((l.position()+in.At.Y-l.Rect.Y)/l.RowHeight)
	l.dragY = in.At.Y
	// At either end the arrow is left for the group, so the focus can move on.
	at := l.position()
	switch {
	case in.Take(input.PageUp):
		by -= l.Rect.H - l.RowHeight
	case in.Take(input.PageDown):
		by += l.Rect.H - l.RowHeight
	case l.focused && at > 0 && in.Take(input.Up):
		by -= l.RowHeight
	case l.focused && at < l.end() && in.Take(input.Down):
		by += l.RowHeight
	}
	if by != 0 {
		l.offset = geom.Clamp(l.position()+by, 0, l.end())
		l.detached = l.offset < l.end()
	}
}

// Draw draws the rows that are in view, and a thumb if there are others.
func (l *List) Draw(c *paint.Canvas, row func(c *paint.Canvas, i int, r geom.Rect)) {
	at := l.position()
	if l.lit {
		FocusRing(c, l.Rect, 6)
	}
	if end := l.end(); end > 0 {
		length := max(18, l.Rect.H*l.Rect.H/(l.Rect.H+end))
		c.Rect(geom.R(l.Rect.Right()+4, l.Rect.Y, 3, l.Rect.H), Ink.Fade(0.6).Flat())
		c.Rect(geom.R(l.Rect.Right()+4, l.Rect.Y+(l.Rect.H-length)*at/end, 3, length), BrassMid.Flat())
	}
	defer c.Restore(c.Save())
	c.Clip(l.Rect)
	for i := int(at / l.RowHeight); i < l.Rows && float64(i)*l.RowHeight < at+l.Rect.H; i++ {
		row(c, i, geom.R(l.Rect.X, l.Rect.Y+float64(i)*l.RowHeight-at, l.Rect.W, l.RowHeight))
	}
}
