package kit

import (
	"math"
	"strings"

	"throne/internal/sound/internal/synth"
)

// pitchOf returns the frequency of a note such as "D4", "F#3" or "Bb2".
func pitchOf(note string) float64 {
	semitone := strings.IndexByte("C D EF G A B", note[0]) + 12*int(note[len(note)-1]-'0')
	switch note[1] {
	case '#':
		semitone++
	case 'b':
		semitone--
	}
	const concertA = 4*12 + 9
	return 440 * math.Exp2(float64(semitone-concertA)/12)
}

// section returns three players on each note of a chord, none quite in tune
// with another. They all come up to the note from scoop times its pitch.
func section(chord string, spread, vibrato, scoop float64) []synth.Curve {
	var players []synth.Curve
	for note := range strings.FieldsSeq(chord) {
		for _, off := range [...]float64{0, -1, 0.83} {
			pitch := pitchOf(note) * (1 + off*spread)
			rate := 4.6 + math.Mod(0.37*float64(len(players)), 1.3)
			players = append(players, synth.Glide(pitch*scoop, pitch, 0.15).Waver(vibrato, rate))
		}
	}
	return players
}

// brass grows brighter as it grows louder, up to blare hertz.
func brass(chord string, seconds, attack, blare float64) synth.Wave {
	held := max(attack+0.02, seconds*0.5)
	return synth.Saws(seconds, section(chord, 0.002, 0.002, 0.975)...).
		LowPass(synth.Line(0, 300, attack*1.3, blare, held+attack*0.3, blare*0.7, seconds, 350)).
		Resonate(1150, 1.2, 1.8).LowPass(synth.Steady(4500)).
		Shape(synth.Line(0, 0, attack, 1, held, 0.75, seconds, 0))
}

// bowed is viols, for the caller to shape.
func bowed(chord string, seconds, brightness float64) synth.Wave {
	return synth.Saws(seconds, section(chord, 0.003, 0.003, 1)...).
		Resonate(290, 2.5, 2).Resonate(520, 3, 1.6).
		LowPass(synth.Steady(brightness)).LowPass(synth.Steady(2 * brightness))
}

// choir sings "ah".
func choir(chord string, seconds, attack float64) synth.Wave {
	return synth.Saws(seconds, section(chord, 0.005, 0.007, 0.99)...).
		Resonate(750, 5, 5).Resonate(1150, 6, 4).Resonate(2850, 9, 5).
		LowPass(synth.Steady(1500)).LowPass(synth.Steady(4000)).
		Shape(synth.Line(0, 0, attack, 1, seconds, 0))
}

// plucked is a gut string, pulled at a share of its length: near the middle for
// a harp and near the bridge for a lute.
func plucked(note string, seconds, place float64) synth.Wave {
	modes := make([]synth.Mode, 18)
	for i := range modes {
		n := float64(i + 1)
		modes[i] = synth.Mode{
			Ratio: n * (1 + 0.00004*n*n),
			Gain:  math.Sin(n*math.Pi*place) / math.Pow(n, 1.6),
			Decay: 1 / (0.72 + 0.28*n),
		}
	}
	return synth.Ring(seconds, pitchOf(note), modes).Resonate(230, 2, 1.5).Shape(synth.Line(0, 0, 0.003, 1))
}

func harp(note string, seconds float64) synth.Wave { return plucked(note, seconds, 0.29) }

// strum adds harp notes to w, one after another.
func strum(w synth.Wave, at, gap, peak float64, notes string) synth.Wave {
	for i, note := range strings.Fields(notes) {
		w.Add(at+gap*float64(i), peak, harp(note, 1.2))
	}
	return w
}

// modes reads triples of ratio, gain and decay.
func modes(triples ...float64) []synth.Mode {
	var list []synth.Mode
	for i := 0; i < len(triples); i += 3 {
		list = append(list, synth.Mode{Ratio: triples[i], Gain: triples[i+1], Decay: triples[i+2]})
	}
	return list
}

