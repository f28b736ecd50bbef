package duel

// upkeep is the part of a tick between the gauges and the actions. Each step
// finishes for both Kings before the next begins.
func (m *Match) upkeep() {
	a, b := &m.kings[A], &m.kings[B]
	if m.tick == m.rules.DecreeAt {
		m.emit(Event{Kind: Decreed})
	}
	m.aged = m.tick - 1
	dealtToA, dealtToB := m.harmfulPulses(a), m.harmfulPulses(b)
	if m.checkDeaths() {
		return
	}
	m.healingPulses(a, dealtToB)
	m.healingPulses(b, dealtToA)
	if m.checkDeaths() { // healing can smite
		return
	}
	m.aged = m.tick
	m.runTimers(a)
	m.runTimers(b)
	m.runTraits(a, b)
	m.runTraits(b, a)
	m.schedule()
}

// harmfulPulses pays f's bleeding, then deals his burn and poison as one
// piece of damage, which it returns.
func (m *Match) harmfulPulses(f *fighter) Milli {
	var harm Milli
	var source RelicID
	for i := range f.held {
		s := &f.statuses[i]
		if s.pulseAt != m.tick {
			continue
		}
		if s.Bleed > 0 {
			m.pay(f, s.source, f.maxHP.times(s.Bleed)/Milli(s.Lasts/Second))
		}
		if s.Harm > 0 {
			harm += s.Harm.scaled(s.potency)
			source = s.source
		}
	}
	harm += m.blightOn(f)
	if harm == 0 {
		return 0
	}
	return m.harm(f, source, Festering, harm)
}

// blightOn returns what f's debuffs cost him on this tick.
func (m *Match) blightOn(f *fighter) Milli {
	share := m.kings[f.side.Other()].attrs[blight]
	if share == 0 || m.tick%Second != 0 {
		return 0
	}
	return f.maxHP.times(share) * Milli(f.debuffs)
}

func (m *Match) healingPulses(f *fighter, dealt Milli) {
	if f.is(ledger) {
		m.heal(f, NoRelic, Leeching, dealt.times(f.attrs[ledger]))
	}
	for i := range f.held {
		if s := &f.statuses[i]; s.pulseAt == m.tick {
			if s.Regen > 0 {
				m.heal(f, s.source, Regenerating, f.maxHP.times(s.Regen).times(s.potency))
			}
			s.pulseAt += Second
		}
	}
	if f.is(regen) && m.tick%Second == 0 {
		m.heal(f, NoRelic, Regenerating, f.maxHP.times(f.attrs[regen]))
	}
}

func (m *Match) runTimers(f *fighter) {
	for i := 0; i < f.held; {
		if f.statuses[i].until <= m.tick {
			m.remove(f, i, Expired)
		} else {
			i++
		}
	}
	if f.purifies > 0 && m.tick%f.purifies == 0 {
		m.cleanse(f, 1)
	}
}

// schedule finds the next tick on which upkeep has anything to do.
func (m *Match) schedule() {
	m.due = m.rules.SuddenDeathAt
	if m.tick < m.rules.DecreeAt {
		m.due = min(m.due, m.rules.DecreeAt)
	}
	for i := range m.kings {
		f := &m.kings[i]
		for j := range f.held {
			m.due = min(m.due, f.statuses[j].until, f.statuses[j].pulseAt)
		}
		for _, t := range f.timed {
			m.due = min(m.due, t.nextAfter(m.tick))
		}
		if f.is(regen) || f.is(blight) {
			m.due = min(m.due, m.nextMultiple(Second))
		}
		if f.purifies > 0 {
			m.due = min(m.due, m.nextMultiple(f.purifies))
		}
	}
}

func (m *Match) nextMultiple(period Tick) Tick { return (m.tick/period + 1) * period }
