package gauntlet

import (
	"cmp"
	"fmt"
	"slices"

	"throne/scenes/internal/duel/gauntletart"
	"throne/scenes/internal/gfx/geom"
	"throne/scenes/internal/gfx/paint"
	"throne/scenes/internal/kingart"
	"throne/scenes/internal/ui"
	"throne/sim/duel"
	"throne/sim/gauntlet"
)

const (
	tallyHead      = 34
	leastTallyRow  = 22
	tallyPad       = 6
	tallyGap       = 6
	tallyMeasures  = 3
	tallyNameShare = 0.44
)

var (
	measureNames  = [tallyMeasures]string{"Dealt", "Healed", "Prevented"}
	measureColors = [tallyMeasures]paint.Color{paint.Hex(0xD8452F), paint.Hex(0x35A868), paint.Hex(0x4A8CC8)}
)

func measures(c *duel.Contribution) [tallyMeasures]int64 {
	return [...]int64{c.Dealt.Round(), c.Healed.Round(), c.Prevented.Round()}
}

func total(c duel.Contribution) duel.Milli { return c.Dealt + c.Healed + c.Prevented }

// tallyRows lists a side's shares, the greatest first. A relic that did nothing is kept,
// since that is worth knowing.
func tallyRows(f *duel.Fight, side duel.Side) []duel.Contribution {
	rows := slices.DeleteFunc(slices.Clone(f.Shares[side]), func(c duel.Contribution) bool {
		return c.Relic == duel.NoRelic && total(c).Round() == 0
	})
	slices.SortStableFunc(rows, func(a, b duel.Contribution) int { return cmp.Compare(total(b), total(a)) })
	return rows
}

// tallyStep shows what each relic did in the last fight.
func (s *Screen) tallyStep() step {
	bout := s.run.Last()
	if s.fought == nil {
		s.fought = bout.Fight()
	}
	rows := [2][]duel.Contribution{tallyRows(s.fought, duel.A), tallyRows(s.fought, duel.B)}
	outcome := s.byForm(70, 46, 72)
	longest := max(len(rows[duel.A]), len(rows[duel.B]))
	now := step{title: "Defeat", least: outcome + 8 + tallyHeight(longest, leastTallyRow), dock: buttonDock}
	if s.tall() {
		now.least += ui.Target + tallyGap
	}
	if bout.Won() {
		now.title = "Victory"
	}
	now.other = command{label: "Again", icon: "film", do: s.watch}
	now.next = command{label: "CONTINUE", do: func() { s.do(gauntlet.Proceed, 0) }}
	if s.run.Phase.Over() {
		now.next.do = s.options.Finish
	}
	now.body = func(area geom.Rect) {
		if s.wide() && area.W >= 1200 {
			s.addStanding(area.CutLeft(190, 8), s.effigy(&bout.Build), bout.Build.Name, 1)
			s.addStanding(area.CutRight(190, 8), gauntletart.Foe(bout.Foe), bout.Foe.Name, -1)
		}
		s.addOutcome(area.CutTop(outcome, 8), bout, rows)
		s.addTallies(area, rows)
	}
	return now
}

func (s *Screen) addOutcome(r geom.Rect, bout *gauntlet.Bout, rows [2][]duel.Contribution) {
	body := r.Inset(10, 3)
	prize := body.CutLeft(s.byForm(110, 84, 76), 8)
	words := fitText(outcomeText(s.fought, rows), ui.Prose.At(s.byForm(17, 14, 14)).In(ui.Cream), body)
	purse := fmt.Sprintf("+%d", bout.Purse)
	crowns := s.run.Crowns
	s.Paint(func(c *paint.Canvas, _ ui.Time) {
		c.Plate(r, 9, ui.Walnut)
		c.Edge(r, 9, 1.5, ui.Brass)
		if bout.Won() {
			gauntletart.Gold(c, purse, prize.Center(), ui.Number.At(26).In(ui.BrassLight))
		} else {
			gauntletart.Crowns(c, geom.Around(prize.Center().Off(0, -8), prize.W, 26), crowns)
			c.Text("Crown lost", prize.Center().Off(0, 13), smallLabel.In(ui.Bad).Centered())
		}
		words.draw(c)
	})
}

// outcomeText says how near the fight was, and what did most for its winner.
func outcomeText(f *duel.Fight, rows [2][]duel.Contribution) string {
	winner := f.Result.Winner
	end := f.At(f.Result.Ticks)[winner]
	who := [2]string{"You", f.Kings[duel.B].Name}[winner]
	said := fmt.Sprintf("%s won in %s s, with %d of %d HP left.", who, f.Result.Ticks.Text(), end.HP.Ceil(), end.MaxHP.Ceil())
	if len(rows[winner]) == 0 {
		return said
	}
	best := rows[winner][0]
	amounts := measures(&best)
	most := slices.Index(amounts[:], slices.Max(amounts[:]))
	verb := [tallyMeasures]string{"dealt", "healed", "prevented"}[most]
	return fmt.Sprintf("%s %s %s did most: it %s %d.", said, [2]string{"Your", "His"}[winner], best.Name(), verb, amounts[most])
}

