package duel

// Multipliers are in thousandths: Power 1900 is ×1.9.

var royalStrike = relic{Name: "Royal Strike", School: Strike, Blow: blow{Power: 1600}}

var strikes = []relic{
	{Name: "Royal Cleave", Cooldown: 6 * Second, Blow: blow{Power: 1900}},
	{Name: "Sunder", Cooldown: 8 * Second, Blow: blow{Power: 2100},
		Foe: timed("Sundered", 5*Second, mod{shareDEF, -20 * Percent})},
	{Name: "Seven Cuts", Cooldown: 10 * Second, Needs: needsEdge, Blow: blow{Power: 400, Hits: 7}},
	{Name: "Kingsbane", Cooldown: 12 * Second,
		Blow: blow{Power: 2200, Ramp: perk{By: 2200, When: foeBelow, At: 25 * Percent}}},
	{Name: "Blooddrain", Cooldown: 9 * Second, Blow: blow{Power: 1800, Lifesteal: 60 * Percent}},
	{Name: "Ember Lash", Cooldown: 7 * Second, Blow: blow{Power: 1600},
		Foe: &effect{Label: "Burn", Lasts: 4 * Second, Harm: 3 * One}},
	{Name: "Viper Jab", Cooldown: 5 * Second, Blow: blow{Power: 1400},
		Foe: &effect{Label: "Poison", Lasts: 5 * Second, Harm: 2 * One}},
	{Name: "Frost Palm", Cooldown: 8 * Second, Blow: blow{Power: 1500},
		Foe: timed("Slowed", 3*Second, mod{shareTempo, -25 * Percent})},
	{Name: "Thunder Split", Cooldown: 9 * Second, Blow: blow{Power: 2000, EncoreOdds: 40 * Percent, EncorePower: 1000}},
	{Name: "Lion's Pounce", Cooldown: 7 * Second, Blow: blow{Power: 1900, Unavoidable: true}},
	{Name: "Grave Toll", Cooldown: 11 * Second, Needs: needsEdge,
		Blow: blow{Power: 1500, Ramp: perk{By: 1000, When: perMissing, At: 20 * Percent}}},
	{Name: "Void Piercer", Cooldown: 14 * Second, Blow: blow{Power: 2400, IgnoresDEF: true}},
	{Name: "Gilded Comet", Cooldown: 16 * Second, Blow: blow{Power: 3400}},
	{Name: "Widow's Kiss", Cooldown: 10 * Second, Blow: blow{Power: 2000, Lifesteal: 50 * Percent}},
	{Name: "Rending Roar", Cooldown: 8 * Second, Blow: blow{Power: 1700},
		Foe: timed("Rent", 5*Second, mod{shareATT, -20 * Percent})},
	{Name: "Twin Blades", Cooldown: 6 * Second, Blow: blow{Power: 1500, Hits: 2}},
	{Name: "Rising Sun", Cooldown: 12 * Second, Blow: blow{Power: 2600, Crit: 25 * Percent}},
	{Name: "Sovereign's Wrath", Cooldown: 13 * Second, Blow: blow{Power: 2300},
		Self: timed("Wrath", 6*Second, mod{shareATT, 15 * Percent})},
	{Name: "Last Light", Cooldown: 10 * Second, Needs: needsEdge,
		Blow: blow{Power: 1600, Ramp: perk{By: 1400, When: perMissing, At: 10 * Percent}}},
	{Name: "Meteor Oath", Cooldown: 18 * Second, Blow: blow{Power: 3000},
		Foe: &effect{Label: "Burn", Lasts: 3 * Second, Harm: 4 * One}},
}

var wards = []relic{
	{Name: "Aegis of Ages", Cooldown: 12 * Second, Self: &effect{Label: "Shield", Lasts: 8 * Second, Shield: 12 * Percent}},
	{Name: "Parry Stance", Cooldown: 9 * Second, Self: timed("Parry", 4*Second, mod{flagParry, One})},
	{Name: "Thornskin", Cooldown: 14 * Second, Self: timed("Thorns", 6*Second, mod{thorns, 30 * Percent})},
	{Name: "Iron Verdict", Cooldown: 10 * Second, Self: timed("Iron", 6*Second, mod{shareDEF, 40 * Percent})},
	{Name: "Veil of Stars", Cooldown: 11 * Second, Self: timed("Veil", 5*Second, mod{evasion, 25 * Percent})},
	{Name: "Bulwark Hymn", Cooldown: 16 * Second, Heal: 8 * Percent,
		Self: &effect{Label: "Bulwark", Lasts: 8 * Second, Shield: 10 * Percent}},
	{Name: "Repose", Cooldown: 8 * Second, Needs: needsDebuff, Cleanse: true, Heal: 4 * Percent},
	{Name: "Sanctuary", Cooldown: 20 * Second, Needs: needsThreat, Self: immunity},
	{Name: "Mirror Mantle", Cooldown: 15 * Second, Needs: needsFoeHex, Self: timed("Mirror", 6*Second, mod{flagMirror, One})},
	{Name: "Stone Vigil", Cooldown: 12 * Second,
		Self: &effect{Label: "Vigil", Lasts: 8 * Second, Shield: 6 * Percent, Mods: []mod{{shareDEF, 25 * Percent}}}},
	{Name: "Second Wind", Cooldown: 18 * Second, Needs: needsWound,
		Self: &effect{Label: "Regen", Lasts: 8 * Second, Regen: 15 * Percent / 10}},
	{Name: "Guardian's Oath", Cooldown: 22 * Second, Self: timed("Guarded", 5*Second, mod{hitCap, 6 * Percent})},
}

