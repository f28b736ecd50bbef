package account

import (
	"context"
	"crypto/hmac"
	"crypto/sha256"
	"encoding/base32"
	"encoding/base64"
	"errors"
	"math/rand/v2"
	"time"

	"throne/server/api"
	"throne/server/internal/store"
	"throne/sim/career"
	"throne/sim/dice"
)

// kind is a way into an account.
type kind string

const (
	device   kind = "device"
	link     kind = "link"
	recovery kind = "recovery"
	// revoked is a device's token that has ended. Its hash stays, with no account, so
	// that a copy of the token can never come to work again.
	revoked kind = "revoked"
)

// hash needs no salt or stretching: the secrets are random, and not chosen by people.
func (k kind) hash(secret string) string {
	sum := sha256.Sum256([]byte(string(k) + " " + secret))
	return base64.RawURLEncoding.EncodeToString(sum[:])
}

var codeEncoding = base32.NewEncoding(api.CodeAlphabet)

// Code returns a code that only the request's sender could foresee. A retry gives the
// same one, so it need not be kept in the clear.
func (r Request) Code(length int) string {
	mac := hmac.New(sha256.New, []byte(r.Token))
	mac.Write([]byte(r.Key))
	return codeEncoding.EncodeToString(mac.Sum(nil))[:length]
}

func (s *Service) keep(tx *store.Tx, id api.PlayerID, k kind, secret string) error {
	return tx.Exec(`INSERT INTO secrets (hash, kind, account, created) VALUES ($1, $2, $3, $4)`, k.hash(secret), k, id, api.MillisOf(s.Now()))
}

// revoke starts a statement that ends the tokens which its WHERE picks.
const revoke = `UPDATE secrets SET kind = '` + string(revoked) + `', account = 0 `

var errRevoked = api.Errorf(api.Unauthorized, "this device's token has ended for good; sign out here, and then sign in again")

// forget ends all of an account's secrets of one kind.
func forget(tx *store.Tx, id api.PlayerID, k kind) error {
	if k == device {
		return tx.Exec(revoke+`WHERE account = $1 AND kind = $2`, id, k)
	}
	return tx.Exec(`DELETE FROM secrets WHERE account = $1 AND kind = $2`, id, k)
}

// Create makes an account for a new token. It does nothing for one that has an account.
func (s *Service) Create(ctx context.Context, token api.Token, typed string) (api.Account, error) {
	if typed == "" {
		typed = career.RandomName(dice.Seed(rand.Uint64()))
	}
	name, err := cleanName(typed)
	if err != nil {
		return api.Account{}, err
	}
	return s.enrol(ctx, token, func(tx *store.Tx) (id api.PlayerID, err error) {
		err = tx.Query(`INSERT INTO accounts (name, created) VALUES ($1, $2) RETURNING id`, name, api.MillisOf(s.Now())).Scan(&id)
		return id, err
	})
}

// SignIn joins a new token to the account of a link code, which it uses up, or of a
// recovery code, which signs every other device out.
func (s *Service) SignIn(ctx context.Context, token api.Token, typed string) (api.Account, error) {
	code := api.CleanCode(typed)
	k, oldest, spent := link, api.MillisOf(s.Now().Add(-api.LinkCodeLife)), []kind{link}
	wrong := api.Errorf(api.NotFound, "that link code is wrong, used or out of date; make a new one on your other device")
	switch len(code) {
	case api.LinkCodeLength:
	case api.RecoveryCodeLength:
		k, oldest, spent = recovery, 0, []kind{link, device}
		wrong = api.Errorf(api.NotFound, "that recovery code is wrong, or a newer one has replaced it")
	default:
		return api.Account{}, api.Errorf(api.Refused, "a link code has %d characters and a recovery code %d, but that has %d",
			api.LinkCodeLength, api.RecoveryCodeLength, len([]rune(code)))
	}
	return s.enrol(ctx, token, func(tx *store.Tx) (id api.PlayerID, err error) {
		find := func() error {
			found, err := tx.Query(`SELECT account FROM secrets WHERE hash = $1 AND created >= $2`, k.hash(code), oldest).Find(&id)
			if err == nil && !found {
				return wrong
			}
			return err
		}
		if err := find(); err != nil {
			return 0, err
		}
		if _, err := Lock(tx, id); err != nil {
			return 0, err
		}
		// Another device may have used the code while this one waited for the lock.
		if err := find(); err != nil {
			return 0, err
		}
		for _, k := range spent {
			if err := forget(tx, id, k); err != nil {
				return 0, err
			}
		}
		return id, tx.Exec(revoke+`WHERE account = $1 AND kind = $2 AND hash NOT IN
			(SELECT hash FROM secrets WHERE account = $1 AND kind = $2 ORDER BY created DESC LIMIT $3)`, id, device, api.MaxDevices-1)
	})
}

// enrol gives a token the account that find returns, unless it has one or has had one.
func (s *Service) enrol(ctx context.Context, token api.Token, find func(*store.Tx) (api.PlayerID, error)) (api.Account, error) {
	if !token.Valid() {
		return api.Account{}, api.Errorf(api.Malformed, "send a new random token of 26 to 128 letters and digits as the bearer")
	}
	var id api.PlayerID
	err := s.DB.Write(ctx, func(tx *store.Tx) error {
		// There is no row yet for copies of this request to queue on.
		if err := tx.Lock(Digest(string(token))); err != nil {
			return err
		}
		known, err := byToken(tx, token)
		id = known.ID
		if !errors.Is(err, errUnknown) {
			return err
		}
		used, err := tx.Query(`SELECT 1 FROM secrets WHERE hash = $1`, device.hash(string(token))).Find(new(int))
		if err != nil {
			return err
		}
		if used {
			return errRevoked
		}
		if id, err = find(tx); err != nil {
			return err
		}
		return s.keep(tx, id, device, string(token))
	})
	if err != nil {
		return api.Account{}, err
	}
	return s.Describe(ctx, id)
}

// SignOut revokes one device's token.
func (s *Service) SignOut(ctx context.Context, token api.Token) error {
	return s.DB.Write(ctx, func(tx *store.Tx) error {
		return tx.Exec(revoke+`WHERE hash = $1`, device.hash(string(token)))
	})
}

// NewLinkCode returns a code that signs one more device in, in place of any earlier one.
func (s *Service) NewLinkCode(ctx context.Context, r Request) (api.Secret, error) {
	code, made, err := s.replace(ctx, r, link, api.LinkCodeLength)
	return api.Secret{Code: code, Expires: api.MillisOf(made.Add(api.LinkCodeLife))}, err
}

// NewRecoveryCode returns a code that lasts until the next one is made.
func (s *Service) NewRecoveryCode(ctx context.Context, r Request) (api.Secret, error) {
	code, _, err := s.replace(ctx, r, recovery, api.RecoveryCodeLength)
	return api.Secret{Code: code}, err
}

func (s *Service) replace(ctx context.Context, r Request, k kind, length int) (string, time.Time, error) {
	code := r.Code(length)
	made, err := s.Once(ctx, r, func(tx *store.Tx, a Account) (int64, error) {
		if err := forget(tx, a.ID, k); err != nil {
			return 0, err
		}
		return s.Now().UnixMilli(), s.keep(tx, a.ID, k, code)
	})
	return api.GroupCode(code), time.UnixMilli(made), err
}
