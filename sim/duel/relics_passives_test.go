package duel

var passiveCases = []relicCase{
	{"titanblood", 0, func(r relicTest) {
		r.hasMaxHP("vit=6", 115)
		r.hasMaxHP("vit=1", 58) // 57.5 goes up
	}},
	{"barkbound", 0, func(r relicTest) { r.bearer("vit=20").has(readDEF, 44.8) }},
	{"whetstone-oath", 0, func(r relicTest) { r.bearer("").has(readAP, 110) }},
	{"zephyrborn", 0, func(r relicTest) { r.bearer("").has(readTempo, 159.5) }},
	{"falcons-discipline", 0, func(r relicTest) { r.bearer("").has(readAP, 124) }},
	{"fortune-touched", 0, func(r relicTest) { r.bearer("").has(readStat(LUC), 3) }},
	{"archivist", 0, func(r relicTest) {
		me, foe := r.spar("", "")
		me.has(readStat(INT), 3)
		foe.has(readTempo, 121)
	}},
	{"regicide", 0, func(r relicTest) {
		me := r.bearer("")
		me.strike().deals(160)
		me.sometimes(0.03, me.strike, critted).deals(304)
	}},
	{"duelists-instinct", 0, func(r relicTest) {
		me := r.bearer("")
		me.has(readCrit, 0.15)
		me.sometimes(0.15, me.strike, critted).deals(256)
	}},
	{"mothwing-veil", 0, func(r relicTest) {
		me, foe := r.spar("veil-of-stars", "")
		foe.sometimes(0.12, foe.strike, caused(Evaded)).deals()
		me.cast()
		foe.sometimes(0.37, foe.strike, caused(Evaded))
	}},
	{"crimson-tithe", 0, func(r relicTest) {
		me := r.bearer("ember-lash hp=500")
		me.cast().deals(160)
		me.has(readHP, 519.2)
		me.pulses(0, 0) // hits only
	}},
	{"soul-ledger", 0, func(r relicTest) {
		me := r.bearer("ember-lash hp=500")
		me.cast().deals(160)
		me.has(readHP, 524)
		me.pulses(4, 0.45)

		me, foe := r.spar("thornskin hp=500", "")
		me.cast()
		foe.strike()
		me.has(readHP, 347.2) // 15% of the 48 reflected

		me = r.bearer("mjolnir hp=500")
		me.sometimes(0.15, me.strike, caused(Bolt))
		me.has(readHP, 538.4) // 15% of 160 + 96
	}},
	{"thorn-covenant", 0, func(r relicTest) {
		me, foe := r.spar("thornskin", "")
		foe.has(readRecoil, 28.8)
		me.cast()
		foe.has(readRecoil, 76.8)
	}},
	{"everheart", 0, func(r relicTest) {
		me := r.bearer("hp=880 int=10")
		me.pulses(10, 12) // and then he is whole
	}},
	{"wardwoven", 0, func(r relicTest) {
		me, foe := r.spar("", "ember-lash")
		foe.cast().deals(141)
		me.pulses(4, -2.64)
	}},
	{"unerring-eye", 0, func(r relicTest) {
		me, foe := r.spar("", "parry-stance sanctuary")
		me.strike().deals(160)
		foe.cast()
		me.strike().deals(173)
		foe.has(readStatus("parry-stance"), 1)
		foe.use("sanctuary")
		me.strike().deals()

		me, _ = r.spar("", "mothwing-veil")
		me.sometimes(1, me.strike, landed(1)).deals(173)
		me, _ = r.spar("", "fates-echo")
		me.sometimes(0.9, me.strike, landed(1)).deals(160)
	}},
	{"unbowed", 0, func(r relicTest) {
		me, foe := r.spar("", "weaken ember-lash")
		foe.use("ember-lash")
		me.pulses(2, -3) // 168 ticks have room for two
		foe.use("weaken")
		me.keeps(readAP, 75, 252, 100)
	}},
	{"fates-echo", 0, func(r relicTest) {
		_, foe := r.spar("", "")
		foe.sometimes(0.1, foe.strike, caused(Echoed)).deals()
	}},
	{"ironknock", 0, func(r relicTest) {
		me, foe := r.spar("", "")
		me.sometimes(0.12, me.strike, debuffed).deals(160)
		foe.keeps(readTempo, 0, 42, 145)

		me = r.bearer("twin-blades")
		me.sometimes(1-0.88*0.88, me.cast, debuffed)
	}},
	{"sweeping-edge", 0, func(r relicTest) {
		me, foe := r.spar("twin-blades roar-of-kings", "parry-stance max=5000")
		foe.cast()
		me.strike().deals() // a miss counts
		me.strike().deals(160)
		me.cast().deals(210, 210)
		me.cast().deals(150, 150)
		me.strike().deals(160)
		me.use("roar-of-kings") // a boon does not
		me.strike().deals(291)  // 208 × 1.4
	}},
	{"warmonger", 0, func(r relicTest) {
		for hp, want := range map[float64]float64{900.001: 160, 900: 166, 500: 192, 1: 218} {
			r.bearer("").at(hp).strike().deals(want)
		}
	}},
	{"last-bastion", 0, func(r relicTest) {
		me := r.bearer("vit=20 iron-verdict")
		me.at(300).has(readDEF, 40)
		me.at(299.999).has(readDEF, 54)
		me.cast()
		me.has(readDEF, 70) // +35% and +40% add
	}},
	{"relentless-march", 0, func(r relicTest) { r.bearer("").has(readTempo, 156.6) }},
	{"coronation", 0, func(r relicTest) {
		me := r.bearer("zephyr-step aegis-of-ages sovereigns-wrath")
		me.use("aegis-of-ages")
		me.has(readBlow, 160)
		me.use("zephyr-step")
		me.keeps(readBlow, 184, 6*Second, 160)
		me.wait(6 * Second)
		me.use("sovereigns-wrath")
		me.has(readBlow, 184) // from 115 AP alone: a rider is no boon
	}},
	{"giantbane", 0, func(r relicTest) {
		me, foe := r.spar("twin-blades", "hp=600")
		me.has(readBlow, 160)
		foe.at(600.001)
		me.has(readBlow, 189)
		me.cast().deals(177, 150) // each hit reads HP afresh
	}},
	{"heirseeker", 0, func(r relicTest) {
		me, foe := r.spar("", "hp=250")
		me.has(readBlow, 160)
		foe.at(249.999)
		me.has(readBlow, 200)
	}},
	{"spellguard", 0, func(r relicTest) {
		me, foe := r.spar("", "weaken")
		foe.sometimes(0.25, foe.cast, caused(Resisted))
		me.has(readAP, 100)

		_, foe = r.spar("", "rending-roar")
		foe.sometimes(1, foe.cast, debuffed) // a rider is no hex
	}},
	{"blood-pact", 0, func(r relicTest) {
		r.bearer("").has(readAP, 115)
		r.hasMaxHP("vit=6", 90)
		r.hasMaxHP("vit=6 titanblood", 105)
	}},
	{"ninth-life", 0, func(r relicTest) {
		me, foe := r.spar("hp=100", "twin-blades kusanagi")
		foe.cast().deals(150) // the immunity stops the poison and the second hit
		me.has(readHP, 1)
		me.pulses(0, 0)
		foe.keeps(readBlow, 0, 90, 160)
		me.wait(90)
		foe.strike()
		foe.wins()

		me, foe = r.spar("hp=161", "ember-lash")
		foe.cast()
		me.wait(Second)
		foe.keeps(readBlow, 0, 89, 160) // saved from a pulse, he loses that tick
	}},
	{"hemoedge", 0, func(r relicTest) {
		me := r.bearer("royal-cleave hp=500")
		me.cast()
		me.has(readHP, 500)
		me.strike()
		me.has(readHP, 532)
	}},
}
