package gauntlet_test

import (
	"slices"
	"strings"
	"testing"

	"throne/sim/dice"
	"throne/sim/duel"
	"throne/sim/gauntlet"
)

func TestEveryRelicHasAffinitiesAndTempersThatShow(t *testing.T) {
	for _, id := range duel.Gauntlet().Relics() {
		if n := len(gauntlet.AffinitiesOf(id)); n < 1 || n > 2 {
			t.Errorf("%s has %d affinities", id, n)
		}
		held := gauntlet.Held{ID: id}
		for next, more := held.Next(); more; next, more = held.Next() {
			if next.Describe() == held.Describe() && next.Rules().Cooldown(id) >= held.Rules().Cooldown(id) {
				t.Errorf("%s is no better than before: %s", next.Name(), next.Describe())
			}
			held = next
		}
	}
	if strays := gauntlet.AffinitiesOf(duel.NoRelic); strays != nil {
		t.Errorf("%v list a relic that does not exist", strays)
	}
}

func TestEveryRuleHasItsOwnText(t *testing.T) {
	var texts []string
	for a := range gauntlet.AffinityCount {
		texts = append(texts, a.Small().Describe(), a.Large().Describe(), a.CounterText())
	}
	for o := gauntlet.Oath(1); o <= gauntlet.OathCount; o++ {
		texts = append(texts, o.Name()+".", o.Gain())
		if o.Price() == "" {
			t.Errorf("%s is free", o)
		}
	}
	for b := gauntlet.Boss(1); b <= gauntlet.BossCount; b++ {
		texts = append(texts, b.Rule())
	}
	for height := 2; height <= gauntlet.Heights; height++ {
		texts = append(texts, gauntlet.Hardship(height))
	}
	for i, text := range texts {
		if len(text) < 5 || !strings.HasSuffix(text, ".") || strings.Contains(text, "{") || slices.Index(texts, text) != i {
			t.Errorf("text %d is %q", i, text)
		}
	}
}

func TestARunDealsSixtyRelicsAndFoesBuiltFromThem(t *testing.T) {
	for seed := range dice.Seed(3) {
		r := play(t, tierlist, seed)
		pool := r.Pool()
		if len(slices.Compact(slices.Clone(pool))) != gauntlet.PoolSize {
			t.Fatalf("the pool is %v", pool)
		}
		for _, b := range r.History {
			for _, h := range slices.Concat(b.Build.Places[:], b.Foe.Places[:]) {
				if h.ID != duel.NoRelic && !slices.Contains(pool, h.ID) {
					t.Errorf("seed %d, bout %d: %s is not in the pool", seed, b.Number, h.ID)
				}
			}
			if slices.Max(pips(b.Foe.Build)) < gauntlet.SmallBonusAt || gauntlet.IsBossBout(b.Number) == (b.Foe.Boss == gauntlet.NoBoss) {
				t.Errorf("seed %d, bout %d: the foe is %+v", seed, b.Number, b.Foe)
			}
		}
	}
}

func pips(b gauntlet.Build) []int {
	all := b.Pips()
	return all[:]
}

func buildOf(t *testing.T, relics string) gauntlet.Build {
	t.Helper()
	b := gauntlet.Build{Name: "Test", Stats: duel.Stats{4, 4, 4, 4, 4, 4}}
	for name := range strings.FieldsSeq(relics) {
		id, found := duel.RelicByID(name)
		if !found || !b.Gain(id) {
			t.Fatalf("cannot gain %s", name)
		}
	}
	return b
}

func TestOnlyEquippedRelicsGiveBonuses(t *testing.T) {
	flame := []duel.Trait{gauntlet.Flame.Small(), gauntlet.Flame.Large()}
	for relics, want := range map[string][]duel.Trait{
		"ember-lash ember-lash":                                     nil,
		"ember-lash meteor-oath":                                    flame[:1],
		"ember-lash meteor-oath giantbane":                          flame[:1],
		"ember-lash meteor-oath giantbane whetstone-oath":           flame,
		"ember-lash meteor-oath giantbane barkbound whetstone-oath": flame[:1],
	} {
		b := buildOf(t, relics)
		if got := b.Champion().Traits; !slices.Equal(got, want) {
			t.Errorf("%s: got %v, want %v", relics, got, want)
		}
	}
}

func swearing(b gauntlet.Build, id string) gauntlet.State {
	s := gauntlet.State{Height: 1, Phase: gauntlet.Swearing, Crowns: 1, Build: b}
	for o := range gauntlet.OathCount + 1 {
		if o.String() == id {
			s.Oaths[0] = o
		}
	}
	return s.Preview(gauntlet.Action{Verb: gauntlet.Swear})
}

func TestOathsChangeTheRun(t *testing.T) {
	b := buildOf(t, "ember-lash ember-lash ember-lash meteor-oath sunder viper-jab twin-blades mjolnir")
	even := &gauntlet.Foe{Risk: gauntlet.Even}
	plain := swearing(b, "glass")
	beggar := swearing(b, "beggar")
	if beggar.Purse(even) >= plain.Purse(even) {
		t.Errorf("the beggar's purse is %d", beggar.Purse(even))
	}
	tyrant, heir := swearing(b, "tyrant"), swearing(b, "heir")
	if tyrant.Crowns != 1 || heir.Crowns != 2 {
		t.Errorf("of one crown, the tyrant has %d and the heir %d", tyrant.Crowns, heir.Crowns)
	}
	if smith := swearing(b, "smith").Build; smith.Places[0].Temper != 2 || smith.Places[1].Temper != 1 || smith.Places[gauntlet.FirstBench].Temper != 0 {
		t.Errorf("the smith has %v", smith.Places)
	}
	if zealot := swearing(b, "zealot").Build; pips(zealot)[gauntlet.Flame] != 4 {
		t.Errorf("the zealot has %v", pips(zealot))
	}

	scholar := swearing(b, "scholar").Build
	weapon := b.Places[gauntlet.WeaponPlace].ID
	if place, _ := scholar.Find(weapon); place < gauntlet.FirstBench || scholar.Fits(weapon, gauntlet.WeaponPlace) {
		t.Fatalf("the scholar has %v", scholar.Places)
	}
	scholar.Swap(gauntlet.WeaponPlace, gauntlet.FirstBench)
	fight := duel.RecordBout(duel.Gauntlet(), scholar.Champion(), b.Champion(), 1)
	usesFifth := func(e duel.Event) bool {
		return e.Kind == duel.Acted && e.Side == duel.A && e.Relic.String() == "twin-blades"
	}
	if !slices.ContainsFunc(fight.Events, usesFifth) {
		t.Error("the scholar never used his fifth active")
	}
}
