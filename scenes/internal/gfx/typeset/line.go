package typeset

import (
	"sort"
	"strings"
	"unicode"
	"unicode/utf8"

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

// maxLines is far more strings than a screen shows. Past it the cache starts
// again, which is cheaper than tracking which are stale.
const maxLines = 4096

var lines = map[lineKey]Line{}

// Set shapes s, in capitals if caps is set. A repeated call does not allocate.
func (f Font) Set(s string, caps bool) Line {
	key := lineKey{s, f, caps}
	line, ok := lines[key]
	if !ok {
		if len(lines) >= maxLines {
			clear(lines)
		}
		if caps {
			s = strings.Map(f.capital, s)
		}
		line = f.shape(s)
		lines[key] = line
	}
	return line
}

// Has reports whether Set would return at once.
func (f Font) Has(s string, caps bool) bool {
	_, ok := lines[lineKey{s, f, caps}]
	return ok
}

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
		if next, _ := f.faceFor(r); next != current {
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

// Wrap breaks s between words into lines that measure no more than width. A
// word that is too long by itself, such as a path, is broken where it must be.
func Wrap(s string, width float64, measure func(string) float64) []string {
	var (
		wrapped []string
		line    string
		used    float64
	)
	for word := range strings.FieldsSeq(s) {
		// Measuring word by word shapes each once, however long the text is.
		used += measure(" ") + measure(word)
		if line != "" && used <= width {
			line += " " + word
			continue
		}
		if line != "" {
			wrapped = append(wrapped, line)
		}
		line = word
		for measure(line) > width && utf8.RuneCountInString(line) > 1 {
			runes := []rune(line)
			fits := max(1, sort.Search(len(runes), func(n int) bool { return measure(string(runes[:n+1])) > width }))
			head := string(runes[:fits])
			if hyphen := strings.LastIndexByte(head, '-'); hyphen > len(head)/2 { // a code keeps its groups whole
				head = head[:hyphen+1]
			}
			wrapped = append(wrapped, head)
			line = string(runes)[len(head):]
		}
		used = measure(line)
	}
	return append(wrapped, line)
}
