package sound

const (
	// knee is the level up to which the limiter changes nothing.
	knee = 0.75
	// ceiling, at about -0.5 dBFS, is never reached.
	ceiling = 0.94
)

// limiter turns a loud passage down, and rounds off the peaks that arrive
// before it has. It does not look ahead, so it adds no delay.
type limiter struct{ excess float32 }

func (l *limiter) limit(left, right float32) (float32, float32) {
	const attack, release = 1 / (0.001 * SampleRate), 1 / (0.12 * SampleRate)
	over := max(left, -left, right, -right)/knee - 1
	switch {
	case over > l.excess:
		l.excess += (over - l.excess) * attack
	case l.excess > 1e-5:
		l.excess -= l.excess * release
	default:
		return left, right
	}
	gain := 1 / (1 + l.excess)
	return roundOff(left * gain), roundOff(right * gain)
}

func roundOff(v float32) float32 {
	over := max(v, -v) - knee
	if over <= 0 {
		return v
	}
	size := knee + over/(1+over/(ceiling-knee))
	if v < 0 {
		return -size
	}
	return size
}
