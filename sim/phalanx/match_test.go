package phalanx

import (
	"errors"
	"fmt"
	"strings"
	"testing"

	"throne/sim/phalanx/card"
	"throne/sim/phalanx/combat"
)

// table is a match at turn 1. Each side is "fronts / backs / hand", with "-" for an
// empty slot; the rest of its cards are its pile.
func table(t *testing.T, mode combat.Mode, host, guest string) *Ledger {
	t.Helper()
	l := open(Setup{Rules: Standard()})
	m := &l.match
	m.Rules.Mode = mode
	for seat, text := range []string{host, guest} {
		side, parts := Side{Life: m.Rules.Life}, strings.Split(text, "/")
		for slot, row := range parts[:2] {
			for column, name := range strings.Fields(row) {
				c, _ := card.Parse(name) // "-" gives None
				side.Board[column][slot] = combat.Fresh(c)
			}
		}
		if err := side.Hand.UnmarshalText([]byte(parts[2])); err != nil {
			t.Fatal(err)
		}
		side.Pile = side.faceUp().Missing()
		m.Sides[seat] = side
	}
	m.startTurn(Host)
	return l
}

// play takes actions that are joined by commas, and returns the last one's events.
func play(t *testing.T, l *Ledger, actions string) (events []Event) {
	t.Helper()
	for text := range strings.SplitSeq(actions, ",") {
		a, err := ParseAction(text)
		if err == nil {
			events, err = l.Play(a)
		}
		if err != nil {
			t.Fatalf("%s: %v", text, err)
		}
	}
	return events
}

func narrate(events []Event) string {
	var lines []string
	for _, e := range events {
		if line := e.Narrate([2]string{"Ann", "Bo"}); line != "" {
			lines = append(lines, line)
		}
	}
	return strings.Join(lines, " ")
}

const (
	strongHost = "KH 9H 2H JS / 3H 4H 5H 6H / 7H 8H"
	weakGuest  = "2S 9S KS KD / 3S 4S 5S 6S / 7S 8S TS"
)

func TestWhoDrawsAndWhoGoesNext(t *testing.T) {
	for _, c := range []struct {
		actions string
		hands   [2]int
		next    Seat
		told    string
	}{
		{"0 pass", [2]int{4, 3}, Guest, "Ann passes."},
		{"0 attack 2", [2]int{4, 3}, Guest, "Ann attacks column 3 with the Two of Hearts. The King of Spades holds on 9."},
		{"0 attack 1, 1 reinforce 8S", [2]int{2, 4}, Guest, "Ann attacks column 2 with the Nine of Hearts. The Nine of Spades falls. " +
			"The Four of Spades moves up. Bo reinforces the back of column 2 with the Eight of Spades."},
		{"0 attack 0, 1 reinforce 8S, 1 pass", [2]int{2, 4}, Host, "Bo reinforces the front of column 1 with the Eight of Spades. " +
			"Bo leaves the gap in column 1, so Ann attacks again."},
	} {
		l := table(t, combat.Cumulative, strongHost, weakGuest)
		play(t, l, c.actions)
		m := &l.match
		hands := [2]int{m.Sides[Host].Hand.Len(), m.Sides[Guest].Hand.Len()}
		if told := narrate(l.Events()); hands != c.hands || m.Active != c.next || m.Turn != 2 || m.Sides[Guest].PassTotal != 0 || !strings.HasSuffix(told, c.told) {
			t.Errorf("%s: hands %v, seat %d has turn %d. %s", c.actions, hands, m.Active, m.Turn, told)
		}
	}
}

func TestOnlyClassicHeals(t *testing.T) {
	for mode, want := range map[combat.Mode]string{combat.Cumulative: "KS:9", combat.Classic: "KS:11"} {
		l := table(t, mode, strongHost, weakGuest)
		told := narrate(play(t, l, "0 attack 2"))
		if got := l.match.Sides[Guest].Board[2][combat.Front].String(); got != want || strings.Contains(told, "heal") != (mode == combat.Classic) {
			t.Errorf("%s leaves %s. %s", mode, got, told)
		}
	}
}

