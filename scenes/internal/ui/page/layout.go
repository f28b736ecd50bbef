package page

import (
	"throne/scenes/internal/gfx/geom"
	"throne/scenes/internal/gfx/paint"
	"throne/scenes/internal/ui"
)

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

// Box draws back behind whatever fill cuts from a body, which is pad inside it.
func (f *Form) Box(area *geom.Rect, pad geom.Vec, back func(*paint.Canvas, geom.Rect), fill func(body *geom.Rect)) geom.Rect {
	var box geom.Rect
	f.Paint(func(c *paint.Canvas, _ ui.Time) { back(c, box) })
	body := area.Inset(pad.X, pad.Y)
	fill(&body)
	box = area.CutTop(body.Y+pad.Y-area.Y, 0)
	return box
}

// Beside cuts area down to the lowest of some columns that have been filled.
func Beside(area *geom.Rect, columns ...geom.Rect) {
	for _, column := range columns {
		area.CutTop(max(0, column.Y-area.Y), 0)
	}
}

// Skip leaves a gap.
func Skip(area *geom.Rect, height float64) { area.CutTop(height, 0) }

// Measure returns the height that fill takes at a width.
func Measure(width float64, fill func(*Form, *geom.Rect)) float64 {
	area := geom.R(0, 0, width, 0)
	fill(new(Form), &area)
	return area.Y
}
