package rival

import (
	"fmt"

	"throne/scenes/internal/gfx/geom"
	"throne/scenes/internal/gfx/paint"
	"throne/scenes/internal/kingart"
	"throne/scenes/internal/ui"
	"throne/sim/duel"
)

var statEffects = [duel.StatCount]string{
	duel.ATT: "Damage of each hit",
	duel.AGI: "How often he acts",
	duel.VIT: "Health and armor",
	duel.INT: "Slows you, aids mends and boons",
	duel.DEX: "Multiplies his damage",
	duel.LUC: "Crits, and pierces armor",
}

// addKing adds his portrait and stats.
func (s *Screen) addKing(body *geom.Rect) {
	king := s.sides[duel.B].King
	height := 110.0
	if s.View.Form == ui.Wide {
		height = 290
	}
	bust := body.CutTop(height, 8)
	figures := body.CutTop(54, 8)
	s.Paint(func(c *paint.Canvas, t ui.Time) {
		s.effigies[duel.B].Bust(c, bust, kingart.Idle(t.Ambient))
		s.figures[duel.B].Draw(c, figures)
	})
	for stat := range duel.StatCount {
		s.addStat(body, stat, king.Stats[stat])
	}
	body.CutTop(4, 0)
}

// addBuild adds his element, tactic and relics.
func (s *Screen) addBuild(body *geom.Rect) {
	king := s.sides[duel.B].King
	s.addEntry(body, king.Element.Name(), kingart.LoreOf(king.Element).Buff, s.wheel(), func(c *paint.Canvas, at geom.Vec) {
		kingart.Badge(c, king.Element, at, 36)
	})
	tactic := kingart.Tactics[king.Tactic]
	s.addEntry(body, king.Tactic.Name(), tactic.Motto, tactic.Order+".", func(c *paint.Canvas, at geom.Vec) {
		ui.Icon(c, tactic.Icon, at, 30, ui.BrassLight)
	})
	s.addRelics(body)
}

// wheel says whom the two elements favour.
func (s *Screen) wheel() string {
	yours, his := s.sides[duel.A].King.Element, s.sides[duel.B].King.Element
	switch {
	case his.Beats(yours):
		return fmt.Sprintf("It beats your %s: his hits deal ×1.5.", yours.Name())
	case yours.Beats(his):
		return fmt.Sprintf("Your %s beats it: your hits deal ×1.5.", yours.Name())
	default:
		return fmt.Sprintf("Neither it nor your %s has the edge.", yours.Name())
	}
}

func (s *Screen) addStat(body *geom.Rect, stat duel.Stat, points int32) {
	row := body.CutTop(22, 0).Inset(4, 0)
	s.Label(kingart.StatText(stat, points), row.CutLeft(52, 0).At(0, 0.5), ui.Number.At(16))
	meter := row.CutLeft(min(90, row.W*0.28), 0).Inset(4, 7)
	if s.View.Narrow() {
		meter.W = row.Right() - meter.X
		row = body.CutTop(18, 4).Inset(4, 0)
	}
	s.Paint(func(c *paint.Canvas, _ ui.Time) { ui.Meter(c, meter, float64(points)/duel.StatCap, 1) })
	s.Label(statEffects[stat], row.At(0, 0.5).Off(4, 0), ui.Caption.Fit(row.W-4))
}

func (s *Screen) addRelics(body *geom.Rect) {
	s.Text(body, ui.Label, "His relics, as he reads them", 4)
	carried := 0
	for _, id := range s.sides[duel.B].King.Slots() {
		if id == duel.NoRelic {
			continue
		}
		carried++
		tip := kingart.RelicTip(id)
		s.addEntry(body, tip.Title, tip.Note, tip.Body.Text, func(c *paint.Canvas, at geom.Vec) {
			kingart.Emblem(c, id, at, 42, paint.White)
		})
	}
	if carried == 0 {
		s.Empty(body, "He carries no relics, and has only the Royal Strike.")
	}
}

// addEntry adds a titled paragraph beside a sign. The note shares the title's line if it fits.
func (s *Screen) addEntry(body *geom.Rect, title, note, text string, sign func(*paint.Canvas, geom.Vec)) {
	titleStyle, noteStyle := ui.Title.At(15).Tracked(0.02), ui.Caption.At(13)
	if s.View.Narrow() {
		titleStyle.Size = 13
	}
	column := *body
	at := column.CutLeft(42, 8).At(0.5, 0).Off(0, 22)
	s.Paint(func(c *paint.Canvas, _ ui.Time) { sign(c, at) })
	corner := column.At(1, 0).Off(0, 11)
	s.Lines(&column, title, titleStyle, 1.45)
	if titleStyle.Width(title)+noteStyle.Width(note)+8 <= column.W {
		s.Label(note, corner, noteStyle.Right())
	} else {
		s.Lines(&column, note, noteStyle, 1.4)
	}
	s.Lines(&column, text, ui.Prose.At(14).In(ui.Cream), 1.35)
	body.CutTop(max(44, column.Y-body.Y), 6)
}
