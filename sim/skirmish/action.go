package skirmish

import (
	"errors"
	"slices"
)

// ActionKind is what sort of thing an action is.
type ActionKind uint8

// The kinds. Those from Adjust on are never listed as legal, and all but Resign are a GM's.
const (
	Play ActionKind = iota // an action or, in a gap, a reaction
	EndTurn
	Pass
	Adjust    // adds N to Figure's health
	Reinforce // adds a wave of the book's Nth foe
	HoldBack  // puts every wave still to come off by a round
	Resign    // gives the fight up for the side of Figure, a hero, at any moment
)

// Action is one choice. What its card does not ask for is None.
type Action struct {
	Kind   ActionKind
	Figure FigureID
	Card   CardID
	// Target is whom it is aimed at or, in a reaction, whom it protects.
	Target FigureID
	// To is where the figure moves, and Aim where it pushes or looses a volley.
	// Naming the zone that a figure is in leaves it there.
	To, Aim ZoneID
	Slot    Slot
	// Discard has a bit for each place in the hand to empty as the turn ends.
	Discard uint8
	N       int8
}

// NewAction returns an action of a kind with nothing else chosen.
func NewAction(kind ActionKind, who FigureID) Action {
	return Action{Kind: kind, Figure: who, Target: None, To: None, Aim: None, Slot: None}
}

// Passing declines to react.
var Passing = NewAction(Pass, None)

// The reasons to refuse an action.
var (
	errOver    = errors.New("the fight is over")
	ErrIllegal = errors.New("that cannot be done now")
)

// Check returns why an action cannot be played, or nil.
func (f *Fight) Check(a Action) error {
	switch {
	case f.Over:
		return errOver
	case a.Kind == Resign:
		if a != NewAction(Resign, a.Figure) || a.Figure < 0 || a.Figure >= f.Heroes {
			return ErrIllegal
		}
		return nil
	case a.Kind >= Adjust:
		return f.checkRuling(a)
	}
	discard := a.Discard
	if a.Kind == EndTurn {
		a.Discard = 0
	}
	if !slices.Contains(f.AppendLegal(nil), a) || discard != 0 && int(discard)>>f.Figures[a.Figure].Hand.Len() != 0 {
		return ErrIllegal
	}
	return nil
}

// Apply plays an action that is known to be legal.
func (f *Fight) Apply(a Action) {
	switch {
	case a.Kind == Resign:
		f.resign(f.Figures[a.Figure].Side)
	case a.Kind >= Adjust:
		f.rule(a)
	case a.Kind == EndTurn:
		f.endTurn(a.Figure, a.Discard)
	case a.Kind == Pass:
		f.gap.next++
		if f.gap.next < f.Sides-1 {
			return
		}
		f.closeGap()
	case f.gap.open:
		f.react(a)
		f.closeGap()
	default:
		f.declare(a)
		return
	}
	f.carryOn()
}

// AppendLegal appends what the awaited side may do, always in the same order.
// An end of turn is listed once, with no discards, and rulings and resigning are not.
func (f *Fight) AppendLegal(to []Action) []Action {
	switch {
	case f.Over:
		return to
	case f.gap.open:
		return f.appendReactions(append(to, Passing))
	}
	for who := range f.Count {
		if f.MayAct(who) {
			to = append(f.AppendPlays(to, who), NewAction(EndTurn, who))
		}
	}
	return to
}

// usable yields each card that a figure holds and can pay for, once.
func (f *Fight) usable(who FigureID, yield func(*Card)) {
	g := &f.Figures[who]
	offer := func(id CardID) {
		if c := f.Book.Cards[id]; id != NoCard && c.Cost <= g.Mana && c.IsReaction() == f.gap.open {
			yield(c)
		}
	}
	hand := g.Hand.Cards()
	for i, id := range hand {
		if !slices.Contains(hand[:i], id) {
			offer(id)
		}
	}
	for i, id := range g.Feats {
		if id != NoCard && !g.FeatSpent[i] {
			offer(id)
			offer(f.Book.Cards[id].SecondUse)
		}
	}
	if f.gap.open {
		return
	}
	for i, id := range f.Innates(who) {
		if !g.InnateUsed[i] {
			offer(id)
		}
	}
	if !g.Class.Foe {
		offer(f.Scenario.Special)
	}
}

