package typeset

import (
	"sort"
	"strings"
	"unicode/utf8"
)

// Head returns the longest start of s that fits, or its first character if none does.
// It tries few, and none far longer than the answer, since each that is measured is shaped and cached.
func Head(s string, fits func(string) bool) string {
	start := func(bytes int) string {
		for bytes < len(s) && !utf8.RuneStart(s[bytes]) {
			bytes++
		}
		return s[:min(bytes, len(s))]
	}
	reach := 64
	for fits(start(reach)) {
		if reach >= len(s) {
			return s
		}
		reach *= 2
	}
	fitting := sort.Search(min(reach, len(s)), func(bytes int) bool { return !fits(start(bytes + 1)) })
	return start(max(1, fitting))
}

// Wrap breaks s between words into lines that measure no more than width. A
// word that is too long by itself, such as a path, is broken where it must be.
func Wrap(s string, width float64, measure func(string) float64) []string {
	var (
		wrapped []string
		line    string
		used    float64
	)
	fits := func(piece string) bool { return measure(piece) <= width }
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
		for head := Head(line, fits); head != line; head = Head(line, fits) {
			if hyphen := strings.LastIndexByte(head, '-'); hyphen > len(head)/2 { // a code keeps its groups whole
				head = head[:hyphen+1]
			}
			wrapped = append(wrapped, head)
			line = line[len(head):]
		}
		used = measure(line)
	}
	return append(wrapped, line)
}
