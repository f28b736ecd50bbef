package server

import (
	"context"
	"errors"
	"fmt"
	"io"
	"strings"
	"time"

	"throne/server/api"
	"throne/server/internal/account"
	"throne/server/internal/ladder"
	"throne/server/internal/store"
	"throne/server/internal/table"
	"throne/sim/duel"
)

// These work on the database, so they take effect on every replica, running or not.

// ErrDamaged is in the chain of an error that comes of a damaged database, or of
// another database's log beside it.
var ErrDamaged = store.ErrDamaged

// Inspect opens a database that a server has used, of this schema or an older one, to
// find players, to verify it or to back it up. It creates and migrates nothing.
func Inspect(ctx context.Context, c Config) (*Server, error) {
	return assemble(ctx, c.withDefaults(), func() (*store.DB, error) { return store.OpenExisting(ctx, c.DB) })
}

// Attach is [Inspect] for making changes too, which needs the latest schema. It goes by
// the time that a server last recorded, whatever this machine's clock says.
func Attach(ctx context.Context, c Config) (*Server, error) {
	s, err := Inspect(ctx, c)
	if err != nil {
		return nil, err
	}
	for _, step := range []func(context.Context) error{s.db.CheckSchema, s.clock.Load, s.ladder.Start} {
		if err := step(ctx); err != nil {
			return nil, s.abandon(err)
		}
	}
	return s, nil
}

// Now returns the server's time, which follows the machine's clock except in a jump
// that has not been confirmed.
func (s *Server) Now() time.Time { return s.clock.Now() }

// AcceptClock confirms that the machine's clock is right, however far ahead of the
// server's time. Call it on a server from [Attach].
func (s *Server) AcceptClock(ctx context.Context) error { return s.clock.Accept(ctx) }

// Player is an account as its operator sees it.
type Player struct {
	ID   api.PlayerID `json:"id"`
	Name string       `json:"name"`
	King string       `json:"king"` // empty if he is not on the ladder
	Ban  string       `json:"ban"`  // the reason, if he is banned
}

// FindPlayers returns up to 100 players whose name, or whose King's, holds a text.
// It reads every account.
func (s *Server) FindPlayers(ctx context.Context, text string) (found []Player, err error) {
	const most = 100
	found, text = []Player{}, strings.ToLower(text)
	errEnough := errors.New("enough")
	rows := s.db.Read(ctx).Query(`SELECT id, name, ban, COALESCE(contender, '{}') FROM accounts LEFT JOIN kings ON account = id ORDER BY id`)
	err = rows.Each(func(scan store.Scanner) error {
		var p Player
		var sealed struct{ King struct{ Name string } }
		if err := scan(&p.ID, &p.Name, &p.Ban, store.JSON{Of: &sealed}); err != nil {
			return err
		}
		p.King = sealed.King.Name
		if strings.Contains(strings.ToLower(p.Name+"\n"+p.King), text) {
			found = append(found, p)
		}
		if len(found) == most {
			return errEnough
		}
		return nil
	})
	if errors.Is(err, errEnough) {
		err = nil
	}
	return found, err
}

// Rename names a player and his King, in past duels and matches too. He cannot change it.
func (s *Server) Rename(ctx context.Context, id api.PlayerID, typed string) error {
	name, err := duel.CleanName(typed)
	if err != nil {
		return err
	}
	return s.amend(ctx, id, func(tx *store.Tx, a account.Account) error {
		a.Name, a.NameFixed = name, true
		if err := account.FixName(tx, id, name); err != nil {
			return err
		}
		if err := table.Relabel(tx, id, name); err != nil {
			return err
		}
		return s.ladder.Refresh(tx, a)
	})
}

// Ban shuts a player out, resigns his match and takes him off the leaderboards. He is
// shown the reason.
func (s *Server) Ban(ctx context.Context, id api.PlayerID, reason string) error {
	reason = strings.TrimSpace(reason)
	if reason == "" {
		return errors.New("a ban needs a reason")
	}
	return s.setBan(ctx, id, reason)
}

// Unban lets a player back in, with all that he had.
func (s *Server) Unban(ctx context.Context, id api.PlayerID) error { return s.setBan(ctx, id, "") }

func (s *Server) setBan(ctx context.Context, id api.PlayerID, reason string) error {
	return s.amend(ctx, id, func(tx *store.Tx, a account.Account) error {
		a.Ban = reason
		if reason != "" {
			if err := s.tables.Eject(tx, id); err != nil {
				return err
			}
		}
		if err := account.SetBan(tx, id, reason); err != nil {
			return err
		}
		return s.ladder.Refresh(tx, a)
	})
}

func (s *Server) erase(ctx context.Context, id api.PlayerID) error {
	err := s.amend(ctx, id, func(tx *store.Tx, _ account.Account) error {
		if err := s.tables.Erase(tx, id); err != nil {
			return err
		}
		if err := ladder.Erase(tx, id); err != nil {
			return err
		}
		if err := account.Erase(tx, id); err != nil {
			return err
		}
		return tx.Erased()
	})
	if err == nil {
		s.scrub(ctx)
	}
	return err
}

// amend changes an account, banned or not.
func (s *Server) amend(ctx context.Context, id api.PlayerID, change func(*store.Tx, account.Account) error) error {
	return s.db.Write(ctx, func(tx *store.Tx) error {
		a, err := account.Lock(tx, id)
		switch {
		case errors.Is(err, api.Unauthorized):
			return api.Errorf(api.Unauthorized, "there is no player %d", id)
		case err != nil && !errors.Is(err, api.Banned):
			return err
		}
		return change(tx, a)
	})
}

// VerifyLedgers plays every stored Phalanx match again. It returns how many there are,
// and what is wrong with each that fails.
func (s *Server) VerifyLedgers(ctx context.Context) (count int, damaged []error, err error) {
	return s.tables.Verify(ctx)
}

// VerifyDatabase reads every page and row, and returns what is wrong with them.
func (s *Server) VerifyDatabase(ctx context.Context) (faults []error, err error) {
	return s.db.Check(ctx)
}

// Backup writes the whole database as it stood at one moment, while play goes on.
func (s *Server) Backup(ctx context.Context, w io.Writer) error { return s.db.Backup(ctx, w) }

// Restore loads a backup of either store into a database that no server has used. If it
// fails, it leaves nothing.
func Restore(ctx context.Context, db string, backup io.Reader) error {
	_, err := restore(ctx, db, backup, false)
	return err
}

// Replace is [Restore] in place of a database whose servers have stopped. It returns
// where it has kept the old one, if there was one.
func Replace(ctx context.Context, db string, backup io.Reader) (kept string, err error) {
	return restore(ctx, db, backup, true)
}

func restore(ctx context.Context, db string, backup io.Reader, replace bool) (kept string, err error) {
	kept, err = store.Restore(ctx, db, backup, replace)
	if err != nil {
		return "", fmt.Errorf("nothing was restored: %w", err)
	}
	return kept, nil
}
