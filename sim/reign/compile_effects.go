package reign

import (
	"slices"
	"strings"

	"throne/sim/internal/outline"
	"throne/sim/reign/internal/formula"
)

// outcome returns nil for effects that were left out.
func (c *compiler) outcome(n *outline.Node) *outcome {
	if n == nil {
		return nil
	}
	o := new(outcome)
	for _, item := range n.Items() {
		if item.Key == "text" {
			o.text = c.text(item)
		} else {
			o.effects = append(o.effects, c.effects(item)...)
		}
	}
	return o
}

// effects compiles one key of an outcome.
func (c *compiler) effects(n *outline.Node) (effects []effect) {
	if n.Key == "also" {
		return c.rules(n)
	}
	if !slices.Contains(effectsShape.Keys(), n.Key) {
		return c.onGauge(addTo, n)
	}
	for _, item := range n.Items() {
		switch n.Key {
		case "set":
			effects = append(effects, c.onGauge(setTo, item)...)
		case "remember":
			s := c.memories.named(&c.Report, item)
			c.noteSet(s)
			effects = append(effects, effect{op: remember, slot: s, chip: c.uses[s].declared.Get("chip").Text()})
		case "forget":
			s := c.memories.named(&c.Report, item)
			effects = append(effects, effect{op: forget, slot: s, chip: c.uses[s].declared.Get("chip").Text()})
		case "queue":
			effects = append(effects, c.queue(item))
		case "promise":
			effects = append(effects, c.onMember(addTo, c.person(item), "promises", formula.Constant(formula.Number, 1)))
		case "assign":
			r, _ := c.roles.find(&c.Report, item.KeyAt, item.Key)
			effects = append(effects, effect{op: assign, role: r, value: c.person(item)})
		case "later":
			effects = append(effects, c.later(item))
		}
	}
	return effects
}

func (c *compiler) rules(list *outline.Node) (rules []effect) {
	for _, n := range list.Items() {
		rules = append(rules, effect{op: branch, value: c.number(n.Get("if")), why: c.text(n.Get("why")), then: c.outcome(n.Get("do"))})
	}
	return rules
}

// onGauge compiles a change to the gauge that a node's key names.
func (c *compiler) onGauge(op operation, n *outline.Node) []effect {
	if g, ok := c.gauges.items[n.Key]; ok {
		return []effect{{op: op, gauge: g, value: c.number(n)}}
	}
	owner, member, dotted := strings.Cut(n.Key, ".")
	if _, isMemory := c.memories.items[n.Key]; isMemory {
		c.Add(n.KeyAt, "%[1]s is a memory; write remember: %[1]s or forget: %[1]s", n.Key)
		return nil
	}
	if _, isName := c.names.items[owner]; !dotted || !isName || slices.ContainsFunc(c.people, func(p *cast) bool { return p.ID == owner }) {
		c.Unknown(n.KeyAt, "gauge or effect", n.Key, slices.Concat(c.gauges.ids, effectsShape.Keys()))
		return nil
	}
	who := c.parse(n.KeyAt, owner, 0)
	e := c.onMember(op, who, member, c.number(n))
	if who != nil && who.Type != formula.Person {
		c.Add(n.KeyAt, "%s is not a person", owner)
	} else if !slices.ContainsFunc(e.gauges, func(g *Gauge) bool { return g != nil }) {
		c.Unknown(n.KeyAt, "attribute", member, slices.DeleteFunc(slices.Clone(c.members), func(m string) bool { return m == member }))
	}
	return []effect{e}
}

// onMember is a change to an attribute of whoever who turns out to be.
func (c *compiler) onMember(op operation, who *formula.Expr, member string, value *formula.Expr) effect {
	e := effect{op: op, who: who, gauges: []*Gauge{nil}, value: value}
	for _, p := range c.people {
		e.gauges = append(e.gauges, c.gauges.items[p.ID+"."+member])
	}
	return e
}

func (c *compiler) queue(n *outline.Node) effect {
	card := c.cards.named(&c.Report, n)
	switch {
	case card == nil:
	case card.Kind != FollowUp:
		c.Add(n.Position, "%s cannot be queued, since it does not have kind: follow-up", card.ID)
	case card.index <= c.dealing:
		c.Add(n.Position, "%s would have been dealt by now; a follow-up must come after the card that queues it", card.ID)
	default:
		c.noteSet(card.state)
	}
	return effect{op: queue, card: card}
}

func (c *compiler) later(n *outline.Node) effect {
	e := effect{op: schedule, value: c.number(n.Get("year")), why: literal(n.Get("hint").Text()), then: c.outcome(n.Get("do"))}
	fixed := e.value != nil
	e.value.Reads(func(formula.Slot) { fixed = false })
	if periods := c.deck.periods; fixed && len(periods) > 0 {
		year, lastCourt := e.value.Eval(nil), periods[len(periods)-1].from
		switch {
		case year > lastCourt:
			c.Add(n.Get("year").Position, "%d is after the last Court, in %d, so this never lands", year, lastCourt)
		case c.dealing != anyTime && int(year) < c.deck.Cards[c.dealing].year:
			c.Add(n.Get("year").Position, "%d is before the card's own year; for a delay, write year + %[1]d", year)
		}
	}
	return e
}
