package gauntletcodex

import (
	"throne/scenes/internal/duel/tableau"
	"throne/scenes/internal/gfx/geom"
	"throne/scenes/internal/gfx/paint"
	"throne/scenes/internal/kingart"
	"throne/scenes/internal/ui"
	"throne/scenes/internal/ui/page"
	"throne/sim/gauntlet"
)

// card is an oath's or a boss's entry.
type card struct {
	mark gauntlet.Mark
	fill func(f *page.Form, body *geom.Rect)
}

var (
	nameStyle   = ui.Title.At(15).Tracked(0.02).In(ui.BrassLight)
	unmetStyle  = ui.Caption.At(15)
	effectStyle = ui.Prose.At(14).In(ui.Cream)
)

// addCards cuts rows of cards, each row as tall as its tallest.
func (s *Screen) addCards(body *geom.Rect, cards []card) {
	const gap, pad, least = 8, 8, 250
	body.CutTop(6, 0)
	abreast := min(3, max(1, int(body.W/least)))
	width := body.Column(0, abreast, gap).W - 2*pad
	for len(cards) > 0 {
		row := cards[:min(abreast, len(cards))]
		cards = cards[len(row):]
		var height float64
		for _, k := range row {
			height = max(height, page.Measure(width, k.fill))
		}
		strip := body.CutTop(height+2*pad, gap)
		for i, k := range row {
			cell := strip.Column(i, abreast, gap)
			s.Paint(func(c *paint.Canvas, _ ui.Time) { ui.Well(c, cell) })
			k.fill(&s.Form, new(cell.Inset(pad, pad)))
			s.Paint(func(c *paint.Canvas, _ ui.Time) { drawMark(c, cell, k.mark) })
		}
	}
}

// addOaths lists only the oaths that have been met, since the others would all look alike.
func (s *Screen) addOaths(body *geom.Rect) {
	var cards []card
	for oath := gauntlet.Oath(1); oath <= gauntlet.OathCount; oath++ {
		mark := s.codex.Oath(oath)
		if mark == gauntlet.Unmet {
			continue
		}
		cards = append(cards, card{mark, func(f *page.Form, body *geom.Rect) {
			f.Text(body, nameStyle, oath.Name(), 2)
			f.Text(body, effectStyle.In(ui.Good), oath.Gain(), 2)
			f.Text(body, effectStyle.In(ui.Bad), oath.Price(), 0)
		}})
	}
	if len(cards) == 0 {
		s.Empty(body, "Oaths are offered after the first boss and the second.")
		return
	}
	s.addCards(body, cards)
}

func (s *Screen) addBosses(body *geom.Rect) {
	var cards []card
	for boss := gauntlet.Boss(1); boss <= gauntlet.BossCount; boss++ {
		mark := s.codex.Boss(boss)
		cards = append(cards, card{mark, func(f *page.Form, body *geom.Rect) { addBoss(f, body, boss, mark) }})
	}
	s.addCards(body, cards)
}

func addBoss(f *page.Form, body *geom.Rect, boss gauntlet.Boss, mark gauntlet.Mark) {
	words := *body
	frame := words.CutLeft(min(104, body.W/3), 6)
	frame.H = 128
	if mark == gauntlet.Unmet {
		f.Paint(func(c *paint.Canvas, _ ui.Time) {
			ui.Niche(c, frame, ui.Umber, ui.BrassDark)
			ui.Icon(c, "skull", frame.Center(), 40, ui.BrassDark)
		})
		f.Text(&words, unmetStyle, "Not yet fought. He waits in "+boss.Act().Name()+".", 0)
	} else {
		effigy := tableau.Boss(boss)
		f.Paint(func(c *paint.Canvas, _ ui.Time) { effigy.Bust(c, frame, kingart.Idle(0)) })
		f.Text(&words, nameStyle, boss.Name(), 0)
		f.Text(&words, ui.Caption, boss.Act().Name(), 4)
		f.Text(&words, effectStyle, boss.Rule(), 0)
	}
	body.CutTop(frame.H, 0)
	page.Beside(body, words)
}
