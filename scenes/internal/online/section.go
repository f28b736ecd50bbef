// Package online joins the screens of a server to those of the modes that it hosts.
package online

import (
	"cmp"
	"regexp"

	"throne/game/online"
	"throne/internal/modes"
	duelui "throne/scenes/internal/duel"
	"throne/scenes/internal/duel/arena"
	"throne/scenes/internal/nav"
	"throne/scenes/internal/online/home"
	"throne/scenes/internal/online/login"
	phalanxui "throne/scenes/internal/phalanx"
	"throne/scenes/internal/phalanx/replay"
	"throne/scenes/internal/ui"
	"throne/sim/career"
	"throne/sim/phalanx"
)

// Section is the login and a server's home, either of which stands on the title. While the
// home is open the game has a session, and Duel's screens over it show the server's career.
var Section = nav.Section{Start: start, Trail: duelTrail, Samples: samples, Rows: []nav.Row{
	nav.Bookmarked("gate", (*login.Screen).Address, resumeLogin),
	nav.Bookmarked("invited-gate", invitedLogin.visit, Open),
	nav.Bookmarked("court", (*home.Screen).Visit, Open),
	nav.Bookmarked[*arena.Screen](duelRow, nil, resumeDuel), // duelTrail writes it
}}

func start(app *nav.App) {
	app.Background = newSeatWatch(app)
	app.PlayOnline = func(mode string) { Accept(app, Invitation{Phalanx: mode == modes.Phalanx.ID}) }
}

// Invitation is a link to a server, and perhaps to a table there.
type Invitation = home.Visit

var invitationShape = regexp.MustCompile(`(?i)^(https?://[^\s#]+)?(?:#?` + home.InvitePrefix + `([0-9a-z-]{8,12}))?$`)

// ReadInvitation reports whether a text is a server's address or a table's link.
func ReadInvitation(text string) (Invitation, bool) {
	parts := invitationShape.FindStringSubmatch(text)
	if parts == nil || text == "" {
		return Invitation{}, false
	}
	address, _ := online.ParseAddress(parts[1]) // with none, the server is the page's own
	return Invitation{Address: address, Code: parts[2], Phalanx: parts[2] != ""}, true
}

// Accept closes all but the title, and goes where an invitation leads.
func Accept(app *nav.App, to Invitation) {
	app.Restart(func() ui.Screen { return Open(app, to) })
}

func resumeLogin(app *nav.App, address string) ui.Screen {
	return openLogin(app, Invitation{Address: address})
}

// Open returns the home of the server that is named, or that was used last. For
// one that the device has not joined it returns the login, so no link joins by itself.
func Open(app *nav.App, to Invitation) ui.Screen {
	if to.Address == "" && to.Code != "" {
		to.Address = ownServer(app)
	}
	if c := member(app, to.Address); c != nil {
		return connect(app, c, to)
	}
	return openLogin(app, to)
}

// member returns the client of a server that the device has joined, or nil. With no
// address it is that of the server used last.
func member(app *nav.App, address string) *online.Client {
	known, _ := online.Keyring{Storage: app.Host.Storage()}.Servers() // the login explains an error
	for _, m := range known {
		if c, err := online.New(m.Address, m.Token); err == nil && (address == "" || address == m.Address) {
			return c
		}
	}
	return nil
}

// ownServer returns the host's address, if it has one: a server may have served this page.
func ownServer(app *nav.App) string {
	address, _ := online.ParseAddress(app.HostAddress())
	return address
}

// invitedLogin is a login that remembers what the player has come for.
type invitedLogin struct {
	*login.Screen
	to Invitation
}

func (g invitedLogin) visit() Invitation {
	g.to.Address = g.Address()
	return g.to
}

func openLogin(app *nav.App, to Invitation) ui.Screen {
	s := login.New(app.Env, cmp.Or(to.Address, ownServer(app)), func(c *online.Client) { app.Swap(connect(app, c, to)) })
	if to.Phalanx {
		return invitedLogin{s, to}
	}
	return s
}

func connect(app *nav.App, c *online.Client, to Invitation) *home.Screen {
	app.GoOnline(c)
	return openHome(app, app.Online, to)
}

func openHome(app *nav.App, session *online.Session, to Invitation) *home.Screen {
	var screen *home.Screen
	address := session.Client().Address()
	seated := func(held bool) { app.Background.(*seatWatch).note(address, held) }
	screen = home.New(app.Env, session, to, home.Exits{
		Leave: func() { app.Restart(nil) },
		Login: func() { app.Restart(func() ui.Screen { return openLogin(app, Invitation{Address: address}) }) },
		Push:  app.Push,
		Hall: func() {
			app.Career = app.Online
			app.Standings = screen.Ladder
			app.Push(duelui.Hall(app))
		},
		Fight: func(b career.Bout) {
			app.Career = app.Online
			duelui.Fight(app, b)
		},
		Replay: func(b career.Bout) { app.Push(duelui.Replay(app, b, "Defence", 0)) },
		Sit:    func(m *home.Match) { app.Swap(openTable(app, m, screen, seated)) },
		Seated: seated,
		Rewatch: func(l *phalanx.Ledger, names [2]string, near phalanx.Seat) {
			app.Push(phalanxui.Replay(app, replay.Subject{Ledger: l, Players: phalanxui.Players(app, names), Near: near}, 1))
		},
	})
	return screen
}
