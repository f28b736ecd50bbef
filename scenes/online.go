package scenes

import (
	"cmp"
	"regexp"

	"throne/game/online"
	"throne/scenes/internal/screen/battle"
	"throne/scenes/internal/screen/court"
	"throne/scenes/internal/screen/gate"
	"throne/scenes/internal/screen/review"
	"throne/scenes/internal/ui"
	"throne/sim/career"
	"throne/sim/phalanx"
	"throne/sim/replay"
)

// The gate or the court stands on the splash. While the court is open the game has a
// session, and the Duel screens over it show the server's career.

// invitation is a link to a server, and perhaps to a table there.
type invitation struct{ address, code string }

var invitationShape = regexp.MustCompile(`(?i)^(https?://[^\s#]+)?(?:#?` + court.InvitePrefix + `([0-9a-z-]{8,12}))?$`)

func readInvitation(text string) (invitation, bool) {
	parts := invitationShape.FindStringSubmatch(text)
	if parts == nil || text == "" {
		return invitation{}, false
	}
	address, _ := online.ParseAddress(parts[1]) // with none, the server is the page's own
	return invitation{address, parts[2]}, true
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

// online returns the court of the server that is named, or that was used last. For
// one that the device has not joined it returns the gate, so no link joins by itself.
func (w *wiring) online(to invitation) ui.Screen {
	if to.address == "" && to.code != "" {
		to.address = w.ownServer()
	}
	known, _ := online.Keyring{Storage: w.Host.Storage()}.Servers() // the gate explains an error
	for _, m := range known {
		if c, err := online.New(m.Address, m.Token); err == nil && (to.address == "" || to.address == m.Address) {
			return w.court(c, to.code)
		}
	}
	return w.gate(to)
}

// ownServer returns the host's address, if it has one: a server may have served this page.
func (w *wiring) ownServer() string {
	address, _ := online.ParseAddress(w.HostAddress())
	return address
}

func (w *wiring) gate(to invitation) ui.Screen {
	return gate.New(w.Env, cmp.Or(to.address, w.ownServer()), gate.Exits{
		Back:  w.Stack.Pop,
		Enter: func(c *online.Client) { w.swap(w.court(c, to.code)) },
	})
}

func (w *wiring) court(c *online.Client, invited string) *court.Screen {
	w.GoOnline(c)
	var home *court.Screen
	home = court.New(w.Env, court.Exits{
		Leave: func() { w.restack(nil) },
		Gate:  func() { w.restack(func() ui.Screen { return w.gate(invitation{}) }) },
		Push:  w.push, Pop: w.Stack.Pop,
		Hall: func() {
			w.Career, w.standings = w.Online, home.Ladder
			w.push(w.hub())
		},
		Fight: func(b career.Bout) {
			w.Career = w.Online
			w.watch(b)
		},
		Replay: func(b career.Bout) { w.push(w.theatre(b, "Defence", 0)) },
		Sit:    func(m *court.Match) { w.swap(w.liveBattle(m, home)) },
		Rewatch: func(l *phalanx.Ledger, names [2]string, near phalanx.Seat) {
			w.push(w.phalanxTheatre(review.Subject{Ledger: l, Players: w.seated(names), Near: near}, 1))
		},
	})
	if invited != "" {
		home.Accept(invited)
	}
	return home
}

func (w *wiring) liveBattle(m *court.Match, home *court.Screen) ui.Screen {
	seat, seated := m.Seat()
	subject := review.Subject{Players: w.seated(m.Facts().Names()), Near: seat}
	m.Finished = func() {
		var err error
		if subject.Ledger, err = replay.ReadPhalanx([]byte(m.Facts().Result.Replay)); err != nil {
			subject.Ledger = dealt(phalanx.Setup{Rules: phalanx.Standard()})
			w.Refuse("No replay", "The server's record of this match does not verify: "+err.Error()+".")
		} else if seated {
			w.Archive.Add(phalanxReplay(subject.Ledger, m.Facts().Names(), "Online"))
		}
	}
	if m.Facts().Result != nil {
		m.Finished()
	}
	o := w.tableOptions(func() review.Subject { return subject })
	o.Players, o.Leave = subject.Players, func() {
		leave := func() { m.Close(); w.Stack.Pop() }
		if !seated || m.Facts().Result != nil {
			leave()
			return
		}
		w.Ask("Leave the table?", "Your clock keeps running. You can come back to the match from the Online page.", "Leave", leave)
	}
	if seated {
		o.Seats = []phalanx.Seat{seat}
	}
	if seated && m.Facts().Rated {
		o.AgainLabel, o.Again = "NEXT MATCH", func() { w.swap(home.Seek(online.Queue)) }
	}
	return battle.New(w.Env, m, o)
}