func tallyHeight(rows int, pitch float64) float64 { return tallyHead + tallyPad + pitch*float64(rows) }

// tallyPitch returns how tall each of some rows can be, if their table has a height.
func tallyPitch(rows int, height float64) float64 {
	return min(40, (height-tallyHeight(0, 0))/float64(max(1, rows)))
}

// addTallies adds both sides' tables, whose bars share one scale. An upright screen with
// no room for both shows one at a time, the winner's first.
func (s *Screen) addTallies(area geom.Rect, rows [2][]duel.Contribution) {
	both := slices.Concat(rows[:]...)
	greatest := int64(1)
	for _, row := range both {
		amounts := measures(&row)
		greatest = max(greatest, slices.Max(amounts[:]))
	}
	add := func(r *geom.Rect, side int, pitch float64) {
		table := tally{name: s.fought.Kings[side].Name, rows: rows[side], pitch: pitch, greatest: float64(greatest)}
		table.rules = s.run.Last().Foe.Traits
		place := r.CutTop(tallyHeight(len(table.rows), pitch), tallyGap)
		s.Paint(func(c *paint.Canvas, _ ui.Time) { table.draw(c, place) })
	}
	stacked := tallyPitch(len(both), area.H-tallyGap-tallyHeight(0, 0))
	switch {
	case !s.tall():
		for side := range rows {
			column := area.Column(side, len(rows), 10)
			add(&column, side, tallyPitch(max(len(rows[duel.A]), len(rows[duel.B])), area.H))
		}
	case stacked >= leastTallyRow:
		for side := range rows {
			add(&area, side, stacked)
		}
	default:
		tabs := area.CutTop(ui.Target, tallyGap)
		for side, name := range [...]string{"Your relics", "His relics"} {
			s.Button(name, tabs.Column(side, len(rows), 6), func() { s.choose(side) }).Selected = side == s.chosen
		}
		add(&area, s.chosen, tallyPitch(len(rows[s.chosen]), area.H))
	}
}

// tally is one side's table.
type tally struct {
	name            string
	rows            []duel.Contribution
	pitch, greatest float64
	// rules is the foe's traits that are not oaths.
	rules []duel.Trait
}

func (t *tally) draw(c *paint.Canvas, r geom.Rect) {
	c.Plate(r, 9, ui.Recess)
	c.Edge(r, 9, 1.2, ui.Brass)
	r = r.Inset(8, 0)
	head := r.CutTop(tallyHead, 0)
	name := head.CutLeft(r.W*tallyNameShare, 0)
	c.Text(t.name, name.At(0, 0.55), ui.Heading.At(16).Tracked(0.02).Elide(name.W))
	for i, label := range measureNames {
		c.Text(label, head.Column(i, tallyMeasures, 3).At(0.5, 0.58), ui.Caption.At(13).In(measureColors[i].Mix(ui.Cream, 0.5)).Centered())
	}
	for i := range t.rows {
		t.drawRow(c, r.CutTop(t.pitch, 0), &t.rows[i])
	}
}

func (t *tally) drawRow(c *paint.Canvas, r geom.Rect, share *duel.Contribution) {
	name := r.CutLeft(r.W*tallyNameShare, 0)
	size := float64(int(min(32, t.pitch-2)))
	sign := name.CutLeft(size, 5).Center()
	affinity, isBonus := affinityOf(share.Trait)
	switch {
	case share.Relic != duel.NoRelic:
		kingart.Emblem(c, share.Relic, sign, size, paint.White)
	case isBonus:
		gauntletart.Affinity(c, affinity, sign, size*0.85)
	case slices.Contains(t.rules, share.Trait):
		ui.Icon(c, "skull", sign, size*0.75, ui.Bad)
	case share.Trait != duel.NoTrait:
		gauntletart.Scroll(c, sign, size*0.85)
	default:
		ui.Icon(c, "sword", sign, size*0.75, ui.Muted)
	}
	c.Text(share.Name(), name.At(0, 0.5), ui.Caption.At(15).In(ui.Cream).Elide(name.W-3))
	for i, amount := range measures(share) {
		cell := r.Column(i, tallyMeasures, 3).Inset(0, max(2, (r.H-22)/2))
		c.Rect(cell, ui.Cream.Fade(0.05).Flat())
		if amount > 0 {
			c.Rect(geom.R(cell.X, cell.Y, max(2, cell.W*float64(amount)/t.greatest), cell.H), measureColors[i].Down(measureColors[i].Bright(0.65)))
			c.Text(ui.Textf("%d", amount), cell.Center(), ui.Number.At(15).In(paint.White).Outlined(1).Centered())
		}
	}
}

// affinityOf returns the affinity whose bonus a trait is, if it is one.
func affinityOf(trait duel.Trait) (gauntlet.Affinity, bool) {
	for a := range gauntlet.AffinityCount {
		if trait == a.Small() || trait == a.Large() {
			return a, true
		}
	}
	return 0, false
}
