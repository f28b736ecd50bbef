package duel

import (
	"errors"
	"fmt"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"
)

// MaxNameLength is the most characters that a King's name can have.
const MaxNameLength = 32

// nameAlphabet is what the game's fonts can draw. It may grow, but never
// shrink: saved Kings have these letters in their names.
var nameAlphabet = &unicode.RangeTable{
	R16: []unicode.Range16{
		{Lo: 0x0020, Hi: 0x007E, Stride: 1}, // ASCII
		{Lo: 0x00C0, Hi: 0x017F, Stride: 1}, // accented Latin
		{Lo: 0x0218, Hi: 0x021B, Stride: 1}, // Romanian
		{Lo: 0x0386, Hi: 0x038A, Stride: 1}, // Greek, around its unassigned points
		{Lo: 0x038C, Hi: 0x038C, Stride: 1},
		{Lo: 0x038E, Hi: 0x03A1, Stride: 1},
		{Lo: 0x03A3, Hi: 0x03CE, Stride: 1},
		{Lo: 0x0400, Hi: 0x045F, Stride: 1}, // Cyrillic
		{Lo: 0x0490, Hi: 0x0491, Stride: 1},
		{Lo: 0x1EA0, Hi: 0x1EF9, Stride: 1}, // Vietnamese
		{Lo: 0x2019, Hi: 0x2019, Stride: 1}, // the apostrophe that phones type
	},
	LatinOffset: 1,
}

// CleanName tidies a typed name, composing its accents and collapsing its
// spaces, or says why no King can have it.
func CleanName(typed string) (string, error) {
	name := strings.Join(strings.Fields(norm.NFC.String(typed)), " ")
	return name, checkName(name)
}

// CheckNameRune says why a name cannot contain r, or returns nil.
func CheckNameRune(r rune) error {
	if !unicode.Is(nameAlphabet, r) {
		return fmt.Errorf("a name takes Latin, Greek or Cyrillic letters; the game cannot draw %U", r)
	}
	return nil
}

func checkName(name string) error {
	if strings.TrimSpace(name) == "" {
		return errors.New("a King needs a name")
	}
	if n := utf8.RuneCountInString(name); n > MaxNameLength {
		return fmt.Errorf("the name has %d characters; the limit is %d", n, MaxNameLength)
	}
	for _, r := range name {
		if err := CheckNameRune(r); err != nil {
			return err
		}
	}
	return nil
}
