package phalanx

import (
	"encoding/json"
	"reflect"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"throne/sim/dice"
	"throne/sim/phalanx/card"
	"throne/sim/phalanx/combat"
)

var setups = rapid.Custom(func(t *rapid.T) Setup {
	rules := combat.Rules{
		Mode: combat.Mode(rapid.IntRange(0, 1).Draw(t, "mode")),
		Aces: rapid.Bool().Draw(t, "aces"), Faces: rapid.Bool().Draw(t, "faces"),
	}
	life := rapid.SampledFrom([]card.Points{20, 20, 1, 60, MostLife}).Draw(t, "life")
	return Setup{Rules{rules, life}, dice.Seed(rapid.Uint64().Draw(t, "seed"))}
})

// wander returns a random legal action. It seldom passes and, if timid, prefers
// attacks that destroy nothing, so that matches also end in each kind of draw.
func wander(p *Position, d *dice.Dice, timid bool) Action {
	legal := p.AppendLegal(nil)
	for try := 0; ; try++ {
		a := legal[d.Roll(int32(len(legal)))]
		bold := a.Verb == Attack && p.Preview(a.Seat, a.Column).Aftermath().Fallen > 0
		if try == 2 && !timid || try == 8 || a.Verb != Pass && (!timid || !bold) {
			return a
		}
	}
}

// anyMatch plays a random match to its end, calling visit before each action.
func anyMatch(t *rapid.T, visit func(*Ledger, Action)) *Ledger {
	s, timid := setups.Draw(t, "setup"), rapid.Bool().Draw(t, "timid")
	l, d := open(s), dice.New(s.Seed)
	for !l.Over() {
		a := wander(&l.match.Position, &d, timid)
		if visit != nil {
			visit(l, a)
		}
		if _, err := l.Play(a); err != nil {
			t.Fatalf("%v: %v", a, err)
		}
	}
	return l
}

func TestEveryMatchEndsSoundlyAndInTime(t *testing.T) {
	const mostActions = 4*Columns + 3*lastTurn // an attack and two reinforcements a turn
	rapid.Check(t, func(t *rapid.T) {
		l := anyMatch(t, func(l *Ledger, _ Action) {
			if len(l.entries) >= mostActions {
				t.Fatal("the match goes on")
			}
		})
		if l.Outcome().Reason == Fault {
			t.Fatal(l.events[len(l.events)-1].Fault)
		}
	})
}

func TestEveryTurnHasItsEightPhasesInOrder(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		last := int(EndPhase) // of turn 0
		for _, e := range anyMatch(t, nil).Events()[4*Columns:] {
			now := 8*int(e.Turn) + int(e.Phase)
			if now != last && now != last+1 {
				t.Fatalf("turn %d skips to its %s phase", e.Turn, e.Phase)
			}
			last = now
		}
	})
}

func TestAReplayIsTheSameMatch(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		l, resumed := anyMatch(t, nil), new(Ledger)
		stored, _ := l.MarshalText()
		if err := resumed.UnmarshalText(stored); err != nil || resumed.Hash() != l.Hash() || !reflect.DeepEqual(resumed.events, l.events) {
			t.Fatalf("the stored ledger differs: %v", err)
		}
		bare := NewMatch(l.setup.Rules, l.setup.Seed)
		for _, e := range l.entries {
			_ = bare.Play(e.Action)
		}
		if bare.Position != l.match.Position {
			t.Fatal("the match differs without its ledger")
		}
	})
}

func TestLegalListsJustWhatIsAccepted(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		d := dice.New(1)
		anyMatch(t, func(l *Ledger, near Action) {
			a, roll := near, d.Roll(64)
			switch d.Roll(4) {
			case 0:
				a.Seat = Seat(roll % 3)
			case 1:
				a.Verb = Verb(roll % 6)
			case 2:
				a.Card = card.Card(roll)
			default:
				a.Column = int8(roll%6) - 1
			}
			m := l.match
			m.log = nil
			before := m
			legal := slices.Contains(m.AppendLegal(nil), a) || a == Action{Seat: a.Seat % 2, Verb: Resign}
			if err := m.Play(a); legal != (err == nil) || err != nil && m != before {
				t.Fatalf("%v is listed: %t, and gives %v", a, legal, err)
			}
		})
	})
}

