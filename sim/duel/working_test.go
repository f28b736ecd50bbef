package duel

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"unicode"
	"unicode/utf8"

	"pgregory.net/rapid"

	"throne/sim/dice"
)

func undrawable(r rune) bool { return r > unicode.MaxLatin1 && r != '−' }

func carrying(k King, ids ...string) King {
	for _, name := range ids {
		if id, ok := RelicByID(name); !ok || !k.Equip(id) {
			panic("cannot equip " + name)
		}
	}
	return k
}

// checkWorkings compares every line's arithmetic with the events that it tells.
func checkWorkings(f *Fight) error {
	var want []string // what each strike that landed got past the shields
	for i, act := range f.Events {
		if act.Kind != Acted {
			continue
		}
		through, landed := Milli(0), false
		for _, e := range f.Events[i+1:] {
			if e.Kind == Acted {
				break
			}
			if e.Kind == Hit {
				through, landed = through+e.Amount-e.Absorbed, true
			}
		}
		if landed {
			want = append(want, through.String())
		}
	}
	var got []string
	for _, line := range f.Narrate() {
		if len(line.Working) > maxSteps {
			return fmt.Errorf("%q has too many steps: %q", line.Text, line.Working)
		}
		for i, s := range line.Working {
			long := utf8.RuneCountInString(s.Label) > maxStepLabel || utf8.RuneCountInString(s.Sum) > 22
			idle := i > 0 && s.Label != "Damage" && s.Value == line.Working[i-1].Value
			if long || idle || s.Label == "" || strings.ContainsFunc(s.Label+s.Sum, undrawable) {
				return fmt.Errorf("%q has a bad step %d: %q", line.Text, i, line.Working)
			}
		}
		if line.Working != nil {
			got = append(got, line.Working[len(line.Working)-1].Value)
		}
	}
	if !slices.Equal(got, want) {
		return fmt.Errorf("the workings end in %v, want %v", got, want)
	}
	return checkCredits(f)
}

// checkCredits makes sure that the relics named account for the whole bonus.
func checkCredits(f *Fight) error {
	for _, hit := range f.Hits {
		var total Milli
		for _, c := range hit.credits {
			if c.Attr == shareDamage {
				total += c.By
			}
		}
		if total != hit.footing.bonus {
			return fmt.Errorf("%+v add up to %s, want %s", hit.credits, total, hit.footing.bonus)
		}
	}
	return nil
}

func TestEveryWorkingFitsAndEndsInTheDamageDealt(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		f := Record(Standard(), anyKing.Draw(t, "a"), anyKing.Draw(t, "b"), anySeed.Draw(t, "seed"))
		if err := checkWorkings(f); err != nil {
			t.Fatal(err)
		}
	})
}

func TestTheLongestWorkingsAreFoldedToFit(t *testing.T) {
	a := carrying(King{Name: "Ann", Element: Water, Stats: Stats{5, 5, 7, 1, 1, 1}, Loadout: Loadout{Tactic: Trickster}},
		"momentum", "steelsong", "coronation", "warmonger", "zulfiqar")
	b := carrying(King{Name: "Bo", Element: Fire, Stats: Stats{3, 4, 10, 1, 1, 1}, Loadout: Loadout{Tactic: Warden}},
		"guardians-oath", "aegis-of-ages", "terror-gaze", "stone-vigil", "wardwoven")
	folded := false
	for seed := range dice.Seed(40) {
		f := Record(Standard(), a, b, seed)
		if err := checkWorkings(f); err != nil {
			t.Fatal(err)
		}
		for _, line := range f.Narrate() {
			folded = folded || slices.ContainsFunc(line.Working, func(s Step) bool { return strings.HasSuffix(s.Label, " more") })
		}
	}
	if !folded {
		t.Error("no working was long enough to fold")
	}

	// No duel reaches every step at once, but the limit must hold if one does.
	hit := Reckoning{
		Stages:  Stages{20 * One, 19 * One, 18 * One, 17 * One, 16 * One, 15 * One, 14100, 14 * One, 13 * One},
		credits: []credit{{mod{shareDamage, One}, Origin{Relic: 1}}, {mod{shareDamage, One}, Origin{Relic: 2}}},
	}
	if steps := new(Fight).working(NoRelic, []Reckoning{hit, hit, hit}, One); len(steps) != maxSteps || steps[maxSteps-1].Value != "38" {
		t.Errorf("got %q", steps)
	}
}

func TestWorkingWording(t *testing.T) {
	water := King{Name: "Ann", Element: Water, Stats: Stats{8, 2, 4, 1, 4, 1}}
	fire := King{Name: "Bo", Element: Fire, Stats: Stats{1, 5, 8, 1, 1, 1}}
	for name, c := range map[string]struct {
		a, b King
		want []Step
	}{
		"one hit": {
			carrying(water, "gilded-comet", "giantbane", "excalibur"), carrying(fire, "aegis-of-ages", "wardwoven"),
			[]Step{
				{"Attack power", "", "11.88"},
				{"Gilded Comet", "× 3.4", "40.392"},
				{"Armor, 14.5 after pierce", "hit² ÷ (hit + 14.5)", "29.722"},
				{"Giantbane", "+18%", "35.071"},
				{"Critical, Excalibur", "× 1.6", "56.113"},
				{"Water beats Fire", "× 1.5", "84.169"},
				{"Wardwoven", "× 0.88", "74.068"},
				{"Damage", "rounded", "74"},
				{"Shield", "absorbs 14.4", "59.6"},
			},
		},
		"two hits": {
			carrying(water, "twin-blades"), carrying(fire, "aegis-of-ages"),
			[]Step{
				{"Attack power", "", "10.56"},
				{"Twin Blades", "× 1.5", "15.84"},
				{"Armor, 14.5 after pierce", "hit² ÷ (hit + 14.5)", "8.269"},
				{"Water beats Fire", "× 1.5", "12.403"},
				{"Damage", "rounded", "12"},
				{"1 more hit", "+ 12", "24"},
				{"Shield", "absorbs 14.4", "9.6"},
			},
		},
	} {
		lines := Record(Standard(), c.a, c.b, 1).Narrate()
		first := slices.IndexFunc(lines, func(l Line) bool { return l.Side == A && l.Working != nil })
		if got := lines[first].Working; !slices.Equal(got, c.want) {
			t.Errorf("%s:\n got %q\nwant %q", name, got, c.want)
		}
	}
}
