package duel

// boosts checks what a boon adds to a reading and for how long: at INT 0, and
// at INT 10, where potency is ×1.3.
func (r relicTest) boosts(build string, read reading, lasts Tick, plain, potent float64) {
	r.Helper()
	for wits, gain := range map[string]float64{" int=0": plain, " int=10": potent} {
		me := r.bearer(build + wits)
		before := float64(read(me)) / 1000
		me.cast()
		me.keeps(read, before+gain, lasts, before)
	}
}

var boonCases = []relicCase{
	{"roar-of-kings", 10, func(r relicTest) { r.boosts("", readAP, 6*Second, 30, 39) }},
	{"zephyr-step", 12, func(r relicTest) { r.boosts("", readTempo, 6*Second, 36.25, 47.125) }},
	{"bloodrage", 14, func(r relicTest) {
		r.boosts("", readAP, 8*Second, 45, 58.5)
		me := r.bearer("int=10")
		me.cast()
		me.pulses(8, -3.75) // potency leaves the bleed alone
	}},
	{"gilded-frame", 12, func(r relicTest) { r.boosts("", readAP, 8*Second, 32, 41.6) }},
	{"titans-vigor", 14, func(r relicTest) {
		r.boosts("vit=20", readDEF, 8*Second, 8, 10.4)
		r.mends(60, 78)
		me := r.bearer("")
		me.cast()
		me.has(readHP, 1000) // timed VIT adds no max HP
	}},
	{"foresight", 12, func(r relicTest) {
		r.boosts("", readStat(INT), 8*Second, 4, 5.2)
		me, foe := r.spar("", "")
		me.cast()
		foe.keeps(readTempo, 121, 8*Second, 145)
	}},
	{"fortunes-smile", 14, func(r relicTest) {
		r.boosts("", readCrit, 8*Second, 0.04, 0.052)
		me, _ := r.spar("", "vit=23")
		me.cast()
		me.strike().deals(128) // 46 DEF pierced by 6: 160² ÷ 200
	}},
	{"overlords-cadence", 16, func(r relicTest) { r.boosts("", readTempo, 5*Second, 50.75, 65.975) }},
	{"steelsong", 12, func(r relicTest) {
		r.boosts("", readCrit, 6*Second, 0.2, 0.26)
		me := r.bearer("")
		me.cast()
		me.sometimes(0.23, me.strike, critted).deals(256)
	}},
	{"living-armor", 16, func(r relicTest) {
		r.boosts("vit=20", readDEF, 8*Second, 12, 15.6)
		me, foe := r.spar("int=10", "jinx weaken")
		foe.use("jinx")
		me.cast()
		foe.use("weaken")
		me.keeps(readStatus("jinx"), 1, 8*Second, 0)   // already running
		me.keeps(readStatus("weaken"), 1, 3*Second, 0) // halved, whatever the potency
	}},
	{"momentum", 10, func(r relicTest) {
		me, _ := r.spar("twin-blades", "max=5000")
		me.cast()
		me.strike().deals(173)
		me.use("twin-blades").deals(174, 174) // one stack for the whole strike
		for _, want := range []float64{198, 211, 224, 224} {
			me.strike().deals(want)
		}
		me.wait(Second)
		me.strike()
		me.keeps(readBlow, 224, 7*Second, 160) // strikes do not extend it
		me.wait(9 * Second)
		me.cast()
		me.strike().deals(173)

		me = r.bearer("int=10")
		me.cast()
		me.strike().deals(177) // 10.4% a stack
		me.strike().deals(193)
	}},
	{"ascendance", 30, func(r relicTest) {
		for stat := range StatCount {
			r.boosts("", readStat(stat), 5*Second, 2, 2.6)
		}
	}},
}
