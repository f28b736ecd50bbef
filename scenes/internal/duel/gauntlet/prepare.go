package gauntlet

import (
	"fmt"

	"throne/scenes/internal/gfx/geom"
	"throne/scenes/internal/gfx/paint"
	"throne/scenes/internal/kingart"
	"throne/scenes/internal/ui"
	"throne/sim/duel"
	"throne/sim/gauntlet"
)

// tacticsHeight is the least that the tactics and the line under them take.
const tacticsHeight = 96

func (s *Screen) prepareStep() step {
	foe := s.run.Foe()
	card := s.foeCard("Foe", foe)
	cardHeight := float64(rowCardHeight)
	if card.rule != "" {
		cardHeight += 40
	}
	return step{
		title: "Prepare", least: s.byForm(400, 196, cardHeight+tacticsHeight+30), dock: fullDock, other: s.undoCommand(),
		next: command{label: "FIGHT", note: fmt.Sprintf("Bout %d", s.run.Bout+1), icon: "nav-duel", do: func() {
			s.do(gauntlet.Fight, 0)
		}},
		body: func(area geom.Rect) {
			switch s.View.Form {
			case ui.Wide:
				side := min(320, (area.W-560)/2)
				s.addKing(area.CutLeft(side, 12))
				s.addStanding(area.CutRight(side, 12), card.effigy, foe.Name, -1)
				area = geom.Around(area.Center(), min(area.W, 600), min(area.H, 470))
				s.addRowCard(area.CutTop(cardHeight+16, 6), card)
			case ui.Compact:
				column := area.CutRight(max(324, area.W*0.48), 8)
				s.addRowCard(geom.Around(column.Center(), column.W, min(column.H, cardHeight+90)), card)
				area = geom.Around(area.Center(), area.W, min(area.H, 300))
			default:
				s.addRowCard(area.CutTop(geom.Clamp(area.H-370, cardHeight, cardHeight+60), 8), card)
			}
			s.addPlan(area, foe)
		},
	}
}

// addPlan adds the tactics under what there is room to say of the match.
func (s *Screen) addPlan(r geom.Rect, foe *gauntlet.Foe) {
	s.Paint(func(c *paint.Canvas, _ ui.Time) {
		c.Plate(r, 9, ui.Walnut.Fade(0.95))
		c.Edge(r, 9, 1.2, ui.Brass)
	})
	body := r.Inset(8, 3)
	s.addTactics(body.CutBottom(tacticsHeight-12, 0))
	if body.H >= 100 {
		s.addComparison(body.CutTop(66, 0), foe)
	}
	line := body
	if body.H >= 76 {
		line = body.CutTop(36, 0)
		s.addBriefing(body.Inset(0, 2), foe)
	}
	words := fitText(matchText(&s.run.Build, foe, line.H >= 32), ui.Caption.At(16).In(ui.Cream).Centered(), line)
	s.Paint(func(c *paint.Canvas, _ ui.Time) { words.draw(c) })
}

// matchText says who has the better of the element wheel, and in full what counters the foe.
func matchText(own *gauntlet.Build, foe *gauntlet.Foe, full bool) string {
	advantage := duel.Gauntlet().Advantage()
	yours := own.Element.Beats(foe.Element)
	his := foe.Element.Beats(own.Element)
	said := "Neither element has the edge."
	switch {
	case yours && his:
		said = fmt.Sprintf("Both elements strike ×%s.", advantage)
	case yours:
		said = fmt.Sprintf("Your %s strikes him ×%s.", own.Element.Name(), advantage)
	case his:
		said = fmt.Sprintf("His %s strikes you ×%s.", foe.Element.Name(), advantage)
	}
	leader := foe.Leader()
	if full && foe.Pips()[leader] >= gauntlet.SmallBonusAt {
		said += fmt.Sprintf(" His %s is weak to %s.", leader.Name(), leader.Counter().Name())
	}
	return said
}

// figureNames heads the numbers of figuresOf.
var figureNames = [...]string{"HP", "DEF", "AP", "Tempo"}

// figuresOf leaves out the chance of a crit, since a run shows no odds.
func figuresOf(sheet duel.Sheet) [len(figureNames)]duel.Milli {
	return [...]duel.Milli{duel.Milli(sheet.HP.Ceil()) * duel.One, sheet.DEF.Tenths(), sheet.AP.Tenths(), duel.Milli(sheet.Tempo.Round()) * duel.One}
}

// addComparison sets the two Kings' numbers one over the other, the better of each in green.
func (s *Screen) addComparison(r geom.Rect, foe *gauntlet.Foe) {
	const columns = len(figureNames) + 1
	figures := [2][len(figureNames)]duel.Milli{figuresOf(s.run.Build.Sheet()), figuresOf(foe.Sheet())}
	for i, name := range figureNames {
		s.Label(name, r.Row(0, 3, 0).Column(i+1, columns, 0).Center(), smallLabel.Centered())
	}
	for side, who := range [...]string{"You", "Him"} {
		row := r.Row(side+1, 3, 0).Inset(0, 1)
		s.Paint(func(c *paint.Canvas, _ ui.Time) { c.Plate(row, 5, ui.Ink.Fade(0.45).Flat()) })
		s.Label(who, row.Column(0, columns, 0).Center(), smallLabel.Centered())
		for i, figure := range figures[side] {
			style := ui.Number.At(17).Centered()
			if figure > figures[1-side][i] {
				style = style.In(ui.Good)
			}
			s.Label(figure.String(), row.Column(i+1, columns, 0).Center(), style)
		}
	}
}

func (s *Screen) addTactics(r geom.Rect) {
	now := s.run.Build.Tactic
	note := fitText(kingart.Tactics[now].Order, ui.Caption.At(15).Centered(), r.CutBottom(r.H-54, 0))
	s.Paint(func(c *paint.Canvas, _ ui.Time) { note.draw(c) })
	for tactic := range duel.TacticCount {
		b := s.Button(tactic.Name(), r.Column(int(tactic), int(duel.TacticCount), 4), func() {
			if tactic != now {
				s.do(gauntlet.SetTactic, int(tactic))
			}
		})
		b.Icon = kingart.Tactics[tactic].Icon
		b.Stacked = true
		if tactic == duel.PlayerOrder && b.Rect.W < 76 {
			b.Label = "Order"
		}
		b.Selected = tactic == now
	}
}
