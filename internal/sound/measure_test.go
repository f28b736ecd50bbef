package sound

import "math"

// render returns the mixer's next seconds as interleaved samples.
func render(m *Mixer, seconds float64) []float32 {
	samples := make([]float32, 2*int(math.Round(seconds*SampleRate)))
	m.Mix(samples)
	return samples
}

// between returns the samples from one time to another.
func between(samples []float32, from, to float64) []float32 {
	return samples[2*int(from*SampleRate) : 2*int(to*SampleRate)]
}

func decibels(amplitude float64) float64 { return 20 * math.Log10(amplitude) }

func peak(samples []float32) float64 {
	var most float64
	for _, v := range samples {
		most = max(most, math.Abs(float64(v)))
	}
	return most
}

func rms(samples []float32) float64 {
	var sum float64
	for _, v := range samples {
		sum += float64(v) * float64(v)
	}
	return math.Sqrt(sum / float64(len(samples)))
}

// loudest returns the RMS of the loudest tenth of a second.
func loudest(samples []float32) float64 {
	const window = 2 * SampleRate / 10
	var most float64
	for i := 0; i+window <= len(samples); i += window / 10 {
		most = max(most, rms(samples[i:i+window]))
	}
	return most
}

func mean(samples []float32) float64 {
	var sum float64
	for _, v := range samples {
		sum += float64(v)
	}
	return sum / float64(len(samples))
}

// sharpest returns the largest change of slope in either channel, which is
// where a click would show.
func sharpest(samples []float32) float64 {
	var most float64
	for i := 4; i < len(samples); i++ {
		most = max(most, math.Abs(float64(samples[i]-2*samples[i-2]+samples[i-4])))
	}
	return most
}
