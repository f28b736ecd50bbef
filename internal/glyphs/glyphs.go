// Package glyphs says which characters the game can draw, for programs that
// carry no fonts.
package glyphs

import "unicode"

// Drawable reports whether one of the embedded fonts has r.
func Drawable(r rune) bool { return unicode.Is(drawable, r) }
