package forge

import (
	"math"
	"slices"

	"throne/scenes/internal/gfx/geom"
	"throne/sim/career"
	"throne/sim/duel"
)

// When each part of a roll lands, in seconds after FORGE.
const (
	tierLands    = 0.9
	spreadLands  = 1.9
	elementLands = 2.8
	rollEnds     = 3.3
)

// roll shows a birth landing bit by bit. The birth itself was saved at once.
type roll struct {
	forged bool
	birth  career.Birth
	age    float64
}

func (r roll) after(lead float64) roll { r.age += lead; return r }

func (r *roll) skip() { r.age = max(r.age, rollEnds) }

func (r roll) past(moment float64) bool { return r.forged && r.age >= moment }

func (r roll) done() bool { return r.past(rollEnds) }

func (r roll) rolling() bool { return r.forged && !r.done() }

// progress returns how far the roll is between two moments.
func (r roll) progress(from, to float64) float64 {
	if !r.forged {
		return 0
	}
	return geom.Progress(r.age, from, to-from)
}

// tier returns the tier that the spinner is on.
func (r roll) tier() career.Tier {
	const laps = 2
	left := int(laps * float64(career.TierCount) * math.Pow(1-r.progress(0, tierLands), 1.6))
	return career.Tier((int(r.birth.Tier) + left) % int(career.TierCount))
}

// landed returns the floors and the dice points that have fallen so far. They
// fall row by row, as if dealt.
func (r roll) landed() duel.Stats {
	stats := duel.Stats{1, 1, 1, 1, 1, 1}
	if !r.forged {
		return stats
	}
	left := int32(float64(r.birth.Rolled.Total()-stats.Total()) * r.progress(tierLands, spreadLands))
	for stat := 0; left > 0; stat = (stat + 1) % len(stats) {
		if stats[stat] < r.birth.Rolled[stat] {
			stats[stat]++
			left--
		}
	}
	return stats
}

// clicks changes each time that a spinner passes a notch or a point lands.
func (r roll) clicks() [3]int {
	return [3]int{int(r.tier()), int(r.landed().Total()), int(math.Round(r.wheelPlace(duel.Fire)))}
}

// wheel is the order of the elements round the crucible.
var wheel = [duel.ElementCount]duel.Element{duel.Dark, duel.Water, duel.Fire, duel.Grass, duel.Light}

// wheelPlace returns where an element is, in places from the top of the wheel:
// from -2.5 to 2.5, and 0 for the element that was rolled once it has landed.
func (r roll) wheelPlace(e duel.Element) float64 {
	const n, laps = float64(len(wheel)), 2
	top := float64(slices.Index(wheel[:], duel.Fire))
	if r.forged {
		target := float64(slices.Index(wheel[:], r.birth.Element)) + laps*n
		top = geom.Lerp(top, target, geom.EaseOut(r.progress(spreadLands-0.4, elementLands)))
	}
	return n*geom.Fract((float64(slices.Index(wheel[:], e))-top)/n+0.5) - n/2
}
