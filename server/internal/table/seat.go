package table

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"time"

	"throne/server/api"
	"throne/server/internal/account"
	"throne/server/internal/store"
	"throne/sim/phalanx"
)

const (
	// seatingLock makes all seating take turns, so nobody is ever given two tables.
	seatingLock = 1
	// lease is how long a player stays in the queue, or his open lobby listed, without waiting on it.
	lease = 4 * api.LongestWait

	// The queue pairs ratings this far apart at first, and further for each second of waiting.
	firstReach     = 200
	reachPerSecond = 25
	// ratedPerDay is how many of a day's matches between the same two players are rated.
	ratedPerDay = 3
)

func seatTopic(id api.PlayerID) string { return fmt.Sprint("s", id) }

// Seat returns where a player stands.
func (s *Service) Seat(ctx context.Context, id api.PlayerID) (seat api.Seat, err error) {
	tx := s.DB.Read(ctx)
	if seat, err = s.seat(tx, id); err == nil {
		seat.Rating, err = s.ratingOf(tx, id)
	}
	return seat, err
}

func (s *Service) seat(tx *store.Tx, id api.PlayerID) (seat api.Seat, err error) {
	var w api.Waiting
	var expires api.Millis
	found, err := tx.Query(`SELECT match_id, EXISTS (SELECT 1 FROM matches WHERE id = match_id AND deadline > 0),
		venue, COALESCE(code, ''), terms, since, expires FROM seats WHERE account = $1`, id).
		Find(&seat.Match, &seat.Playing, &w.Venue, &w.Code, store.JSON{Of: &w.Terms}, &w.Since, &expires)
	if found && seat.Match == 0 && expires.Time().After(s.Now()) {
		w.Code = api.GroupCode(w.Code)
		seat.Waiting = &w
	}
	return seat, err
}

// sit runs do once, for a player who is not in a match, and returns his seat.
func (s *Service) sit(ctx context.Context, r account.Request, do func(*store.Tx) error) (api.Seat, error) {
	_, err := s.Accounts.Once(ctx, r, func(tx *store.Tx, a account.Account) (int64, error) {
		if err := tx.Lock(seatingLock); err != nil {
			return 0, err
		}
		if seat, err := s.seat(tx, a.ID); err != nil {
			return 0, err
		} else if seat.Playing {
			return 0, errPlaying
		}
		return 0, do(tx)
	})
	if err != nil {
		return api.Seat{}, err
	}
	return s.Seat(ctx, r.Player)
}

var errPlaying = api.Errorf(api.Refused, "you are in a match already; finish it or resign first")

// Seek puts a player in the queue or opens his lobby, in place of any earlier seek.
func (s *Service) Seek(ctx context.Context, r account.Request, seek api.Seek) (api.Seat, error) {
	code, life := sql.NullString{String: r.Code(api.InviteCodeLength), Valid: seek.Venue != api.Queue}, lease
	switch seek.Venue {
	case api.Queue:
		if seek.Terms.Rules() != phalanx.Standard() {
			return api.Seat{}, api.Errorf(api.Refused, "the queue plays only the standard rules")
		}
	case api.Open:
	case api.Invite:
		life = api.InviteLife // a phone's game stops while its player sends the code
	default:
		return api.Seat{}, api.Errorf(api.Malformed, "the venue must be %s, %s or %s", api.Queue, api.Open, api.Invite)
	}
	if err := seek.Terms.Rules().Validate(); err != nil {
		return api.Seat{}, api.Refuse(err)
	}
	return s.sit(ctx, r, func(tx *store.Tx) error {
		rating, err := s.ratingOf(tx, r.Player)
		if err == nil {
			err = unseat(tx, r.Player)
		}
		if err == nil {
			err = tx.Exec(`INSERT INTO seats (account, match_id, venue, code, terms, rating, since, expires) VALUES ($1, 0, $2, $3, $4, $5, $6, $7)`,
				r.Player, seek.Venue, code, store.JSON{Of: seek.Terms}, rating.Value, api.MillisOf(s.Now()), api.MillisOf(s.Now().Add(life)))
		}
		if err != nil {
			return err
		}
		return s.pair(tx, r.Player)
	})
}

