package duel

import (
	"fmt"
	"slices"
	"testing"

	"throne/sim/dice"
)

// pinnedKings deals the nth pair. The first King's relics walk through the
// catalogue; the second has from none to a full loadout.
func pinnedKings(n int) (a, b King) {
	a = dealKing(dice.Seed(n), 0)
	for i := range 4 {
		a.Actives[i] = RelicID(1 + (n+15*i)%60)
	}
	a.Passives = [2]RelicID{RelicID(61 + n%30), RelicID(61 + (n+15)%30)}
	a.Weapon = RelicID(91 + n%10)
	return a, dealKing(dice.Seed(1000+n), 7-n%8)
}

// Every replay depends on these figures, on every platform. A change to them
// is a new version of the rules, never an edit to this test.
func TestPinnedHashes(t *testing.T) {
	if got, want := Standard().Digest(), uint32(0x9e85e306); got != want {
		t.Errorf("the digest of the rules is %#x, want %#x", got, want)
	}
	want := []string{
		"a 188 ffb960233bb48ec2", "a 4379 67758ea01e203bf9",
		"b 649 29ea0422896ee0c7", "a 1027 5f429f212fc2db2f",
		"a 1530 12528d079c86018d", "b 1784 3f709f8609716245",
		"a 1093 bc39c2ee013dd473", "a 901 7285c66e67adcd7b",
		"b 497 c1306053ed6f60c7", "b 1366 3ec56e96354e5c65",
		"b 591 40e27994efe74915", "b 740 b80a7b7f8e5886c9",
		"a 494 661927b57a5913e6", "b 5400 723648a0210f8ead",
		"a 735 a18dfc9e2cc1c095", "a 1562 d5d9df10fd13c24e",
	}
	for n := range 16 {
		a, b := pinnedKings(n)
		r := Record(Standard(), a, b, dice.Seed(n)).Result
		if got := fmt.Sprintf("%s %d %s", r.Winner, r.Ticks, r.Hash); got != want[n] {
			t.Errorf("duel %d: got %q, want %q", n, got, want[n])
		}
	}

	// Many more duels, folded into one figure, reach the rarer rules.
	var folded uint64
	var carried, used [RelicCount + 1]bool
	var suddenDeaths int
	for n := range 1500 {
		a, b := pinnedKings(n)
		var events []Event
		m := NewMatch(Standard(), a, b, dice.Seed(n))
		m.log = &events
		r := m.Finish()
		folded = dice.Mix(folded ^ uint64(r.Hash))
		if r.SuddenDeath {
			suddenDeaths++
		}
		for _, id := range a.Slots() {
			carried[id] = true
		}
		for _, e := range events {
			used[e.Relic] = used[e.Relic] || e.Kind == Acted
		}
	}
	if got, want := Hash(folded).String(), "82d5d96b4cbb7cfb"; got != want {
		t.Errorf("the folded hash is %s, want %s", got, want)
	}
	if slices.Contains(carried[1:], false) || slices.Contains(used[:61], false) || suddenDeaths == 0 {
		t.Errorf("the pinned duels miss something: carried %v, used %v, %d Sudden Deaths", carried, used[:61], suddenDeaths)
	}
}
