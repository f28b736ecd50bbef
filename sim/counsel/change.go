package counsel

import (
	"slices"

	"throne/sim/duel"
)

// changes lists every loadout within one owned relic and a tactic of l, apart
// from l itself. Smaller changes come first, because the first wins a tie.
func changes(r *duel.Rules, l duel.Loadout, owned []duel.RelicID) []duel.Loadout {
	all := withEachTactic(nil, l)[1:]
	carried := l.Slots()
	for _, id := range r.Relics() {
		if !slices.Contains(owned, id) || slices.Contains(carried[:], id) {
			continue
		}
		if added := l; added.Equip(id) {
			all = withEachTactic(all, added)
		}
		// A swap can beat an empty slot: some relics only waste actions.
		for slot, out := range carried {
			if out != duel.NoRelic && out.Kind() == id.Kind() {
				all = withEachTactic(all, l.With(slot, id))
			}
		}
	}
	return all
}

// withEachTactic appends l, and then l under each other tactic.
func withEachTactic(all []duel.Loadout, l duel.Loadout) []duel.Loadout {
	all = append(all, l)
	for tactic := range duel.TacticCount {
		other := l
		if tactic != l.Tactic {
			other.Tactic = tactic
			all = append(all, other)
		}
	}
	return all
}

// nameChange words the step from one loadout to another as a sentence's subject.
func nameChange(from, to duel.Loadout) string {
	var in, out duel.RelicID
	before := from.Slots()
	for slot, id := range to.Slots() {
		if id != before[slot] {
			in, out = id, before[slot]
		}
	}
	relic := in.Name()
	if out != duel.NoRelic {
		relic += " in place of " + out.Name()
	}
	switch {
	case in == duel.NoRelic:
		return "Switching to " + to.Tactic.Name()
	case to.Tactic != from.Tactic:
		return to.Tactic.Name() + " with " + relic
	case out == duel.NoRelic:
		return "Adding " + relic
	default:
		return "Swapping in " + relic
	}
}
