package duel

// strike uses the Royal Strike or a skill of the Strike school.
func (m *Match) strike(f, foe *fighter, t *footing, s skill) {
	f.strikes++
	f.buildUp.stacks = f.buildUp.next()
	w := t.swing(f, foe, s)
	if m.log != nil {
		m.write(Event{Kind: Acted, Side: f.side, Relic: s.id, Amount: w.power})
	}
	paid := f.is(strikeCost)
	if paid {
		m.pay(f, NoRelic, f.attrs[strikeCost])
	}

	hits := w.hits
	if m.chance(s.Blow.EncoreOdds) {
		hits++
	}
	var total Milli
	for i := range hits {
		if i > 0 || paid { // the Kings may have changed since the footing was taken
			t.take(m.rules, f, foe, f.strikes, f.buildUp.stacks)
		}
		if i == w.hits {
			w.power = s.Blow.EncorePower.raised(t.power)
		}
		if foe.elusive && m.misses(f, foe, s) {
			if m.checkDeaths() {
				return
			}
			continue
		}
		crit := t.sureCrit || m.chance(f.crit+s.Blow.Crit)
		damage := t.damage(w, crit, m.reckon(f, foe, t, w, crit))
		total += damage
		m.land(f, foe, s, damage, crit)
		if m.checkDeaths() {
			return
		}
	}
	if total > 0 && len(f.onStrike) > 0 {
		m.followUp(f, foe, total)
	}
}

// next returns the stacks that the holder's next strike will have.
func (b buildUp) next() int32 { return min(b.stacks+1, b.limit) }

// misses reports whether a hit comes to nothing, and deals any answer to it.
func (m *Match) misses(f, foe *fighter, s skill) bool {
	why, avoided := m.avoid(f, foe, s)
	if avoided {
		m.emit(Event{Kind: Avoided, Side: foe.side, Relic: s.id, Cause: why})
	}
	if avoided && foe.is(riposte) {
		m.lash(foe, f, NoRelic, Riposted, foe.attack.times(foe.attrs[riposte]))
	}
	return avoided
}

func (m *Match) avoid(f, foe *fighter, s skill) (Cause, bool) {
	sure := s.Blow.Unavoidable || f.is(flagSureHit)
	switch {
	case foe.is(flagImmune):
		return Immune, true
	case !sure && foe.is(flagParry):
		m.spend(foe, flagParry)
		return Parried, true
	case !sure && m.chance(foe.attrs[evasion]):
		return Evaded, true
	default:
		return Echoed, m.chance(foe.attrs[echo])
	}
}

// land deals a hit and all that it brings: lifesteal, thorns, then riders.
func (m *Match) land(f, foe *fighter, s skill, damage Milli, crit bool) {
	if !m.graze(foe, damage) {
		m.wound(foe, damage, &Event{Kind: Hit, Relic: s.id, Crit: crit, Favoured: f.favoured})
	}

	steal := s.Blow.Lifesteal + f.attrs[lifesteal] + f.attrs[ledger]
	if s.id == NoRelic {
		steal += f.attrs[basicSteal]
	}
	if f.is(thirst) && f.below(One/2) {
		steal += f.attrs[thirst]
	}
	m.heal(f, s.id, Leeching, damage.times(steal))
	if foe.is(thorns) {
		m.lash(foe, f, NoRelic, Reflected, damage.times(foe.attrs[thorns]))
	}

	if f.is(surge) {
		f.surges++
		f.attrs[shareTempo] += f.attrs[surge]
		f.derivePace(m.rules, foe)
	}
	if f.is(critRush) && crit {
		f.setGauge(f.gauge + FullGauge/One*f.attrs[critRush])
	}

	if s.Foe != nil {
		m.afflict(foe, s.id, s.Foe)
	}
	if s.Self != nil {
		m.grant(f, s, s.Self, One)
	}
	for _, rider := range f.onHit {
		if m.chance(rider.OnHit.Odds) {
			m.afflict(foe, rider.id, rider.OnHit.Foe)
		}
	}
}

// followUp rolls what may come after a whole strike that dealt damage.
func (m *Match) followUp(f, foe *fighter, damage Milli) {
	for _, s := range f.onStrike {
		if !m.chance(s.OnStrike.Odds) {
			continue
		}
		m.lash(f, foe, s.id, Bolt, damage.times(s.OnStrike.Bolt))
		m.afflict(foe, s.id, s.OnStrike.Foe)
		if m.checkDeaths() {
			return
		}
	}
}
