package duel

import (
	"slices"
	"testing"
)

const Slowed = slowed

// AddRelic does for one test what a designer does in the source: it adds a strike
// to the catalogue, and a built-in rule set that lists it. The released sets are
// made again from the longer catalogue, as they would be when the program starts.
func AddRelic(t *testing.T) (RelicID, *Rules) {
	oldCatalogue, oldBuiltIn := catalogue, builtIn
	t.Cleanup(func() {
		catalogue, builtIn = oldCatalogue, oldBuiltIn
		standard, tourney = builtIn[0], builtIn[1]
	})
	id := RelicID(len(catalogue))
	catalogue = append(slices.Clone(catalogue), relic{
		ID: "cinder", Name: "Cinderfall", School: Strike, Cooldown: 5 * Second,
		Blow: blow{Power: 2500}, Foe: burn(2*Second, One),
	})
	standard = newStandard()
	tourney = newTourney()
	grown := tourney.variant("grown", append(tourney.Relics(), id))
	builtIn = []*Rules{standard, tourney, grown}
	return id, grown
}
