// Package replay turns Kings, and games of every mode, into codes short enough for
// chat, and reads them back as people paste them. docs/formats.md gives the layout.
package replay

import (
	"errors"
	"fmt"
	"regexp"
	"slices"

	"throne/internal/plaintext"
	"throne/sim/dice"
	"throne/sim/duel"
	"throne/sim/rulefile"
)

// MaxSize is the most bytes of text that are searched for a code.
const MaxSize = 1 << 20

// The reasons to refuse a code that a caller may want to tell apart.
var (
	ErrNoCode = errors.New("there is no code")
	ErrNewer  = errors.New("from a newer version of Throne")
	ErrDesync = errors.New("the replay does not reach the result that it records")
)

var errCutOff, errMistyped = errors.New("cut off"), errors.New("mistyped")

// duelHead is the part of a duel's payload that comes before its Kings.
type duelHead struct {
	RulesVersion uint8
	RulesDigest  uint32
	Seed         dice.Seed
	Hash         uint32 // the low half of the result's
}

// DuelCode returns the replay code of a fight. It names its rule set, but only a
// [DuelFile] carries a custom one.
func DuelCode(f *duel.Fight) string {
	payload := appendFixed(nil, duelHead{f.Rules.Version(), f.Rules.Digest(), f.Seed, uint32(f.Result.Hash)})
	return seal(duelKind, appendKing(appendKing(payload, f.Kings[duel.A]), f.Kings[duel.B]))
}

// DuelFile returns a replay that any copy of the game can read: the code or, under
// custom rules, their file with the code in a comment on its first line.
func DuelFile(f *duel.Fight) []byte {
	if rulefile.IsBuiltIn(f.Rules) {
		return []byte(DuelCode(f) + "\n")
	}
	return fileWith(DuelCode(f), string(rulefile.Write(f.Rules)))
}

// ReadDuel finds the one replay code in text, which may be a [DuelFile], and fights
// its duel again. With [ErrDesync], and no other error, it also returns the fight
// that it got.
func ReadDuel(text []byte) (*duel.Fight, error) {
	head, rest, err := findHead[duelHead](text, duelKind)
	if err != nil {
		return nil, err
	}
	rules, err := ruleSetOf(head, text)
	if err != nil {
		return nil, err
	}
	var kings [2]duel.King
	if err := decodeKings(rules, rest, kings[:]); err != nil {
		return nil, err
	}
	f := duel.Record(rules, kings[duel.A], kings[duel.B], head.Seed)
	return f, checkHash(uint64(f.Result.Hash), head.Hash)
}

// ruleSetOf finds a code's rules among the built-in sets, or in the text around it.
func ruleSetOf(head duelHead, text []byte) (*duel.Rules, error) {
	named := func(r *duel.Rules) bool { return r.Version() == head.RulesVersion && r.Digest() == head.RulesDigest }
	if i := slices.IndexFunc(duel.BuiltIn(), named); i >= 0 {
		return duel.BuiltIn()[i], nil
	}
	if head.RulesVersion != duel.Standard().Version() || !carriesRules.MatchString(plaintext.Head(text, MaxSize)) {
		return nil, fmt.Errorf("the code is %w or uses custom rules, which come in the replay's file: this version lacks rule set %d/%08x",
			ErrNewer, head.RulesVersion, head.RulesDigest)
	}
	r, err := rulefile.Read("its rules", text)
	if err == nil && !named(r) {
		return nil, errors.New("the rules in the file are not those that the duel was fought under")
	}
	return r, err
}

var carriesRules = regexp.MustCompile(`(?im)^\s*format\s*:`)
