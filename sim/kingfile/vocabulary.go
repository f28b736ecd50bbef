package kingfile

import (
	"fmt"
	"slices"
	"strings"
	"unicode"

	"github.com/agnivade/levenshtein"
	"golang.org/x/text/unicode/norm"

	"throne/sim/duel"
)

// vocabulary is the words that one place in a file can take.
type vocabulary struct {
	noun  string
	words []word
}

// word is the spellings of one thing, the usual one first.
type word []string

// The keys of a King, the required ones first.
const (
	nameKey = iota
	elementKey
	statsKey
	activesKey
	passivesKey
	weaponKey
	tacticKey
	faceKey

	requiredKeys = statsKey + 1
)

var (
	kingKeys = vocabulary{"key", []word{
		nameKey: {"name"}, elementKey: {"element"}, statsKey: {"stats"}, activesKey: {"actives"},
		passivesKey: {"passives"}, weaponKey: {"weapon"}, tacticKey: {"tactic"}, faceKey: {"face"},
	}}
	statKeys = enumerate("stat", duel.StatCount, func(s duel.Stat) word { return word{strings.ToLower(s.String())} })
	elements = enumerate("element", duel.ElementCount, func(e duel.Element) word { return word{e.String()} })
	tactics  = enumerate("tactic", duel.TacticCount, func(t duel.Tactic) word { return word{t.String(), t.Name()} })
	// A relic's id and its display name fold to the same letters.
	relics = enumerate("relic", duel.RelicCount, func(row duel.RelicID) word { return word{(row + 1).String()} })
)

func enumerate[T ~uint8](noun string, count T, spell func(T) word) vocabulary {
	v := vocabulary{noun: noun}
	for i := range count {
		v.words = append(v.words, spell(i))
	}
	return v
}

// fold drops case, accents, spaces and punctuation.
func fold(text string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsDigit(r) || unicode.IsLetter(r) && !unicode.Is(unicode.Lm, r) {
			return unicode.ToLower(r)
		}
		return -1
	}, norm.NFKD.String(text))
}

const (
	longestQuote = 40 // characters of a wrong word that are repeated and compared
	longestList  = 8  // words that a message will list
)

// lookUp returns the number of the word that was typed, or suggests one.
func (v vocabulary) lookUp(typed string) (int, error) {
	folded := fmt.Sprintf("%.*s", longestQuote, fold(typed))
	matches := func(spelling string) bool { return fold(spelling) == folded }
	if i := slices.IndexFunc(v.words, func(w word) bool { return slices.ContainsFunc(w, matches) }); i >= 0 {
		return i, nil
	}
	advice := fmt.Sprintf("the nearest is %q", v.nearest(folded))
	if len(v.words) <= longestList {
		usual := make([]string, len(v.words))
		for i, w := range v.words {
			usual[i] = w[0]
		}
		advice += " (of " + strings.Join(usual, ", ") + ")"
	}
	return 0, fmt.Errorf("there is no %s %.*q; %s", v.noun, longestQuote, typed, advice)
}

// nearest prefers a word that contains or abbreviates what was typed, as
// "royal-cleave" does "cleave", and then the fewest edits.
func (v vocabulary) nearest(folded string) string {
	distance := func(w word) int {
		valid := fold(w[0])
		edits := levenshtein.ComputeDistance(folded, valid)
		if len(folded) >= 3 && (strings.Contains(valid, folded) || strings.HasPrefix(folded, valid)) {
			return min(edits, 2)
		}
		return edits
	}
	return slices.MinFunc(v.words, func(a, b word) int { return distance(a) - distance(b) })[0]
}
