package skirmish

import "slices"

// gap is the pause between paying for an action and resolving it.
//
// Every other side is asked in turn, whether or not it holds a reaction, so that
// who is awaited says nothing about anybody's hand.
type gap struct {
	open   bool
	action Action
	offers [MaxSides - 1]Side
	next   Side

	// What the one reaction did to the action.
	cancelled, spared bool
	protected         FigureID
	reduction         int16
}

// Pending returns the action that is waiting in its gap, if one is.
func (f *Fight) Pending() (Action, bool) { return f.gap.action, f.gap.open }

func (f *Fight) declare(a Action) {
	f.Actor = a.Figure
	f.pay(a)
	f.tell(Event{Kind: Declared, Figure: a.Figure, Other: a.Target, Card: a.Card})
	f.gap = gap{open: true, action: a, protected: None}

	offers := f.gap.offers[:0]
	for _, aimedAt := range [...]bool{true, false} {
		for step := Side(1); step < f.Sides; step++ {
			if side := (f.Active + step) % f.Sides; f.aimsAt(side) == aimedAt {
				offers = append(offers, side)
			}
		}
	}
}

func (f *Fight) aimsAt(side Side) bool {
	for who := range f.Count {
		if f.Figures[who].Side == side && (f.Sides == 2 || f.gap.action.Target == who || f.threatens(who, Hit, Shoot)) {
			return true
		}
	}
	return false
}

// pay takes a card's mana, and the card from wherever it is held.
func (f *Fight) pay(a Action) {
	g, c := &f.Figures[a.Figure], f.Book.Cards[a.Card]
	g.Mana -= c.Cost
	switch c.Tier {
	case FromHand:
		g.Hand.take(slices.Index(g.Hand.Cards(), a.Card))
	case Innate:
		for slot, id := range f.Innates(a.Figure) { // a set may put one innate in two slots
			g.InnateUsed[slot] = g.InnateUsed[slot] || id == a.Card
		}
	case Feat:
		held := a.Card
		if c.SecondUseOf != NoCard {
			held = c.SecondUseOf
		}
		g.FeatSpent[slices.Index(g.Feats[:], held)] = true
	}
}

func (f *Fight) discardPlayed(a Action) {
	if f.Book.Cards[a.Card].Tier == FromHand {
		f.Figures[a.Figure].Discards.add(a.Card)
	}
}

func (f *Fight) react(a Action) {
	f.pay(a)
	f.tell(Event{Kind: Reacted, Figure: a.Figure, Other: f.Actor, Card: a.Card})
	f.gap.protected = a.Target
	answer := a
	answer.Target = f.Actor
	f.resolve(answer)
	f.discardPlayed(a)
}

func (f *Fight) closeGap() {
	a := f.gap.action
	if f.gap.cancelled {
		f.tell(Event{Kind: Cancelled, Figure: a.Figure, Card: a.Card})
	} else {
		f.resolve(a)
	}
	f.discardPlayed(a)
	f.gap = gap{}
}

// threatens reports whether the pending action attacks a figure with one of some verbs.
func (f *Fight) threatens(who FigureID, verbs ...Verb) bool {
	a, g := f.gap.action, &f.Figures[who]
	here := f.Figures[a.Figure].Zone
	for _, e := range f.Book.Cards[a.Card].Effects {
		switch {
		case e.Verb == Move:
			here = a.To
		case !slices.Contains(verbs, e.Verb):
		case e.whom == toEnemy && a.Target == who, e.whom == toEveryEnemy && g.Standing() && g.Side != f.Active && g.Zone == e.zone(here, a):
			return true
		}
	}
	return false
}

func (f *Fight) appendReactions(to []Action) []Action {
	for who := range f.Count {
		g := &f.Figures[who]
		if g.Side != f.Awaited() || !g.Standing() {
			continue
		}
		f.usable(who, func(c *Card) {
			a := NewAction(Play, who)
			a.Card = c.Index
			for a.Target = range f.Count {
				t := &f.Figures[a.Target]
				covered := a.Target == who || c.trigger == onZoneAttacked && t.Side == g.Side && t.Zone == g.Zone
				if covered && f.triggers(c, a.Target) && f.meets(c, a) {
					to = f.appendRetreats(to, c, a)
				}
			}
		})
	}
	return to
}

func (f *Fight) appendRetreats(to []Action, c *Card, a Action) []Action {
	if !c.asks.move {
		return append(to, a)
	}
	for a.To = range ZoneID(len(f.Scenario.Map.Zones)) {
		if f.Distance(f.Figures[a.Figure].Zone, a.To) == 1 {
			to = append(to, a)
		}
	}
	return to
}

// triggers reports whether the pending action sets a reaction off, on a figure's behalf.
func (f *Fight) triggers(c *Card, who FigureID) bool {
	a := f.gap.action
	played, from, here := f.Book.Cards[a.Card], f.Figures[a.Figure].Zone, f.Figures[who].Zone
	moves, distance := a.To != None && a.To != from, f.Distance(from, here)
	switch c.trigger {
	case onAttacked, onZoneAttacked:
		return f.threatens(who, Hit, Shoot)
	case onHit:
		return f.threatens(who, Hit)
	case onEnemyLeaves:
		return moves && from == here
	case onEnemyEnters:
		return moves && a.To == here
	case onNeighbourActs:
		return distance == 1 && (moves || played.Attacks())
	case onCardPlayed:
		return distance <= 1 && played.Tier == FromHand
	case onNthAttack:
		return distance <= 1 && played.Attacks() && f.turn.attacks+1 == c.triggerN
	default:
		return f.threatens(who, Hit, Shoot) && f.fells(who)
	}
}

func (f *Fight) fells(who FigureID) bool {
	trial := *f
	trial.log = nil
	trial.resolve(trial.gap.action)
	return !trial.Figures[who].Standing()
}
