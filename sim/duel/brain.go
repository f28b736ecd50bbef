package duel

// choose picks the slot that f will use, or noSlot for the Royal Strike: a
// kill if there is one, then a rescue if he is low, then his tactic's choice.
func (m *Match) choose(f, foe *fighter, t *footing) int8 {
	var usable [mostSkills]bool // filled for the strike slots only
	strongest := int8(noSlot)
	if !foe.is(flagImmune) {
		basic := t.forecast(f, foe, m.skillIn(f, noSlot))
		var best Milli
		for _, slot := range f.strikeSlots {
			if !m.available(f, slot) {
				continue
			}
			forecast := t.forecast(f, foe, f.skills[slot])
			usable[slot] = forecast > basic || f.skills[slot].Needs != needsEdge
			if usable[slot] && forecast > best {
				strongest, best = slot, forecast
			}
		}
		if max(basic, best) >= foe.hp+foe.shield {
			if best > basic {
				return strongest
			}
			return noSlot
		}
	}

	if f.below(m.rules.SurvivalBelow) {
		for _, slot := range f.rescues {
			if m.worthCasting(f, foe, slot) {
				return slot
			}
		}
	}

	for _, slot := range f.preferred {
		switch {
		case usable[slot] && f.bestStrike:
			return strongest
		case usable[slot], f.skills[slot].School != Strike && m.worthCasting(f, foe, slot):
			return slot
		}
	}
	return noSlot
}

// available reports whether a slot holds a skill, off cooldown and unsealed.
func (m *Match) available(f *fighter, slot int8) bool {
	return f.readyAt[slot] <= m.tick && f.sealed != slot && f.skills[slot].id != NoRelic
}

// worthCasting reports whether a skill that is no strike would do any good.
func (m *Match) worthCasting(f, foe *fighter, slot int8) bool {
	if !m.available(f, slot) {
		return false
	}
	s := f.skills[slot].relic
	if foe.is(flagImmune) && (s.Foe != nil || s.Drain > 0) {
		return false
	}
	for left := s.Needs; left != 0; left &= left - 1 {
		if m.met(left&-left, f, foe, s) {
			return true
		}
	}
	return s.Needs == 0
}

func (m *Match) met(n need, f, foe *fighter, s *relic) bool {
	switch n {
	case needsWound:
		return f.missing()*One >= f.maxHP*s.totalHealing()
	case needsDebuff:
		return f.debuffs > 0
	case needsShield:
		return f.shield > 0 && f.missing() >= f.shield.times(s.Transmute)
	case needsThreat:
		return foe.gauge+Milli(s.Self.Lasts-1)*foe.tempo >= FullGauge
	case needsFoeHex:
		return foe.carriesHex
	case needsFoeSkill:
		return m.slotToSeal(foe) != noSlot
	case needsFoeArmor:
		return foe.defence(f) > f.pierce
	case needsFoeAgility:
		return foe.agility > One
	default:
		return false
	}
}

// totalHealing is the printed share of max HP that the relic restores in all.
func (s *relic) totalHealing() Milli {
	if s.Self == nil {
		return s.Heal
	}
	return s.Heal + s.Self.Regen*Milli(s.Self.Lasts/Second)
}
