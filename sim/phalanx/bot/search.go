package bot

import (
	"cmp"
	"math/bits"
	"slices"

	"throne/sim/dice"
	"throne/sim/phalanx"
	"throne/sim/phalanx/combat"
)

// positionsPerUnit makes a unit of [Search.Step] about as long as one duel, so
// that one slice size suits the jobs of both modes.
const positionsPerUnit = 32

// effort is how hard a search tries.
type effort struct {
	turns     int16 // how far it looks
	positions int   // about how many it visits in all
}

// Search chooses among a viewer's actions. It deals the hidden cards at random,
// looks ahead from each action in that deal, and averages over many deals.
//
// It works by successive halving: each round drops the worse half of the actions,
// so most of the effort goes to the few that matter. Within a round they all meet
// the same deals, so luck favours none of them much.
//
// Call Step until it reports done. The result never depends on the sizes of the
// slices. A Search is not safe for concurrent use.
type Search struct {
	view    phalanx.View
	dice    dice.Dice
	options []option // best first, once done
	field   []option // the front of options: those still in the running
	round   int      // positions to visit in each
	look    lookahead

	deal       phalanx.Match
	next       int // in field, the action to try on the deal
	roundBegan int // positions visited before this round
}

// option is an action with its record so far.
type option struct {
	action  phalanx.Action
	futile  bool
	deals   int64
	chances int64
	scores  int64 // they rank actions whose chances are level, as when all win
}

func newSearch(v *phalanx.View, actions []phalanx.Action, e effort, seed dice.Seed) *Search {
	s := &Search{view: *v, dice: dice.New(seed), look: lookahead{seat: v.Viewer, horizon: v.Turn + e.turns}}
	for _, a := range actions {
		s.options = append(s.options, option{action: a, futile: futile(&v.Position, a)})
	}
	s.field = s.options
	if len(actions) > 1 {
		s.round = e.positions / bits.Len(uint(len(actions)-1))
	}
	return s
}

// Compare starts weighing two legal actions against each other as Master would,
// and on the same deals, so that their chances can be subtracted.
func Compare(v *phalanx.View, a, b phalanx.Action, seed dice.Seed) *Search {
	return newSearch(v, []phalanx.Action{a, b}, levels[Master].effort, seed)
}

// Step does about so many units of work, and reports whether the search is done.
func (s *Search) Step(units int) (done bool) {
	for began := s.look.positions; len(s.field) > 1 && (s.look.positions-began)/positionsPerUnit < units; {
		if s.next == 0 {
			s.deal = s.view.Imagine(&s.dice)
		}
		o := &s.field[s.next]
		result := s.look.after(&s.deal, o.action, -won, won)
		o.deals, o.chances, o.scores = o.deals+1, o.chances+int64(result.chance()), o.scores+int64(result)
		s.next = (s.next + 1) % len(s.field)
		if s.next == 0 && s.look.positions-s.roundBegan >= s.round {
			s.halve()
		}
	}
	return len(s.field) <= 1
}

func (s *Search) halve() {
	slices.SortStableFunc(s.field, func(a, b option) int {
		return cmp.Or(cmp.Compare(b.total(), a.total()), cmp.Compare(b.scores, a.scores))
	})
	s.field, s.roundBegan = s.field[:(len(s.field)+1)/2], s.look.positions
}

// Best returns the action chosen, once the search is done.
func (s *Search) Best() phalanx.Action { return s.options[0].action }

// Chance returns the viewer's chance after an action, if the search has tried it.
func (s *Search) Chance(a phalanx.Action) (c Chance, tried bool) {
	for _, o := range s.options {
		if o.action == a && o.deals > 0 {
			return Chance(o.total() / o.deals), true
		}
	}
	return 0, false
}

// total sums the action's chances. A futile attack invites a draw by repetition,
// which a view gives no way to foresee, so it counts as a little less than one.
func (o *option) total() int64 {
	const distaste = 20
	if o.futile {
		return max(0, min(o.chances, o.deals*int64(even))-o.deals*distaste)
	}
	return o.chances
}

// futile reports whether an action is an attack that leaves no lasting mark.
func futile(p *phalanx.Position, a phalanx.Action) bool {
	if a.Verb != phalanx.Attack {
		return false
	}
	r := p.Strike(a.Seat, a.Column)
	if r.Damage() > 0 || r.Hits[combat.Front].Fell() || r.Hits[combat.Back].Fell() {
		return false
	}
	return r.Mode == combat.Classic || r.After == r.Before
}
