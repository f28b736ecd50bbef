package home

import (
	"context"
	"fmt"
	"time"

	"throne/game"
	"throne/game/online"
	"throne/scenes/internal/gfx/geom"
	"throne/scenes/internal/gfx/paint"
	"throne/scenes/internal/kingart"
	"throne/scenes/internal/ui"
	"throne/scenes/internal/ui/page"
	"throne/sim/career"
	"throne/sim/duel"
)

// list is a page of something that is fetched whenever it is entered.
type list struct {
	*page.Page
	fetch func()
	// every is the seconds between fetches while it is open, or 0 for no more.
	every, since float64
	fetching     bool
}

func newList[T any](s *Screen, title, icon string, get func(*online.Client, context.Context) (T, error), show func(*page.Panels, T)) *list {
	var got *T
	var trouble error
	l := new(list)
	l.fetch = func() {
		if l.fetching {
			return
		}
		l.fetching = true
		online.Go(s.session, get, func(answer T, err error) {
			l.fetching = false
			l.since = 0
			trouble = err
			if err == nil {
				got = &answer
			}
			l.Refresh()
		})
	}
	l.Page = page.NewPanels(s.Env, title, icon, s.Env.Stack.Pop, func(panels *page.Panels) {
		panels.Brief = trouble != nil || got == nil
		switch {
		case trouble != nil:
			p := panels.Panel(page.Across, "No answer", "")
			p.Prose(ui.Sentence(trouble.Error()))
			p.Buttons(page.Action{Label: "Try again", Main: true, Do: func() { trouble = nil; l.fetch(); l.Refresh() }})
		case got == nil:
			panels.Panel(page.Across, "Asking the server…", "").Picture(90, beacon(true))
		default:
			show(panels, *got)
		}
	})
	return l
}

// Enter implements [ui.Screen].
func (l *list) Enter() {
	l.Page.Enter()
	l.fetch()
}

// Update implements [ui.Screen].
func (l *list) Update(in *ui.Input) {
	l.since += game.Tick
	if l.every > 0 && l.since > l.every && !in.Pointer.Held {
		l.fetch()
	}
	l.Page.Update(in)
}

// Busy implements [ui.Screen].
func (l *list) Busy() bool { return l.Page.Busy() || l.fetching }

// Asking implements [Asker].
func (l *list) Asking() bool { return l.fetching }

func element(e duel.Element) func(*paint.Canvas, geom.Vec) {
	return func(c *paint.Canvas, at geom.Vec) { kingart.Badge(c, e, at, 28) }
}

func (s *Screen) ago(then time.Time) string {
	since := s.session.Client().Now().Sub(then)
	switch {
	case since < time.Minute:
		return "just now"
	case since < time.Hour:
		return fmt.Sprintf("%.0f min ago", since.Minutes())
	case since < 48*time.Hour:
		return fmt.Sprintf("%.0f h ago", since.Hours())
	default:
		return fmt.Sprintf("%.0f days ago", since.Hours()/24)
	}
}

// Inbox returns the page of the duels that others have fought against the player's King.
func (s *Screen) Inbox() ui.Screen {
	var read online.DuelID
	return newList(s, "Inbox", "log", (*online.Client).Inbox, func(panels *page.Panels, inbox []online.Defence) {
		p := panels.Panel(page.Across, "Defences", "Newest first")
		if len(inbox) == 0 {
			p.Prose("Nobody has fought your King yet. When somebody does, the very same fight will be here.")
		} else if read != inbox[0].ID {
			read = inbox[0].ID
			s.session.MarkRead(read)
		}
		for i, d := range inbox {
			p.Row(s.defence(d, i+1))
		}
	})
}

func (s *Screen) defence(d online.Defence, n int) page.Row {
	attacker, result := d.Bout.Sides[duel.A], "You held"
	if d.Bout.Won {
		result = "You fell"
	}
	if d.Avenging {
		result += " in his revenge"
	}
	revenge := page.Action{Label: "Revenge", Name: ui.Textf("Revenge %d", n)}
	if d.Revenge != online.NoRevenge {
		revenge.Do = func() { s.avenge(d) }
	}
	return page.Row{
		Sign: element(attacker.King.Element), Title: attacker.King.Name, Lit: d.Unread,
		Detail:  fmt.Sprintf("%s · %s", result, s.ago(time.Unix(int64(d.Bout.At), 0))),
		Actions: []page.Action{{Label: "Watch", Name: ui.Textf("Watch %d", n), Do: func() { s.exits.Replay(d.Bout) }}, revenge},
	}
}

func (s *Screen) avenge(d online.Defence) {
	if s.session.Busy() {
		s.Env.StillWaiting()
		return
	}
	stakes := "Nothing is at stake."
	begin := func() { s.takeRevenge(d) }
	if d.Revenge == online.RankedRevenge {
		stakes = "It is a ranked duel, with TP at stake."
		begin = func() { kingart.WhenFit(s.Env, s.session, func() { s.takeRevenge(d) }) }
	}
	s.Env.Ask("Take revenge?", fmt.Sprintf("Your King will fight %s. %s", d.Bout.Sides[duel.A].King.Name, stakes), "Fight", begin)
}

func (s *Screen) takeRevenge(d online.Defence) {
	stayed := s.Env.Stayed()
	if d.Revenge == online.RankedRevenge {
		s.Env.ExpectDuel()
	}
	s.session.Avenge(d.ID, func(b career.Bout, err error) {
		switch {
		case s.refuse("Not now", err):
		case b.Ranked && !stayed():
			s.Env.PointToHall()
		default:
			if b.Ranked {
				s.Env.SawDuel()
			}
			s.exits.Fight(b)
		}
	})
}

