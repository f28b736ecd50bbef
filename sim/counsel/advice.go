package counsel

import (
	"fmt"

	"throne/sim/dice"
	"throne/sim/duel"
)

// worthwhile is the least gain for which a change is suggested. It is several
// times the error of the measurement, so chance alone does not reach it.
const worthwhile = 5 * duel.Percent

// adviceEffort is the budget of a whole job.
const adviceEffort effort = 1_900_000

// Suggestion is the outcome of an [Advice]. When no change is worth making,
// Loadout is the King's own and After equals Before.
type Suggestion struct {
	Loadout       duel.Loadout
	before, after duel.Milli // win chances
	Text          string     // one sentence
}

// Advice finds the change that helps a King most against one foe: any tactic,
// together with at most one owned relic swapped in or added.
type Advice struct {
	changes []duel.Loadout
	// The three stages. Each is nil until the one before it is done.
	before *Chance
	search *search
	after  *Chance
}

// NewAdvice starts the job. The order of owned does not matter, and repeats and
// numbers that are no relic are ignored. Before will be what a [Chance] gives
// for the same King, foe and seed.
func NewAdvice(r *duel.Rules, king, foe duel.King, owned []duel.RelicID, seed dice.Seed) *Advice {
	return &Advice{changes: changes(r, king.Loadout, owned), before: NewChance(r, king, []duel.King{foe}, seed)}
}

// Step plays at most so many duels, and reports whether the job is done.
func (a *Advice) Step(duels int) (done bool) {
	left := a.before.play(int64(duels))
	if !a.before.done {
		return false
	}
	if a.before.Result() > duel.One-worthwhile {
		return true // there is no room for a worthwhile gain
	}
	if a.search == nil {
		a.search = a.startSearch()
	}
	left = a.search.play(left)
	if !a.search.done() {
		return false
	}
	if a.after == nil {
		changed := a.before.king
		changed.Loadout = a.search.winner()
		a.after = NewChance(a.before.rules, changed, a.before.foes, a.before.seed)
	}
	a.after.play(left)
	return a.after.done
}

// startSearch gives the search whatever the two measurements will leave.
func (a *Advice) startSearch() *search {
	c := a.before
	perDuel := c.effort / effort(c.played)
	budget := adviceEffort - c.effort - max(c.effort, perDuel*evenDuels)
	// The winner of the search is partly lucky, so its dice must not be the ones
	// that measure it. No Chance numbers a duel this high.
	return newSearch(c.rules, c.king, c.foes[0], a.changes, c.seed.Split(1<<63), budget, perDuel)
}

// Result returns the suggestion, once Step has reported done.
func (a *Advice) Result() Suggestion {
	before := a.before.Result()
	loadout, after := a.before.king.Loadout, before
	if a.after != nil {
		loadout, after = a.after.king.Loadout, a.after.Result()
	}
	if after-before < worthwhile {
		return Suggestion{a.before.king.Loadout, before, before, standPat(before, after)}
	}
	text := fmt.Sprintf("%s wins %d%% of these.", nameChange(a.before.king.Loadout, loadout), percent(after))
	return Suggestion{loadout, before, after, text}
}

// standPat words the case in which even the best change gains too little.
func standPat(chance, best duel.Milli) string {
	helps := "helps"
	if best-chance >= duel.Percent {
		helps = "helps much"
	}
	switch {
	case chance >= 60*duel.Percent:
		return fmt.Sprintf("Bad luck: you win %d%% of these as you are.", percent(chance))
	case chance > 40*duel.Percent:
		return fmt.Sprintf("An even match: you win %d%% of these, and no single change %s.", percent(chance), helps)
	default:
		return fmt.Sprintf("No single change %s: he wins %d%% of these.", helps, 100-percent(chance))
	}
}

// percent rounds a share, but to 0 or 100 only if it is exactly that.
func percent(share duel.Milli) int64 {
	rounded := (share * 100).Round()
	if share > 0 && share < duel.One {
		return min(max(rounded, 1), 99)
	}
	return rounded
}
