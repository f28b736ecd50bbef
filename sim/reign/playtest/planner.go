package playtest

import (
	"math"
	"slices"

	"throne/sim/dice"
	"throne/sim/reign"
)

// futures is about how many the planner imagines for a decision.
const futures = 60

// horizon is the most answers in one future. It is more than a reign of the usual
// length has, and keeps the cost of a decision from growing with the deck.
const horizon = 100

// foresight is the planner. It plays each answer to the end, with imagined dice
// and random later answers, and drops the worse half until one is left.
type foresight struct {
	future  reign.Reign
	options []reign.Answer
}

type candidate struct {
	answer reign.Answer
	worth  int
}

func (f *foresight) plan(r *reign.Reign, answers []reign.Answer, whims *dice.Dice) reign.Answer {
	field := make([]candidate, len(answers))
	for i, a := range answers { // shuffled, so that ties favour none
		j := whims.Roll(int32(i + 1))
		field[i] = field[j]
		field[j] = candidate{answer: a}
	}
	rounds := 0
	for n := len(field); n > 1; n = (n + 1) / 2 {
		rounds++
	}
	for len(field) > 1 {
		for range max(2, futures/rounds/len(field)) {
			// All meet the same future, so that luck cancels out.
			seed := dice.Seed(whims.Roll(math.MaxInt32))
			for i := range field {
				field[i].worth += f.imagine(r, field[i].answer, seed)
			}
		}
		slices.SortStableFunc(field, func(a, b candidate) int { return b.worth - a.worth })
		field = field[:(len(field)+1)/2]
	}
	return field[0].answer
}

// imagine returns the score of one future that starts with an answer, and a
// point more if it ends well.
func (f *foresight) imagine(r *reign.Reign, first reign.Answer, seed dice.Seed) int {
	future := r.Sketch(&f.future, seed)
	play(future, first)
	for answered := 1; answered < horizon && future.Phase() != reign.Ended; answered++ {
		whims := dice.New(seed.Split(uint64(future.Occasion())))
		f.options = future.Answers(f.options[:0])
		play(future, anyResponse(f.options, &whims))
	}
	if future.Phase() == reign.Ended && future.Ending().Good {
		return future.Score() + 1
	}
	return future.Score()
}
