package stage

import (
	"math"
	"slices"

	"throne/scenes/internal/duel/effect"
	"throne/scenes/internal/gfx/paint"
	"throne/scenes/internal/kingart"
	"throne/scenes/internal/ui"
	"throne/sim/duel"
)

// act is an action with what came of it.
type act struct {
	at     float64
	relic  duel.RelicID
	strike bool
	hits   int
	crit   bool
	// avoided is why some of it came to nothing, or 0.
	avoided duel.Cause
	// absorbed is set if a shield took some of it, and shattered if that broke.
	absorbed, shattered bool

	look *effect.Effect
	// major is set for a relic, and for a weapon's special strike. Only these light the hall.
	major bool
	// plain is set if it takes the colour of the King himself.
	plain bool
	color paint.Color
	// weapon, if it is set, adds its parts to a relic's strike, in so much detail.
	weapon       *effect.Effect
	weaponDetail effect.Detail
	// pause is the seconds since his last act, and lull since either King last landed a blow.
	pause, lull float64
	// charge is how many strikes he has made since his weapon's last special one.
	charge int
}

// landed reports whether the act did to the foe what it meant to.
func (a *act) landed() bool { return a.hits > 0 || !a.strike && a.avoided == 0 }

func newAct(at float64, relic duel.RelicID) act {
	look := effect.Of(relic)
	return act{
		at: at, pause: at, relic: relic, strike: relic.School() == duel.Strike,
		look: look, color: look.Color(), major: relic != duel.NoRelic, plain: relic == duel.NoRelic,
	}
}

// arm adds a weapon to a strike. special is set if this is the one that it waits for.
func (a *act) arm(weapon *effect.Effect, special bool) {
	special = special && weapon.Triggered
	switch {
	case a.relic == duel.NoRelic:
		a.color = weapon.Color()
		a.plain = false
		a.major = special
		if special || !weapon.Triggered {
			a.look = weapon
		}
	case special:
		a.weapon = weapon
	case !weapon.Triggered:
		a.weapon = weapon
		a.weaponDetail = effect.Trail
	}
}

func actsOf(f *duel.Fight, who duel.Side, triggers []duel.Trigger) []act {
	var acts []act
	weapon := kingart.Wielded(f.Kings[who])
	charge := 0
	lastHit := math.Inf(-1)
	for _, e := range f.Events {
		if e.Kind == duel.Acted && e.Side == who {
			a := newAct(seconds(e.Tick), e.Relic)
			if a.strike && weapon != duel.NoRelic {
				special := slices.Contains(triggers, duel.Trigger{Tick: e.Tick, Side: who, Origin: duel.Origin{Relic: weapon}})
				a.arm(effect.Of(weapon), special)
				charge++
				if special {
					charge = 0
				}
			}
			a.charge = charge
			a.lull = a.at - lastHit
			if len(acts) > 0 {
				a.pause = a.at - acts[len(acts)-1].at
			}
			acts = append(acts, a)
		} else if e.Side != who && len(acts) > 0 {
			acts[len(acts)-1].note(e)
		}
		if e.Kind == duel.Hit {
			lastHit = seconds(e.Tick)
		}
	}
	return acts
}

// note records what an event that befell the foe says of the act.
func (a *act) note(e duel.Event) {
	switch {
	case seconds(e.Tick) != a.at:
	case e.Kind == duel.Hit:
		a.hits++
		a.crit = a.crit || e.Crit
		a.absorbed = a.absorbed || e.Absorbed > 0
	case e.Kind == duel.Avoided:
		a.avoided = e.Cause
	case e.Kind == duel.Lost && e.Cause == duel.Broken:
		a.shattered = true
	}
}

// finisher is the act that ends a fight.
type finisher struct {
	act
	// lingering is set if it was made earlier and has killed only now, as poison does.
	lingering bool
}

func finisherOf(f *duel.Fight, winner *side) finisher {
	end := seconds(f.Result.Ticks)
	var fatal duel.Event
	for _, e := range f.Events {
		if e.Side != winner.Side && (e.Kind == duel.Hit || e.Kind == duel.Harmed && e.Cause != duel.Bleeding) {
			fatal = e
		}
	}
	if f.Result.SuddenDeath {
		return finisher{act: act{at: end, look: &effect.RoyalStrike, color: ui.Ember}}
	}
	if fatal.Kind == duel.Hit || fatal.Cause == duel.Bolt || fatal.Cause == duel.Drained {
		return finisher{act: winner.acts[len(winner.acts)-1]}
	}
	a := newAct(end, fatal.Relic)
	a.hits = 1
	return finisher{act: a, lingering: fatal.Relic != duel.NoRelic}
}

// colorOf returns the colour of one of k's acts.
func (k *side) colorOf(a *act) paint.Color {
	if a.plain {
		return k.effigy.Hues.Light.Mix(k.effigy.Hues.Mid, 0.3)
	}
	return a.color
}

// around returns k's latest action and his next. Either may be nil.
func (f *frame) around(k *side) (last, next *act) {
	n := f.acted(k)
	if n > 0 {
		last = &k.acts[n-1]
	}
	if n < len(k.acts) {
		next = &k.acts[n]
	}
	return last, next
}

// acted returns how many actions k has taken.
func (f *frame) acted(k *side) int {
	return passed(f.now, len(k.acts), func(i int) float64 { return k.acts[i].at })
}

// hitStop returns how long both Kings freeze on a's impact.
func (f *frame) hitStop(a *act) float64 {
	switch {
	case a.crit:
		return 0.11
	case a.hits > 0 && !f.hurried():
		return 0.05
	default:
		return 0
	}
}

// abridged reports whether what happens at a time is cut short for speed. The last blow never is.
func (f *frame) abridged(at float64) bool { return f.hurried() && (f.after < 0 || at < f.end) }
