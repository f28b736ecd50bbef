package bot

import "throne/sim/skirmish"

// What things are worth, in hundredths of a point of health.
const (
	healthWorth   = 100
	standingWorth = 500
	foeWorth      = 350
	guardWorth    = 65
	bleedWorth    = 90
	dazeWorth     = 130
	exposedWorth  = 150
	cardWorth     = 20
	manaWorth     = 8
	reactionWorth = 150
	featWorth     = 220
	wearWorth     = 60
	pointWorth    = 430
	prizeWorth    = 1400
	escapeWorth   = 1500
	winWorth      = 20_000
	// promiseShare is the percentage of the damage in hand that counts before it is dealt.
	promiseShare = 65
)

// judge scores positions, and makes the choices that need no search.
type judge struct {
	blows     []blow // by card
	positions *int
	room      [96]skirmish.Action
}

// blow is what a card can do to an enemy, roughly.
type blow struct{ cost, reach, worth int16 }

func newJudge(b *skirmish.Book, positions *int) judge {
	j := judge{blows: make([]blow, len(b.Cards)), positions: positions}
	for i, c := range b.Cards {
		blow, closes := blow{cost: c.Cost}, int16(0)
		for _, e := range c.Effects {
			switch e.Verb {
			case skirmish.Move, skirmish.Pull:
				closes = 1
			case skirmish.Hit:
				blow.reach, blow.worth = closes, blow.worth+(e.N+e.Plus/3)*healthWorth
			case skirmish.Shoot:
				blow.reach, blow.worth = closes+1, blow.worth+e.N*healthWorth
			case skirmish.Bleed:
				blow.worth += e.N * bleedWorth
			}
		}
		if !c.IsReaction() {
			j.blows[i] = blow
		}
	}
	return j
}

// weigh scores a position for a side.
func (j *judge) weigh(f *skirmish.Fight, side skirmish.Side) int32 {
	*j.positions++
	var worth [skirmish.MaxSides]int32
	for who := range f.Count {
		if g := &f.Figures[who]; g.Standing() {
			worth[g.Side] += j.figure(f, g) + j.ground(f, g)
			if side == f.Active && g.Side == side && !g.Done {
				worth[side] += j.promise(f, who) * promiseShare / 100
			}
		}
	}
	if f.Scenario.IsEncounter() {
		worth[skirmish.GM] += int32(f.Escapes)*escapeWorth + int32(f.PrizesLeft())*prizeWorth
	}
	var rivals, leader int32
	for s := range f.Sides {
		points := int32(f.Points[s])
		worth[s] += (points + int32(f.Income(s))) * pointWorth
		if f.Scenario.Crown != skirmish.None {
			worth[s] += points * points * pointWorth / 8
		}
		if f.Won[s] {
			worth[s] += winWorth
		}
		if s != side {
			rivals, leader = rivals+worth[s], max(leader, worth[s])
		}
	}
	return worth[side] - (leader+rivals/int32(f.Sides-1))/2
}

// gains reports whether an action bettered a side's lot, leaving aside what it holds back.
func (j *judge) gains(before, after *skirmish.Fight, side skirmish.Side) bool {
	var gain int16
	for who := range before.Count {
		was, is := &before.Figures[who], &after.Figures[who]
		change := is.Health + is.Guard - is.Bleed - was.Health - was.Guard + was.Bleed
		if is.Side == side {
			gain += change
		} else {
			gain -= change
		}
	}
	return gain > 0
}

func (j *judge) figure(f *skirmish.Fight, g *skirmish.Figure) int32 {
	worth := int32(g.Health)*healthWorth - int32(g.Bleed)*bleedWorth + int32(g.Guard)*guardWorth
	if g.Dazed {
		worth -= dazeWorth
	}
	if g.Exposed {
		worth -= exposedWorth
	}
	for i, feat := range g.Feats {
		if feat != skirmish.NoCard && !g.FeatSpent[i] {
			worth += featWorth
		}
	}
	if g.Class.Foe {
		return worth + foeWorth
	}
	worth += standingWorth + int32(g.Hand.Len())*cardWorth + int32(g.Mana)*manaWorth
	for slot, left := range g.Durability {
		if left > 0 && g.Token == skirmish.Slot(slot) {
			left++
		}
		worth += int32(min(left, 2)+min(left, 1)) * wearWorth
	}
	for _, id := range g.Hand.Cards() {
		if c := f.Book.Cards[id]; c.IsReaction() && c.Cost <= g.Mana {
			return worth + reactionWorth
		}
	}
	return worth
}

