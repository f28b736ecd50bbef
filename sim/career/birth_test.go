package career

import (
	"math"
	"testing"

	"pgregory.net/rapid"

	"throne/sim/dice"
	"throne/sim/duel"
)

// checkRate compares a count with its chance, to four standard deviations.
func checkRate(t *testing.T, what any, count, trials int, chance float64) {
	t.Helper()
	want := chance * float64(trials)
	if math.Abs(float64(count)-want) > 4*math.Sqrt(want*(1-chance)) {
		t.Errorf("%v came %d times in %d, want about %.0f", what, count, trials, want)
	}
}

func TestForgesComeAtTheirPrintedOdds(t *testing.T) {
	trials := scaled(1_000_000, 20_000)
	var counts [TierCount]int
	var elements [duel.ElementCount]int
	for s := New(1); s.Forges < uint32(trials); s.Forges++ {
		b := s.NextBirth()
		counts[b.Tier]++
		elements[b.Element]++
	}
	for element, count := range elements {
		checkRate(t, duel.Element(element), count, trials, 0.2)
	}
	for tier, want := range map[Tier]struct {
		perThousand duel.Milli
		free        int32
	}{Common: {939, 0}, Rare: {30, 2}, Epic: {20, 3}, Legendary: {10, 4}, Mythic: {1, 14}} {
		checkRate(t, tier.Name(), counts[tier], trials, float64(want.perThousand)/1000)
		if tier.Odds() != want.perThousand || tier.FreePoints() != want.free {
			t.Errorf("%s prints %s and %d free points, want %+v", tier.Name(), tier.Odds(), tier.FreePoints(), want)
		}
	}
}

func TestBirthsAreLegalAndEvenInElementFaceAndStat(t *testing.T) {
	const trials = 20_000
	var elements [duel.ElementCount]int
	var faces [duel.Faces]int
	var points duel.Stats
	capped := false
	d := dice.New(1)
	for range trials {
		b := rollBirth(&d, Common)
		if err := b.Rolled.Validate(); err != nil {
			t.Fatal(err)
		}
		elements[b.Element]++
		faces[b.Face]++
		points = points.Plus(b.Rolled)
		capped = capped || b.Rolled[duel.ATT] == 10
	}
	for element, count := range elements {
		checkRate(t, duel.Element(element), count, trials, 0.2)
	}
	for face, count := range faces {
		checkRate(t, face, count, trials, 1.0/6)
	}
	for stat, total := range points {
		checkRate(t, duel.Stat(stat), int(total)-trials, 14*trials, 1.0/6)
	}
	if !capped {
		t.Error("no birth reached the cap")
	}
}

func TestEveryTierIsBornWithTwentyPointsInAll(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		d := dice.New(anySeed.Draw(t, "seed"))
		for tier := range TierCount {
			b := rollBirth(&d, tier)
			if err := b.Rolled.Validate(); err != nil || b.Tier != tier || b.Rolled.Total()+tier.FreePoints() != 20 {
				t.Fatalf("a %s birth is %+v: %v", tier.Name(), b, err)
			}
		}
	})
}

// relicsOf counts a King's relics, and reports whether they fill his slots
// from the first.
func relicsOf(k duel.King) (count int, packed bool) {
	packed = true
	for slot, id := range k.Slots() {
		if id != duel.NoRelic {
			packed = packed && slot == count
			count++
		}
	}
	return count, packed
}

func TestARandomKingFillsActivesThenPassivesThenTheWeapon(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		relics := rapid.IntRange(0, 9).Draw(t, "relics")
		k := RandomKing(anySeed.Draw(t, "seed"), relics)
		count, packed := relicsOf(k)
		if err := k.Validate(); err != nil || count != min(relics, 7) || !packed || k.Stats.Total() != 20 {
			t.Fatalf("got %+v: %v", k, err)
		}
	})
}

func TestRandomKingsDrawRelicsAndTacticsEvenly(t *testing.T) {
	const trials = 5000
	var relics [duel.RelicCount + 1]int
	var tactics [duel.TacticCount]int
	for seed := range dice.Seed(trials) {
		k := RandomKing(seed, FullLoadout)
		tactics[k.Tactic]++
		for _, id := range k.Slots() {
			relics[id]++
		}
	}
	chances := map[duel.Kind]float64{duel.ActiveKind: 4.0 / 60, duel.PassiveKind: 2.0 / 30, duel.WeaponKind: 1.0 / 10}
	for id := duel.RelicID(1); id <= duel.RelicCount; id++ {
		checkRate(t, id, relics[id], trials, chances[id.Kind()])
	}
	for tactic, count := range tactics {
		checkRate(t, duel.Tactic(tactic), count, trials, 0.25)
	}
}
