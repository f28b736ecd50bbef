package home

import (
	"context"
	"errors"
	"strings"

	"throne/game"
	"throne/game/online"
	"throne/scenes/internal/gfx/geom"
	"throne/scenes/internal/gfx/paint"
	"throne/scenes/internal/online/login"
	"throne/scenes/internal/ui"
	"throne/scenes/internal/ui/page"
)

// InvitePrefix comes before an invitation's code in a link's fragment.
const InvitePrefix = "join-"

// waiting is the page between asking for a match and seeing its table.
type waiting struct {
	*page.Page
	home  *Screen
	venue online.Venue
	code  string
	qr    *qrCode // of an invitation's link
	// id is the match once there is one. It is followed only from this page's Update,
	// since the server takes that for the player's coming to the table.
	id         online.MatchID
	match      *Match
	spectating bool
	trouble    error
	cancel     func()
	leaving    bool
	sat        bool // the table has taken the match over
	seconds    float64
	status     online.Status
}

func (s *Screen) newWaiting(venue online.Venue) *waiting {
	w := &waiting{home: s, venue: venue, cancel: func() {}}
	w.Page = page.NewPanels(s.Env, "Phalanx", "nav-phalanx", w.leave, w.compose)
	return w
}

// Seek returns the page that waits for an opponent.
func (s *Screen) Seek(venue online.Venue) ui.Screen {
	w, seek := s.newWaiting(venue), online.Seek{Venue: venue}
	if venue != online.Queue {
		seek.Terms.Damage = s.Env.Session.Saved().Phalanx.Mode
	}
	w.cancel = online.Go(s.session, func(c *online.Client, ctx context.Context) (online.Seat, error) { return c.Seek(ctx, seek) }, w.seated)
	return w
}

// Resume returns the page of a seat that the player has already, which leads on to any match.
func (s *Screen) Resume(seat online.Seat) ui.Screen {
	w := s.newWaiting("")
	w.seated(seat, nil)
	return w
}

// watch returns the page that waits for the first position of a match from the list.
func (s *Screen) watch(id online.MatchID) ui.Screen {
	w := s.newWaiting("")
	w.id = id
	w.spectating = true
	return w
}

func (s *Screen) join(code string, done func(error)) {
	if _, tail, ok := strings.Cut(code, InvitePrefix); ok { // a whole link was pasted
		code = tail
	}
	s.joining = true
	online.Go(s.session, func(c *online.Client, ctx context.Context) (online.MatchID, error) { return c.Join(ctx, code) },
		func(id online.MatchID, err error) {
			s.joining = false
			done(err)
			if err == nil {
				s.exits.Push(s.Resume(online.Seat{Match: id}))
			}
		})
}

// joinListed joins a table from the list, unless one is being joined already.
func (s *Screen) joinListed(code string) {
	if s.joining {
		s.Env.StillWaiting()
		return
	}
	s.join(code, func(err error) { s.refuse("Cannot join", err) })
}

func (s *Screen) askInvitation() {
	s.Ask(login.CodeQuestion("Invitation", "Type or paste the code that your friend sent you.", "Join", s.join))
}

func (w *waiting) link() string {
	return w.home.session.Client().Address() + "/#" + InvitePrefix + w.code
}

func (w *waiting) seated(seat online.Seat, err error) {
	w.Refresh()
	if err != nil {
		w.trouble = err
		return
	}
	w.home.exits.Seated(true)
	if seat.Waiting == nil {
		w.found(seat.Match, nil)
		return
	}
	w.venue = seat.Waiting.Venue
	w.code = seat.Waiting.Code
	w.seconds = max(0, w.home.session.Client().Now().Sub(seat.Waiting.Since.Time()).Seconds())
	if w.venue == online.Invite {
		w.qr = newQRCode(w.link())
	}
	w.await()
}

func (w *waiting) await() { w.cancel = online.Go(w.home.session, (*online.Client).Await, w.found) }

func (w *waiting) found(id online.MatchID, err error) {
	w.Refresh()
	switch {
	case errors.Is(err, online.ErrOffline): // a phone cuts off a game that is not in front
		w.await()
	case err != nil:
		w.trouble = err
	case id == 0:
		w.trouble = errLapsed
		w.home.exits.Seated(false)
	default:
		w.id = id
	}
}

