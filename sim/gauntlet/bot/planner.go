package bot

import (
	"math"
	"slices"

	"throne/sim/dice"
	"throne/sim/duel"
	"throne/sim/gauntlet"
)

// The planner's effort, in duels.
const (
	panelDuels = 3  // against each of par's eight Kings, for a build in camp
	bossDuels  = 8  // and against the act's boss
	foeDuels   = 50 // for the pick of a foe
	readyDuels = 24 // for each way to prepare
)

// The planner's judgement. A margin is in thousandths of a King's health.
const (
	marginPerGold = 4  // what a purchase must add to beat saving
	marginPerPip  = 12 // for a third relic of an affinity, which a fourth may follow
	leastGain     = 40 // for a swap or a tactic; less is likely noise
)

// leastChance is the percent at which a foe is worth his purse, by the crowns left.
var leastChance = [...]int{1: 80, 2: 70, 3: 60}

// planner weighs builds by fighting them. Its dice depend only on its seed and the
// bout, so the same build always scores the same, and it cannot dither.
type planner struct {
	*gauntlet.State
	seed  dice.Seed
	foes  []duel.Champion
	duels []int64
	known memory
}

// memory spares the planner fighting a build again at its next action. It changes no choice.
type memory map[question]int

type question struct {
	gauntlet.Build
	bout, foes int
	phase      gauntlet.Phase
}

func plan(s *gauntlet.State, t table, seed dice.Seed, known memory) gauntlet.Action {
	p := planner{State: s, seed: seed.Split(uint64(s.Bout)), known: known}
	switch s.Phase {
	case gauntlet.Starting:
		p.facePar()
		a, _ := best(s, math.MinInt, func(a gauntlet.Action) int { return p.margin(t.Starts()[a.Index]) }, gauntlet.Start)
		return a
	case gauntlet.Scouting:
		return p.pickFoe(t.Foes())
	case gauntlet.Preparing:
		p.face(t.Foe().Champion(), readyDuels)
		return p.prepare()
	case gauntlet.Camping:
		p.facePar()
		if !gauntlet.IsBossBout(s.Bout) || !s.WonLast {
			p.face(t.Boss().Champion(), bossDuels)
		}
		return p.camp()
	case gauntlet.Swearing:
		p.facePar()
		return p.swear()
	default:
		return do(gauntlet.Proceed, 0)
	}
}

func (p *planner) face(foe duel.Champion, duels int64) {
	p.foes = append(p.foes, foe)
	p.duels = append(p.duels, duels)
}

func (p *planner) facePar() {
	for _, k := range gauntlet.ParPanel(min(gauntlet.Bouts-1, p.Bout+2)) {
		p.face(k, panelDuels)
	}
}

// margin is the mean of how much more health the build keeps than its foes.
func (p *planner) margin(b gauntlet.Build) int {
	clear(b.Places[gauntlet.FirstBench:])
	q := question{b, p.Bout, len(p.foes), p.Phase}
	score, known := p.known[q]
	if known {
		return score
	}
	var sum duel.Milli
	var duels int64
	own := b.Champion()
	for i, foe := range p.foes {
		start := duel.NewBout(duel.Gauntlet(), own, foe, 0)
		sum += duel.Margin(&start, p.seed.Split(uint64(i)), p.duels[i])
		duels += p.duels[i]
	}
	p.known[q] = int(int64(sum) / duels)
	return p.known[q]
}

// pickFoe takes the richest purse among the foes whom it is likely enough to beat, or else the likeliest win.
func (p *planner) pickFoe(foes []*gauntlet.Foe) gauntlet.Action {
	enough := leastChance[min(p.Crowns, gauntlet.StartCrowns)]
	a, _ := best(p.State, math.MinInt, func(a gauntlet.Action) int {
		foe := foes[a.Index]
		start := duel.NewBout(duel.Gauntlet(), p.Build.Champion(), foe.Champion(), 0)
		chance := int(duel.Odds(&start, p.seed, 0, foeDuels).Wins[duel.A]) * 100 / foeDuels
		if chance >= enough {
			return 100 + p.Purse(foe)
		}
		return chance
	}, gauntlet.PickFoe)
	return a
}

func (p *planner) prepare() gauntlet.Action {
	now := p.margin(p.Build)
	change, found := best(p.State, now+leastGain, func(a gauntlet.Action) int {
		if a.Verb == gauntlet.Swap && !changesBench(a) {
			return now
		}
		return p.margin(p.Preview(a).Build)
	}, gauntlet.SetTactic, gauntlet.Swap)
	if found {
		return change
	}
	return do(gauntlet.Fight, 0)
}

// promise is a build's margin, and something for an affinity that is one short of its large bonus.
func (p *planner) promise(b gauntlet.Build) int {
	pips := b.Pips()
	if slices.Contains(pips[:], gauntlet.LargeBonusAt-1) && p.Bout < gauntlet.Bouts-2 {
		return p.margin(b) + marginPerPip
	}
	return p.margin(b)
}

// worth is the promise of the build after an action, with a relic that lands on the
// bench tried in each slot, less the gold spent.
func (p *planner) worth(a gauntlet.Action) int {
	after := p.Preview(a).Build
	most := p.promise(after)
	for bench := gauntlet.FirstBench; bench < gauntlet.PlaceCount; bench++ {
		for slot := range gauntlet.FirstBench {
			if after.Places[bench] != p.Build.Places[bench] && after.Fits(after.Places[bench].ID, slot) {
				tried := after
				tried.Swap(slot, bench)
				most = max(most, p.promise(tried))
			}
		}
	}
	return most - p.Cost(a)*p.goldValue()
}

// goldValue is nothing in the last camp.
func (p *planner) goldValue() int {
	if p.Bout >= gauntlet.Bouts-2 {
		return 0
	}
	return marginPerGold
}

// camp puts each benched relic in a slot or sells it, then drafts, then buys while that pays.
func (p *planner) camp() gauntlet.Action {
	now := p.promise(p.Build)
	swap, found := best(p.State, now, func(a gauntlet.Action) int {
		if !changesBench(a) || p.Build.Places[a.Other].ID == duel.NoRelic {
			return now
		}
		return p.promise(p.Preview(a).Build)
	}, gauntlet.Swap)
	if found {
		return swap
	}
	sale, found := best(p.State, 0, func(a gauntlet.Action) int { return int(a.Index) + 1 - int(gauntlet.FirstBench) }, gauntlet.Sell)
	if found {
		return sale
	}
	if !p.Camp.Drafted {
		pick, _ := best(p.State, math.MinInt, p.worth, gauntlet.Take, gauntlet.TakeGold)
		return pick
	}
	purchase, found := best(p.State, now, p.worth, gauntlet.Buy, gauntlet.Train, gauntlet.Temper)
	if found {
		return purchase
	}
	reroll := do(gauntlet.Reroll, 0)
	if p.Camp.Rerolls == 0 && p.Gold >= p.Cost(reroll)+p.Cost(do(gauntlet.Buy, 0)) {
		return reroll
	}
	return do(gauntlet.March, 0)
}

// swear counts a crown, and the gold that an oath adds to the purses to come, as margin.
func (p *planner) swear() gauntlet.Action {
	const marginPerCrown = 100
	a, _ := best(p.State, math.MinInt, func(a gauntlet.Action) int {
		after := p.Preview(a)
		gold := after.Gold + after.Purse(&gauntlet.Foe{Risk: gauntlet.Even})*(gauntlet.Bouts-2-p.Bout)/2
		return p.margin(after.Build) + after.Crowns*marginPerCrown + gold*marginPerGold
	}, gauntlet.Swear)
	return a
}
