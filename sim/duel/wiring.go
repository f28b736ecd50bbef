package duel

// Boons can feed each other, so the dials' ranges alone would not keep a duel's
// arithmetic within 64 bits or its cost small. The built-in sets stay far below
// these ceilings.
const (
	mostPotency = 4 * One
	mostTempo   = 600 * One
	mostRaw     = 100_000 * One // of one hit, before DEF
)

// No range of a relic's includes zero, so a relic keeps every effect that it has.
var (
	chanceRange = Range{Share, 1, One}
	shareRange  = Range{Share, 1, 3 * One}
	stepRange   = Range{Share, 5 * Percent, 95 * Percent}
	powerRange  = Range{Points, One / 10, 10 * One}
	statRange   = Range{Points, One / 10, 10 * One}
	pointsRange = Range{Points, One / 10, 50 * One}
	briefRange  = Range{Seconds, One / 10, 90 * One}
	timeRange   = Range{Seconds, One, 90 * One}
	countRange  = Range{Count, One, 10 * One}
)

// attrDials names the dial for a mod of each attribute. Flags have none.
var attrDials = [attrCount]struct {
	name string
	Range
}{
	flatATT:          {"att", statRange},
	flatAGI:          {"agi", statRange},
	flatVIT:          {"vit", statRange},
	flatINT:          {"int", statRange},
	flatDEX:          {"dex", statRange},
	flatLUC:          {"luc", statRange},
	flatDEF:          {"def", pointsRange},
	shareATT:         {"att", shareRange},
	shareDEF:         {"def", shareRange},
	shareAP:          {"attack-power", shareRange},
	shareTempo:       {"tempo", shareRange},
	shareFoeTempo:    {"foe-tempo", shareRange},
	shareMaxHP:       {"max-hp", shareRange},
	shareDamage:      {"damage", shareRange},
	shareDamageTaken: {"damage-taken", shareRange},
	shareHealing:     {"healing", shareRange},
	shareShield:      {"shields", shareRange},
	sharePower:       {"power", shareRange},
	critChance:       {"crit-chance", chanceRange},
	critPower:        {"crit-power", powerRange},
	evasion:          {"evasion", chanceRange},
	echo:             {"chance", chanceRange},
	hexGuard:         {"chance", chanceRange},
	resolve:          {"shortens", chanceRange},
	thorns:           {"reflects", shareRange},
	lifesteal:        {"lifesteal", shareRange},
	basicSteal:       {"lifesteal", shareRange},
	ledger:           {"lifesteal", shareRange},
	regen:            {"regen", chanceRange},
	hitCap:           {"cap", stepRange},
	spite:            {"foe-def", shareRange},
	twinBasic:        {"each-hit", shareRange},
	strikeCost:       {"cost", pointsRange},
}

// wire is a dial, joined to the field that holds it.
type wire struct {
	Dial
	set func(Milli)
}

// panel gathers the wires of a rule set.
type panel struct {
	wires []wire
	relic RelicID // the row being wired
}

func (r *Rules) wires() []wire {
	var p panel
	p.tunables(r)
	for _, p.relic = range r.list {
		p.row(&r.relics[p.relic])
	}
	return p.wires
}

func (p *panel) tunables(r *Rules) {
	p.number("base-hp", Range{Points, 10 * One, 1000 * One}, &r.BaseHP)
	p.number("hp-per-vit", Range{Points, 0, 100 * One}, &r.HPPerVIT)
	p.number("def-per-vit", Range{Points, 0, 20 * One}, &r.DEFPerVIT)
	p.number("pierce-per-luc", Range{Points, 0, 20 * One}, &r.PiercePerLUC)
	p.number("base-att", Range{Points, 0, 20 * One}, &r.BaseATT)
	p.number("attack-power-per-dex", Range{Share, 0, 50 * Percent}, &r.APPerDEX)
	p.number("potency-per-int", Range{Share, 0, 20 * Percent}, &r.PotencyPerINT)
	p.number("base-tempo", Range{Points, 5 * One, 200 * One}, &r.BaseTempo)
	p.number("tempo-per-agi", Range{Points, 0, 40 * One}, &r.TempoPerAGI)
	p.number("base-crit", Range{Share, 0, One}, &r.BaseCrit)
	p.number("crit-per-luc", Range{Share, 0, 10 * Percent}, &r.CritPerLUC)
	p.number("crit-power", Range{Points, One, 10 * One}, &r.CritPower)
	p.number("wheel-power", Range{Points, One, 5 * One}, &r.WheelPower)
	p.number("royal-strike-power", powerRange, &r.relics[NoRelic].Blow.Power)
	p.number("survival-below", Range{Share, 0, One}, &r.SurvivalBelow)
	p.time("decree-at", timeRange, &r.DecreeAt)
	p.number("decree-healing", Range{Share, 0, One}, &r.DecreeHealing)
	p.time("sudden-death-at", Range{Seconds, 10 * One, 90 * One}, &r.SuddenDeathAt)
	for e := range ElementCount {
		var buffed []*Milli
		for stat := range StatCount {
			if birthBuffs[e][stat] != 0 {
				buffed = append(buffed, &r.BirthBuffs[e][stat])
			}
		}
		p.number(e.String()+"-buff", Range{Share, -50 * Percent, One}, buffed...)
	}
}

