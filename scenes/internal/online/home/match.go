package home

import (
	"errors"
	"fmt"
	"slices"
	"time"

	"throne/game/online"
	"throne/scenes/internal/ui"
	"throne/sim/phalanx"
)

// Match is a live match as the table takes it: a play.Match that is also Clocked.
type Match struct {
	// Finished is called once the result has come.
	Finished func()

	env     *ui.Env
	session *online.Session
	table   *online.Table
	latest  online.Update
	events  []phalanx.Event
	// sent is the number of the position that a move on its way answers, or -1.
	sent     int
	sentVerb phalanx.Verb
}

func (s *Screen) follow(id online.MatchID) *Match {
	return &Match{Finished: func() {}, env: s.Env, session: s.session, table: s.session.Client().Watch(id), sent: -1}
}

func (m *Match) heard() bool { return m.latest.Match.ID != 0 }

func seatOf(m *online.Match, id online.PlayerID) (seat phalanx.Seat, seated bool) {
	for seat, p := range m.Players {
		if p.ID == id {
			return phalanx.Seat(seat), true
		}
	}
	return phalanx.Host, false
}

// Facts returns what is public about the match.
func (m *Match) Facts() *online.Match { return &m.latest.Match }

// Seat returns the player's seat, or the one that a spectator sits behind.
func (m *Match) Seat() (seat phalanx.Seat, seated bool) {
	return seatOf(m.Facts(), m.session.Account().ID)
}

// View returns what the server has sent, which is all that this device may see.
func (m *Match) View(phalanx.Seat) phalanx.View { return *m.latest.View }

// Events returns every event so far.
func (m *Match) Events() []phalanx.Event { return m.events }

// Play sends an action. The table shows it only once the server has it in the ledger.
func (m *Match) Play(a phalanx.Action) {
	m.sent = m.latest.Moves
	m.sentVerb = a.Verb
	m.session.Play(&m.latest, a, func(err error) {
		switch {
		case err == nil:
			return
		case errors.Is(err, online.ErrStale):
			m.env.Toast("Too late: the match has moved on")
		default:
			m.env.Refuse("Not played", ui.Sentence(err.Error()))
		}
		m.sent = -1
	})
}

// Update takes in whatever the server has sent.
func (m *Match) Update(bool) {
	for u, ok := m.table.Poll(); ok; u, ok = m.table.Poll() {
		m.latest = u
		m.events = append(m.events, u.Events...)
		if u.Moves > m.sent {
			m.sent = -1
		}
		if m.CalledOff() != "" && len(m.events) > 0 {
			m.events[len(m.events)-1] = phalanx.Event{Kind: phalanx.Idle} // nobody has really resigned
		}
		if u.Match.Result != nil {
			m.Finished()
		}
	}
}

// Busy reports whether a move is on its way.
func (m *Match) Busy() bool { return m.sent >= 0 }

// Result says how a finished match has changed the player's rating.
func (m *Match) Result() (text string) {
	facts := m.Facts()
	if facts.Result == nil {
		return ""
	}
	if facts.Result.TimedOut {
		text = fmt.Sprintf("The clock ran out %d times. ", online.MostMisses)
	}
	if seat, seated := m.Seat(); seated && facts.Rated {
		text += fmt.Sprintf("Your rating goes from %.0f to %.0f.", facts.Players[seat].Rating.Value, facts.Result.Ratings[seat].Value)
	}
	return text
}

// Badge returns the time that the awaited player has left.
func (m *Match) Badge() string {
	if m.latest.Clock == nil || m.Waits() {
		return ""
	}
	left := m.secondsLeft()
	if m.latest.View.ToMove() {
		return ui.Textf("Your turn %d:%02d", left/60, left%60)
	}
	return ui.Textf("%d:%02d", left/60, left%60)
}

func (m *Match) secondsLeft() int {
	return int((m.table.Left(&m.latest) + time.Second - 1) / time.Second)
}

// Waits reports whether the opponent has yet to come to the table.
func (m *Match) Waits() bool { return m.latest.Clock != nil && !m.latest.Clock.Running() }

// CallingOff reports whether the server has yet to answer the player's calling the match off.
func (m *Match) CallingOff() bool { return m.Waits() && m.Busy() && m.sentVerb == phalanx.Resign }

// CalledOff says why a match counts for nothing, or returns "" if it does count.
func (m *Match) CalledOff() string {
	if result := m.Facts().Result; result == nil || !result.CalledOff {
		return ""
	}
	return "The players were never both at the table, so nobody wins and no rating changes."
}

// Notice says who is awaited, or whose clock has just run out.
func (m *Match) Notice() string {
	clock := m.latest.Clock
	if clock == nil {
		return ""
	}
	own, _ := m.Seat()
	foe := m.Facts().Players[own.Other()].Name
	switch {
	case m.CallingOff():
		return "Calling the match off…"
	case m.Waits():
		left := m.secondsLeft()
		return fmt.Sprintf("No clock runs until %s comes. The match is called off in %d:%02d.", foe, left/60, left%60)
	case m.missedLast(own) && clock.Misses[own] == online.MostMisses-1:
		return "Your time ran out again, and the server moved for you. One more miss loses the match."
	case m.missedLast(own):
		return "Your time ran out, and the server moved for you. A third miss loses the match."
	case m.missedLast(own.Other()):
		return fmt.Sprintf("%s ran out of time, and the server moved instead: miss %d of %d.", foe, clock.Misses[own.Other()], online.MostMisses)
	default:
		return ""
	}
}

// missedLast reports whether the server made a player's latest move.
func (m *Match) missedLast(seat phalanx.Seat) bool {
	for _, e := range slices.Backward(m.events) {
		switch e.Kind {
		case phalanx.Deployed, phalanx.Attacked, phalanx.Passed, phalanx.Reinforced, phalanx.Declined:
			if e.Seat == seat {
				return e.Missed
			}
		}
	}
	return false
}

// AskToCallOff offers to end a match that Waits. It reports false if that cannot be done now.
func (m *Match) AskToCallOff() bool {
	if !m.Waits() || m.Trouble() != "" {
		return false
	}
	if m.CallingOff() {
		m.env.StillWaiting()
		return true
	}
	m.env.Ask("Call the match off?", "Your opponent has yet to come, so nobody wins and no rating changes.", "Call it off", func() {
		m.Update(true) // he may have come behind the question
		if m.Waits() {
			own, _ := m.Seat()
			m.Play(phalanx.Action{Seat: own, Verb: phalanx.Resign})
		}
	})
	return true
}

// Trouble says what is wrong with the connection, if anything is.
func (m *Match) Trouble() string {
	status, err := m.table.Status()
	switch {
	case status.Final():
		return ui.Sentence(err.Error())
	case status != online.Connected:
		return "The connection has dropped. The game is trying to get your seat back, and no move is lost."
	default:
		return ""
	}
}

// Close stops following the match. It does not resign.
func (m *Match) Close() { m.table.Close() }
