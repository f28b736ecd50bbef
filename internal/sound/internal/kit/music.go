package kit

import (
	"strings"

	"throne/internal/sound/internal/synth"
)

// Tune is a loop of music, as a few recorded notes and when to play them. That
// takes a small part of the memory of the whole loop, and has no seam: a note
// that outlasts the loop rings on into its start.
type Tune struct {
	Seconds float64
	Parts   []Part
}

// Part is all that one recorded note plays.
type Part struct {
	Wave  synth.Wave
	Notes []Note
}

// Note is one sounding of a part's wave.
type Note struct {
	At        float64 // seconds into the loop
	Speed     float64 // 2 is an octave above the wave
	Gain, Pan float64
}

// staff is how to play a line of notation, in which each word is a step: a
// note, or "." for none. Bar lines are only for the reader.
type staff struct {
	step      float64 // seconds
	pitch     string  // of the wave
	gain, pan float64
	// loose lets the timing and touch wander, as a hand's do.
	loose bool
}

// part repeats the line to fill a loop of some steps.
func (s staff) part(wave synth.Wave, steps int, line string) Part {
	p := Part{Wave: wave}
	words, hand := strings.Fields(strings.ReplaceAll(line, "|", " ")), synth.Chance(uint64(len(line)))
	for i := range steps {
		word := words[i%len(words)]
		if word == "." {
			continue
		}
		n := Note{At: s.step * float64(i), Speed: pitchOf(word) / pitchOf(s.pitch), Gain: s.gain, Pan: s.pan}
		if s.loose {
			n.At += 0.014 * hand.Float64()
			n.Gain *= 0.72 + 0.28*hand.Float64()
		}
		p.Notes = append(p.Notes, n)
	}
	return p
}

// drone is one long bow. Bows on the root and the fifth overlap, each covering
// the other's turn.
func drone(seconds float64) synth.Wave {
	return bowed("D2 D3", seconds, 520).Shape(synth.Line(0, 0, 0.35*seconds, 1, 0.65*seconds, 1, seconds, 0))
}

// Hall is a slow air for harp in D Dorian, in six-eight.
func Hall() Tune {
	const step, steps = 0.45, 96
	return Tune{Seconds: step * steps, Parts: []Part{
		staff{step: 6 * step, pitch: "D2", gain: 0.2}.part(drone(12*step), steps/6, "D2 A2"),
		staff{step, "A4", 0.8, 0.3, true}.part(harp("A4", 2.8), steps, `
			D4 . F4 A4 . .  | G4 . F4 E4 . .  | F4 . G4 A4 . C5 | A4 . . . . .
			B4 . A4 G4 . .  | A4 . F4 D4 . .  | E4 . F4 G4 . E4 | D4 . . . . .
			A4 . C5 D5 . .  | E5 . D5 C5 . .  | D5 . B4 G4 . B4 | A4 . . . . .
			F4 . A4 C5 . A4 | G4 . E4 C4 . .  | D4 F4 E4 C4 . E4 | D4 . . . . .`),
		staff{step, "D3", 0.6, -0.35, true}.part(harp("D3", 3.2), steps, `
			D3 A3 . . . . | C3 G3 . . . . | F3 C4 . . . . | D3 . A3 D4 A3 .
			G3 D4 . . . . | D3 A3 . . . . | C3 G3 . . . . | D3 . A3 F3 E3 .
			D3 A3 . . . . | C3 G3 . . . . | G3 D4 . . . . | A2 . E3 A3 E3 .
			F3 C4 . . . . | C3 G3 . . . . | A2 . . E3 . . | D3 . A3 . . .`),
	}}
}

// Arena is low drums and a lute's figure over the drone. Its drums are dull, so
// that none can be taken for a blow.
func Arena() Tune {
	const step, steps = 0.3, 128
	return Tune{Seconds: step * steps, Parts: []Part{
		staff{step: 8 * step, pitch: "D2", gain: 0.22}.part(drone(16*step), steps/8, "D2 A2 D2 A2 D2 G2 D2 A2"),
		staff{step, "D2", 0.9, -0.1, true}.part(drum(pitchOf("D2"), 0.9).LowPass(synth.Steady(420)), steps, `
			D2 . . A1 . . D2 . | D2 . . A1 . . . . | D2 . . A1 . . D2 . | D2 . . A1 . A1 . A1`),
		staff{step, "D3", 0.28, 0.4, true}.part(drum(pitchOf("D3"), 0.3).LowPass(synth.Steady(900)), steps, `
			. . D3 . D3 . . D3 | . . D3 . D3 . C3 C3`),
		staff{step, "F3", 0.5, -0.35, true}.part(plucked("F3", 1.5, 0.13), steps, `
			D3 . . D3 . . A3 . | D3 . . F3 . . E3 . | D3 . . D3 . . A3 . | G3 . . F3 . E3 C3 .
			D3 . . . . . . .   | . . . . . . A2 C3  | D3 . . . . . . .   | . . . . . . . .
			D3 . A3 D4 . . C4 . | A3 . . G3 . . A3 . | D3 . A3 D4 . . C4 . | B3 . . G3 . . A3 .
			F3 . . E3 . . D3 . | G3 . . F3 . . E3 . | D3 . . . . . C3 .  | A2 . . . . . . .`),
	}}
}
