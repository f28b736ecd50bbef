package stage

import (
	"throne/scenes/internal/duel/effect"
	"throne/scenes/internal/gfx/geom"
	"throne/scenes/internal/gfx/paint"
	"throne/scenes/internal/ui"
	"throne/sim/duel"
)

// flourish is a passive or a trait showing itself as it acts.
type flourish struct {
	at      float64
	origin  duel.Origin
	look    *effect.Effect
	routine bool
}

// The seconds of a fight before the same passive shows itself again, and before a routine one follows any other.
const (
	flourishGap = 3.0
	routineGap  = 14.0
	crowdGap    = 1.2
)

func flourishesOf(who duel.Side, triggers []duel.Trigger) []flourish {
	var shown []flourish
	latest := map[duel.Origin]float64{}
	for _, t := range triggers {
		next := flourish{seconds(t.Tick), t.Origin, effect.OfTrigger(t.Origin), t.Routine}
		if t.Side != who || next.look == nil || t.Routine && t.Relic.Kind() == duel.WeaponKind {
			continue
		}
		gap := flourishGap
		if t.Routine {
			gap = routineGap
		}
		last, seen := latest[t.Origin]
		crowded := t.Routine && len(shown) > 0 && next.at-shown[len(shown)-1].at < crowdGap
		if !crowded && (!seen || next.at-last >= gap) {
			latest[t.Origin] = next.at
			shown = append(shown, next)
		}
	}
	return shown
}

// latestFlourishes returns the last few of k's that have begun by a time.
func (k *side) latestFlourishes(by float64) []flourish {
	const most = 2
	n := passed(by, len(k.flourishes), func(i int) float64 { return k.flourishes[i].at })
	return k.flourishes[max(0, n-most):n]
}

func (f *frame) drawFlourishes(k *actor, scene *effect.Scene) {
	for _, shown := range k.latestFlourishes(f.now + effect.Gather) {
		if !shown.routine || !f.hurried() {
			shown.look.Draw(f.c, scene, f.moment(shown.at, 1))
		}
	}
}

var tagType = ui.Label.At(13).Tracked(0.05).In(ui.Cream)

// tagPlace moves a King's tags from under his feet.
type tagPlace struct {
	// lift clears a tall picture's callouts.
	lift float64
	// inward keeps them from under the video apps' buttons.
	inward bool
}

// drawTags names, at a King's feet, the passives that have just acted.
func (f *frame) drawTags(k *side, place tagPlace) {
	const height, signRoom = 22, 30
	c := f.c
	feet, _ := f.home(k)
	at := feet.Off(0, 10-place.lift)
	for _, shown := range k.latestFlourishes(f.now) {
		age := (f.now-shown.at)/f.speed + max(0, f.after)
		opacity := 1 - geom.Progress(age, f.lasting(1.1), 0.2)
		if opacity == 0 {
			continue
		}
		saved := c.Save()
		c.Fade(opacity)
		name := shown.origin.Name()
		r := geom.Around(at.Off(0, 10*(1-geom.EaseOut(f.entrance(age, 0.15)))), signRoom+tagType.Width(name)+10, height)
		if place.inward {
			r = r.Off(k.facing*(r.W/2+8), 0)
		}
		c.Plate(r, 6, ui.Ink.Fade(0.85).Flat())
		c.Edge(r, 6, 1, shown.look.Color().Flat())
		effect.Sign(c, shown.origin, r.At(0, 0.5).Off(signRoom/2+1, 0), 16, shown.look.Color().Mix(paint.White, 0.3))
		c.Text(name, r.At(0, 0.5).Off(signRoom, 0), tagType)
		c.Restore(saved)
		at.Y -= height + 3
	}
}
