package counsel

import "throne/sim/duel"

// account is what one King did and suffered over a fight.
type account struct {
	name      string
	element   duel.Element
	hp, maxHP duel.Milli // hp is as the last blow left it, before any verdict

	actions, strikes int64
	landed           int64 // strikes of which at least one hit landed
	crits            int64
	stages           duel.Stages // of all his hits together

	// Indirect damage that he dealt.
	festered, reflected, bolted, drained duel.Milli
	burned, poisoned                     bool
	bolt, drain                          duel.RelicID

	healed, absorbed, bled duel.Milli
	stunned                duel.Tick
	savior                 duel.RelicID // the relic by which he cheated death
}

// dealt is all the damage that he did, direct or not.
func (a *account) dealt() duel.Milli {
	return a.stages.Dealt + a.festered + a.reflected + a.bolted + a.drained
}

// endurance is all the damage that it would have taken to fell him.
func (a *account) endurance() duel.Milli { return a.maxHP + a.healed + a.absorbed }

func audit(f *duel.Fight) [2]account {
	var kings [2]account
	for side, start := range f.At(0) {
		kings[side] = account{name: f.Kings[side].Name, element: f.Kings[side].Element, hp: start.HP, maxHP: start.MaxHP}
	}
	var tick duel.Tick
	var landed bool // the current strike has been counted
	for _, e := range f.Events {
		// A stun begins and ends with an event, so it covers whole gaps between them.
		for side, standing := range f.At(tick) {
			if standing.Pace == 0 {
				kings[side].stunned += e.Tick - tick
			}
		}
		tick = e.Tick
		king, other := &kings[e.Side], &kings[e.Side.Other()]
		if e.Kind == duel.Hit && !landed {
			other.landed++
		}
		landed = e.Kind == duel.Hit || landed && e.Kind != duel.Acted
		king.enter(e, other)
	}
	for i := range f.Hits {
		kings[f.Hits[i].Attacker].enterHit(&f.Hits[i])
	}
	return kings
}

// enter books an event that concerns a's King.
func (a *account) enter(e duel.Event, foe *account) {
	switch e.Kind {
	case duel.Acted:
		a.actions++
		if e.Relic.School() == duel.Strike {
			a.strikes++
		}
	case duel.Hit, duel.Harmed:
		a.hp = max(0, a.hp-(e.Amount-e.Absorbed))
		a.absorbed += e.Absorbed
	case duel.Healed:
		a.hp += e.Amount
		a.healed += e.Amount
	case duel.Gained:
		foe.burned = foe.burned || e.Status == duel.Burning
		foe.poisoned = foe.poisoned || e.Status == duel.Poisoned
	case duel.Survived:
		a.hp, a.savior = duel.One, e.Relic
	}
	switch e.Cause {
	case duel.Festering:
		foe.festered += e.Amount
	case duel.Reflected:
		foe.reflected += e.Amount
	case duel.Bolt:
		foe.bolted, foe.bolt = foe.bolted+e.Amount, e.Relic
	case duel.Drained:
		foe.drained, foe.drain = foe.drained+e.Amount, e.Relic
	case duel.Bleeding:
		a.bled += e.Amount
	}
}

func (a *account) enterHit(r *duel.Reckoning) {
	if r.Crit {
		a.crits++
	}
	a.stages.Raw += r.Raw
	a.stages.Armored += r.Armored
	a.stages.Boosted += r.Boosted
	a.stages.Critical += r.Critical
	a.stages.Favoured += r.Favoured
	a.stages.Dealt += r.Dealt
}
