package counsel

import (
	"cmp"
	"flag"
	"slices"
	"testing"

	"throne/sim/duel"
)

var matchups = flag.Int("matchups", 6, "how many matchups the accuracy tests play")

func TestChangesAreLegalDistinctAndComplete(t *testing.T) {
	full, _ := matchup(1)
	for want, c := range map[int]struct {
		king  duel.King
		owned []duel.RelicID
	}{
		3:                     {full, nil},
		3 + 4*100:             {glass, everyRelic()},
		3 + 4*(56*4+28*2+9*1): {full, everyRelic()},
		3 + 4*2:               {giant, append(relics("sunder", "sunder", "excalibur"), duel.NoRelic, 200)},
	} {
		seen := map[duel.Loadout]bool{c.king.Loadout: true}
		all := changes(duel.Standard(), c.king.Loadout, c.owned)
		for _, l := range all {
			k := c.king
			k.Loadout = l
			if err := k.Validate(); err != nil || seen[l] {
				t.Fatalf("%+v is illegal or repeated: %v", l, err)
			}
			seen[l] = true
		}
		if len(all) != want {
			t.Errorf("got %d changes, want %d", len(all), want)
		}
	}
}

func TestChangesAreNamed(t *testing.T) {
	from := king("", glass.Stats, "royal-salve").Loadout
	for want, to := range map[string]duel.Loadout{
		"Switching to Player order":                     {Actives: from.Actives, Tactic: duel.PlayerOrder},
		"Adding Durandal":                               king("", glass.Stats, "royal-salve", "durandal").Loadout,
		"Swapping in Thornskin in place of Royal Salve": king("", glass.Stats, "thornskin").Loadout,
		"Warden with Thornskin in place of Royal Salve": {Actives: [4]duel.RelicID{relics("thornskin")[0]}, Tactic: duel.Warden},
	} {
		if got := nameChange(from, to); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestAdviceWording(t *testing.T) {
	owned := relics("spellguard", "zephyrborn", "repose")
	for want, c := range map[string]struct {
		king, foe duel.King
		owned     []duel.RelicID
	}{
		"Adding Zephyrborn wins 93% of these.":                             {glass, glass, owned},
		"An even match: you win 50% of these, and no single change helps.": {glass, glass, nil},
		"No single change helps: he wins 100% of these.":                   {feeble, giant, owned},
		"Bad luck: you win 100% of these as you are.":                      {giant, feeble, owned},
	} {
		got := finish(NewAdvice(rules, c.king, c.foe, c.owned, 1)).Result()
		if got.Text != want || (got.Loadout == c.king.Loadout) != (got.after == got.before) {
			t.Errorf("got %+v, want %q", got, want)
		}
	}
}

func TestAdviceDoesNotDependOnItsSlices(t *testing.T) {
	owned := relics("titanblood", "muramasa", "ironknock")
	want := finish(NewAdvice(rules, glass, glass, owned, 5)).Result()
	slices.Reverse(owned)
	for _, slice := range []int{1, 777} {
		a := NewAdvice(rules, glass, glass, owned, 5)
		for !a.Step(slice) {
			a.Result() // asking early is harmless
		}
		if got := a.Result(); got != want || !a.Step(0) {
			t.Errorf("slices of %d gave %+v, want %+v", slice, got, want)
		}
	}
}

// contested returns the nth random matchup that its first King loses at least
// one time in ten, as those are the ones in which advice is sought.
func contested(n int) (k, foe duel.King) {
	for try := uint64(0); ; try++ {
		k, foe = matchup(seedOf(n).Split(try))
		if longRun(k, foe, 100) <= 90*duel.Percent {
			return k, foe
		}
	}
}

func TestAdviceAgreesWithALongRun(t *testing.T) {
	if testing.Short() {
		t.Skip("plays long runs")
	}
	var worst duel.Milli
	suggested := 0
	for n := range *matchups {
		k, foe := contested(n)
		s := finish(NewAdvice(rules, k, foe, everyRelic(), seedOf(n))).Result()
		off := distance(s.before, longRun(k, foe, 20_000))
		if s.Loadout != k.Loadout {
			suggested++
			k.Loadout = s.Loadout
			off = max(off, distance(s.after, longRun(k, foe, 20_000)))
		}
		worst = max(worst, off)
		if off > 3*duel.Percent {
			t.Errorf("matchup %d: %+v is off by %s points", n, s, off*100)
		}
	}
	t.Logf("%d matchups, %d suggestions, worst error %s points", *matchups, suggested, worst*100)
}

// bestByForce returns the long-run chance of the best change, found by giving
// every change many more duels than the search can.
func bestByForce(k, foe duel.King) duel.Milli {
	type rated struct {
		king   duel.King
		chance duel.Milli
	}
	var field []rated
	for _, k.Loadout = range changes(duel.Standard(), k.Loadout, everyRelic()) {
		field = append(field, rated{king: k})
	}
	for _, round := range []struct{ games, keep int }{{100, 30}, {2000, 3}, {20_000, 1}} {
		for i := range field {
			field[i].chance = longRun(field[i].king, foe, int64(round.games))
		}
		slices.SortStableFunc(field, func(a, b rated) int { return cmp.Compare(b.chance, a.chance) })
		field = field[:round.keep]
	}
	return field[0].chance
}

func TestAdviceFindsNearlyTheBestChange(t *testing.T) {
	if testing.Short() {
		t.Skip("tries every change at length")
	}
	var worst, total duel.Milli
	count := max(1, *matchups/4)
	for n := range count {
		k, foe := contested(n)
		best := bestByForce(k, foe)
		k.Loadout = finish(NewAdvice(rules, k, foe, everyRelic(), seedOf(n))).search.winner()
		missed := max(0, best-longRun(k, foe, 20_000))
		worst, total = max(worst, missed), total+missed
		if missed > worthwhile {
			t.Errorf("matchup %d: the best change wins %s points more", n, missed*100)
		}
	}
	t.Logf("%d matchups, short of the best by %s points on average and %s at worst", count, total*100/duel.Milli(count), worst*100)
}

// The costliest duels are between fast Kings who cannot hurt each other, and
// a mirror match needs the most of them to measure.
var (
	stubborn = king("Stubborn", duel.Stats{1, 4, 10, 3, 1, 1},
		"royal-cleave", "aegis-of-ages", "royal-salve", "weaken", "everheart", "barkbound", "durandal")
	frantic = king("Frantic", duel.Stats{1, 10, 6, 1, 1, 1},
		"zephyr-step", "overlords-cadence", "sanctified-renewal", "twin-blades", "zephyrborn", "everheart", "mjolnir")
)

func BenchmarkAdvice(b *testing.B) {
	run := func(name string, pair func(n int) (k, foe duel.King)) {
		b.Run(name, func(b *testing.B) {
			var pairs [8][2]duel.King
			for n := range pairs {
				pairs[n][0], pairs[n][1] = pair(n)
			}
			n := 0
			for b.Loop() {
				finish(NewAdvice(rules, pairs[n%8][0], pairs[n%8][1], everyRelic(), seedOf(n)))
				n++
			}
		})
	}
	run("Random", contested)
	for _, k := range []duel.King{stubborn, frantic} {
		run("SuddenDeath"+k.Name, func(int) (_, _ duel.King) { return k, k })
	}
}