// Seated reports whether the page holds the player's own seat.
func (w *waiting) Seated() bool { return !w.spectating && w.trouble == nil }

// Calls reports whether an opponent has come, and the player has yet to.
func (w *waiting) Calls() bool { return w.id != 0 && w.match == nil }

var errLapsed = errors.New("the wait has ended with nobody at the table")

// leave gives up the wait. An opponent who came first is not left at an empty table.
func (w *waiting) leave() {
	session := w.home.session
	w.cancel()
	if w.id != 0 {
		w.giveUpSeat() // or he would be brought straight back
	}
	if status, _ := session.Status(); w.id != 0 || w.trouble != nil || w.leaving || status != online.Connected {
		w.Env.Stack.Pop()
		return
	}
	w.leaving = true
	w.cancel = online.Go(session, (*online.Client).Leave, func(seat online.Seat, err error) {
		w.leaving = false
		if err == nil && seat.Playing {
			w.found(seat.Match, nil)
			return
		}
		if err == nil {
			w.home.exits.Seated(false)
		}
		w.Env.Stack.Pop()
	})
}

func (w *waiting) compose(panels *page.Panels) {
	title, text := "Finding a foe", "You will be matched with a player near your rating."
	switch {
	case w.trouble != nil:
		title, text = "No match", ui.Sentence(w.trouble.Error())
	case w.match != nil && w.match.heard():
		title, text = "Waiting to watch", "Spectators see a match three turns late. This one will appear on its fourth turn."
	case w.id != 0:
		title, text = "Taking a seat", "The table is being laid."
	case w.venue == online.Open:
		text = "Your table is listed for anyone to join."
	case w.venue == online.Invite:
		title = "Invite a friend"
		text = "Send the code or the link, or let your friend scan this. No clock runs until you are both at the table."
	}
	panels.Brief = true
	p := panels.Panel(page.Across, title, w.status.String())
	open := w.trouble == nil && w.id == 0
	if open && w.qr != nil {
		p.Picture(qrHeight, w.qr.draw)
	} else {
		p.Picture(110, beacon(w.trouble == nil))
	}
	p.Styled(text, ui.Prose.At(16).In(ui.Cream).Centered())
	actions := []page.Action{{Label: "Cancel", Icon: "close", Do: w.leave}}
	if open {
		p.Code(w.code)
		if w.code != "" {
			actions = append(actions, page.Action{Label: "Copy link", Icon: "copy", Main: true, Do: func() { w.Env.Copy("Link", w.link()) }})
		}
		p.Picture(24, func(c *paint.Canvas, r geom.Rect, _ ui.Time) {
			c.Text(ui.Textf("%d:%02d", int(w.seconds)/60, int(w.seconds)%60), r.Center(), ui.Counter.At(20).In(ui.Muted).Centered())
		})
	}
	p.Buttons(actions...)
}

// Update implements [ui.Screen].
func (w *waiting) Update(in *ui.Input) {
	w.seconds += game.Tick
	status, _ := w.home.session.Status()
	if w.Calls() {
		w.match = w.home.follow(w.id)
	}
	if m := w.match; m != nil && w.trouble == nil && !w.Env.Stack.Leaving() {
		heard := m.heard()
		m.Update(true)
		if m.latest.View != nil {
			w.sat = true
			w.home.exits.Sit(m)
			return
		}
		var err error
		status, err = m.table.Status()
		if status.Final() {
			w.trouble = err
			w.Refresh()
			w.giveUpSeat()
		}
		if heard != m.heard() {
			w.Refresh()
		}
	}
	if status != w.status {
		w.status = status
		w.Refresh()
	}
	w.Page.Update(in)
}

func (w *waiting) giveUpSeat() {
	if !w.spectating {
		w.home.exits.Seated(false)
	}
}

// Close implements [game.Closer].
func (w *waiting) Close() {
	w.cancel()
	if w.match != nil && !w.sat {
		w.match.Close()
	}
}

// Busy implements [ui.Screen].
func (w *waiting) Busy() bool { return w.trouble == nil || w.Page.Busy() }
