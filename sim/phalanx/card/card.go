// Package card holds the 52 playing cards of Phalanx, and stacks of them.
package card

import (
	"fmt"
	"strings"
)

// Suit decides what a card does when it attacks or falls.
type Suit uint8

// The suits. Spades and Clubs are weapons; Hearts and Diamonds are shields.
const (
	Spades Suit = iota
	Hearts
	Diamonds
	Clubs
)

// Rank runs from Ace, which is 1, through the numbers to King.
type Rank uint8

// The ranks that are not a number.
const (
	Ace   Rank = 1
	Jack  Rank = 11
	Queen Rank = 12
	King  Rank = 13
)

// IsFace reports whether the rank is Jack, Queen or King.
func (r Rank) IsFace() bool { return r >= Jack }

// Points counts damage, a card's HP and a player's life.
type Points int16

// Card is one of the 52 cards, or None. As text it is a rank and a suit: "QC".
// A higher rank is a greater Card.
type Card uint8

// None is no card or, in a [Stack], one that is face down. As text it is "??".
const None Card = 0

const (
	rankLetters = "?A23456789TJQK"
	suitLetters = "SHDC"
	suitCount   = 4
)

var (
	rankNames = [...]string{"", "Ace", "Two", "Three", "Four", "Five", "Six", "Seven", "Eight", "Nine", "Ten", "Jack", "Queen", "King"}
	suitNames = [...]string{"Spades", "Hearts", "Diamonds", "Clubs"}

	otherSpellings = strings.NewReplacer("10", "T", "♠", "S", "♥", "H", "♦", "D", "♣", "C")
)

// New returns the card of a rank and a suit.
func New(r Rank, s Suit) Card { return Card(r)*suitCount + Card(s) }

// Parse reads "TC", "tc", "10c" or "10♣".
func Parse(text string) (Card, error) {
	if letters := otherSpellings.Replace(strings.ToUpper(text)); len(letters) == 2 {
		rank, suit := strings.IndexByte(rankLetters, letters[0]), strings.IndexByte(suitLetters, letters[1])
		if rank >= int(Ace) && suit >= 0 {
			return New(Rank(rank), Suit(suit)), nil
		}
	}
	return None, fmt.Errorf("%.12q is not a card: write a rank (A, 2 to 10, J, Q, K) and a suit (S, H, D, C), as in QC", text)
}

// Rank returns the card's rank.
func (c Card) Rank() Rank { return Rank(c / suitCount) }

// Suit returns the card's suit.
func (c Card) Suit() Suit { return Suit(c % suitCount) }

// Value is the card's full HP and the damage it deals: 11 for a face, else its rank.
func (c Card) Value() Points { return Points(min(c.Rank(), Jack)) }

// valid reports whether c is one of the 52.
func (c Card) valid() bool { return c.Rank() >= Ace && c.Rank() <= King }

// Name spells a valid card out: "Queen of Clubs".
func (c Card) Name() string { return rankNames[c.Rank()] + " of " + suitNames[c.Suit()] }

func (c Card) String() string {
	if !c.valid() {
		return "??"
	}
	return string([]byte{rankLetters[c.Rank()], suitLetters[c.Suit()]})
}

// MarshalText implements [encoding.TextMarshaler].
func (c Card) MarshalText() ([]byte, error) { return []byte(c.String()), nil }

// UnmarshalText implements [encoding.TextUnmarshaler].
func (c *Card) UnmarshalText(text []byte) (err error) {
	*c = None
	if string(text) != None.String() {
		*c, err = Parse(string(text))
	}
	return err
}
