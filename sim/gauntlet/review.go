package gauntlet

import (
	"cmp"
	"fmt"
	"slices"

	"throne/sim/duel"
)

// reviewDuels is how many duels each of a review's figures stands on. They are good to about 4 points.
const reviewDuels = 600

// Review works out a run's true chances, a few duels at a time. It is a game.Job.
// Its fields are ready once Step has returned true.
type Review struct {
	// Chances holds the player's chance in each fight of the run's History.
	Chances []duel.Milli
	// Choices holds the three that mattered most, the weightiest first.
	Choices []Choice

	run     *Run
	steps   int // of the run, that have been turned into trials
	fights  int // among those
	trials  []*trial
	played  int // of trials
	weighed []options
}

// Choice is a decision of the run, beside the best of its alternatives.
type Choice struct {
	// Fight is the place in History of the next fight, which both chances are for.
	Fight int
	// Made and Other are what was done and the alternative, as "Took Sunder" and "taken Jinx".
	Made, Other         string
	Chance, OtherChance duel.Milli
}

// Good reports whether the choice was better than every alternative.
func (c Choice) Good() bool { return c.Chance >= c.OtherChance }

// Text tells the choice in a sentence.
func (c Choice) Text() string {
	return fmt.Sprintf("%s: %d%% to win. Had you %s: %d%%.", c.Made, Percent(c.Chance), c.Other, Percent(c.OtherChance))
}

// Percent rounds a chance for showing.
func Percent(chance duel.Milli) int { return int((chance * 100).Round()) }

// trial is a build against a foe.
type trial struct {
	step  Step // that leads to it
	build Build
	foe   *Foe
	tally duel.Tally
}

func (t *trial) chance() duel.Milli {
	return duel.Milli(t.tally.Wins[duel.A]) * duel.One / reviewDuels
}

// options is the trials of one decision.
type options struct {
	fight  int
	made   *trial
	others []*trial
}

// NewReview prepares the review of a run as it stands. Later actions do not change it.
func NewReview(r *Run) *Review { return &Review{run: r.Clone()} }

// Step plays about so many duels, and reports whether the review is finished.
func (v *Review) Step(duels int) (done bool) {
	switch {
	case v.played < len(v.trials):
		v.play(v.trials[v.played], int64(max(1, duels)))
	case v.fights < len(v.run.History):
		v.plan(v.run.Steps[v.steps])
		v.steps++
	default:
		v.conclude()
		return true
	}
	return false
}

// play gives every trial the same dice, so that they differ only by the choice.
func (v *Review) play(t *trial, duels int64) {
	start := duel.NewBout(duel.Gauntlet(), t.build.Champion(), t.foe.Champion(), 0)
	first := t.tally.Games()
	last := min(reviewDuels, first+duels)
	t.tally = t.tally.Plus(duel.Odds(&start, seedOf(v.run.Seed(), reviewStream), first, last))
	if last == reviewDuels {
		v.played++
	}
}

// plan adds the trials of one step.
func (v *Review) plan(step Step) {
	next := &v.run.History[v.fights]
	o := options{fight: v.fights}
	add := func(a Action, b Build, foe *Foe) {
		t := &trial{step: Step{a, step.Before}, build: b, foe: foe}
		v.trials = append(v.trials, t)
		if a == step.Action {
			o.made = t
		} else {
			o.others = append(o.others, t)
		}
	}
	switch step.Verb {
	case PickFoe:
		for i, foe := range v.run.land.foesOf(next.Number) {
			add(Action{Verb: PickFoe, Index: uint8(i)}, next.Build, foe)
		}
	case Fight:
		v.fights++
		add(step.Action, next.Build, next.Foe)
		for _, a := range legalOf(&step.Before, SetTactic) {
			add(a, step.Before.Preview(a).Build, next.Foe)
		}
	case Take, TakeGold, Swear:
		v.planGift(step, next, add)
	default:
		return
	}
	v.weighed = append(v.weighed, o)
}

// planGift tries the build that fought next with each other relic or oath in place of the one taken.
func (v *Review) planGift(step Step, next *Bout, add func(Action, Build, *Foe)) {
	add(step.Action, next.Build, next.Foe)
	before := step.Before
	if step.Verb == Swear {
		before.Build.Tactic = next.Build.Tactic
		for _, a := range legalOf(&before, Swear) {
			if a != step.Action {
				add(a, before.Preview(a).Build, next.Foe)
			}
		}
		return
	}
	for _, a := range legalOf(&before, Take) {
		if a == step.Action {
			continue
		}
		b := next.Build
		if step.Verb == Take {
			b.giveBack(before.Camp.Draft[step.Index])
		}
		b.Gain(before.Camp.Draft[a.Index])
		add(a, b, next.Foe)
	}
}

// giveBack removes one copy of a relic, and fills its slot from the bench if it can.
func (b *Build) giveBack(id duel.RelicID) {
	place, owned := b.Find(id)
	switch {
	case !owned:
	case b.Places[place].Temper > 0:
		b.Places[place].Temper--
	default:
		b.Places[place] = Held{}
		for spare := FirstBench; spare < PlaceCount; spare++ {
			if b.Places[place].ID == duel.NoRelic && b.Fits(b.Places[spare].ID, place) {
				b.Swap(place, spare)
			}
		}
	}
}

func legalOf(s *State, verb Verb) []Action {
	return slices.DeleteFunc(s.Legal(), func(a Action) bool { return a.Verb != verb })
}

// conclude keeps the weightiest choice of each kind: a foe, a tactic, a relic and an oath.
// Otherwise the picks of foes, which differ most by design, would be all that is told.
func (v *Review) conclude() {
	v.Chances = nil
	v.Choices = nil
	var weightiest [verbCount]Choice
	for _, o := range v.weighed {
		made := o.made.step
		kind := made.Verb
		switch kind {
		case Fight:
			v.Chances = append(v.Chances, o.made.chance())
			made.Action = Action{Verb: SetTactic, Index: uint8(made.Before.Build.Tactic)}
		case TakeGold:
			kind = Take
		}
		if len(o.others) == 0 {
			continue
		}
		other := slices.MaxFunc(o.others, func(a, b *trial) int { return cmp.Compare(a.chance(), b.chance()) })
		c := Choice{o.fight, v.run.Tell(made), v.run.tellUntaken(other.step), o.made.chance(), other.chance()}
		if weightiest[kind].Made == "" || c.weight() > weightiest[kind].weight() {
			weightiest[kind] = c
		}
	}
	v.Choices = slices.DeleteFunc(weightiest[:], func(c Choice) bool { return c.Made == "" })
	slices.SortStableFunc(v.Choices, func(a, b Choice) int { return cmp.Compare(b.weight(), a.weight()) })
	v.Choices = v.Choices[:min(3, len(v.Choices))]
}

func (c Choice) weight() duel.Milli { return max(c.Chance-c.OtherChance, c.OtherChance-c.Chance) }
