package gauntlet

import (
	"fmt"
	"slices"

	"throne/sim/duel"
)

// Verb is a kind of [Action].
type Verb uint8

// The verbs, with what each takes for its Index.
const (
	Start     Verb = iota // one of [Run.Starts]
	PickFoe               // one of [Run.Foes]
	SetTactic             // a [duel.Tactic]
	Swap                  // a place, with another as Other
	Fight
	Proceed // from a fight's result
	Take    // one of the camp's Draft
	TakeGold
	Buy // one of the camp's Shop
	Reroll
	Train  // a [duel.Stat]
	Temper // a place
	Sell   // a place
	March
	Swear // one of [State.Oaths]
	verbCount
)

var verbs = [verbCount]struct {
	name    string
	indices uint8
	phases  []Phase
}{
	Start:     {"choose a King", 3, []Phase{Starting}},
	PickFoe:   {"pick a foe", 4, []Phase{Scouting}},
	SetTactic: {"change tactic", uint8(duel.TacticCount), []Phase{Preparing}},
	Swap:      {"move a relic", PlaceCount, []Phase{Preparing, Camping}},
	Fight:     {"fight", 1, []Phase{Preparing}},
	Proceed:   {"leave a fight", 1, []Phase{Fought}},
	Take:      {"take a relic", 3, []Phase{Camping}},
	TakeGold:  {"take the gold", 1, []Phase{Camping}},
	Buy:       {"buy a relic", 3, []Phase{Camping}},
	Reroll:    {"reroll the shop", 1, []Phase{Camping}},
	Train:     {"train", uint8(duel.StatCount), []Phase{Camping}},
	Temper:    {"temper a relic", PlaceCount, []Phase{Camping}},
	Sell:      {"sell a relic", PlaceCount, []Phase{Camping}},
	March:     {"leave camp", 1, []Phase{Camping}},
	Swear:     {"swear an oath", 3, []Phase{Swearing}},
}

// Action is one choice in a run.
type Action struct {
	Verb         Verb
	Index, Other uint8
}

// allActions is every action that can ever be legal. A tape stores each as its place
// here, so a new one must go last.
var allActions = listActions()

func listActions() []Action {
	var all []Action
	for verb := range verbCount {
		for i := range verbs[verb].indices {
			if verb != Swap {
				all = append(all, Action{Verb: verb, Index: i})
				continue
			}
			for other := i + 1; other < PlaceCount; other++ {
				all = append(all, Action{Swap, i, other})
			}
		}
	}
	return all
}

// ordered puts a swap's lower place first.
func (a Action) ordered() Action {
	if a.Verb == Swap {
		return Action{Swap, min(a.Index, a.Other), max(a.Index, a.Other)}
	}
	return a
}

// checkForm refuses an action that is legal in no state.
func (a Action) checkForm() error {
	if !slices.Contains(allActions, a) {
		return fmt.Errorf("there is no action %d (%d, %d)", a.Verb, a.Index, a.Other)
	}
	return nil
}

// reveals reports whether the action shows something new, so that it cannot be undone.
func (a Action) reveals() bool {
	switch a.Verb {
	case Start, Fight, Proceed, Reroll, March, Swear:
		return true
	default:
		return false
	}
}
