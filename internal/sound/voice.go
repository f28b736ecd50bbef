package sound

import (
	"math"

	"throne/internal/sound/internal/synth"
)

// frame is one instant of a mix, with what it sends to the hall.
type frame struct{ left, right, echo float32 }

// placement returns the gains for a sound at pan, from -1 (left) to 1. The power
// is the same everywhere, and a centred sound has its full gain in each channel.
func placement(pan, gain float64, echo float32) frame {
	right, left := math.Sincos((pan + 1) * math.Pi / 4)
	return frame{float32(left * gain * math.Sqrt2), float32(right * gain * math.Sqrt2), float32(gain) * echo}
}

// clip is a finished mono sound, with room at each end to interpolate into.
type clip []int16

const clipPadding = 3

func clipOf(w synth.Wave) clip {
	c := make(clip, len(w)+clipPadding)
	for i, v := range w.Finish() {
		c[i+1] = int16(v * math.MaxInt16)
	}
	return c
}

// voice is a clip at some pitch and place.
type voice struct {
	clip  clip
	speed float64
	gains frame
}

// length returns how many frames the voice lasts.
func (v *voice) length() int { return int(float64(len(v.clip)-clipPadding) / v.speed) }

// addTo mixes the voice into bus, whose first frame is age frames after the
// voice's start. Age is negative for a voice that starts later.
func (v *voice) addTo(bus []frame, age int) {
	gains := v.gains
	for i, end := max(0, -age), min(len(bus), v.length()-age); i < end; i++ {
		position := float64(age+i) * v.speed
		whole := int(position)
		// Catmull-Rom: a straight line between samples would dull glass and add grit.
		near, t := v.clip[whole:whole+4], float32(position-float64(whole))
		a, b, c, d := float32(near[0]), float32(near[1]), float32(near[2]), float32(near[3])
		s := (b + 0.5*t*(c-a+t*(2*a-5*b+4*c-d+t*(3*(b-c)+d-a)))) * (1.0 / math.MaxInt16)
		f := &bus[i]
		f.left += s * gains.left
		f.right += s * gains.right
		f.echo += s * gains.echo
	}
}

// fader is a gain that moves at a limited rate, because a jump would click.
type fader struct{ level, target, step float32 }

// fadeTo sets a new target, at a rate that would cover 0 to 1 in some seconds.
func (f *fader) fadeTo(target, seconds float64) {
	f.target, f.step = float32(target), float32(1/(seconds*SampleRate))
}

func (f *fader) next() float32 {
	if f.level < f.target {
		f.level = min(f.level+f.step, f.target)
	} else if f.level > f.target {
		f.level = max(f.level-f.step, f.target)
	}
	return f.level
}

func (f *fader) shut() bool { return f.level == 0 && f.target == 0 }

func (f *fader) settle() { f.level = f.target }

// pour adds from to bus through the fader, and leaves from empty for reuse.
func (f *fader) pour(bus, from []frame) {
	for i, s := range from {
		gain, to := f.next(), &bus[i]
		to.left += s.left * gain
		to.right += s.right * gain
		to.echo += s.echo * gain
	}
	clear(from)
}
