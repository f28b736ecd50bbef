// Package records is the King's standing in full: the ladder, his past duels,
// the season with its cosmetics, and the Requiem League.
package records

import (
	"fmt"
	"slices"

	"throne/scenes/internal/duel/advice"
	"throne/scenes/internal/gfx/geom"
	"throne/scenes/internal/gfx/paint"
	"throne/scenes/internal/kingart"
	"throne/scenes/internal/ui"
	"throne/scenes/internal/ui/page"
	"throne/sim/career"
)

// Exits is where the records lead.
type Exits struct {
	Back func()
	// Fight shows a duel that has just been settled, and Replay an old one.
	Fight, Replay func(career.Bout)
}

// Screen is the hall of records.
type Screen struct {
	*page.Page
	exits Exits
	state *career.State

	ladder []career.Contender
	place  int
	rivals []int
	// historyPage is the page of past duels that is on show.
	historyPage int
	// advice is set while a lost duel's counsel is open.
	advice *advice.Advice
}

// New returns the records.
func New(env *ui.Env, exits Exits) *Screen {
	s := &Screen{exits: exits}
	s.Page = page.New(env, "Records", "ladder", exits.Back, s.describe)
	s.HeaderFirst = true
	s.Backdrop = page.ScrollingTable
	s.follow()
	return s
}

// Enter implements [ui.Screen].
func (s *Screen) Enter() {
	s.Page.Enter()
	s.follow()
}

func (s *Screen) follow() {
	state := s.Env.Career.State()
	if state != s.state {
		s.state = state
		s.rivals = state.Rivals()
		s.ladder, s.place = state.Ladder()
		s.Refresh()
	}
}

// Update implements [ui.Screen].
func (s *Screen) Update(in *ui.Input) {
	// Following the career while fading out would give away a duel.
	if !s.Env.Stack.Leaving() {
		s.follow()
	}
	s.Page.Update(in)
	s.followCounsel()
}

// Reading implements [ui.Ticker].
func (s *Screen) Reading() int64 { return ui.Reading(s.seasonLeft()) }

func (s *Screen) describe(area geom.Rect) ui.View {
	area.CutTop(14, 0)
	first, second, third := &area, &area, &area
	switch s.View.Form {
	case ui.Wide:
		first, second, third = new(area.Column(0, 3, 16)), new(area.Column(1, 3, 16)), new(area.Column(2, 3, 16))
	case ui.Compact:
		first, second = new(area.Column(0, 2, 12)), new(area.Column(1, 2, 12))
		third = first
	}
	ladder := s.Section(first, kingart.LadderTitle(s.Env), s.goal(), s.addLadder)
	s.addSeason(second)
	s.addRequiem(second, ladder.Bottom())
	s.Section(third, "Past duels", "Pick to watch", s.addHistory)
	return s.View.Through(max(first.Y, second.Y, third.Y))
}

func (s *Screen) goal() string {
	next, climbing := career.NextRankAt(s.state.TP)
	if !climbing {
		return kingart.RankName(s.state.Rank())
	}
	return fmt.Sprintf("%s at %d", career.RankAt(next), next)
}

func (s *Screen) addLadder(body *geom.Rect) {
	rows := body.CutTop(float64(len(s.ladder))*33, 0).Inset(-4, 0)
	s.Paint(func(c *paint.Canvas, _ ui.Time) {
		for place := range s.ladder {
			house := place
			if place > s.place {
				house--
			}
			kingart.LadderRow(c, rows.Row(place, len(s.ladder), 0), place, &s.ladder[place], place == s.place, slices.Contains(s.rivals, house))
		}
	})
}
