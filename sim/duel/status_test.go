package duel

import "testing"

func TestStatusesFromDifferentRelicsAddAndOneRelicOnlyRenews(t *testing.T) {
	me, foe := spar(t, "torpor frost-palm", "")
	me.use("frost-palm")
	me.wait(Second)
	me.use("frost-palm")
	foe.keeps(readTempo, 108.75, 3*Second, 145)
	me.use("torpor")
	foe.keeps(readTempo, 72.5, 3*Second, 108.75)
}

func TestBurnsAndPoisonsDueTogetherAreOnePieceOfDamage(t *testing.T) {
	me, _ := spar(t, "ember-lash meteor-oath viper-jab kusanagi", "")
	me.use("ember-lash")
	me.use("meteor-oath")
	me.use("viper-jab")
	for second, want := range []Milli{11 * One, 11 * One, 11 * One, 7 * One, 2 * One} {
		events := me.wait(Second).events
		if events[0].Amount != want || len(events) > 1 && events[1].Kind == Harmed {
			t.Errorf("second %d logged %+v, want one harm of %s", second+1, events, want)
		}
	}
}

func TestDebuffShorteningAddsAndRoundsDown(t *testing.T) {
	me, foe := spar(t, "ironknock viper-jab meteor-oath", "living-armor unbowed")
	foe.cast()
	me.sometimes(0.12, me.strike, debuffed)
	foe.keeps(readTempo, 0, 8, 145) // a fifth of 42
	me.use("meteor-oath")           // 36 ticks: no pulse fits
	foe.pulses(0, 0)
	me.use("viper-jab") // 60 ticks: the last one pulses
	foe.pulses(1, -2)
}

func TestImmunityStopsPulsesAndNewDebuffsWhileOldOnesRunDown(t *testing.T) {
	me, foe := spar(t, "sanctuary weaken", "ember-lash mirror-mantle")
	foe.use("ember-lash")
	foe.use("mirror-mantle")
	me.use("sanctuary")
	me.use("weaken")
	me.has(readAP, 100)
	me.wait(10 * Second)
	me.has(readHP, 831) // three pulses of the four
}

func TestTheShieldClosestToExpiryAbsorbsFirst(t *testing.T) {
	me, foe := spar(t, "aegis-of-ages bulwark-hymn", "att=50")
	me.use("bulwark-hymn")
	me.wait(Second)
	me.use("aegis-of-ages")
	foe.strike().deals(80)
	me.keeps(readShield, 140, 7*Second, 120)
	foe.strike()
	me.keeps(readShield, 60, 8*Second, 0)
	me.has(readHP, 1000)
}

func TestOfShieldsThatExpireTogetherTheOlderAbsorbsFirst(t *testing.T) {
	me, foe := spar(t, "aegis-of-ages bulwark-hymn", "")
	me.use("bulwark-hymn")
	me.use("aegis-of-ages")
	foe.strike()
	me.has(readStatus("bulwark-hymn"), 0)
	me.has(readShield, 60)
}

func TestHexesCannotBeEvadedParriedOrEchoed(t *testing.T) {
	me, foe := spar(t, "weaken", "parry-stance mothwing-veil fates-echo")
	foe.cast()
	me.sometimes(1, me.cast, debuffed)
	foe.has(readStatus("parry-stance"), 1)
}

func TestACleanseLiftsASeal(t *testing.T) {
	me, foe := spar(t, "seal-relic", "royal-cleave repose")
	me.cast()
	foe.chooses("repose")
	foe.use("repose")
	foe.chooses("royal-cleave")
}
