package career

import (
	"errors"
	"fmt"
	"slices"
)

// LookKind is what a look replaces.
type LookKind uint8

// The kinds of look.
const (
	FaceLook LookKind = iota
	CrownLook
	CapeLook
	StageLook
	LookKindCount
)

// Faces are in the order of duel.King's Face, and crowns and capes in that of the elements.
// Saves hold places in these lists, so a new look goes at the end.
var lookTable = [LookKindCount]struct {
	price int32
	names []string
}{
	FaceLook:  {20, []string{"The Lion", "The Elder", "The Youth", "The Reaver", "The Schemer", "The Bluff"}},
	CrownLook: {30, []string{"Flame Crown", "Tide Crown", "Leaf Crown", "Sun Crown", "Night Crown"}},
	CapeLook:  {30, []string{"Flame Cape", "Tide Cape", "Leaf Cape", "Sun Cape", "Night Cape"}},
	StageLook: {60, []string{"The Marches", "The Drowned Abbey", "The Burning Keep"}},
}

// Look is a face, a crown, a cape or a stage that stars can buy. No duel depends on it.
type Look struct {
	Kind LookKind `json:"kind"`
	// Number counts from 1 within the kind.
	Number uint8 `json:"number"`
}

// LooksOf returns every look of a kind.
func LooksOf(kind LookKind) []Look {
	looks := make([]Look, len(lookTable[kind].names))
	for i := range looks {
		looks[i] = Look{kind, uint8(i + 1)}
	}
	return looks
}

// Name returns the look as a player reads it, such as "Tide Cape".
func (l Look) Name() string { return lookTable[l.Kind].names[l.Number-1] }

// Price returns what the look costs in stars.
func (l Look) Price() int32 { return lookTable[l.Kind].price }

func (l Look) exists() bool {
	return l.Kind < LookKindCount && l.Number >= 1 && int(l.Number) <= len(lookTable[l.Kind].names)
}

// Looks holds the Number of the look that is worn of each kind, or 0 for the King's own.
type Looks struct {
	Face  uint8 `json:"face,omitzero"`
	Crown uint8 `json:"crown,omitzero"`
	Cape  uint8 `json:"cape,omitzero"`
	Stage uint8 `json:"stage,omitzero"`
}

// Slot returns where a look of the kind is worn.
func (l *Looks) Slot(kind LookKind) *uint8 {
	return [LookKindCount]*uint8{&l.Face, &l.Crown, &l.Cape, &l.Stage}[kind]
}

func (l *Looks) worn() []Look {
	var worn []Look
	for kind := range LookKindCount {
		look := Look{kind, *l.Slot(kind)}
		if look.Number != 0 {
			worn = append(worn, look)
		}
	}
	return worn
}

var errNoLook = errors.New("there is no such look")

func (l *Looks) validate() error {
	for _, look := range l.worn() {
		if !look.exists() {
			return errNoLook
		}
	}
	return nil
}

// HasBought reports whether the player has paid for a look.
func (s State) HasBought(l Look) bool { return slices.Contains(s.Bought, l) }

// BornWith reports whether a look is the one that the King has when he wears none.
func (s State) BornWith(l Look) bool {
	switch l.Kind {
	case FaceLook:
		return l.Number == s.Birth.Face+1
	case CrownLook, CapeLook:
		return l.Number == uint8(s.Birth.Element)+1
	default:
		return false
	}
}

// BuyLook pays stars for a look, and puts it on. It is kept through every melt and
// season. Only a local career takes this command.
type BuyLook struct {
	Look Look
}

func (c BuyLook) apply(s *State) error {
	switch {
	case !s.Forged():
		return errNoKing
	case !c.Look.exists():
		return errNoLook
	case s.HasBought(c.Look), s.BornWith(c.Look):
		return fmt.Errorf("you already have %s", c.Look.Name())
	}
	s.Bought = slices.Concat(s.Bought, []Look{c.Look})
	*s.Worn.Looks.Slot(c.Look.Kind) = c.Look.Number
	return pay(&s.Stars, c.Look.Price(), "stars")
}

func (s *State) validateBought() error {
	for i, look := range s.Bought {
		if !look.exists() {
			return errNoLook
		}
		if slices.Contains(s.Bought[:i], look) {
			return fmt.Errorf("%s was bought twice", look.Name())
		}
	}
	return nil
}

func (s *State) validateWornLooks() error {
	for _, look := range s.Worn.Looks.worn() {
		if look.exists() && !s.HasBought(look) {
			return fmt.Errorf("you have not bought %s", look.Name())
		}
	}
	return nil
}
