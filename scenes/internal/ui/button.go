package ui

import (
	"throne/scenes/internal/gfx/geom"
	"throne/scenes/internal/gfx/paint"
)

// Kind is how much a button stands out.
type Kind uint8

// The kinds of button.
const (
	Secondary Kind = iota // walnut, with a brass edge
	Primary               // gold; one to a screen
	Quiet                 // no plate until it is pointed at
)

// Button is a control with a plate, and an icon, a label or both.
type Button struct {
	Control
	Kind  Kind
	Label string
	Icon  string
	// Style is the label's type. If it has no size, one is chosen for the kind.
	Style paint.Style
	// Stacked puts the icon above the label.
	Stacked bool
	// Selected marks the current one of a set.
	Selected bool
	// Pad shrinks the plate, and not the area that can be hit.
	Pad geom.Vec
}

// NewButton returns a secondary button whose label is also its name.
func NewButton(label string, do func()) Button {
	return Button{Control: Control{Name: label, Do: do}, Label: label}
}

// IconButton returns a secondary button that shows only an icon.
func IconButton(name, icon string, do func()) Button {
	return Button{Control: Control{Name: name, Do: do}, Icon: icon}
}

// With returns the button with an icon beside its label.
func (b Button) With(icon string) Button {
	b.Icon = icon
	return b
}

// Abridge labels buttons with their names: beside their icons, or else small
// beneath them, or else not at all. If one name must go beneath, all that fit
// there do, so that the set looks alike.
func Abridge(set ...*Button) {
	cramped := false
	for _, b := range set {
		b.Label, b.Stacked = b.Name, false
		cramped = cramped || b.cramped()
	}
	for _, b := range set {
		switch {
		case cramped && b.Rect.H >= Target+4 && stackedType.Width(b.Name)+10 <= b.Rect.W:
			b.Stacked = true
		case b.cramped():
			b.Label = ""
		}
	}
}

// cramped reports whether a placed button has no room for its name beside its icon.
func (b *Button) cramped() bool {
	return !b.Rect.Empty() && b.style(b.Rect).Width(b.Name)+iconSize+iconGap+18 > b.Rect.W
}

var stackedType = Label.At(12).Tracked(0.02)

const (
	iconSize, iconGap = 22, 8

	buttonCut = 8
	buttonLip = 3
)

// Place puts the plate in r, and grows the area that can be hit to a full Target.
func (b *Button) Place(r geom.Rect) {
	b.Pad = geom.V(max(0, Target-r.W)/2, max(0, Target-r.H)/2)
	b.Rect = r
	if !r.Empty() {
		b.Rect = r.Inset(-b.Pad.X, -b.Pad.Y)
	}
}

// Draw draws the plate and what is on it.
func (b *Button) Draw(c *paint.Canvas) {
	b.DrawWith(c, b.drawContent)
}

// DrawWith draws the plate, and has content draw what is on it.
func (b *Button) DrawWith(c *paint.Canvas, content func(c *paint.Canvas, face geom.Rect, ink paint.Color)) {
	if b.Hidden || b.Rect.Empty() {
		return
	}
	defer c.Restore(c.Save())
	if b.Disabled && b.Kind == Primary { // its label says why, so it must stay readable
		dull := *b
		dull.Kind = Secondary
		b = &dull
		c.Fade(0.6)
	} else if b.Disabled {
		c.Fade(0.3)
	}
	face := b.Rect.Inset(b.Pad.X, b.Pad.Y)
	ink := Cream
	if b.Kind == Quiet {
		c.Plate(face.Inset(3, 3), buttonCut, BrassMid.Fade(0.18*b.hover).Flat())
		face, ink = face.Inset(3, 3), Muted.Mix(Cream, b.hover)
	} else {
		face = b.drawPlate(c, face)
	}
	if b.Kind == Primary {
		ink = Umber
	}
	if b.lit {
		FocusRing(c, face, buttonCut)
	} else if b.Selected && b.Kind != Primary {
		FocusMark(c, face.At(0.5, 0))
	}
	content(c, face, ink)
}

func (b *Button) drawPlate(c *paint.Canvas, r geom.Rect) (face geom.Rect) {
	r.H -= buttonLip
	lip := r.Off(0, buttonLip)
	if b.Kind == Primary {
		c.Aura(lip, buttonCut, min(18, r.H/3), BrassMid.Light(0.22+0.12*b.hover))
	}
	c.Plate(lip.Inset(-1, -1), buttonCut, Ink.Flat())
	if b.Down() {
		r = lip
	}
	shine := paint.White.Bright(1 + 0.08*b.hover)
	switch {
	case b.Kind == Primary:
		c.Plate(r, buttonCut, Gold.Tint(shine))
		c.Edge(r, buttonCut, 1, BrassLight.Down(BrassMid))
		c.Edge(r.Inset(3.5, 3.5), buttonCut-2, 1, BrassDark.Fade(0.4).Flat())
	case b.Selected:
		c.Plate(r, buttonCut, paint.Hex(0x70491A).Down(paint.Hex(0x3E2610)).Tint(shine))
		c.Edge(r, buttonCut, 2, BrassLight.Flat())
	default:
		c.Plate(r, buttonCut, paint.Hex(0x3F2815).Down(paint.Hex(0x24160B)).Tint(paint.White.Bright(1+0.3*b.hover)))
		c.Edge(r, buttonCut, 1, paint.Hex(0x8F6A2C).Mix(BrassLight, 0.6*b.hover).Down(BrassDark))
	}
	return r
}

func (b *Button) style(face geom.Rect) paint.Style {
	switch {
	case b.Stacked && !b.Style.Caps:
		return stackedType
	case b.Style.Size > 0:
		return b.Style
	case b.Kind == Primary:
		return Title.At(min(22, face.H*0.42))
	default:
		return Title.At(15)
	}
}

func (b *Button) drawContent(c *paint.Canvas, face geom.Rect, ink paint.Color) {
	style, iconInk := b.style(face).In(ink), ink
	if b.Kind == Secondary {
		iconInk = BrassLight
	}
	mid := face.Center()
	switch {
	case b.Icon == "":
		c.Text(b.Label, mid, style.Centered().Fit(face.W-12))
	case b.Label == "":
		Icon(c, b.Icon, mid, min(iconSize+2, face.H*0.62), iconInk)
	case b.Stacked:
		Icon(c, b.Icon, mid.Off(0, -9), iconSize, iconInk)
		c.Text(b.Label, mid.Off(0, 13), style.Centered().Fit(face.W-6))
	default:
		style = style.Fit(face.W - iconSize - iconGap - 16)
		left := mid.Off(-(style.Width(b.Label)+iconSize+iconGap)/2, 0)
		Icon(c, b.Icon, left.Off(iconSize/2, 0), iconSize, iconInk)
		c.Text(b.Label, left.Off(iconSize+iconGap, 0), style)
	}
}

// FocusRing marks the control that the keyboard or gamepad is on.
func FocusRing(c *paint.Canvas, r geom.Rect, cut float64) {
	r = r.Inset(-3, -3)
	c.Aura(r, cut+2, 7, BrassLight.Light(0.3))
	c.Edge(r, cut+2, 2, paint.Hex(0xFFFBE0).Flat())
	FocusMark(c, r.At(0.5, 0))
}

// FocusMark draws the diamond that sits on a selected or focused thing.
func FocusMark(c *paint.Canvas, at geom.Vec) {
	c.Gem(at, 7, Ink.Flat())
	c.Gem(at, 5, BrassLight.Flat())
}
