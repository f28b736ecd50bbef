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

// nameRanges and nameExtras are what the game's fonts can draw. They may grow,
// but never shrink: saved Kings have these letters in their names.
var nameRanges = &unicode.RangeTable{
	R16: []unicode.Range16{
		{Lo: 0x0020, Hi: 0x007E, Stride: 1}, // ASCII
		{Lo: 0x00C0, Hi: 0x017F, Stride: 1}, // accented Latin
		{Lo: 0x01C4, Hi: 0x01DC, Stride: 1}, // Croatian digraphs and Pinyin
		{Lo: 0x01FA, Hi: 0x021B, Stride: 1}, // Danish, Slovene and Romanian
		{Lo: 0x0386, Hi: 0x038A, Stride: 1}, // Greek, around its unassigned points
		{Lo: 0x038C, Hi: 0x038C, Stride: 1},
		{Lo: 0x038E, Hi: 0x03A1, Stride: 1},
		{Lo: 0x03A3, Hi: 0x03CE, Stride: 1},
		{Lo: 0x0400, Hi: 0x045F, Stride: 1}, // Cyrillic
		{Lo: 0x0490, Hi: 0x0491, Stride: 1},
		{Lo: 0x1E80, Hi: 0x1E85, Stride: 1}, // Welsh
		{Lo: 0x1EA0, Hi: 0x1EF9, Stride: 1}, // Vietnamese
	},
	LatinOffset: 1,
}

const nameExtras = "ƠơƯư" + // Vietnamese
	"Əə" + // Azerbaijani
	"ǥǦǧǩǯȟʒ" + // Sami and Romani
	"ƒƝɲȨȩḌḍḤḥṄṅṚṛṢṣṬṭẒẓ" + // African and Indian languages
	"ǪǫǴǵȪȫȬȭȰȱȲȳȷẞⁿªº" +
	"ʹʺʻʼꞋꞌ·" + // marks that are letters, or part of one
	"‘’‚‛“”„«»‐–—¡¿" // what phones type for apostrophes, quotes and dashes

// nameAccents are for the letters that have no composed form, such as Yoruba's ọ̀.
const nameAccents = "\u0300\u0301\u0302\u0303\u0304\u0306\u0307\u0308\u030A\u030B\u030C\u0323\u0327\u0328\u0331"

// mostAccents keeps a stack of accents from climbing over the text above it.
const mostAccents = 2

// CleanName tidies a typed name, composing its accents and collapsing its
// spaces, or says why no King can have it.
func CleanName(typed string) (string, error) {
	name := strings.Join(strings.Fields(norm.NFC.String(typed)), " ")
	return name, checkName(name)
}

// ErrAlphabet is why [CheckNameRune] refuses a character.
var ErrAlphabet = errors.New("a name takes Latin, Greek or Cyrillic letters")

// CheckNameRune says why a name cannot contain r, or returns nil.
func CheckNameRune(r rune) error {
	if !unicode.Is(nameRanges, r) && !strings.ContainsRune(nameExtras+nameAccents, r) {
		return fmt.Errorf("%w; the game cannot draw %U", ErrAlphabet, r)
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
	room := 0 // for accents
	for _, r := range name {
		if err := CheckNameRune(r); err != nil {
			return err
		}
		switch {
		case strings.ContainsRune(nameAccents, r):
			room--
		case unicode.IsLetter(r):
			room = mostAccents
		default:
			room = 0
		}
		if room < 0 {
			return fmt.Errorf("an accent needs a letter before it, and a letter takes at most %d", mostAccents)
		}
	}
	return nil
}
