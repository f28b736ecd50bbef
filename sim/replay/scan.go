package replay

import (
	"bytes"
	"iter"
	"strings"
	"unicode"
	"unicode/utf8"
)

// candidate is what may be a code, in lower case and with no filler. Whatever
// followed it, up to the next header, is still attached.
type candidate struct {
	text string
	line int // where it starts, counted from 1
	// spaced is set if its header was written as several words.
	spaced bool
}

// isTalk reports whether c only happens to start like a code, as "throne 1st time" does.
func (c candidate) isTalk() bool {
	body, _, closed := strings.Cut(c.text[headerLength:], closing)
	if !closed {
		return c.spaced || kindNames[kindOf(c.text)] == ""
	}
	return c.spaced && strings.ContainsFunc(body, func(r rune) bool { return r >= utf8.RuneSelf || unicode.IsPunct(r) })
}

// candidates undoes case, wrapping and quoting, and cuts the text at each header.
// It passes over mere talk.
func candidates(text string) iter.Seq[candidate] {
	return func(yield func(candidate) bool) {
		s := scanner{rest: text, line: 1}
		for s.nextHeader() {
			found := s.ended
			if len(found.text) >= headerLength && !found.isTalk() && !yield(found) {
				return
			}
		}
	}
}

// scanner keeps no more than the candidate that it is reading.
type scanner struct {
	rest string
	line int

	joined []byte
	// reading has the line 0 until the first header.
	reading, ended candidate
	// opened is the line of the latest letter that could start a header, and
	// spaced is whether a space has come since.
	opened int
	spaced bool
}

// nextHeader reads up to the next header or the end, and sets ended to the
// candidate before it. It returns false once there is nothing left.
func (s *scanner) nextHeader() bool {
	for s.rest != "" {
		r := s.nextRune()
		if isFiller(r) {
			continue
		}
		if s.reading.line != 0 && len(s.joined) == headerLength-1 {
			s.reading.spaced = s.spaced
		}
		if r == rune(opening[0]) {
			s.opened = s.line
			s.spaced = false
		}
		if r >= '1' && r <= '9' && bytes.HasSuffix(s.joined, []byte(opening)) {
			s.end(len(s.joined) - len(opening))
			s.reading = candidate{line: s.opened}
			s.joined = append(s.joined, opening+string(r)...)
			return true
		}
		if s.reading.line == 0 && r == rune(opening[0]) {
			s.joined = s.joined[:0]
		}
		s.joined = utf8.AppendRune(s.joined, r)
	}
	last := s.reading.line != 0
	s.end(len(s.joined))
	return last
}

func (s *scanner) end(length int) {
	s.ended = s.reading
	if s.reading.line != 0 {
		s.ended.text = string(s.joined[:length])
	}
	s.reading = candidate{}
	s.joined = s.joined[:0]
}

// nextRune reads the white space of a link as a filler.
func (s *scanner) nextRune() rune {
	r, size := utf8.DecodeRuneInString(s.rest)
	switch {
	case r == '\n':
		s.line++
	case r == ' ':
		s.spaced = true
	case r == '%' && len(s.rest) >= 3:
		escape := strings.ToLower(s.rest[:3])
		if escape == "%20" || escape == "%0a" || escape == "%0d" {
			s.rest = s.rest[len(escape):]
			return ' '
		}
	}
	s.rest = s.rest[size:]
	return unicode.ToLower(r)
}

// brailleBlank, like the invisible characters, is added by chat programs to get
// a repeated message past a filter.
const brailleBlank = '\u2800'

func isFiller(r rune) bool {
	if r < utf8.RuneSelf {
		return unicode.IsSpace(r) || strings.ContainsRune(`->+\`, r)
	}
	return r == brailleBlank || unicode.In(r, unicode.White_Space, unicode.Cf, unicode.Other_Default_Ignorable_Code_Point, unicode.Variation_Selector)
}
