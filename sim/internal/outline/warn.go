package outline

import (
	"unicode"

	"go.yaml.in/yaml/v4"

	"throne/internal/glyphs"
)

// warnOfLosses reports the parts of a value that its author wrote, but that no
// player would see.
func (r reader) warnOfLosses(n *Node, y *yaml.Node) {
	if r.checked[y] { // aliases may lead here any number of times
		return
	}
	r.checked[y] = true
	start := r.source.index(n.Position)
	first := r.source.at(start)
	isStandardTag := r.source.at(start+1) == '!' && unicode.IsLower(r.source.at(start+2))
	switch {
	case first == '!' && !isStandardTag:
		r.Warn(n.Position, "YAML drops a first word that starts with !; put the whole value in quotes")
	case n.kind != Prose:
	case first == '&' && !r.aliased[y]:
		r.Warn(n.Position, "YAML drops the first word, &%.40s, as an anchor; put the whole text in quotes", y.Anchor)
	case y.Style == 0 && y.Anchor == "":
		r.warnOfComment(start, y.Value)
	}
	if n.kind == Prose {
		r.warnOfGlyphs(n)
	}
}

// warnOfComment looks past unquoted text for a # that reads as more of it: one
// that is followed by a number, or by no space.
func (r reader) warnOfComment(start int, value string) {
	s := r.source
	end := start
	for _, c := range value {
		if !unicode.IsSpace(c) {
			end = s.next(end) + 1
		}
	}
	hash := s.next(end)
	if s.at(hash) != '#' {
		return
	}
	after := s.at(hash + 1)
	isComment := after == '#' || after == 0 || unicode.IsSpace(after)
	isNumber := after == ' ' && unicode.IsDigit(s.at(hash+2)) && hash == end+1
	if isComment && !isNumber {
		return
	}
	// On a line of its own, only what is indented under the text could be part of it.
	at := s.position(hash)
	lines := at.Line - s.position(end-1).Line
	if lines == 0 || lines == 1 && at.Column > s.keyColumn(start) {
		r.Warn(at, "YAML drops %.30q as a comment; put the whole text in quotes, or a space after the # of a real comment", s.line(hash))
	}
}

func (r reader) warnOfGlyphs(n *Node) {
	for _, c := range n.text {
		if !glyphs.Drawable(c) && !unicode.In(c, unicode.Cf, unicode.Variation_Selector) {
			r.Warn(n.Position, "this text cannot be drawn: the game's fonts lack %q (%U); write in Latin, Greek or Cyrillic letters, with no emoji", c, c)
			return
		}
	}
}
