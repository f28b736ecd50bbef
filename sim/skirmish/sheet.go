package skirmish

import (
	"fmt"
	"slices"

	"throne/sim/internal/spelling"
)

// Sheet is a hero between fights. All but Story is its combat face.
type Sheet struct {
	Name   string     `json:"name,omitempty"`
	Class  string     `json:"class"`
	Deck   []string   `json:"deck"`
	Gear   [2]Item    `json:"gear"`
	Feats  []HeldFeat `json:"feats,omitempty"`
	Wounds int16      `json:"wounds,omitempty"`
	Story  Story      `json:"story,omitzero"`
}

// Item is a piece of gear that somebody owns.
type Item struct {
	ID   string `json:"id"`
	Worn int16  `json:"worn,omitempty"`
}

// HeldFeat is a feat on a sheet.
type HeldFeat struct {
	ID    string `json:"id"`
	Spent bool   `json:"spent,omitempty"`
}

// Story is the face of a sheet that a duel ignores.
type Story struct {
	// The part that depends on the campaign's map.
	Supplies int16  `json:"supplies,omitempty"`
	Spare    []Item `json:"spare,omitempty"`
	// The part that depends on a GM.
	Background string `json:"background,omitempty"`
	Notes      string `json:"notes,omitempty"`
	Deeds      []Deed `json:"deeds,omitempty"`
	Rests      int16  `json:"rests,omitempty"`
}

// Deed is the act for which a feat was granted.
type Deed struct {
	Feat string `json:"feat"`
	Text string `json:"text"`
}

// Clone returns a sheet that shares nothing with s.
func (s Sheet) Clone() Sheet {
	s.Deck, s.Feats = slices.Clone(s.Deck), slices.Clone(s.Feats)
	s.Story.Spare, s.Story.Deeds = slices.Clone(s.Story.Spare), slices.Clone(s.Story.Deeds)
	return s
}

// Starter returns a class's sheet, with its starter deck and gear and no feat.
func (b *Book) Starter(class *Class) Sheet {
	s := Sheet{Class: class.ID, Gear: [2]Item{{ID: class.gear[Weapon].ID}, {ID: class.gear[Kit].ID}}}
	for _, id := range class.Deck {
		s.Deck = append(s.Deck, b.Cards[id].ID)
	}
	return s
}

// Champion returns a starter with the feat that its class brings to a duel.
func (b *Book) Champion(class *Class) Sheet {
	s := b.Starter(class)
	for _, id := range class.feats {
		s.Feats = append(s.Feats, HeldFeat{ID: b.Cards[id].ID})
	}
	return s
}

// Copies counts a card in the deck.
func (s Sheet) Copies(id string) (n int) {
	for _, held := range s.Deck {
		if held == id {
			n++
		}
	}
	return n
}

// HasFeat reports whether a feat is on the sheet, spent or not.
func (s Sheet) HasFeat(id string) bool {
	return slices.ContainsFunc(s.Feats, func(f HeldFeat) bool { return f.ID == id })
}

// CheckSheet returns why a sheet cannot take the field, or nil.
func (b *Book) CheckSheet(s Sheet) error {
	class := b.Class(s.Class)
	switch {
	case class == nil:
		return spelling.Unknown("class", s.Class, idsOf(b.Classes))
	case len(s.Deck) != DeckSize:
		return fmt.Errorf("a deck has %d cards, and this has %d", DeckSize, len(s.Deck))
	case len(s.Feats) > MaxFeats:
		return fmt.Errorf("a sheet holds at most %d feats", MaxFeats)
	case s.Wounds < 0 || s.Wounds > class.Health:
		return fmt.Errorf("a %s cannot have %d wounds", class.Name, s.Wounds)
	}
	pool := b.Pool(class)
	for _, id := range s.Deck {
		if find(pool, id) == nil {
			return spelling.Unknown(class.Name+" card", id, idsOf(pool))
		}
		if s.Copies(id) > MaxCopies {
			return fmt.Errorf("a deck holds at most %d of %s", MaxCopies, b.Card(id).Name)
		}
	}
	for i, item := range slices.Concat(s.Gear[:], s.Story.Spare) {
		gear := b.Item(item.ID)
		switch {
		case gear == nil:
			return spelling.Unknown("item", item.ID, idsOf(b.Gear))
		case i < len(s.Gear) && gear.Slot != Slot(i):
			return fmt.Errorf("%s is not a %s", gear.Name, slotWords[i])
		case item.Worn < 0 || item.Worn > gear.Durability:
			return fmt.Errorf("%s cannot be worn by %d", gear.Name, item.Worn)
		}
	}
	for i, feat := range s.Feats {
		if find(b.Feats(), feat.ID) == nil {
			return spelling.Unknown("feat", feat.ID, idsOf(b.Feats()))
		}
		if (Sheet{Feats: s.Feats[:i]}).HasFeat(feat.ID) {
			return fmt.Errorf("the sheet holds %s twice", b.Card(feat.ID).Name)
		}
	}
	return nil
}

var slotWords = []string{"weapon", "kit"}

func (s Slot) String() string {
	if s == None {
		return "no slot"
	}
	return slotWords[s]
}
