package duel

// VIT 20 is 40 DEF. INT 10 appears to show that potency leaves strikes alone.
var strikeCases = []relicCase{
	{"royal-cleave", 6, func(r relicTest) { r.bearer("int=10").cast().deals(190) }},
	{"sunder", 8, func(r relicTest) {
		me, foe := r.spar("int=10", "vit=20")
		me.cast().deals(176) // 210² ÷ 250: the rider comes after the hit
		foe.keeps(readDEF, 32, 5*Second, 40)
	}},
	{"seven-cuts", 10, func(r relicTest) {
		r.bearer("").cast().deals(40, 40, 40, 40, 40, 40, 40)
		me, _ := r.spar("", "vit=20")
		me.cast().deals(20, 20, 20, 20, 20, 20, 20) // each faces DEF alone: 40² ÷ 80
	}},
	{"kingsbane", 12, func(r relicTest) {
		me, foe := r.spar("", "hp=250")
		me.cast().deals(220)
		foe.at(249.999)
		me.cast().deals(440)
	}},
	{"blooddrain", 9, func(r relicTest) {
		me := r.bearer("hp=500 int=10")
		me.cast().deals(180)
		me.has(readHP, 608)
	}},
	{"ember-lash", 7, func(r relicTest) {
		me, foe := r.spar("int=10", "")
		me.wait(17)
		me.cast().deals(160)
		foe.has(readHP, 840)
		foe.pulses(4, -3)
	}},
	{"viper-jab", 5, func(r relicTest) {
		me, foe := r.spar("", "")
		me.cast().deals(140)
		foe.pulses(5, -2)
	}},
	{"frost-palm", 8, func(r relicTest) {
		me, foe := r.spar("", "")
		me.cast().deals(150)
		foe.keeps(readTempo, 108.75, 3*Second, 145)
	}},
	{"thunder-split", 9, func(r relicTest) {
		me := r.bearer("")
		me.cast().deals(200)
		me.sometimes(0.4, me.cast, landed(2)).deals(200, 100)

		me, foe := r.spar("", "parry-stance")
		foe.cast()
		me.sometimes(0.4, me.cast, landed(1)).deals(100)

		me, _ = r.spar("tyrfing", "max=5000")
		for range 3 {
			me.strike()
		}
		me.sometimes(0.4, me.cast, landed(2)).deals(500, 250)
	}},
	{"lions-pounce", 7, func(r relicTest) {
		me, foe := r.spar("", "parry-stance sanctuary mothwing-veil")
		foe.cast()
		me.sometimes(1, me.cast, landed(1)).deals(190)
		foe.has(readStatus("parry-stance"), 1)
		foe.use("sanctuary")
		me.cast().deals()

		me, _ = r.spar("", "fates-echo")
		me.sometimes(0.1, me.cast, caused(Echoed)).deals()
	}},
	{"grave-toll", 11, func(r relicTest) {
		for hp, want := range map[float64]float64{1000: 150, 800.001: 150, 800: 250, 500: 350, 1: 550} {
			r.bearer("").at(hp).cast().deals(want)
		}
	}},
	{"void-piercer", 14, func(r relicTest) {
		me, _ := r.spar("", "vit=20")
		me.cast().deals(240)
		me, _ = r.spar("dark", "vit=20 wardwoven")
		me.cast().deals(317) // 240 × 1.5 × 0.88: it skips only DEF
	}},
	{"gilded-comet", 16, func(r relicTest) { r.bearer("").cast().deals(340) }},
	{"widows-kiss", 10, func(r relicTest) {
		me := r.bearer("hp=500")
		me.cast().deals(200)
		me.has(readHP, 600)
	}},
	{"rending-roar", 8, func(r relicTest) {
		me, foe := r.spar("", "")
		me.cast().deals(170)
		foe.keeps(readAP, 80, 5*Second, 100)
	}},
	{"twin-blades", 6, func(r relicTest) { r.bearer("").cast().deals(150, 150) }},
	{"rising-sun", 12, func(r relicTest) {
		me := r.bearer("")
		me.cast().deals(260)
		me.sometimes(0.28, me.cast, critted).deals(416)
		me.has(readCrit, 0.03)
	}},
	{"sovereigns-wrath", 13, func(r relicTest) {
		me := r.bearer("int=10")
		me.cast().deals(230)
		me.keeps(readAP, 115, 6*Second, 100)

		me, foe := r.spar("", "parry-stance")
		foe.cast()
		me.cast().deals()
		me.has(readAP, 100) // the buff is a rider, and needs the hit
	}},
	{"last-light", 10, func(r relicTest) {
		for hp, want := range map[float64]float64{1000: 160, 900.001: 160, 900: 300, 500: 860, 1: 1420} {
			r.bearer("").at(hp).cast().deals(want)
		}
	}},
	{"meteor-oath", 18, func(r relicTest) {
		me, foe := r.spar("", "")
		me.cast().deals(300)
		foe.pulses(3, -4)
	}},
}
