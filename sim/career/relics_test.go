package career

import (
	"testing"

	"throne/sim/duel"
)

func TestCandlesBurnOneAtATimeAndCarryTheirLeftover(t *testing.T) {
	empty := mustApply(t, New(1), Redeem{}, Redeem{}, Redeem{})
	for _, c := range []struct {
		after   Span
		charges int32
		left    Span
	}{{72*hour - 1, 0, 1}, {72 * hour, 1, 72 * hour}, {80 * hour, 1, 64 * hour}, {9*day - 1, 2, 1}, {9 * day, 3, 0}, {30 * day, 3, 0}} {
		s := wait(t, empty, c.after)
		expect(t, "charges", s.Charges, c.charges)
		expect(t, "time left", s.CandleLeft(s.Clock), c.left)
	}
}

func TestOnlyRedeemingFromFullStartsAFreshCandle(t *testing.T) {
	s := mustApply(t, wait(t, mustApply(t, New(1), Redeem{}), 100*hour), Redeem{})
	expect(t, "from full", s.CandleLeft(s.Clock), 72*hour)
	s = mustApply(t, wait(t, s, 10*hour), Redeem{})
	expect(t, "from two charges", s.CandleLeft(s.Clock), 62*hour)
}

func TestDrawsAreEvenOverAllRelics(t *testing.T) {
	trials := scaled(1_000_000, 20_000)
	var counts [duel.RelicCount + 1]int
	kinds := map[duel.Kind]int{}
	for n := range uint32(trials) {
		counts[rollRelic(1, n)]++
	}
	for id := duel.RelicID(1); id <= duel.RelicCount; id++ {
		checkRate(t, id, counts[id], trials, 0.01)
		kinds[id.Kind()] += counts[id]
	}
	for kind, chance := range map[duel.Kind]float64{duel.ActiveKind: 0.6, duel.PassiveKind: 0.3, duel.WeaponKind: 0.1} {
		checkRate(t, kind, kinds[kind], trials, chance)
	}
}

func TestADrawDependsOnNeitherTheTimeNorTheCollection(t *testing.T) {
	s := mustApply(t, New(1), Visit{})
	first := mustApply(t, s, Redeem{})
	id := first.LastDraw.Relic
	if !first.Owns(id) || first.OwnedCount() != 5 || first.Dust != 0 || first.Draws != 1 || first.Charges != 2 {
		t.Errorf("a new relic left %+v", first)
	}
	expect(t, "after a restart", mustApply(t, wait(t, s, hour), Redeem{}).LastDraw, Draw{Relic: id})
	full := mustApply(t, with(s, ownEverything), Redeem{})
	expect(t, "owning all", full.LastDraw, Draw{Relic: id, Duplicate: true})
	expect(t, "dust", full.Dust, 30)
	full.Dust = 9000
	expect(t, "hoarded dust", mustApply(t, full, Redeem{}).Dust, 9030)
}

func TestADecreeIsBoughtByChoiceAndStillSpendsACharge(t *testing.T) {
	const tizona = duel.RelicID(100)
	s := New(1)
	s.Dust = 160
	expect(t, "chosen with no Decree", mustApply(t, s, Redeem{}).LastDraw.Chosen, false)
	s = mustApply(t, s, BuyDecree{})
	if !s.Decreed || s.Dust != 10 || s.Charges != 3 {
		t.Errorf("buying left %+v", s)
	}
	s = mustApply(t, s, Redeem{Pick: tizona})
	if s.Decreed || s.Charges != 2 || !s.Owns(tizona) || s.LastDraw != (Draw{Relic: tizona, Chosen: true}) {
		t.Errorf("picking left %+v", s)
	}
	loadout := duel.Loadout{Actives: [4]duel.RelicID{2: s.Loadout.Actives[0]}, Weapon: tizona, Tactic: duel.Warden}
	expect(t, "loadout", mustApply(t, s, SetLoadout{loadout}).King().Loadout, loadout)
}
