// Package replay plays a finished fight of Skirmish again, with every hand face up.
package replay

import (
	"throne/decks"
	"throne/game"
	"throne/internal/input"
	"throne/internal/sound"
	"throne/scenes/internal/gfx/geom"
	"throne/scenes/internal/gfx/paint"
	"throne/scenes/internal/skirmish/board"
	"throne/scenes/internal/ui"
	"throne/scenes/internal/ui/page"
	"throne/scenes/internal/ui/transport"
	"throne/sim/replay"
	"throne/sim/skirmish"
)

// Screen is the replay.
type Screen struct {
	*page.Page

	match  *skirmish.Match
	board  board.Board
	fights []skirmish.Fight // after each step
	log    []string
	ends   []int // of each step's lines in the log
	shown  int   // the step that the board has been given
	prompt board.Prompt
	bar    *transport.Bar
}

// Bookmark is a replay as it is opened again.
type Bookmark struct {
	Code  string   `json:"code"`
	Names []string `json:"names,omitempty"`
	At    int      `json:"at"`
}

// New returns a replay that is playing from the start.
func New(env *ui.Env, m *skirmish.Match, speed float64, back func()) *Screen {
	s := &Screen{match: m}
	var rounds []int
	for _, f := range m.Retrace {
		s.fights = append(s.fights, *f)
		rounds = append(rounds, int(f.Round))
	}
	s.Page = page.New(env, "Theatre", "film", back, s.describe)
	s.Whole = true
	s.bar = transport.New(env, transport.Actions("round", rounds), speed, s.ReplayCode)
	s.bar.Focus(&s.Group)
	log := ui.IconButton("Log", "log", s.openLog)
	s.Header.Tools = []*ui.Button{&log, &s.bar.Copy, &s.bar.Stream}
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
	m := Bookmark{Code: s.ReplayCode(), At: s.shown}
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

// Seek pauses after a step.
func (s *Screen) Seek(step int) {
	s.bar.PauseAt(float64(step))
	s.show(int(s.bar.At))
}

// show sets the board as it stood after a step.
func (s *Screen) show(step int) {
	s.shown = step
	s.board.Set(s.fights[step])
	s.showActiveHand()
}

// animate plays out the next step, cutting short the one before.
func (s *Screen) animate() {
	if s.board.Moving() {
		s.show(s.shown)
	}
	s.showActiveHand()
	s.shown++
	s.board.Show(s.match.Steps()[s.shown].Events, s.fights[s.shown])
}

func (s *Screen) showActiveHand() {
	f := &s.fights[s.shown]
	next := s.match.Steps()[min(s.shown+1, len(s.fights)-1)].Action.Figure
	switch {
	case f.Over:
	case !f.Scenario.IsEncounter():
		s.board.Near = skirmish.FigureID(f.Active)
	case next >= 0 && next < f.Heroes:
		s.board.Near = next
	}
}

func (s *Screen) openLog() { board.OpenLog(s.Page, s.match, s.shown+1) }

func (s *Screen) tapFigure(who skirmish.FigureID) {
	if who != s.board.Near && who < s.match.Heroes && !s.bar.Playing() {
		s.board.Near = who
	} else {
		s.board.Inspect(s.Page, who)
	}
}

// Enter implements [ui.Screen].
func (s *Screen) Enter() { s.Env.Sound.SetMusic(sound.ArenaMusic) }

// OnAir implements [ui.Broadcast].
func (*Screen) OnAir() {}

// Update implements [ui.Screen].
func (s *Screen) Update(in *ui.Input) {
	switch {
	case s.Env.Streaming():
		s.Shut()
	case s.Covered():
		s.Page.Update(in)
		return
	case in.Take(input.Log):
		s.openLog()
	}
	s.bar.Update(in)
	s.Controls().Update(in)
	s.board.Calm = s.Env.Calm()
	s.board.Update(game.Tick*s.bar.Speed()*0.8, s.Env.Sound.Play)
	at := int(s.bar.At)
	switch {
	case at == s.shown+1 && !s.bar.Dragged():
		s.animate()
	case at != s.shown:
		s.show(at)
	case s.bar.Playing() && !s.board.Moving():
		s.bar.At++
		s.animate()
	}
}

// Controls implements [ui.Screen].
func (s *Screen) Controls() *ui.Group { return s.bar.Controls(s.Page.Controls()) }

// Busy implements [ui.Screen].
func (s *Screen) Busy() bool { return !s.Covered() && (s.bar.Playing() || s.board.Busy()) }

func (s *Screen) describe(area geom.Rect) ui.View {
	if s.Env.Streaming() {
		area = s.View.Content()
	}
	s.board.Place(s.View, area, false, s.bar.Height(s.View))
	s.prompt = s.board.Recent(s.log[:s.ends[s.shown]])
	s.bar.Place(s.board.Buttons)
	s.bar.Join(&s.Group)
	s.Paint(s.drawFight)
	s.board.AddSeats(&s.Form, s.tapFigure)
	return s.View
}

func (s *Screen) drawFight(c *paint.Canvas, t ui.Time) {
	s.board.Draw(c, t)
	s.board.DrawHand(c, func(int) board.CardState { return board.Playable })
	s.prompt.Draw(c, s.board.Prompt, s.board.Wide, 0)
	s.bar.Draw(c, ui.Textf("Action %d of %d", s.shown, len(s.fights)-1))
}

// Draw implements [ui.Screen].
func (s *Screen) Draw(c *paint.Canvas, t ui.Time) {
	if !s.Env.Streaming() {
		s.Page.Draw(c, t)
		return
	}
	if !ui.DrawKey(c, s.View, s.Env.Backdrop()) {
		s.Backdrop(c, t.Window, s.View.Bounds)
	}
	s.drawFight(c, t)
}
