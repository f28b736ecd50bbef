// Package kit holds the recipe of every sound and the notes of the music. What
// has a pitch is in D, so that cues agree with each other and with the drone.
package kit

import "throne/internal/sound/internal/synth"

// Click is a chessman set down on a board.
func Click() synth.Wave { return wood(620, 0.09) }

// Back is two knocks, falling.
func Back() synth.Wave {
	return synth.Silence(0.15).Add(0, 0.8, wood(520, 0.07)).Add(0.055, 1, wood(370, 0.09))
}

// Refuse is a barred door, tried twice.
func Refuse() synth.Wave {
	return synth.Silence(0.3).Add(0, 1, wood(165, 0.14)).Add(0.11, 0.9, wood(150, 0.18)).LowPass(synth.Steady(1100))
}

// Dice is bone on wood, with one small bounce.
func Dice() synth.Wave {
	return synth.Silence(0.09).Add(0, 1, wood(1050, 0.045)).Add(0, 0.35, wood(310, 0.06)).Add(0.032, 0.3, wood(1180, 0.035))
}

// Card is a card slid out and snapped down on felt.
func Card() synth.Wave {
	return synth.Silence(0.2).Add(0, 0.5, air(0.1, synth.Line(0, 1400, 0.1, 3200), synth.Line(0, 0, 0.07, 1, 0.1, 0))).
		Add(0.08, 1, tap(1900, 0.04)).Add(0.08, 0.5, thump(130, 0.1))
}

// Forge is the bellows and the fire roaring up.
func Forge() synth.Wave { return fire(1.6, 0.95).Add(0, 0.45, thump(52, 0.6)) }

// Anvil is a hammer's blow and its rebound.
func Anvil() synth.Wave {
	pitch := pitchOf("A5")
	return synth.Silence(1.5).Add(0, 1, steel(pitch, 2.6)).Add(0, 0.55, tap(2800, 0.05)).
		Add(0, 0.6, thump(95, 0.25)).Add(0, 0.35, steel(pitchOf("D4"), 0.5)).Add(0.17, 0.35, steel(pitch, 0.9))
}

// Crown is a short call on trumpets.
func Crown() synth.Wave {
	return synth.Silence(1.5).
		Add(0, 0.7, brass("A3 D4", 0.17, 0.025, 2400)).
		Add(0.15, 0.7, brass("A3 D4", 0.17, 0.025, 2400)).
		Add(0.3, 1, brass("D3 D4 F#4 A4", 1.2, 0.04, 3000)).
		Add(0.3, 0.45, drum(pitchOf("D2"), 0.7))
}

// Equip is leather and a clasp closing.
func Equip() synth.Wave {
	return synth.Silence(0.36).
		Add(0, 0.3, air(0.09, synth.Line(0, 900, 0.09, 2200), synth.Line(0, 0, 0.04, 1, 0.09, 0))).
		Add(0.02, 0.3, steel(1570, 0.08)).Add(0.07, 1, wood(270, 0.12)).Add(0.07, 0.55, steel(pitchOf("D6"), 0.29))
}

// Reveal is a card turning, and a run up the harp.
func Reveal() synth.Wave {
	w := synth.Silence(1.4).Add(0, 0.35, air(0.2, synth.Line(0, 700, 0.2, 2600), synth.Line(0, 0, 0.08, 1, 0.2, 0)))
	return strum(w, 0.04, 0.055, 0.7, "D4 A4 D5 E5 A5").Add(0.32, 0.25, glass(pitchOf("D6"), 1.05))
}

// RevealWeapon is a blade drawn, under harp, horns and choir.
func RevealWeapon() synth.Wave {
	w := synth.Silence(2.4).
		Add(0, 0.3, air(0.4, synth.Line(0, 1200, 0.35, 4200), synth.Line(0, 0, 0.28, 1, 0.4, 0))).
		Add(0.3, 0.4, steel(pitchOf("D6"), 1.6)).
		Add(0.3, 0.7, drum(pitchOf("D2"), 1)).
		Add(0.28, 0.8, brass("D3 A3 D4", 1.7, 0.07, 2200)).
		Add(0.28, 0.75, choir("F#4 A4 D5", 2.1, 0.35))
	return strum(w, 0, 0.05, 0.35, "D4 F#4 A4 D5 F#5 A5")
}

// Dust is something brittle crumbling and trickling away.
func Dust() synth.Wave {
	grains := synth.Crackle(0.85, 420, 3).BandPass(synth.Line(0, 3200, 0.85, 1300), 1).
		LowPass(synth.Steady(6000)).Shape(synth.Line(0, 0, 0.04, 1, 0.85, 0))
	w := synth.Silence(0.9).Add(0, 1, grains).Add(0, 0.5, wood(240, 0.1))
	return scatter(w, 0.08, 0.45, 0.22, 7, 2000, 3800)
}
