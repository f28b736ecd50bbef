// Package replay looks back on a match of Phalanx: it replays it, finds the moves
// that cost the most, and proves every point of damage.
package replay

import (
	"throne/game"
	"throne/internal/sound"
	"throne/scenes/internal/gfx/paint"
	"throne/scenes/internal/phalanx/board"
	"throne/scenes/internal/ui"
	"throne/scenes/internal/ui/transport"
	"throne/sim/phalanx"
	"throne/sim/phalanx/coach"
	"throne/sim/replay"
)

// Subject is a match, and who played it.
type Subject struct {
	Ledger  *phalanx.Ledger
	Players [2]board.Player
	// Near is the player whose side is taken.
	Near phalanx.Seat
}

// Bookmark is a screen of this package, as it is opened again.
type Bookmark struct {
	Code  string       `json:"code"`
	Names [2]string    `json:"names"`
	Near  phalanx.Seat `json:"near"`
	// At counts actions in the replay, and attacks in the proof.
	At int `json:"at"`
	// Missed is the ledger's marks, which its code leaves out.
	Missed []int `json:"missed,omitempty"`
}

func (s Subject) bookmark(at int) Bookmark {
	return Bookmark{replay.PhalanxCode(s.Ledger), [2]string{s.Players[0].Name, s.Players[1].Name}, s.Near, at, s.Ledger.Missed()}
}

// Exits is where the replay leads.
type Exits struct {
	Back, Review func()
	// Proof is told how many attacks have been shown.
	Proof func(attacks int)
}

// Screen replays a match with both hands face up.
type Screen struct {
	env     *ui.Env
	subject Subject
	table   board.Table
	sofar   *phalanx.Ledger
	rest    float64 // seconds until the next action

	view     ui.View
	bar      *transport.Bar
	header   ui.Header
	controls ui.Group
}

// New returns a replay that is playing from the start.
func New(env *ui.Env, subject Subject, speed float64, exits Exits) *Screen {
	s := &Screen{env: env, subject: subject, table: board.New(env, subject.Players, subject.Near)}
	s.bar = transport.New(env, transport.Actions("turn", turnsOf(subject.Ledger)), speed, s.ReplayCode)
	s.bar.Join(&s.controls)
	s.bar.Focus(&s.controls)
	review := ui.IconButton("Review", "graph", exits.Review)
	proof := ui.IconButton("Proof", "check", func() { exits.Proof(len(attacksOf(s.sofar))) })
	s.header = ui.NewHeader(env, "Replay", "film", exits.Back)
	s.header.Bare = true
	s.header.Tools = []*ui.Button{&review, &proof, &s.bar.Copy, &s.bar.Stream}
	s.header.Join(&s.controls)
	s.show(0)
	return s
}

// turnsOf returns the turn at the start of a match, and after each action.
func turnsOf(match *phalanx.Ledger) []int {
	turns := []int{0}
	again := match.Rewind(0)
	for _, entry := range match.Entries() {
		_, _ = again.Play(entry.Action) // it was legal the first time
		turns = append(turns, int(again.View(phalanx.Spectator).Turn))
	}
	return turns
}

// Subject returns the match.
func (s *Screen) Subject() Subject { return s.subject }

// Bookmark returns where the replay is.
func (s *Screen) Bookmark() Bookmark { return s.subject.bookmark(s.shown()) }

// ReplayCode returns the match's code.
func (s *Screen) ReplayCode() string { return replay.PhalanxCode(s.subject.Ledger) }

// shown returns how many actions the table has been given.
func (s *Screen) shown() int { return len(s.sofar.Entries()) }

// faceUp returns the position with each hand as its owner sees it.
func (s *Screen) faceUp() phalanx.Position {
	p := s.sofar.View(phalanx.Host).Position
	p.Sides[phalanx.Guest] = s.sofar.View(phalanx.Guest).Sides[phalanx.Guest]
	return p
}

