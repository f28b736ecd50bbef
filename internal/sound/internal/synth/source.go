package synth

import (
	"math"
	"math/rand/v2"
)

// Chance returns a repeatable source of cosmetic randomness.
func Chance(seed uint64) *rand.Rand { return rand.New(rand.NewPCG(seed, 0x7468726f6e65)) }

// Noise returns white noise.
func Noise(seconds float64, seed uint64) Wave {
	w, chance := Silence(seconds), Chance(seed)
	for i := range w {
		w[i] = 2*chance.Float32() - 1
	}
	return w
}

// Crackle returns scattered pops of very uneven size, some number a second.
func Crackle(seconds, perSecond float64, seed uint64) Wave {
	w, chance := Silence(seconds), Chance(seed)
	var level float32
	for i := range w {
		if chance.Float64() < perSecond/Rate {
			size := chance.Float32()
			level += size * size
		}
		w[i] = level * (2*chance.Float32() - 1)
		level = level*0.985 + 1e-9 // never small enough to be a slow denormal
	}
	return w
}

// Sine returns a pure tone.
func Sine(seconds float64, pitch Curve) Wave {
	w := Silence(seconds)
	var phase, step float64
	for i := range w {
		if i%controlStep == 0 {
			step = 2 * math.Pi * pitch(timeOf(i)) / Rate
		}
		w[i] = float32(math.Sin(phase))
		phase += step
	}
	return w
}

// Saws returns the sum of one sawtooth for each pitch. Their edges are rounded
// (polyBLEP), or they would alias.
func Saws(seconds float64, pitches ...Curve) Wave {
	w := Silence(seconds)
	for n, pitch := range pitches {
		_, phase := math.Modf(float64(n)*math.Phi + pitch(0))
		var step float64
		for i := range w {
			if i%(4*controlStep) == 0 {
				step = pitch(timeOf(i)) / Rate
			}
			v := 2*phase - 1
			if phase < step {
				u := 1 - phase/step
				v += u * u
			} else if phase > 1-step {
				u := 1 - (1-phase)/step
				v -= u * u
			}
			w[i] += float32(v)
			phase += step
			if phase >= 1 {
				phase--
			}
		}
	}
	return w
}

// Mode is one way in which a struck body rings.
type Mode struct {
	Ratio float64 // of its frequency to the body's pitch
	Gain  float64
	Decay float64 // the share of the body's time after which it has died away
}

// Ring returns a body struck once, as a sum of dying sines.
func Ring(seconds, pitch float64, modes []Mode) Wave {
	const highest = 14000
	w := Silence(seconds)
	for n, m := range modes {
		if pitch*m.Ratio > highest {
			continue
		}
		turn, life := 2*math.Pi*pitch*m.Ratio/Rate, m.Decay*seconds
		keep := math.Exp(-sixtyDecibels / (life * Rate))
		a, b := 2*keep*math.Cos(turn), keep*keep
		// Every third mode starts downwards, so that their first peaks do not pile up.
		now, next := 0.0, m.Gain*math.Sin(turn)
		if n%3 == 2 {
			next = -next
		}
		for i := range min(len(w), Samples(1.6*life)) {
			w[i] += float32(now)
			now, next = next, a*next-b*now
		}
	}
	return w
}
