package duel

var weaponCases = []relicCase{
	{"excalibur", 0, func(r relicTest) {
		me := r.bearer("twin-blades")
		me.has(readAP, 101)
		me.cast().deals(242, 242) // 151.5 × 1.6
		me.strike().deals(162)

		me, foe := r.spar("", "parry-stance")
		foe.cast()
		me.strike().deals() // a miss uses it up
		me.strike().deals(162)
	}},
	{"muramasa", 0, func(r relicTest) {
		me := r.bearer("twin-blades aegis-of-ages")
		me.has(readCrit, 0.18)
		me.use("aegis-of-ages")
		me.cast().deals(150, 150)
		me.has(readHP, 999) // once a strike, through the shield
		me.sometimes(0.18, me.strike, critted).deals(256)
		me.at(1.5).has(readRecoil, 0.5)
		me.at(0.5).has(readRecoil, 0)
	}},
	{"masamune", 0, func(r relicTest) {
		me, foe := r.spar("", "jinx cloudmind")
		me.has(readAP, 110)
		for range 2 {
			me.wait(5 * Second)
			foe.use("jinx")
			me.wait(Second)
			foe.use("cloudmind")
			foe.use("jinx") // renewed, but still the older
			me.keeps(readStatus("jinx"), 1, 2*Second, 0)
			me.keeps(readStatus("cloudmind"), 1, 8*Second, 0)
			me.wait(2 * Second)
			me.t.match.cleanse(me.fighter, 1)
		}
	}},
	{"durandal", 0, func(r relicTest) {
		me := r.bearer("aegis-of-ages vit=20")
		me.has(readDEF, 46)
		me.cast()
		me.has(readShield, 168)
		r.bearer("barkbound vit=20").has(readDEF, 51.52)
	}},
	{"zulfiqar", 0, func(r relicTest) {
		me := r.bearer("royal-cleave")
		me.strike().deals(88, 88)
		me.cast().deals(190)
		me, _ = r.spar("", "vit=20")
		me.strike().deals(70, 70) // 55% of 160² ÷ 200
	}},
	{"tyrfing", 0, func(r relicTest) {
		r.hasMaxHP("vit=6", 90)
		me, _ := r.spar("twin-blades vit=20", "max=5000")
		me.has(readDEF, 38)
		for _, want := range []float64{160, 160, 160, 400, 160, 160, 160} {
			me.strike().deals(want)
		}
		me.cast().deals(375, 375)

		me, _ = r.spar("", "vit=20")
		for _, want := range []float64{128, 128, 128, 364} { // before DEF: 400² ÷ 440
			me.strike().deals(want)
		}
	}},
	{"kusanagi", 0, func(r relicTest) {
		me, foe := r.spar("twin-blades", "")
		me.cast()
		foe.pulses(4, -2) // two hits, one stack
		me.wait(30)
		me.strike()
		foe.keeps(readStatus(r.id), 1, 4*Second, 0)
		foe.keeps(readHP, 540, 30, 538) // renewing keeps the rhythm
	}},
	{"mjolnir", 0, func(r relicTest) {
		me, foe := r.spar("twin-blades", "")
		me.sometimes(0.15, me.cast, caused(Bolt)).deals(150, 150)
		foe.has(readHP, 520) // one bolt, for 60% of 300
		foe.keeps(readTempo, 116, 2*Second, 145)

		me, foe = r.spar("", "parry-stance")
		foe.cast()
		me.sometimes(0, me.strike, debuffed)

		me, _ = r.spar("", "hp=100")
		me.sometimes(0, me.strike, caused(Bolt))

		me, _ = r.spar("att=10", "hp=25.6") // 16, and a bolt of 9.6
		me.sometimes(0.15*0.97, me.strike, caused(Bolt)).deals(16)
		me.wins()
	}},
	{"dainsleif", 0, func(r relicTest) {
		me, foe := r.spar("royal-salve crimson-tithe hp=500", "royal-salve hp=500")
		me.has(readAP, 125)
		me.cast()
		me.has(readHP, 560)
		me.strike().deals(200)
		me.has(readHP, 572)
		foe.cast()
		foe.has(readHP, 420)
	}},
	{"tizona", 0, func(r relicTest) {
		me, foe := r.spar("frost-palm whetstone-oath luc=10", "vit=20 iron-verdict repose")
		me.has(readAP, 113.52) // (100 + 8% of 40, before pierce) × 1.1
		foe.cast()
		me.has(readAP, 114.928) // 8% of 56
		me.cast()
		foe.has(readTempo, 101.5) // −5% and −25% add
		foe.use("repose")
		foe.has(readTempo, 137.75) // it is no debuff
	}},
}