func (p *panel) row(s *relic) {
	p.time("cooldown", timeRange, &s.Cooldown)
	p.number("power", powerRange, &s.Blow.Power)
	p.count("hits", &s.Blow.Hits)
	p.number("extra-power", powerRange, &s.Blow.Ramp.By)
	p.condition(&s.Blow.Ramp)
	p.number("crit-chance", chanceRange, &s.Blow.Crit)
	p.number("lifesteal", shareRange, &s.Blow.Lifesteal)
	p.number("encore-chance", chanceRange, &s.Blow.EncoreOdds)
	p.number("encore-power", powerRange, &s.Blow.EncorePower)
	p.number("heal", chanceRange, &s.Heal)
	p.number("drain", chanceRange, &s.Drain)
	p.number("converts", chanceRange, &s.Transmute)
	p.mods(s.Always)
	p.attribute(s.Perk.Attr, &s.Perk.By)
	p.condition(&s.Perk)
	for _, rider := range []*proc{&s.OnHit, &s.OnStrike} {
		p.number("chance", chanceRange, &rider.Odds)
		p.number("bolt", shareRange, &rider.Bolt)
	}
	p.time("cleanse-every", timeRange, &s.Purifies)
	for _, e := range s.effects() {
		p.effect(*e)
	}
}

func (p *panel) effect(e *effect) {
	p.mods(e.Mods)
	p.number("shield", chanceRange, &e.Shield)
	p.number("harm", pointsRange, &e.Harm)
	p.number("regen", chanceRange, &e.Regen)
	p.number("bleed", chanceRange, &e.Bleed)
	p.number("per-stack", chanceRange, &e.BuildUp)
	p.count("stacks", &e.Stacks)
	if e.pulses() {
		p.time("lasts", timeRange, &e.Lasts) // long enough for one pulse
	} else {
		p.time("lasts", briefRange, &e.Lasts)
	}
}

func (p *panel) condition(k *perk) {
	p.number("at-hp", stepRange, &k.At)
	p.count("nth-strike", &k.Nth)
}

func (p *panel) mods(mods []mod) {
	if raisesAllStats(mods) {
		var all []*Milli
		for i := range mods {
			all = append(all, &mods[i].By)
		}
		p.number("all-stats", statRange, all...)
		return
	}
	for i := range mods {
		p.attribute(mods[i].Attr, &mods[i].By)
	}
}

// attribute keeps a mod's sign, so that a hex cannot become a gift.
func (p *panel) attribute(a attr, by *Milli) {
	d := attrDials[a]
	if *by < 0 {
		d.Least, d.Most = -d.Most, -d.Least
		if d.Unit == Share {
			d.Least = -90 * Percent
		}
	}
	if d.name != "" {
		p.number(d.name, d.Range, by)
	}
}

func (p *panel) number(name string, r Range, fields ...*Milli) {
	p.add(name, r, *fields[0], func(value Milli) {
		for _, field := range fields {
			*field = value
		}
	})
}

func (p *panel) time(name string, r Range, field *Tick) {
	p.add(name, r, field.Seconds(), func(value Milli) { *field = Tick((value * Milli(Second)).Round()) })
}

func (p *panel) count(name string, field *int32) {
	p.add(name, countRange, Milli(*field)*One, func(value Milli) { *field = int32(value / One) })
}

// add passes over the fields that a row leaves unused.
func (p *panel) add(name string, r Range, value Milli, set func(Milli)) {
	if value != 0 || p.relic == NoRelic {
		p.wires = append(p.wires, wire{Dial{p.relic, name, value, r}, set})
	}
}
