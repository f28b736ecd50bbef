package duel

import "throne/sim/dice"

// Tally counts the results of many duels between the same two Kings.
type Tally struct {
	Wins  [2]int64 // by Side
	Ticks int64    // of all the duels together
}

// Games returns the number of duels counted.
func (t Tally) Games() int64 { return t.Wins[A] + t.Wins[B] }

// Plus returns the two tallies together.
func (t Tally) Plus(u Tally) Tally {
	return Tally{[2]int64{t.Wins[A] + u.Wins[A], t.Wins[B] + u.Wins[B]}, t.Ticks + u.Ticks}
}

// Odds plays the duels numbered from first up to, but not including, last, each
// from the state of start. A duel's rolls depend only on seed and its number,
// so any way of sharing out the numbers gives the same total.
func Odds(start *Match, seed dice.Seed, first, last int64) Tally {
	var t Tally
	for n := first; n < last; n++ {
		m := *start
		m.Reseed(seed.Split(uint64(n)))
		m.unhashed = true
		result := m.Finish()
		t.Wins[result.Winner]++
		t.Ticks += int64(result.Ticks)
	}
	return t
}

// Margin plays duels as [Odds] does, and adds up the share of his health that A
// kept, less the share that B did. It tells two Kings apart in fewer duels than
// a count of wins.
func Margin(start *Match, seed dice.Seed, duels int64) Milli {
	var sum Milli
	for n := range duels {
		m := *start
		m.Reseed(seed.Split(uint64(n)))
		m.unhashed = true
		m.Finish()
		sum += m.Health(A) - m.Health(B)
	}
	return sum
}
