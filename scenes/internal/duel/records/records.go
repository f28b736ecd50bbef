// Package records is the King's standing in full: the ladder, his past duels,
// the season with its cosmetics, and the Requiem League.
package records

import (
	"fmt"
	"slices"

	"throne/internal/sound"
	"throne/scenes/internal/gfx/geom"
	"throne/scenes/internal/gfx/paint"
	"throne/scenes/internal/kingart"
	"throne/scenes/internal/ui"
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
	env   *ui.Env
	state *career.State

	ladder []career.Contender
	place  int
	rivals []int
	goal   string

	header   ui.Header
	season   season
	requiem  requiem
	history  history
	controls ui.Group

	view        ui.View
	ladderPanel geom.Rect
}

// New returns the records.
func New(env *ui.Env, exits Exits) *Screen {
	s := &Screen{env: env, header: ui.NewHeader(env, "Records", "ladder", exits.Back)}
	s.header.Join(&s.controls)
	s.season.join(env, &s.controls)
	s.requiem.join(env, &s.controls, exits.Fight)
	s.history.join(&s.controls, exits.Replay)
	return s
}

// Enter implements [ui.Screen].
func (s *Screen) Enter() {
	s.env.Sound.SetMusic(sound.HallMusic)
	s.follow()
}

func (s *Screen) follow() {
	if state := s.env.Career.State(); state != s.state {
		s.state, s.rivals = state, state.Rivals()
		s.ladder, s.place = state.Ladder()
		s.goal = kingart.RankName(state.Rank())
		if next, climbing := career.NextRankAt(state.TP); climbing {
			s.goal = fmt.Sprintf("%s at %d", career.RankAt(next), next)
		}
		s.season.read(state)
		s.requiem.read(state)
		s.history.read(state)
	}
}

// Layout implements [ui.Screen].
func (s *Screen) Layout(v ui.View) ui.View {
	area := s.header.Layout(v)
	area.CutTop(14, 0)
	first, second, third := &area, &area, &area
	switch v.Form {
	case ui.Wide:
		a, b, c := area.Column(0, 3, 16), area.Column(1, 3, 16), area.Column(2, 3, 16)
		first, second, third = &a, &b, &c
	case ui.Compact:
		a, b := area.Column(0, 2, 12), area.Column(1, 2, 12)
		first, second, third = &a, &b, &a
	}
	s.ladderPanel = ui.Section(first, func(body *geom.Rect) { body.CutTop(float64(len(s.ladder))*33, 0) })
	s.season.layout(second)
	s.requiem.layout(second, s.ladderPanel.Bottom(), v.Form == ui.Wide)
	s.history.layout(third)
	s.view = v.Through(max(first.Y, second.Y, third.Y))
	return s.view
}

// Update implements [ui.Screen].
func (s *Screen) Update(in *ui.Input) {
	// Following the career while fading out would give away a duel.
	if !s.env.Stack.Leaving() {
		s.follow()
	}
	s.controls.Update(in)
}

// Controls implements [ui.Screen].
func (s *Screen) Controls() *ui.Group { return &s.controls }

// Busy implements [ui.Screen].
func (*Screen) Busy() bool { return false }

// Reading implements [ui.Ticker].
func (s *Screen) Reading() int64 { return ui.Reading(s.state.SeasonLeft(s.env.Career.Now())) }

// Draw implements [ui.Screen].
func (s *Screen) Draw(c *paint.Canvas, t ui.Time) {
	ui.Table(c, s.view.Bounds, s.view.Bounds.Center())
	ui.TitledPanel(c, s.ladderPanel, kingart.LadderTitle(s.env), s.goal)
	body := ui.PanelBody(s.ladderPanel).Inset(-4, 0)
	for place := range s.ladder {
		house := place
		if place > s.place {
			house--
		}
		kingart.LadderRow(c, body.Row(place, len(s.ladder), 0), place, &s.ladder[place], place == s.place, slices.Contains(s.rivals, house))
	}
	s.season.draw(c, t)
	s.requiem.draw(c)
	s.history.draw(c)
	s.header.Draw(c)
}