// AppendPlays appends the cards that a figure whose turn it is can declare.
func (f *Fight) AppendPlays(to []Action, who FigureID) []Action {
	g := &f.Figures[who]
	f.usable(who, func(c *Card) {
		a := NewAction(Play, who)
		a.Card = c.Index
		if !c.asks.move {
			to = f.appendTargets(to, c, a)
			return
		}
		for a.To = range ZoneID(len(f.Scenario.Map.Zones)) {
			if d := f.Distance(g.Zone, a.To); d == 1 || d == 0 && len(c.Effects) > 1 {
				to = f.appendTargets(to, c, a)
			}
		}
	})
	return to
}

func (f *Fight) appendTargets(to []Action, c *Card, a Action) []Action {
	if c.asks.target == toSelf {
		return f.appendAims(to, c, a)
	}
	side := f.Figures[a.Figure].Side
	for a.Target = range f.Count {
		t := &f.Figures[a.Target]
		if (t.Side != side) == (c.asks.target == toEnemy) && t.Standing() != (c.asks.target == toFallenAlly) && !t.escaped {
			to = f.appendAims(to, c, a)
		}
	}
	return to
}

func (f *Fight) appendAims(to []Action, c *Card, a Action) []Action {
	if !c.asks.push && !c.asks.volley {
		return f.appendSlots(to, c, a)
	}
	for a.Aim = range ZoneID(len(f.Scenario.Map.Zones)) {
		to = f.appendSlots(to, c, a)
	}
	return to
}

func (f *Fight) appendSlots(to []Action, c *Card, a Action) []Action {
	if !f.inRange(c, a) || !f.meets(c, a) {
		return to
	}
	g := &f.Figures[a.Figure]
	if !c.asks.item || g.Durability == [2]int16{} {
		return append(to, a)
	}
	for a.Slot = range Slot(len(g.Gear)) {
		if g.working(a.Slot) != nil {
			to = append(to, a)
		}
	}
	return to
}

// inRange walks a card's effects, as the figures would move, and reports whether
// each would find its mark.
func (f *Fight) inRange(c *Card, a Action) bool {
	g := &f.Figures[a.Figure]
	here, there, aimed := g.Zone, g.Zone, false
	if a.Target != None {
		there = f.Figures[a.Target].Zone
	}
	for i := range c.Effects {
		e := &c.Effects[i]
		switch {
		case e.Verb == Move:
			here = a.To
		case e.Verb == Claim:
			if !f.claimable(here, g.Side) {
				return false
			}
		case e.whom == toEveryEnemy:
			if z := e.zone(here, a); f.Distance(here, z) > 1 || f.enemiesIn(z, g.Side) == 0 {
				return false
			}
		case e.whom == toSelf || e.whom == toAllies:
		case !e.carries(f.Distance(here, there), aimed), e.Verb == Push && f.Distance(there, a.Aim) > 1:
			return false
		default:
			aimed = true
			switch e.Verb {
			case Pull:
				there = here
			case Push:
				there = a.Aim
			}
		}
	}
	return true
}

// zone is where an attack on every enemy falls.
func (e *Effect) zone(here ZoneID, a Action) ZoneID {
	if e.Verb == Hit {
		return here
	}
	return a.Aim
}

// carries reports whether an effect covers a distance. A rider follows wherever
// an earlier effect has landed.
func (e *Effect) carries(distance int16, aimed bool) bool {
	switch e.Verb {
	case Hit:
		return distance == 0
	case Shoot, Pull:
		return distance <= 1
	default:
		return aimed || distance <= 1
	}
}

func (f *Fight) meets(c *Card, a Action) bool {
	g := &f.Figures[a.Figure]
	switch c.condition {
	case healthAtMost:
		return g.Health <= c.conditionN
	case spentAfterAttacks:
		return g.Mana == 0 && f.turn.attacks >= c.conditionN
	case contested:
		return f.Figures[a.Target].Zone == g.Zone && (f.Scenario.Map.Zones[g.Zone].High || f.Scenario.isObjective(g.Zone))
	case targetHealthAtMost:
		return f.Figures[a.Target].Health <= c.conditionN
	case itemBroken:
		return g.Gear[Weapon] != nil && (g.Durability[Weapon] == 0 || g.Durability[Kit] == 0)
	case trailing:
		return f.Points[g.Side] < slices.Max(f.Points[:])
	default:
		return true
	}
}
