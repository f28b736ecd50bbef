package synth

import "math"

// Curve is a gain, a pitch or a cut-off over time.
type Curve func(t float64) float64

// Steady never changes.
func Steady(value float64) Curve { return func(float64) float64 { return value } }

// Line eases through pairs of time and value, and holds the last value.
func Line(pairs ...float64) Curve {
	return func(t float64) float64 {
		for i := 2; i < len(pairs); i += 2 {
			if t < pairs[i] {
				u := (t - pairs[i-2]) / (pairs[i] - pairs[i-2])
				return pairs[i-1] + (pairs[i+1]-pairs[i-1])*u*u*(3-2*u)
			}
		}
		return pairs[len(pairs)-1]
	}
}

// sixtyDecibels is ln(1000): what has fallen by this much has died away.
const sixtyDecibels = 6.9078

// Burst rises to about 1 over attack, and has died away after decay.
func Burst(attack, decay float64) Curve {
	return func(t float64) float64 { return min(1, t/attack) * math.Exp(-sixtyDecibels*t/decay) }
}

// Glide starts at one value and settles on another within some seconds.
func Glide(from, to, seconds float64) Curve {
	return func(t float64) float64 { return to + (from-to)*math.Exp(-sixtyDecibels*t/seconds) }
}

// Waver returns c moved up and down by a share of itself, at roughly some hertz.
// It has two unrelated rates so that it does not sound mechanical.
func (c Curve) Waver(share, hertz float64) Curve {
	return func(t float64) float64 {
		turn := 2 * math.Pi * hertz * t
		return c(t) * (1 + share*(0.7*math.Sin(turn+7*hertz)+0.3*math.Sin(0.37*turn)))
	}
}
