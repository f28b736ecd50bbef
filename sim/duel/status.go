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
	s := m.open(f, from.id, e, e.Lasts)
	if s == nil {
		return
	}
	s.potency = potency
	s.pool = f.shieldOf(e)
	s.debuff = false
	s.boon = from.School == Boon
	m.start(f, s)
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
	s := m.open(f, source, e, max(1, lasts))
	if s == nil {
		return
	}
	mostStacks := One
	if e.Kind == Burning {
		mostStacks = max(One, m.kings[f.side.Other()].attrs[burnStacks])
	}
	s.potency = min(mostStacks, s.potency+One)
	s.pool = 0
	s.debuff = true
	s.boon = false
	m.start(f, s)
	if e.Seals {
		f.sealed = sealed
	}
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

// open returns the place for a status on f, with its times set, or nil if there is no room.
// It replaces one from the same relic or trait, and so inherits that one's age, pulse rhythm and potency.
func (m *Match) open(f *fighter, source RelicID, e *effect, lasts Tick) *status {
	i := 0
	for i < f.held && (f.statuses[i].source != source || f.statuses[i].trait != e.trait) {
		i++
	}
	if i == maxStatuses {
		return nil
	}
	s := &f.statuses[i]
	if i < f.held {
		f.account(s, -1)
	} else {
		f.held++
		s.source = source
		s.potency = 0
		s.pulseAt = never
		if e.pulses() {
			s.pulseAt = m.aged + Second
		}
	}
	s.effect = e
	s.since = m.aged
	s.until = m.aged + lasts
	return s
}

// start brings a status that has been filled in into effect.
func (m *Match) start(f *fighter, s *status) {
	m.deriveFrom(f, f.account(s, +1))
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
