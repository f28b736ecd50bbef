package phalanx

import (
	"crypto/sha256"
	"encoding/binary"
	"encoding/hex"
	"fmt"
	"slices"

	"throne/sim/dice"
	"throne/sim/phalanx/card"
)

// spectatorDelay is how many turns a spectator runs behind.
const spectatorDelay = 3

// Setup is all that decides a match, apart from its actions.
type Setup struct {
	Rules Rules
	Seed  dice.Seed
}

// Hash is a link in a ledger's chain. It covers the link before it, an action and
// the whole position that followed, hidden cards included.
type Hash [sha256.Size]byte

// String returns the first sixteen hexadecimal digits, which is enough to show.
func (h Hash) String() string { return hex.EncodeToString(h[:8]) }

// Entry is one accepted action.
type Entry struct {
	Action Action
	Hash   Hash
	// Missed is set by [Ledger.MarkMissed].
	Missed bool
}

// Ledger referees a match and records it. Its setup, entries and hashes give the
// hidden cards away, so until the match is over, show only views and events.
type Ledger struct {
	setup   Setup
	match   Match
	head    Hash
	entries []Entry
	events  []Event
	starts  []int // of each entry, the index of its first event
}

// Open shuffles, deals and starts a ledger.
func Open(s Setup) (*Ledger, error) {
	if err := s.Rules.Validate(); err != nil {
		return nil, err
	}
	return open(s), nil
}

func open(s Setup) *Ledger {
	l := &Ledger{setup: s, match: NewMatch(s.Rules, s.Seed)}
	l.head = sha256.Sum256([]byte(s.header()))
	return l
}

// resume plays stored entries again, and verifies each one's hash.
func resume(s Setup, entries []Entry) (*Ledger, error) {
	l, err := Open(s)
	if err != nil {
		return nil, err
	}
	for i, e := range entries {
		if _, err := l.Play(e.Action); err != nil {
			return nil, fmt.Errorf("the ledger's action %d, %q, is illegal: %w", i+1, e.Action, err)
		}
		if l.head != e.Hash {
			return nil, fmt.Errorf("the ledger's action %d, %q, does not give the hash that it records", i+1, e.Action)
		}
	}
	return l, nil
}

// Play takes an action and returns its events. An illegal action changes nothing
// and is not recorded. If an invariant breaks, the last event is [Failed].
func (l *Ledger) Play(a Action) ([]Event, error) {
	m, before, first := &l.match, l.match.Position, len(l.events)
	m.log = &l.events
	if err := m.Play(a); err != nil {
		return nil, err
	}
	if fault := m.audit(&before, l.events[first:]); fault != nil {
		l.events = l.events[:first] // they cannot be trusted
		m.Outcome = Outcome{Reason: Fault, Turn: m.Turn}
		m.emit(Event{Kind: Failed, Outcome: m.Outcome, Fault: fault.Error()})
	}
	var buffer [256]byte // more than a link needs
	link := append(append(buffer[:0], l.head[:]...), byte(a.Seat), byte(a.Verb), byte(a.Card), byte(a.Column))
	l.head = sha256.Sum256(m.appendBinary(link))
	l.entries = append(l.entries, Entry{Action: a, Hash: l.head})
	l.starts = append(l.starts, first)
	return slices.Clip(l.events[first:]), nil
}

// MarkMissed notes that a referee made the moves with these numbers, as their player's
// clock had run out. The marks show in entries and events. They change no hash, and are
// in neither the stored form nor a replay code. A number that is no move's is ignored.
func (l *Ledger) MarkMissed(moves ...int) {
	for _, n := range moves {
		if n >= 0 && n < len(l.entries) {
			l.entries[n].Missed = true
			l.events[l.starts[n]].Missed = true
		}
	}
}

// MarkAsIn copies the marks from a referee's events of the same match.
func (l *Ledger) MarkAsIn(events []Event) {
	for n, start := range l.starts {
		if start < len(events) && events[start].Missed {
			l.MarkMissed(n)
		}
	}
}

// Missed returns the numbers of the moves that have been marked.
func (l *Ledger) Missed() (moves []int) {
	for n, e := range l.entries {
		if e.Missed {
			moves = append(moves, n)
		}
	}
	return moves
}

// Setup returns the rules and the seed.
func (l *Ledger) Setup() Setup { return l.setup }

// Entries returns every action so far, for reading only.
func (l *Ledger) Entries() []Entry { return slices.Clip(l.entries) }

// Events returns every event so far, for reading only.
func (l *Ledger) Events() []Event { return slices.Clip(l.events) }

// Hash returns the last link of the chain, which sums up the whole match.
func (l *Ledger) Hash() Hash { return l.head }

// Over reports whether the match has ended.
func (l *Ledger) Over() bool { return l.match.Over() }

// Outcome returns how the match ended, or the zero value.
func (l *Ledger) Outcome() Outcome { return l.match.Outcome }

// View returns what a viewer may see now. A spectator who could pass it on to a
// player should get [Ledger.Spectate] instead.
func (l *Ledger) View(viewer Seat) View { return l.match.View(viewer) }

// Awaited returns the player who must act, in a match that is not over.
func (l *Ledger) Awaited() Seat { return l.match.Awaited() }

// Rewind returns a separate ledger of the first n actions, for seeking in a replay.
func (l *Ledger) Rewind(n int) *Ledger {
	past := open(l.setup)
	for _, e := range l.entries[:max(0, min(n, len(l.entries)))] {
		_, _ = past.Play(e.Action) // it was accepted before
	}
	past.MarkMissed(l.Missed()...)
	return past
}

// Spectate returns the match as it stood at the start of the turn three before
// this one, with the events up to then. Before turn 4 there is nothing to show,
// and once the match is over there is no delay.
func (l *Ledger) Spectate() (v View, events []Event, ok bool) {
	if l.Over() {
		return l.View(Spectator), l.Events(), true
	}
	shown := l.match.Turn - spectatorDelay
	if shown < 1 {
		return View{}, nil, false
	}
	past := NewMatch(l.setup.Rules, l.setup.Seed)
	for i := 0; past.Turn < shown; i++ {
		_ = past.Play(l.entries[i].Action) // it was accepted before
	}
	next := slices.IndexFunc(l.events, func(e Event) bool { return e.Turn == shown && e.Phase == AttackPhase })
	return past.View(Spectator), l.events[:next:next], true
}

// appendBinary writes the position for hashing. Every stored ledger depends on it.
func (p *Position) appendBinary(b []byte) []byte {
	b = append(b, byte(p.Turn), byte(p.Phase), byte(p.Active), byte(p.Breach), byte(p.Outcome.Reason), byte(p.Outcome.Winner))
	for seat := range p.Sides {
		side := &p.Sides[seat]
		b = append(binary.BigEndian.AppendUint16(b, uint16(side.Life)), side.PassRun, side.PassTotal)
		for _, column := range side.Board {
			for _, unit := range column {
				b = append(b, byte(unit.Card), byte(unit.HP))
			}
		}
		for _, cards := range [...][]card.Card{side.Hand.Cards(), side.Pile.Cards(), side.Graveyard.Cards()} {
			b = append(b, byte(len(cards)))
			for _, c := range cards {
				b = append(b, byte(c))
			}
		}
	}
	return b
}
