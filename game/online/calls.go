package online

import (
	"context"
	"errors"
	"fmt"

	"throne/server/api"
	"throne/sim/career"
	"throne/sim/phalanx"
)

const helloPath = "/v1/hello"

func get(path string) request { return request{method: "GET", path: path} }

func post(path string, body any) request {
	return request{method: "POST", path: path, body: body}
}

func once(method, path string, body any) request {
	return request{method: method, path: path, body: body, once: true}
}

func (c *Client) tell(ctx context.Context, r request) error {
	_, err := ask[struct{}](ctx, c, r)
	return err
}

// Hello returns what the server says of itself. With [ErrVersion], it returns that too.
func (c *Client) Hello(ctx context.Context) (Hello, error) {
	hello, err := ask[Hello](ctx, c, get(helloPath))
	advice := "update whichever is older"
	switch {
	case err != nil:
		return hello, err
	case hello.Game != "throne":
		return hello, ErrNotThrone
	case hello.Version == api.Version():
		return hello, nil
	case hello.Protocol > api.Protocol:
		advice = "update the game to play there"
	case hello.Protocol < api.Protocol:
		advice = "its operator must update it"
	}
	return hello, api.Errorf(api.WrongVersion, "the server plays a different version of Throne; %s", advice)
}

// Register makes an account for the client's token, or returns the one that it has.
// With no name, the server picks one.
func (c *Client) Register(ctx context.Context, name string) (Account, error) {
	return ask[Account](ctx, c, post("/v1/accounts", api.Naming{Name: name}))
}

// SignIn joins the client's token, which must be new, to an account by a link code or
// a recovery code. A recovery code signs the account's other devices out.
func (c *Client) SignIn(ctx context.Context, code string) (Account, error) {
	return ask[Account](ctx, c, post("/v1/device", api.Claim{Code: code}))
}

// Account returns the player's account.
func (c *Client) Account(ctx context.Context) (Account, error) {
	return ask[Account](ctx, c, get("/v1/account"))
}

// Rename changes the player's name at the Phalanx table.
func (c *Client) Rename(ctx context.Context, name string) (Account, error) {
	return ask[Account](ctx, c, once("PATCH", "/v1/account", api.Naming{Name: name}))
}

// LinkCode returns a code with which one more device can sign in, for ten minutes.
func (c *Client) LinkCode(ctx context.Context) (Secret, error) {
	return ask[Secret](ctx, c, once("POST", "/v1/account/link-code", nil))
}

// RecoveryCode returns a code to write down, in place of any earlier one. It cannot be shown again.
func (c *Client) RecoveryCode(ctx context.Context) (Secret, error) {
	return ask[Secret](ctx, c, once("POST", "/v1/account/recovery-code", nil))
}

// SignOut ends this device's token, and leaves the account.
func (c *Client) SignOut(ctx context.Context) error { return c.remove(ctx, "/v1/device") }

// DeleteAccount erases the account for good, and resigns its match.
func (c *Client) DeleteAccount(ctx context.Context) error {
	// A token that was signed out already would seem to have deleted it.
	if _, err := c.Account(ctx); err != nil && !errors.Is(err, ErrBanned) {
		return err
	}
	return c.remove(ctx, "/v1/account")
}

func (c *Client) remove(ctx context.Context, path string) error {
	if err := c.tell(ctx, request{method: "DELETE", path: path}); !errors.Is(err, ErrSignedOut) {
		return err
	}
	return nil // an earlier try did it, and its reply was lost
}

// Career returns the whole of the player's online career.
func (c *Client) Career(ctx context.Context) (Career, error) {
	whole, err := ask[Career](ctx, c, get("/v1/career"))
	if err != nil {
		return whole, err
	}
	return whole, checkState(&whole.State)
}

// Do sends a command of the career.
func (c *Client) Do(ctx context.Context, command career.Command) (Outcome, error) {
	sent, err := api.CommandOf(command)
	if err != nil {
		return Outcome{}, err
	}
	return ask[Outcome](ctx, c, once("POST", "/v1/career/commands", sent))
}

// Rivals returns players' Kings whom the next duel in Standard could draw. With none,
// it draws a house king.
func (c *Client) Rivals(ctx context.Context) ([]career.Contender, error) {
	rivals, err := ask[api.Rivals](ctx, c, get("/v1/career/rivals"))
	return rivals.Kings, err
}