func TestEachEnding(t *testing.T) {
	const (
		// An Ace can do nothing lasting to a King that heals.
		aces, kings = "AH AS - - / - - - - / 2H 3H 4H 5H", "KH KS - - / 9H 9S - - / 2H 3H 4H 5H"
		walls       = "AH KS - - / AS 9S - - / 2H 3H 4H 5H"
		facingWalls = "KH AS - - / 9H AH - - / 2H 3H 4H 5H"
		round       = "0 attack 0, 1 attack 1"
	)
	for _, c := range []struct {
		host, guest string
		arrange     func(*Match)
		actions     string
		want        Outcome
	}{
		{strongHost, weakGuest, func(m *Match) { m.Sides[Guest].Life = 6 }, "0 attack 0", Outcome{OutOfLife, Host, 1}},
		{strongHost, "2S - - - / - - - - /", func(m *Match) {
			s := &m.Sides[Guest]
			s.Graveyard, s.Pile = s.Pile, card.Stack{}
		}, "0 attack 0", Outcome{OutOfCards, Host, 1}},
		{aces, kings, nil, "0 pass, 1 pass, 0 pass, 1 pass, 0 pass", Outcome{TooManyPasses, Guest, 6}},
		{aces, kings, func(m *Match) { m.Sides[Guest].PassTotal = 4 }, "0 attack 0, 1 pass", Outcome{TooManyPasses, Host, 3}},
		{aces, kings, nil, "1 resign", Outcome{Resigned, Host, 1}},
		{walls, facingWalls, nil, round + "," + round, Outcome{Reason: Repetition, Turn: 4}},
		{walls, facingWalls, func(m *Match) { m.history.idle = 48 }, round, Outcome{Reason: NoProgress, Turn: 2}},
		{walls, facingWalls, func(m *Match) { m.Turn = 199 }, round, Outcome{Reason: TurnLimit, Turn: 200}},
	} {
		l := table(t, combat.Classic, c.host, c.guest)
		if c.arrange != nil {
			c.arrange(&l.match)
		}
		events := play(t, l, c.actions)
		last := events[len(events)-1]
		if told := narrate(events); l.Outcome() != c.want || last.Kind != Ended || last.Outcome != c.want || strings.Contains(told, "%!") {
			t.Errorf("got %+v, want %+v. %s", l.Outcome(), c.want, told)
		}
		if _, err := l.Play(Action{Verb: Resign}); !errors.Is(err, errOver) {
			t.Errorf("after %s: %v", c.want.Reason, err)
		}
	}
}

func TestABrokenInvariantVoidsTheMatch(t *testing.T) {
	for want, corrupt := range map[string]func(*Side){
		"does not have each card exactly once": func(s *Side) { s.Pile.Pop() },
		"has a card with impossible HP":        func(s *Side) { s.Board[0][0].HP = 12 },
		"has impossible life":                  func(s *Side) { s.Life++ },
		"has a card behind an empty slot":      func(s *Side) { s.Board[3][0] = combat.Unit{} },
	} {
		l := table(t, combat.Cumulative, strongHost, weakGuest)
		corrupt(&l.match.Sides[Host])
		events := play(t, l, "0 pass")
		if o := l.Outcome(); len(events) != 1 || events[0].Kind != Failed || events[0].Fault != "seat 0 "+want || o.Reason != Fault || o.Decisive() {
			t.Errorf("%s: got %+v", want, events)
		}
	}
}

func TestAWitnessThatDisagreesWithTheTableIsAFault(t *testing.T) {
	l := table(t, combat.Cumulative, strongHost, weakGuest)
	before := l.match.Position
	events := play(t, l, "0 attack 0")
	l.match.Sides[Guest].Life--
	if err := l.match.audit(&before, events); err == nil {
		t.Error("the audit passed")
	}
}

func TestEachRefusal(t *testing.T) {
	deploying := open(Setup{Standard(), 1})
	hand := deploying.match.Sides[Guest].Hand
	deploying.match.Sides[Guest].Board[0] = combat.Column{combat.Fresh(hand.Pop()), combat.Fresh(hand.Pop())}
	attacking := table(t, combat.Cumulative, "KH - - - / - - - - / 7H", weakGuest)
	reinforcing := table(t, combat.Cumulative, strongHost, weakGuest)
	play(t, reinforcing, "0 attack 0")

	for _, c := range []struct {
		l      *Ledger
		action string
		want   error
	}{
		{deploying, "1 pass", errsWrongPhase[DeploymentPhase]},
		{deploying, fmt.Sprintf("1 deploy %s 0", top(hand)), errColumnFull},
		{deploying, fmt.Sprintf("1 deploy %s -1", top(hand)), errNoColumn},
		{attacking, "1 attack 0", errOutOfTurn},
		{attacking, "0 attack 1", errNoAttacker},
		{attacking, "0 attack 256", errNoColumn},
		{attacking, "0 reinforce 7H", errsWrongPhase[AttackPhase]},
		{reinforcing, "0 pass", errOutOfTurn},
		{reinforcing, "1 attack 1", errsWrongPhase[ReinforcementPhase]},
		{reinforcing, "1 reinforce 7H", errNotInHand},
	} {
		a, _ := ParseAction(c.action)
		if _, err := c.l.Play(a); !errors.Is(err, c.want) {
			t.Errorf("%s: got %v, want %v", c.action, err, c.want)
		}
	}
}

func TestTextThatIsNoAction(t *testing.T) {
	for _, text := range []string{"", "pass", "2 pass", "0 dance", "0 pass 1", "0 attack", "0 attack x", "0 attack 1 2", "0 deploy 5D", "0 deploy 1 5D", "0 reinforce"} {
		if a, err := ParseAction(text); err == nil {
			t.Errorf("%q reads as %v", text, a)
		}
	}
}

func TestSearchAllocatesNothing(t *testing.T) {
	var buffer [MostActions]Action
	allocations := testing.AllocsPerRun(10, func() {
		for m := NewMatch(Standard(), 1); !m.Over(); {
			_ = m.Play(m.AppendLegal(buffer[:0])[0])
		}
	})
	if allocations != 0 {
		t.Errorf("a match allocates %v times", allocations)
	}
}
