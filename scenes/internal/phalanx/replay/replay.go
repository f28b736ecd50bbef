// Package replay looks back on a match of Phalanx: it replays it, finds the moves
// that cost the most, and proves every point of damage.
package replay

import (
	"math"

	"throne/game"
	"throne/internal/input"
	"throne/internal/sound"
	"throne/scenes/internal/gfx/geom"
	"throne/scenes/internal/gfx/paint"
	"throne/scenes/internal/phalanx/board"
	"throne/scenes/internal/ui"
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
	// At counts actions in the theatre, and attacks in the proof.
	At int `json:"at"`
	// Missed is the ledger's marks, which its code leaves out.
	Missed []int `json:"missed,omitempty"`
}

func (s Subject) bookmark(at int) Bookmark {
	return Bookmark{replay.PhalanxCode(s.Ledger), [2]string{s.Players[0].Name, s.Players[1].Name}, s.Near, at, s.Ledger.Missed()}
}

// Exits is where the theatre leads.
type Exits struct {
	Back, Review func()
	// Proof is told how many attacks have been shown.
	Proof func(attacks int)
}

// Theatre replays a match with both hands face up.
type Theatre struct {
	env     *ui.Env
	subject Subject
	table   board.Table
	sofar   *phalanx.Ledger
	playing bool
	pace    float64
	rest    float64 // seconds until the next action

	header                     ui.Header
	review, proof, copy, onAir ui.Button
	previous, play, next       ui.Button
	scrubber                   ui.Control
	scrubbing                  bool
	controls, none             ui.Group
}

// NewTheatre returns the theatre, playing a match from its start at a speed of 1 or more.
func NewTheatre(env *ui.Env, subject Subject, speed float64, exits Exits) *Theatre {
	s := &Theatre{env: env, subject: subject, table: board.New(env, subject.Players, subject.Near), pace: max(1, speed)}
	s.previous, s.next = ui.IconButton("Step back", "step-back", func() { s.Seek(s.at() - 1) }), ui.IconButton("Step on", "step-on", s.step)
	s.previous.Repeats = true
	s.next.Repeats = true
	s.play = ui.IconButton("Play", "play", s.toggle)
	s.scrubber = ui.Control{Name: "Timeline", Handle: s.scrub}
	s.review, s.proof = ui.IconButton("Review", "graph", exits.Review), ui.IconButton("Proof", "check", func() { exits.Proof(len(attacksOf(s.sofar))) })
	s.copy = ui.IconButton("Copy code", "copy", func() { env.Copy("Replay code", s.ReplayCode()) })
	s.onAir = ui.IconButton("Stream view", "stream", env.GoOnAir)
	s.controls.Add(&s.previous.Control, &s.play.Control, &s.next.Control, &s.scrubber)
	s.header = ui.NewHeader(env, "Replay", "film", exits.Back)
	s.header.Bare, s.header.Tools = true, []*ui.Button{&s.review, &s.proof, &s.copy, &s.onAir}
	s.header.Join(&s.controls)
	s.controls.Focus(&s.play.Control)
	s.Seek(0)
	s.playing = true
	return s
}

// Subject returns the match.
func (s *Theatre) Subject() Subject { return s.subject }

// Bookmark returns where the theatre is.
func (s *Theatre) Bookmark() Bookmark { return s.subject.bookmark(s.at()) }

// ReplayCode returns the match's code.
func (s *Theatre) ReplayCode() string { return replay.PhalanxCode(s.subject.Ledger) }

func (s *Theatre) at() int { return len(s.sofar.Entries()) }

func (s *Theatre) length() int { return len(s.subject.Ledger.Entries()) }

// unveiled returns the position with each hand as its owner sees it.
func (s *Theatre) unveiled() phalanx.Position {
	p := s.sofar.View(phalanx.Host).Position
	p.Sides[phalanx.Guest] = s.sofar.View(phalanx.Guest).Sides[phalanx.Guest]
	return p
}

// Seek stops the match after so many actions.
func (s *Theatre) Seek(actions int) {
	s.sofar, s.playing = s.subject.Ledger.Rewind(min(max(actions, 0), s.length())), false
	s.table.Note, s.table.Cursor = "", board.Cursor{}
	if s.table.Set(s.unveiled(), s.sofar.Events()); s.at() == 0 {
		s.table.Note = "The cards are dealt."
	}
}

// Show stops the match before a costly move, with the better one marked.
func (s *Theatre) Show(m coach.Mark) {
	s.subject.Near, s.table.Near = m.Played.Seat, m.Played.Seat
	s.Seek(m.Entry)
	s.table.Note = m.Text
	switch c, better := &s.table.Cursor, m.Better; better.Verb {
	case phalanx.Attack:
		c.Aim = s.table.Weigh(better.Seat, better.Column)
	case phalanx.Reinforce:
		better.Column = s.table.Position().Breach
		fallthrough
	case phalanx.Deploy:
		c.Held, c.Column, c.Trying, c.Open[better.Column] = better.Card, better.Column, true, true
	}
}

