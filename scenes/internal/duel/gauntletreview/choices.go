package gauntletreview

import (
	"fmt"

	"throne/scenes/internal/gfx/geom"
	"throne/scenes/internal/gfx/paint"
	"throne/scenes/internal/ui"
	"throne/scenes/internal/ui/page"
	"throne/sim/duel"
	"throne/sim/gauntlet"
)

func (s *Screen) addChoices(area *geom.Rect) {
	s.Section(area, "What mattered most", "Counsel", func(body *geom.Rect) {
		if !s.weighed {
			s.Empty(body, "Counsel is fighting each bout again, with the choices that were not made…")
			return
		}
		body.CutTop(4, 0)
		for _, choice := range s.review.Choices {
			s.addChoice(body, choice)
		}
	})
}

// addChoice sets what was done beside the best of its alternatives.
func (s *Screen) addChoice(body *geom.Rect, choice gauntlet.Choice) {
	bout := &s.run.History[choice.Fight]
	ink := ui.Bad
	if choice.Good() {
		ink = ui.Good
	}
	s.Text(body, ui.Caption.At(15).In(ui.BrassLight), fmt.Sprintf("The chance to win bout %d", bout.Number+1), 0)
	s.addChance(body, choice.Made, choice.Chance, ink)
	s.addChance(body, "Had you "+choice.Other, choice.OtherChance, ui.Muted)
	body.CutTop(4, 0)
}

// addChance cuts some words, and after them a bar with its figure.
func (s *Screen) addChance(body *geom.Rect, words string, chance duel.Milli, ink paint.Color) {
	column := *body
	row := column.CutRight(body.W*0.42, 0)
	row = row.CutTop(22, 0)
	s.Text(&column, ui.Prose.At(15).In(ui.Cream), words, 2)
	page.Beside(body, column)
	s.Label(ui.Textf("%d%%", gauntlet.Percent(chance)), row.CutRight(44, 0).At(1, 0.5), ui.Number.At(17).In(ink).Right())
	track := row.Inset(0, 6)
	bar := track
	bar.W *= float64(chance) / float64(duel.One)
	s.Paint(func(c *paint.Canvas, _ ui.Time) {
		c.Rect(track, ui.Ink.Flat())
		c.Rect(bar, ink.Down(ink.Bright(0.7)))
	})
}
