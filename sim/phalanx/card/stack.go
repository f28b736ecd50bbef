package card

import (
	"fmt"
	"slices"
	"strings"

	"throne/sim/dice"
)

// DeckSize is how many cards each player owns.
const DeckSize = 52

// Stack is up to [DeckSize] cards in order, of which the last is the top. It is a flat
// value that == compares, and the zero value is empty. As text it is "5D ?? QC".
type Stack struct {
	cards [DeckSize]Card
	size  uint8
}

// Deck returns every card, in rising order.
func Deck() Stack { return Set(0).Missing() }

// Len returns the number of cards.
func (s *Stack) Len() int { return int(s.size) }

// Cards returns the cards themselves, bottom first, and not a copy.
func (s *Stack) Cards() []Card { return s.cards[:s.size] }

// Push puts a card on top. It panics if the stack is full.
func (s *Stack) Push(c Card) {
	s.cards[s.size] = c
	s.size++
}

// Pop takes the top card. It panics if there is none.
func (s *Stack) Pop() (top Card) {
	s.size--
	top, s.cards[s.size] = s.cards[s.size], None
	return top
}

// Holds reports whether c is in the stack, face up.
func (s *Stack) Holds(c Card) bool { return c != None && slices.Contains(s.Cards(), c) }

// Remove takes out a card that the stack holds. The rest keep their order.
func (s *Stack) Remove(c Card) {
	for i := slices.Index(s.Cards(), c) + 1; i < s.Len(); i++ {
		s.cards[i-1] = s.cards[i]
	}
	s.Pop()
}

// Shuffle puts the cards in a random order. Every replay depends on which.
func (s *Stack) Shuffle(d *dice.Dice) {
	for i := int32(s.size) - 1; i > 0; i-- {
		j := d.Roll(i + 1)
		s.cards[i], s.cards[j] = s.cards[j], s.cards[i]
	}
}

// Hide turns all but the top few cards face down.
func (s *Stack) Hide(butTop int) { clear(s.cards[:max(0, s.Len()-butTop)]) }

func (s Stack) String() string {
	words := make([]string, s.size)
	for i, c := range s.Cards() {
		words[i] = c.String()
	}
	return strings.Join(words, " ")
}

// MarshalText implements [encoding.TextMarshaler].
func (s Stack) MarshalText() ([]byte, error) { return []byte(s.String()), nil }

// UnmarshalText implements [encoding.TextUnmarshaler].
func (s *Stack) UnmarshalText(text []byte) error {
	*s = Stack{}
	for word := range strings.FieldsSeq(string(text)) {
		if s.size == DeckSize {
			return fmt.Errorf("a stack holds at most %d cards", DeckSize)
		}
		if err := s.cards[s.size].UnmarshalText([]byte(word)); err != nil {
			return err
		}
		s.size++
	}
	return nil
}

// Set is a set of cards. The zero value is empty.
type Set uint64

// With returns the set with some cards added.
func (s Set) With(cards ...Card) Set {
	for _, c := range cards {
		s |= 1 << c
	}
	return s
}

// Missing returns the cards of a deck that are not in the set, in rising order.
func (s Set) Missing() (rest Stack) {
	for c := New(Ace, Spades); c <= New(King, Clubs); c++ {
		if s&(1<<c) == 0 {
			rest.Push(c)
		}
	}
	return rest
}