func unseat(tx *store.Tx, id api.PlayerID) error {
	tx.Notify(seatTopic(id))
	return tx.Exec(`DELETE FROM seats WHERE account = $1`, id)
}

// Leave ends a player's seek. If it has led to a match already, his seat says so.
func (s *Service) Leave(ctx context.Context, r account.Request) (api.Seat, error) {
	seat, err := s.sit(ctx, r, func(tx *store.Tx) error { return unseat(tx, r.Player) })
	if errors.Is(err, errPlaying) {
		return s.Seat(ctx, r.Player)
	}
	return seat, err
}

// Join seats a player at the lobby that has a code.
func (s *Service) Join(ctx context.Context, r account.Request, code string) (api.Seat, error) {
	return s.sit(ctx, r, func(tx *store.Tx) error {
		var host api.PlayerID
		var seek api.Seek
		found, err := tx.Query(`SELECT account, venue, terms FROM seats WHERE code = $1 AND match_id = 0 AND expires > $2`,
			api.CleanCode(code), api.MillisOf(s.Now())).Find(&host, &seek.Venue, store.JSON{Of: &seek.Terms})
		switch {
		case err != nil:
			return err
		case !found:
			return api.Errorf(api.NotFound, "no table has that code; it may have been taken or closed")
		case host == r.Player:
			return api.Errorf(api.Refused, "that is your own table")
		}
		return s.begin(tx, seek, [2]api.PlayerID{host, r.Player})
	})
}

// Wait keeps a player's seek alive, and returns his seat once it has changed, stop is
// closed, or [api.LongestWait] has passed.
func (s *Service) Wait(ctx context.Context, id api.PlayerID, stop <-chan struct{}) (api.Seat, error) {
	changed, cancel := s.DB.Subscribe(seatTopic(id))
	defer cancel()
	err := s.DB.Write(ctx, func(tx *store.Tx) error {
		if err := tx.Lock(seatingLock); err != nil {
			return err
		}
		err := tx.Exec(`UPDATE seats SET expires = $2 WHERE account = $1 AND match_id = 0 AND expires < $2`, id, api.MillisOf(s.Now().Add(lease)))
		if err != nil {
			return err
		}
		return s.pair(tx, id)
	})
	if err != nil {
		return api.Seat{}, err
	}
	if seat, err := s.Seat(ctx, id); err != nil || seat.Waiting == nil {
		return seat, err
	}
	select {
	case <-changed:
	case <-stop:
	case <-ctx.Done():
	case <-time.After(api.LongestWait):
	}
	return s.Seat(ctx, id)
}

// pair gives a queued player the nearest opponent within the reach of either.
func (s *Service) pair(tx *store.Tx, id api.PlayerID) error {
	var rating float64
	var since api.Millis
	if found, err := tx.Query(`SELECT rating, since FROM seats WHERE account = $1 AND match_id = 0 AND venue = $2`, id, api.Queue).Find(&rating, &since); !found {
		return err
	}
	var other api.PlayerID
	found, err := tx.Query(fmt.Sprintf(`SELECT account FROM seats WHERE match_id = 0 AND venue = $1 AND account <> $2 AND expires > $3
		AND abs(rating - $4) <= %d + %d * ($3 - CASE WHEN since < $5 THEN since ELSE $5 END) / 1000
		ORDER BY abs(rating - $4), since LIMIT 1`, firstReach, reachPerSecond), api.Queue, id, api.MillisOf(s.Now()), rating, since).Find(&other)
	if !found {
		return err
	}
	return s.begin(tx, api.Seek{Venue: api.Queue}, [2]api.PlayerID{other, id})
}

