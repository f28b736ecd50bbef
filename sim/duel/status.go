package duel

// maxStatuses is enough for one from every slot of both Kings, and from their traits.
const maxStatuses = 22

// status is an effect running on a King.
type status struct {
	*effect
	potency Milli
	pool    Milli // what is left of its shield
	since   Tick  // when it last landed
	until   Tick
	pulseAt Tick
	source  RelicID
	debuff  bool
	boon    bool
}

// grant starts a helpful status.
func (m *Match) grant(f *fighter, from skill, e *effect, potency Milli) {
	m.hold(f, status{
		effect:  e,
		source:  from.id,
		potency: potency,
		pool:    f.shieldOf(e),
		boon:    from.School == Boon,
	}, e.Lasts)
}

// afflict starts a debuff, unless its victim is immune or has nothing to seal.
func (m *Match) afflict(f *fighter, source RelicID, e *effect) {
	if f.is(flagImmune) {
		return
	}
	sealed := int8(noSlot)
	if e.Seals {
		sealed = m.slotToSeal(f)
		if sealed == noSlot {
			return
		}
	}
	lasts := Tick(Milli(e.Lasts).raised(-f.attrs[resolve]))
	s := status{effect: e, source: source, potency: One, debuff: true}
	if e.Kind == Burning {
		s.potency = m.burnPotency(f, &s)
	}
	m.hold(f, s, max(1, lasts))
	if e.Seals {
		f.sealed = sealed
	}
}

// burnPotency counts the stacks that a burn has once it lands on f.
func (m *Match) burnPotency(f *fighter, s *status) Milli {
	most := m.kings[f.side.Other()].attrs[burnStacks]
	i := f.placeOf(s)
	if most == 0 || i == f.held {
		return One
	}
	return min(most, f.statuses[i].potency+One)
}

// placeOf returns the place of the status that s would replace, or else the first free one.
func (f *fighter) placeOf(s *status) int {
	i := 0
	for i < f.held && (f.statuses[i].source != s.source || f.statuses[i].trait != s.trait) {
		i++
	}
	return i
}

// slotToSeal returns f's available skill with the shortest printed cooldown.
func (m *Match) slotToSeal(f *fighter) int8 {
	best := int8(noSlot)
	ready := m.ready(f)
	for slot := range int8(len(f.skills)) {
		if ready.has(slot) && (best == noSlot || f.skills[slot].Cooldown < f.skills[best].Cooldown) {
			best = slot
		}
	}
	return best
}

// hold puts s on f. It replaces a status from the same relic in place, and so
// inherits that one's age and pulse rhythm.
func (m *Match) hold(f *fighter, s status, lasts Tick) {
	s.since, s.until, s.pulseAt = m.aged, m.aged+lasts, never
	if s.pulses() {
		s.pulseAt = m.aged + Second
	}
	i := f.placeOf(&s)
	if i == maxStatuses {
		return
	}
	if i < f.held {
		s.pulseAt = f.statuses[i].pulseAt
		f.account(&f.statuses[i], -1)
	} else {
		f.held++
	}
	f.statuses[i] = s
	m.deriveFrom(f, f.account(&s, +1))
	f.pulseDue = min(f.pulseDue, s.pulseAt)
	f.timerDue = min(f.timerDue, s.until)
	m.due = min(m.due, s.until, s.pulseAt)
	if m.log != nil {
		m.write(Event{Kind: Gained, Side: f.side, Relic: s.source, Trait: s.trait, Amount: s.pool, Status: s.Kind, Label: s.Label, Debuff: s.debuff})
	}
}

func (m *Match) remove(f *fighter, i int, why Cause) {
	s := &f.statuses[i]
	m.deriveFrom(f, f.account(s, -1))
	if m.log != nil {
		m.write(Event{Kind: Lost, Side: f.side, Relic: s.source, Trait: s.trait, Cause: why, Status: s.Kind, Label: s.Label, Debuff: s.debuff})
	}
	f.held--
	for ; i < f.held; i++ { // too few for copy to pay
		f.statuses[i] = f.statuses[i+1]
	}
}

// account adds s to f's totals, or with sign -1 takes it out again. It returns the attributes that changed.
func (f *fighter) account(s *status, sign int8) (changed attrSet) {
	for _, m := range s.Mods {
		changed |= 1 << m.Attr
		by := m.By
		if m.Attr != resolve { // potency never touches a duration
			by = by.scaled(s.potency)
		}
		f.attrs[m.Attr] += by * Milli(sign)
	}
	f.shield += s.pool * Milli(sign)
	if s.boon {
		f.boons += sign
	}
	if s.debuff {
		f.debuffs += sign
	}
	if s.Seals {
		f.sealed = noSlot
	}
	if s.Stacks > 0 {
		f.buildUp = buildUp{}
		if sign > 0 {
			f.buildUp = buildUp{each: s.BuildUp.times(s.potency), limit: s.Stacks}
		}
	}
	return changed
}

// cleanse removes up to limit debuffs, oldest first.
func (m *Match) cleanse(f *fighter, limit int8) {
	for i := 0; limit > 0 && f.debuffs > 0; {
		if f.statuses[i].debuff {
			m.remove(f, i, Cleansed)
			limit--
		} else {
			i++
		}
	}
}

// spend ends the status that grants a one-use flag.
func (m *Match) spend(f *fighter, flag attr) {
	for i := range f.held {
		if f.statuses[i].grants(flag) {
			m.remove(f, i, Spent)
			return
		}
	}
}
