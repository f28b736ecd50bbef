// Package board shows a match of Phalanx: the board, the two players and the attack
// that is being weighed or made. It animates events and decides nothing. The
// screens that play and replay a match add their own controls.
package board

import (
	"throne/internal/chronicle"
	"throne/internal/modes"
	"throne/internal/sound"
	"throne/scenes/internal/gfx/geom"
	"throne/scenes/internal/gfx/paint"
	"throne/scenes/internal/kingart"
	"throne/scenes/internal/phalanx/cards"
	"throne/scenes/internal/ui"
	"throne/sim/phalanx"
	"throne/sim/phalanx/card"
	"throne/sim/phalanx/combat"
)

// Player is somebody at the table.
type Player struct {
	Name   string
	Effigy *kingart.Effigy
	// Badge is a word or two by his name, such as "Your turn".
	Badge string
}

// Cursor is what the player is thinking of doing.
type Cursor struct {
	// Aim is the attack to preview.
	Aim *Attack
	// Held is raised from the hand, and Open marks the columns that could take it.
	Held card.Card
	Open [phalanx.Columns]bool
	// Trying shows Held in Column, before it is put there.
	Trying bool
	Column int8
}

// Table is the picture of a match.
type Table struct {
	Players [2]Player
	// Near is the seat at the bottom, whose hand is laid out.
	Near   phalanx.Seat
	Cursor Cursor
	// Note is advice or news, shown while nothing is moving.
	Note string
	// Calm keeps cards from travelling.
	Calm bool
	Plan

	cloth paint.Color
	back  uint32

	settled  phalanx.Position // once the moments are over
	moments  []moment         // the first is showing
	clock    float64          // seconds into it
	pace     float64
	last     *Attack // stays on show until somebody aims another
	line     string  // the latest narration
	note     ui.Paragraph
	legend   Legend
	noteRect geom.Rect // that note was fitted to
}

// Attack is a witness, read once for all the places that show it.
type Attack struct {
	By       phalanx.Seat
	Column   int8
	Witness  *combat.Witness
	beats    []combat.Beat
	after    combat.Aftermath
	sentence string
	// headline and tally sum it up.
	headline, tally string
}

// New returns a table in the looks that the player has chosen.
func New(env *ui.Env, players [2]Player, near phalanx.Seat) Table {
	p := env.Session.Saved()
	deeds, _ := modes.DeedsDone(p)
	cloth := chronicle.Worn(chronicle.Felts, p.Chronicle.Felt, deeds)
	back := chronicle.Worn(chronicle.Backs, p.Chronicle.Back, deeds)
	return Table{Players: players, Near: near, cloth: paint.Hex(cloth.RGB), back: back.RGB}
}

// drawHeld draws a card of a hand, which may be face down.
func (t *Table) drawHeld(c *paint.Canvas, k card.Card, scale float64, place geom.Affine) {
	if k == card.None {
		c.Place(cards.Back(t.back), scale, place, paint.White)
	} else {
		cards.Draw(c, k, scale, place, paint.White)
	}
}

// Names returns the players' names by seat.
func (t *Table) Names() [2]string { return [2]string{t.Players[0].Name, t.Players[1].Name} }

// Weigh returns the attack that a player's front card would make, or nil if there is none.
func (t *Table) Weigh(by phalanx.Seat, column int8) *Attack {
	if w := t.settled.Preview(by, column); w != nil {
		return t.attack(by, column, w)
	}
	return nil
}

func (t *Table) attack(by phalanx.Seat, column int8, w *combat.Witness) *Attack {
	defender := t.Players[by.Other()].Name
	a := &Attack{By: by, Column: column, Witness: w, beats: w.Beats(), after: w.Aftermath(), sentence: w.Narrate(defender)}
	a.headline = "Damage to " + defender
	a.tally = [...]string{"No card falls", "1 card falls", "2 cards fall"}[a.after.Fallen]
	if a.after.Damage > 0 {
		a.tally = ui.Textf("Life %d to %d · ", int(w.Life), int(a.after.Life)) + a.tally
	}
	return a
}

// Set shows a position at once. history is every event that led to it.
func (t *Table) Set(p phalanx.Position, history []phalanx.Event) {
	t.moments = nil
	t.last = nil
	t.line = ""
	t.settled = p
	for i := len(history) - 1; i >= 0 && t.last == nil; i-- {
		e := &history[i]
		if t.line == "" {
			t.line = e.Narrate(t.Names())
		}
		if e.Kind == phalanx.Struck {
			t.last = t.attack(e.Seat.Other(), e.Column, e.Witness)
		}
	}
}

// Moving reports whether events are still being shown.
func (t *Table) Moving() bool { return len(t.moments) > 0 }

// Position returns how the match stands once nothing is moving.
func (t *Table) Position() *phalanx.Position { return &t.settled }

// News returns a sentence on the latest event or, in a breach, on the attack that made it.
func (t *Table) News() string {
	if t.last != nil && t.settled.Phase == phalanx.ReinforcementPhase {
		return t.last.sentence
	}
	return t.line
}

// Toll says in a few words what the latest attack cost the near player, if it was on him.
func (t *Table) Toll() string {
	a := t.last
	if a == nil || a.By == t.Near {
		return ""
	}
	cost := [...]string{"no card", "a card", "two cards"}[a.after.Fallen]
	if a.after.Damage > 0 {
		cost += ui.Textf(" and %d life", int(a.Witness.Life-a.after.Life))
	}
	return "The " + a.Witness.Attacker.Name() + " cost you " + cost + "."
}

// Advance moves the animation on by a tick, at a pace that is 1 for real time.
func (t *Table) Advance(seconds, pace float64, speakers *sound.Player) {
	t.pace = pace
	for t.clock += seconds * pace; t.Moving(); t.moments = t.moments[1:] {
		m := &t.moments[0]
		if !m.begun {
			m.begun = true
			speakers.PlayAt(m.cue, m.pan, 1/max(1, pace/2))
			if m.line != "" {
				t.line = m.line
			}
			if m.attack != nil {
				t.last = m.attack
			}
		}
		if t.clock < m.seconds {
			return
		}
		t.clock -= m.seconds
	}
	t.clock = 0
}

// frame is what one drawing of the table shows.
type frame struct {
	*moment
	progress float64 // through the moment, from 0 to 1
	ambient  float64
}

var stillness moment

func (t *Table) frame(time ui.Time) frame {
	if !t.Moving() {
		stillness.position = t.settled
		return frame{&stillness, 1, time.Ambient}
	}
	m := &t.moments[0]
	return frame{m, min(1, (t.clock+time.Lead*t.pace)/m.seconds), time.Ambient}
}

// featured returns the attack to explain, and how many of its beats have happened.
func (t *Table) featured(f frame) (a *Attack, beats int) {
	switch {
	case f.attack != nil:
		return f.attack, f.beat + 1
	case t.Cursor.Aim != nil && !t.Moving():
		a = t.Cursor.Aim
	case t.last != nil:
		a = t.last
	default:
		return nil, 0
	}
	return a, len(a.beats)
}