var boons = []relic{
	{Name: "Roar of Kings", Cooldown: 10 * Second, Self: timed("Roar", 6*Second, mod{shareATT, 30 * Percent})},
	{Name: "Zephyr Step", Cooldown: 12 * Second, Self: timed("Zephyr", 6*Second, mod{shareTempo, 25 * Percent})},
	{Name: "Bloodrage", Cooldown: 14 * Second,
		Self: &effect{Label: "Rage", Lasts: 8 * Second, Bleed: 3 * Percent, Mods: []mod{{shareATT, 45 * Percent}}}},
	{Name: "Gilded Frame", Cooldown: 12 * Second, Self: timed("Gilded", 8*Second, mod{flatDEX, 4 * One})},
	{Name: "Titan's Vigor", Cooldown: 14 * Second, Heal: 6 * Percent, Self: timed("Vigor", 8*Second, mod{flatVIT, 4 * One})},
	{Name: "Foresight", Cooldown: 12 * Second, Needs: needsFoeAgility, Self: timed("Foresight", 8*Second, mod{flatINT, 4 * One})},
	{Name: "Fortune's Smile", Cooldown: 14 * Second, Self: timed("Fortune", 8*Second, mod{flatLUC, 4 * One})},
	{Name: "Overlord's Cadence", Cooldown: 16 * Second, Self: timed("Cadence", 5*Second, mod{shareTempo, 35 * Percent})},
	{Name: "Steelsong", Cooldown: 12 * Second, Self: timed("Steelsong", 6*Second, mod{critChance, 20 * Percent})},
	{Name: "Living Armor", Cooldown: 16 * Second,
		Self: timed("Armor", 8*Second, mod{shareDEF, 30 * Percent}, mod{resolve, 50 * Percent})},
	{Name: "Momentum", Cooldown: 10 * Second, Self: &effect{Label: "Momentum", Lasts: 8 * Second, BuildUp: 8 * Percent, Stacks: 5}},
	{Name: "Ascendance", Cooldown: 30 * Second, Self: timed("Ascendant", 5*Second,
		mod{flatATT, 2 * One}, mod{flatAGI, 2 * One}, mod{flatVIT, 2 * One},
		mod{flatINT, 2 * One}, mod{flatDEX, 2 * One}, mod{flatLUC, 2 * One})},
}

var hexes = []relic{
	{Name: "Weaken", Cooldown: 9 * Second, Foe: timed("Weakened", 6*Second, mod{shareATT, -25 * Percent})},
	{Name: "Torpor", Cooldown: 11 * Second, Foe: timed("Torpor", 5*Second, mod{shareTempo, -25 * Percent})},
	{Name: "Sunder Armor", Cooldown: 10 * Second, Needs: needsFoeArmor, Foe: timed("Exposed", 6*Second, mod{shareDEF, -35 * Percent})},
	{Name: "Cloudmind", Cooldown: 12 * Second, Foe: timed("Clouded", 8*Second, mod{flatINT, -4 * One})},
	{Name: "Jinx", Cooldown: 12 * Second, Foe: timed("Jinxed", 8*Second, mod{flatLUC, -4 * One})},
	{Name: "Heavy Crown", Cooldown: 10 * Second, Foe: timed("Burdened", 8*Second, mod{flatDEX, -4 * One})},
	{Name: "Seal Relic", Cooldown: 15 * Second, Needs: needsFoeSkill, Foe: &effect{Label: "Sealed", Lasts: 5 * Second, Seals: true}},
	{Name: "Terror Gaze", Cooldown: 16 * Second, Foe: timed("Terror", 5*Second, mod{shareDamage, -25 * Percent})},
}

var mends = []relic{
	{Name: "Mender's Touch", Cooldown: 6 * Second, Needs: needsWound, Heal: 7 * Percent},
	{Name: "Royal Salve", Cooldown: 9 * Second, Needs: needsWound, Heal: 12 * Percent},
	{Name: "Sanctified Renewal", Cooldown: 14 * Second, Needs: needsWound,
		Self: &effect{Label: "Renewal", Lasts: 6 * Second, Regen: 3 * Percent}},
	{Name: "Lifegift", Cooldown: 20 * Second, Needs: needsWound, Heal: 25 * Percent},
	{Name: "Crimson Communion", Cooldown: 16 * Second, Needs: needsShield, Transmute: 50 * Percent},
	{Name: "Dawnbreak", Cooldown: 12 * Second, Needs: needsWound | needsDebuff, Heal: 10 * Percent, Cleanse: true},
	{Name: "Feast of Crows", Cooldown: 13 * Second, Drain: 8 * Percent},
	{Name: "Miracle of the First King", Cooldown: 45 * Second, Once: true, Needs: needsWound, Heal: 60 * Percent},
}

var immunity = timed("Immune", 90, mod{flagImmune, One})

// timed is a status that only changes attributes.
func timed(label string, lasts Tick, mods ...mod) *effect {
	return &effect{Label: label, Lasts: lasts, Mods: mods}
}
