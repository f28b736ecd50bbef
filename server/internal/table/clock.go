package table

import (
	"context"
	"encoding/json"
	"errors"
	"time"

	"throne/server/api"
	"throne/server/internal/store"
	"throne/sim/phalanx"
	"throne/sim/phalanx/bot"
)

const (
	// unattended is how far past its deadline a clock must be to show that no server was running.
	unattended = 3 * time.Second
	// reconnectTime is how long a client may take to notice that its server is back.
	reconnectTime = 5 * time.Second
	// arrivalTime is the least that a match waits for its players to come to the table.
	arrivalTime = time.Minute
)

// length returns all the time that a match's clock can have.
func (s *Service) length(d *document) time.Duration {
	switch {
	case d.Clock.Running():
		return s.MoveTime
	case d.Match.Venue == api.Invite:
		return api.InviteLife // the host may still be in the app that he sent the code with
	default:
		return max(s.MoveTime, arrivalTime)
	}
}

// wind starts the awaited player's clock, or the wait for one who has yet to come.
func (s *Service) wind(m *match) {
	now := s.Now()
	m.Clock.Started = api.MillisOf(now)
	m.Clock.Deadline = api.MillisOf(now.Add(s.length(&m.document)))
}

// arrive notes that a player is at the table. The second to come starts the clock.
func (s *Service) arrive(tx *store.Tx, m *match, seat phalanx.Seat) error {
	if !m.awaits(seat) {
		return nil
	}
	m.Clock.Absent[seat] = false
	if m.Clock.Running() {
		s.wind(m)
	}
	return save(tx, m)
}

// awaits reports whether a viewer is a player who has yet to come to the table.
func (m *match) awaits(seat phalanx.Seat) bool {
	return seat != phalanx.Spectator && m.Match.Result == nil && m.Clock.Absent[seat]
}

// Expire moves, or resigns, for every player whose clock has run out, and calls off
// the matches that a player never came to. After an outage, which is nobody's fault,
// it winds the clocks that are long overdue instead.
func (s *Service) Expire(ctx context.Context, afterOutage bool) error {
	now := s.Now()
	overdue, err := store.Collect(s.DB.Read(ctx).Query(`SELECT id FROM matches WHERE deadline > 0 AND deadline <= $1`, api.MillisOf(now)),
		func(scan store.Scanner, id *api.MatchID) error { return scan(id) })
	var damaged error
	for _, id := range overdue {
		if err != nil {
			break
		}
		err = s.DB.Write(ctx, func(tx *store.Tx) error {
			m, err := lock(tx, id)
			switch {
			case errors.Is(err, errDamaged):
				damaged = err
				return void(tx, m)
			case err != nil || m.ledger.Over() || m.Clock.Deadline.Time().After(now):
				return err // the player, or another server, came first
			case afterOutage && now.Sub(m.Clock.Deadline.Time()) > unattended:
				s.wind(m)
				return save(tx, m)
			case !m.Clock.Running():
				return s.callOff(tx, m)
			}
			return s.miss(tx, m)
		})
	}
	return errors.Join(err, damaged)
}

func (s *Service) miss(tx *store.Tx, m *match) error {
	seat := m.ledger.Awaited()
	a := phalanx.Action{Seat: seat, Verb: phalanx.Resign}
	m.Clock.Misses[seat]++
	if m.Clock.Misses[seat] < api.MostMisses {
		a = bot.Greedy.Choose(new(m.ledger.View(seat)), s.Dice())
	}
	return s.play(tx, m, a, true)
}

// callOff resigns for a player who never came, since only an action can end a ledger.
func (s *Service) callOff(tx *store.Tx, m *match) error {
	absent := phalanx.Guest
	if m.Clock.Absent[phalanx.Host] {
		absent = phalanx.Host
	}
	return s.play(tx, m, phalanx.Action{Seat: absent, Verb: phalanx.Resign}, false)
}

// void frees the players of a match that cannot go on. Its ledger is left as it was found.
func void(tx *store.Tx, m *match) error {
	m.Clock.Deadline = 0
	m.Match.Result = &api.Result{Outcome: phalanx.Outcome{Reason: phalanx.Fault}, Ratings: ratingsBefore(&m.Match)}
	return saveDocument(tx, &m.document)
}

// GiveBack adds the time between from and to, in which no server ran, to every clock
// and every wait. A player also gets time to reconnect, but never more than a whole clock.
func (s *Service) GiveBack(tx *store.Tx, from, to time.Time) error {
	if err := tx.Lock(seatingLock); err != nil {
		return err
	}
	err := tx.Exec(`UPDATE seats SET expires = expires + $1 WHERE match_id = 0 AND expires > $2 AND since <= $2`,
		to.Sub(from).Milliseconds(), api.MillisOf(from))
	if err != nil {
		return err
	}
	type row struct {
		id   api.MatchID
		text []byte
	}
	rows := tx.Query(tx.ForUpdate(`SELECT id, document FROM matches WHERE deadline > 0 ORDER BY id`))
	live, err := store.Collect(rows, func(scan store.Scanner, r *row) error { return scan(&r.id, &r.text) })
	if err != nil {
		return err
	}
	for _, r := range live {
		d := new(document)
		if json.Unmarshal(r.text, d) != nil {
			continue // one damaged match must not keep the server from starting
		}
		d.Match.ID = r.id
		length := s.length(d)
		stopped := max(api.MillisOf(from), d.Clock.Started)
		left := max(0, d.Clock.Deadline.Time().Sub(stopped.Time()))
		deadline := to.Add(min(left+reconnectTime, length))
		d.Clock.Started = api.MillisOf(deadline.Add(-length))
		d.Clock.Deadline = api.MillisOf(deadline)
		if err := saveDocument(tx, d); err != nil {
			return err
		}
	}
	return nil
}
