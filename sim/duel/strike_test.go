package duel

import "testing"

func TestAvoidanceGoesImmunityParryEvasionEcho(t *testing.T) {
	me, foe := spar(t, "", "sanctuary parry-stance mothwing-veil fates-echo")
	foe.use("sanctuary")
	foe.use("parry-stance")
	me.sometimes(1, me.strike, caused(Immune))
	me.wait(90)
	me.sometimes(1, me.strike, caused(Parried))
	me.sometimes(0.12, me.strike, caused(Evaded))
	me.sometimes(0.88*0.1, me.strike, caused(Echoed))
}

func TestAnAvoidedHitBringsNothing(t *testing.T) {
	me, foe := spar(t, "ember-lash crimson-tithe kusanagi hp=500", "parry-stance thorn-covenant")
	foe.cast()
	me.cast().deals()
	me.has(readHP, 500)
	foe.pulses(0, 0)
}

func TestDamageBonusesAddAndThenCritWheelAndWardwovenMultiply(t *testing.T) {
	me, _ := spar(t, "dark hp=500 momentum warmonger giantbane", "vit=20 wardwoven")
	me.cast()
	// 128 × (1 + 0.08 + 0.2 + 0.18) × 1.6 × 1.5 × 0.88
	me.sometimes(0.03, me.strike, critted).deals(395)
}

func TestEachHitRollsItsOwnCrit(t *testing.T) {
	me, _ := spar(t, "twin-blades luc=27", "")
	me.sometimes(2*0.3*0.7, me.cast, func(o aftermath) bool { return o.crits() == 1 })
}

func TestTheMultiplierIsFixedBeforeTheCostAndBonusesAfterIt(t *testing.T) {
	me, _ := spar(t, "last-light muramasa warmonger hp=901", "")
	me.cast().deals(166) // still ×1.6, but with one step of Warmonger
}

func TestLifestealAddsUpAndCountsShieldsAndOverkill(t *testing.T) {
	me, foe := spar(t, "blooddrain crimson-tithe soul-ledger hp=100", "aegis-of-ages hp=1")
	foe.cast()
	me.cast().deals(180)
	me.has(readHP, 256.6) // 87% of 180
}

func TestHealingStopsAtMaxHP(t *testing.T) {
	me, _ := spar(t, "lifegift hp=999.5", "")
	me.cast()
	me.has(readHP, 1000)
}

func TestLifestealComesBeforeThorns(t *testing.T) {
	me, _ := spar(t, "blooddrain hp=10", "thorn-covenant")
	me.cast()
	me.has(readHP, 85.6) // + 108 − 32.4
}

func TestAKillingBlowIsReflectedButTheDeadDoNotHeal(t *testing.T) {
	me, foe := spar(t, "", "thorn-covenant soul-ledger hp=1")
	me.strike()
	me.has(readHP, 971.2)
	foe.has(readHP, 0)
	me.wins()
}

func TestEitherDeathCancelsTheRestOfAStrike(t *testing.T) {
	me, _ := spar(t, "seven-cuts", "hp=50")
	me.cast().deals(40, 40)
	me, foe := spar(t, "seven-cuts hp=20", "thorn-covenant")
	me.cast().deals(40, 40, 40)
	foe.wins()
}

func TestIndirectDamageMeetsOnlyImmunityWardwovenAndShields(t *testing.T) {
	const defences = "vit=50 guardians-oath parry-stance aegis-of-ages sanctuary thorn-covenant max=100"
	me, foe := spar(t, defences, "dark thorn-covenant")
	me.use("guardians-oath")
	me.use("parry-stance")
	me.has(readRecoil, 28.8)
	me.strike()
	foe.has(readHP, 840) // thorns are never reflected
	me.use("aegis-of-ages")
	me.has(readRecoil, 16.8)
	me.use("sanctuary")
	me.has(readRecoil, 0)

	me, _ = spar(t, "wardwoven att=1", "thorn-covenant")
	me.has(readRecoil, 0.316) // 18% of 2, × 0.88, with no minimum
}

func TestCostsPassShieldsAndImmunityButNeverKill(t *testing.T) {
	me, _ := spar(t, "bloodrage aegis-of-ages sanctuary wardwoven hp=6", "")
	me.use("bloodrage")
	me.use("aegis-of-ages")
	me.use("sanctuary")
	me.keeps(readHP, 6, Second, 2.25)
	me.wait(7 * Second)
	me.has(readHP, 1)
	me.has(readShield, 120)
}
