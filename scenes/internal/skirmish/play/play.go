// Package play is the screens on which a fight of Skirmish is played, and watched again.
package play

import (
	"slices"
	"strings"

	"throne/decks"
	"throne/game"
	"throne/internal/input"
	"throne/internal/sound"
	"throne/scenes/internal/gfx/geom"
	"throne/scenes/internal/gfx/paint"
	"throne/scenes/internal/skirmish/board"
	"throne/scenes/internal/ui"
	"throne/scenes/internal/ui/page"
	"throne/sim/replay"
	"throne/sim/skirmish"
)

// Exits is where the screen leads.
type Exits struct {
	Leave, Rules, Watch func()
	// Again, if set, follows a fight that is over, and AgainLabel is its button's.
	Again      func()
	AgainLabel string
	// Result, if set, returns a line on what a fight that is over has decided.
	Result func() string
	// Forfeit, if set, is a sentence on what resigning decides beyond the fight.
	Forfeit string
}

// Screen is the board, with a player's controls.
type Screen struct {
	*page.Page
	Choice

	match *Local
	exits Exits
	board board.Board
	// concede is nil in the lesson, which can simply be left.
	concede *ui.Button
	// seat is the side whose hand is shown, and view the fight as it knows it.
	seat skirmish.Side
	view skirmish.Fight
	// legal is what the player may do, and nil while it is not his to decide.
	legal   []skirmish.Action
	preview []skirmish.Event
	// reading is a card that was tapped, and cannot be played.
	reading *skirmish.Card
	// pointer is where the mouse or the finger is, and nil for a player who has neither.
	pointer *geom.Vec
	// pressed is set while the pointer is down on the ground, where pressedAt says.
	pressed   bool
	pressedAt geom.Vec
	// advice is what the tutor would do.
	advice skirmish.Action

	log []board.LogLine
	// heard is how much of the log each side has had the device for.
	heard [skirmish.MaxSides]int
	cover ui.Cover
	// handedOver is cleared when a shared device has yet to reach the seat.
	handedOver bool
	hurried    bool
	announced  bool
}

// New returns the screen of a fight, as that stands.
func New(env *ui.Env, m *Local, exits Exits) *Screen {
	s := &Screen{match: m, exits: exits, handedOver: !m.Shared()}
	s.Page = page.New(env, "Skirmish", "nav-skirmish", exits.Leave, s.describe)
	s.HeaderFirst = true
	s.WidenTargets()
	s.Whole = true
	tool := func(name, icon string, do func()) *ui.Button {
		b := ui.IconButton(name, icon, do)
		s.Header.Tools = append(s.Header.Tools, &b)
		return &b
	}
	if !s.guided() {
		s.concede = tool(s.resignName(), "flag", s.resign)
	}
	if s.humanGM() {
		tool("GM", "crown", s.openGM)
	}
	tool("Log", "log", s.openLog)
	tool("Rules", "book", exits.Rules)

	s.log, _ = board.Chronicle(m.Match)
	s.board.Sheets = m.Setup().Sheets
	for side := range slices.Backward(m.terms.Seats) {
		s.heard[side] = len(s.log)
		if m.terms.Seats[side].Person {
			s.seat = skirmish.Side(side)
		}
	}
	s.name()
	s.sit(s.seat)
	s.settle()
	return s
}

// Bookmark is a fight, and what its player has chosen, as they are opened again.
type Bookmark struct {
	Terms
	Choice Choice            `json:"choice,omitzero"`
	Near   skirmish.FigureID `json:"near"`
}

// Bookmark returns the screen as it stands.
func (s *Screen) Bookmark() Bookmark { return Bookmark{s.match.Terms(), s.Choice, s.board.Near} }

// Restore takes up a choice again, if it is still one.
func (s *Screen) Restore(m Bookmark) {
	if !slices.ContainsFunc(s.legal, func(a skirmish.Action) bool { return a.Figure == m.Near }) {
		return
	}
	s.board.Near = m.Near
	s.offer()
	if m.Choice.Held && m.Choice.Action.Figure == m.Near && m.Choice.Action.Kind <= skirmish.EndTurn && s.match.Check(m.Choice.Action) == nil {
		s.choose(m.Choice)
		s.focusNext()
	}
}

// Board returns the picture of the fight.
func (s *Screen) Board() *board.Board { return &s.board }

// Match returns the fight.
func (s *Screen) Match() *Local { return s.match }

// ReplayCode returns the code of the fight so far.
func (s *Screen) ReplayCode() string { return Code(s.match.Match) }

// Code returns a match's replay code or, for a player's own set, the file that carries it.
func Code(m *skirmish.Match) string {
	return replay.SkirmishText(m, decks.ReleasedSkirmish)
}

func (s *Screen) humanGM() bool {
	return s.match.Scenario.IsEncounter() && s.match.terms.Seats[skirmish.GM].Person
}

func (s *Screen) inGap() bool {
	_, open := s.view.Pending()
	return open
}