// Inbox returns the latest duels that others have fought against the player's King, newest first.
func (c *Client) Inbox(ctx context.Context) ([]Defence, error) {
	inbox, err := ask[api.Inbox](ctx, c, get("/v1/inbox"))
	return inbox.Defences, err
}

// MarkRead marks a defence, and all before it, as read.
func (c *Client) MarkRead(ctx context.Context, through DuelID) error {
	return c.tell(ctx, post("/v1/inbox/read", api.Reading{Through: through}))
}

// Avenge fights the King who attacked in a defence. The outcome has the bout.
func (c *Client) Avenge(ctx context.Context, defence DuelID) (Outcome, error) {
	out, err := ask[Outcome](ctx, c, once("POST", fmt.Sprintf("/v1/inbox/%d/revenge", defence), nil))
	if err == nil && out.Bout == nil {
		err = errors.New("the server no longer has that duel")
	}
	return out, err
}

// Ladder returns the top 100 of a league.
func (c *Client) Ladder(ctx context.Context, league League) (Ladder, error) {
	return ask[Ladder](ctx, c, get("/v1/ladders/"+string(league)))
}

// Seat returns the player's Phalanx rating, and whether he is waiting or playing.
func (c *Client) Seat(ctx context.Context) (Seat, error) {
	return ask[Seat](ctx, c, get("/v1/phalanx/seat"))
}

// Seek joins the ranked queue, or opens a lobby, whose code is in the seat's Waiting.
// Follow it with [Client.Await], without which it soon lapses.
func (c *Client) Seek(ctx context.Context, seek Seek) (Seat, error) {
	return ask[Seat](ctx, c, once("PUT", "/v1/phalanx/seat", seek))
}

// Await keeps a seek alive until it finds an opponent, and returns the match. It
// returns 0 if the seek has ended without one, as by [Client.Leave].
func (c *Client) Await(ctx context.Context) (MatchID, error) {
	wait := post("/v1/phalanx/seat/wait", nil)
	wait.held = true
	for {
		seat, err := ask[Seat](ctx, c, wait)
		if err != nil || seat.Waiting == nil {
			return seat.Match, err
		}
	}
}

// Leave ends a seek. If an opponent came first, the seat is Playing.
func (c *Client) Leave(ctx context.Context) (Seat, error) {
	return ask[Seat](ctx, c, once("DELETE", "/v1/phalanx/seat", nil))
}

// Join sits down at a lobby by its code, and returns the match.
func (c *Client) Join(ctx context.Context, code string) (MatchID, error) {
	seat, err := ask[Seat](ctx, c, once("POST", "/v1/phalanx/seat/join", api.Claim{Code: code}))
	return seat.Match, err
}

// Lobbies returns the open tables, oldest first.
func (c *Client) Lobbies(ctx context.Context) ([]Lobby, error) {
	list, err := ask[api.Lobbies](ctx, c, get("/v1/phalanx/lobbies"))
	return list.Lobbies, err
}

// LiveMatches returns matches that can be watched, newest first.
func (c *Client) LiveMatches(ctx context.Context) ([]Match, error) {
	list, err := ask[api.Matches](ctx, c, get("/v1/phalanx/matches"))
	return list.Matches, err
}

// History returns the player's latest matches, newest first.
func (c *Client) History(ctx context.Context) ([]Match, error) {
	list, err := ask[api.Matches](ctx, c, get("/v1/phalanx/history"))
	return list.Matches, err
}

// Leaderboard returns Phalanx's top 100.
func (c *Client) Leaderboard(ctx context.Context) (Leaderboard, error) {
	return ask[Leaderboard](ctx, c, get("/v1/phalanx/leaderboard"))
}

// Look returns a match as the client may see it now, with all its events.
func (c *Client) Look(ctx context.Context, id MatchID) (Update, error) {
	return ask[Update](ctx, c, get(matchPath(id)))
}

func matchPath(id MatchID) string { return fmt.Sprintf("/v1/phalanx/matches/%d", id) }

// Move plays an action in answer to an update. It returns nil once it is in the ledger.
// Resigning before the clock has started calls the match off, or is [ErrStale] if it has started since.
func (c *Client) Move(ctx context.Context, seen *Update, a phalanx.Action) error {
	move := api.Move{Number: seen.Moves, Action: a}
	move.CallOff = a.Verb == phalanx.Resign && seen.Clock != nil && !seen.Clock.Running()
	return c.tell(ctx, post(matchPath(seen.Match.ID)+"/moves", move))
}
