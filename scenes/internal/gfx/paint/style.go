package paint

import (
	"unicode/utf8"

	"throne/scenes/internal/gfx/typeset"
)

// Style is how a piece of text looks. Its methods return changed copies.
type Style struct {
	Font     typeset.Font
	Size     float64
	Tracking float64 // between glyphs, as a share of Size
	Caps     bool
	Color    Color
	// Shades, if set, colours the text from the top of a capital to the baseline.
	Shades *Ramp
	// Outline is the width of a border in OutlineColor.
	Outline      float64
	OutlineColor Color
	// Anchor is the share of the text's width that falls left of its position.
	Anchor float64
	// Room, if set, is the most width that the text may take. It shrinks to fit,
	// down to MinSize, and after that loses its end.
	Room float64
	// elidable marks text that is allowed to.
	elidable bool
}

// MinSize is the smallest type that is comfortable on a phone.
const MinSize = 12

// At returns the style at another size.
func (s Style) At(size float64) Style { s.Size = size; return s }

// In returns the style in a flat colour.
func (s Style) In(c Color) Style { s.Color, s.Shades = c, nil; return s }

// Shaded returns the style coloured by a ramp.
func (s Style) Shaded(r *Ramp) Style { s.Color, s.Shades = White, r; return s }

// Tracked returns the style with other tracking.
func (s Style) Tracked(tracking float64) Style { s.Tracking = tracking; return s }

// Outlined returns the style with a border.
func (s Style) Outlined(width float64) Style { s.Outline = width; return s }

// Anchored returns the style with another anchor.
func (s Style) Anchored(share float64) Style { s.Anchor = share; return s }

// Centered returns the style anchored at its middle.
func (s Style) Centered() Style { return s.Anchored(0.5) }

// Right returns the style anchored at its right end.
func (s Style) Right() Style { return s.Anchored(1) }

// Fit returns the style held to a width.
func (s Style) Fit(room float64) Style { s.Room = max(room, 1); return s }

// Elide is Fit for a name that somebody typed, which may be of any length. That
// it loses its end is then no fault of the layout.
func (s Style) Elide(room float64) Style { s.elidable = true; return s.Fit(room) }

// Width returns how wide text is in this style.
func (s Style) Width(text string) float64 {
	line, size, _ := s.set(text)
	return line.Width(size, s.Tracking)
}

// Wrap breaks text into lines that fit a width.
func (s Style) Wrap(text string, width float64) []string {
	// Each piece is followed by its tracking, which is harmless at the end of a line.
	return typeset.Wrap(text, width, func(piece string) float64 {
		return s.Font.Set(piece, s.Caps).Width(s.Size, s.Tracking) + s.Size*s.Tracking
	})
}

func (s *Style) set(text string) (line typeset.Line, size float64, cut bool) {
	line, size = s.Font.Set(text, s.Caps), s.Size
	width := line.Width(size, s.Tracking)
	if s.Room == 0 || width <= s.Room {
		return line, size, false
	}
	size = max(min(MinSize, size), float64(int(2*size*s.Room/width))/2)
	if line.Width(size, s.Tracking) <= s.Room || utf8.RuneCountInString(text) == 1 {
		return line, size, false
	}
	elided := func(head string) typeset.Line { return s.Font.Set(head+"…", s.Caps) }
	head := typeset.Head(text, func(head string) bool { return elided(head).Width(size, s.Tracking) <= s.Room })
	return elided(head), size, !s.elidable
}
