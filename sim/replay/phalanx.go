package replay

import (
	"fmt"

	"throne/sim/dice"
	"throne/sim/phalanx"
	"throne/sim/phalanx/card"
	"throne/sim/phalanx/combat"
)

// phalanxHead is the part of a match's payload that comes before its actions.
type phalanxHead struct {
	RulesVersion uint8
	Mode         combat.Mode
	Aces, Faces  bool
	Life         card.Points
	Seed         dice.Seed
	Hash         [4]byte // the start of the ledger's
}

// PhalanxCode returns the replay code of a match that has ended. It holds the seed,
// and so must not be shown before then.
func PhalanxCode(l *phalanx.Ledger) string {
	s, hash := l.Setup(), l.Hash()
	payload := appendFixed(nil, phalanxHead{phalanx.Version, s.Rules.Mode, s.Rules.Aces, s.Rules.Faces, s.Rules.Life, s.Seed, [4]byte(hash[:])})
	return seal(phalanxKind, append(payload, l.Tape()...))
}

// ReadPhalanx finds the one Phalanx code in text and plays its match again. With
// [ErrDesync], and no other error, it also returns the match as far as it got.
func ReadPhalanx(text []byte) (*phalanx.Ledger, error) {
	head, tape, err := findVersioned[phalanxHead](text, phalanxKind, "Phalanx", phalanx.Version)
	if err != nil {
		return nil, err
	}
	rules := phalanx.Rules{Rules: combat.Rules{Mode: head.Mode, Aces: head.Aces, Faces: head.Faces}, Life: head.Life}
	l, err := phalanx.Open(phalanx.Setup{Rules: rules, Seed: head.Seed})
	if err != nil {
		return nil, fmt.Errorf("the code's rules are illegal: %w", err)
	}
	if err := l.PlayTape(tape); err != nil {
		return l, fmt.Errorf("%w: %w", ErrDesync, err)
	}
	hash := l.Hash()
	switch {
	case [4]byte(hash[:]) != head.Hash:
		return l, fmt.Errorf("%w: its hash should start with %x, but is %s", ErrDesync, head.Hash, hash)
	case !l.Over():
		return l, fmt.Errorf("%w: the match does not end", ErrDesync)
	}
	return l, nil
}

// IsPhalanx reports whether the first replay code in text, sound or not, is a Phalanx match's.
func IsPhalanx(text []byte) bool { return firstReplayKind(text) == phalanxKind }
