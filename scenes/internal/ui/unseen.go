package ui

import (
	"encoding/json"

	"throne/sim/career"
)

// unseenFile holds no progress, so a failure to read or write it is passed over.
const unseenFile = "unseen.json"

// unseen is the numbers of the draw and the ranked duel that this device has asked a
// server for and has yet to show, or 0. They are stored before the answer comes, which
// may be after the player has left the screen, the server or the game.
type unseen struct {
	Draw uint32 `json:"draw,omitzero"`
	Duel uint32 `json:"duel,omitzero"`
}

func (e *Env) unseenHere() unseen {
	if e.unseen == nil {
		data, _ := e.Host.Storage().Read(unseenFile)
		if json.Unmarshal(data, &e.unseen) != nil || e.unseen == nil {
			e.unseen = map[string]unseen{}
		}
	}
	return e.unseen[e.Online.Client().Address()]
}

func (e *Env) changeUnseen(change func(*unseen)) {
	before := e.unseenHere()
	after := before
	change(&after)
	if after == before {
		return
	}
	e.unseen[e.Online.Client().Address()] = after
	data, _ := json.Marshal(e.unseen) // it holds only strings and numbers
	storage := e.Host.Storage()
	e.Tasks.Run(func() func() {
		if unlock, err := storage.Lock(); err == nil {
			_ = storage.Write(unseenFile, data)
			unlock()
		}
		return func() {}
	})
}

func (e *Env) expect(c career.Command) {
	switch c.(type) {
	case career.Redeem:
		e.changeUnseen(func(u *unseen) { u.Draw = e.Online.State().Draws + 1 })
	case career.Fight:
		e.ExpectDuel()
	}
}

// ExpectDuel notes that the server is being asked for a ranked duel.
func (e *Env) ExpectDuel() {
	e.changeUnseen(func(u *unseen) { u.Duel = e.Online.State().Duels + 1 })
}

// UnseenDraw reports whether the server's latest draw has still to be shown here.
func (e *Env) UnseenDraw() bool {
	return e.Online != nil && e.unseenHere().Draw > 0 && e.unseenHere().Draw == e.Online.State().Draws
}

// UnseenDuel is UnseenDraw for the latest ranked duel.
func (e *Env) UnseenDuel() bool {
	return e.Online != nil && e.unseenHere().Duel > 0 && e.unseenHere().Duel == e.Online.State().Duels
}

// SawDraw notes that the server's latest draw has been shown.
func (e *Env) SawDraw() { e.changeUnseen(func(u *unseen) { u.Draw = 0 }) }

// SawDuel notes that the server's latest ranked duel is being shown.
func (e *Env) SawDuel() { e.changeUnseen(func(u *unseen) { u.Duel = 0 }) }

// PointToHall tells a player who did not wait that a result has come.
func (e *Env) PointToHall() {
	if e.UnseenDraw() {
		e.Toast("Your relic is in the hall")
	} else if e.UnseenDuel() {
		e.Toast("Your duel is in the hall")
	}
}
