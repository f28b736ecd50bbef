package counsel

import (
	"cmp"
	"slices"

	"throne/sim/dice"
	"throne/sim/duel"
)

const (
	// openingDuels is each entrant's share of the first round, which is played
	// before anything is known about the length of its duels.
	openingDuels = 4
	// Each later round keeps one entrant in cull and shares roundTicks among
	// them, so that long duels mean fewer duels and not more time.
	cull       = 3
	roundTicks = 9_000_000
	// roundDuels and entrantDuels stop a round of short duels, or of few
	// entrants, where more would tell little.
	roundDuels   = 6000
	entrantDuels = 1000
)

// entrant is a loadout with its record in the search so far.
type entrant struct {
	loadout duel.Loadout
	wins    int64
	// margin sums the King's health less the foe's at each duel's end. It ranks
	// entrants whose wins are level, as most are after a few duels.
	margin duel.Milli
	ticks  int64
}

// search finds the best of many loadouts by successive halving. In a round all
// entrants play the same seeds, so luck favours none of them much.
type search struct {
	rules     *duel.Rules
	king, foe duel.King
	seed      dice.Seed
	field     []entrant

	first, last int64      // the round plays the duels from first to before last
	turn        int        // the entrant now playing
	next        int64      // his next duel
	start       duel.Match // and its opening state
}

func newSearch(r *duel.Rules, king, foe duel.King, loadouts []duel.Loadout, seed dice.Seed) *search {
	s := &search{rules: r, king: king, foe: foe, seed: seed, last: openingDuels, field: make([]entrant, len(loadouts))}
	for i, l := range loadouts {
		s.field[i].loadout = l
	}
	return s
}

func (s *search) done() bool { return len(s.field) == 1 }

func (s *search) winner() duel.Loadout { return s.field[0].loadout }

// play returns how many of the duels allowed it had no use for.
func (s *search) play(allowed int64) int64 {
	for ; allowed > 0 && !s.done(); allowed-- {
		s.playDuel(&s.field[s.turn])
		if s.next++; s.next < s.last {
			continue
		}
		if s.turn++; s.turn == len(s.field) {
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
	m := s.start
	m.Reseed(s.seed.Split(uint64(s.next)))
	result := m.Finish()
	if result.Winner == duel.A {
		e.wins++
	}
	e.margin += m.Health(duel.A) - m.Health(duel.B)
	e.ticks += int64(result.Ticks)
}

// narrow ends a round, and sizes the next by how long the survivors' duels are.
func (s *search) narrow() {
	keep := (len(s.field) + cull - 1) / cull
	// Tactics that play one set of relics alike would crowd out real rivals.
	s.field = slices.CompactFunc(s.ranked(), func(a, b entrant) bool {
		a.loadout.Tactic = b.loadout.Tactic
		return a == b
	})
	s.field = s.field[:min(keep, len(s.field))]

	var ticks int64
	for _, e := range s.field {
		ticks += e.ticks
	}
	each := min(roundTicks*s.last/ticks, roundDuels/int64(len(s.field)), entrantDuels)
	s.first, s.last, s.turn = s.last, s.last+max(1, each), 0
}

func (s *search) ranked() []entrant {
	slices.SortStableFunc(s.field, func(a, b entrant) int {
		return cmp.Or(cmp.Compare(b.wins, a.wins), cmp.Compare(b.margin, a.margin))
	})
	return s.field
}
