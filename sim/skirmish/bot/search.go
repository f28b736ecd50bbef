package bot

import (
	"cmp"
	"slices"

	"throne/sim/dice"
	"throne/sim/skirmish"
)

// deepest bounds a line, and with the beam the whole search.
const deepest = 8

// Search is a bot making up its mind. It widens the best few lines of one
// figure's turn, and then plays the best few whole turns against a greedy reply.
type Search struct {
	effort
	judge
	view skirmish.Fight
	seed dice.Seed

	// open holds the lines of this depth still to widen, next those of the next,
	// and ended the best whole turns.
	open, next, ended []line
	trials            int
	plan              []skirmish.Action
	// Positions counts those that have been weighed.
	Positions int
}

// line is some actions of a turn, and where they lead.
type line struct {
	actions [deepest + 1]skirmish.Action
	length  int
	score   int32
	fight   *skirmish.Fight
}

func (l line) then(a skirmish.Action, score int32) line {
	l.actions[l.length], l.length, l.score = a, l.length+1, score
	return l
}

// Start starts choosing for the side that a view awaits.
func (l Level) Start(view *skirmish.Fight, seed dice.Seed) *Search {
	s := &Search{effort: levels[l].effort, view: *view, seed: seed}
	s.judge = newJudge(view.Book, &s.Positions)
	guess := s.guess(0)
	_, inGap := view.Pending()
	switch {
	case l == Random:
		legal, d := view.AppendLegal(nil), dice.New(seed)
		s.plan = legal[d.Roll(int32(len(legal))):][:1]
	case inGap:
		s.plan = []skirmish.Action{s.answer(&guess)}
	default:
		s.open = []line{{fight: &guess}}
	}
	return s
}

func (s *Search) guess(n int) skirmish.Fight {
	f := s.view
	f.Guess(s.seed.Split(uint64(n)))
	return f
}

// Step weighs about so many positions, and reports whether the plan is made.
func (s *Search) Step(positions int) (done bool) {
	for start := s.Positions; s.plan == nil && s.Positions-start < positions; {
		switch {
		case len(s.open) > 0:
			s.widen(s.open[0])
			s.open = s.open[1:]
		case len(s.next) > 0:
			s.descend()
		case len(s.ended) > 1 && s.trials < len(s.ended)*s.guesses:
			l := &s.ended[s.trials%len(s.ended)]
			l.score += 2 * s.trial(l, s.trials/len(s.ended))
			s.trials++
		default:
			s.conclude()
		}
	}
	return s.plan != nil
}

// Plan returns the actions chosen, once Step is done. They hold until somebody reacts.
func (s *Search) Plan() []skirmish.Action { return s.plan }

// keep adds a line to a short list of the best. Lines that score alike are taken
// to be one play in another order.
func keep(best []line, l line, most int) []line {
	i, tied := slices.BinarySearchFunc(best, l.score, func(held line, score int32) int { return cmp.Compare(score, held.score) })
	if tied || i >= most {
		return best
	}
	return slices.Insert(best[:min(len(best), most-1)], i, l)
}

func (s *Search) widen(l line) {
	side, standing := s.view.Active, s.weigh(l.fight, s.view.Active)
	legal := l.fight.AppendLegal(nil)
	var after skirmish.Fight
	thrifty := false
	for _, a := range legal {
		if a.Kind == skirmish.EndTurn || l.length == deepest {
			continue
		}
		after = *l.fight
		after.Apply(a)
		after.Settle()
		longer := l.then(a, s.weigh(&after, side))
		thrifty = thrifty || after.Figures[a.Figure].Mana < l.fight.Figures[a.Figure].Mana && s.gains(l.fight, &after, side)
		switch {
		case after.Actor != a.Figure || after.Over:
			s.ended = keep(s.ended, longer, s.finalists)
		case s.beam > 1 || longer.score > standing:
			s.next = keep(s.next, longer, s.beam)
		}
	}
	if s.spends && thrifty && len(s.next) > 0 {
		return
	}
	for _, a := range legal {
		// A figure that has done nothing ends its turn only if it is the next in line.
		if a.Kind == skirmish.EndTurn && a.Figure == l.fight.NextToAct() {
			a.Discard = s.discards(l.fight, a.Figure)
			after = *l.fight
			after.Apply(a)
			s.ended = keep(s.ended, l.then(a, s.weigh(&after, side)), s.finalists)
		}
	}
}

func (s *Search) descend() {
	for _, l := range s.next {
		f := *l.fight
		f.Apply(l.actions[l.length-1])
		f.Settle()
		l.fight = &f
		s.open = append(s.open, l)
	}
	s.next = s.next[:0]
}

// trial plays a line on one guess at the hidden cards, and on until its side has the block again.
func (s *Search) trial(l *line, guess int) int32 {
	f, side := s.guess(guess), s.view.Active
	blind := false // once a card is drawn the line may name one that this guess lacks
	for _, a := range l.actions[:l.length] {
		if blind && guess > 0 {
			break
		}
		f.Apply(a)
		f.Settle()
		blind = f.Book.Cards[a.Card].Has(skirmish.Draw)
	}
	for left := false; !f.Over && (!left || f.Active != side); left = left || f.Active != side {
		if !left && f.Active == side && f.Round != s.view.Round {
			break // nobody else had a figure to move
		}
		s.playOut(&f, side)
	}
	return s.weigh(&f, side)
}

// playOut plays one action, greedily. Only the side that is thinking reacts.
func (s *Search) playOut(f *skirmish.Fight, worker skirmish.Side) {
	_, inGap := f.Pending()
	side := f.Awaited()
	switch {
	case inGap && side == worker:
		f.Apply(s.answer(f))
	case f.Scenario.IsEncounter() && side == skirmish.GM:
		s.Positions++
		f.Apply(f.Script())
	case inGap:
		f.Apply(skirmish.Passing)
	default:
		who := f.NextToAct()
		f.Apply(s.best(f, skirmish.NewAction(skirmish.EndTurn, who), s.weigh(f, side), f.AppendPlays(s.room[:0], who)))
	}
}

// conclude cuts the best line off at its first draw, after which it is a guess.
func (s *Search) conclude() {
	best := slices.MaxFunc(s.ended, func(a, b line) int { return cmp.Compare(a.score, b.score) })
	s.plan = best.actions[:best.length]
	if i := slices.IndexFunc(s.plan, func(a skirmish.Action) bool { return s.view.Book.Cards[a.Card].Has(skirmish.Draw) }); i >= 0 {
		s.plan = s.plan[:i+1]
	}
}
