package counsel

import (
	"math"

	"throne/sim/career"
	"throne/sim/dice"
	"throne/sim/duel"
)

var rules = duel.Standard()

type job interface{ Step(duels int) bool }

func finish[J job](j J) J {
	j.Step(math.MaxInt32)
	return j
}

func relics(ids ...string) []duel.RelicID {
	found := make([]duel.RelicID, len(ids))
	for i, name := range ids {
		var ok bool
		found[i], ok = duel.RelicByID(name)
		if !ok {
			panic("no relic " + name)
		}
	}
	return found
}

func everyRelic() (all []duel.RelicID) {
	for id := range duel.RelicID(duel.RelicCount) {
		all = append(all, id+1)
	}
	return all
}

// king makes a King of Fire, whose wheel is level against his own kind.
func king(name string, stats duel.Stats, ids ...string) duel.King {
	k := duel.King{Name: name, Stats: stats}
	for _, id := range relics(ids...) {
		if !k.Equip(id) {
			panic("cannot equip " + id.Name())
		}
	}
	return k
}

func matchup(seed dice.Seed) (a, b duel.King) {
	return career.RandomKing(seed.Split(0), career.FullLoadout), career.RandomKing(seed.Split(1), career.FullLoadout)
}

// longRun measures on dice that no job under test uses.
func longRun(k, foe duel.King, games int64) duel.Milli {
	start := duel.NewMatch(rules, k, foe, 0)
	return share(duel.Odds(&start, 0xFEED, 0, games).Wins[duel.A], games)
}

func distance(a, b duel.Milli) duel.Milli { return max(a-b, b-a) }

func seedOf(n int) dice.Seed { return dice.Seed(n) }
