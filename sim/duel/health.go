package duel

// graze deals damage and reports true if there is nothing more to it: no log, no shield and no death.
func (m *Match) graze(f *fighter, damage Milli) bool {
	if m.log != nil || f.shield > 0 || damage >= f.hp {
		return false
	}
	f.hp -= damage
	return true
}

// wound takes damage from f's shields and then his HP, and logs it as e.
func (m *Match) wound(f *fighter, damage Milli, e *Event) {
	absorbed := min(damage, f.shield)
	f.hp = max(0, f.hp-(damage-absorbed))
	if m.log != nil { // copying an event that was just written is slow
		e.Side, e.Amount, e.Absorbed = f.side, damage, absorbed
		m.emit(*e)
	}
	if absorbed > 0 {
		broken := m.wearShields(f, absorbed)
		if e.Kind == Hit && f.hp > 0 {
			m.harm(&m.kings[f.side.Other()], NoRelic, Burst, broken.times(f.attrs[burst]))
		}
	}
	if f.hp == 0 && f.savior.relic != nil && !f.saved {
		f.hp, f.saved = One, true
		m.emit(Event{Kind: Survived, Side: f.side, Relic: f.savior.id, Trait: f.savior.trait})
		m.grant(f, f.savior, f.savior.OnDeath, One)
	}
}

// wearShields drains the pool closest to expiry first, the older on a tie. It
// returns the full size of those that it emptied.
func (m *Match) wearShields(f *fighter, damage Milli) (broken Milli) {
	for damage > 0 {
		next := -1
		for i := range f.held {
			if s := &f.statuses[i]; s.pool > 0 && (next < 0 || s.until < f.statuses[next].until) {
				next = i
			}
		}
		s := &f.statuses[next]
		taken := min(damage, s.pool)
		s.pool -= taken
		f.shield -= taken
		damage -= taken
		if m.shares != nil {
			m.shares.of(f.side, s.origin()).Prevented += taken
		}
		if s.pool == 0 {
			broken += f.shieldOf(s.effect)
		}
		if s.pool == 0 && len(s.Mods) == 0 {
			m.remove(f, next, Broken)
		}
	}
	return broken
}

// shieldOf returns the shield that an effect gives f.
func (f *fighter) shieldOf(e *effect) Milli {
	return f.maxHP.times(e.Shield).raised(f.attrs[shareShield])
}

// harm deals indirect damage to f and returns how much was dealt.
func (m *Match) harm(f *fighter, source RelicID, why Cause, amount Milli) Milli {
	if amount == 0 { // this half inlines
		return 0
	}
	return m.inflict(f, source, why, amount)
}

func (m *Match) inflict(f *fighter, source RelicID, why Cause, amount Milli) Milli {
	if f.is(flagImmune) {
		return 0
	}
	amount = amount.raised(f.attrs[shareDamageTaken])
	if !m.graze(f, amount) {
		m.wound(f, amount, &Event{Kind: Harmed, Relic: source, Cause: why})
	}
	return amount
}

// lash is harm from one King to the other, with the dealer's share of it.
func (m *Match) lash(dealer, f *fighter, source RelicID, why Cause, amount Milli) {
	dealt := m.harm(f, source, why, amount)
	m.heal(dealer, NoRelic, Leeching, dealt.times(dealer.attrs[ledger]))
}

// pay takes a cost straight off HP, but never the last point.
func (m *Match) pay(f *fighter, source RelicID, cost Milli) {
	cost = min(cost, f.hp-One)
	if cost > 0 {
		f.hp -= cost
		if m.log != nil {
			m.write(Event{Kind: Harmed, Side: f.side, Relic: source, Cause: Bleeding, Amount: cost})
		}
	}
}

func (m *Match) heal(f *fighter, source RelicID, why Cause, amount Milli) {
	if amount > 0 && f.hp > 0 { // most calls end here, and this half inlines
		m.restore(f, source, why, amount)
	}
}

func (m *Match) restore(f *fighter, source RelicID, why Cause, amount Milli) {
	if m.tick >= m.rules.DecreeAt {
		amount = amount.times(m.rules.DecreeHealing)
	}
	amount = min(amount.raised(f.attrs[shareHealing]), f.missing())
	if amount > 0 {
		f.hp += amount
		if m.log != nil {
			m.write(Event{Kind: Healed, Side: f.side, Relic: source, Cause: why, Amount: amount})
		}
		if f.is(smite) {
			m.harm(&m.kings[f.side.Other()], NoRelic, Smitten, amount.times(f.attrs[smite]))
		}
	}
}
