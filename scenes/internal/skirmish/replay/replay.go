// Package replay plays a finished fight of Skirmish again, with every hand face up.
package replay

import (
	"throne/decks"
	"throne/game"
	"throne/internal/input"
	"throne/scenes/internal/gfx/geom"
	"throne/scenes/internal/gfx/paint"
	"throne/scenes/internal/skirmish/board"
	"throne/scenes/internal/ui"
	"throne/scenes/internal/ui/transport"
	"throne/sim/replay"
	"throne/sim/skirmish"
)

// Screen is the replay.
type Screen struct {
	*transport.Page

	match  *skirmish.Match
	board  board.Board
	fights []skirmish.Fight // after each step
	log    []board.LogLine
	ends   []int // of each step's lines in the log
}

// Bookmark is a replay as it is opened again.
type Bookmark struct {
	Code  string   `json:"code"`
	Names []string `json:"names,omitempty"`
	At    int      `json:"at"`
}

// New returns a replay that is playing from the start.
func New(env *ui.Env, m *skirmish.Match, speed float64) *Screen {
	s := &Screen{match: m}
	var rounds []int
	for _, f := range m.Retrace {
		s.fights = append(s.fights, *f)
		rounds = append(rounds, int(f.Round))
	}
	log := ui.IconButton("Log", "log", s.openLog)
	s.Page = transport.NewPage(env, "Theatre", transport.BoardGame{
		Parts: rounds, PartName: "round",
		Code: s.ReplayCode, Reading: func() string { return ui.Textf("Action %d of %d", s.Shown(), len(s.fights)-1) },
		Show: s.show, Animate: s.animate, Advance: s.advance, Describe: s.describe,
	}, speed, &log)
	s.WidenTargets()
	s.log, s.ends = board.Chronicle(m)
	s.board.Sheets = m.Setup().Sheets
	s.board.NameSides(m)
	s.show(0)
	return s
}

// ReplayCode returns the fight's code.
func (s *Screen) ReplayCode() string { return replay.SkirmishText(s.match, decks.ReleasedSkirmish) }

// Bookmark returns where the replay is.
func (s *Screen) Bookmark() Bookmark {
	m := Bookmark{Code: s.ReplayCode(), At: s.Shown()}
	for _, sheet := range s.board.Sheets {
		m.Names = append(m.Names, sheet.Name)
	}
	return m
}

// Restore gives the heroes their names, which a code does not carry, and pauses at a bookmark's step.
func (s *Screen) Restore(m Bookmark) {
	for i := range min(len(m.Names), len(s.board.Sheets)) {
		s.board.Sheets[i].Name = m.Names[i]
	}
	s.log, s.ends = board.Chronicle(s.match)
	s.Seek(m.At)
}

func (s *Screen) show(step int) {
	s.board.Set(s.fights[step])
	s.showActiveHand(step)
}

func (s *Screen) animate(step int) {
	if s.board.Moving() {
		s.board.Set(s.fights[step])
	}
	s.showActiveHand(step)
	s.board.Show(s.match.Steps()[step+1].Events, s.fights[step+1])
}

func (s *Screen) advance(speed float64) (busy bool) {
	s.board.Calm = s.Env.Calm()
	s.board.Update(game.Tick*speed*0.8, s.Env.Sound.Play)
	return s.board.Moving()
}

func (s *Screen) showActiveHand(step int) {
	f := &s.fights[step]
	next := s.match.Steps()[min(step+1, len(s.fights)-1)].Action.Figure
	switch {
	case f.Over:
	case !f.Scenario.IsEncounter():
		s.board.Near = skirmish.FigureID(f.Active)
	case next >= 0 && next < f.Heroes:
		s.board.Near = next
	}
}

func (s *Screen) openLog() { board.OpenLog(s.Page.Page, s.match, s.Shown()+1) }

func (s *Screen) tapFigure(who skirmish.FigureID) {
	if who != s.board.Near && who < s.match.Heroes && !s.Bar.Playing() {
		s.board.Near = who
	} else {
		s.board.Inspect(s.Page.Page, who)
	}
}

// Update implements [ui.Screen].
func (s *Screen) Update(in *ui.Input) {
	if !s.Covered() && in.Take(input.Log) {
		s.openLog()
	}
	s.Page.Update(in)
}

// Busy implements [ui.Screen]. Words still rise from the figures after an action.
func (s *Screen) Busy() bool { return s.Page.Busy() || !s.Covered() && s.board.Busy() }

func (s *Screen) describe(area geom.Rect, footerHeight float64) geom.Rect {
	s.board.Place(s.View, area, false, footerHeight)
	prompt := s.board.Recent(s.log[:s.ends[s.Shown()]])
	s.Paint(func(c *paint.Canvas, t ui.Time) {
		s.board.Draw(c, t)
		s.board.DrawHand(c, func(int) board.CardState { return board.Playable })
		prompt.Draw(c, s.board.Prompt, s.board.Wide, 0)
	})
	if !s.Env.Streaming() {
		s.board.AddSeats(&s.Form, s.tapFigure)
	}
	return s.board.Buttons
}