// ground is what a hero's place is worth, before the scenario has paid for it.
func (j *judge) ground(f *skirmish.Fight, g *skirmish.Figure) (worth int32) {
	s := f.Scenario
	if g.Class.Foe {
		if s.Exit != skirmish.None {
			worth = escapeWorth / 3 >> f.Distance(g.Zone, s.Exit)
		}
		return worth
	}
	if g.Side == f.Active && !g.Done {
		worth -= int32(s.HazardIn(g.Zone, f.Round)) * healthWorth
		if s.Crown != skirmish.None && f.HoldsCrown(g.Side) && !f.Opening() {
			worth += pointWorth
		}
	}
	if s.Prize == "" {
		return worth
	}
	nearest := int16(2)
	for z, prize := range s.Prizes {
		if prize > 0 && f.Owners[z] != g.Side && (s.IsEncounter() || skirmish.ZoneID(z) != s.Starts[g.Side]) {
			nearest = min(nearest, f.Distance(g.Zone, skirmish.ZoneID(z)))
		}
	}
	return worth - int32(nearest)*pointWorth/3
}

// promise is roughly the damage that a figure could still deal in this turn, less
// a little for each move between it and the nearest enemy.
func (j *judge) promise(f *skirmish.Fight, who skirmish.FigureID) int32 {
	g, distance := &f.Figures[who], int16(skirmish.MaxZones)
	for other := range f.Count {
		if t := &f.Figures[other]; t.Side != g.Side && t.Standing() {
			distance = min(distance, f.Distance(g.Zone, t.Zone))
		}
	}
	if distance == skirmish.MaxZones {
		return 0
	}
	best := j.fill(g, g.Mana, distance)
	if distance > 0 && !g.InnateUsed[0] {
		best = max(best, j.fill(g, g.Mana-1, distance-1))
	}
	return int32(best) - 25*int32(max(0, distance-1))
}

// fill is the most that a hand's attacks are worth for some mana, from a distance.
func (j *judge) fill(g *skirmish.Figure, mana, distance int16) int16 {
	var best [6]int16
	mana = min(mana, int16(len(best)-1))
	if mana < 0 {
		return 0
	}
	for _, id := range g.Hand.Cards() {
		if b := j.blows[id]; b.worth > 0 && b.reach >= distance {
			for m := mana; m >= b.cost; m-- {
				best[m] = max(best[m], best[m-b.cost]+b.worth)
			}
		}
	}
	return best[mana]
}

// best returns the action that leaves the most, or otherwise if none beats a score.
func (j *judge) best(f *skirmish.Fight, otherwise skirmish.Action, most int32, actions []skirmish.Action) skirmish.Action {
	var after skirmish.Fight
	for _, a := range actions {
		after = *f
		after.Apply(a)
		after.Settle()
		if score := j.weigh(&after, f.Awaited()); score > most {
			otherwise, most = a, score
		}
	}
	return otherwise
}

// answer chooses a reaction, or none.
func (j *judge) answer(f *skirmish.Fight) skirmish.Action {
	legal := f.AppendLegal(j.room[:0])
	if len(legal) == 1 {
		return legal[0]
	}
	return j.best(f, skirmish.Passing, -2*winWorth<<8, legal)
}

// discards throws away the weakest cards, until there is room to draw two.
func (j *judge) discards(f *skirmish.Fight, who skirmish.FigureID) (mask uint8) {
	g := &f.Figures[who]
	for range g.Hand.Len() + 2 - g.HandLimit() {
		weakest, least, reactions := -1, int16(0), 0
		for i, id := range g.Hand.Cards() {
			if mask&(1<<i) != 0 {
				continue
			}
			worth := j.blows[id].worth
			if c := f.Book.Cards[id]; c.IsReaction() && c.Cost <= g.Mana && reactions < 2 {
				worth, reactions = 10*reactionWorth, reactions+1
			}
			if weakest < 0 || worth < least {
				weakest, least = i, worth
			}
		}
		if weakest >= 0 {
			mask |= 1 << weakest
		}
	}
	return mask
}
