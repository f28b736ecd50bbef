// Package gauntlet is a run of twelve duels, with a decision before and after each.
//
// A [Run] is its [Setup] and its actions, and nothing else: every offer, foe and
// fight has its own seed, split from the run's. A screen reads the run's [State],
// and changes it only through [Run.Do] and [Run.Undo]. docs/gauntlet.md has the rules.
package gauntlet
