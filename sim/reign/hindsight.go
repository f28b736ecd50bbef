package reign

import (
	"slices"

	"throne/sim/dice"
)

// Moves returns the log's Answered entries. Other methods number moves as this does.
func (r *Reign) Moves() (moves []*Entry) {
	for i := range r.Log() {
		if e := &r.Log()[i]; e.Kind == Answered {
			moves = append(moves, e)
		}
	}
	return moves
}

// Plan is the answers of one reign, ready to be given again in another.
type Plan struct {
	played *Reign
	moves  []*Entry // by occasion
}

// Plan returns the answers given so far.
func (r *Reign) Plan() Plan {
	p := Plan{r, make([]*Entry, r.deck.occasions())}
	for _, move := range r.Moves() {
		p.moves[move.occasion] = move
	}
	return p
}

// Start returns a sketch of the reign's beginning that rolls by a seed.
func (p Plan) Start(seed dice.Seed) *Reign {
	r := new(Reign)
	r.begin(p.played.deck, seed, p.played.legacy)
	return r
}

// Step gives r the plan's answer to its card. If that is not legal it gives the
// nearest with the same response, and failing that the first that is legal.
func (p Plan) Step(r *Reign) {
	var buffer [32]Answer
	answers, move := r.Answers(buffer[:0]), p.moves[r.Occasion()]
	answer := answers[0]
	if move != nil {
		answer = nearestAnswer(answers, move.Answer)
	}
	_ = r.Answer(answer) // it is one of those that are legal
	if r.phase != Contested {
		return
	}
	if move != nil && move.Answer == answer && move.Result != nil && move.Result.Face == 0 {
		r.settle(move.Result.Band, 0) // a battle cannot be fought again
	} else {
		_, _ = r.Roll()
	}
}

// Finish steps r to its end.
func (p Plan) Finish(r *Reign) *Reign {
	for r.phase != Ended {
		p.Step(r)
	}
	return r
}

func nearestAnswer(answers []Answer, want Answer) Answer {
	likeness := func(a Answer) int {
		switch {
		case a.Response != want.Response || a.Commit > want.Commit:
			return 0
		case a.Picks != want.Picks:
			return 1 + int(a.Commit)
		default:
			return 100 + int(a.Commit)
		}
	}
	return slices.MaxFunc(answers, func(a, b Answer) int { return likeness(a) - likeness(b) })
}

// WhatIf is a reign played again with one answer changed, and the same dice.
type WhatIf struct {
	// Move numbers the one that was changed, and Was is its entry.
	Move int
	Was  *Entry
	// Instead is the other answer, and Label its words.
	Instead Answer
	Label   string
	// Title is that of the ending to which it leads, and Swing is how the score differs.
	ending *Ending
	Title  string
	Swing  int

	historical bool
}

// mostRevisited is the most moves of a reign that are given another answer, since
// each costs a replay to the end.
const mostRevisited = 200

// Revisited reports whether a move, of so many, is one to give another answer.
// In a very long reign they are spread evenly, and include the last.
func Revisited(move, moves int) bool {
	stride := (moves + mostRevisited - 1) / mostRevisited
	return (moves-1-move)%stride == 0
}

// whatIfs returns every other response that was open at each move, with each
// naming and as much committed as the player did.
func (r *Reign) whatIfs() (others []WhatIf) {
	plan, scratch := r.Plan(), new(Reign)
	then := plan.Start(r.seed)
	moves := r.Moves()
	for i, move := range moves {
		if !Revisited(i, len(moves)) {
			plan.Step(then)
			continue
		}
		answers := then.Answers(nil)
		for _, a := range answers {
			same := a.Response == move.Answer.Response && a.Picks == move.Answer.Picks
			if same || a != nearestAnswer(answers, Answer{a.Response, move.Answer.Commit, a.Picks}) {
				continue
			}
			other := then.Sketch(scratch, r.seed)
			_ = other.Play(a)
			ending := plan.Finish(other).Ending()
			others = append(others, WhatIf{
				Move: i, Was: move, Instead: a, Label: then.labelOf(a), historical: then.card.Responses[a.Response].Historical,
				ending: ending, Title: other.say(ending.title), Swing: other.Score() - r.Score(),
			})
		}
		plan.Step(then)
	}
	return others
}

