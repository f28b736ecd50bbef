package duel

// curses checks a hex's victim while it runs and after. The caster has INT 10,
// which must not strengthen it, and which holds the victim's tempo to 85.
func (r relicTest) curses(victim string, read reading, during float64, lasts Tick, after float64) {
	r.Helper()
	me, foe := r.spar("int=10", victim)
	me.cast().deals()
	foe.keeps(read, during, lasts, after)
}

// readSeal is the number of the King's sealed slot, from 1, or 0 for none.
func readSeal(k *sparrer) Milli { return Milli(k.sealed+1) * One }

var hexCases = []relicCase{
	{"weaken", 9, func(r relicTest) { r.curses("", readAP, 75, 6*Second, 100) }},
	{"torpor", 11, func(r relicTest) { r.curses("", readTempo, 63.75, 5*Second, 85) }},
	{"sunder-armor", 10, func(r relicTest) { r.curses("vit=20", readDEF, 26, 6*Second, 40) }},
	{"cloudmind", 12, func(r relicTest) {
		r.curses("int=10", readStat(INT), 6, 8*Second, 10)
		r.curses("int=1", readStat(INT), 0, 8*Second, 1)
	}},
	{"jinx", 12, func(r relicTest) {
		r.curses("luc=10", readStat(LUC), 6, 8*Second, 10)
		r.curses("luc=1", readCrit, 0.03, 8*Second, 0.04)
	}},
	{"heavy-crown", 10, func(r relicTest) { r.curses("dex=10", readAP, 148, 8*Second, 180) }},
	{"seal-relic", 15, func(r relicTest) {
		// Cooldowns 16, 6, 6: the earlier of the shortest, pointless though it is.
		r.curses("gilded-comet menders-touch royal-cleave", readSeal, 2, 5*Second, 0)

		me, foe := r.spar("", "royal-cleave gilded-comet")
		foe.use("royal-cleave")
		me.cast()
		foe.has(readSeal, 2) // the shorter one is cooling down
		foe.chooses("")

		me, foe = r.spar("gilded-comet royal-cleave", "seal-relic mirror-mantle")
		foe.cast()
		me.has(readSeal, 3)
		me.wait(Second)
		foe.use("mirror-mantle")
		me.cast()
		me.keeps(readSeal, 2, 5*Second, 0) // reflected, it replaces the seal there

		me, foe = r.spar("", "mirror-mantle royal-cleave")
		foe.cast()
		me.cast()
		me.has(readStatus(r.id), 0) // reflected, with nothing to seal
		foe.has(readSeal, 0)
	}},
	{"terror-gaze", 16, func(r relicTest) {
		r.curses("", readBlow, 120, 5*Second, 160)
		r.curses("vit=20 giantbane", readBlow, 149, 5*Second, 189) // +18% and −25% add
	}},
}
