package kingart

import "throne/sim/duel"

// Boss returns the effigy of one of the Gauntlet's bosses, whose id names the
// headpiece that he wears in place of a crown.
func Boss(id string, k duel.King) *Effigy {
	l := ownLook(k, "ebony")
	l.boss = id
	return effigies(l)
}
