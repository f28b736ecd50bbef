package counsel

import (
	"cmp"
	"slices"

	"throne/sim/dice"
	"throne/sim/duel"
)

const (
	// cull is how many entrants there are for each that outlives a round.
	cull = 3
	// roundDuels and entrantDuels end a round of cheap duels, or of few
	// entrants, where more would tell little.
	roundDuels   = 8000
	entrantDuels = 1000
)

// entrant is a loadout with its record in the search so far.
type entrant struct {
	loadout duel.Loadout
	wins    int64
	// margin sums the King's health less the foe's at each duel's end. It ranks
	// entrants whose wins are level, as most are after a few duels.
	margin duel.Milli
	effort effort
}

// search finds the best of many loadouts by successive halving. In a round all
// entrants play the same seeds, so luck favours none of them much.
type search struct {
	rules     *duel.Rules
	king, foe duel.King
	seed      dice.Seed
	field     []entrant
	budget    effort // what is left of it

	first, last int64      // the round plays the duels from first to before last
	turn        int        // the entrant now playing
	next        int64      // his next duel
	start       duel.Match // and its opening state
}

// newSearch sizes the first round on a guess at the effort of one duel.
func newSearch(r *duel.Rules, king, foe duel.King, loadouts []duel.Loadout, seed dice.Seed, budget, perDuel effort) *search {
	s := &search{rules: r, king: king, foe: foe, seed: seed, budget: budget, field: make([]entrant, len(loadouts))}
	for i, l := range loadouts {
		s.field[i].loadout = l
	}
	s.openRound(perDuel * effort(len(loadouts)))
	return s
}

// openRound gives the round an even share of the budget that is left, given the
// effort of one duel for every entrant. Each plays once however little is left.
func (s *search) openRound(pass effort) {
	rounds := effort(1)
	for size := len(s.field); size > cull; size = survivors(size) {
		rounds++
	}
	each := min(int64(s.budget/rounds/pass), roundDuels/int64(len(s.field)), entrantDuels)
	s.first, s.last, s.turn = s.last, s.last+max(1, each), 0
}

func survivors(entrants int) int { return (entrants + cull - 1) / cull }

func (s *search) done() bool { return len(s.field) == 1 }

func (s *search) winner() duel.Loadout { return s.field[0].loadout }

// play returns how many of the duels allowed it had no use for.
func (s *search) play(allowed int64) int64 {
	for ; allowed > 0 && !s.done(); allowed-- {
		s.playDuel(&s.field[s.turn])
		s.next++
		if s.next < s.last {
			continue
		}
		s.turn++
		if s.turn == len(s.field) {
			s.narrow()
		}
		s.next = s.first
	}
	return allowed
}

func (s *search) playDuel(e *entrant) {
	if s.next == s.first {
		s.king.Loadout = e.loadout
		s.start = duel.NewMatch(s.rules, s.king, s.foe, 0)
	}
	end := playOut(&s.start, s.seed, s.next)
	if end.won {
		e.wins++
	}
	e.margin += end.margin
	e.effort += end.effort
	s.budget -= end.effort
}

// narrow ends a round, and sizes the next by what the survivors' duels cost.
func (s *search) narrow() {
	keep := survivors(len(s.field))
	// Tactics that play one set of relics alike would crowd out real rivals.
	s.field = slices.CompactFunc(s.ranked(), func(a, b entrant) bool {
		a.loadout.Tactic = b.loadout.Tactic
		return a == b
	})
	s.field = s.field[:min(keep, len(s.field))]

	var spent effort
	for _, e := range s.field {
		spent += e.effort
	}
	s.openRound(spent / effort(s.last))
}

func (s *search) ranked() []entrant {
	slices.SortStableFunc(s.field, func(a, b entrant) int {
		return cmp.Or(cmp.Compare(b.wins, a.wins), cmp.Compare(b.margin, a.margin))
	})
	return s.field
}