func mirror(m Match) Match {
	m.Sides[Host], m.Sides[Guest] = m.Sides[Guest], m.Sides[Host]
	m.history.stood[Host], m.history.stood[Guest] = m.history.stood[Guest], m.history.stood[Host]
	m.Active, m.log = m.Active.Other(), nil
	if m.Outcome.Decisive() {
		m.Outcome.Winner = m.Outcome.Winner.Other()
	}
	return m
}

// Who deploys and who attacks first is all that tells the seats apart.
func TestTheSeatsAreAlikeAfterDeployment(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		anyMatch(t, func(l *Ledger, a Action) {
			if l.match.Turn == 0 {
				return
			}
			played, mirrored := l.match, mirror(l.match)
			played.log = nil
			_ = played.Play(a)
			a.Seat = a.Seat.Other()
			if err := mirrored.Play(a); err != nil || mirrored != mirror(played) {
				t.Fatalf("%v differs from the other seat: %v", a, err)
			}
		})
	})
}

// swapHidden exchanges two cards of a side that a viewer may not see.
func swapHidden(s *Side, own bool, d *dice.Dice) {
	stacks := [][]card.Card{s.Pile.Cards()}
	if !own {
		stacks = append(stacks, s.Hand.Cards(), s.Graveyard.Cards()[:max(0, s.Graveyard.Len()-1)])
	}
	pick := func() *card.Card {
		if cards := stacks[d.Roll(int32(len(stacks)))]; len(cards) > 0 {
			return &cards[d.Roll(int32(len(cards)))]
		}
		return nil
	}
	a, b := pick(), pick()
	if a != nil && b != nil {
		*a, *b = *b, *a
	}
}

func TestHiddenCardsChangeNothingThatAViewerGets(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		viewer, d := Seat(rapid.IntRange(0, 2).Draw(t, "viewer")), dice.New(1)
		anyMatch(t, func(l *Ledger, a Action) {
			var events [2][]Event
			twins := [2]Match{l.match, l.match}
			for seat := range Seat(8) {
				swapHidden(&twins[1].Sides[seat%2], seat%2 == viewer, &d)
			}
			twins[1].history = history{}
			if twins[0].View(viewer) != twins[1].View(viewer) {
				t.Fatal("the views differ")
			}
			twins[1].history = l.match.history
			if twins[1].Check(a) != nil {
				return // it plays a card that was swapped away
			}
			for i := range twins {
				twins[i].log = &events[i]
				_ = twins[i].Play(a)
			}
			if !reflect.DeepEqual(events[0], events[1]) {
				t.Fatalf("the events of %v differ", a)
			}
		})
	})
}

func TestAnImaginedMatchIsSoundAndLooksTheSame(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		viewer, d := Seat(rapid.IntRange(0, 2).Draw(t, "viewer")), dice.New(1)
		anyMatch(t, func(l *Ledger, _ Action) {
			v := l.View(viewer)
			if m := v.Imagine(&d); m.View(viewer) != v || m.audit(nil, nil) != nil {
				t.Fatalf("imagined %+v", m)
			}
		})
	})
}

// The rules keep only running totals. This keeps every position, as they are written.
func TestRepetitionIsThatOfWholePositions(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		stood := map[Position]uint8{}
		count := func(m *Match) {
			p := Position{Sides: m.Sides, Active: m.Active}
			stood[p]++
			if stood[p] != m.history.stood[m.Active] {
				t.Fatalf("turn %d has stood %d times, not %d", m.Turn, stood[p], m.history.stood[m.Active])
			}
		}
		l := anyMatch(t, func(l *Ledger, _ Action) {
			if l.match.Phase == AttackPhase {
				count(&l.match)
			}
		})
		if l.match.Phase == StartPhase {
			count(&l.match)
		}
	})
}

func TestViewsEventsAndEntriesSurviveJSON(t *testing.T) {
	type message struct {
		View    View
		Events  []Event
		Entries []Entry
		Setup   Setup
	}
	l := pinnedMatch(Standard(), 1).Rewind(30)
	sent, got := message{l.View(Host), l.Events(), l.Entries(), l.Setup()}, message{}
	text, err := json.Marshal(sent)
	if err == nil {
		err = json.Unmarshal(text, &got)
	}
	if err != nil || !reflect.DeepEqual(got, sent) {
		t.Errorf("%v: %s", err, text)
	}
}
