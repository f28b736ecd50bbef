// Package synth makes mono sound from oscillators, noise, filters and struck
// resonators. Times are in seconds and pitches in hertz. The same calls always
// give the same sound.
package synth

import (
	"math"
	"runtime"
	"time"
)

// Rate is the number of samples in a second.
const Rate = 48000

// Wave is a mono sound. Its methods work in place and return it, for chaining.
type Wave []float32

// Samples returns the number of samples in some seconds.
func Samples(seconds float64) int { return int(math.Round(seconds * Rate)) }

func timeOf(sample int) float64 { return float64(sample) / Rate }

// Silence returns an empty wave to add layers to.
func Silence(seconds float64) Wave { return make(Wave, Samples(seconds)) }

// Add mixes in layer from a time on, scaled to a peak. The layer's end is faded,
// as is any part that would overhang, so that none can click.
func (w Wave) Add(at, peak float64, layer Wave) Wave {
	rest := w[Samples(at):]
	layer = layer[:min(len(layer), len(rest))]
	gain := float32(peak / layer.Peak())
	fade := float32(len(layer)) / 5
	for i, v := range layer {
		rest[i] += v * gain * min(1, float32(len(layer)-1-i)/fade)
	}
	if runtime.GOOS == "js" {
		// A browser has one thread, and draws no frame until every goroutine waits.
		time.Sleep(time.Millisecond)
	}
	return w
}

// Peak returns the size of the largest sample.
func (w Wave) Peak() float64 {
	var peak float64
	for _, v := range w {
		if size := math.Abs(float64(v)); size > peak {
			peak = size
		}
	}
	return peak
}

// controlStep is the samples between readings of a curve, which cost far more
// than a sample does.
const controlStep = 16

// Shape multiplies the wave by an envelope.
func (w Wave) Shape(envelope Curve) Wave {
	gain := envelope(0)
	for start := 0; start < len(w); start += controlStep {
		slope := (envelope(timeOf(start+controlStep)) - gain) / controlStep
		for i := start; i < min(start+controlStep, len(w)); i++ {
			w[i] *= float32(gain)
			gain += slope
		}
	}
	return w
}

// Drive saturates the wave. The overtones let small speakers suggest a bass
// that they cannot play.
func (w Wave) Drive(amount float64) Wave {
	gain := amount / w.Peak()
	for i, v := range w {
		x := float64(v) * gain
		w[i] = float32(x / math.Sqrt(1+x*x))
	}
	return w
}

// Finish removes rumble and DC, brings both ends to zero and the peak to 1.
func (w Wave) Finish() Wave {
	length := timeOf(len(w) - 1)
	w.HighPass(Steady(28)).Shape(Line(0, 0, 0.0003, 1, length*0.85, 1, length-0.001, 0))
	return w.Shape(Steady(1 / w.Peak()))
}
