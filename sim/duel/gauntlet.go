package duel

import "sync"

// Gauntlet returns the rules of a run's bouts. They are not among [BuiltIn], as
// their fights are stored only in runs.
func Gauntlet() *Rules { return gauntlet() }

var gauntlet = sync.OnceValue(func() *Rules {
	return tourney.variant("gauntlet", releasedRelics).changed(gauntletChanges)
})

// gauntletChanges is where the Gauntlet departs from tourney.
var gauntletChanges = changeTable{
	// Rarer, larger crits keep a bout in doubt between builds that differ widely.
	{"", settings{
		{"base-hp", 360 * One},
		{"hp-per-vit", 18 * One},
		{"base-att", 8 * One},
		{"base-crit", 12 * Percent},
		{"crit-per-luc", Percent},
		{"crit-power", 4 * One},
		{"base-tempo", 56 * One},
		{"tempo-per-agi", 4 * One},
		{"wheel-power", 1100},
		{"decree-at", 40 * One},
		{"sudden-death-at", 60 * One},
		{"decree-healing", 25 * Percent},
	}},
}
