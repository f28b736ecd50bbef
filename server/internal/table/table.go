// Package table seats Phalanx players and referees their matches. A match lives only
// in the database, so any server can take its next action.
package table

import (
	"context"
	"errors"
	"fmt"
	"time"

	"throne/server/api"
	"throne/server/internal/account"
	"throne/server/internal/store"
	"throne/server/internal/telemetry"
	"throne/sim/dice"
	"throne/sim/phalanx"
	"throne/sim/replay"
)

// Service keeps the seats, the matches and the ratings.
type Service struct {
	DB        *store.DB
	Accounts  *account.Service
	Telemetry *telemetry.Telemetry
	Now       func() time.Time
	// Dice returns a seed that nobody can foresee.
	Dice func() dice.Seed
	// MoveTime is how long a player has for each action.
	MoveTime time.Duration
}

// match is a row of the matches table.
type match struct {
	document
	ledger phalanx.Ledger
}

// document is the part of a match that is stored as JSON.
type document struct {
	Match api.Match `json:"match"`
	Clock api.Clock `json:"clock"`
	// Missed numbers the moves that the server made, as a clock had run out.
	Missed []int `json:"missed,omitempty"`
	// Trace ties together the spans of every server that handles the match.
	Trace telemetry.Trace `json:"trace,omitzero"`
}

const matchColumns = `document, id, host_name, guest_name`

// fields relies on columns being read in order: the later ones overwrite the document's.
func (d *document) fields() []any {
	return []any{store.JSON{Of: d}, &d.Match.ID, &d.Match.Players[phalanx.Host].Name, &d.Match.Players[phalanx.Guest].Name}
}

// stored leaves out the names, which may have to be struck out.
func (d document) stored() store.JSON {
	d.Match.Players[phalanx.Host].Name, d.Match.Players[phalanx.Guest].Name = "", ""
	return store.JSON{Of: d}
}

var errNoMatch = api.Errorf(api.NotFound, "there is no such match")

const oneMatch = `SELECT ` + matchColumns + `, ledger FROM matches WHERE id = $1`

func read(tx *store.Tx, id api.MatchID) (*match, error) { return scanMatch(tx.Query(oneMatch, id)) }

func lock(tx *store.Tx, id api.MatchID) (*match, error) {
	return scanMatch(tx.Query(tx.ForUpdate(oneMatch), id))
}

// scanMatch plays the ledger again, and so verifies every hash in it.
func scanMatch(rows store.Rows) (*match, error) {
	m := new(match)
	var text []byte
	if found, err := rows.Find(append(m.fields(), &text)...); err != nil {
		return nil, err
	} else if !found {
		return nil, errNoMatch
	}
	if err := m.ledger.UnmarshalText(text); err != nil {
		return m, fmt.Errorf("match %d %w: %w", m.Match.ID, errDamaged, err)
	}
	m.ledger.MarkMissed(m.Missed...)
	return m, nil
}

var errDamaged = errors.New("has a damaged ledger")

func (m *match) seatOf(id api.PlayerID) phalanx.Seat {
	for seat, p := range m.Match.Players {
		if p.ID == id {
			return phalanx.Seat(seat)
		}
	}
	return phalanx.Spectator
}

func (m *match) ledgerText() string {
	text, _ := m.ledger.MarshalText() // it never fails
	return string(text)
}

func matchTopic(id api.MatchID) string { return fmt.Sprint("m", id) }

// Subscribe signals whenever a match may have changed.
func (s *Service) Subscribe(id api.MatchID) (changed <-chan struct{}, cancel func()) {
	return s.DB.Subscribe(matchTopic(id))
}

// Move puts a player's action in the ledger. It does nothing if it is there already.
func (s *Service) Move(ctx context.Context, player api.PlayerID, id api.MatchID, move api.Move) (r api.Receipt, err error) {
	err = s.DB.Write(ctx, func(tx *store.Tx) error {
		m, err := lock(tx, id)
		if err != nil {
			return err
		}
		seat := m.seatOf(player)
		if seat == phalanx.Spectator || seat != move.Action.Seat {
			return api.Errorf(api.Forbidden, "that is not your seat")
		}
		if err := s.arrive(tx, m, seat); err != nil {
			return err
		}
		entries, number := m.ledger.Entries(), move.Number
		if move.Action.Verb == phalanx.Resign {
			// It holds whatever the opponent has done meanwhile.
			number = len(entries)
			if m.ledger.Over() {
				number--
			}
		}
		r.Moves = number + 1
		switch {
		case number >= 0 && number < len(entries) && entries[number].Action == move.Action && !entries[number].Missed:
			return nil
		case m.ledger.Over():
			return api.Errorf(api.Stale, "the match is over")
		case move.CallOff && m.Clock.Running():
			return api.Errorf(api.Stale, "the opponent has come")
		case number != len(entries):
			return api.Errorf(api.Stale, "the match has moved on")
		}
		return s.play(tx, m, move.Action, false)
	})
	return r, err
}

