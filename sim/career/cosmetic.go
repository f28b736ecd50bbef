package career

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
)

// CosmeticKind is what a cosmetic changes the look of.
type CosmeticKind uint8

// The kinds, in the order in which a piece's cosmetics are awarded.
const (
	CrownSkin CosmeticKind = iota
	CapeSkin
	HallSkin
	CosmeticKindCount
)

var wardrobe = [CosmeticKindCount]struct {
	noun  string
	skins [PieceCount]string
}{
	CrownSkin: {"Crown", [...]string{"Iron", "Bronze", "Silver", "Jade", "Rose Gold", "Obsidian"}},
	CapeSkin:  {"Cape", [...]string{"Ashen", "Russet", "Midnight", "Teal", "Rose", "Ermine"}},
	HallSkin:  {"Hall", [...]string{"Misty", "Dawn", "Moonlit", "Verdant", "Amethyst", "Gilded"}},
}

// Cosmetic is a season's award. There is one of each kind for each piece.
type Cosmetic struct {
	Kind  CosmeticKind `json:"kind"`
	Piece Piece        `json:"piece"`
}

// Name returns the cosmetic as a player reads it, such as "Iron Crown".
func (c Cosmetic) Name() string { return wardrobe[c.Kind].skins[c.Piece] + " " + wardrobe[c.Kind].noun }

// Skin returns what to put in an [Attire] to wear the cosmetic.
func (c Cosmetic) Skin() Skin { return Skin(c.Piece + 1) }

// Skin fills one slot of an [Attire]: 0 for the plain look, or else 1 more
// than the cosmetic's piece.
type Skin uint8

// Piece returns the piece of the cosmetic that is worn, if one is.
func (k Skin) Piece() (Piece, bool) {
	if k == 0 || k > Skin(PieceCount) {
		return Pawn, false
	}
	return Piece(k - 1), true
}

// Attire is the cosmetics and looks that a King wears. The rules of a duel ignore it.
type Attire struct {
	Crown Skin  `json:"crown,omitzero"`
	Cape  Skin  `json:"cape,omitzero"`
	Hall  Skin  `json:"hall,omitzero"`
	Looks Looks `json:"looks,omitzero"`
}

// Slot returns where a cosmetic of the kind is worn.
func (a *Attire) Slot(kind CosmeticKind) *Skin {
	return [CosmeticKindCount]*Skin{&a.Crown, &a.Cape, &a.Hall}[kind]
}

var errNoCosmetic = errors.New("there is no such cosmetic")

func (a *Attire) validate() error {
	if max(a.Crown, a.Cape, a.Hall) > Skin(PieceCount) {
		return errNoCosmetic
	}
	return a.Looks.validate()
}

// Wear replaces everything that the King wears.
type Wear struct {
	Attire Attire
}

func (c Wear) apply(s *State) error {
	s.Worn = c.Attire
	return s.validateWorn()
}

func (s *State) validateWorn() error {
	for kind := range CosmeticKindCount {
		piece, worn := s.Worn.Slot(kind).Piece()
		if c := (Cosmetic{kind, piece}); worn && !slices.Contains(s.Cosmetics, c) {
			return fmt.Errorf("you have not won the %s", c.Name())
		}
	}
	return cmp.Or(s.Worn.validate(), s.validateWornLooks())
}

// award grants the first cosmetic that the player lacks, from the best piece
// down. It returns nil if he has them all.
func (s *State) award(best Piece) *Cosmetic {
	for below := range best + 1 {
		for kind := range CosmeticKindCount {
			if c := (Cosmetic{kind, best - below}); !slices.Contains(s.Cosmetics, c) {
				s.Cosmetics = slices.Concat(s.Cosmetics, []Cosmetic{c})
				return &c
			}
		}
	}
	return nil
}
