// Package account knows who a request is from, and lets it take effect only once.
package account

import (
	"context"
	"time"

	"throne/server/api"
	"throne/server/internal/store"
	"throne/sim/duel"
)

// Departed stands in for a deleted player's names in other players' records.
const Departed = "Departed"

// Service keeps the accounts.
type Service struct {
	DB  *store.DB
	Now func() time.Time
}

// Account is a player as the other services see him.
type Account struct {
	ID   api.PlayerID
	Name string
	// NameFixed means that the operator has named him and his King, for good.
	NameFixed bool
	Ban       string
}

var errUnknown = api.Errorf(api.Unauthorized, "this device is not signed in to an account on this server")

func (a *Account) admit(found bool, err error) error {
	switch {
	case err != nil:
		return err
	case !found:
		return errUnknown
	case a.Ban != "":
		return api.Errorf(api.Banned, "this account is banned: %s", a.Ban)
	}
	return nil
}

// Authenticate returns the account that a token signs in to. With [api.Banned], it
// returns the account too.
func (s *Service) Authenticate(ctx context.Context, token api.Token) (Account, error) {
	return byToken(s.DB.Read(ctx), token)
}

func byToken(tx *store.Tx, token api.Token) (a Account, err error) {
	err = a.admit(tx.Query(`SELECT id, name, name_fixed, ban FROM secrets JOIN accounts ON id = account WHERE hash = $1`,
		device.hash(string(token))).Find(&a.ID, &a.Name, &a.NameFixed, &a.Ban))
	return a, err
}

// Lock reads an account, and makes its other writers wait. It comes before any
// other lock. With [api.Banned], it has done both.
func Lock(tx *store.Tx, id api.PlayerID) (a Account, err error) {
	a.ID = id
	err = a.admit(tx.Query(tx.ForUpdate(`SELECT name, name_fixed, ban FROM accounts WHERE id = $1`), id).Find(&a.Name, &a.NameFixed, &a.Ban))
	return a, err
}

// Describe returns what a player sees of his account.
func (s *Service) Describe(ctx context.Context, id api.PlayerID) (api.Account, error) {
	a := api.Account{ID: id}
	found, err := s.DB.Read(ctx).Query(`SELECT name,
		(SELECT count(*) FROM secrets WHERE account = $1 AND kind = $2),
		(SELECT count(*) FROM secrets WHERE account = $1 AND kind = $3)
		FROM accounts WHERE id = $1`, id, device, recovery).Find(&a.Name, &a.Devices, &a.Recoverable)
	if err == nil && !found {
		err = errUnknown
	}
	return a, err
}

// Rename gives a player the name that he asks for.
func (s *Service) Rename(ctx context.Context, r Request, typed string) error {
	name, err := cleanName(typed)
	if err != nil {
		return err
	}
	_, err = s.Once(ctx, r, func(tx *store.Tx, a Account) (int64, error) {
		if a.NameFixed {
			return 0, api.Errorf(api.Forbidden, "the server's operator has chosen your name")
		}
		return 0, tx.Exec(`UPDATE accounts SET name = $2 WHERE id = $1`, a.ID, name)
	})
	return err
}

func cleanName(typed string) (string, error) {
	name, err := duel.CleanName(typed)
	if name == "" {
		return "", api.Errorf(api.Refused, "a player needs a name")
	}
	return name, api.Refuse(err)
}

// FixName sets a locked account's name, so that its player cannot change it.
func FixName(tx *store.Tx, id api.PlayerID, name string) error {
	return tx.Exec(`UPDATE accounts SET name = $2, name_fixed = 1 WHERE id = $1`, id, name)
}

// SetBan bans a locked account, or with no reason lifts the ban.
func SetBan(tx *store.Tx, id api.PlayerID, reason string) error {
	return tx.Exec(`UPDATE accounts SET ban = $2 WHERE id = $1`, id, reason)
}

// Erase removes a locked account and every way into it.
func Erase(tx *store.Tx, id api.PlayerID) error {
	for _, k := range [...]kind{device, link, recovery} {
		if err := forget(tx, id, k); err != nil {
			return err
		}
	}
	return tx.Exec(`DELETE FROM accounts WHERE id = $1`, id)
}
