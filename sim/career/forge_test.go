package career

import (
	"reflect"
	"testing"

	"throne/sim/duel"
)

func TestOnlyAReforgeStartsTheCooldown(t *testing.T) {
	s := crowned(t, 1)
	expect(t, "after the first forge", s.ForgeLeft(epoch), 0)
	s = mustApply(t, s, Forge{})
	expect(t, "after a reforge", s.ForgeLeft(epoch), 24*hour)
	if _, err := s.Apply(Forge{Sure: true}, epoch.plus(24*hour-1)); err == nil {
		t.Error("the forge worked a second early")
	}
	s = mustApply(t, wait(t, s, 24*hour), Forge{Sure: true})
	expect(t, "after another", s.ForgeLeft(s.Clock), 24*hour)
}

func TestTheSkipCostsGemsOrStars(t *testing.T) {
	s := mustApply(t, crowned(t, 1), Forge{})
	s.Stars = 50
	for c, want := range map[SkipCooldown][2]int32{{}: {25, 50}, {WithStars: true}: {50, 0}} {
		got := mustApply(t, s, c)
		expect(t, "gems and stars", [2]int32{got.Gems, got.Stars}, want)
		expect(t, "cooldown", got.ForgeLeft(epoch), 0)
	}
}

func TestAReforgeResetsTheKingAndKeepsTheRest(t *testing.T) {
	s := mustApply(t, mythic(t), Crown{Name: "Harald", Points: duel.Stats{6, 3, 3}}, SetTactic{duel.Warden}, Redeem{})
	s = lose(t, standingAt(win(t, s, Fight{}), 400), Fight{})
	s.Dust = 60
	want := s
	want.Birth, want.Forges, want.ForgeCools = s.NextBirth(), 2, epoch.plus(24*hour)
	want.Name, want.Placed, want.TP, want.Wins, want.Losses, want.InfirmaryEnds = "", duel.Stats{}, 0, 0, 0, 0
	if got := mustApply(t, s, Forge{Sure: true}); !reflect.DeepEqual(got, want) || got.Birth == s.Birth {
		t.Errorf("got %+v, want %+v", got, want)
	}
}

func TestOnlyLegendaryAndMythicKingsNeedASecondConfirmation(t *testing.T) {
	s := crowned(t, 1)
	for tier := range TierCount {
		s.Birth.Tier = tier
		_, err := s.Apply(Forge{}, epoch)
		expect(t, tier.Name()+" refused", err != nil, tier == Legendary || tier == Mythic)
	}
}
