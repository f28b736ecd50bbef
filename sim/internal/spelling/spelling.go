// Package spelling finds the name that a person meant to type.
package spelling

import (
	"fmt"
	"slices"
	"strings"
	"unicode"

	"github.com/agnivade/levenshtein"
	"golang.org/x/text/unicode/norm"
)

// LongestQuote is how many characters of a wrong word are repeated and compared.
const LongestQuote = 40

const longestList = 8 // names that a message will list

// Fold drops case, accents, spaces and punctuation.
func Fold(text string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsDigit(r) || unicode.IsLetter(r) && !unicode.Is(unicode.Lm, r) {
			return unicode.ToLower(r)
		}
		return -1
	}, norm.NFKD.String(text))
}

// Find returns the place of the thing whose name was typed, in any case and with any
// punctuation, or suggests one.
func Find[T any](noun, typed string, things []T, name func(T) string) (int, error) {
	folded, names := Fold(typed), make([]string, len(things))
	for i, thing := range things {
		names[i] = name(thing)
		if Fold(names[i]) == folded {
			return i, nil
		}
	}
	return 0, Unknown(noun, typed, names)
}

// Parse sets value to the member of an enum of count whose name was typed.
func Parse[E interface {
	~uint8
	fmt.Stringer
}](value *E, noun string, typed []byte, count E) error {
	var members []E
	for member := range count {
		members = append(members, member)
	}
	i, err := Find(noun, string(typed), members, E.String)
	if err == nil {
		*value = members[i]
	}
	return err
}

// Unknown returns the error for a noun that is none of the valid names.
func Unknown(noun, typed string, valid []string) error {
	if len(valid) == 0 {
		return fmt.Errorf("there is no %s %.*q; none is declared", noun, LongestQuote, typed)
	}
	advice := fmt.Sprintf("the nearest is %q", nearest(typed, valid))
	if len(valid) <= longestList {
		advice += " (of " + strings.Join(valid, ", ") + ")"
	}
	return fmt.Errorf("there is no %s %.*q; %s", noun, LongestQuote, typed, advice)
}

// nearest prefers a name that contains or abbreviates what was typed, as
// "royal-cleave" does "cleave", and then the fewest edits.
func nearest(typed string, valid []string) string {
	typed = fmt.Sprintf("%.*s", LongestQuote, Fold(typed))
	distances := make([]int, len(valid))
	for i, name := range valid {
		name = Fold(name)
		distances[i] = levenshtein.ComputeDistance(typed, name)
		if len(typed) >= 3 && (strings.Contains(name, typed) || strings.HasPrefix(typed, name)) {
			distances[i] = min(distances[i], 2)
		}
	}
	return valid[slices.Index(distances, slices.Min(distances))]
}