// Seek pauses after so many actions.
func (s *Screen) Seek(actions int) {
	s.bar.PauseAt(float64(actions))
	s.show(int(s.bar.At))
}

// Show pauses before a costly move, with the better one marked.
func (s *Screen) Show(m coach.Mark) {
	s.subject.Near = m.Played.Seat
	s.table.Near = m.Played.Seat
	s.Seek(m.Entry)
	s.table.Note = m.Text
	better := m.Better
	switch better.Verb {
	case phalanx.Attack:
		s.table.Cursor.Aim = s.table.Weigh(better.Seat, better.Column)
	case phalanx.Reinforce:
		better.Column = s.table.Position().Breach
		fallthrough
	case phalanx.Deploy:
		s.table.Cursor = board.Cursor{Held: better.Card, Column: better.Column, Trying: true}
		s.table.Cursor.Open[better.Column] = true
	}
}

// show sets the table as it stood after so many actions.
func (s *Screen) show(actions int) {
	s.sofar = s.subject.Ledger.Rewind(actions)
	s.table.Set(s.faceUp(), s.sofar.Events())
	s.table.Cursor = board.Cursor{}
	s.table.Note = ""
	if actions == 0 {
		s.table.Note = "The cards are dealt."
	}
}

// animate plays out the next action, cutting short the one before.
func (s *Screen) animate() {
	s.show(s.shown())
	s.table.Note = ""
	action := s.subject.Ledger.Entries()[s.shown()].Action
	first := len(s.sofar.Events())
	_, _ = s.sofar.Play(action) // it was legal the first time
	s.sofar.MarkAsIn(s.subject.Ledger.Events())
	s.table.Play(s.sofar.Events()[first:], s.faceUp())
	s.rest = 0.7
	if action.Verb == phalanx.Deploy {
		s.rest = 0
	}
}

// Enter implements [ui.Screen].
func (s *Screen) Enter() { s.env.Sound.SetMusic(sound.ArenaMusic) }

// OnAir implements [ui.Broadcast].
func (*Screen) OnAir() {}

// Update implements [ui.Screen].
func (s *Screen) Update(in *ui.Input) {
	s.bar.Update(in)
	s.Controls().Update(in)
	at := int(s.bar.At)
	switch {
	case at == s.shown()+1 && !s.bar.Dragged():
		s.animate()
	case at != s.shown():
		s.show(at)
		s.rest = 0.7
	case s.bar.Playing() && !s.table.Moving():
		s.rest -= game.Tick * s.bar.Speed()
		if s.rest <= 0 {
			s.bar.At++
			s.animate()
		}
	}
	s.table.Calm = s.env.Calm()
	s.table.Advance(game.Tick, s.bar.Speed(), s.env.Sound)
}

// Layout implements [ui.Screen].
func (s *Screen) Layout(v ui.View) ui.View {
	v = v.Whole()
	area := s.header.Layout(v)
	if s.env.Streaming() {
		area = v.Content()
	}
	s.view = v
	s.table.Layout(v, area, s.bar.Height(v))
	s.bar.Place(s.table.Bar)
	return v
}

// Controls implements [ui.Screen].
func (s *Screen) Controls() *ui.Group { return s.bar.Controls(&s.controls) }

// Busy implements [ui.Screen].
func (s *Screen) Busy() bool { return s.bar.Playing() || s.table.Moving() }

// Draw implements [ui.Screen].
func (s *Screen) Draw(c *paint.Canvas, t ui.Time) {
	if !ui.DrawKey(c, s.view, s.env.Backdrop()) {
		s.table.DrawWalnut(c)
	}
	s.table.Draw(c, t)
	s.bar.Draw(c, turnName(int(s.table.Position().Turn)))
	if !s.env.Streaming() {
		s.header.Draw(c)
	}
}

func turnName(turn int) string {
	if turn == 0 {
		return "Deployment"
	}
	return ui.Textf("Turn %d", turn)
}
