package gauntlet

import (
	"throne/scenes/internal/gfx/geom"
	"throne/scenes/internal/gfx/paint"
	"throne/scenes/internal/ui"
	"throne/sim/gauntlet"
)

// hint returns what a first run teaches at this step, if anything. It depends only on
// the run, so a hint goes by itself and needs no dismissing.
func (s *Screen) hint() string {
	if !s.options.Teach {
		return ""
	}
	run := s.run
	fights := len(run.History)
	switch run.Phase {
	case gauntlet.Starting:
		return "Pick a King for twelve bouts. He fights by himself; you build him."
	case gauntlet.Scouting:
		return onlyIf(fights <= 1, "A riskier foe pays more, and one of his relics is on offer afterwards.")
	case gauntlet.Preparing:
		if run.Bout == gauntlet.BoutsPerAct-1 && fights == run.Bout {
			return "A boss must be beaten. A loss costs a crown; you camp and try again."
		}
		return onlyIf(fights <= 1, "Tap any relic, his or yours, to read it. Then set a tactic to suit.")
	case gauntlet.Fought:
		return onlyIf(fights == 1, "These bars show what each relic did. Keep what works.")
	case gauntlet.Camping:
		return campHint(fights, run.Camp.Drafted)
	default:
		return ""
	}
}

func campHint(fights int, drafted bool) string {
	switch {
	case fights == 1 && !drafted:
		return "Two relics of one affinity give a bonus. Four change how you win."
	case fights == 1:
		return "Spend gold now, or keep it for later. Undo takes back a purchase."
	default:
		return onlyIf(fights == 2 && !drafted, "A second copy of a relic tempers it, which raises its numbers.")
	}
}

func onlyIf(due bool, text string) string {
	if due {
		return text
	}
	return ""
}

func (s *Screen) addHint(r geom.Rect, hint string) {
	style := ui.Prose.At(s.byForm(16, 13, 13)).In(ui.Mint)
	plate := geom.Around(r.Center(), min(r.W, style.Width(hint)+56), min(r.H, 38))
	room := plate.Inset(0, 1)
	icon := room.CutLeft(34, 0).Center()
	room.W -= 8
	words := fitText(hint, style, room)
	s.Paint(func(c *paint.Canvas, _ ui.Time) {
		c.Plate(plate, 7, ui.Recess.Fade(0.94))
		c.Edge(plate, 7, 1, ui.Mint.Fade(0.6).Flat())
		ui.Icon(c, "hint", icon, 18, ui.Mint)
		words.draw(c)
	})
}
