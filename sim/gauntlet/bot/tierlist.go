package bot

import (
	"math"
	"slices"
	"strings"

	"throne/sim/duel"
	"throne/sim/gauntlet"
)

const oathRanking = `smith rampart hare beggar pyre gambler patience ascetic mist glass heir hammer leech briar
mountain tyrant plague dawn martyr phoenix headsman scholar merchant zealot`

// merits scores each relic by its place in the ranking.
var merits = scoreRanking()

func scoreRanking() (scores [duel.RelicCount + 1]int) {
	for place, name := range strings.Fields(ranking) {
		id, _ := duel.RelicByID(name)
		scores[id] = 200 - place
	}
	return scores
}

func meritOf(h gauntlet.Held) int { return merits[h.ID] * (5 + 2*int(h.Temper)) }

// merit scores a build as if every relic were in the best slot that it could have.
func merit(b gauntlet.Build) int {
	for range gauntlet.PlaceCount - gauntlet.FirstBench {
		s := gauntlet.State{Phase: gauntlet.Preparing, Build: b}
		swap, found := betterSwap(&s)
		if !found {
			break
		}
		b.Swap(swap.Index, swap.Other)
	}
	sum := 0
	for _, h := range b.Places[:gauntlet.FirstBench] {
		sum += meritOf(h)
	}
	return sum
}

// betterSwap finds a benched relic that outranks one in a slot.
func betterSwap(s *gauntlet.State) (gauntlet.Action, bool) {
	return best(s, 0, func(a gauntlet.Action) int {
		if !changesBench(a) {
			return 0
		}
		return meritOf(s.Build.Places[a.Other]) - meritOf(s.Build.Places[a.Index])
	}, gauntlet.Swap)
}

func changesBench(swap gauntlet.Action) bool {
	return swap.Index < gauntlet.FirstBench && swap.Other >= gauntlet.FirstBench
}

// byRanking always meets the even foe, as a trickster.
func byRanking(s *gauntlet.State, t table) gauntlet.Action {
	switch s.Phase {
	case gauntlet.Starting:
		a, _ := best(s, math.MinInt, func(a gauntlet.Action) int { return merit(t.Starts()[a.Index]) }, gauntlet.Start)
		return a
	case gauntlet.Scouting:
		return do(gauntlet.PickFoe, int(gauntlet.Even))
	case gauntlet.Preparing:
		swap, found := betterSwap(s)
		if found {
			return swap
		}
		if s.Build.Tactic != duel.Trickster {
			return do(gauntlet.SetTactic, int(duel.Trickster))
		}
		return do(gauntlet.Fight, 0)
	case gauntlet.Camping:
		return campByRanking(s)
	case gauntlet.Swearing:
		a, _ := best(s, math.MinInt, func(a gauntlet.Action) int {
			return -slices.Index(strings.Fields(oathRanking), s.Oaths[a.Index].String())
		}, gauntlet.Swear)
		return a
	default:
		return do(gauntlet.Proceed, 0)
	}
}

// campByRanking keeps no bench, takes the best relic, and spends on whatever ranks best for its price.
func campByRanking(s *gauntlet.State) gauntlet.Action {
	swap, found := betterSwap(s)
	if found {
		return swap
	}
	sale, found := best(s, 0, func(a gauntlet.Action) int { return int(a.Index) + 1 - int(gauntlet.FirstBench) }, gauntlet.Sell)
	if found {
		return sale
	}
	now := merit(s.Build)
	gain := func(a gauntlet.Action) int { return merit(s.Preview(a).Build) - now }
	if !s.Camp.Drafted {
		take, found := best(s, 0, gain, gauntlet.Take)
		if found {
			return take
		}
		return do(gauntlet.TakeGold, 0)
	}
	const leastPerGold = 40
	purchase, found := best(s, leastPerGold, func(a gauntlet.Action) int { return gain(a) / s.Cost(a) }, gauntlet.Buy, gauntlet.Temper)
	if found {
		return purchase
	}
	lessons := [...]duel.Stat{duel.ATT, duel.VIT, duel.AGI}
	lesson := do(gauntlet.Train, int(lessons[int(s.Build.Stats.Total())%len(lessons)]))
	if s.Camp.Lessons < 2 && s.Check(lesson) == nil {
		return lesson
	}
	return do(gauntlet.March, 0)
}
