package duel

import "math"

// footing is all that a hit's damage depends on apart from the skill used. The
// brain's forecasts and the real hits both come from it, so they cannot differ.
type footing struct {
	attack   Milli // AP
	defence  Milli // the foe's DEF, after pierce
	power    Milli // share added to the strike's multiplier
	bonus    Milli // share added to its damage
	crit     Milli // these three multiply
	wheel    Milli
	taken    Milli
	cap      Milli // 0 for none
	sureCrit bool
}

// take reads both Kings for f's nth strike, with the given stacks built up.
func (t *footing) take(r *Rules, f, foe *fighter, nth, stacks int32) {
	defence := foe.defence(f)
	t.attack = f.attack
	if f.attrs[spite] != 0 {
		t.attack = (f.might + defence.times(f.attrs[spite])).raised(f.attrs[shareAP])
	}
	t.defence = max(0, defence-f.pierce)
	t.power = 0
	t.bonus = f.attrs[shareDamage] + f.buildUp.each*Milli(stacks)
	t.crit = r.CritPower + f.attrs[critPower]
	t.wheel = f.wheel
	t.taken = One + foe.attrs[shareDamageTaken]
	t.cap = 0
	if foe.is(hitCap) {
		t.cap = foe.maxHP.times(foe.attrs[hitCap]).nearest()
	}
	t.sureCrit = false
	for i := range f.strikePerks {
		p := &f.strikePerks[i]
		worth := p.worth(f, foe, nth)
		switch p.Attr {
		case sharePower:
			t.power += worth
		case flagSureCrit:
			t.sureCrit = t.sureCrit || worth > 0
		default:
			t.bonus += worth
		}
	}
}

func (t *footing) takeForNext(r *Rules, f, foe *fighter) {
	t.take(r, f, foe, f.strikes+1, f.buildUp.next())
}

// swing is a strike whose multiplier has been fixed.
type swing struct {
	power      Milli
	share      Milli // of each hit's damage, after DEF
	hits       int32
	ignoresDEF bool
}

func (t *footing) swing(f, foe *fighter, s skill) swing {
	w := swing{power: s.Blow.Power, share: One, hits: max(1, s.Blow.Hits), ignoresDEF: s.Blow.IgnoresDEF}
	if s.Blow.Ramp.By != 0 {
		w.power += s.Blow.Ramp.worth(f, foe, 0)
	}
	w.power = w.power.raised(t.power)
	if s.id == NoRelic && f.is(twinBasic) {
		w.hits, w.share = 2, f.attrs[twinBasic]
	}
	return w
}

// damage returns what one hit of w deals. It leaves the figures that led there
// in kept, unless that is nil.
func (t *footing) damage(w swing, crit bool, kept *Stages) Milli {
	raw := min(mostRaw, t.attack.scaled(w.power))
	armored := raw
	if t.defence > 0 && !w.ignoresDEF {
		armored = raw * raw / (raw + t.defence)
	}
	split := armored.scaled(w.share)
	boosted := split.raised(t.bonus)
	critical := boosted
	if crit {
		critical = boosted.times(t.crit)
	}
	favoured := critical.scaled(t.wheel)
	warded := favoured.scaled(t.taken)
	rounded := max(One, warded.nearest())
	dealt := rounded
	if t.cap > 0 {
		dealt = min(rounded, t.cap)
	}
	if kept != nil {
		*kept = Stages{raw, armored, split, boosted, critical, favoured, warded, rounded, dealt}
	}
	return dealt
}

// ceiling is at least the forecast of any strike of f's. It takes the formula's steps
// that can raise a hit, for all a strike's hits at once, and allows for their rounding.
func (t *footing) ceiling(f *fighter) Milli {
	if t.sureCrit || t.taken > One || t.attack > mostRaw {
		return math.MaxInt64
	}
	raw := t.attack * f.mostPower / One * (One + t.power) / One
	return raw*max(One, One+t.bonus)/One*t.wheel/One + f.mostHits*2*One
}

// forecast is a strike's damage if every hit lands and no luck helps.
func (t *footing) forecast(f, foe *fighter, s skill) Milli {
	w := t.swing(f, foe, s)
	return t.damage(w, t.sureCrit, nil) * Milli(w.hits)
}
