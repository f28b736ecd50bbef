package online

import (
	"throne/game/online"
	"throne/internal/modes"
	"throne/scenes/internal/nav"
	"throne/scenes/internal/online/home"
	phalanxui "throne/scenes/internal/phalanx"
	"throne/scenes/internal/phalanx/play"
	"throne/scenes/internal/phalanx/replay"
	"throne/scenes/internal/ui"
	"throne/sim/phalanx"
	codes "throne/sim/replay"
)

// openTable returns the table of a match on a server. hold is told when the player's seat there ends.
func openTable(app *nav.App, m *home.Match, beneath *home.Screen, hold func(bool)) ui.Screen {
	seat, seated := m.Seat()
	subject := replay.Subject{Players: phalanxui.Players(app, m.Facts().Names()), Near: seat}
	m.Finished = func() {
		if seated {
			hold(false)
		}
		subject.Ledger = keepLiveMatch(app, m)
	}
	if m.Facts().Result != nil {
		m.Finished()
	}
	o := phalanxui.TableOptions(app, func() replay.Subject { return subject })
	o.Players = subject.Players
	o.Leave = func() {
		switch {
		case !seated || m.Facts().Result != nil:
			app.Stack.Pop()
		case m.CallingOff(): // he keeps the seat, and so is brought back if the opponent came first
			app.Stack.Pop()
		case !m.AskToCallOff():
			app.Ask("Leave the table?", "Your clock keeps running. You can come back to the match from the Online page.", "Leave", func() {
				hold(false)
				app.Stack.Pop()
			})
		}
	}
	if seated {
		o.Seats = []phalanx.Seat{seat}
	}
	if seated && m.Facts().Venue == online.Queue {
		o.AgainLabel, o.Again = "NEXT MATCH", func() { app.Swap(beneath.Seek(online.Queue)) }
	}
	return play.New(app.Env, m, o)
}

// keepLiveMatch returns the ledger of a match that is over, and puts the player's own in the library.
func keepLiveMatch(app *nav.App, m *home.Match) *phalanx.Ledger {
	result := m.Facts().Result
	l, err := codes.ReadPhalanx([]byte(result.Replay))
	if err != nil {
		app.Refuse("No replay", "The server's record of this match does not verify: "+err.Error()+".")
		return phalanxui.Deal(phalanx.Setup{Rules: phalanx.Standard()})
	}
	l.MarkAsIn(m.Events())
	if _, seated := m.Seat(); seated && !result.CalledOff {
		app.Archive.Add(modes.PhalanxReplay(l, m.Facts().Names(), "Online"))
	}
	return l
}
