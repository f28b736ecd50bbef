// Package online is the client of a Throne server. It needs no engine, and works in
// a browser too.
//
// A [Client] makes calls that block. A [Session] wraps one for the frame loop: it is
// a game.Career, and runs any other call with [Go]. A [Table] follows a live Phalanx
// match for either. A [Keyring] remembers the servers that a player has joined.
package online

import (
	"errors"

	"throne/server/api"
)

// The wire types, so that screens need not import the server's package.
//
//nolint:revive // each is described in package api
type (
	Hello    = api.Hello
	Token    = api.Token
	Millis   = api.Millis
	Account  = api.Account
	PlayerID = api.PlayerID
	Secret   = api.Secret

	Career   = api.Career
	Outcome  = api.Outcome
	DuelID   = api.DuelID
	Defence  = api.Defence
	League   = api.League
	Ladder   = api.Ladder
	Standing = api.Standing

	MatchID     = api.MatchID
	Venue       = api.Venue
	Terms       = api.Terms
	Seek        = api.Seek
	Seat        = api.Seat
	Player      = api.Player
	Lobby       = api.Lobby
	Match       = api.Match
	Result      = api.Result
	Update      = api.Update
	Leaderboard = api.Leaderboard
	Rated       = api.Rated
)

// Their constants.
const (
	NoRevenge       = api.NoRevenge
	FriendlyRevenge = api.FriendlyRevenge
	RankedRevenge   = api.RankedRevenge

	Standard = api.Standard
	Requiem  = api.Requiem

	Queue  = api.Queue
	Open   = api.Open
	Invite = api.Invite

	MostMisses = api.MostMisses
)

// The failures that a caller may want to tell apart, with [errors.Is]. The text of
// every error is fit to show a player.
var (
	// ErrOffline means that the server did not answer, however often it was asked.
	// What was asked may or may not have taken effect.
	ErrOffline = errors.New("the server cannot be reached")
	// ErrNotThrone means that something else answers at the address.
	ErrNotThrone = errors.New("that is not the address of a Throne server")
	// ErrVersion means that the server plays another version of the game.
	ErrVersion error = api.WrongVersion
	// ErrSignedOut means that the token is no account's, or is so no longer.
	ErrSignedOut error = api.Unauthorized
	// ErrBanned comes with the operator's reason.
	ErrBanned error = api.Banned
	// ErrNotFound is a wrong code, or a match or duel that is not there.
	ErrNotFound error = api.NotFound
	// ErrStale is a move for a position that has passed, as when the clock came first.
	ErrStale error = api.Stale
)

// Status is how a [Session] or a [Table] stands with its server.
type Status uint8

// The statuses. Those from WrongVersion on are final.
const (
	Connecting   Status = iota // nothing has been heard yet
	Connected                  // all is well
	Reconnecting               // a request has just failed, and is being tried again
	Offline                    // it has been failing for some seconds, and is still being tried
	WrongVersion
	SignedOut
	Banned
	Failed // in any other way that trying again cannot mend
)

// Final reports whether nothing more will be tried.
func (s Status) Final() bool { return s >= WrongVersion }

// String says the status in a word or two.
func (s Status) String() string {
	return [...]string{"Connecting", "Online", "Reconnecting", "Offline", "Different version", "Signed out", "Banned", "Cannot connect"}[s]
}

// finalStatus returns the status that an error ends in.
func finalStatus(err error) Status {
	switch {
	case errors.Is(err, ErrVersion):
		return WrongVersion
	case errors.Is(err, ErrSignedOut):
		return SignedOut
	case errors.Is(err, ErrBanned):
		return Banned
	default:
		return Failed
	}
}
