package counsel

import (
	"slices"

	"throne/sim/dice"
	"throne/sim/duel"
)

// chanceDuels puts the standard error at 0.78 points or less, so that an error
// of 3 points comes about once in 8,000 even matchups.
const chanceDuels = 4096

// Chance measures how often a King beats a foe drawn evenly from a list.
type Chance struct {
	rules  *duel.Rules
	king   duel.King
	foes   []duel.King
	seed   dice.Seed
	perFoe int64
	start  duel.Match // against the foe now being played
	tally  duel.Tally
}

// NewChance starts the job. With the same foes and seed every King meets the
// same dice, so an equip that changes nothing leaves the figure as it was.
func NewChance(r *duel.Rules, king duel.King, foes []duel.King, seed dice.Seed) *Chance {
	count := int64(max(1, len(foes)))
	return &Chance{rules: r, king: king, foes: slices.Clone(foes), seed: seed, perFoe: (chanceDuels + count - 1) / count}
}

// Step plays at most so many duels, and reports whether the job is done.
func (c *Chance) Step(duels int) (done bool) {
	c.play(int64(duels))
	return c.done()
}

// Result returns the win chance, once Step has reported done. With no foes it
// is 0.
func (c *Chance) Result() duel.Milli {
	games := max(1, c.tally.Games())
	return duel.Milli((c.tally.Wins[duel.A]*int64(duel.One) + games/2) / games)
}

func (c *Chance) done() bool { return c.tally.Games() == c.perFoe*int64(len(c.foes)) }

// play returns how many of the duels allowed it had no use for.
func (c *Chance) play(allowed int64) int64 {
	for allowed > 0 && !c.done() {
		next := c.tally.Games()
		if next%c.perFoe == 0 {
			c.start = duel.NewMatch(c.rules, c.king, c.foes[next/c.perFoe], 0)
		}
		batch := min(allowed, c.perFoe-next%c.perFoe)
		c.tally = c.tally.Plus(duel.Odds(&c.start, c.seed, next, next+batch))
		allowed -= batch
	}
	return allowed
}
