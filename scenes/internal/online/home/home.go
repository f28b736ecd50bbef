// Package home is the player's home on a server, and the pages that open from it.
package home

import (
	"context"
	"fmt"

	"throne/game/online"
	"throne/scenes/internal/gfx/geom"
	"throne/scenes/internal/gfx/paint"
	"throne/scenes/internal/kingart"
	"throne/scenes/internal/ui"
	"throne/scenes/internal/ui/page"
	"throne/sim/career"
	"throne/sim/duel"
	"throne/sim/phalanx"
	"throne/sim/rating"
)

// Exits is where the home and its pages lead.
type Exits struct {
	// Leave goes offline, and Login does so to pick a server.
	Leave, Login func()
	Hall         func()
	// Push opens a page.
	Push func(ui.Screen)
	// Fight shows a duel that has just been settled, and Replay an old one.
	Fight, Replay func(career.Bout)
	// Sit takes the place of the page that is open, once a match can be shown.
	Sit func(*Match)
	// Seated is told when this device takes a seat at the Phalanx table, or gives it up.
	Seated func(held bool)
	// Rewatch replays a match that is over.
	Rewatch func(l *phalanx.Ledger, names [2]string, near phalanx.Seat)
}

// Screen is the server's home.
type Screen struct {
	*page.Page
	session *online.Session
	exits   Exits

	visit   Visit
	name    string
	seat    *online.Seat
	showing glance
	asking  func() // cancels the request for the seat
	// arriving is set until the seat is known, and has been acted on.
	arriving bool
	joining  bool
}

// Visit is what a player has come to a server for.
type Visit struct {
	Address string `json:"address,omitempty"`
	// Code is that of a table which he has yet to join.
	Code string `json:"code,omitempty"`
	// Phalanx puts that mode's panel first.
	Phalanx bool `json:"phalanx,omitempty"`
}

// glance is all that the page shows of the session.
type glance struct {
	status online.Status
	ready  bool
	state  *career.State
	unread int
}

// New returns the home of a session.
func New(env *ui.Env, session *online.Session, visit Visit, exits Exits) *Screen {
	s := &Screen{session: session, exits: exits, visit: visit, asking: func() {}, arriving: true}
	s.visit.Address = session.Client().Address()
	s.Page = page.NewPanels(env, "Online", "globe", exits.Leave, s.compose)
	return s
}

// Visit returns what is needed to open the home again.
func (s *Screen) Visit() Visit { return s.visit }

func (s *Screen) refuse(title string, err error) bool {
	if err != nil {
		s.Env.Refuse(title, ui.Sentence(err.Error()))
	}
	return err != nil
}

// Enter implements [ui.Screen]. Whatever page the player comes back from, the
// screens that do not belong to a server show his own career again.
func (s *Screen) Enter() {
	s.Page.Enter()
	s.Env.Career = s.Env.Session
	if s.arriving {
		s.seat = nil // one that was read before another page opened may have changed
	}
	s.session.Refresh()
	s.askSeat()
}

// Asker is the home, or a page of it that shows what it asks the server for.
type Asker interface {
	// Asking reports whether an answer is still to come.
	Asking() bool
}

// Asking implements [Asker].
func (s *Screen) Asking() bool { return s.session.Ready() && s.seat == nil }

func (s *Screen) askSeat() {
	s.asking()
	if !s.session.Ready() {
		return
	}
	s.asking = online.Go(s.session, (*online.Client).Seat, func(seat online.Seat, err error) {
		s.Refresh()
		if err == nil {
			s.seat = &seat
		}
	})
}

// Update implements [ui.Screen].
func (s *Screen) Update(in *ui.Input) {
	status, _ := s.session.Status()
	if now := (glance{status, s.session.Ready(), s.session.State(), s.session.Unread()}); now != s.showing {
		if status == online.Connected && (s.showing.status != status || !s.showing.ready) {
			s.askSeat()
		}
		s.showing = now
		s.Refresh()
	}
	s.Page.Update(in)
	if s.arriving && s.seat != nil && !s.Env.Stack.Leaving() {
		s.arrive()
	}
}

// Close implements [game.Closer]. Leaving ends the session at once, in the middle of an Update.
func (s *Screen) Close() { s.arriving = false }

// Arriving reports whether the home has yet to lead to the table that the player has, or is invited to.
func (s *Screen) Arriving() bool { return s.arriving }

func (s *Screen) arrive() {
	s.arriving = false
	own := s.seat.Waiting
	switch {
	case s.seat.Playing, own != nil && (s.visit.Code == "" || s.visit.Code == own.Code):
		s.visit.Code = ""
		s.returnToSeat()
	case s.visit.Code != "":
		s.join(s.visit.Code, func(err error) {
			s.visit.Code = ""
			s.refuse("Cannot join", err)
		})
	}
}

func (s *Screen) returnToSeat() { s.exits.Push(s.Resume(*s.seat)) }

func (s *Screen) compose(panels *page.Panels) {
	status, trouble := s.session.Status()
	if status.Final() || !s.session.Ready() {
		s.composeTrouble(panels, status, trouble)
		return
	}
	if s.name == "" {
		s.name = s.session.Account().Name
	}
	p := panels.Panel(page.Across, "Your account", status.String())
	p.Row(page.Row{Title: s.name, Detail: "On " + s.session.Server().Name, Actions: []page.Action{
		{Label: "Account", Do: func() { s.exits.Push(s.Account()) }}, {Label: "Servers", Do: s.exits.Login},
	}})
	if trouble != nil {
		p.Styled(ui.Sentence(trouble.Error())+" The game keeps trying, and nothing is lost.", ui.Prose.At(15).In(ui.Bad))
	}
	playing := s.seat != nil && s.seat.Playing
	season := ui.Textf("Season %d", s.session.State().Season)
	if s.visit.Phalanx {
		s.composePhalanx(panels.Panel(page.Left, "Phalanx", ""), playing)
		s.composeDuel(panels.Panel(page.Right, "Duel", season), false)
		return
	}
	s.composeDuel(panels.Panel(page.Left, "Duel", season), !playing)
	s.composePhalanx(panels.Panel(page.Right, "Phalanx", ""), playing)
}

