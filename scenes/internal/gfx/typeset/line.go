package typeset

import (
	"strings"
	"unicode"

	"github.com/hajimehoshi/ebiten/v2/text/v2"
)

// Glyph is a shape at a distance along a line, in units of the type size.
type Glyph struct {
	Shape Shape
	X     float64
}

// Line is a string set in a font, at a type size of 1.
type Line struct {
	Glyphs []Glyph
	width  float64
}

// Width returns the line's width at a type size, with tracking (a share of
// that size) between its glyphs.
func (l Line) Width(size, tracking float64) float64 {
	return size * (l.width + tracking*float64(max(0, len(l.Glyphs)-1)))
}

type lineKey struct {
	text string
	font Font
	caps bool
}

// These are far more than a screen shows. Past either the cache starts again,
// which is cheaper than tracking which lines are stale.
const (
	maxLines  = 4096
	maxGlyphs = 1 << 18
)

var (
	lines      = map[lineKey]Line{}
	glyphsHeld int
)

// Set shapes s, in capitals if caps is set. A repeated call does not allocate.
func (f Font) Set(s string, caps bool) Line {
	key := lineKey{s, f, caps}
	line, ok := lines[key]
	if !ok {
		if len(lines) >= maxLines || glyphsHeld >= maxGlyphs {
			clear(lines)
			glyphsHeld = 0
		}
		if caps {
			s = strings.Map(f.capital, s)
		}
		line = f.shape(s)
		lines[key] = line
		glyphsHeld += len(line.Glyphs)
	}
	return line
}

// Has reports whether Set would return at once.
func (f Font) Has(s string, caps bool) bool {
	_, ok := lines[lineKey{s, f, caps}]
	return ok
}

// longestRun is in bytes. The engine keeps its last 512 runs whatever their size, and
// the edits of a long text would each be one. A break costs the kerning of one pair.
const longestRun = 256

// shape splits s into runs that one face can draw, and shapes each.
func (f Font) shape(s string) Line {
	var (
		line    Line
		current *face
		start   int
	)
	for i, r := range s {
		if current != nil && unicode.IsMark(r) && current.has(r) {
			continue // only its letter's own face can place an accent
		}
		next, _ := f.faceFor(r)
		if next != current || i-start >= longestRun {
			line.add(s[start:i], current)
			current, start = next, i
		}
	}
	line.add(s[start:], current)
	return line
}

func (l *Line) add(run string, f *face) {
	if run == "" {
		return
	}
	for _, g := range text.AppendLazyGlyphs(nil, run, f.shaper, nil) {
		l.Glyphs = append(l.Glyphs, Glyph{Shape{f, int(g.GID)}, l.width + (g.OriginX+g.OriginOffsetX)/em})
	}
	l.width += text.AdvanceAt(run, len(run), f.shaper) / em
}