// play takes an action in a locked match, and saves all that follows from it.
func (s *Service) play(tx *store.Tx, m *match, a phalanx.Action, missed bool) error {
	before := m.ledger.View(phalanx.Spectator)
	events, err := m.ledger.Play(a)
	if err != nil {
		return api.Refuse(err)
	}
	step := telemetry.Step{
		Trace: m.Trace, Turn: before.Turn, Phase: before.Phase, Seat: a.Seat, Missed: missed,
		Asked: m.Clock.Started.Time(), Answered: s.Now(), Events: events,
	}
	if missed {
		m.Missed = append(m.Missed, len(m.ledger.Entries())-1)
	}
	if m.Clock.Running() {
		s.wind(m)
	}
	if m.ledger.Over() {
		if err := s.end(tx, m, missed && a.Verb == phalanx.Resign); err != nil {
			return err
		}
	}
	tx.After(func() { s.Telemetry.Played(&m.Match, step) })
	return save(tx, m)
}

// end gives a match its result. One that a player never came to counts for nothing.
func (s *Service) end(tx *store.Tx, m *match, timedOut bool) error {
	m.Clock.Deadline = 0
	m.Match.Result = &api.Result{Outcome: m.ledger.Outcome(), TimedOut: timedOut, CalledOff: !m.Clock.Running(), Replay: replay.PhalanxCode(&m.ledger)}
	if m.Match.Result.CalledOff {
		m.Match.Rated = false
		if err := tx.Exec(`UPDATE matches SET rated = 0 WHERE id = $1`, m.Match.ID); err != nil {
			return err
		}
	}
	return s.rate(tx, &m.Match)
}

func save(tx *store.Tx, m *match) error {
	tx.Notify(matchTopic(m.Match.ID))
	return tx.Exec(`UPDATE matches SET deadline = $2, document = $3, ledger = $4 WHERE id = $1`, m.Match.ID, m.Clock.Deadline, m.stored(), m.ledgerText())
}

// saveDocument saves all of a match but its ledger.
func saveDocument(tx *store.Tx, d *document) error {
	tx.Notify(matchTopic(d.Match.ID))
	return tx.Exec(`UPDATE matches SET deadline = $2, document = $3 WHERE id = $1`, d.Match.ID, d.Clock.Deadline, d.stored())
}

// Look returns a match as a viewer may see it, with the events from an index on. A
// viewer of 0 has no account. A player who has looked has been at the table.
func (s *Service) Look(ctx context.Context, viewer api.PlayerID, id api.MatchID, from int) (api.Update, error) {
	m, err := read(s.DB.Read(ctx), id)
	if err == nil && m.awaits(m.seatOf(viewer)) {
		err = s.DB.Write(ctx, func(tx *store.Tx) (err error) {
			m, err = lock(tx, id)
			if err != nil {
				return err
			}
			return s.arrive(tx, m, m.seatOf(viewer))
		})
	}
	if errors.Is(err, errDamaged) && m.Match.Result != nil {
		return api.Update{}, api.Errorf(api.NotFound, "the server's record of that match is damaged")
	}
	if err != nil {
		return api.Update{}, err
	}
	u := api.Update{Match: m.Match}
	var events []phalanx.Event
	seat := m.seatOf(viewer)
	switch {
	case seat != phalanx.Spectator:
		u.View, events, u.Moves = new(m.ledger.View(seat)), m.ledger.Events(), len(m.ledger.Entries())
		if !m.ledger.Over() {
			u.Clock = new(m.Clock) // a copy, so that the ledger need not stay in memory
		}
	case m.Match.Venue == api.Invite:
		return api.Update{}, errNoMatch
	default:
		if view, past, ok := m.ledger.Spectate(); ok {
			u.View, events = &view, past
		}
	}
	u.From = max(0, min(from, len(events)))
	u.Events = append([]phalanx.Event{}, events[u.From:]...)
	return u, nil
}

func list(rows store.Rows) (api.Matches, error) {
	matches, err := store.Collect(rows, func(scan store.Scanner, m *api.Match) error {
		var d document
		err := scan(d.fields()...)
		*m = d.Match
		return err
	})
	return api.Matches{Matches: matches}, err
}

// Live returns matches that anyone may watch.
func (s *Service) Live(ctx context.Context) (api.Matches, error) {
	return list(s.DB.Read(ctx).Query(`SELECT `+matchColumns+` FROM matches
		WHERE id IN (SELECT id FROM matches WHERE deadline > 0 AND venue <> $1 ORDER BY deadline DESC LIMIT $2) ORDER BY id DESC`, api.Invite, api.ListLength))
}

// History returns a player's latest matches.
func (s *Service) History(ctx context.Context, id api.PlayerID) (api.Matches, error) {
	return list(s.DB.Read(ctx).Query(`SELECT `+matchColumns+` FROM matches WHERE host = $1 OR guest = $1 ORDER BY started DESC, id DESC LIMIT $2`, id, api.ListLength))
}

// Verify plays every stored ledger again. It returns how many there are, and an
// error for each that fails.
func (s *Service) Verify(ctx context.Context) (count int, damaged []error, err error) {
	tx := s.DB.Read(ctx)
	for after := api.MatchID(0); ; count++ {
		m, err := scanMatch(tx.Query(`SELECT `+matchColumns+`, ledger FROM matches WHERE id > $1 ORDER BY id LIMIT 1`, after))
		switch {
		case errors.Is(err, errNoMatch):
			return count, damaged, nil
		case errors.Is(err, errDamaged):
			damaged = append(damaged, err)
		case err != nil:
			return count, damaged, err
		case m.Match.Result != nil && m.Match.Result.Outcome != m.ledger.Outcome():
			damaged = append(damaged, fmt.Errorf("match %d has a result that its ledger does not give", m.Match.ID))
		}
		after = m.Match.ID
	}
}
