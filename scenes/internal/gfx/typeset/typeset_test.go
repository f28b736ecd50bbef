package typeset

import (
	"math"
	"slices"
	"strconv"
	"strings"
	"testing"
	"unicode"
	"unicode/utf8"

	"throne/sim/duel"
)

func TestEveryFontCanDrawEveryName(t *testing.T) {
	var missing []rune
	for r := range rune(0x10000) {
		if duel.CheckNameRune(r) != nil {
			continue
		}
		for font := range fontCount {
			_, plain := font.faceFor(r)
			_, capital := font.faceFor(font.capital(r))
			if !plain || !capital {
				missing = append(missing, r)
			}
		}
	}
	if len(missing) > 0 {
		t.Errorf("a name may hold %q, which cannot be drawn", string(slices.Compact(missing)))
	}
}

func TestANameTakesEveryLetterThatAFontHas(t *testing.T) {
	const notInAlphabets = "Ǳǲǳₙﬁﬂ\u2126" // ligatures and signs
	var refused []rune
	for r := range rune(0x10000) {
		if !unicode.IsLetter(r) || !unicode.In(r, unicode.Latin, unicode.Greek, unicode.Cyrillic) {
			continue
		}
		for font := range fontCount {
			_, drawn := font.faceFor(r)
			if drawn && duel.CheckNameRune(r) != nil && !strings.ContainsRune(notInAlphabets, r) {
				refused = append(refused, r)
			}
		}
	}
	if len(refused) > 0 {
		t.Errorf("a name cannot hold %q", string(slices.Compact(refused)))
	}
}

func TestCounterDigitsHaveOneWidth(t *testing.T) {
	narrow, wide := Counter.Set("111", false).Width(20, 0), Counter.Set("808", false).Width(20, 0)
	if narrow != wide {
		t.Errorf("111 is %v wide and 808 is %v", narrow, wide)
	}
}

func TestMixedScriptsRunLeftToRight(t *testing.T) {
	line := Title.Set("Ivan Иван Ω", false)
	if len(line.Glyphs) != 11 || !slices.IsSortedFunc(line.Glyphs, func(a, b Glyph) int { return int(1000 * (a.X - b.X)) }) {
		t.Errorf("glyphs are %+v", line.Glyphs)
	}
}

func TestWrapKeepsWordsWholeWhereItCan(t *testing.T) {
	width := Prose.Set("one two", false).Width(14, 0) + 0.5
	got, want := Wrap(" one two  one oooooooooo", width, func(s string) float64 { return Prose.Set(s, false).Width(14, 0) }), []string{"one two", "one", "oooooo", "oooo"}
	if !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestWrapBreaksACodeBetweenItsGroups(t *testing.T) {
	got := Wrap("AB12-CD34-EF56-GH78", 12, func(s string) float64 { return float64(len(s)) })
	if want := []string{"AB12-CD34-", "EF56-GH78"}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestHeadIsTheLongestStartThatFits(t *testing.T) {
	text := []rune(strings.Repeat("Hùng 王", 40))
	for room := range len(text) + 2 {
		got := Head(string(text), func(s string) bool { return utf8.ValidString(s) && utf8.RuneCountInString(s) <= room })
		want := string(text[:min(max(1, room), len(text))])
		if got != want {
			t.Errorf("with room for %d, got %q, want %q", room, got, want)
		}
	}
}

func TestWrapMeasuresALongWordInProportionToItsLength(t *testing.T) {
	word := strings.Repeat("w", 20_000)
	measured := 0
	got := Wrap(word, 40, func(s string) float64 {
		measured += len(s)
		return float64(len(s))
	})
	if len(got) != 500 || strings.Join(got, "") != word {
		t.Errorf("got %d lines, want the whole word in 500", len(got))
	}
	if measured > 20*len(word) {
		t.Errorf("%d bytes were measured", measured)
	}
}

func TestTheCacheLetsGoOfLongTexts(t *testing.T) {
	long := strings.Repeat("long ", 200)
	for i := range 2 * maxGlyphs / len(long) {
		Prose.Set(long+strconv.Itoa(i), false)
	}
	held := 0
	for _, line := range lines {
		held += len(line.Glyphs)
	}
	if held > maxGlyphs+2*len(long) {
		t.Errorf("%d glyphs are held", held)
	}
}

func TestALongLineKeepsEveryGlyphInItsPlace(t *testing.T) {
	const repeats = 3 * longestRun
	one := Counter.Set("0", false).Width(1, 0)
	line := Counter.Set(strings.Repeat("0", repeats), false)
	if len(line.Glyphs) != repeats {
		t.Fatalf("got %d glyphs, want %d", len(line.Glyphs), repeats)
	}
	for i, g := range line.Glyphs {
		if want := one * float64(i); math.Abs(g.X-want) > 0.01 {
			t.Fatalf("glyph %d is at %v, want %v", i, g.X, want)
		}
	}
}