// begin deals a match. A coin decides the seats, whoever opened the table.
func (s *Service) begin(tx *store.Tx, seek api.Seek, ids [2]api.PlayerID) error {
	if s.Dice()&1 == 1 {
		ids[0], ids[1] = ids[1], ids[0]
	}
	ledger, err := phalanx.Open(phalanx.Setup{Rules: seek.Terms.Rules(), Seed: s.Dice()})
	if err != nil {
		return err
	}
	m := &match{document{Match: api.Match{Venue: seek.Venue, Terms: seek.Terms, Started: api.MillisOf(s.Now())}, Trace: s.Telemetry.NewTrace()}, *ledger}
	m.Clock.Absent = [2]bool{true, true}
	s.wind(m)
	for seat, id := range ids {
		p := &m.Match.Players[seat]
		if err := tx.Query(`SELECT id, name FROM accounts WHERE id = $1`, id).Scan(&p.ID, &p.Name); err != nil {
			return err
		}
		p.Rating, err = s.ratingOf(tx, id)
		if err != nil {
			return err
		}
	}
	if seek.Venue == api.Queue {
		var today int
		err := tx.Query(`SELECT count(*) FROM matches WHERE host IN ($1, $2) AND guest IN ($1, $2) AND started > $3 AND rated = 1`,
			ids[0], ids[1], api.MillisOf(s.Now().Add(-24*time.Hour))).Scan(&today)
		if err != nil {
			return err
		}
		m.Match.Rated = today < ratedPerDay
	}
	names := m.Match.Names()
	err = tx.Query(`INSERT INTO matches (host, guest, host_name, guest_name, venue, rated, started, deadline, document, ledger)
		VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10) RETURNING id`, ids[0], ids[1], names[0], names[1], seek.Venue,
		store.Flag(m.Match.Rated), m.Match.Started, m.Clock.Deadline, m.stored(), m.ledgerText()).Scan(&m.Match.ID)
	for _, id := range ids {
		if err != nil {
			return err
		}
		tx.Notify(seatTopic(id))
		err = tx.Exec(`INSERT INTO seats (account, match_id, venue, terms, rating, since, expires) VALUES ($1, $2, '', '{}', 0, 0, 0)
			ON CONFLICT (account) DO UPDATE SET match_id = excluded.match_id, code = NULL`, id, m.Match.ID)
	}
	tx.After(func() { s.Telemetry.Began(&m.Match) })
	return err
}

// Lobbies returns the open tables.
func (s *Service) Lobbies(ctx context.Context) (api.Lobbies, error) {
	tx := s.DB.Read(ctx)
	rows := tx.Query(`SELECT id, name, terms, since, code FROM seats JOIN accounts ON id = account
		WHERE match_id = 0 AND venue = $1 AND expires > $2 ORDER BY since LIMIT $3`, api.Open, api.MillisOf(s.Now()), api.ListLength)
	lobbies, err := store.Collect(rows, func(scan store.Scanner, l *api.Lobby) error {
		return scan(&l.Host.ID, &l.Host.Name, store.JSON{Of: &l.Terms}, &l.Since, &l.Code)
	})
	for i := 0; i < len(lobbies) && err == nil; i++ {
		l := &lobbies[i]
		l.Code = api.GroupCode(l.Code)
		l.Host.Rating, err = s.ratingOf(tx, l.Host.ID)
	}
	return api.Lobbies{Lobbies: lobbies}, err
}

// Eject takes a locked account out of the queue, and resigns its match.
func (s *Service) Eject(tx *store.Tx, id api.PlayerID) error {
	if err := tx.Lock(seatingLock); err != nil {
		return err
	}
	seat, err := s.seat(tx, id)
	if err == nil {
		err = unseat(tx, id)
	}
	if err != nil || !seat.Playing {
		return err
	}
	m, err := lock(tx, seat.Match)
	if err != nil || m.ledger.Over() {
		return err
	}
	return s.play(tx, m, phalanx.Action{Seat: m.seatOf(id), Verb: phalanx.Resign}, false)
}

// Erase removes a locked account's rating, and its name from its matches.
func (s *Service) Erase(tx *store.Tx, id api.PlayerID) error {
	if err := s.Eject(tx, id); err != nil {
		return err
	}
	if err := tx.Exec(`DELETE FROM ratings WHERE account = $1`, id); err != nil {
		return err
	}
	return Relabel(tx, id, account.Departed)
}

// Relabel replaces a player's name in all his matches.
func Relabel(tx *store.Tx, id api.PlayerID, name string) error {
	if err := tx.Exec(`UPDATE matches SET host_name = $2 WHERE host = $1`, id, name); err != nil {
		return err
	}
	return tx.Exec(`UPDATE matches SET guest_name = $2 WHERE guest = $1`, id, name)
}
