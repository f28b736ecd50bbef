package ui

import (
	"throne/game"
	"throne/scenes/internal/geom"
)

// Form is a family of screen shapes that share a layout.
type Form uint8

// The forms, each with the least safe area that its layouts must fit.
const (
	Wide    Form = iota // 1080×720: desktops and tablets
	Compact             // 640×360: phones on their side, small windows
	Tall                // 360×640: anything upright
)

// Target is the least side of anything that a finger must hit.
const Target = 44

// View is the screen in layout units. A unit is a device-independent pixel on a
// phone or at 1280×720, and grows on larger screens.
type View struct {
	Form   Form
	Bounds geom.Rect
	// Safe is the part that no notch or system bar covers.
	Safe geom.Rect
	// Scale is the number of pixels to a unit.
	Scale float64
}

// NewView picks the form and the unit for a viewport.
func NewView(v game.Viewport) View {
	in := v.Insets
	bounds := geom.R(0, 0, float64(v.Width)/v.Density, float64(v.Height)/v.Density)
	safe := geom.R(in.Left, in.Top, max(1, bounds.W-in.Left-in.Right), max(1, bounds.H-in.Top-in.Bottom))
	fit := func(w, h float64) float64 { return min(safe.W/w, safe.H/h) }
	// zoom is 1 between the least size and the size that a layout was drawn for.
	zoom := func(least, drawn float64) float64 { return min(least, max(1, drawn)) }

	form, k := Compact, zoom(fit(640, 360), fit(800, 420))
	switch {
	case safe.W < safe.H*1.1:
		form, k = Tall, zoom(fit(360, 640), fit(390, 780))
	case fit(1080, 720) >= 0.8:
		form, k = Wide, zoom(fit(1080, 720), fit(1280, 720))
	}
	toUnits := geom.Scale(1/k, 1/k)
	return View{Form: form, Bounds: bounds.Map(toUnits), Safe: safe.Map(toUnits), Scale: k * v.Density}
}

// Margin returns the space that content keeps from the safe area's edge.
func (v View) Margin() float64 {
	if v.Form == Wide {
		return 24
	}
	return 12
}

// Content returns the safe area less the side margins, and no wider than a
// layout can make use of.
func (v View) Content() geom.Rect {
	widest := [...]float64{Wide: 1440, Compact: 900, Tall: 520}[v.Form]
	return v.Safe.Inset(max(v.Margin(), (v.Safe.W-widest)/2), 0)
}
