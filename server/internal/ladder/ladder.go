// Package ladder runs Duel's careers with the server's clock and dice, and matches
// their sealed Kings.
package ladder

import (
	"context"
	"slices"
	"sync"
	"time"

	"throne/server/api"
	"throne/server/internal/account"
	"throne/server/internal/store"
	"throne/server/internal/telemetry"
	"throne/sim/career"
	"throne/sim/dice"
	"throne/sim/duel"
)

// Service keeps the careers.
type Service struct {
	DB        *store.DB
	Accounts  *account.Service
	Telemetry *telemetry.Telemetry
	Now       func() time.Time
	// Dice returns a seed that nobody can foresee.
	Dice func() dice.Seed

	epoch career.Instant
	seed  dice.Seed

	mu     sync.Mutex
	season int32 // the one that house is for
	house  []career.Contender
}

// Start reads the realm's calendar, or begins it if the database is new.
func (s *Service) Start(ctx context.Context) error {
	return s.DB.Write(ctx, func(tx *store.Tx) error {
		midnight := s.Now().UTC().Truncate(24 * time.Hour)
		err := tx.Exec(`INSERT INTO realm (id, epoch, seed) VALUES (1, $1, $2) ON CONFLICT DO NOTHING`, api.MillisOf(midnight), int64(s.Dice()))
		if err != nil {
			return err
		}
		var epoch, seed int64
		err = tx.Query(`SELECT epoch, seed FROM realm`).Scan(&epoch, &seed)
		s.epoch, s.seed = instant(api.Millis(epoch)), dice.Seed(seed)
		return err
	})
}

func instant(m api.Millis) career.Instant { return career.Instant(m / 1000) }
func millis(t career.Instant) api.Millis  { return api.Millis(t * 1000) }

func (s *Service) now() career.Instant { return career.Instant(s.Now().Unix()) }

func (s *Service) houseAt(now career.Instant) []career.Contender {
	season, _ := career.SeasonAt(s.epoch, now)
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.season != season {
		s.season, s.house = season, career.HouseOf(s.seed, season)
	}
	return s.house
}

// Career returns a player's career as it is at present. Unless it is to be whole, it
// lacks its house kings and its history.
func (s *Service) Career(ctx context.Context, a account.Account, whole bool) (c api.Career, err error) {
	tx := s.DB.Read(ctx)
	p, err := s.open(tx, a)
	if err == nil && p.listing() != p.listed {
		// A season has ended, and looking in is what puts him on the new ladder.
		err = s.DB.Write(ctx, func(tx *store.Tx) error {
			if a, err = account.Lock(tx, a.ID); err != nil {
				return err
			}
			if p, err = s.open(tx, a); err != nil {
				return err
			}
			return p.save()
		})
	}
	if err != nil {
		return c, err
	}
	c.State = p.brief()
	if whole {
		c.State.House = p.State.House
		c.State.History, err = history(tx, a.ID)
		if err != nil {
			return c, err
		}
	}
	c.Unread, err = unread(tx, a.ID)
	return c, err
}

// Do applies a player's command, once.
func (s *Service) Do(ctx context.Context, r account.Request, c career.Command) (api.Outcome, error) {
	return s.once(ctx, r, func(p *player) (api.DuelID, error) {
		switch c := c.(type) {
		case career.Fight:
			return p.fight(c)
		case career.Crown:
			if p.account.NameFixed {
				c.Name = p.account.Name
			}
			return 0, p.apply(c, career.Realm{})
		default:
			return 0, p.apply(c, career.Realm{})
		}
	})
}

// once changes a career. A repeated request gets the career as it now stands, with
// the bout that the first one fought.
func (s *Service) once(ctx context.Context, r account.Request, change func(*player) (api.DuelID, error)) (out api.Outcome, err error) {
	var p *player
	fought, err := s.Accounts.Once(ctx, r, func(tx *store.Tx, a account.Account) (int64, error) {
		var err error
		if p, err = s.open(tx, a); err != nil {
			return 0, err
		}
		fought, err := change(p)
		if err != nil {
			return 0, err
		}
		return int64(fought), p.save()
	})
	if err == nil && p == nil {
		p, err = s.recall(s.DB.Read(ctx), r.Player, api.DuelID(fought))
	}
	if err != nil {
		return out, err
	}
	return api.Outcome{State: p.brief(), Bout: p.bout}, nil
}

func (s *Service) recall(tx *store.Tx, id api.PlayerID, fought api.DuelID) (*player, error) {
	p, err := s.open(tx, account.Account{ID: id})
	if err != nil || fought == 0 {
		return p, err
	}
	bouts, err := store.Collect(tx.Query(`SELECT `+boutColumns+` FROM duels WHERE id = $1`, fought), scanBout)
	if len(bouts) > 0 {
		p.bout = &bouts[0]
	}
	return p, err
}

func history(tx *store.Tx, id api.PlayerID) ([]career.Bout, error) {
	bouts, err := store.Collect(tx.Query(`SELECT `+boutColumns+` FROM duels WHERE attacker = $1 AND ranked = 1
		ORDER BY fought DESC, id DESC LIMIT $2`, id, career.HistoryLength), scanBout)
	slices.Reverse(bouts)
	return bouts, err
}

// Refresh brings a locked account's King in line with what the operator has done to it.
func (s *Service) Refresh(tx *store.Tx, a account.Account) error {
	p, err := s.open(tx, a)
	if err != nil {
		return err
	}
	if a.NameFixed {
		if p.State.Crowned() {
			p.State.Name = a.Name
		}
		if err := relabel(tx, a.ID, a.Name); err != nil {
			return err
		}
	}
	p.listed = listing{tp: -1} // unlike any other, so that it is written
	return p.save()
}

// Erase removes a locked account's career, and his names from the duels of others.
func Erase(tx *store.Tx, id api.PlayerID) error {
	for _, statement := range [...]string{
		`DELETE FROM careers WHERE account = $1`,
		`DELETE FROM kings WHERE account = $1`,
		`DELETE FROM duels WHERE attacker = $1 AND defender = 0`,
		`UPDATE duels SET avenged = 1 WHERE attacker = $1`,
	} {
		if err := tx.Exec(statement, id); err != nil {
			return err
		}
	}
	return relabel(tx, id, account.Departed)
}

func relabel(tx *store.Tx, id api.PlayerID, name string) error {
	if err := tx.Exec(`UPDATE duels SET attacker_name = $2 WHERE attacker = $1`, id, name); err != nil {
		return err
	}
	return tx.Exec(`UPDATE duels SET defender_name = $2 WHERE defender = $1 AND defender > 0`, id, name)
}

// duelsKept is how long a duel stays in a history or an inbox.
const duelsKept = 60 * 24 * time.Hour

// Prune removes up to limit duels that are too old to keep, and returns how many.
func (s *Service) Prune(tx *store.Tx, limit int) (int64, error) {
	return tx.Count(`DELETE FROM duels WHERE id IN (SELECT id FROM duels ORDER BY id LIMIT $2) AND fought < $1`,
		api.MillisOf(s.Now().Add(-duelsKept)), limit)
}

const boutColumns = `bout, attacker_name, defender_name`

func scanBout(scan store.Scanner, b *career.Bout) error { return scan(boutFields(b)...) }

// boutFields relies on columns being read in order: the names overwrite the bout's.
func boutFields(b *career.Bout) []any {
	return []any{store.JSON{Of: b}, &b.Sides[duel.A].King.Name, &b.Sides[duel.B].King.Name}
}
