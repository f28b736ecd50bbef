package kingfile

import (
	"slices"
	"strings"

	"throne/sim/duel"
	"throne/sim/internal/spelling"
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
	relics   = enumerate("relic", duel.RelicCount, func(row duel.RelicID) word { return word{(row + 1).String(), (row + 1).Name()} })
)

func enumerate[T ~uint8](noun string, count T, spell func(T) word) vocabulary {
	v := vocabulary{noun: noun}
	for i := range count {
		v.words = append(v.words, spell(i))
	}
	return v
}

// lookUp returns the number of the word that was typed, or suggests one.
func (v vocabulary) lookUp(typed string) (int, error) {
	folded := spelling.Fold(typed)
	usual := make([]string, len(v.words))
	for i, w := range v.words {
		if slices.ContainsFunc(w, func(form string) bool { return spelling.Fold(form) == folded }) {
			return i, nil
		}
		usual[i] = w[0]
	}
	return 0, spelling.Unknown(v.noun, typed, usual)
}

// Relic returns the relic that a person has named, as a King file would take it.
func Relic(typed string) (duel.RelicID, error) {
	row, err := relics.lookUp(typed)
	return duel.RelicID(row + 1), err
}

// Tactic is [Relic] for a tactic.
func Tactic(typed string) (duel.Tactic, error) {
	i, err := tactics.lookUp(typed)
	return duel.Tactic(i), err
}

// Stat is [Relic] for a stat.
func Stat(typed string) (duel.Stat, error) {
	i, err := statKeys.lookUp(typed)
	return duel.Stat(i), err
}
