package duel

// Event is one thing that happened in a duel. Kind says which fields matter.
type Event struct {
	Tick Tick
	Kind EventKind
	// Side is the King who acted, for Acted, and otherwise the King to whom
	// the thing happened.
	Side     Side
	Relic    RelicID
	Trait    Trait // set, with NoRelic, for a status that comes from a trait
	Cause    Cause
	Crit     bool
	Favoured bool // the wheel raised this hit
	Debuff   bool
	Amount   Milli
	Absorbed Milli // the part of Amount that shields took
	Status   StatusKind
	Label    string // the status as a player reads it
}

// StatusKind singles out the statuses that are drawn or told in a way of their
// own. All the others have the zero value.
type StatusKind uint8

// The kinds of status.
const (
	Burning StatusKind = iota + 1
	Poisoned
	Stunned
	Immunity
	slowed
	sundered
	rent
)

// EventKind is the kind of an [Event].
type EventKind uint8

// The kinds of event.
const (
	Acted    EventKind = iota // Relic is used; for a strike, Amount is its multiplier
	Hit                       // one blow of Relic lands for Amount
	Avoided                   // a hit or a hex comes to nothing, for Cause
	Harmed                    // Amount of indirect damage, or a cost
	Healed                    // Amount of HP is really restored
	Gained                    // a status lands or is renewed; Amount is its shield
	Lost                      // a status ends, for Cause
	Survived                  // Relic cheats death
	Decreed                   // the Decree begins
	Fell                      // Side dies; always the last event
)

// Cause is the reason for an [Event].
type Cause uint8

// The causes, grouped by the kind of event that has them.
const (
	_ Cause = iota

	// Avoided
	Immune
	Parried
	Evaded
	Echoed
	Mirrored
	Resisted

	// Harmed
	Festering // burn and poison
	Reflected
	Bolt
	Drained
	Bleeding

	// Healed
	Mending
	Leeching
	Regenerating

	// Lost
	Expired
	Cleansed
	Broken
	Spent

	// Harmed, by a trait
	Burst
	Smitten
	Riposted
)