// How each body rings, as ratio, gain and decay. Close pairs beat, as they do in
// anything cast or forged by hand.
var (
	woodModes = modes(
		1, 1, 1, 1.58, 0.7, 0.7, 2.57, 0.85, 0.55, 3.41, 0.5, 0.42, 4.64, 0.6, 0.33,
		6.12, 0.4, 0.25, 7.9, 0.3, 0.18, 10.3, 0.18, 0.13)
	skinModes = modes(
		1, 1, 1, 1.59, 0.6, 0.65, 2.14, 0.45, 0.5, 2.3, 0.35, 0.45, 2.65, 0.3, 0.38,
		3.16, 0.25, 0.3, 3.65, 0.2, 0.25, 4.6, 0.14, 0.2, 5.9, 0.1, 0.14)
	steelModes = modes(
		1, 1, 1, 1.004, 0.45, 0.9, 1.51, 0.4, 0.5, 2.32, 0.6, 0.6, 2.76, 0.5, 0.5,
		2.77, 0.25, 0.45, 3.9, 0.3, 0.3, 5.4, 0.2, 0.2, 6.8, 0.1, 0.12)
	glassModes = modes(1, 1, 1, 1.007, 0.3, 0.8, 2.32, 0.4, 0.55, 4.25, 0.15, 0.3)
	// A church bell: hum, prime, minor third, fifth, octave and above.
	bellModes = modes(
		0.5, 0.55, 1.2, 1, 0.7, 0.9, 1.005, 0.3, 0.9, 1.19, 0.7, 0.8, 1.5, 0.3, 0.55,
		2, 1, 0.65, 2.008, 0.35, 0.6, 2.52, 0.3, 0.35, 2.67, 0.25, 0.3, 3.01, 0.5, 0.35,
		4.15, 0.35, 0.24, 5.43, 0.2, 0.16, 6.8, 0.12, 0.1, 8.2, 0.07, 0.07)
)

// tap is the noise of contact, which tells the ear how hard the things were.
func tap(centre, seconds float64) synth.Wave {
	return synth.Noise(seconds, uint64(centre)).BandPass(synth.Steady(centre), 0.9).
		LowPass(synth.Steady(2.5 * centre)).Shape(synth.Burst(0.0005, seconds))
}

func wood(pitch, seconds float64) synth.Wave {
	return synth.Ring(seconds, pitch, woodModes).Add(0, 1.3, tap(min(7*pitch, 3200), seconds/4))
}

func steel(pitch, seconds float64) synth.Wave { return synth.Ring(seconds, pitch, steelModes) }

func glass(pitch, seconds float64) synth.Wave { return synth.Ring(seconds, pitch, glassModes) }

func bell(note string, seconds float64) synth.Wave {
	return synth.Ring(seconds, pitchOf(note), bellModes)
}

// thump is the weight behind a blow.
func thump(pitch, seconds float64) synth.Wave {
	return synth.Sine(seconds, synth.Glide(2.1*pitch, pitch, seconds/3)).Shape(synth.Burst(0.002, seconds))
}

func drum(pitch, seconds float64) synth.Wave {
	return synth.Silence(seconds).
		Add(0, 0.7, thump(pitch, seconds)).
		Add(0, 1, synth.Ring(seconds, 1.5*pitch, skinModes)).
		Add(0, 0.35, tap(10*pitch, 0.09)).Drive(1.3)
}

// gong is a crowd of unrelated modes, of which the high ones bloom late.
func gong(pitch, seconds float64) synth.Wave {
	chance := synth.Chance(uint64(pitch))
	crowd := make([]synth.Mode, 44)
	for i := range crowd {
		ratio := 1 + 0.55*math.Pow(float64(i), 1.08)*(0.95+0.1*chance.Float64())
		crowd[i] = synth.Mode{Ratio: ratio, Gain: (0.5 + chance.Float64()) / math.Pow(ratio, 0.7), Decay: 1.3 / math.Pow(ratio, 0.2)}
	}
	return synth.Ring(seconds, pitch, crowd).LowPass(synth.Line(0, 600, 0.18, 2600, seconds, 700))
}

// air is rushing wind whose pitch follows centre.
func air(seconds float64, centre, envelope synth.Curve) synth.Wave {
	return synth.Noise(seconds, synth.Chance(uint64(centre(0))).Uint64()).
		BandPass(centre, 1.8).LowPass(synth.Steady(5000)).Shape(envelope)
}

// fire roars up until crest and dies down.
func fire(seconds, crest float64) synth.Wave {
	swell := synth.Line(0, 0, crest*0.25, 0.45, crest, 1, seconds, 0)
	roar := synth.Noise(seconds, 1).LowPass(synth.Line(0, 160, crest, 900, seconds, 220).Waver(0.25, 11)).
		HighPass(synth.Steady(55)).Shape(swell.Waver(0.3, 17))
	sparks := synth.Crackle(seconds, 42, 2).BandPass(synth.Steady(2200), 0.8).LowPass(synth.Steady(5500))
	return synth.Silence(seconds).Add(0, 1, roar).Add(0, 0.5, sparks.Shape(swell)).
		Add(0, 0.22, air(seconds, synth.Line(0, 500, crest, 1900, seconds, 800), swell.Waver(0.3, 7)))
}

// scatter adds shards of glass to w between two pitches, ever fewer and fainter.
func scatter(w synth.Wave, at, seconds, peak float64, count int, low, high float64) synth.Wave {
	chance := synth.Chance(uint64(count))
	for i := range count {
		u := (float64(i) + chance.Float64()) / float64(count)
		pitch := low * math.Pow(high/low, chance.Float64())
		w.Add(at+seconds*u*u, peak*(1-0.85*u)*(0.5+0.5*chance.Float64()), glass(pitch, 0.1+0.25*chance.Float64()))
	}
	return w
}
