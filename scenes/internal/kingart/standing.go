package kingart

import (
	"throne/sim/career"
	"throne/sim/duel"
)

// HasStanding reports whether a side's rank and record are known. A King who
// comes from a code has neither, and should not pass for a Pawn who never fought.
func HasStanding(b *career.Bout, side duel.Side) bool {
	c := &b.Sides[side]
	return b.Ranked || c.TP > 0 || c.Wins > 0 || c.Losses > 0
}
