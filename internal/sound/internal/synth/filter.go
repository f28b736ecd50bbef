package synth

import "math"

// LowPass keeps what is below the cut-off.
func (w Wave) LowPass(cutoff Curve) Wave { return w.filter(cutoff, math.Sqrt2/2, 1, 0, 0) }

// HighPass keeps what is above the cut-off.
func (w Wave) HighPass(cutoff Curve) Wave { return w.filter(cutoff, math.Sqrt2/2, 0, 0, 1) }

// BandPass keeps what is near the centre, the more narrowly the higher q is.
func (w Wave) BandPass(centre Curve, q float64) Wave { return w.filter(centre, q, 0, 1, 0) }

// Resonate multiplies what is near the centre by gain, as a throat or a
// soundboard does, and leaves the rest.
func (w Wave) Resonate(centre, q, gain float64) Wave { return w.filter(Steady(centre), q, 1, gain, 1) }

// filter mixes the outputs of a state-variable filter, a form that stays stable
// while its frequency moves.
func (w Wave) filter(frequency Curve, q, lowGain, bandGain, highGain float64) Wave {
	damping := 1 / q
	var hertz, g, scale, bandState, lowState float64
	for i, v := range w {
		if i%controlStep == 0 {
			if now := frequency(timeOf(i)); now != hertz {
				hertz, g = now, math.Tan(math.Pi*min(now/Rate, 0.45))
				scale = 1 / (1 + g*(g+damping))
			}
		}
		// The offset keeps the states from dying away into slow denormals.
		high := (float64(v) + 1e-20 - (damping+g)*bandState - lowState) * scale
		band := g*high + bandState
		low := g*band + lowState
		bandState, lowState = g*high+band, g*band+low
		w[i] = float32(lowGain*low + bandGain*damping*band + highGain*high)
	}
	return w
}
