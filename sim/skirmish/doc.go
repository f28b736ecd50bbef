// Package skirmish is the card combat of champions over a few zones, as a duel
// and at the table. docs/skirmish.md gives the rules.
//
// There is one engine. A [Mode] holds all that differs between the two ways to
// play, and a [Scenario] holds sides and victory, of which combat knows nothing.
// A [Fight] is a flat value, so a preview or a bot plays on a copy; a [Match] is
// a fight with its history.
package skirmish

// Version is that of the engine's rules. The content has a digest of its own.
const Version = 1

// The limits of a fight.
const (
	MaxSides   = 4
	MaxZones   = 5
	minHeroes  = 2
	MaxHeroes  = 4
	maxFoes    = 6 // standing at once
	MaxFigures = MaxHeroes + maxFoes
	MaxFeats   = 4
	DeckSize   = 12
	MaxCopies  = 2

	maxHand     = 8 // a choice of discards is a byte
	maxGuard    = 6
	maxBleed    = 3
	exposedGets = 2
)

// None stands for no figure, zone, side or slot.
const None = -1
