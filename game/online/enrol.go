package online

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"throne/server/api"
)

// ErrSignedIn refuses a code on a device that has a working token for the server.
var ErrSignedIn = errors.New("sign out first")

// Entry is a device's way into an account. Its token is in the keyring.
type Entry struct {
	Client  *Client
	Account Account
	// New means that the account has just been made.
	New bool
}

// Join enters the account that the device has on guest's server, or else makes one.
// With no name, the server picks one. Only success changes which server was used last.
func (k Keyring) Join(ctx context.Context, guest *Client, name string) (Entry, error) {
	held, unanswered, err := k.tokensFor(ctx, guest)
	if err != nil {
		return Entry{}, err
	}
	for _, p := range unanswered {
		held = append(held, p.Token)
	}
	entry, err := firstWorking(ctx, guest, held)
	if errors.Is(err, ErrSignedOut) {
		entry, err = k.enrol(guest, false, func(c *Client) (Account, error) { return c.Register(ctx, name) })
		entry.New = true
	}
	if err != nil {
		return Entry{}, err
	}
	return entry, k.confirm(ctx, entry.Client)
}

// SignIn enters an account on guest's server by a link code or a recovery code, with a
// new token. If the connection is cut, the same code can be given again, even a link
// code that the first try used up.
func (k Keyring) SignIn(ctx context.Context, guest *Client, code string) (Entry, error) {
	held, unanswered, err := k.tokensFor(ctx, guest)
	if err != nil {
		return Entry{}, err
	}
	entry, err := firstWorking(ctx, guest, held)
	if err == nil {
		return Entry{}, fmt.Errorf("this device is signed in as %s already; %w", entry.Account.Name, ErrSignedIn)
	}
	if !errors.Is(err, ErrSignedOut) {
		return Entry{}, err
	}
	entry, err = k.enrol(guest, true, func(c *Client) (Account, error) { return c.SignIn(ctx, code) })
	if errors.Is(err, ErrNotFound) {
		entry, err = earlierSignIn(ctx, guest, unanswered, err)
	}
	if err != nil {
		return Entry{}, err
	}
	return entry, k.confirm(ctx, entry.Client)
}

// earlierSignIn finds a try that took effect unheard. With none, it returns refusal.
func earlierSignIn(ctx context.Context, guest *Client, unanswered []pending, refusal error) (Entry, error) {
	var tokens []Token
	for _, p := range unanswered {
		if p.ByCode {
			tokens = append(tokens, p.Token)
		}
	}
	entry, err := firstWorking(ctx, guest, tokens)
	if errors.Is(err, ErrSignedOut) {
		return Entry{}, refusal
	}
	return entry, err
}

// tokensFor greets the server first, so that no token is kept for a mistyped address.
func (k Keyring) tokensFor(ctx context.Context, guest *Client) (held []Token, unanswered []pending, err error) {
	if _, err := guest.Hello(ctx); err != nil {
		return nil, nil, err
	}
	doc, err := k.read()
	if i := doc.find(guest.address); i >= 0 && doc.Servers[i].Token != "" {
		held = append(held, doc.Servers[i].Token)
	}
	return held, slices.DeleteFunc(doc.Pending, func(p pending) bool { return p.Address != guest.address }), err
}

// firstWorking returns [ErrSignedOut] if none of the tokens is an account's.
func firstWorking(ctx context.Context, guest *Client, tokens []Token) (Entry, error) {
	for _, token := range tokens {
		c := guest.withToken(token)
		account, err := c.Account(ctx)
		if !errors.Is(err, ErrSignedOut) {
			return Entry{Client: c, Account: account}, err
		}
	}
	return Entry{}, ErrSignedOut
}

// enrol stores a new token before it is sent, so that no cut or crash can lose an account.
func (k Keyring) enrol(guest *Client, byCode bool, send func(*Client) (Account, error)) (Entry, error) {
	c := guest.withToken(NewToken())
	sent := pending{Membership{c.address, c.token}, byCode}
	err := k.edit(func(doc *keyringDocument) { doc.Pending = append(doc.Pending, sent) })
	if err != nil {
		return Entry{}, err
	}
	account, err := send(c)
	if errors.Is(err, ErrNotFound) || errors.Is(err, api.Refused) {
		// If this fails, all that stays is a token of no account.
		_ = k.edit(func(doc *keyringDocument) {
			doc.Pending = slices.DeleteFunc(doc.Pending, func(p pending) bool { return p == sent })
		})
	}
	return Entry{Client: c, Account: account}, err
}

// confirm keeps a token that works. Other tries are signed out, or they would count as
// devices, and hide from a player that he is leaving by his only one.
func (k Keyring) confirm(ctx context.Context, c *Client) error {
	var spare []Token
	err := k.edit(func(doc *keyringDocument) {
		doc.keep(c)
		for _, p := range doc.Pending {
			if p.Address == c.address && p.Token != c.token {
				spare = append(spare, p.Token)
			}
		}
		doc.Pending = slices.DeleteFunc(doc.Pending, func(p pending) bool { return p.Address == c.address })
	})
	if err != nil {
		return err
	}
	for _, token := range spare {
		_ = c.withToken(token).SignOut(ctx) // the player is in, whatever comes of this
	}
	return nil
}

func (c *Client) withToken(token Token) *Client {
	other := *c
	other.token = token
	return &other
}
