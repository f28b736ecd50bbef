package hub

import (
	"throne/scenes/internal/gfx/geom"
	"throne/scenes/internal/gfx/paint"
	"throne/scenes/internal/kingart"
	"throne/scenes/internal/ui"
	"throne/sim/career"
	"throne/sim/duel"
)

// rivalCard is the build of the King whom FIGHT will bring, on a button that leads to
// its explanation. A server draws its rival at the fight, so there it is hidden.
type rivalCard struct {
	ui.Button
	king   duel.King
	effigy *kingart.Effigy
	odds   kingart.Odds
}

const rivalHeight = 78

func (r *rivalCard) read(env *ui.Env, player, rival career.Contender) {
	r.king = rival.King
	r.effigy = kingart.Pair([2]career.Contender{player, rival})[duel.B]
	r.odds.Ask(env, duel.Standard(), player.King, []duel.King{rival.King})
}

func (r *rivalCard) draw(c *paint.Canvas) { r.DrawWith(c, r.drawFace) }

func (r *rivalCard) drawFace(c *paint.Canvas, face geom.Rect, _ paint.Color) {
	const leastWithPortrait, badge = 310, 22
	c.Plate(face.Inset(1.5, 1.5), 7, r.effigy.Hues.Mid.Fade(0.35).Across(paint.Color{}))
	body := face.Inset(8, 3)
	if face.W >= leastWithPortrait {
		r.effigy.Portrait(c, body.CutLeft(58, 8).Center(), 27, 1)
	}

	top := body.CutTop(24, 0)
	kingart.Badge(c, r.king.Element, top.CutLeft(badge, 4).Center(), badge)
	tactic := c.Text(r.king.Tactic.Name(), top.At(1, 0.5), ui.Label.At(12).Tracked(0.04).In(ui.BrassLight).Right())
	top.CutRight(tactic, 6)
	top.CutLeft(c.Text("vs", top.At(0, 0.5), ui.Caption), 5)
	c.Text(r.king.Name, top.At(0, 0.5), ui.Title.At(15).Tracked(0.02).Elide(top.W))

	stats := body.CutTop(17, 0)
	for stat, points := range r.king.Stats {
		cell := stats.Column(stat, len(r.king.Stats), 0)
		c.Text(kingart.StatText(duel.Stat(stat), points), cell.At(0, 0.5), ui.Caption.At(13).In(ui.Cream).Fit(cell.W-1))
	}
	r.drawRelicsAndOdds(c, body)
}

func (r *rivalCard) drawRelicsAndOdds(c *paint.Canvas, row geom.Rect) {
	const oddsWidth = 82
	odds := row.CutRight(oddsWidth, 2).At(1, 0.5)
	width := c.Text(r.odds.Words(), odds, ui.Number.At(17).Right())
	c.Text("You win", odds.Off(-width-4, 1), ui.Label.At(12).Tracked(0.04).Right())
	side := min(row.H, row.W/duel.SlotCount)
	for _, id := range r.king.Slots() {
		at := row.CutLeft(side, 0).Center()
		if id == duel.NoRelic {
			c.Ring(at, side*0.26, 1, ui.BrassDark.Flat())
		} else {
			kingart.Emblem(c, id, at, side, paint.White)
		}
	}
}
