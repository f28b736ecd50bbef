package duel

// cast uses a ward, boon, hex or mend.
func (m *Match) cast(f, foe *fighter, s skill) {
	if m.log != nil {
		m.write(Event{Kind: Acted, Side: f.side, Relic: s.id})
	}
	potency := One
	if s.School == Boon || s.School == Mend {
		potency = min(mostPotency, One+m.rules.PotencyPerINT.times(f.stat(INT)))
	}
	if s.Cleanse {
		m.cleanse(f, maxStatuses)
	}
	if s.Self != nil {
		m.grant(f, s, s.Self, potency)
	}
	if s.Foe != nil {
		m.hex(f, foe, s)
	}
	if s.Heal|s.Transmute|s.Drain != 0 {
		m.mend(f, foe, s, potency)
	}
}

func (m *Match) mend(f, foe *fighter, s skill, potency Milli) {
	mended := f.maxHP.times(s.Heal)
	if s.Transmute > 0 {
		mended += f.shedShields(s.Transmute)
	}
	drained := m.harm(foe, s.id, Drained, foe.hp.times(s.Drain))
	m.heal(f, s.id, Mending, (mended + drained).times(potency))
	m.heal(f, NoRelic, Leeching, drained.times(f.attrs[ledger]))
	m.checkDeaths()
}

func (m *Match) hex(f, foe *fighter, s skill) {
	switch {
	case foe.is(flagMirror):
		m.emit(Event{Kind: Avoided, Side: foe.side, Relic: s.id, Cause: Mirrored})
		m.spend(foe, flagMirror)
		m.afflict(f, s.id, s.Foe)
	case m.chance(foe.attrs[hexGuard]):
		m.emit(Event{Kind: Avoided, Side: foe.side, Relic: s.id, Cause: Resisted})
	default:
		m.afflict(foe, s.id, s.Foe)
	}
}

// shedShields takes a share of every shield pool and returns the total.
func (f *fighter) shedShields(share Milli) Milli {
	var total Milli
	for i := range f.held {
		taken := f.statuses[i].pool.times(share)
		f.statuses[i].pool -= taken
		total += taken
	}
	f.shield -= total
	return total
}
