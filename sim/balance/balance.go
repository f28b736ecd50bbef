// Package balance measures a rule set on duels between random Kings with full
// loadouts.
package balance

import (
	"throne/sim/career"
	"throne/sim/dice"
	"throne/sim/duel"
)

// A relic's win rate needs many matchups and a foregone one takes many duels to
// tell, so every matchup is fought once and only a few are studied.
const (
	// studyEvery is how many matchups there are for each that is studied.
	studyEvery = 50
	studyDuels = 200
	// longShot is the share of wins under which a King never had a chance.
	longShot = 5 * duel.Percent
)

// Survey is the count of some matchups. The zero value has counted none.
type Survey struct {
	studied, foregone int64
	held, won         [duel.RelicCount + 1]int64
	endedOn           []int64 // duels, by their last tick
}

// matchup deals the nth pair of Kings of a seed.
func matchup(seed dice.Seed, n int64) [2]duel.King {
	seed = seed.Split(uint64(n))
	return [2]duel.King{
		career.RandomKing(seed.Split(0), career.FullLoadout),
		career.RandomKing(seed.Split(1), career.FullLoadout),
	}
}

// Measure counts the matchups numbered from first up to, but not including,
// last. Any way of sharing out the numbers adds up to the same survey.
func Measure(r *duel.Rules, seed dice.Seed, first, last int64) *Survey {
	s := &Survey{endedOn: make([]int64, r.LastTick()+1)}
	for n := first; n < last; n++ {
		kings, rolls := matchup(seed, n), seed.Split(uint64(n)).Split(2)
		m := duel.NewMatch(r, kings[duel.A], kings[duel.B], rolls)
		if n%studyEvery == 0 {
			s.study(duel.Odds(&m, rolls, 0, studyDuels))
		}
		s.count(kings, m.Finish())
	}
	return s
}

func (s *Survey) study(t duel.Tally) {
	s.studied++
	if duel.Milli(min(t.Wins[duel.A], t.Wins[duel.B]))*duel.One < longShot*studyDuels {
		s.foregone++
	}
}

func (s *Survey) count(kings [2]duel.King, end duel.Result) {
	s.endedOn[end.Ticks]++
	var holders [duel.RelicCount + 1]int8
	for _, k := range kings {
		for _, id := range k.Slots() {
			holders[id]++
		}
	}
	for side, k := range kings {
		for _, id := range k.Slots() {
			if holders[id] > 1 {
				continue // it would only pull the rate towards a half
			}
			s.held[id]++
			if duel.Side(side) == end.Winner {
				s.won[id]++
			}
		}
	}
}

// Add counts another survey of the same rule set into s.
func (s *Survey) Add(more *Survey) {
	s.studied += more.studied
	s.foregone += more.foregone
	for id := range s.held {
		s.held[id] += more.held[id]
		s.won[id] += more.won[id]
	}
	if s.endedOn == nil {
		s.endedOn = make([]int64, len(more.endedOn))
	}
	for tick, duels := range more.endedOn {
		s.endedOn[tick] += duels
	}
}

// Foregone returns the share of matchups in which one King wins over 95%.
func (s *Survey) Foregone() duel.Milli { return share(s.foregone, s.studied) }

// WinRate returns how often a King who holds a relic beats one who does not.
func (s *Survey) WinRate(id duel.RelicID) duel.Milli { return share(s.won[id], s.held[id]) }

// Median returns the length of the middle duel.
func (s *Survey) Median() duel.Tick {
	var total, passed int64
	for _, duels := range s.endedOn {
		total += duels
	}
	for tick, duels := range s.endedOn {
		passed += duels
		if 2*passed >= total {
			return duel.Tick(tick)
		}
	}
	return 0
}

func share(part, whole int64) duel.Milli {
	return duel.Milli((part*int64(duel.One) + whole/2) / max(1, whole))
}
