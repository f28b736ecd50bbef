package career

import (
	"crypto/sha256"
	"encoding/json"
	"flag"
	"fmt"
	"reflect"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"throne/sim/dice"
	"throne/sim/duel"
)

// TestMain makes the property tests repeatable. To search further, pass
// -rapid.seed=0 (a random seed) and -rapid.checks.
func TestMain(m *testing.M) {
	for name, value := range map[string]string{"rapid.seed": "1", "rapid.checks": "25", "rapid.nofailfile": "true"} {
		if err := flag.Set(name, value); err != nil {
			panic(err)
		}
	}
	m.Run()
}

var anySeed = rapid.Map(rapid.Uint64(), func(n uint64) dice.Seed { return dice.Seed(n) })

// anyCommand includes many that will be refused.
var anyCommand = rapid.Custom(func(t *rapid.T) Command {
	switch rapid.IntRange(0, 5).Draw(t, "kind") {
	case 2:
		c := Crown{Name: rapid.SampledFrom([]string{"Olaf", " Ярослав ", "", "王"}).Draw(t, "name")}
		c.Points[rapid.IntRange(0, 5).Draw(t, "stat")] = rapid.Int32Range(-1, 10).Draw(t, "points")
		return c
	case 3:
		return SetTactic{duel.Tactic(rapid.IntRange(0, 4).Draw(t, "tactic"))}
	case 4:
		return Forge{}
	default:
		return Fight{}
	}
})

// drawCareer plays random commands, and shows visit each state on the way.
func drawCareer(t *rapid.T, visit func(State)) {
	s := New(anySeed.Draw(t, "seed"))
	visit(s)
	s, _ = s.Apply(Forge{})
	d := dice.New(s.Seed)
	s.Birth = rollBirth(&d, Tier(rapid.IntRange(0, 4).Draw(t, "tier"))) // or nearly all would be Common
	visit(s)
	for _, c := range rapid.SliceOfN(anyCommand, 20, 60).Draw(t, "commands") {
		s, _ = s.Apply(c)
		visit(s)
	}
}

func TestEveryReachableStateIsValidAndSurvivesJSON(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		drawCareer(t, func(s State) {
			if err := s.Validate(); err != nil || s.FreePoints() < 0 || s.Wins+s.Losses != int32(s.Duels) {
				t.Fatalf("reached %+v: %v", s, err)
			}
			data, err := json.Marshal(s)
			if err != nil {
				t.Fatal(err)
			}
			var back State
			if err := json.Unmarshal(data, &back); err != nil || !reflect.DeepEqual(back, s) {
				t.Fatalf("%s read back as %+v: %v", data, back, err)
			}
		})
	})
}

func snapshot(s State) State {
	s.House, s.History = slices.Clone(s.House), slices.Clone(s.History)
	return s
}

func TestApplyNeverChangesAnOlderState(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		var held, want []State
		keep := func(s State) { held, want = append(held, s), append(want, snapshot(s)) }
		drawCareer(t, func(s State) {
			keep(s)
			// A second future from the same state would show in any shared array.
			other, _ := s.Apply(SetTactic{duel.Trickster})
			other, _ = other.Apply(Fight{})
			other.Ladder()
			keep(other)
		})
		if !reflect.DeepEqual(held, want) {
			t.Fatal("a later command changed an earlier state")
		}
	})
}

func TestValidateNamesWhatNoCommandCouldHaveDone(t *testing.T) {
	played := mustApply(t, mythic(t), Crown{Name: "Harald"}, Fight{})
	for _, c := range []struct {
		from   State
		spoil  func(s *State)
		reason string
	}{
		{New(1), func(s *State) { s.Name = "Olaf" }, "no King"},
		{New(1), func(s *State) { s.Placed[duel.ATT] = 3 }, "no King"},
		{New(1), func(s *State) { s.House = played.House }, "no King"},
		{New(1), func(s *State) { s.Loadout.Weapon = s.Loadout.Actives[0] }, "belongs in the active slot"},
		{played, func(s *State) { s.Forges = 0 }, "no King"},
		{played, func(s *State) { s.Name = "王" }, "cannot draw"},
		{played, func(s *State) { s.TP = -1 }, "negative record"},
		{played, func(s *State) { s.Birth.Tier = TierCount }, "no tier"},
		{played, func(s *State) { s.Birth.Tier = Rare }, "rolls 18 points"},
		{played, func(s *State) { s.Birth.Rolled = duel.Stats{0, 2, 1, 1, 1, 1} }, "ATT is 0"},
		{played, func(s *State) { s.Placed[duel.ATT] = -1 }, "taken back"},
		{played, func(s *State) { s.Placed = duel.Stats{5, 5, 5} }, "add up to 21"},
		{played, func(s *State) { s.House = s.House[1:] }, "15 house kings"},
		{played, func(s *State) { s.House[9].King = s.House[2].King }, "twice"},
		{played, func(s *State) { s.House[0].TP = 0 }, "holds 900"},
		{played, func(s *State) { s.House[4].King.Face = 9 }, "face is 9"},
		{played, func(s *State) { s.History[0].Sides[duel.B].King.Element = 9 }, "no element"},
	} {
		s := snapshot(c.from)
		c.spoil(&s)
		if err := s.Validate(); err == nil || !strings.Contains(err.Error(), c.reason) {
			t.Errorf("got %v, want a mention of %q", err, c.reason)
		}
	}
}

func TestAnUnknownTierInJSONIsNamed(t *testing.T) {
	err := json.Unmarshal([]byte(`{"birth": {"tier": "divine"}}`), new(State))
	if err == nil || !strings.Contains(err.Error(), `no tier "divine"`) {
		t.Errorf("got %v", err)
	}
}

// A saved career must go on the same way on every platform and in every
// release. The figures leave out the shape of the save, which is free to grow.
func TestPinnedHashes(t *testing.T) {
	s := crowned(t, 2026)
	sum := sha256.New()
	for _, c := range s.House {
		k := c.King
		fmt.Fprintln(sum, k.Name, k.Element, k.Stats, k.Slots(), k.Tactic, k.Face, c.Wins)
	}
	for range 30 {
		s = mustApply(t, s, Fight{})
		b, _ := s.LastBout()
		fmt.Fprintln(sum, b.Sides[duel.B].King.Name, b.Seed, b.Fight().Result.Hash, b.Change, b.Rematch().Seed)
	}
	b := s.Birth
	got := fmt.Sprintf("%s %s %v face %d, %d-%d for %d TP, %.8x",
		b.Tier.Name(), b.Element, b.Rolled, b.Face, s.Wins, s.Losses, s.TP, sum.Sum(nil))
	if want := "Common light [3 5 2 3 5 2] face 5, 26-4 for 395 TP, e3441ce8186cf403"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}
