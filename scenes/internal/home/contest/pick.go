// Package contest is where a player picks his champion or his class for a contest.
package contest

import (
	"throne/scenes/internal/ui"
	"throne/scenes/internal/ui/page"
	"throne/sim/contest"
)

// Screen is the page.
type Screen struct {
	*page.Page
	terms contest.Terms
}

// Terms returns those of the contest.
func (s *Screen) Terms() contest.Terms { return s.terms }

// newPick returns the page for a trial or a Skirmish. begin is given its tape.
func newPick(env *ui.Env, terms contest.Terms, begin func(tape []byte), back func()) *Screen {
	if terms.Kind == contest.Skirmish {
		return &Screen{page.NewPanels(env, "Skirmish", "nav-skirmish", back, func(panels *page.Panels) { composeClasses(panels, terms, begin) }), terms}
	}
	t := &trial{terms: terms, begin: begin}
	t.screen = page.NewPanels(env, "The lists", "nav-duel", back, t.compose)
	return &Screen{t.screen, terms}
}