// name fills in what the sides and figures are called.
func (s *Screen) name() {
	s.board.NameSides(s.match.Match)
	if s.match.Scenario.IsEncounter() || s.match.Shared() {
		return
	}
	for side, seat := range s.match.terms.Seats {
		s.board.Players[side], s.board.Roles[side] = board.You, "Your champion"
		if !seat.Person {
			s.board.Players[side], s.board.Roles[side] = seat.Bot.Name(), "The "+seat.Bot.Name()+"’s champion"
			if s.match.Sides > 2 {
				s.board.Players[side] = skirmish.Colours[side]
			}
		}
	}
}

// sit shows the board from a side.
func (s *Screen) sit(side skirmish.Side) {
	s.seat, s.view = side, s.match.View(side)
	for who := range s.view.Count {
		if s.view.Figures[who].Side == side {
			s.board.Near = who
			break
		}
	}
	s.board.Set(s.view)
}

// Enter implements [ui.Screen].
func (s *Screen) Enter() {
	if !s.match.Over {
		s.Env.Sound.SetMusic(sound.ArenaMusic)
	}
}

// Close implements [game.Closer].
func (s *Screen) Close() { s.match.stopThinking() }

// play makes an action, and starts to show it.
func (s *Screen) play(a skirmish.Action) {
	step, err := s.match.play(a)
	if err != nil {
		s.Env.Refuse("Not allowed", ui.Sentence(err.Error()))
		return
	}
	s.log = board.Tell(s.log, skirmish.Narrator{Fight: &s.match.Fight, Sheets: s.board.Sheets}, step.Events)
	s.view, s.legal, s.Choice, s.reading, s.preview = s.match.View(s.seat), nil, Choice{}, nil, nil
	s.board.Cursor, s.board.Intents = board.Cursor{}, [skirmish.MaxFigures]skirmish.Intent{}
	s.board.Show(step.Events, s.view)
	if !s.board.Moving() {
		s.settle()
	}
}

// settle is called when the board has caught up. It gives the next decision to whoever has it.
func (s *Screen) settle() {
	m, side := s.match, s.match.Awaited()
	switch {
	case m.Over:
		s.openVerdict()
		return
	case !m.Prompted():
		if m.Shared() && !s.handedOver { // nobody's hand may show until somebody has asked for it
			s.view = m.View(skirmish.None)
			s.board.Set(s.view)
		}
		return
	case m.Shared() && (side != s.seat || !s.handedOver):
		s.handOver(side)
		return
	case side != s.seat:
		s.sit(side)
	}
	s.hurried, s.legal = false, m.AppendLegal(nil)
	if !slices.ContainsFunc(s.legal, func(a skirmish.Action) bool { return a.Figure == s.board.Near }) {
		s.board.Near = m.NextToAct()
		if s.inGap() {
			s.board.Near = s.legal[1].Figure
		}
	}
	s.advise()
	s.offer()
}

// mostNews is how many lines of the log a cover retells.
const mostNews = 8

func (s *Screen) handOver(side skirmish.Side) {
	s.Shut()
	news := board.Sentences(s.log[max(s.heard[side], len(s.log)-mostNews):])
	s.cover.Raise(s.board.Players[side], strings.Join(news, " "), s.exits.Leave, func() {
		s.heard[s.seat], s.handedOver = len(s.log), true
		s.sit(side)
		s.settle()
	})
}

// Update implements [ui.Screen].
func (s *Screen) Update(in *ui.Input) {
	if s.cover.Up() {
		s.cover.Controls.Update(in)
		return
	}
	s.pointer = nil
	if in.Device.Points() {
		s.pointer = &in.At
	}
	switch {
	case s.Covered():
	case in.Take(input.Log):
		s.openLog()
	case s.Held && !s.inGap() && in.Take(input.Back):
		s.Env.Sound.Play(sound.Back)
		s.offer()
	case in.Take(input.Skip):
		s.hurried = s.legal == nil
		if s.legal != nil && !s.inGap() {
			s.beginEnding()
		}
	case in.Pointer.Pressed && s.legal == nil && s.board.Ground.Has(in.At):
		s.hurried = true
	default:
		s.followPointer(in)
	}
	s.Controls().Idle = s.legal == nil && !s.Covered() && !s.match.Over
	s.Page.Update(in)
	if !s.Covered() || s.match.Over {
		s.advance()
	}
}

// hurry is how much faster the others' turns are shown after a tap on the ground.
const hurry = 4

func (s *Screen) advance() {
	seconds, moving := game.Tick, s.board.Moving()
	if s.hurried {
		seconds *= hurry
	}
	s.board.Calm = s.Env.Calm()
	s.board.Update(seconds, s.Env.Sound.Play)
	a, ready := s.match.next()
	switch {
	case s.board.Moving():
	case moving:
		s.settle()
	case ready:
		s.play(a)
	}
}

// Busy implements [ui.Screen].
func (s *Screen) Busy() bool {
	return !s.cover.Up() && (!s.Covered() || s.match.Over) && (s.board.Busy() || !s.match.Over && !s.match.Prompted())
}

// Controls implements [ui.Screen].
func (s *Screen) Controls() *ui.Group {
	if s.cover.Up() {
		return &s.cover.Controls
	}
	return s.Page.Controls()
}

// Draw implements [ui.Screen].
func (s *Screen) Draw(c *paint.Canvas, t ui.Time) {
	if s.cover.Up() {
		s.cover.Draw(c)
	} else {
		s.Page.Draw(c, t)
	}
}
