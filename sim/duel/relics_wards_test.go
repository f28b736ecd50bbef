package duel

// INT 10 appears to show that potency leaves wards alone.
var wardCases = []relicCase{
	{"aegis-of-ages", 12, func(r relicTest) {
		me, foe := r.spar("int=10", "")
		me.cast()
		me.keeps(readShield, 120, 8*Second, 0)
		foe.strike().deals(160)
		me.has(readHP, 960)
		me.has(readShield, 0)
	}},
	{"parry-stance", 9, func(r relicTest) {
		me, foe := r.spar("", "twin-blades")
		me.cast()
		foe.keeps(readBlow, 0, 4*Second, 160)
		foe.cast().deals(150) // it stops one hit of the two
		foe.strike().deals(160)
	}},
	{"thornskin", 14, func(r relicTest) {
		me, foe := r.spar("int=10", "")
		me.cast()
		foe.keeps(readRecoil, 48, 6*Second, 0)
		foe.strike().deals(160)
	}},
	{"iron-verdict", 10, func(r relicTest) {
		me := r.bearer("vit=20 int=10")
		me.cast()
		me.keeps(readDEF, 56, 6*Second, 40)
	}},
	{"veil-of-stars", 11, func(r relicTest) {
		me, foe := r.spar("int=10", "")
		me.cast()
		me.keeps(readStatus(r.id), 1, 5*Second, 0)
		foe.sometimes(0.25, foe.strike, caused(Evaded)).deals()
	}},
	{"bulwark-hymn", 16, func(r relicTest) {
		me := r.bearer("hp=500 int=10")
		me.cast()
		me.has(readHP, 580)
		me.keeps(readShield, 100, 8*Second, 0)
	}},
	{"repose", 8, func(r relicTest) {
		me, foe := r.spar("bloodrage hp=500 int=10", "weaken viper-jab")
		foe.use("weaken")
		foe.use("viper-jab")
		me.use("bloodrage")
		me.cast()
		me.has(readHP, 400)
		me.has(readStatus("weaken"), 0)
		me.has(readStatus("viper-jab"), 0)
		me.has(readStatus("bloodrage"), 1) // its bleed is no debuff
	}},
	{"sanctuary", 20, func(r relicTest) {
		me, foe := r.spar("", "ember-lash")
		me.cast()
		foe.keeps(readBlow, 0, 90, 160)
		foe.cast().deals()
		me.pulses(0, 0)
	}},
	{"mirror-mantle", 15, func(r relicTest) {
		me, foe := r.spar("", "weaken rending-roar unbowed")
		me.cast()
		me.keeps(readStatus(r.id), 1, 6*Second, 0)
		foe.cast()
		me.has(readAP, 100)
		me.has(readStatus(r.id), 0)
		foe.keeps(readAP, 75, 252, 100) // the caster's own Unbowed shortens it

		me.cast()
		foe.use("rending-roar")
		me.has(readAP, 80) // a rider is no hex
		me.has(readStatus(r.id), 1)

		me, foe = r.spar("spellguard", "weaken mirror-mantle spellguard")
		me.cast()
		foe.use(r.id)
		foe.sometimes(1, foe.cast, debuffed) // it bounces once, past both Spellguards
		foe.has(readAP, 75)
		foe.has(readStatus(r.id), 1)
	}},
	{"stone-vigil", 12, func(r relicTest) {
		me, foe := r.spar("vit=20 int=10", "")
		me.cast()
		me.keeps(readShield, 60, 8*Second, 0)
		foe.strike().deals(122) // 160² ÷ 210
		me.has(readShield, 0)
		me.keeps(readDEF, 50, 8*Second, 40)
	}},
	{"second-wind", 18, func(r relicTest) {
		me := r.bearer("hp=500 int=10")
		me.cast()
		me.has(readHP, 500)
		me.pulses(8, 15)
	}},
	{"guardians-oath", 22, func(r relicTest) {
		me, foe := r.spar("int=10", "twin-blades seven-cuts")
		me.cast()
		foe.keeps(readBlow, 60, 5*Second, 160)
		foe.use("twin-blades").deals(60, 60)
		foe.use("seven-cuts").deals(40, 40, 40, 40, 40, 40, 40)

		me, foe = r.spar("max=75", "")
		me.cast()
		foe.strike().deals(5) // 4.5 goes to nearest
	}},
}
