package sample

import (
	"throne/sim/career"
	"throne/sim/dice"
)

// Beaten is a veteran who has just lost a duel that he went into with no relics.
func Beaten(seed dice.Seed) career.State {
	const mostDuels = 200
	c := Script{Veteran(seed), Now}
	c.Do(career.SetLoadout{})
	for n := 0; n < mostDuels && c.InfirmaryLeft(Now) == 0; n++ {
		c.Do(career.Fight{})
	}
	return c.State
}
