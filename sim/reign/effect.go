package reign

import "throne/sim/reign/internal/formula"

// outcome is what follows from something, and what the player is told of it.
type outcome struct {
	effects []effect
	text    text
}

type operation uint8

const (
	addTo operation = iota
	setTo
	remember
	forget
	queue
	assign
	schedule // then, in the year that value gives, with why as its subject
	branch   // then, if value holds
)

type effect struct {
	op    operation
	value *formula.Expr
	// gauge is what is added to or set, unless who picks one of gauges.
	gauge  *Gauge
	who    *formula.Expr
	gauges []*Gauge
	slot   formula.Slot // of a memory
	chip   string       // likewise
	role   *role
	card   *Card
	then   *outcome
	why    text
}

// resolve applies outcomes that happen together in a realm, which may be nil.
// The realm pays once for any loss that the resources could not bear.
func (r *Reign) resolve(realm *Gauge, outcomes ...*outcome) {
	unpaid := false
	for _, o := range outcomes {
		unpaid = r.apply(realm, o) || unpaid
	}
	if unpaid && realm != nil && r.Value(realm) > realm.Min {
		r.add(realm, -1)
		if r.chronicle != nil {
			r.tell("What you cannot pay, " + realm.Label + " does.")
		}
	}
}

// apply reports whether any loss went unpaid. The outcome's text is said first,
// so it sees the state as the player left it.
func (r *Reign) apply(realm *Gauge, o *outcome) (unpaid bool) {
	if o == nil {
		return false
	}
	if r.chronicle != nil {
		r.tell(r.say(o.text))
	}
	for i := range o.effects {
		e := &o.effects[i]
		switch e.op {
		case addTo, setTo:
			unpaid = r.change(e) || unpaid
		case remember:
			r.remember(e)
		case forget:
			r.forget(e)
		case queue:
			r.queue(e.card)
		case assign:
			r.assign(e.role, e.value.Eval(r.vars))
		case schedule:
			r.schedule(e, realm)
		case branch:
			if e.value.Holds(r.vars) {
				unpaid = r.apply(realm, e.then) || unpaid
			}
		}
	}
	return unpaid
}

func (r *Reign) change(e *effect) (unpaid bool) {
	g := e.gauge
	if e.who != nil {
		g = e.gauges[e.who.Eval(r.vars)]
		if g == nil {
			return false
		}
	}
	by := int64(e.value.Eval(r.vars))
	if e.op == setTo {
		r.add(g, by-int64(r.vars[g.slot]))
		return false
	}
	return r.add(g, by) > by && g.kind == resourceGauge
}

// add moves a gauge within its range, and returns how far it went.
func (r *Reign) add(g *Gauge, by int64) int64 {
	before := r.vars[g.slot]
	r.vars[g.slot] = g.clamp(int64(before) + by)
	moved := r.vars[g.slot] - before
	if r.chronicle != nil {
		e := r.chronicle.latest()
		if moved != 0 {
			e.addChange(g, int(moved))
		} else if by > 0 && g.kind <= realmGauge {
			e.addWaste(g)
		}
	}
	return int64(moved)
}

func (r *Reign) remember(e *effect) {
	if r.chronicle != nil && e.chip != "" && r.vars[e.slot] == 0 {
		r.chip(Chip{Text: "+ " + e.chip, Tone: Gain})
	}
	r.mark(e.slot)
}

func (r *Reign) forget(e *effect) {
	if r.chronicle != nil && e.chip != "" && r.vars[e.slot] != 0 {
		r.chip(Chip{Text: "− " + e.chip, Tone: Loss})
	}
	r.vars[e.slot] = 0
}

// mark sets a memory or queues a card, and notes when.
func (r *Reign) mark(s formula.Slot) {
	if r.chronicle != nil && r.vars[s] == 0 {
		r.chronicle.origins[s] = len(r.chronicle.entries) - 1
	}
	r.vars[s] = 1
}

func (r *Reign) queue(card *Card) {
	if r.chronicle != nil && r.vars[card.state] == 0 && card.index >= r.next {
		r.chip(laterChip(r.say(card.title), "", Neutral, card.year))
	}
	r.mark(card.state)
}

func (r *Reign) assign(role *role, person int32) {
	if r.chronicle != nil && r.vars[role.slot] != person && role.label != "" {
		r.chip(Chip{Text: role.label + ": " + r.deck.nameOf(person)})
	}
	r.vars[role.slot] = person
}

// maxDues stops consequences that schedule more of themselves from multiplying.
const maxDues = 64

func (r *Reign) schedule(e *effect, realm *Gauge) {
	d := due{year: r.courtFrom(e.value.Eval(r.vars)), effect: e, realm: realm}
	if d.year == 0 || len(r.dues) >= maxDues {
		return
	}
	if r.chronicle != nil {
		d.cause = len(r.chronicle.entries) - 1
		r.chip(r.dueChip(d))
	}
	r.dues = append(r.dues, d)
}

func (r *Reign) dueChip(d due) Chip {
	var gains, losses bool
	d.effect.then.walk(r.vars, false, func(e *effect) {
		if e.op == addTo && e.gauge != nil {
			tone := e.gauge.tone(int(e.value.Eval(r.vars)))
			gains, losses = gains || tone == Gain, losses || tone == Loss
		}
	})
	direction := ""
	lands := Neutral
	switch {
	case gains && losses:
		direction = "mixed"
	case gains:
		direction = "better"
		lands = Gain
	case losses:
		direction = "worse"
		lands = Loss
	}
	return laterChip(r.say(d.effect.why), direction, lands, int(d.year))
}

// walk visits the effects that o has now, within its branches that hold or, if
// heldOnly is not set, within all of them.
func (o *outcome) walk(vars []int32, heldOnly bool, visit func(*effect)) {
	if o == nil {
		return
	}
	for i := range o.effects {
		e := &o.effects[i]
		if e.op == branch && heldOnly && !e.value.Holds(vars) {
			continue
		}
		visit(e)
		if e.op == branch {
			e.then.walk(vars, heldOnly, visit)
		}
	}
}
