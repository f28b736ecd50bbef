package counsel

import (
	"slices"

	"throne/sim/dice"
	"throne/sim/duel"
)

const (
	// lapDuels is roughly how often a Chance may stop. A lap meets every foe
	// equally often.
	lapDuels = 256
	// fullDuels puts 3 points at 4.3 standard errors or more.
	fullDuels = 5120
	// evenDuels puts it at 3.3 in an even matchup. Any other needs fewer, but
	// the error is not trusted on less than fewestDuels.
	evenDuels   = 3025
	fewestDuels = 1024
)

// chanceEffort is the cost past which a Chance settles for 3.3 standard errors.
const chanceEffort effort = 300_000

// Chance measures how often a King beats a foe drawn evenly from a list.
type Chance struct {
	rules  *duel.Rules
	king   duel.King
	foes   []duel.King
	seed   dice.Seed
	perFoe int64      // duels in a lap
	start  duel.Match // against the foe now being played

	played, wins int64
	effort       effort
	done         bool
}

// NewChance starts the job. With the same foes and seed every King meets the
// same dice, so two loadouts differ by less luck than either figure holds.
func NewChance(r *duel.Rules, king duel.King, foes []duel.King, seed dice.Seed) *Chance {
	count := int64(max(1, len(foes)))
	return &Chance{
		rules: r, king: king, foes: slices.Clone(foes), seed: seed,
		perFoe: (lapDuels + count - 1) / count, done: len(foes) == 0,
	}
}

// Step plays at most so many duels, and reports whether the job is done.
func (c *Chance) Step(duels int) (done bool) {
	c.play(int64(duels))
	return c.done
}

// Result returns the win chance, once Step has reported done. With no foes it
// is 0.
func (c *Chance) Result() duel.Milli {
	return duel.Milli((c.wins*int64(duel.One) + c.played/2) / max(1, c.played))
}

// play returns how many of the duels allowed it had no use for.
func (c *Chance) play(allowed int64) int64 {
	lap := c.perFoe * int64(len(c.foes))
	for ; allowed > 0 && !c.done; allowed-- {
		if c.played%c.perFoe == 0 {
			c.start = duel.NewMatch(c.rules, c.king, c.foes[c.played%lap/c.perFoe], 0)
		}
		end := playOut(&c.start, c.seed, c.played)
		if end.won {
			c.wins++
		}
		c.played++
		c.effort += end.effort
		c.done = c.played%lap == 0 && c.enough()
	}
	return allowed
}

func (c *Chance) enough() bool {
	n := c.played
	if n >= fullDuels {
		return true
	}
	// This is n ≥ evenDuels × 4p(1 − p), multiplied through by n².
	return c.effort > chanceEffort && n >= fewestDuels && n*n*n >= evenDuels*4*c.wins*(n-c.wins)
}
