// Package rival explains the build of the local ladder's next rival, beside the choices
// that the player has against him.
package rival

import (
	"fmt"

	"throne/internal/sound"
	"throne/scenes/internal/gfx/geom"
	"throne/scenes/internal/gfx/paint"
	"throne/scenes/internal/kingart"
	"throne/scenes/internal/ui"
	"throne/scenes/internal/ui/page"
	"throne/sim/career"
	"throne/sim/duel"
)

// Exits is where the page leads.
type Exits struct {
	Back, Reliquary func()
}

// Screen is the next rival's page.
type Screen struct {
	*page.Page
	exits Exits
	state *career.State

	sides    [2]career.Contender
	effigies [2]*kingart.Effigy
	figures  [2]kingart.Figures
	odds     kingart.Odds
}

// New returns the page of a local career whose King has been crowned.
func New(env *ui.Env, exits Exits) *Screen {
	s := &Screen{exits: exits}
	s.Page = page.New(env, "Next rival", "nav-duel", exits.Back, s.describe)
	s.Backdrop = page.ScrollingTable
	s.HeaderFirst = true
	s.read(env.Career.State())
	return s
}

func (s *Screen) read(state *career.State) {
	s.state = state
	s.sides = [2]career.Contender{state.Player(), state.NextRival()}
	s.effigies = kingart.Pair(s.sides)
	for side := range s.sides {
		s.figures[side] = kingart.FiguresOf(duel.Standard(), s.sides[side].King)
	}
	s.odds.Ask(s.Env, duel.Standard(), state.King(), []duel.King{s.sides[duel.B].King})
	s.Refresh()
}

// Update implements [ui.Screen].
func (s *Screen) Update(in *ui.Input) {
	state := s.Env.Career.State()
	switch {
	case s.Env.Stack.Leaving():
	case !state.Crowned(): // another copy of the game has melted him
		s.exits.Back()
	case state != s.state:
		s.read(state)
	}
	s.Page.Update(in)
}

// Busy implements [ui.Screen].
func (s *Screen) Busy() bool { return s.Page.Busy() || s.odds.Busy() }

func (s *Screen) describe(area geom.Rect) ui.View {
	area.CutTop(14, 0)
	first, second, third := &area, &area, &area
	switch s.View.Form {
	case ui.Wide:
		first, second, third = new(area.Column(0, 3, 16)), new(area.Column(1, 3, 16)), new(area.Column(2, 3, 16))
	case ui.Compact:
		first, second = new(area.Column(0, 2, 12)), new(area.Column(1, 2, 12))
		third = second
	}
	rival := s.sides[duel.B]
	panels := [...]*geom.Rect{
		s.Section(first, rival.King.Name, fmt.Sprintf("%s · %d TP", rival.Rank(), rival.TP), s.addKing),
		s.Section(second, "How he fights", "", s.addBuild),
		s.Section(third, "Your answer", "", s.addAnswer),
	}
	end := max(first.Y, second.Y, third.Y)
	if s.View.Form == ui.Wide {
		height := max(panels[0].H, panels[1].H, panels[2].H)
		for _, panel := range panels {
			panel.H = height
		}
	}
	return s.View.Through(end)
}

func (s *Screen) addAnswer(body *geom.Rect) {
	gain, loss := s.state.Stakes(s.sides[duel.B])
	s.Text(body, ui.Label, "Your chance, and his", 4)
	bar := body.CutTop(36, 4)
	s.Text(body, ui.Caption.At(15), fmt.Sprintf("A win gains %d TP, and a loss costs %d.", gain, loss), 8)
	s.Text(body, ui.Label, "Your King", 4)
	figures := body.CutTop(54, 12)
	s.Paint(func(c *paint.Canvas, _ ui.Time) {
		percent, known := s.odds.Percent()
		if known {
			kingart.OddsBar(c, bar, kingart.HuesApart(s.effigies), percent)
		} else {
			ui.Well(c, bar)
		}
		s.figures[duel.A].Draw(c, figures)
	})
	var tactics []page.Option
	for tactic := range duel.TacticCount {
		words := kingart.Tactics[tactic]
		tactics = append(tactics, page.Option{
			Name: tactic.Name(), Icon: words.Icon, Note: words.Order, Selected: tactic == s.state.Loadout.Tactic,
			Do: func() { s.Env.Send(career.SetTactic{Tactic: tactic}, nil) },
		})
	}
	s.Options(body, 240, tactics...)
	body.CutTop(2, 0)
	hall := ui.NewButton("To the Hall", s.exits.Back).With("nav-duel")
	hall.Cue = sound.Back
	s.Buttons(body, 170, ui.NewButton("Change relics", s.exits.Reliquary).With("relics"), hall)
}