func place(n int) string {
	if n == 0 {
		return "–"
	}
	return ui.Textf("%d", n)
}

// Ladder returns the page of Duel's top 100.
func (s *Screen) Ladder() ui.Screen {
	type ladders struct{ standard, requiem online.Ladder }
	get := func(c *online.Client, ctx context.Context) (both ladders, err error) {
		both.standard, err = c.Ladder(ctx, online.Standard)
		if err == nil {
			both.requiem, err = c.Ladder(ctx, online.Requiem)
		}
		return both, err
	}
	return newList(s, "Top 100", "ladder", get, func(panels *page.Panels, both ladders) {
		s.standings(panels.Panel(page.Left, "Standard", ui.Textf("Season %d", both.standard.Season)), both.standard)
		s.standings(panels.Panel(page.Right, "Requiem", ""), both.requiem)
	})
}

// withOwn returns a board's rows, after the player's own if that is not near the top.
func withOwn[T any](top []T, own *T, place func(T) int) []T {
	if own == nil || place(*own) > 0 && place(*own) <= 8 {
		return top
	}
	return append([]T{*own}, top...)
}

func (s *Screen) standings(p *page.Panel, ladder online.Ladder) {
	if len(ladder.Top) == 0 {
		p.Prose("No King has fought in this league this season.")
	}
	for _, row := range withOwn(ladder.Top, ladder.You, func(row online.Standing) int { return row.Place }) {
		p.Row(page.Row{
			Lead: place(row.Place), Sign: element(row.King.Element), Title: row.King.Name, Figure: ui.Textf("%d", row.TP),
			Detail: fmt.Sprintf("%v · %d–%d", row.Rank(), row.Wins, row.Losses), Lit: row.Player == s.session.Account().ID,
		})
	}
}

// Leaderboard returns the page of Phalanx's top 100.
func (s *Screen) Leaderboard() ui.Screen {
	return newList(s, "Leaderboard", "trophy", (*online.Client).Leaderboard, func(panels *page.Panels, board online.Leaderboard) {
		p := panels.Panel(page.Across, "Phalanx", "")
		p.Aside("Players are ranked by their rating less its uncertainty. A question mark means that it is still provisional.")
		if len(board.Top) == 0 {
			p.Prose("Nobody has finished a ranked match lately.")
		}
		for _, row := range withOwn(board.Top, board.You, func(row online.Rated) int { return row.Place }) {
			p.Row(page.Row{
				Lead: place(row.Place), Title: row.Name, Figure: row.Rating.Text(), Lit: row.ID == s.session.Account().ID,
				Detail: fmt.Sprintf("Won %d, drew %d, lost %d", row.Wins, row.Draws, row.Losses),
			})
		}
	})
}

func termsOf(t online.Terms) string { return fmt.Sprintf("%d life, %v", t.Rules().Life, t.Damage) }

// Tables returns the page of the tables that can be joined or watched.
func (s *Screen) Tables() ui.Screen {
	type rooms struct {
		open []online.Lobby
		live []online.Match
	}
	get := func(c *online.Client, ctx context.Context) (r rooms, err error) {
		r.open, err = c.Lobbies(ctx)
		if err == nil {
			r.live, err = c.LiveMatches(ctx)
		}
		return r, err
	}
	l := newList(s, "Tables", "eye", get, func(panels *page.Panels, r rooms) {
		p := panels.Panel(page.Left, "Open tables", "")
		if len(r.open) == 0 {
			p.Prose("Nobody is waiting. Open a table of your own, and it will be listed here.")
		}
		for _, lobby := range r.open {
			p.Row(page.Row{Title: lobby.Host.Name, Detail: lobby.Host.Rating.Text() + " · " + termsOf(lobby.Terms), Actions: []page.Action{
				{Label: "Join", Name: "Join " + lobby.Host.Name, Do: func() { s.joinListed(lobby.Code) }},
			}})
		}
		p = panels.Panel(page.Right, "Being played", "Three turns behind")
		if len(r.live) == 0 {
			p.Prose("There is no match to watch just now.")
		}
		for _, m := range r.live {
			title := m.Players[0].Name + " vs " + m.Players[1].Name
			p.Row(page.Row{Title: title, Detail: m.Players[0].Rating.Text() + " and " + m.Players[1].Rating.Text(), Actions: []page.Action{
				{Label: "Watch", Name: "Watch " + title, Do: func() { s.exits.Push(s.watch(m.ID)) }},
			}})
		}
	})
	l.every = 5
	return l
}

// History returns the page of the player's past matches.
func (s *Screen) History() ui.Screen {
	return newList(s, "Past matches", "film", (*online.Client).History, func(panels *page.Panels, matches []online.Match) {
		p, shown := panels.Panel(page.Across, "Phalanx", "Newest first"), 0
		for _, m := range matches {
			if m.Result == nil {
				continue
			}
			seat, _ := seatOf(&m, s.session.Account().ID)
			result := pastResult(m.Result, seat)
			shown++
			p.Row(page.Row{Title: m.Players[seat.Other()].Name, Detail: result + " · " + s.ago(m.Started.Time()), Actions: []page.Action{
				{Label: "Watch", Name: ui.Textf("Watch %d", shown), Do: s.rewatcher(m, seat)},
			}})
		}
		if shown == 0 {
			p.Prose("You have yet to finish a match here.")
		}
	})
}
