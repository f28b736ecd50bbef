package skirmish

import (
	"errors"
	"fmt"
	"slices"

	"throne/sim/dice"
)

// maxSteps stops a GM's rulings, which alone could go on for ever, from making a
// match too long to store.
const maxSteps = 20_000

// Match is a fight with its history.
type Match struct {
	Fight
	setup Setup
	steps []Step
	tape  []byte
	hash  uint64
}

// Step is an action and what came of it. A match's first has no action, and
// holds the events of the deal.
type Step struct {
	Action Action
	Events []Event
}

// Record is a match as it is stored: enough to play it again.
type Record struct {
	Rules  uint8  `json:"rules"`
	Digest uint32 `json:"digest"`
	Setup
	// Tape has a number for each action that was a choice.
	Tape []byte `json:"tape"`
}

// On a tape an action is its place among the legal ones, as farPlace for each
// farPlace of them and then the rest. Discards have a mark of their own, and so have
// the actions that are never listed.
const (
	farPlace     = 0xFD
	discardsMark = 0xFE // then the discards, then the end of turn
	rulingMark   = 0xFF // then its kind, figure and number
)

// NewMatch starts a match.
func NewMatch(b *Book, s Setup) (*Match, error) {
	var events []Event
	f, err := newFight(b, s, &events)
	if err != nil {
		return nil, err
	}
	s.Sheets = slices.Clone(s.Sheets)
	m := &Match{Fight: f, setup: s, steps: []Step{{Passing, events}}}
	m.fold()
	return m, nil
}

// Setup returns what the match started from.
func (m *Match) Setup() Setup { return m.setup }

// Steps returns the history.
func (m *Match) Steps() []Step { return m.steps }

// Hash sums up the state after every step.
func (m *Match) Hash() uint64 { return m.hash }

// Record returns the match as it is stored.
func (m *Match) Record() Record {
	return Record{Version, m.Book.Digest, m.setup, slices.Clone(m.tape)}
}

// Play checks and plays an action, and passes for each side that then has no way
// to react. So a gap is open only for a side that has a choice, which must not be
// shown to the others.
func (m *Match) Play(a Action) (Step, error) {
	if err := m.Check(a); err != nil {
		return Step{}, err
	}
	if a.Kind >= Adjust && a.Kind != Resign && len(m.steps) >= maxSteps {
		return Step{}, errors.New("the GM has made too many rulings in this fight")
	}
	m.write(a)
	step := Step{a, m.Observe(nil, a)}
	for m.gap.open && len(m.AppendLegal(nil)) == 1 {
		step.Events = m.Observe(step.Events, Passing)
	}
	m.steps = append(m.steps, step)
	m.fold()
	return step, nil
}

func (m *Match) write(a Action) {
	if a.Kind >= Adjust {
		m.tape = append(m.tape, rulingMark, byte(a.Kind), byte(a.Figure), byte(a.N))
		return
	}
	if a.Discard != 0 {
		m.tape, a.Discard = append(m.tape, discardsMark, a.Discard), 0
	}
	place := slices.Index(m.AppendLegal(nil), a)
	for ; place >= farPlace; place -= farPlace {
		m.tape = append(m.tape, farPlace)
	}
	m.tape = append(m.tape, byte(place))
}

// read returns the action at the head of a tape, and the rest of it.
func (m *Match) read(tape []byte) (a Action, rest []byte, ok bool) {
	if tape[0] == rulingMark && len(tape) >= 4 {
		a = NewAction(ActionKind(tape[1]), FigureID(tape[2]))
		a.N = int8(tape[3])
		return a, tape[4:], a.Kind >= Adjust
	}
	var discard uint8
	if tape[0] == discardsMark && len(tape) >= 3 {
		discard, tape = tape[1], tape[2:]
	}
	place := 0
	for ; len(tape) > 1 && tape[0] == farPlace; tape = tape[1:] {
		place += farPlace
	}
	legal := m.AppendLegal(nil)
	place += int(tape[0])
	if place >= len(legal) {
		return a, nil, false
	}
	a = legal[place]
	a.Discard = discard
	return a, tape[1:], true
}

// errOtherRules is the reason why a record cannot be played with a book.
var errOtherRules = errors.New("the fight was played under other rules")

// Resume plays a record again. If its tape goes wrong, the match as far as it got
// comes with the error.
func Resume(b *Book, r Record) (*Match, error) {
	if r.Rules != Version || r.Digest != b.Digest {
		return nil, fmt.Errorf("%w (%d/%08x)", errOtherRules, r.Rules, r.Digest)
	}
	m, err := NewMatch(b, r.Setup)
	if err != nil {
		return nil, err
	}
	for tape := r.Tape; len(tape) > 0; {
		a, rest, ok := m.read(tape)
		if ok {
			_, err = m.Play(a)
		}
		if !ok || err != nil {
			return m, fmt.Errorf("its action %d is illegal", len(m.steps))
		}
		tape = rest
	}
	return m, nil
}

func (m *Match) fold() {
	mix := func(values ...int16) {
		for _, v := range values {
			m.hash = dice.Mix(m.hash + uint64(uint16(v)) + 1)
		}
	}
	mix(m.Round, int16(m.Awaited()))
	mix(m.Points[:]...)
	for who := range m.Count {
		g := &m.Figures[who]
		mix(g.Health, g.Mana, g.Guard, g.Bleed, int16(g.Zone), g.Durability[Weapon], g.Durability[Kit], int16(g.Library.Len()))
		for _, c := range g.Hand.Cards() {
			mix(int16(c))
		}
	}
}

// Retrace yields the fight as it stood after each step.
func (m *Match) Retrace(yield func(Step, *Fight) bool) {
	f, _ := NewFight(m.Book, m.setup) // it was dealt once already
	for i, step := range m.steps {
		if i > 0 {
			f.Apply(step.Action)
			for f.gap.open && len(f.AppendLegal(nil)) == 1 {
				f.Apply(Passing)
			}
		}
		if !yield(step, &f) {
			return
		}
	}
}
