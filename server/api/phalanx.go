package api

import (
	"cmp"

	"throne/sim/phalanx"
	"throne/sim/phalanx/card"
	"throne/sim/phalanx/combat"
	"throne/sim/rating"
)

// MatchID is the number of a Phalanx match.
type MatchID int64

// MostMisses is how many of his clocks a player may let run out. For each but the
// last the server moves for him, and for the last it resigns.
const MostMisses = 3

// Venue is how two players came to one table.
type Venue string

// The venues. Only the queue's matches are rated, and an invitation's have no spectators.
const (
	Queue  Venue = "queue"
	Open   Venue = "open"
	Invite Venue = "invite"
)

// Terms are the rules that a lobby's host may choose. The zero value is the standard ones.
type Terms struct {
	Damage combat.Mode `json:"damage,omitzero"`
	Life   card.Points `json:"life,omitzero"`
}

// Rules returns the rules in full.
func (t Terms) Rules() phalanx.Rules {
	r := phalanx.Standard()
	r.Mode, r.Life = t.Damage, cmp.Or(t.Life, r.Life)
	return r
}

// Seek asks for an opponent.
type Seek struct {
	Venue Venue `json:"venue"`
	Terms Terms `json:"terms,omitzero"`
}

// Waiting is a [Seek] that has yet to find one.
type Waiting struct {
	Seek
	Since Millis `json:"since"`
	// Code lets another player join a lobby.
	Code string `json:"code,omitzero"`
}

// Seat is where a player stands in Phalanx.
type Seat struct {
	Rating  rating.Rating `json:"rating"`
	Waiting *Waiting      `json:"waiting,omitzero"`
	// Match is the one that his latest seek led to, and Playing means that it is not over.
	Match   MatchID `json:"match,omitzero"`
	Playing bool    `json:"playing"`
}

// Player is one side of a match or a lobby, as he was rated when it began.
type Player struct {
	ID     PlayerID      `json:"id"`
	Name   string        `json:"name"`
	Rating rating.Rating `json:"rating"`
}

// Lobby is an open table that anyone may join by its code.
type Lobby struct {
	Host  Player `json:"host"`
	Terms Terms  `json:"terms"`
	Since Millis `json:"since"`
	Code  string `json:"code"`
}

// Lobbies is the open tables, oldest first.
type Lobbies struct {
	Lobbies []Lobby `json:"lobbies"`
}

// Match is what is public about a match.
type Match struct {
	ID      MatchID   `json:"id"`
	Venue   Venue     `json:"venue"`
	Rated   bool      `json:"rated"`
	Terms   Terms     `json:"terms"`
	Players [2]Player `json:"players"` // by seat
	Started Millis    `json:"started"`
	// Result is nil until the match is over.
	Result *Result `json:"result,omitzero"`
}

// Names returns the players' names by seat, for narration.
func (m *Match) Names() [2]string { return [2]string{m.Players[0].Name, m.Players[1].Name} }

// Result is how a match ended.
type Result struct {
	Outcome phalanx.Outcome `json:"outcome"`
	// TimedOut means that the server resigned for a player whose clocks ran out.
	TimedOut bool `json:"timed_out"`
	// CalledOff means that it ended before both players had been at the table. Nobody has
	// won, and it is not rated. Its Outcome and Replay end in a resignation all the same.
	CalledOff bool `json:"called_off,omitzero"`
	// Ratings is each player's afterwards, by seat.
	Ratings [2]rating.Rating `json:"ratings"`
	// Replay is the match's replay code, which holds its whole ledger.
	Replay string `json:"replay"`
}

// Matches is a list of matches, newest first.
type Matches struct {
	Matches []Match `json:"matches"`
}

// Move is an action, with the position that it answers.
type Move struct {
	// Number is the [Update.Moves] that the player saw. It makes a retry harmless.
	Number int            `json:"number"`
	Action phalanx.Action `json:"action"`
	// CallOff makes the move [Stale] if the clock has started, since a resignation would then count.
	CallOff bool `json:"call_off,omitzero"`
}

// Receipt says that a move is in the ledger, which now has so many.
type Receipt struct {
	Moves int `json:"moves"`
}

// Clock is the time that the awaited player has.
type Clock struct {
	Started  Millis `json:"started"`
	Deadline Millis `json:"deadline"`
	// Misses counts the clocks that each player has let run out, by seat.
	Misses [2]int `json:"misses"`
	// Absent tells, by seat, who has yet to come to the table. Until both have, nobody can
	// miss a move, and Deadline is when the match is called off.
	Absent [2]bool `json:"absent,omitzero"`
}

// Running reports whether both players have been at the table.
func (c *Clock) Running() bool { return c.Absent == [2]bool{} }

// Update is a match as one viewer may see it.
type Update struct {
	Match Match `json:"match"`
	// View is nil for a spectator until the match is far enough ahead of him.
	View *phalanx.View `json:"view,omitzero"`
	// Events leads up to View, from the event whose index is From. It may cover
	// more than one action.
	From   int             `json:"from"`
	Events []phalanx.Event `json:"events"`
	// Moves counts the actions so far. A spectator gets neither it nor the Clock.
	Moves int    `json:"moves"`
	Clock *Clock `json:"clock,omitzero"`
}

// Watch is the one message that a client sends on a live match's socket.
type Watch struct {
	Version string `json:"version,omitzero"`
	// Token shows a player his own seat. Anyone else is a spectator.
	Token Token `json:"token,omitzero"`
	// From is how many events the client has already.
	From int `json:"from,omitzero"`
}

// Push is a message from the server on that socket. With only Now, it is a heartbeat.
type Push struct {
	Now    Millis  `json:"now"`
	Update *Update `json:"update,omitzero"`
	Error  *Error  `json:"error,omitzero"`
}

// Rated is a row of a [Leaderboard].
type Rated struct {
	Place int `json:"place"` // from 1; 0 for a player below the top 100
	Player
	Wins   int `json:"wins"`
	Draws  int `json:"draws"`
	Losses int `json:"losses"`
}

// Leaderboard is Phalanx's best active players, by rating less twice the deviation.
type Leaderboard struct {
	Top []Rated `json:"top"`
	// You is the caller's own row, if he has played a rated match.
	You *Rated `json:"you,omitzero"`
}
