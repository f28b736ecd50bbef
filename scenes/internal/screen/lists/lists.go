// Package lists is where a player picks his champion or his class for a contest.
package lists

import (
	"throne/scenes/internal/folio"
	"throne/scenes/internal/ui"
	"throne/sim/contest"
)

// New returns the page for a trial or a Skirmish. begin is given its tape.
func New(env *ui.Env, terms contest.Terms, begin func(tape []byte), back func()) ui.Screen {
	if terms.Kind == contest.Skirmish {
		return folio.New(env, "Skirmish", "nav-skirmish", back, func(page *folio.Page) { composeClasses(page, terms, begin) })
	}
	t := &trial{terms: terms, begin: begin}
	t.screen = folio.New(env, "The lists", "nav-duel", back, t.compose)
	return t.screen
}
