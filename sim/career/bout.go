package career

import (
	"throne/sim/dice"
	"throne/sim/duel"
	"throne/sim/rulefile"
)

// Bout is a duel, on the ladder or off it, with both Kings as they stood before it. The
// player is side A.
type Bout struct {
	Sides  [2]Contender `json:"sides"`
	Rules  uint8        `json:"rules"` // the version that it was fought under
	Seed   dice.Seed    `json:"seed"`
	Ranked bool         `json:"ranked"`
	Won    bool         `json:"won"`
	// RuleSet is the numbers that it was fought under: standard, if it is ranked.
	RuleSet rulefile.Ref `json:"rule_set,omitzero"`
	// Change is what the duel did to the player's TP.
	Change int32 `json:"change"`
	// Outranked is what the player was afterwards, as in [State].
	Outranked bool `json:"outranked,omitzero"`
	// Requiem means that side A's standing, and Change, are his Requiem run's.
	Requiem bool `json:"requiem,omitzero"`
	// At is the game time of a career's bout, and 0 for any other.
	At Instant `json:"at,omitzero"`
	// Stars and Gems are what it paid.
	Stars int32 `json:"stars,omitzero"`
	Gems  int32 `json:"gems,omitzero"`
}

// Ranked settles a bout with TP at stake. It pays nothing; only a [Fight] does.
func Ranked(sides [2]Contender, seed dice.Seed) Bout {
	b := Spar(sides, seed)
	player, rival := sides[duel.A].TP, sides[duel.B].TP
	b.Ranked = true
	if b.Won {
		b.Change = stake(player, rival)
	} else {
		b.Change = -min(stake(rival, player), player)
	}
	return b
}

// Fight plays the bout again in full.
func (b Bout) Fight() *duel.Fight {
	return duel.Record(b.RuleSet.Rules(), b.Sides[duel.A].King, b.Sides[duel.B].King, b.Seed)
}

// BoutOf returns the bout that plays a recorded fight again, with nothing at stake.
func BoutOf(f *duel.Fight) Bout {
	return SparUnder(f.Rules, [2]Contender{{King: f.Kings[duel.A]}, {King: f.Kings[duel.B]}}, f.Seed)
}

// Rematch returns the same Kings and rules with fresh dice and nothing at stake.
func (b Bout) Rematch() Bout {
	return SparUnder(b.RuleSet.Rules(), [2]Contender{b.After(), b.Sides[duel.B]}, b.Seed.Split(rematchStream))
}

// After returns the player as the bout left him.
func (b Bout) After() Contender {
	player := b.Sides[duel.A]
	if b.Ranked {
		player.settle(b.Won, b.Change)
		player.Outranked = b.Outranked
	}
	return player
}

// Spar settles a bout under the standard rules, with nothing at stake.
func Spar(sides [2]Contender, seed dice.Seed) Bout { return SparUnder(duel.Standard(), sides, seed) }

// SparUnder settles a bout under any rule set, with nothing at stake.
func SparUnder(rules *duel.Rules, sides [2]Contender, seed dice.Seed) Bout {
	m := duel.NewMatch(rules, sides[duel.A].King, sides[duel.B].King, seed)
	return Bout{Sides: sides, Rules: rules.Version(), RuleSet: rulefile.RefTo(rules), Seed: seed, Won: m.Finish().Winner == duel.A}
}

func (c *Contender) settle(won bool, change int32) {
	add(&c.TP, change)
	if won {
		add(&c.Wins, 1)
	} else {
		add(&c.Losses, 1)
	}
}
