package counsel

import (
	"fmt"

	"throne/sim/duel"
)

// cause is one reason for a loss. A duel is a race: each King's damage over the
// other's endurance. That is a product of factors, such as actions taken and
// the share of a hit that gets through armor, and a cause's weight is the
// winner's factor over the loser's. At 1 or less it did him no good.
type cause struct {
	weight duel.Milli
	text   string
}

// trial collects the causes of one loss.
type trial struct {
	you, foe *account
	causes   []cause
}

// weigh adds a cause, given the factor that it put into a King's side of the
// race. It leaves out one whose figures would not bear the sentence out.
func (t *trial) weigh(borneOut bool, factor func(*account) duel.Milli, format string, args ...any) {
	if borneOut {
		t.causes = append(t.causes, cause{share(factor(t.foe), max(1, factor(t.you))), fmt.Sprintf(format, args...)})
	}
}

func causes(f *duel.Fight, you, foe *account) []cause {
	t := trial{you: you, foe: foe}
	t.weighActions(f.Result.Ticks)
	t.weighHits(f.Rules)
	t.weighIndirectDamage()
	t.weighEndurance()
	return t.causes
}

func (t *trial) weighActions(length duel.Tick) {
	you, foe := t.you, t.foe
	free := func(a *account) duel.Milli { return share(length-a.stunned, length) }
	// The winner's last action ends the count, so he is often one ahead at the
	// same tempo. The loser is credited with half of the one that he never took.
	pace := func(a *account) duel.Milli {
		actions := duel.Milli(a.actions) * duel.One
		if a == you {
			actions += duel.One / 2
		}
		return share(actions, free(a))
	}
	t.weigh(foe.actions > you.actions, pace,
		"You were outpaced: %s acted %d times to your %d.", foe.name, foe.actions, you.actions)
	t.weigh(you.stunned > 0, free,
		"%s's stuns held you still for %s of the duel's %s seconds.", foe.name, you.stunned.Text(), length.Text())
	// Casting buys healing, shields and boons, so it counts at half its cost.
	t.weigh(you.strikes < foe.strikes, func(a *account) duel.Milli { return duel.One + share(a.strikes, a.actions) },
		"You spent %d of your %d actions casting, while %s struck %s.", you.actions-you.strikes, you.actions, foe.name, times(foe.strikes))
	t.weigh(you.landed < you.strikes, func(a *account) duel.Milli { return share(a.landed, a.strikes) },
		"%s avoided %d of your %d strikes.", foe.name, you.strikes-you.landed, you.strikes)
}

func (t *trial) weighHits(r *duel.Rules) {
	you, foe := t.you, t.foe
	armor := func(a *account) duel.Milli { return share(a.stages.Armored, a.stages.Raw) }
	crits := func(a *account) duel.Milli { return share(a.stages.Critical, a.stages.Boosted) }
	wheel := func(a *account) duel.Milli { return share(a.stages.Favoured, a.stages.Critical) }
	mean := func(a *account) duel.Milli { return a.stages.Dealt / duel.Milli(max(1, a.landed)) }
	// Force is what is left of a strike once the other three have had their
	// credit. It counts only as far as it shows in the damage that was seen.
	force := func(a *account) duel.Milli { return share(share(share(mean(a), armor(a)), crits(a)), wheel(a)) }
	if share(force(foe), force(you)) > share(mean(foe), mean(you)) {
		force = mean
	}

	t.weigh(mean(foe).Round() > mean(you).Round(), force,
		"You were outhit: %s's strikes landed for %d on average, and yours for %d.", foe.name, mean(foe).Round(), mean(you).Round())
	yours, his := percent(duel.One-armor(you)), percent(duel.One-armor(foe))
	stopped := fmt.Sprintf("%d%%", his)
	if his == 0 {
		stopped = "none"
	}
	t.weigh(foe.landed > 0 && yours > his, armor,
		"%s's armor stopped %d%% of your damage, while yours stopped %s of his.", foe.name, yours, stopped)
	extra := (foe.stages.Dealt - share(foe.stages.Dealt, crits(foe))).Round()
	t.weigh(extra > 0, crits,
		"%s crit %s, which added about %d of the %d damage you took.", foe.name, times(foe.crits), extra, taken(you, foe))
	t.weigh(foe.element.Beats(you.element), wheel,
		"%s beats %s: the wheel made %s's hits on you %d%% harder.", foe.element.Name(), you.element.Name(), foe.name, ((r.Advantage() - duel.One) * 100).Round())
}

func (t *trial) weighIndirectDamage() {
	foe := t.foe
	weighPart := func(what string, part func(*account) duel.Milli) {
		t.weigh(part(foe).Round() > 0, func(a *account) duel.Milli { return share(a.dealt(), max(1, a.dealt()-part(a))) },
			"%s's %s dealt %d of the %d damage you took.", foe.name, what, part(foe).Round(), taken(t.you, foe))
	}
	ailment := "burn and poison"
	switch {
	case !foe.poisoned:
		ailment = "burn"
	case !foe.burned:
		ailment = "poison"
	}
	weighPart(ailment, func(a *account) duel.Milli { return a.festered })
	weighPart("thorns", func(a *account) duel.Milli { return a.reflected })
	weighPart(foe.bolt.Name()+" bolts", func(a *account) duel.Milli { return a.bolted })
	weighPart(foe.drain.Name(), func(a *account) duel.Milli { return a.drained })
}

func (t *trial) weighEndurance() {
	you, foe := t.you, t.foe
	without := func(part func(*account) duel.Milli) func(*account) duel.Milli {
		return func(a *account) duel.Milli { return share(a.endurance(), a.endurance()-part(a)) }
	}
	t.weigh(foe.healed.Round() > 0, without(func(a *account) duel.Milli { return a.healed }),
		"%s healed %d HP against the %d damage you dealt.", foe.name, foe.healed.Round(), you.dealt().Round())
	t.weigh(foe.absorbed.Round() > 0, without(func(a *account) duel.Milli { return a.absorbed }),
		"%s's shields absorbed %d of the %d damage you dealt.", foe.name, foe.absorbed.Round(), you.dealt().Round())
	t.weigh(you.bled.Round() > 0, func(a *account) duel.Milli { return share(a.endurance()-a.bled, a.endurance()) },
		"Your own relics bled you for %d HP.", you.bled.Round())
	t.weigh(foe.maxHP > you.maxHP, func(a *account) duel.Milli { return a.maxHP },
		"You were outlasted: %s began with %d HP to your %d.", foe.name, foe.maxHP.Ceil(), you.maxHP.Ceil())
}

// taken is all the damage that the loser took, his own costs included.
func taken(you, foe *account) int64 { return (foe.dealt() + you.bled).Round() }