func (s *Screen) composeTrouble(panels *page.Panels, status online.Status, trouble error) {
	panels.Brief = true
	p, address := panels.Panel(page.Across, status.String(), ""), s.session.Client().Address()
	p.Picture(90, beacon(!status.Final()))
	centred := ui.Prose.At(16).In(ui.Cream).Centered()
	if trouble == nil {
		p.Styled("Calling "+address+"…", centred)
	} else {
		p.Styled(ui.Sentence(trouble.Error()), centred)
		p.Styled(address, ui.Caption.At(15).Centered())
	}
	if trouble != nil && !status.Final() {
		p.Styled("The game keeps trying. Everything offline works meanwhile.", centred)
	}
	actions := []page.Action{{Label: "Play offline", Do: s.exits.Leave}, {Label: "Servers", Icon: "globe", Do: s.exits.Login}}
	if status == online.SignedOut {
		actions[1] = page.Action{Label: "Sign in again", Main: true, Do: s.forget}
	}
	p.Buttons(actions...)
}

// beacon draws a globe, which sends out rings while something is awaited.
func beacon(calling bool) func(*paint.Canvas, geom.Rect, ui.Time) {
	return func(c *paint.Canvas, r geom.Rect, t ui.Time) {
		if !calling {
			ui.Icon(c, "warning", r.Center(), 56, ui.Bad)
			return
		}
		for ring := range 3 {
			spread := geom.Fract(t.Ambient/2.4 + float64(ring)/3)
			c.Ring(r.Center(), 22+spread*(r.H/2-22), 2, ui.BrassLight.Fade(0.6*(1-spread)).Flat())
		}
		ui.Icon(c, "globe", r.Center(), 48, ui.BrassLight)
	}
}

func (s *Screen) composeDuel(p *page.Panel, main bool) {
	state := s.session.State()
	player, enter := state.Player(), "ENTER THE HALL"
	effigy := kingart.Ebony(duel.King{Element: duel.Dark, Face: 4})
	if state.Crowned() {
		effigy = kingart.Ivory(player.King, player.Attire)
	}
	p.Picture(140, func(c *paint.Canvas, r geom.Rect, t ui.Time) { effigy.Bust(c, r, kingart.Idle(t.Ambient)) })
	if state.Crowned() {
		p.Figures(page.Figure{Label: "Rank", Value: player.Rank().String()}, page.Figure{Label: "TP", Value: fmt.Sprint(player.TP)},
			page.Figure{Label: "Record", Value: fmt.Sprintf("%d–%d", player.Wins, player.Losses)})
	} else {
		enter = "FORGE A KING"
		p.Prose("You have no King here yet. The server rolls the dice, and other players will fight him while you are away.")
	}
	p.Buttons(page.Action{Label: enter, Main: main, Do: s.exits.Hall})
	p.Buttons(page.Action{Label: "Inbox", Icon: "log", Count: s.session.Unread(), Do: func() { s.exits.Push(s.Inbox()) }},
		page.Action{Label: "Top 100", Icon: "ladder", Do: func() { s.exits.Push(s.Ladder()) }})
}

func (s *Screen) composePhalanx(p *page.Panel, playing bool) {
	r := rating.New()
	if s.seat != nil {
		r = s.seat.Rating
	}
	figures := page.Rating(r)
	p.Figures(figures[:]...)
	seek := func(venue online.Venue) func() {
		if playing {
			return nil
		}
		return func() { s.exits.Push(s.Seek(venue)) }
	}
	first := page.Action{Label: "RANKED MATCH", Main: true, Do: seek(online.Queue)}
	if playing {
		first.Label, first.Do = "RETURN TO MATCH", s.returnToSeat
	}
	p.Buttons(first)
	p.Buttons(
		page.Action{Label: "Invite a friend", Icon: "people", Do: seek(online.Invite)},
		page.Action{Label: "Enter a code", Icon: "pen", Do: s.askInvitation},
		page.Action{Label: "Open a table", Icon: "plus", Do: seek(online.Open)},
		page.Action{Label: "Find a table", Icon: "eye", Do: func() { s.exits.Push(s.Tables()) }},
		page.Action{Label: "Leaderboard", Icon: "trophy", Do: func() { s.exits.Push(s.Leaderboard()) }},
		page.Action{Label: "Past matches", Icon: "film", Do: func() { s.exits.Push(s.History()) }},
	)
	p.Aside("Only ranked matches are rated. A table that you open uses the damage mode chosen in Phalanx's menu.")
}

// call makes a call that returns nothing but an error.
func (s *Screen) call(do func(*online.Client, context.Context) error, done func(error)) {
	online.Go(s.session, func(c *online.Client, ctx context.Context) (struct{}, error) { return struct{}{}, do(c, ctx) },
		func(_ struct{}, err error) { done(err) })
}

// ReopensGame reports that a server's games are opened again from here, and never alone.
func (*Screen) ReopensGame() bool { return true }
