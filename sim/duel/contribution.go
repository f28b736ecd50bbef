package duel

import "slices"

// Origin is a relic or a trait. The zero Origin is the Royal Strike.
type Origin struct {
	Relic RelicID
	Trait Trait
}

// Name returns the relic or trait as a player reads it.
func (o Origin) Name() string {
	if o.Trait != NoTrait {
		return o.Trait.Name()
	}
	return o.Relic.Name()
}

func (s skill) origin() Origin { return Origin{s.id, s.trait} }

func (s *status) origin() Origin { return Origin{s.source, s.trait} }

// Contribution is what a relic or trait did for its King in a fight. A King's Dealt
// adds up to all the damage that he dealt, and his Healed to all that he healed.
// What only raises a number, such as tempo, takes its share of each hit.
type Contribution struct {
	Origin
	Dealt, Healed, Prevented Milli
}

// shareBook gathers both Kings' contributions while a bout is recorded.
type shareBook struct {
	rows   [2][]Contribution
	acting RelicID // the skill in use
	spent  RelicID // the last one-use status to end, which is before its parry is logged
}

func (b *shareBook) of(side Side, o Origin) *Contribution {
	i := slices.IndexFunc(b.rows[side], func(c Contribution) bool { return c.Origin == o })
	if i < 0 {
		i = len(b.rows[side])
		b.rows[side] = append(b.rows[side], Contribution{Origin: o})
	}
	return &b.rows[side][i]
}

// openShares gives everything a row, and counts extra max HP as damage prevented.
func (m *Match) openShares() {
	m.shares = new(shareBook)
	for side := range m.kings {
		f := &m.kings[side]
		m.shares.of(f.side, Origin{})
		for _, s := range slices.Concat(f.skills[:], f.worn) {
			if s.relic != nil {
				m.shares.of(f.side, s.origin())
			}
		}
		for _, w := range m.weights(f, shareMaxHP) {
			m.shares.of(f.side, w.Origin).Prevented += f.maxHP * w.By / (One + f.attrs[shareMaxHP])
		}
	}
}

// weights lists what raises any of some attributes of f.
func (m *Match) weights(f *fighter, attrs ...attr) []credit {
	var found []credit
	m.eachCredit(f, &m.kings[f.side.Other()], func(c credit) {
		if c.By > 0 && slices.Contains(attrs, c.Attr) {
			found = append(found, c)
		}
	})
	return found
}

// divide shares an amount by weight, leaving nothing over. With no weights, it all goes to fallback.
func divide(amount Milli, weights []credit, fallback Origin, give func(Origin, Milli)) {
	var total Milli
	for _, w := range weights {
		total += w.By
	}
	if total == 0 {
		give(fallback, amount)
		return
	}
	for _, w := range weights {
		part := amount * w.By / total
		give(w.Origin, part)
		amount -= part
		total -= w.By
	}
}

var (
	harmAttrs  = map[Cause]attr{Reflected: thorns, Burst: burst, Smitten: smite, Riposted: riposte}
	avoidAttrs = map[Cause]attr{Immune: flagImmune, Parried: flagParry, Evaded: evasion, Echoed: echo}
)

// shareOut credits any event but a hit, which [Match.shareHit] has seen coming.
func (m *Match) shareOut(e Event) {
	f := &m.kings[e.Side]
	foe := &m.kings[e.Side.Other()]
	named := Origin{Relic: e.Relic}
	switch {
	case e.Kind == Acted:
		m.shares.acting = e.Relic
	case e.Kind == Harmed && e.Cause != Bleeding:
		divide(e.Amount, m.harmWeights(f, foe, e.Cause), named, func(o Origin, part Milli) { m.shares.of(foe.side, o).Dealt += part })
	case e.Kind == Healed:
		divide(e.Amount, m.healWeights(f, e), named, func(o Origin, part Milli) { m.shares.of(f.side, o).Healed += part })
	case e.Kind == Avoided && e.Relic.School() == Strike:
		var t footing
		t.take(m.rules, foe, f, foe.strikes, foe.buildUp.stacks)
		missed := t.damage(t.swing(foe, f, foe.skillOf(m.rules, e.Relic)), false, nil)
		weights := m.weights(f, avoidAttrs[e.Cause])
		divide(missed, weights, Origin{Relic: m.shares.spent}, func(o Origin, part Milli) { m.shares.of(f.side, o).Prevented += part })
	case e.Kind == Lost && e.Cause == Spent:
		m.shares.spent = e.Relic
	case e.Kind == Gained && e.Status == Stunned:
		m.shareStun(f, foe, Origin{e.Relic, e.Trait})
	}
}

func (f *fighter) skillOf(r *Rules, id RelicID) skill {
	for _, s := range f.skills {
		if s.id == id && id != NoRelic {
			return s
		}
	}
	return skill{&r.relics[NoRelic], NoRelic}
}

