// Package replay looks back on a match of Phalanx: it replays it, finds the moves
// that cost the most, and proves every point of damage.
package replay

import (
	"throne/game"
	"throne/scenes/internal/gfx/geom"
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
	Review func()
	// Proof is told how many attacks have been shown.
	Proof func(attacks int)
}

// Screen replays a match with both hands face up.
type Screen struct {
	*transport.Page

	subject Subject
	table   board.Table
	sofar   *phalanx.Ledger
	rest    float64 // seconds until the next action
}

// New returns a replay that is playing from the start.
func New(env *ui.Env, subject Subject, speed float64, exits Exits) *Screen {
	s := &Screen{subject: subject, table: board.New(env, subject.Players, subject.Near)}
	review := ui.IconButton("Review", "graph", exits.Review)
	proof := ui.IconButton("Proof", "check", func() { exits.Proof(len(attacksOf(s.sofar))) })
	s.Page = transport.NewPage(env, "Replay", transport.BoardGame{
		Parts: turnsOf(subject.Ledger), PartName: "turn",
		Code: s.ReplayCode, Reading: func() string { return turnName(int(s.table.Position().Turn)) },
		Show: s.show, Animate: s.animate, Advance: s.advance, Describe: s.describe,
	}, speed, &review, &proof)
	s.Header.Bare = true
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
func (s *Screen) Bookmark() Bookmark { return s.subject.bookmark(s.Shown()) }

// ReplayCode returns the match's code.
func (s *Screen) ReplayCode() string { return replay.PhalanxCode(s.subject.Ledger) }

// faceUp returns the position with each hand as its owner sees it.
func (s *Screen) faceUp() phalanx.Position {
	p := s.sofar.View(phalanx.Host).Position
	p.Sides[phalanx.Guest] = s.sofar.View(phalanx.Guest).Sides[phalanx.Guest]
	return p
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

func (s *Screen) show(actions int) {
	s.sofar = s.subject.Ledger.Rewind(actions)
	s.table.Set(s.faceUp(), s.sofar.Events())
	s.rest = 0.7
	s.table.Cursor = board.Cursor{}
	s.table.Note = ""
	if actions == 0 {
		s.table.Note = "The cards are dealt."
	}
}

func (s *Screen) animate(at int) {
	s.show(at)
	s.table.Note = ""
	action := s.subject.Ledger.Entries()[at].Action
	first := len(s.sofar.Events())
	_, _ = s.sofar.Play(action) // it was legal the first time
	s.sofar.MarkAsIn(s.subject.Ledger.Events())
	s.table.Play(s.sofar.Events()[first:], s.faceUp())
	if action.Verb == phalanx.Deploy {
		s.rest = 0
	}
}

func (s *Screen) advance(speed float64) (busy bool) {
	s.table.Calm = s.Env.Calm()
	s.table.Advance(game.Tick, speed, s.Env.Sound)
	if !s.table.Moving() {
		s.rest -= game.Tick * speed
	}
	return s.table.Moving() || s.rest > 0
}

func (s *Screen) describe(area geom.Rect, footerHeight float64) geom.Rect {
	s.table.Layout(s.View, area, footerHeight)
	s.Paint(s.table.Draw)
	return s.table.Bar
}

func turnName(turn int) string {
	if turn == 0 {
		return "Deployment"
	}
	return ui.Textf("Turn %d", turn)
}
