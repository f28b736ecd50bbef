package duel

// mends checks the HP that a skill restores at once: at INT 0, and at INT 10,
// where potency is ×1.3.
func (r relicTest) mends(plain, potent float64) {
	r.Helper()
	for build, gain := range map[string]float64{"int=0": plain, "int=10": potent} {
		me := r.bearer(build).at(100)
		me.cast()
		me.has(readHP, 100+gain)
	}
}

var mendCases = []relicCase{
	{"menders-touch", 6, func(r relicTest) { r.mends(70, 91) }},
	{"royal-salve", 9, func(r relicTest) { r.mends(120, 156) }},
	{"sanctified-renewal", 14, func(r relicTest) {
		r.mends(0, 0)
		for build, each := range map[string]float64{"int=0": 30, "int=10": 39} {
			me := r.bearer(build).at(100)
			me.cast()
			me.pulses(6, each)
		}
	}},
	{"lifegift", 20, func(r relicTest) { r.mends(250, 325) }},
	{"crimson-communion", 16, func(r relicTest) {
		me := r.bearer("aegis-of-ages stone-vigil hp=500 int=10")
		me.use("aegis-of-ages")
		me.wait(Second)
		me.use("stone-vigil")
		me.cast()
		me.has(readHP, 617)                    // half of 120 + 60, × 1.3
		me.keeps(readShield, 90, 7*Second, 30) // half of each pool is left
	}},
	{"dawnbreak", 12, func(r relicTest) {
		r.mends(100, 130)
		me, foe := r.spar("", "weaken torpor")
		foe.use("weaken")
		foe.use("torpor")
		me.cast()
		me.has(readAP, 100)
		me.has(readTempo, 145)
	}},
	{"feast-of-crows", 13, func(r relicTest) {
		r.mends(80, 104)
		me, foe := r.spar("soul-ledger hp=100 int=10", "hp=500 vit=20 wardwoven thorn-covenant mirror-mantle")
		foe.cast()
		me.cast().deals()
		foe.has(readHP, 464.8) // 40 × 0.88, past DEF and the Mantle
		me.has(readHP, 151.04) // 35.2 × 1.3, then 15% of 35.2; no thorns
	}},
	{"miracle-of-the-first-king", 45, func(r relicTest) {
		r.mends(600, 780)
		me := r.bearer("hp=100")
		me.chooses(r.id)
		me.cast()
		me.wait(89 * Second)
		me.at(100).chooses("")
	}},
}
