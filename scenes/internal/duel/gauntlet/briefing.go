package gauntlet

import (
	"throne/scenes/internal/gfx/geom"
	"throne/scenes/internal/gfx/paint"
	"throne/scenes/internal/ui"
	"throne/sim/gauntlet"
)

// addBriefing lists as many of both sides' bonuses and oaths as r has room for, the foe's first.
func (s *Screen) addBriefing(r geom.Rect, foe *gauntlet.Foe) {
	const rowHeight = 33
	room := int(r.H / rowHeight)
	his := bonusEntries(&foe.Build, true)
	own := bonusEntries(&s.run.Build, false)
	his = his[:min(len(his), max(room-len(own), (room+1)/2))]
	own = own[:min(len(own), room-len(his))]
	for _, e := range his {
		s.addBriefingRow(r.CutTop(rowHeight, 0), "His", ui.Bad, e)
	}
	for _, e := range own {
		s.addBriefingRow(r.CutTop(rowHeight, 0), "Yours", ui.Good, e)
	}
}

func (s *Screen) addBriefingRow(r geom.Rect, whose string, color paint.Color, e entry) {
	plate := r.Inset(0, 1)
	s.Paint(func(c *paint.Canvas, _ ui.Time) { c.Plate(plate, 5, color.Fade(0.12).Across(ui.Ink.Fade(0.3))) })
	r = r.Inset(5, 1)
	s.Label(whose, r.CutLeft(36, 0).At(0, 0.5), smallLabel.In(color))
	sign := r.CutLeft(26, 5)
	style := ui.Caption.At(15).In(ui.Cream)
	words := fitText(e.text, style, r)
	if len(words.lines) > 2 {
		words = fitText(e.title, style, r)
	}
	s.Paint(func(c *paint.Canvas, _ ui.Time) {
		e.sign(c, sign)
		words.draw(c)
	})
}
