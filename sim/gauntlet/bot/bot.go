// Package bot plays the Gauntlet by itself, to measure it. A player sees what a
// person would: the run's state and its foes, and never its seed.
package bot

import (
	"fmt"
	"slices"

	"throne/sim/dice"
	"throne/sim/gauntlet"
)

// Player is a way of choosing.
type Player uint8

// The players.
const (
	Random   Player = iota // any legal action
	Tierlist               // the best relic by one fixed ranking, blind to affinities and foes
	Planner                // simulates its options
)

var playerIDs = []string{"random", "tierlist", "planner"}

// String returns the player's id.
func (p Player) String() string { return playerIDs[p] }

// UnmarshalText implements [encoding.TextUnmarshaler].
func (p *Player) UnmarshalText(text []byte) error {
	i := slices.Index(playerIDs, string(text))
	if i < 0 {
		return fmt.Errorf("there is no player %q; there are random, tierlist and planner", text)
	}
	*p = Player(i)
	return nil
}

// table is all that a player may look at, beside the state.
type table interface {
	Starts() [3]gauntlet.Build
	Foes() []*gauntlet.Foe
	Foe() *gauntlet.Foe
	Boss() *gauntlet.Foe
}

// Choose returns the player's next action in a run that is not over. Its own dice come from seed.
func (p Player) Choose(r *gauntlet.Run, seed dice.Seed) gauntlet.Action {
	return p.choose(r, seed, memory{})
}

func (p Player) choose(r *gauntlet.Run, seed dice.Seed, known memory) gauntlet.Action {
	switch p {
	case Random:
		d := dice.New(seed.Split(uint64(len(r.Steps))))
		legal := r.Legal()
		return legal[d.Roll(int32(len(legal)))]
	case Tierlist:
		return byRanking(&r.State, r)
	default:
		return plan(&r.State, r, seed, known)
	}
}

// ownDice splits a player's seed from a run's, far from the run's own uses of it.
const ownDice = 1 << 32

// Play plays a whole run.
func (p Player) Play(setup gauntlet.Setup) (*gauntlet.Run, error) {
	r, err := gauntlet.New(setup)
	known := memory{}
	for err == nil && !r.Phase.Over() {
		err = r.Do(p.choose(r, setup.Seed.Split(ownDice), known))
	}
	return r, err
}

func do(verb gauntlet.Verb, index int) gauntlet.Action {
	return gauntlet.Action{Verb: verb, Index: uint8(index)}
}

// best returns the legal action of some verbs that scores most, the first of equals.
// It reports false if none scores above floor.
func best(s *gauntlet.State, floor int, score func(gauntlet.Action) int, verbs ...gauntlet.Verb) (found gauntlet.Action, ok bool) {
	for _, a := range s.Legal() {
		if !slices.Contains(verbs, a.Verb) {
			continue
		}
		points := score(a)
		if points > floor {
			floor = points
			found = a
			ok = true
		}
	}
	return found, ok
}
