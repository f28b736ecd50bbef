package card

import (
	"strings"
	"testing"

	"throne/sim/dice"
)

func TestEveryCardReadsBack(t *testing.T) {
	deck := Deck()
	var total Points
	for _, c := range deck.Cards() {
		if got, err := Parse(c.String()); err != nil || got != c || New(c.Rank(), c.Suit()) != c {
			t.Errorf("%s reads as %s, %v", c, got, err)
		}
		total += c.Value()
	}
	if deck.Len() != DeckSize || total != 352 || None.Value() != 0 {
		t.Errorf("%d cards are worth %d", deck.Len(), total)
	}
}

func TestCardsReadAsPeopleTypeThem(t *testing.T) {
	for _, text := range []string{"TC", "tc", "10c", "10♣"} {
		if c, err := Parse(text); err != nil || c.Name() != "Ten of Clubs" {
			t.Errorf("%s: %s, %v", text, c, err)
		}
	}
	for _, text := range []string{"", "T", "1C", "?S", "??", "QX", "QCC", "é"} {
		if c, err := Parse(text); err == nil {
			t.Errorf("%q reads as %s", text, c)
		}
	}
}

func stack(t *testing.T, text string) (s Stack) {
	t.Helper()
	if err := s.UnmarshalText([]byte(text)); err != nil {
		t.Fatal(err)
	}
	return s
}

func TestAStackKeepsNoTraceOfWhatLeftOrWasHidden(t *testing.T) {
	s := stack(t, "AS 5D QC 9H")
	s.Remove(New(5, Diamonds))
	if s != stack(t, "AS QC 9H") {
		t.Errorf("after Remove: %#v", s)
	}
	s.Hide(1)
	if s != stack(t, "?? ?? 9H") || s.Holds(None) || !s.Holds(s.Cards()[2]) {
		t.Errorf("after Hide: %#v", s)
	}
	if err := s.UnmarshalText([]byte(strings.Repeat("AS ", DeckSize+1))); err == nil {
		t.Error("53 cards fit")
	}
}

func TestEveryOrderIsAsLikely(t *testing.T) {
	d, counts, three := dice.New(1), map[Stack]int{}, stack(t, "AS 2S 3S")
	for range 6000 {
		s := three
		s.Shuffle(&d)
		counts[s]++
	}
	for order, count := range counts {
		if count < 900 || count > 1100 {
			t.Errorf("%s came %d times in 6000", order, count)
		}
	}
}
