package outline

import (
	"slices"
	"strings"
	"unicode"
)

// source is a file's characters, for seeing what the parser made nothing of.
type source struct {
	text []rune
	// starts has the place in text of each line.
	starts []int
}

func newSource(text string) *source {
	s := &source{text: []rune(text), starts: make([]int, 1, 1+strings.Count(text, "\n"))}
	for i, r := range s.text {
		if isBreak(r) {
			s.starts = append(s.starts, i+1)
		}
	}
	return s
}

// isBreak counts lines as the parser does.
func isBreak(r rune) bool { return r == '\n' || r == '\u0085' || r == '\u2028' || r == '\u2029' }

// index returns the place in the text of a position, or of the end if there is no such line.
func (s *source) index(at Position) int {
	if at.Line < 1 || at.Line > len(s.starts) {
		return len(s.text)
	}
	return min(s.starts[at.Line-1]+max(0, at.Column-1), len(s.text))
}

func (s *source) position(index int) Position {
	line, _ := slices.BinarySearch(s.starts, index+1)
	return Position{line, index - s.starts[line-1] + 1}
}

// at returns 0 outside the text.
func (s *source) at(index int) rune {
	if index < 0 || index >= len(s.text) {
		return 0
	}
	return s.text[index]
}

// line returns the text from index to the end of its line.
func (s *source) line(index int) string {
	end := index
	for end < len(s.text) && !isBreak(s.text[end]) {
		end++
	}
	return string(s.text[index:end])
}

// next returns the place of the first character at or after index that is not white space.
func (s *source) next(index int) int {
	for unicode.IsSpace(s.at(index)) {
		index++
	}
	return index
}

// previous returns the place of the last character before index that is not white space, or -1.
func (s *source) previous(index int) int {
	index--
	for unicode.IsSpace(s.at(index)) {
		index--
	}
	return index
}

// keyColumn returns the column of the key whose value starts at index.
func (s *source) keyColumn(index int) int {
	line := s.position(max(0, s.previous(index))).Line
	key := s.starts[line-1]
	for s.at(key) == ' ' || s.at(key) == '-' {
		key++
	}
	return s.position(key).Column
}
