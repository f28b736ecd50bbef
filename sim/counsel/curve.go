package counsel

import (
	"cmp"
	"sort"

	"throne/sim/duel"
)

// Curve is side A's win chance through a fight: a staircase from Start to 0 or
// [duel.One].
type Curve struct {
	Start  duel.Milli
	Shifts []Shift // in order; each begins where the last ended
}

// Shift is one step of a [Curve].
type Shift struct {
	Tick          duel.Tick // the chance is After from the end of this tick
	Before, After duel.Milli
	// Event is the index, in the fight's Events, of what most likely caused it.
	// Where the graph has passed over some ticks it may be before Tick.
	Event int
	// Sure means that the step is too large to be the luck of the rollouts.
	Sure bool
}

// Size returns how far the chance moved, either way.
func (s Shift) Size() duel.Milli { return max(s.After-s.Before, s.Before-s.After) }

// favours returns the side whose chance rose.
func (s Shift) favours() duel.Side {
	if s.After > s.Before {
		return duel.A
	}
	return duel.B
}

// At returns the chance as a tick ends. It does not allocate.
func (c Curve) At(t duel.Tick) duel.Milli {
	past := sort.Search(len(c.Shifts), func(i int) bool { return c.Shifts[i].Tick > t })
	if past == 0 {
		return c.Start
	}
	return c.Shifts[past-1].After
}

// blame picks the event, after the tick since, that best explains a shift. Every
// tick that is read has an event, since dice are rolled only for actions and deaths.
func blame(events []duel.Event, since duel.Tick, s Shift) int {
	best := sort.Search(len(events), func(i int) bool { return events[i].Tick > since })
	for i := best; i < len(events) && events[i].Tick <= s.Tick; i++ {
		e, rival := events[i], events[best]
		if cmp.Or(luck(e, s.favours())-luck(rival, s.favours()), cmp.Compare(e.Amount, rival.Amount)) > 0 {
			best = i
		}
	}
	return best
}

// luck ranks an event by how plainly the dice helped a side with it.
func luck(e duel.Event, helped duel.Side) int {
	own := e.Side == helped
	switch {
	case own && (e.Cause == duel.Evaded || e.Cause == duel.Echoed || e.Cause == duel.Resisted), !own && e.Crit:
		return 4
	case !own && e.Cause == duel.Bolt:
		return 3
	case !own && e.Kind == duel.Gained && e.Debuff && e.Relic.Kind() == duel.PassiveKind:
		return 2
	case e.Kind == duel.Hit: // a crit that did not come
		return 1
	default:
		return 0
	}
}
