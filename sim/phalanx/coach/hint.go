// Package coach helps a player of Phalanx: it suggests deployments, gives hints,
// reviews a finished match and guides a first one.
//
// Its advice rests on the player's own view, and never on a card hidden from him.
// [Hint] and [Review] run in slices: call Step until it reports done.
package coach

import (
	"fmt"

	"throne/internal/prose"
	"throne/sim/dice"
	"throne/sim/phalanx"
	"throne/sim/phalanx/bot"
	"throne/sim/phalanx/combat"
)

// Suggest returns a sound placement for a viewer who is to deploy, quickly enough
// to call within a frame. Ask again for each, since the opponent places between.
func Suggest(v *phalanx.View, seed dice.Seed) phalanx.Action { return bot.Veteran.Choose(v, seed) }

// AdviceSeed returns the seed for advice after so many events. It comes from nothing that is
// hidden, and lets a review find again what was suggested.
func AdviceSeed(events int) dice.Seed { return dice.Seed(events) }

// Hint finds what Master would do in the place of a viewer who is to move.
type Hint struct {
	view   phalanx.View
	search *bot.Search
}

// NewHint starts a hint.
func NewHint(v *phalanx.View, seed dice.Seed) *Hint { return &Hint{*v, bot.Master.Start(v, seed)} }

// Step does about so many units of work, and reports whether the hint is ready.
func (h *Hint) Step(units int) (done bool) { return h.search.Step(units) }

// Action returns the action advised, once the hint is ready.
func (h *Hint) Action() phalanx.Action { return h.search.Best() }

// Text returns the advice and what it would do, in two sentences.
func (h *Hint) Text() string {
	advice := describe(&h.view, h.Action())
	return prose.Sentence(advice) + " " + effect(&h.view, h.Action())
}

// describe words an action as an order: "attack column 2 with the Ten of Clubs".
func describe(v *phalanx.View, a phalanx.Action) string {
	switch {
	case a.Verb == phalanx.Deploy:
		return fmt.Sprintf("deploy the %s in column %d", a.Card.Name(), a.Column+1)
	case a.Verb == phalanx.Attack:
		return fmt.Sprintf("attack column %d with the %s", a.Column+1, v.Sides[a.Seat].Board[a.Column][combat.Front].Card.Name())
	case a.Verb == phalanx.Reinforce:
		return fmt.Sprintf("reinforce column %d with the %s", v.Breach+1, a.Card.Name())
	case v.Phase == phalanx.ReinforcementPhase:
		return fmt.Sprintf("leave the gap in column %d", v.Breach+1)
	default:
		return "pass"
	}
}

// effect says what an action does that can be seen on the table.
func effect(v *phalanx.View, a phalanx.Action) string {
	switch {
	case a.Verb == phalanx.Attack:
		return v.Preview(a.Seat, a.Column).Narrate("your opponent")
	case a.Verb == phalanx.Deploy:
		return placement(v.Position, a, a.Column)
	case a.Verb == phalanx.Reinforce:
		return placement(v.Position, a, v.Breach)
	case v.Phase == phalanx.ReinforcementPhase:
		return "You keep your cards, and your opponent attacks again."
	case len(v.Legal()) == 1:
		return "You have no card to attack with."
	default:
		return "No attack would leave you better off."
	}
}

// placement tells how the column would stand against the card that faces it.
func placement(p phalanx.Position, a phalanx.Action, column int8) string {
	ours := &p.Sides[a.Seat].Board[column]
	slot := ours.Vacancy()
	ours[slot] = combat.Fresh(a.Card)
	threat := p.Preview(a.Seat.Other(), column)
	if threat == nil {
		return "Nothing faces it yet."
	}
	after, attacker := threat.Aftermath(), threat.Attacker.Name()
	switch {
	case !after.Column[slot].Empty() && after.Damage == 0:
		return fmt.Sprintf("It would survive an attack by the %s.", attacker)
	case after.Damage == 0:
		return fmt.Sprintf("It would fall to the %s, but no damage would reach you.", attacker)
	default:
		return fmt.Sprintf("As the column would stand, the %s could deal you %d.", attacker, after.Damage)
	}
}
