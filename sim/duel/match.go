package duel

import (
	"fmt"

	"throne/sim/dice"
)

// Match is a duel in progress. It is a flat value: a copy is an independent
// duel, and playing allocates nothing. It is not safe for concurrent use.
type Match struct {
	rules  *Rules
	log    *[]Event     // nil unless the duel is being recorded
	hits   *[]Reckoning // likewise
	shares *shareBook   // likewise
	dice   dice.Dice
	tick   Tick
	// aged is the last tick whose timers have run. Durations count from it, so
	// a status that lands during a tick's pulses loses that same tick.
	aged Tick
	// due is a tick before which no pulse or timer can fire.
	due   Tick
	turns int32
	over  bool
	// unhashed is set where only the winner matters.
	unhashed bool
	result   Result
	kings    [2]fighter
}

// Result is how a duel ended.
type Result struct {
	Winner Side
	Ticks  Tick
	// SuddenDeath is set if both Kings lived to the last tick.
	SuddenDeath bool
	Hash        Hash
}

// Hash sums up a whole duel: every action, when it came and the HP it left.
type Hash uint64

// String returns sixteen hexadecimal digits.
func (h Hash) String() string { return fmt.Sprintf("%016x", uint64(h)) }

// NewMatch sets up a duel between two Kings, who must pass [Rules.Validate].
func NewMatch(r *Rules, a, b King, seed dice.Seed) Match {
	return NewBout(r, Champion{King: a}, Champion{King: b}, seed)
}

// NewBout is [NewMatch] for champions.
func NewBout(r *Rules, a, b Champion, seed dice.Seed) Match {
	m := Match{
		rules: r.under(a.Traits).under(b.Traits),
		dice:  dice.New(seed),
		kings: [2]fighter{newFighter(r, A, &a, b.Element), newFighter(r, B, &b, a.Element)},
	}
	m.derive(&m.kings[A])
	m.derive(&m.kings[B])
	for side := range m.kings {
		m.schedulePulses(&m.kings[side])
		m.scheduleTimers(&m.kings[side])
	}
	m.schedule()
	return m
}

// Reseed changes every roll still to come.
func (m *Match) Reseed(seed dice.Seed) { m.dice = dice.New(seed) }

// Dice returns the rolls still to come. While they stay the same, nothing has
// been left to chance.
func (m *Match) Dice() dice.Dice { return m.dice }

// Tick returns the last tick played.
func (m *Match) Tick() Tick { return m.tick }

// Result returns the duel's result, and whether it has one yet.
func (m *Match) Result() (Result, bool) { return m.result, m.over }

// Turns returns the number of actions that both Kings have taken.
func (m *Match) Turns() int32 { return m.turns }

// Health returns the share of his max HP that a King has left.
func (m *Match) Health(side Side) Milli { return m.kings[side].hp * One / m.kings[side].maxHP }

// Step plays one tick, unless the duel is over.
func (m *Match) Step() {
	if m.over {
		return
	}
	m.fill(1)
	m.upkeep()
	m.actions()
}

// Finish plays the rest of the duel, passing over the ticks on which only the
// gauges move. It reaches the same result as stepping does.
func (m *Match) Finish() Result {
	for !m.over {
		m.fill(m.ticksToNextEvent())
		if m.tick == m.due {
			m.upkeep()
		}
		if min(m.kings[A].wait, m.kings[B].wait) <= 0 || m.tick == m.rules.SuddenDeathAt {
			m.actions()
		}
	}
	return m.result
}

func (m *Match) ticksToNextEvent() Tick {
	return max(1, min(m.due-m.tick, m.kings[A].wait, m.kings[B].wait))
}

func (m *Match) fill(ticks Tick) {
	m.tick += ticks
	m.aged = m.tick
	m.kings[A].gauge += m.kings[A].pace * Milli(ticks)
	m.kings[B].gauge += m.kings[B].pace * Milli(ticks)
	m.kings[A].wait -= ticks
	m.kings[B].wait -= ticks
}

func (m *Match) actions() {
	if m.over {
		return
	}
	// Picking the King by arithmetic spares a branch that cannot be foreseen.
	able := bit(m.kings[A].canAct()) | bit(m.kings[B].canAct())<<1
	if able != 0 {
		side := Side(able >> 1)
		if able == 0b11 {
			side = m.breakTie()
		}
		first, second := &m.kings[side&1], &m.kings[side.Other()&1]
		m.act(first, second)
		if second.canAct() && !m.over {
			m.act(second, first)
		}
	}
	if !m.over && m.tick == m.rules.SuddenDeathAt {
		m.suddenDeath()
	}
}

func bit(set bool) uint8 {
	if set {
		return 1
	}
	return 0
}

