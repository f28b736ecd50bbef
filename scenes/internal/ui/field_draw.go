package ui

import (
	"math"
	"sort"

	"throne/scenes/internal/gfx/geom"
	"throne/scenes/internal/gfx/paint"
)

// fieldType has true lower case, since a path or an address may depend on it.
var fieldType = Prose.At(20).In(Cream)

var regalType = Title.At(22).In(Cream)

// fieldMargin is the space on each side of a field's text.
const fieldMargin = 18

func (f *Field) room() float64 { return f.Rect.W - 2*fieldMargin }

// style returns the type at the size at which the whole text fits, if any does.
func (f *Field) style() paint.Style {
	full := fieldType
	if f.Regal {
		full = regalType
	}
	fitting := full.Size * min(1, f.room()/max(full.Width(f.shown), 1))
	return full.At(max(paint.MinSize, math.Floor(fitting)))
}

// slides reports whether the text is too long even in the smallest type.
func (f *Field) slides() bool { return f.style().Width(f.shown) > f.room() }

// Overflow returns the whole text if the field shows only a part of it, for drawing nearby.
func (f *Field) Overflow() string {
	if f.slides() {
		return f.shown
	}
	return ""
}

// edge returns where the first few bytes of the text end. The text slides to keep the caret in view.
func (f *Field) edge(bytes int) float64 {
	style := f.style()
	slid := max(0, style.Width(f.shown[:f.caret])-f.room())
	return f.Rect.X + fieldMargin + style.Width(f.shown[:bytes]) - slid
}

// caretAt searches by halves, since each prefix that is measured is shaped and cached.
func (f *Field) caretAt(x float64) int {
	var stops []int
	for i := range f.shown {
		stops = append(stops, i)
	}
	stops = append(stops, len(f.shown))
	nearest := sort.Search(len(stops)-1, func(n int) bool { return x < (f.edge(stops[n])+f.edge(stops[n+1]))/2 })
	return stops[nearest]
}

func (f *Field) caretRect() geom.Rect {
	return geom.Around(geom.V(f.edge(f.caret)+2, f.Rect.Center().Y), 1.5, 28)
}

// Draw draws the field.
func (f *Field) Draw(c *paint.Canvas) {
	if f.Hidden {
		return
	}
	c.Plate(f.Rect, buttonCut, Recess)
	switch {
	case f.Problem != "":
		c.Edge(f.Rect, buttonCut, 2, Bad.Flat())
	case f.focused:
		c.Edge(f.Rect, buttonCut, 2, BrassLight.Flat())
	default:
		c.Edge(f.Rect, buttonCut, 1.2, BrassDark.Mix(BrassMid, 0.5+0.5*f.hover).Flat())
	}
	defer c.Restore(c.Save())
	if f.slides() {
		c.Clip(f.Rect.Inset(6, 0))
		c.AsPicture()
	}
	at := geom.V(f.edge(0), f.Rect.Center().Y)
	switch {
	case !f.focused:
	case f.selected && f.composed == "" && f.shown != "":
		c.Rect(geom.Between(at.Off(-4, -15), geom.V(f.edge(len(f.shown))+4, at.Y+15)), BrassMid.Fade(0.32).Flat())
	case geom.Fract(f.blink) < 0.55 || f.blink > 3: // the caret stops blinking before the screen comes to rest
		c.Rect(f.caretRect(), BrassLight.Flat())
	}
	c.Text(f.shown, at, f.style())
}
