package stage

import (
	"math"

	"throne/scenes/internal/gfx/geom"
	"throne/scenes/internal/gfx/paint"
	"throne/scenes/internal/kingart"
)

// A strike's timing, in seconds of motion.
const (
	windUpSeconds  = 0.14
	lungeSeconds   = 0.09
	recoverSeconds = 0.26
	castSeconds    = 0.55
	reelSeconds    = 0.34
)

const (
	kingScale = 0.92
	kingX     = 252 // of the King on the left
	floorY    = 434
	lungeStep = 110 / kingScale
)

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

// around returns k's latest action and his next. Either may be nil.
func (f *frame) around(k *side) (last, next *act) {
	n := passed(f.now, len(k.acts), func(i int) float64 { return k.acts[i].at })
	if n > 0 {
		last = &k.acts[n-1]
	}
	if n < len(k.acts) {
		next = &k.acts[n]
	}
	return last, next
}

// stance is how far a King is into each of his movements, from 0 to 1.
type stance struct {
	windUp, lunge, cast float64
	reel, dodge, flash  float64
	stagger             float64 // the reel from a critical hit
}

func (f *frame) stance(k *side) stance {
	var s stance
	last, next := f.around(k)
	// The recording tells what is coming, so the blow can land on its exact tick.
	if next != nil {
		t := f.motion(next.at)
		if next.strike {
			s.lunge = geom.EaseOut(geom.Progress(t, -lungeSeconds, lungeSeconds))
		} else {
			s.cast = geom.EaseOut(geom.Progress(t, -windUpSeconds, windUpSeconds))
		}
		if next.strike && !f.hurried() {
			s.windUp = geom.EaseInOut(geom.Progress(t, -lungeSeconds-windUpSeconds, windUpSeconds)) * (1 - s.lunge)
		}
	}
	if last != nil {
		t := f.motion(last.at)
		if last.strike {
			s.lunge = max(s.lunge, 1-geom.EaseInOut(geom.Progress(t, f.hitStop(last), recoverSeconds)))
		} else {
			s.cast = max(s.cast, 1-geom.EaseInOut(geom.Progress(t, castSeconds/2, castSeconds/2)))
		}
	}
	if blow, _ := f.around(&f.sides[k.Other()]); blow != nil && blow.strike {
		t := f.motion(blow.at)
		if blow.hits == 0 {
			s.dodge = 1 - geom.EaseInOut(geom.Progress(t, 0.08, recoverSeconds))
		} else {
			s.reel = 1 - geom.EaseInOut(geom.Progress(t, f.hitStop(blow)+0.04, reelSeconds))
			if blow.crit {
				s.stagger = s.reel * (1 - s.lunge)
			}
			s.flash = 1 - geom.Progress(max(t, f.after), 1.0/60, 1.0/60)
		}
	}
	return s
}

// pose returns how k stands, and where.
func (f *frame) pose(k *side) (kingart.Pose, stance, geom.Vec) {
	s := f.stance(k)
	p := kingart.Idle(f.time + 0.9*float64(k.Side))
	feet, mood := k.at(kingX, floorY), s.mood()
	if f.calm { // only his face and the light of his eyes tell what he does
		s, p.Glare = stance{}, 1+s.lunge
	}
	if f.after >= 0 && k.Side != f.Fight.Result.Winner {
		f.topple(&p)
		p.Tint = paint.White.Bright(1 + 2.5*s.flash - 0.12*f.verdict)
		return p, stance{}, feet
	}

	var triumph float64
	if f.after >= 0 {
		triumph = geom.EaseInOut(f.entrance(f.slowed-0.42, 0.35))
	}
	tilt := (17*s.lunge - 8*s.windUp - 11*s.reel*(1-s.lunge) - 9*s.dodge - 2*s.cast) * geom.Degree
	step := lungeStep*s.lunge - 12*s.windUp - 14*s.reel - 44*s.dodge
	p.Body = p.Body.Then(geom.Scale(1+0.03*s.windUp, 1-0.06*s.windUp+0.02*s.cast)).
		Then(geom.Turn(tilt)).Then(geom.Move(geom.V(step, -math.Abs(tilt)*22)))

	raised := max(s.cast, triumph)
	grip := geom.V(12*s.lunge-26*s.windUp-8*raised-6*s.reel-160*s.stagger, -46*s.lunge-62*s.windUp-46*raised+22*s.reel+40*s.stagger)
	swing := 76*s.lunge - 44*s.windUp - 4*raised + 30*s.reel*(1-s.lunge) - 84*s.stagger
	p.Arm = p.Arm.Then(kingart.Wield(grip, swing*geom.Degree))
	p.Crown = geom.Turn(-9 * geom.Degree * s.reel).About(kingart.Crown).Then(geom.Move(geom.V(-3*s.reel, -13*s.reel)))
	p.Nod = (-6*s.lunge - 4*s.reel - 3*raised) * geom.Degree
	p.Cape = max(s.lunge, 0.36*s.cast, (0.66+0.07*geom.Wave(f.time, 1.1))*triumph)
	p.Glare += 0.6 * max(s.windUp, s.lunge, raised)
	p.Tint = paint.White.Bright(1 + 2.5*s.flash)
	p.Mood = mood
	if triumph > 0.5 {
		p.Mood = kingart.Shout
	}
	return p, s, feet
}

func (s stance) mood() kingart.Mood {
	switch {
	case s.lunge > 0.25 || s.cast > 0.5:
		return kingart.Shout
	case s.reel > 0.15:
		return kingart.Hurt
	default:
		return kingart.Calm
	}
}

// topple knocks a King onto his back, and sends his crown and weapon rolling.
func (f *frame) topple(p *kingart.Pose) {
	t := 2 * f.entrance(f.slowed, 2)
	fall := math.Pow(geom.Progress(t, 0, 0.36), 1.5)
	bounce := geom.Hop(geom.Progress(t, 0.36, 0.2))
	tilt := (-11 - 77*fall + 5*bounce) * geom.Degree
	p.Body = geom.Turn(tilt).Then(geom.Move(geom.V(-14+122*fall, -54*math.Sin(-tilt))))
	p.Mood, p.Glare, p.Furl, p.Loose = kingart.Hurt, 1-fall, fall, true

	flight := geom.Progress(t, 0, 0.5)
	roll := geom.EaseOut(geom.Progress(t, 0.5, 0.7))
	rest := geom.V(-176, -14).Off(-52*roll, 0)
	start := geom.Turn(-11*geom.Degree).Apply(kingart.Crown).Off(-14, -22)
	at := start.Lerp(rest, flight).Off(0, -110*geom.Hop(flight)-16*geom.Hop(geom.Progress(t, 0.5, 0.22)))
	p.Crown = geom.Turn((-18 - 250*flight - 118*roll) * geom.Degree).About(kingart.Crown).Then(geom.Move(at.Sub(kingart.Crown)))

	drop := geom.Progress(t, 0, 0.45)
	landing := geom.V(330, -34)
	if f.tall { // clear of the picture, whose edge would cut it in two
		landing.X = 560
	}
	grip := geom.V(64, -140).Lerp(landing, drop).Off(0, -90*geom.Hop(drop))
	p.Arm = kingart.Wield(grip.Sub(kingart.Grip), (20+250*drop)*geom.Degree)
}
