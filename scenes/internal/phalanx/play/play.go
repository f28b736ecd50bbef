// Package play is the screen on which a match of Phalanx is played.
package play

import (
	"slices"

	"throne/game"
	"throne/internal/sound"
	"throne/scenes/internal/gfx/paint"
	"throne/scenes/internal/phalanx/board"
	"throne/scenes/internal/ui"
	"throne/sim/phalanx"
	"throne/sim/phalanx/coach"
	"throne/sim/replay"
)

// Match is a match as this device knows it, whoever referees it.
type Match interface {
	// View returns the latest position, as a seat may see it.
	View(phalanx.Seat) phalanx.View
	// Events returns every event so far.
	Events() []phalanx.Event
	// Play sends a legal action.
	Play(phalanx.Action)
	// Update runs a tick. idle is set once every event has been shown.
	Update(idle bool)
	// Busy reports whether something is about to happen, with no help from the player.
	Busy() bool
	// Result returns a line on what a finished match has changed, if anything.
	Result() string
}

// Options is who is playing, and where the screen leads.
type Options struct {
	Players [2]board.Player
	// Seats are those that are played on this device.
	Seats []phalanx.Seat
	// Cue, if set, makes the match a lesson. It returns what is to happen next.
	Cue func() *coach.Cue
	// Hint, if set, offers hints. It is to call give if the player may have one.
	Hint func(give func())
	// Forfeit, if set, is a sentence on what resigning decides beyond the match.
	Forfeit string

	Leave, Rules, Review, Proof func()
	// Open puts a page over the table.
	Open func(ui.Screen)
	// Again is the next match, and AgainLabel is its button's.
	Again      func()
	AgainLabel string
}

// Screen is the table, with a player's controls.
type Screen struct {
	env     *ui.Env
	match   Match
	options Options
	table   board.Table
	view    phalanx.View // of the near seat, and never ahead of the table
	shown   int          // events

	turn
	// deploying is the seats whose placements are left to the coach.
	deploying [2]bool
	hurried   bool
	// handedOver is cleared when a shared device has yet to reach the near seat.
	handedOver bool

	controls controls
	cover    ui.Cover
	verdict  verdict
	page     ui.View
}

// New returns the screen of a match, as that stands.
func New(env *ui.Env, m Match, o Options) *Screen {
	s := &Screen{env: env, match: m, options: o, table: board.New(env, o.Players, phalanx.Host), handedOver: len(o.Seats) < 2}
	if len(o.Seats) > 0 {
		s.table.Near = o.Seats[0]
	}
	s.controls.join(s)
	s.sit(s.table.Near)
	s.settle()
	return s
}

// Bookmark is a [Local] match, and what its player has chosen, as they are opened again.
type Bookmark struct {
	Terms
	Choice
}

// Bookmark returns the screen as it stands. A match that is not Local has no terms.
func (s *Screen) Bookmark() (m Bookmark) {
	if local, ok := s.match.(*Local); ok {
		m.Terms = local.Terms()
	}
	m.Choice = s.Choice
	return m
}

// ReplayCode returns the code of a [Local] match so far.
func (s *Screen) ReplayCode() string {
	if m, ok := s.match.(*Local); ok {
		return replay.PhalanxCode(m.Ledger)
	}
	return ""
}

// sit shows the table from a seat.
func (s *Screen) sit(seat phalanx.Seat) {
	events := s.match.Events()
	s.table.Near, s.view, s.shown = seat, s.match.View(seat), len(events)
	s.table.Set(s.view.Position, events)
}

func (s *Screen) plays(seat phalanx.Seat) bool { return slices.Contains(s.options.Seats, seat) }

// caughtUp reports whether the table shows the match as it stands.
func (s *Screen) caughtUp() bool { return !s.table.Moving() && s.shown == len(s.match.Events()) }

// Enter implements [ui.Screen].
func (s *Screen) Enter() {
	if !s.view.Over() {
		s.env.Sound.SetMusic(sound.ArenaMusic)
	}
}

// Close implements [game.Closer].
func (s *Screen) Close() {
	s.work.Drop()
	if closer, ok := s.match.(game.Closer); ok {
		closer.Close()
	}
}

// Update implements [ui.Screen].
func (s *Screen) Update(in *ui.Input) {
	s.hurried = s.table.Moving() && (s.hurried || in.AnyButton)
	s.Controls().Update(in)
	s.match.Update(s.caughtUp() && !s.cover.Up())
	if events := s.match.Events(); len(events) > s.shown && !s.table.Moving() {
		s.view = s.match.View(s.table.Near)
		s.clear()
		s.table.Play(events[s.shown:], s.view.Position)
		s.shown = len(events)
	}
	s.table.Calm = s.env.Calm()
	s.table.Advance(game.Tick, s.pace(), s.env.Sound)
	if s.caughtUp() {
		s.settle()
	}
	s.follow(in)
}

func (s *Screen) pace() float64 {
	switch {
	case s.hurried:
		return 4
	case s.view.Turn == 0 && s.deploying != [2]bool{}:
		return 2
	default:
		return 1
	}
}

// settle does whatever a position calls for, besides waiting for the player.
func (s *Screen) settle() {
	awaited := s.view.Awaited()
	cue := s.cue()
	switch {
	case s.view.Over():
		s.verdict.open(s)
	case s.cover.Up() || s.match.Busy():
	case cue != nil:
		if !cue.Asked && cue.Text == "" {
			s.match.Play(cue.Action)
		}
	case !s.plays(awaited):
	case s.view.Phase == phalanx.DeploymentPhase && s.deploying[awaited]:
		own := s.match.View(awaited)
		s.match.Play(coach.Suggest(&own, s.seed()))
	case awaited != s.table.Near || !s.handedOver:
		s.cover.Raise(s.table.Players[awaited].Name, s.table.News(), s.options.Leave, func() {
			s.handedOver = true
			s.sit(awaited)
		})
	}
}

func (s *Screen) cue() *coach.Cue {
	if s.options.Cue == nil {
		return nil
	}
	return s.options.Cue()
}

// Layout implements [ui.Screen].
func (s *Screen) Layout(v ui.View) ui.View {
	if s.cover.Up() {
		return s.cover.Layout(v)
	}
	s.page = v.Whole()
	s.table.Layout(s.page, s.controls.header.Layout(s.page), 0)
	s.describe()
	s.controls.layout(s)
	s.verdict.layout(s)
	return s.page
}

// Controls implements [ui.Screen].
func (s *Screen) Controls() *ui.Group {
	switch {
	case s.cover.Up():
		return &s.cover.Controls
	case s.verdict.up:
		return &s.verdict.controls
	default:
		return &s.controls.Group
	}
}

// Busy implements [ui.Screen].
func (s *Screen) Busy() bool {
	_, clocked := s.match.(Clocked)
	return !s.caughtUp() || s.match.Busy() || s.hint != nil || clocked && !s.view.Over() || s.verdict.up && s.verdict.age < verdictEntrance
}

// Draw implements [ui.Screen].
func (s *Screen) Draw(c *paint.Canvas, t ui.Time) {
	if s.cover.Up() {
		s.cover.Draw(c)
		return
	}
	state := c.Save()
	if s.verdict.up {
		c.AsPicture()
	}
	s.table.DrawWalnut(c)
	s.table.Draw(c, t)
	s.controls.draw(c, s)
	c.Restore(state)
	s.verdict.draw(c, s)
}
