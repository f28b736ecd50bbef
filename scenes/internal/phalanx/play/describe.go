package play

import (
	"cmp"
	"fmt"

	"throne/scenes/internal/phalanx/board"
	"throne/sim/phalanx"
	"throne/sim/phalanx/card"
)

// Clocked is a match whose players have only so long.
type Clocked interface {
	// Badge returns what to show by the player who is awaited, such as his time.
	Badge() string
	// Trouble says what is keeping the match from going on, if anything is.
	Trouble() string
	// Notice says what the clock has done or is waiting for, if that is news.
	Notice() string
	// Waits reports whether the opponent has yet to come. AskToCallOff then offers to
	// end the match, and reports whether it could.
	Waits() bool
	AskToCallOff() bool
	// CalledOff says why a finished match counts for nothing, if it does not.
	CalledOff() string
}

// Seated reports whether the screen holds the player's own seat on a server.
func (s *Screen) Seated() bool {
	_, clocked := s.match.(Clocked)
	return clocked && len(s.options.Seats) > 0
}

// Calls is for a table that another screen covers. It reports whether the wait for the
// opponent has just ended.
func (s *Screen) Calls() bool {
	clocked, ok := s.match.(Clocked)
	if !ok || !clocked.Waits() {
		return false
	}
	s.match.Update(true)
	return !clocked.Waits()
}

// describe tells the table what the player is doing, and what to say.
func (s *Screen) describe() {
	t, asked := &s.table, s.asked()
	t.Cursor, t.Note = board.Cursor{}, ""
	t.Players[0].Badge, t.Players[1].Badge = "", ""
	awaited := s.view.Awaited()
	if s.caughtUp() && !s.view.Over() {
		t.Players[awaited].Badge = "To move"
		if s.plays(awaited) {
			t.Players[awaited].Badge = "Your turn"
		}
	}
	if asked {
		t.Cursor = s.cursor()
		if s.prompt == "" {
			s.prompt = s.wordPrompt()
		}
		t.Note = s.advice
		if t.Cursor.Aim == nil {
			t.Note = cmp.Or(s.advice, s.prompt)
		}
	}
	if cue := s.cue(); cue != nil {
		t.Note = cue.Text
	}
	if clocked, ok := s.match.(Clocked); ok && !s.view.Over() {
		if t.Cursor.Aim == nil && s.Held == card.None {
			t.Note = cmp.Or(clocked.Notice(), t.Note)
		}
		badge := &t.Players[s.view.Awaited()].Badge
		*badge, t.Note = cmp.Or(clocked.Badge(), *badge), cmp.Or(clocked.Trouble(), t.Note)
	}
}

func (s *Screen) cursor() board.Cursor {
	c := board.Cursor{Held: s.Held, Column: s.Column, Trying: s.Chosen}
	switch s.view.Phase {
	case phalanx.AttackPhase:
		c.Aim = s.hovered
		if c.Aim == nil && s.Chosen {
			c.Aim = s.aim(s.Column)
		}
	case phalanx.ReinforcementPhase:
		c.Open[s.view.Breach] = true
	default:
		for column := range int8(phalanx.Columns) {
			c.Open[column] = s.Held != card.None && s.canChoose(column)
		}
	}
	return c
}

// wordPrompt says what has just happened, and what is wanted.
func (s *Screen) wordPrompt() string {
	side := &s.view.Sides[s.table.Near]
	switch {
	case s.view.Phase == phalanx.DeploymentPhase:
		return "Pick a card, then a column. Front cards attack; back cards wait to move up."
	case s.view.Phase == phalanx.ReinforcementPhase:
		return fmt.Sprintf("%s Pick a card for the gap in column %d, or decline and be attacked again.", s.table.Toll(), s.view.Breach+1)
	case len(s.view.Legal()) == 1:
		return "You have no front card to attack with, so you must pass."
	case side.PassForfeits():
		return "Pick a column to attack. One more pass would lose the match."
	default:
		return s.table.Toll() + " Pick a column to see what its attack would do."
	}
}