func (r *Reign) labelOf(a Answer) string {
	resp := r.card.Responses[a.Response]
	label := r.say(resp.label)
	for i := range resp.questions {
		if i > 0 && a.Picks[i] == a.Picks[0] {
			return label + " for both"
		}
		label += [MaxQuestions]string{": ", " and "}[i] + r.deck.nameOf(int32(a.Picks[i]))
	}
	return label
}

const shownWhatIfs = 3

// weight is how much a what-if matters. A tie goes to one that changes the
// ending, and then to a card over a journey.
func (r *Reign) weight(w WhatIf) int {
	weight := 4 * abs(w.Swing)
	if w.ending != r.Ending() {
		weight += 2
	}
	if weight > 0 && w.Was.Card.Kind != Court {
		weight++
	}
	return weight
}

// weightiest returns, for each test in turn, the weightiest what-if that passes
// it and is of a move not yet shown. Any room left goes to the weightiest of the rest.
func (r *Reign) weightiest(all []WhatIf, tests ...func(WhatIf) bool) (shown []WhatIf) {
	slices.SortStableFunc(all, func(a, b WhatIf) int { return r.weight(b) - r.weight(a) })
	for range shownWhatIfs {
		tests = append(tests, func(WhatIf) bool { return true })
	}
	for _, test := range tests {
		fresh := func(w WhatIf) bool {
			return test(w) && !slices.ContainsFunc(shown, func(s WhatIf) bool { return s.Move == w.Move })
		}
		if i := slices.IndexFunc(all, fresh); i >= 0 && len(shown) < shownWhatIfs {
			shown = append(shown, all[i])
		}
	}
	slices.SortFunc(shown, func(a, b WhatIf) int { return a.Move - b.Move })
	return shown
}

// Hindsight is what replaying a finished reign shows.
type Hindsight struct {
	// TurningPoints is three other answers: the one that would have helped most,
	// the one that would have hurt most, and the weightiest of the earlier years.
	TurningPoints []WhatIf
	// Matched of the Starred cards were answered as history answered them.
	Matched, Starred int
	// Departures is the three where following history would have mattered most.
	Departures []WhatIf
}

// Hindsight replays a reign that has ended with each answer changed in turn.
func (r *Reign) Hindsight() (h Hindsight) {
	moves, all := r.Moves(), r.whatIfs()
	for _, move := range moves {
		if move.Card.Decision() && slices.ContainsFunc(move.Card.Responses, func(resp *Response) bool { return resp.Historical }) {
			h.Starred++
			if move.Response().Historical {
				h.Matched++
			}
		}
	}
	h.Departures = r.weightiest(slices.DeleteFunc(slices.Clone(all), func(w WhatIf) bool { return !w.historical || w.Was.Response().Historical }))
	// By weight alone, all three would nearly always be blunders over the will.
	h.TurningPoints = r.weightiest(slices.DeleteFunc(all, func(w WhatIf) bool { return r.weight(w) == 0 }),
		func(w WhatIf) bool { return w.Swing > 0 },
		func(w WhatIf) bool { return w.Swing < 0 },
		func(w WhatIf) bool { return w.Move < len(moves)*2/3 && w.Was.Card.Kind != Court },
	)
	return h
}

// Cause is an entry of the log that moved a term.
type Cause struct {
	Entry  *Entry
	Change int
}

// Causes returns what a term of the verdict's sums began at, and all that moved
// it. Roles are held as they ended, so that a term follows one person throughout.
func (r *Reign) Causes(sum, term int) (start int, causes []Cause) {
	value := r.deck.sums[sum].terms[term].value
	var readings []int
	again := &Reign{chronicle: newChronicle(r.deck)}
	read := func() {
		vars := slices.Clone(again.vars)
		for _, role := range r.deck.roles {
			vars[role.slot] = r.vars[role.slot]
		}
		readings = append(readings, int(value.Eval(vars)))
	}
	again.chronicle.beforeEntry = read
	again.begin(r.deck, r.seed, r.legacy)
	r.Plan().Finish(again)
	read()
	for i := range r.Log() {
		if change := readings[i+1] - readings[i]; change != 0 {
			causes = append(causes, Cause{&r.Log()[i], change})
		}
	}
	return readings[0], causes
}
