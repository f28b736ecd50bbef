package scenes

import (
	"cmp"
	"regexp"

	"throne/game/online"
	"throne/scenes/internal/online/home"
	"throne/scenes/internal/online/login"
	"throne/scenes/internal/phalanx/play"
	phalanxreplay "throne/scenes/internal/phalanx/replay"
	"throne/scenes/internal/ui"
	"throne/sim/career"
	"throne/sim/phalanx"
	"throne/sim/replay"
)

// The gate or the court stands on the splash. While the court is open the game has a
// session, and the Duel screens over it show the server's career.

// invitation is a link to a server, and perhaps to a table there.
type invitation = home.Visit

var invitationShape = regexp.MustCompile(`(?i)^(https?://[^\s#]+)?(?:#?` + home.InvitePrefix + `([0-9a-z-]{8,12}))?$`)

func readInvitation(text string) (invitation, bool) {
	parts := invitationShape.FindStringSubmatch(text)
	if parts == nil || text == "" {
		return invitation{}, false
	}
	address, _ := online.ParseAddress(parts[1]) // with none, the server is the page's own
	return invitation{Address: address, Code: parts[2], Phalanx: parts[2] != ""}, true
}

// restack goes offline, and puts whatever open returns alone over the splash.
func (w *wiring) restack(open func() ui.Screen) {
	w.GoOffline()
	w.Career = w.Session
	if open == nil {
		w.Stack.Reset(w.scene(w.splash()))
	} else {
		w.Stack.Reset(w.scene(w.splash()), w.scene(open()))
	}
}

func (w *wiring) toOnline() { w.restack(func() ui.Screen { return w.online(invitation{}) }) }

func (w *wiring) toOnlinePhalanx() {
	w.restack(func() ui.Screen { return w.online(invitation{Phalanx: true}) })
}

// online returns the court of the server that is named, or that was used last. For
// one that the device has not joined it returns the gate, so no link joins by itself.
func (w *wiring) online(to invitation) ui.Screen {
	if to.Address == "" && to.Code != "" {
		to.Address = w.ownServer()
	}
	if c := w.member(to.Address); c != nil {
		return w.court(c, to)
	}
	return w.gate(to)
}

// member returns the client of a server that the device has joined, or nil. With no
// address it is that of the server used last.
func (w *wiring) member(address string) *online.Client {
	known, _ := online.Keyring{Storage: w.Host.Storage()}.Servers() // the gate explains an error
	for _, m := range known {
		if c, err := online.New(m.Address, m.Token); err == nil && (address == "" || address == m.Address) {
			return c
		}
	}
	return nil
}

// ownServer returns the host's address, if it has one: a server may have served this page.
func (w *wiring) ownServer() string {
	address, _ := online.ParseAddress(w.HostAddress())
	return address
}

// invitedGate is a gate that remembers what the player has come for.
type invitedGate struct {
	*login.Screen
	to invitation
}

func (g invitedGate) visit() invitation {
	g.to.Address = g.Address()
	return g.to
}

func (w *wiring) gate(to invitation) ui.Screen {
	s := login.New(w.Env, cmp.Or(to.Address, w.ownServer()), login.Exits{
		Back:  w.Stack.Pop,
		Enter: func(c *online.Client) { w.swap(w.court(c, to)) },
	})
	if to.Phalanx {
		return invitedGate{s, to}
	}
	return s
}

func (w *wiring) court(c *online.Client, to invitation) *home.Screen {
	w.GoOnline(c)
	return w.courtOf(w.Online, to)
}

func (w *wiring) courtOf(session *online.Session, to invitation) *home.Screen {
	var lobby *home.Screen
	address := session.Client().Address()
	seated := func(held bool) { w.summons.note(address, held) }
	lobby = home.New(w.Env, session, to, home.Exits{
		Leave: func() { w.restack(nil) },
		Gate:  func() { w.restack(func() ui.Screen { return w.gate(invitation{Address: address}) }) },
		Push:  w.push, Pop: w.Stack.Pop,
		Hall: func() {
			w.Career, w.standings = w.Online, lobby.Ladder
			w.push(w.hub())
		},
		Fight: func(b career.Bout) {
			w.Career = w.Online
			w.watch(b)
		},
		Replay: func(b career.Bout) { w.push(w.theatre(b, "Defence", 0)) },
		Sit:    func(m *home.Match) { w.swap(w.liveBattle(m, lobby, seated)) },
		Seated: seated,
		Rewatch: func(l *phalanx.Ledger, names [2]string, near phalanx.Seat) {
			w.push(w.phalanxTheatre(phalanxreplay.Subject{Ledger: l, Players: w.seated(names), Near: near}, 1))
		},
	})
	return lobby
}

// liveBattle returns the table of a match on a server. hold is told when the player's seat there ends.
func (w *wiring) liveBattle(m *home.Match, lobby *home.Screen, hold func(bool)) ui.Screen {
	seat, seated := m.Seat()
	subject := phalanxreplay.Subject{Players: w.seated(m.Facts().Names()), Near: seat}
	m.Finished = func() {
		if seated {
			hold(false)
		}
		subject.Ledger = w.keepLiveMatch(m)
	}
	if m.Facts().Result != nil {
		m.Finished()
	}
	o := w.tableOptions(func() phalanxreplay.Subject { return subject })
	o.Players = subject.Players
	o.Leave = func() {
		switch {
		case !seated || m.Facts().Result != nil:
			w.Stack.Pop()
		case !m.AskToCallOff():
			w.Ask("Leave the table?", "Your clock keeps running. You can come back to the match from the Online page.", "Leave", func() {
				hold(false)
				w.Stack.Pop()
			})
		}
	}
	if seated {
		o.Seats = []phalanx.Seat{seat}
	}
	if seated && m.Facts().Venue == online.Queue {
		o.AgainLabel, o.Again = "NEXT MATCH", func() { w.swap(lobby.Seek(online.Queue)) }
	}
	return play.New(w.Env, m, o)
}

// keepLiveMatch returns the ledger of a match that is over, and puts the player's own in the library.
func (w *wiring) keepLiveMatch(m *home.Match) *phalanx.Ledger {
	result := m.Facts().Result
	l, err := replay.ReadPhalanx([]byte(result.Replay))
	if err != nil {
		w.Refuse("No replay", "The server's record of this match does not verify: "+err.Error()+".")
		return dealt(phalanx.Setup{Rules: phalanx.Standard()})
	}
	l.MarkAsIn(m.Events())
	if _, seated := m.Seat(); seated && !result.CalledOff {
		w.Archive.Add(phalanxReplay(l, m.Facts().Names(), "Online"))
	}
	return l
}
