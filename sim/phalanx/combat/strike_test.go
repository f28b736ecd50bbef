package combat

import (
	"fmt"
	"strings"
	"testing"

	"throne/sim/phalanx/card"
)

var (
	cumulative = Rules{Aces: true, Faces: true}
	classic    = Rules{Mode: Classic, Aces: true, Faces: true}
	switchless = Rules{}
)

// strike resolves "QC TS:1 6H": an attacker, a front slot and a back slot. A card
// has full HP unless it says otherwise.
func strike(t *testing.T, r Rules, attack string) Result {
	t.Helper()
	var units [3]Unit
	for i, word := range strings.Fields(attack) {
		if word == "-" {
			continue
		}
		name, hp, wounded := strings.Cut(word, ":")
		c, err := card.Parse(name)
		units[i] = Fresh(c)
		if wounded && err == nil {
			_, err = fmt.Sscan(hp, &units[i].HP)
		}
		if err != nil {
			t.Fatal(err)
		}
	}
	return r.Strike(units[0].Card, Column(units[1:]))
}

// attacks holds an example of each rule, with the column and the damage it leaves.
var attacks = []struct {
	why          string
	rules        Rules
	attack, want string
}{
	{"a card absorbs what it can", cumulative, "5H 9S 2S", "9S:4 2S:2 0"},
	{"an exact blow goes no further", cumulative, "5C 5S 2S", "- 2S:2 0"},
	{"the rest goes on", cumulative, "9H 2S 3S", "- - 4"},
	{"an empty column stops nothing", cumulative, "9H - -", "- - 9"},
	{"a Diamond shields by value, not HP", cumulative, "9H 4D:1 9S", "- 9S:5 0"},
	{"a Diamond can stop everything", cumulative, "9C 8D 2S", "- 2S:2 0"},
	{"a Diamond never shields the player", cumulative, "9H 4D -", "- - 5"},
	{"a Club doubles after the shield", cumulative, "TC 3D 2H", "- - 4"},
	{"a Club needs a back card", cumulative, "9C 4S -", "- - 5"},
	{"a Club needs a fallen front card", cumulative, "9C - 4S", "- - 5"},
	{"a Club does not double past an ace", cumulative, "9C AD 4S", "AD:1 - 4"},
	{"a Heart shields after the Club", cumulative, "QC TS:1 6H", "- - 8"},
	{"a Heart can stop everything", cumulative, "9S 8H -", "- - 0"},
	{"two Hearts never add up", cumulative, "KD 2H 3H", "- - 3"},
	{"a Heart shields past a back ace", cumulative, "KD 2H AS", "- AS:1 6"},
	{"a Heart does not shield past a fallen card", cumulative, "KD 2H 3S", "- - 6"},
	{"a Spade doubles after the shield", cumulative, "9S 3H -", "- - 6"},
	{"a Spade doubles against an empty column", cumulative, "9S - -", "- - 18"},
	{"an ace destroys a front ace", cumulative, "AS AH 2S", "- 2S:2 0"},
	{"an ace does not destroy a back ace", cumulative, "AS - AH", "- AH:1 0"},
	{"without the ace rule, anything does", switchless, "3D AS -", "- - 2"},
	{"a higher face keeps 1 HP and stops all", cumulative, "QS KH:3 2S", "KH:1 2S:2 0"},
	{"a higher face is worn down", cumulative, "JS 8H QH", "- QH:8 0"},
	{"in classic it is not even hurt", classic, "JS QH:3 2S", "QH:3 2S:2 0"},
	{"an equal face falls", cumulative, "QD QS:9 -", "- - 2"},
	{"a Ten destroys a hurt King", cumulative, "TD KS:9 -", "- - 1"},
	{"without the face rule, a Jack does", switchless, "JD KS -", "- - 0"},
}

func TestEachRuleOfAnAttack(t *testing.T) {
	for _, c := range attacks {
		r := strike(t, c.rules, c.attack)
		if got := fmt.Sprintf("%s %s %d", r.After[Front], r.After[Back], r.Damage()); got != c.want {
			t.Errorf("%s: %s leaves %s, want %s", c.why, c.attack, got, c.want)
		}
		for slot, hit := range r.Hits {
			if fell := !r.Before[slot].Empty() && r.After[slot].Empty(); hit.Fell() != fell {
				t.Errorf("%s: slot %d has %+v", c.why, slot, hit)
			}
		}
	}
}

func TestLifeStopsAtZero(t *testing.T) {
	if r := strike(t, cumulative, "9S - -"); r.LifeAfter(20) != 2 || r.LifeAfter(17) != 0 {
		t.Errorf("18 damage leaves %d of 20 and %d of 17", r.LifeAfter(20), r.LifeAfter(17))
	}
}

func TestAColumnFillsFromTheFront(t *testing.T) {
	var c Column
	for _, want := range []Target{Front, Back} {
		if c.Full() || c.Vacancy() != want {
			t.Fatalf("%v should have room in slot %d", c, want)
		}
		c[want] = Fresh(card.New(2, card.Clubs))
	}
	if !c.Full() {
		t.Errorf("%v should be full", c)
	}
}

func TestModesReadInAnyCase(t *testing.T) {
	var m Mode
	if err := m.UnmarshalText([]byte("CLASSIC")); err != nil || m.String() != "classic" {
		t.Errorf("got %s, %v", m, err)
	}
	if err := m.UnmarshalText([]byte("cumul")); err == nil || !strings.Contains(err.Error(), `nearest is "cumulative"`) {
		t.Errorf("got %v", err)
	}
}
