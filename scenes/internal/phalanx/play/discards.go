package play

import (
	"slices"

	"throne/scenes/internal/gfx/geom"
	"throne/scenes/internal/gfx/paint"
	"throne/scenes/internal/phalanx/cards"
	"throne/scenes/internal/ui"
	"throne/scenes/internal/ui/page"
	"throne/sim/phalanx"
	"throne/sim/phalanx/card"
)

func (s *Screen) openDiscards() { s.options.Open(s.Discards()) }

// Discards returns the page of each side's graveyard and passes. It has only the near
// seat's view, so it cannot show a card that he may not see.
func (s *Screen) Discards() ui.Screen {
	view := s.view
	near := s.table.Near
	names := s.table.Names()
	return page.NewPanels(s.env, "Discards", "skull", s.env.Stack.Pop, func(panels *page.Panels) {
		panels.Brief = true
		for _, seat := range [...]phalanx.Seat{near, near.Other()} {
			composeDiscards(panels.Panel(page.Across, names[seat], ""), &view.Sides[seat])
		}
	})
}

func composeDiscards(p *page.Panel, side *phalanx.Side) {
	p.Figures(
		page.Figure{Label: "Passes in a row", Value: ui.Textf("%d/%d", int(side.PassRun), phalanx.PassesInARow)},
		page.Figure{Label: "Passes in all", Value: ui.Textf("%d/%d", int(side.PassTotal), phalanx.PassesInAll)})
	seen := slices.DeleteFunc(slices.Clone(side.Graveyard.Cards()), func(k card.Card) bool { return k == card.None })
	fallen := side.Graveyard.Len()
	switch {
	case fallen == 0:
		p.Aside("No card has fallen.")
	case len(seen) < fallen:
		p.Aside(ui.Textf("%d cards have fallen. You may see only the last.", fallen))
	default:
		p.Aside("Fallen, oldest first:")
	}
	const scale, width, height = 0.6, 52, 68
	p.Grid(len(seen), width, height, func(c *paint.Canvas, i int, r geom.Rect) {
		cards.Draw(c, seen[i], scale, geom.Move(r.Center()), paint.White)
	})
}