func (s *Theatre) toggle() {
	if s.at() == s.length() && !s.playing {
		s.Seek(0)
	}
	s.playing = !s.playing
}

func (s *Theatre) step() {
	s.Seek(s.at())
	s.advance()
}

func (s *Theatre) advance() {
	if s.at() == s.length() {
		s.playing = false
		return
	}
	action := s.subject.Ledger.Entries()[s.at()].Action
	first := len(s.sofar.Events())
	_, _ = s.sofar.Play(action) // it was legal the first time
	s.sofar.MarkAsIn(s.subject.Ledger.Events())
	events := s.sofar.Events()[first:]
	s.table.Note, s.table.Cursor, s.rest = "", board.Cursor{}, 0.7
	if action.Verb == phalanx.Deploy {
		s.rest = 0
	}
	s.table.Play(events, s.unveiled())
}

func (s *Theatre) track() geom.Rect {
	return geom.Around(s.scrubber.Rect.Center().Off(0, 8), s.scrubber.Rect.W-20, 8)
}

func (s *Theatre) scrub(in *ui.Input) {
	s.scrubbing = (in.Pointer.Pressed && s.scrubber.Rect.Has(in.At)) || s.scrubbing && in.Pointer.Held
	switch track := s.track(); {
	case s.scrubbing:
		if to := int(math.Round((in.At.X - track.X) / track.W * float64(s.length()))); to != s.at() {
			s.Seek(to)
		}
	case s.scrubber.Focused() && s.at() > 0 && in.Take(input.Left):
		s.Seek(s.at() - 1)
	case s.scrubber.Focused() && in.Take(input.Right):
		s.Seek(s.at() + 1)
	}
}

// Enter implements [ui.Screen].
func (s *Theatre) Enter() { s.env.Sound.SetMusic(sound.ArenaMusic) }

// OnAir implements [ui.Broadcast].
func (*Theatre) OnAir() {}

// Update implements [ui.Screen].
func (s *Theatre) Update(in *ui.Input) {
	switch {
	case in.Take(input.Pause), s.env.Streaming() && in.Take(input.Confirm):
		s.toggle()
	case in.Take(input.PageUp):
		s.Seek(s.at() - 1)
	case in.Take(input.PageDown):
		s.step()
	case in.Take(input.Home):
		s.Seek(0)
	case in.Take(input.Skip), in.Take(input.End):
		s.Seek(s.length())
	case in.Take(input.Copy):
		s.copy.Do()
	}
	for i, action := range [...]input.Action{input.Speed1, input.Speed2, input.Speed4} {
		if in.Take(action) {
			s.pace = float64(int(1) << i)
		}
	}
	s.Controls().Update(in)
	if s.playing && !s.table.Moving() {
		if s.rest -= game.Tick * s.pace; s.rest <= 0 {
			s.advance()
		}
	}
	s.table.Calm = s.env.Calm()
	s.table.Advance(game.Tick, s.pace, s.env.Sound)
}

// Layout implements [ui.Screen].
func (s *Theatre) Layout(v ui.View) ui.View {
	v = v.Whole()
	area := s.header.Layout(v)
	if s.env.Streaming() {
		area = v.Content()
	}
	s.table.Layout(v, area)
	bar := s.table.Bar
	for _, b := range [...]*ui.Button{&s.previous, &s.play, &s.next} {
		b.Rect = bar.CutLeft(ui.Target+2, 4)
	}
	if s.scrubber.Rect, s.play.Icon = bar, "play"; s.playing {
		s.play.Icon = "pause"
	}
	return v
}

// Controls implements [ui.Screen].
func (s *Theatre) Controls() *ui.Group {
	if s.env.Streaming() {
		return &s.none
	}
	return &s.controls
}

// Busy implements [ui.Screen].
func (s *Theatre) Busy() bool { return s.playing || s.table.Moving() }

// Draw implements [ui.Screen].
func (s *Theatre) Draw(c *paint.Canvas, t ui.Time) {
	s.table.Draw(c, t)
	turn := "Deployment"
	if n := int(s.table.Position().Turn); n > 0 {
		turn = ui.Textf("Turn %d", n)
	}
	if s.env.Streaming() {
		c.Text(turn, s.table.Bar.Center(), ui.Heading.At(22).Centered())
		return
	}
	s.header.Draw(c)
	for _, b := range [...]*ui.Button{&s.previous, &s.play, &s.next} {
		b.Draw(c)
	}
	track, share := s.track(), float64(s.at())/float64(max(1, s.length()))
	c.Text(turn, track.At(0.5, 0).Off(0, -15), ui.Label.In(ui.Cream).Centered())
	ui.Meter(c, track, share, 1)
	c.Gem(track.At(share, 0.5), 10, ui.Ink.Flat())
	c.Gem(track.At(share, 0.5), 8, ui.Gold)
	if s.scrubber.Lit() {
		ui.FocusRing(c, s.scrubber.Rect.Inset(3, 3), 6)
	}
}
