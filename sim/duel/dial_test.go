package duel

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"unicode/utf8"

	"pgregory.net/rapid"

	"throne/sim/dice"
)

func mustTune(t interface{ Fatal(...any) }, r *Rules, changes ...Dial) *Rules {
	tuned, err := r.Tuned("Test", changes)
	if err != nil {
		t.Fatal(err)
	}
	return tuned
}

func TestEachDialMovesItsOwnNumberAndNoOther(t *testing.T) {
	before := Standard().Dials()
	for i, d := range before {
		if err := d.Check(); err != nil {
			t.Errorf("%s: %v", d.Relic, err)
		}
		d.Value = d.Most
		if d == before[i] || d.Name == "decree-at" {
			d.Value = (d.Least + 3*d.Most) / 4 / 100 * 100
		}
		want := slices.Clone(before)
		want[i] = d
		if !slices.Equal(mustTune(t, Standard(), d).Dials(), want) {
			t.Errorf("%s %s moved the wrong dials", d.Relic, d.Name)
		}
	}
	if !slices.Equal(Standard().Dials(), before) {
		t.Error("tuning changed the standard rules")
	}
}

func TestTheDialsReachEveryNumberThatTourneyChanges(t *testing.T) {
	if got := mustTune(t, Standard(), Tourney().Dials()...).Digest(); got != Tourney().Digest() {
		t.Errorf("the digest is %08x, want %08x", got, Tourney().Digest())
	}
	if got := mustTune(t, Tourney(), Standard().Dials()...).Digest(); got != Standard().Digest() {
		t.Errorf("tuned back, the digest is %08x, want %08x", got, Standard().Digest())
	}
}

func TestTunedRefuses(t *testing.T) {
	weaken, _ := RelicByID("weaken")
	sevenCuts, _ := RelicByID("seven-cuts")
	for want, d := range map[string]Dial{
		`no dial "power"`:               {Relic: weaken, Name: "power", Value: One},
		"from -90% to -0.1%, not 25%":   {Relic: weaken, Name: "att", Value: 25 * Percent},
		"a whole number, not 2.5":       {Relic: sevenCuts, Name: "hits", Value: 2500},
		"from 10 to 1000, not 0":        {Name: "base-hp", Range: Range{Most: One}},
		"earlier than sudden-death-at":  {Name: "sudden-death-at", Value: 60 * One},
		"from 10s to 90s, not 1000000s": {Name: "sudden-death-at", Value: 1e6 * One},
	} {
		if _, err := Standard().Tuned("Test", []Dial{d}); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func TestRelicTextFollowsTheRuleSet(t *testing.T) {
	id, _ := RelicByID("last-light")
	got, want := Tourney().Describe(id), "Strike for ×1.2 attack power, plus ×0.25 for every 10% of your HP that is missing."
	if got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

// wildRules turns most dials to an end of their range, all to the top if asked.
func wildRules(t *rapid.T) *Rules {
	d, highest := dice.New(anySeed.Draw(t, "dials")), rapid.Bool().Draw(t, "highest")
	dials := Standard().Dials()
	for i := range dials {
		dial := &dials[i]
		dial.Value = [...]Milli{dial.Least, dial.Value, dial.Most}[d.Roll(3)]
		if highest {
			dial.Value = dial.Most
		}
		switch {
		case dial.Name == "decree-at", dial.Name == "cooldown" && highest:
			dial.Value = dial.Least
		case dial.Name == "royal-strike-power" && d.Roll(2) == 0: // so that boons have time to pile up
			dial.Value = dial.Least
		}
	}
	return mustTune(t, Standard(), dials...)
}

func TestNoDialsBreakTheEngine(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		r, a, b, seed := wildRules(t), anyKing.Draw(t, "a"), anyKing.Draw(t, "b"), anySeed.Draw(t, "seed")
		fight, m := Record(r, a, b, seed), NewMatch(r, a, b, seed)
		if got := m.Finish(); got != fight.Result || got.Ticks > r.LastTick() || m.Turns() > 1080 {
			t.Fatalf("jumping ended as %+v after %d turns, and stepping as %+v", got, m.Turns(), fight.Result)
		}
		for _, e := range fight.Events {
			// Anything near overflow would show as negative, or as over a billion points.
			if e.Amount < 0 || e.Amount > 1e9*One {
				t.Fatalf("a wild amount: %+v", e)
			}
		}
		if len(fight.Narrate()) == 0 {
			t.Fatal("there is nothing to tell")
		}
		for _, id := range a.Slots() {
			if brief := r.Brief(id); r.Describe(id) == "" || utf8.RuneCountInString(brief) > maxBrief || !utf8.ValidString(brief) {
				t.Fatalf("%s reads %q and %q", id, r.Describe(id), brief)
			}
		}
	})
}

// Like TestPinnedHashes, this may never be edited: new numbers are a new rule set.
func TestTourneyIsPinned(t *testing.T) {
	got := []string{fmt.Sprintf("%08x", Tourney().Digest())}
	var folded uint64
	for n := range 1500 {
		a, b := pinnedKings(n)
		m := NewMatch(Tourney(), a, b, dice.Seed(n))
		r := m.Finish()
		folded = dice.Mix(folded ^ uint64(r.Hash))
		if n < 3 {
			got = append(got, fmt.Sprintf("%s %d %s", r.Winner, r.Ticks, r.Hash))
		}
	}
	got = append(got, Hash(folded).String())
	want := []string{"8a73166a", "a 975 0bfbd98f9a01eeb6", "a 1500 bc0cb54e45e5c093", "b 750 1ae1ea1563d07599", "807bd5ac8f70c0e1"}
	if !slices.Equal(got, want) {
		t.Errorf("got %#v", got)
	}
}
