package phalanx

import (
	"fmt"

	"throne/sim/phalanx/card"
	"throne/sim/phalanx/combat"
)

// EventKind says what happened.
type EventKind uint8

// The kinds of event, with the fields that each sets. From turn 1, each of the
// eight phases has at least one event in every turn, until the match ends.
const (
	Idle       EventKind = iota // the phase had nothing to do
	TurnBegan                   // Seat is to attack
	Deployed                    // Seat put Card in Column and Slot
	Attacked                    // Seat attacked with Card in Column
	Passed                      // Seat did not attack
	Struck                      // Seat's Column was struck, as Witness records
	Advanced                    // Seat's Card moved to the front of Column
	Breached                    // Seat may reinforce Column
	Reinforced                  // Seat put Card in Column and Slot
	Declined                    // Seat left a gap in Column
	Drew                        // Seat drew Count cards, which may be 0
	Healed                      // Seat's wounded cards are whole again
	Ended                       // with Outcome; nothing follows
	Failed                      // with Outcome, as the invariant in Fault broke; nothing follows
)

// Event is one thing that happened. Every viewer may see every event.
type Event struct {
	Turn    int16
	Phase   Phase
	Kind    EventKind
	Seat    Seat
	Card    card.Card       `json:",omitzero"`
	Column  int8            `json:",omitzero"`
	Slot    combat.Target   `json:",omitzero"`
	Count   uint8           `json:",omitzero"`
	Outcome Outcome         `json:",omitzero"`
	Witness *combat.Witness `json:",omitzero"`
	Fault   string          `json:",omitzero"`
	// Missed marks the first event of a move that was made for a player who ran out of time.
	Missed bool `json:",omitzero"`
}

// Narrate tells the event, given the players' names by seat, or returns "" if it
// is not worth a line. Like all text for players, it counts columns from 1.
func (e *Event) Narrate(names [2]string) string {
	switch {
	case !e.Missed:
		return e.narrateAsPlayed(names)
	case e.Outcome.Decisive():
		return fmt.Sprintf("%s wins: %s ran out of time.", names[e.Outcome.Winner], names[e.Outcome.Winner.Other()])
	default:
		return "Out of time, so the server moves: " + e.narrateAsPlayed(names)
	}
}

func (e *Event) narrateAsPlayed(names [2]string) string {
	name, column := names[e.Seat], e.Column+1
	slot := [...]string{combat.Front: "front", combat.Back: "back"}[e.Slot]
	switch e.Kind {
	case Deployed:
		return fmt.Sprintf("%s deploys the %s at the %s of column %d.", name, e.Card.Name(), slot, column)
	case Attacked:
		return fmt.Sprintf("%s attacks column %d with the %s.", name, column, e.Card.Name())
	case Passed:
		return name + " passes."
	case Struck:
		return e.Witness.Narrate(name)
	case Advanced:
		return fmt.Sprintf("The %s moves up.", e.Card.Name())
	case Reinforced:
		return fmt.Sprintf("%s reinforces the %s of column %d with the %s.", name, slot, column, e.Card.Name())
	case Declined:
		return fmt.Sprintf("%s leaves the gap in column %d, so %s attacks again.", name, column, names[e.Seat.Other()])
	case Healed:
		return name + "'s cards heal."
	case Ended:
		return e.Outcome.Narrate(names)
	case Failed:
		return fmt.Sprintf("%s (%s)", e.Outcome.Narrate(names), e.Fault)
	default:
		return ""
	}
}
