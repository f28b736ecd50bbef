// Package almanac is the pages that span the modes: the day's challenges, and the chronicle.
package almanac

import (
	"throne/internal/daily"
	"throne/scenes/internal/folio"
	"throne/scenes/internal/geom"
	"throne/scenes/internal/paint"
	"throne/scenes/internal/ui"
	"throne/sim/career"
	"throne/sim/contest"
	"throne/sim/reign"
)

// Daily offers the day's challenges.
type Daily struct {
	*folio.Screen
	env *ui.Env
	day daily.Day
	// lesson returns what teaches a mode, or nil if the player knows it.
	lesson func(contest.Kind) func()
}

var modeIcons = [daily.Modes]string{"nav-duel", "nav-reign", "nav-phalanx", "nav-skirmish"}

// NewDaily returns the page. play begins a challenge, or takes it up again.
func NewDaily(env *ui.Env, play func(daily.Challenge), lesson func(contest.Kind) func(), back func()) *Daily {
	s := &Daily{env: env, lesson: lesson}
	s.Screen = folio.New(env, "Daily", "calendar", back, func(page *folio.Page) {
		s.day = daily.DayOf(env.Host.Now())
		page.LeastTile = 160
		p := page.Panel(folio.Across, s.day.Start().Format("2 January 2006"), "")
		p.Aside("The same four for everybody, with one try at each.")
		if env.Session.Saved().Daily.Day == int32(s.day) {
			p.Aside("Paste your result into a chat: whoever opens it sees it checked, and can watch it.")
		}
		p.Picture(folio.FiguresHeight, s.drawClock)
		for mode := range daily.Modes {
			s.composeChallenge(page, daily.Challenge{Day: s.day, Mode: mode}, play)
		}
	})
	return s
}

func (s *Daily) left() career.Span {
	return career.Span((s.day + 1).Start().Unix() - s.env.Host.Now().Unix())
}

func (s *Daily) drawClock(c *paint.Canvas, r geom.Rect, _ ui.Time) {
	saved := s.env.Session.Saved().Daily
	streak := saved.Streak
	if saved.Day < int32(s.day)-1 {
		streak = 0
	}
	folio.DrawFigures(c, r, folio.Figure{Label: "Days in a row", Value: ui.Textf("%d", streak)}, folio.Figure{Label: "Until the next", Value: ui.Countdown(s.left())})
}

// standing returns how far the player has got with a challenge.
func (s *Daily) standing(c daily.Challenge) (result daily.Result, begun, over bool) {
	saved := s.env.Session.Saved().Daily.On(int32(c.Day))
	if c.Mode != daily.Reign {
		result, over = c.Judge(saved.Tapes[c.Mode])
		return result, len(saved.Tapes[c.Mode]) > 0, over
	}
	if saved.Reign == nil {
		return result, false, false
	}
	r, _ := reign.Resume(daily.Deck(), saved.Reign.Record) // as far as it goes
	result, over = c.JudgeReign(r)
	return result, true, over
}

func (s *Daily) composeChallenge(page *folio.Page, c daily.Challenge, play func(daily.Challenge)) {
	result, begun, over := s.standing(c)
	p := page.Panel(folio.Tiled, c.Mode.String(), "")
	p.Picture(160, banner(c))
	action := folio.Action{Label: "Play", Name: "Play " + c.Mode.String(), Icon: modeIcons[c.Mode], Main: true, Do: func() { play(c) }}
	if begun {
		action.Label = "Continue"
	}
	actions := []folio.Action{action}
	switch {
	case over:
		p.Styled(ui.Sentence(result.Words), ui.Prose.At(15).In(map[bool]paint.Color{true: ui.Good, false: ui.Bad}[result.Won]))
		p.Buttons(
			folio.Action{Label: "Copy", Name: "Copy " + c.Mode.String(), Icon: "copy", Do: func() { s.env.Copy("Result", s.share(result)) }},
			folio.Action{Label: "Watch", Name: "Watch " + c.Mode.String(), Icon: "film", Do: func() { s.env.Receive("", []byte(result.Code)) }})
		return
	case c.Mode == daily.Reign:
		p.Aside("Rule as William I, with the same dice as everybody else.")
	default:
		terms := c.Terms()
		p.Aside(terms.Describe())
		if learn := s.lesson(terms.Kind); learn != nil && !begun {
			actions = []folio.Action{{Label: "Learn first", Name: "Learn " + c.Mode.String(), Do: learn}, action}
		}
	}
	p.Buttons(actions...)
}

// share returns the line for a chat, with a link if there is an address for those.
func (s *Daily) share(r daily.Result) string {
	if link, ok := s.env.Link(r.Code); ok {
		r.Code = link
	}
	return r.Share()
}

// Update implements [ui.Screen].
func (s *Daily) Update(in *ui.Input) {
	if daily.DayOf(s.env.Host.Now()) != s.day {
		s.Refresh()
	}
	s.Screen.Update(in)
}

// Reading implements [ui.Ticker].
func (s *Daily) Reading() int64 { return ui.Reading(s.left()) }
