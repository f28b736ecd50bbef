package playtest

import (
	"slices"

	"throne/internal/parallel"
	"throne/sim/dice"
	"throne/sim/reign"
)

// replays is what comes of playing random reigns again with something changed.
type replays struct {
	// luck is the share of the score's variance that the dice explain.
	luck Share
	// early and late are the shares of changed answers that change the ending.
	early, late Share
	// Of the reigns that end worst, the planner takes some to a good ending with
	// their last cards, and some more to any other.
	rescued, escaped Share
}

const (
	diceSeeds = 24 // on which each list of answers is played
	lastCards = 4
)

func (t Table) replay(games int) (all replays) {
	type played struct {
		replays
		sum, squares int64
	}
	var within, sum, squares int64
	_ = parallel.Each(games, func(n int) (own played, err error) { // the runs before this one have reported any error
		r, err := t.Begin(t.Seed.Split(uint64(n)))
		if err != nil {
			return own, err
		}
		Random.Begin(r.Seed()).Finish(r)
		for _, score := range scoresOnOtherDice(r) {
			own.sum, own.squares = own.sum+score, own.squares+score*score
		}
		own.replays = vary(r)
		return own, nil
	}, func(_ int, own played) {
		within, sum, squares = within+diceSeeds*own.squares-own.sum*own.sum, sum+own.sum, squares+own.squares
		all.early, all.late = all.early.plus(own.early), all.late.plus(own.late)
		all.rescued, all.escaped = all.rescued.plus(own.rescued), all.escaped.plus(own.escaped)
	})
	// Both are variances, in thousandths: about each list's own mean, and about the mean of all.
	count := int64(games) * diceSeeds
	all.luck = Share{int(1000 * within / (count * (diceSeeds - 1))), int(1000 * (squares - sum*sum/count) / (count - 1))}
	return all
}

func (s Share) plus(t Share) Share { return Share{s.Count + t.Count, s.Of + t.Of} }

func scoresOnOtherDice(r *reign.Reign) (scores [diceSeeds]int64) {
	plan := r.Plan()
	for i := range scores {
		scores[i] = int64(plan.Finish(plan.Start(r.Seed().Split(uint64(100 + i)))).Score())
	}
	return scores
}

// vary gives each early and late card of a finished reign another response, and
// hands the last cards of one that ended worst to the planner.
func vary(r *reign.Reign) (found replays) {
	trial, plan, whims := r.Deck().Trial, r.Plan(), dice.New(r.Seed())
	then, other, moves := plan.Start(r.Seed()), new(reign.Reign), r.Moves()
	left := len(slices.DeleteFunc(slices.Clone(moves), func(m *reign.Entry) bool { return !m.Card.Decision() }))
	for i, move := range moves {
		if !move.Card.Decision() {
			plan.Step(then)
			continue
		}
		if left == lastCards && r.Ending() == trial.Worst {
			ending := Planner.Begin(r.Seed()).Finish(then.Sketch(other, r.Seed())).Ending()
			found.rescued.count(ending.Good)
			found.escaped.count(ending != trial.Worst)
		}
		left--
		others := slices.DeleteFunc(then.Answers(nil), func(a reign.Answer) bool { return a.Response == move.Answer.Response })
		isEarly := move.Year < trial.Early
		if len(others) > 0 && reign.Revisited(i, len(moves)) && (isEarly || move.Year > trial.Late) {
			play(then.Sketch(other, r.Seed()), anyResponse(others, &whims))
			changed := plan.Finish(other).Ending() != r.Ending()
			if isEarly {
				found.early.count(changed)
			} else {
				found.late.count(changed)
			}
		}
		plan.Step(then)
	}
	return found
}