func (m *Match) harmWeights(f, foe *fighter, why Cause) []credit {
	a, found := harmAttrs[why]
	if found {
		return m.weights(foe, a)
	}
	if why != Festering {
		return nil
	}
	var weights []credit
	add := func(o Origin, part Milli) {
		if part > 0 {
			weights = append(weights, credit{mod{By: part}, o})
		}
	}
	for _, s := range f.statuses[:f.held] {
		if s.pulseAt == m.tick {
			add(s.origin(), s.Harm)
			divide(s.Harm.times(s.potency-One), m.weights(foe, burnStacks), s.origin(), add)
		}
	}
	divide(m.blightOn(f), m.weights(foe, blight), Origin{}, add)
	return weights
}

func (m *Match) healWeights(f *fighter, e Event) []credit {
	if e.Cause == Regenerating && e.Relic == NoRelic {
		return m.weights(f, regen)
	}
	if e.Cause != Leeching {
		return nil
	}
	weights := m.weights(f, lifesteal, ledger)
	if e.Relic == NoRelic {
		weights = append(weights, m.weights(f, basicSteal)...)
	}
	if f.below(One / 2) {
		weights = append(weights, m.weights(f, thirst)...)
	}
	own := f.skillOf(m.rules, e.Relic)
	if own.Blow.Lifesteal > 0 {
		weights = append(weights, credit{mod{By: own.Blow.Lifesteal}, own.origin()})
	}
	return weights
}

// shareStun counts the Royal Strikes that f would have made while he is stunned.
func (m *Match) shareStun(f, foe *fighter, by Origin) {
	var t footing
	t.takeForNext(m.rules, f, foe)
	strike := t.forecast(f, foe, m.skillIn(f, noSlot))
	for _, s := range f.statuses[:f.held] {
		if s.origin() == by {
			m.shares.of(foe.side, by).Prevented += strike * f.tempo * Milli(s.until-s.since) / FullGauge
		}
	}
}

// shareHit credits a hit by asking how much less, or more, f would be dealing
// without each relic and trait. What is left over goes to the strike itself.
func (m *Match) shareHit(f, foe *fighter, w swing, damage Milli) {
	rate := max(1, m.rate(f.side, w))
	left := damage
	for i := range m.shares.rows[f.side] {
		c := &m.shares.rows[f.side][i]
		without := m.without(f.side, c.Origin)
		part := min(left, damage*max(0, rate-without.rate(f.side, w))/rate)
		c.Dealt += part
		left -= part
	}
	m.shares.of(f.side, Origin{Relic: m.shares.acting}).Dealt += left
	for i := range m.shares.rows[foe.side] {
		c := &m.shares.rows[foe.side][i]
		without := m.without(foe.side, c.Origin)
		c.Prevented += damage * max(0, without.rate(f.side, w)-rate) / rate
	}
}

// rate is in proportion to the damage a second that a King would deal with a swing.
func (m *Match) rate(side Side, w swing) Milli {
	f := &m.kings[side]
	var t footing
	t.take(m.rules, f, &m.kings[side.Other()], f.strikes, f.buildUp.stacks)
	w.power = w.power.raised(t.power)
	crit := min(One, max(0, f.crit))
	if t.sureCrit {
		crit = One
	}
	mean := t.damage(w, false, nil).times(One-crit) + t.damage(w, true, nil).times(crit)
	if f.is(twinBasic) && m.shares.acting == NoRelic {
		mean = mean.times(2 * f.attrs[twinBasic])
	}
	return mean.times(f.tempo).raised(crit.times(f.attrs[critRush]))
}

// without returns a copy of the duel in which one of a King's relics or traits adds to no attribute.
func (m *Match) without(side Side, o Origin) *Match {
	bare := *m
	if o == (Origin{}) {
		return &bare
	}
	for i := range bare.kings {
		f := &bare.kings[i]
		for _, s := range f.statuses[:f.held] {
			if s.origin() == o && s.debuff == (f.side != side) {
				f.account(&s, -1)
			}
		}
	}
	f := &bare.kings[side]
	worn := *f.kit
	f.kit = &worn
	for _, s := range f.worn {
		if s.origin() == o {
			f.takeOff(s)
		}
	}
	bare.derive(&bare.kings[A])
	bare.derive(&bare.kings[B])
	return &bare
}

// takeOff undoes what wearing s did to f's numbers. His kit must be his own copy.
func (f *fighter) takeOff(s skill) {
	for _, m := range s.Always {
		f.attrs[m.Attr] -= m.By
		if m.Attr == surge {
			f.attrs[shareTempo] -= m.By * Milli(f.surges)
		}
	}
	its := func(p perk) bool { return p == s.Perk }
	f.strikePerks = slices.DeleteFunc(slices.Clone(f.strikePerks), its)
	f.armorPerks = slices.DeleteFunc(slices.Clone(f.armorPerks), its)
}
