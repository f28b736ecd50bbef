package menu

import (
	"throne/scenes/internal/gfx/geom"
	"throne/scenes/internal/gfx/paint"
	"throne/scenes/internal/nav"
	"throne/scenes/internal/phalanx/board"
	"throne/scenes/internal/ui"
	"throne/scenes/internal/ui/page"
)

var rules = [...]string{
	"Take your opponent's life to 0. A card's value is both its damage and its health: an Ace is 1, and a face 11.",
	"Take turns to deploy eight cards, two deep in four columns. Then each turn one front card attacks the column that it faces. " +
		"Damage goes to the front card, then the back card, then the player. The attacker is never hurt.",
	"The defender may fill the gap from the hand. If he declines, the attacker goes again.",
	"A third pass in a row, or a fifth in all, loses the match. So does running out of cards.",
}

const credit = "Phalanx was designed by the Phalanx Duel project. These are its Classic rules, version 3.0."

// Rules is the rules on one page.
type Rules struct {
	*page.Page
	legend board.Legend
}

// OpenRules returns the page.
func OpenRules(app *nav.App) ui.Screen {
	s := new(Rules)
	s.Page = page.NewAside(app.Env, "Rules", "book", s.describe)
	return s
}

func (s *Rules) describe(area geom.Rect) ui.View {
	area = ui.Column(area)
	if s.View.Form == ui.Wide {
		area.CutTop(max(0, (area.H-520)/2), 0)
	}
	return s.Pair(area, 400, s.addMatch, s.addCards)
}

func (s *Rules) addMatch(area *geom.Rect) *geom.Rect {
	return s.Section(area, "A match", "", func(body *geom.Rect) {
		body.CutTop(4, 0)
		for _, text := range rules {
			s.Text(body, ui.Prose.At(16).In(ui.Cream), text, 10)
		}
		s.Text(body, ui.Prose, credit, 6)
	})
}

func (s *Rules) addCards(area *geom.Rect) *geom.Rect {
	return s.Section(area, "The cards", "", func(body *geom.Rect) {
		r := body.CutTop(s.legend.Height(body.W)+40, 0)
		s.Paint(func(c *paint.Canvas, _ ui.Time) { s.legend.Draw(c, r) })
	})
}