func (m *Match) act(f, foe *fighter) {
	m.turns++
	f.setGauge(f.gauge - FullGauge)
	var t footing
	t.takeForNext(m.rules, f, foe)
	slot := int8(noSlot)
	if m.tick >= f.soonest {
		slot = m.choose(f, foe, &t)
	}
	m.use(f, foe, &t, slot)
}

// use plays the skill in a slot and starts its cooldown. t is the footing of f's next strike.
func (m *Match) use(f, foe *fighter, t *footing, slot int8) {
	s := m.skillIn(f, slot)
	if slot != noSlot {
		f.readyAt[slot] = m.tick + s.Cooldown
		if s.Once {
			f.readyAt[slot] = never
		}
		f.soonest = min(f.readyAt[0], f.readyAt[1], f.readyAt[2], f.readyAt[3])
		if f.filledSlots.has(mostSkills - 1) {
			f.soonest = min(f.soonest, f.readyAt[mostSkills-1])
		}
	}
	if s.School == Strike {
		m.strike(f, foe, t, s)
	} else {
		m.cast(f, foe, s)
	}
	if !m.unhashed {
		m.digest(f.side, s.id)
	}
}

func (m *Match) skillIn(f *fighter, slot int8) skill {
	if slot == noSlot {
		return skill{&m.rules.relics[NoRelic], NoRelic}
	}
	return f.skills[slot]
}

// breakTie favours the higher tempo, and otherwise tosses a coin.
func (m *Match) breakTie() Side {
	return greater(m.kings[A].tempo, m.kings[B].tempo, func() Side { return Side(m.dice.Roll(2)) })
}

// greater returns the side with more, asking tied only if they are level.
func greater(a, b Milli, tied func() Side) Side {
	switch {
	case a > b:
		return A
	case b > a:
		return B
	default:
		return tied()
	}
}

// checkDeaths ends the duel if a King has fallen, and reports whether it did.
func (m *Match) checkDeaths() bool {
	if m.kings[A].hp > 0 && m.kings[B].hp > 0 { // this half inlines
		return false
	}
	m.fall()
	return true
}

func (m *Match) fall() {
	winner := greater(m.kings[A].hp, m.kings[B].hp, m.breakTie)
	if m.kings[winner].hp == 0 {
		m.kings[winner].hp = One
	}
	m.end(winner)
}

func (m *Match) suddenDeath() {
	a, b := &m.kings[A], &m.kings[B]
	m.result.SuddenDeath = true
	m.end(greater(a.hp*b.maxHP, b.hp*a.maxHP, m.breakTie))
}

func (m *Match) end(winner Side) {
	m.kings[winner.Other()].hp = 0
	m.over = true
	m.result.Winner, m.result.Ticks = winner, m.tick
	m.digest(winner, NoRelic)
	m.emit(Event{Kind: Fell, Side: winner.Other()})
}

// digest folds the duel's state into its hash. It reads the state and not the
// log, so that events can grow richer without changing any replay's hash.
func (m *Match) digest(side Side, id RelicID) {
	what := uint64(m.tick)<<16 | uint64(side)<<8 | uint64(id)
	hp := uint64(m.kings[A].hp)<<32 | uint64(m.kings[B].hp)
	m.result.Hash = Hash(dice.Mix(dice.Mix(uint64(m.result.Hash)^what) ^ hp))
}

// chance rolls only when the outcome is in doubt.
func (m *Match) chance(odds Milli) bool {
	return odds > 0 && m.roll(odds) // this half inlines
}

func (m *Match) roll(odds Milli) bool { return odds >= One || Milli(m.dice.Roll(int32(One))) < odds }

// derive brings up to date all that follows from f's attrs.
func (m *Match) derive(f *fighter) { m.deriveFrom(f, ^attrSet(0)) }

// deriveFrom is derive for when only some attributes have changed.
func (m *Match) deriveFrom(f *fighter, changed attrSet) {
	if changed&powerAttrs != 0 {
		f.derivePower(m.rules)
	}
	if changed&elusiveAttrs != 0 {
		f.deriveElusive()
	}
	foe := &m.kings[f.side.Other()]
	if changed&paceAttrs != 0 {
		f.derivePace(m.rules, foe)
	}
	if changed&foePaceAttrs != 0 {
		foe.derivePace(m.rules, f)
	}
}

// emit logs an event. The busiest callers test for a log themselves, so as not to build one for nothing.
func (m *Match) emit(e Event) {
	if m.log != nil {
		m.write(e)
	}
}

func (m *Match) write(e Event) {
	e.Tick = m.tick
	*m.log = append(*m.log, e)
	if m.shares != nil {
		m.shareOut(e)
	}
}
