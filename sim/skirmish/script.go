package skirmish

import "slices"

// Script returns what the automatic GM does next. It reads only what is face up,
// so the party can be told its intent.
func (f *Fight) Script() Action {
	var room [48]Action
	if f.gap.open {
		legal := f.AppendLegal(room[:0])
		return legal[min(1, len(legal)-1)] // the first reaction, or else the pass
	}
	who := f.NextToAct()
	g, plays, end := &f.Figures[who], f.AppendPlays(room[:0], who), NewAction(EndTurn, who)
	quarry := f.quarry(g)
	there := f.Figures[quarry].Zone

	if exit := f.Scenario.Exit; exit != None && f.enemiesIn(g.Zone, Party) > f.enemiesIn(g.Zone, GM) {
		if step, ok := f.step(plays, func(z ZoneID) int16 { return -f.Distance(z, exit) }); ok {
			return step
		}
	}
	if g.Class.shy && g.Zone == there {
		if step, ok := f.step(plays, func(z ZoneID) int16 { return -int16(f.enemiesIn(z, GM)) }); ok {
			return step
		}
	}
	if card, ok := f.dearest(plays, quarry, FromHand, Feat); ok {
		return card
	}
	if g.Zone != there && (!g.Class.shy || f.Distance(g.Zone, there) > 1) && g.Zone != f.Scenario.Exit && (f.turn.attacks == 0 || f.holdsAttack(g)) {
		if step, ok := f.step(plays, func(z ZoneID) int16 { return -f.Distance(z, there) }); ok {
			return step
		}
	}
	if strike, ok := f.dearest(plays, quarry, Innate); ok {
		return strike
	}
	return end
}

// quarry is the nearest hero; then the one with least health; then the first.
func (f *Fight) quarry(foe *Figure) FigureID {
	best, least := FigureID(0), int32(-1)
	for who := range f.Heroes {
		g := &f.Figures[who]
		if rank := int32(f.Distance(foe.Zone, g.Zone))<<16 + int32(g.Health); g.Standing() && (least < 0 || rank < least) {
			best, least = who, rank
		}
	}
	return best
}

func (f *Fight) holdsAttack(g *Figure) bool {
	return slices.ContainsFunc(g.Hand.Cards(), func(id CardID) bool {
		return f.Book.Cards[id].Attacks() && f.Book.Cards[id].Cost < g.Mana
	})
}

// step returns the Step to the best zone, if that is better than staying.
func (f *Fight) step(plays []Action, worth func(ZoneID) int16) (best Action, ok bool) {
	for _, a := range plays {
		if a.Card != f.Book.Innates[0] || a.To == None {
			continue
		}
		if !ok && worth(a.To) > worth(f.Figures[a.Figure].Zone) || ok && worth(a.To) > worth(best.To) {
			best, ok = a, true
		}
	}
	return best, ok
}

// dearest returns the costliest play of some tiers that is aimed at the quarry or
// at nobody. It moves no more than it must, and pushes toward the party's start.
func (f *Fight) dearest(plays []Action, quarry FigureID, tiers ...Tier) (best Action, ok bool) {
	var most int16
	for _, a := range plays {
		c := f.Book.Cards[a.Card]
		if !slices.Contains(tiers, c.Tier) || c.asks.target == toEnemy && a.Target != quarry || c.asks.move && !c.Attacks() {
			continue
		}
		worth := 100 * c.Cost
		if c.asks.push {
			worth -= f.Distance(a.Aim, f.Scenario.Starts[0])
		}
		if c.asks.move {
			worth -= 10 * f.Distance(f.Figures[a.Figure].Zone, a.To)
		}
		if !ok || worth > most {
			best, most, ok = a, worth, true
		}
	}
	return best, ok
}
