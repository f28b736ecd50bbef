package phalanx

import (
	"fmt"

	"throne/sim/phalanx/card"
	"throne/sim/phalanx/combat"
)

// Reason is why a match ended.
type Reason uint8

// The reasons. Those up to Resigned have a winner.
const (
	Undecided Reason = iota
	OutOfLife
	OutOfCards
	TooManyPasses
	Resigned
	Repetition
	NoProgress
	TurnLimit
	Fault // an invariant broke, and the match is void
)

var reasons = [...]struct{ name, words string }{
	Undecided:     {"undecided", "The match goes on."},
	OutOfLife:     {"lp", "%s wins: %s has no life left."},
	OutOfCards:    {"cards", "%s wins: %s has no cards left."},
	TooManyPasses: {"passes", "%s wins: %s passed too often."},
	Resigned:      {"resign", "%s wins: %s resigned."},
	Repetition:    {"repetition", "A draw: the same position has come up three times."},
	NoProgress:    {"no-progress", "A draw: fifty turns have gone by without progress."},
	TurnLimit:     {"turn-limit", "A draw: the limit of 200 turns is reached."},
	Fault:         {"error", "The match is void: the game has made an error."},
}

func (r Reason) String() string { return reasons[r].name }

// Outcome is how a match ended. The zero value is a match that has not.
type Outcome struct {
	Reason Reason
	Winner Seat // only if Decisive
	Turn   int16
}

// Decisive reports whether the match has a winner.
func (o Outcome) Decisive() bool { return o.Reason != Undecided && o.Reason <= Resigned }

// WonBy reports whether a player has won.
func (o Outcome) WonBy(s Seat) bool { return o.Decisive() && o.Winner == s }

// Narrate tells the outcome in a sentence, given the players' names by seat.
func (o Outcome) Narrate(names [2]string) string {
	if !o.Decisive() {
		return reasons[o.Reason].words
	}
	return fmt.Sprintf(reasons[o.Reason].words, names[o.Winner], names[o.Winner.Other()])
}

// defeat returns the reason that a player who has just been struck has lost, if any.
func (s *Side) defeat() Reason {
	switch {
	case s.Life == 0:
		return OutOfLife
	case s.Graveyard.Len() == card.DeckSize:
		return OutOfCards
	default:
		return Undecided
	}
}

// judgeTurn makes the checks that open a turn.
func (m *Match) judgeTurn() Outcome {
	for seat := range Seat(2) {
		if side := &m.Sides[seat]; side.PassRun > PassesInARow || side.PassTotal > PassesInAll {
			return Outcome{TooManyPasses, seat.Other(), m.Turn}
		}
	}
	finished := m.Turn - 1
	switch {
	case m.history.stood[m.Active] == repetitions:
		return Outcome{Reason: Repetition, Turn: finished}
	case m.history.idle == idleTurns:
		return Outcome{Reason: NoProgress, Turn: finished}
	case finished == lastTurn:
		return Outcome{Reason: TurnLimit, Turn: finished}
	default:
		return Outcome{}
	}
}

// history is what the drawing rules remember of earlier turns.
//
// It needs no list of positions. Apart from whose turn it is, whatever changes
// from one turn's start to the next can never change back, and shows in the
// totals. So a position can recur only while the totals stand still.
type history struct {
	totals totals   // at the start of the last turn
	stood  [2]uint8 // turns that each player has started with those totals
	idle   uint8    // turns running without progress
}

// totals sums a position over both players.
type totals struct {
	life, hp              card.Points
	hand, pile, graveyard uint8
	passRun, passTotal    uint8
}

func (h *history) record(p *Position) {
	var now totals
	for seat := range p.Sides {
		now.add(&p.Sides[seat])
	}
	last := h.totals
	if first := last == (totals{}); first || now.life < last.life || now.hp < last.hp || now.pile < last.pile || now.graveyard > last.graveyard {
		h.idle = 0
	} else {
		h.idle++
	}
	if now != last {
		h.totals, h.stood = now, [2]uint8{}
	}
	h.stood[p.Active]++
}

func (t *totals) add(s *Side) {
	t.life += s.Life
	for column := range s.Board {
		t.hp += s.Board[column][combat.Front].HP + s.Board[column][combat.Back].HP
	}
	t.hand += uint8(s.Hand.Len())
	t.pile += uint8(s.Pile.Len())
	t.graveyard += uint8(s.Graveyard.Len())
	t.passRun += s.PassRun
	t.passTotal += s.PassTotal
}
