package career

import (
	"slices"

	"throne/sim/dice"
)

var regnalNames = [...]string{
	"Aldric", "Alaric", "Ambrose", "Anselm", "Aurelian", "Baldwin", "Berengar", "Bohemond",
	"Brannoc", "Cadoc", "Casimir", "Cedric", "Corvin", "Dagobert", "Drustan", "Edric",
	"Emeric", "Evander", "Fenric", "Florian", "Gareth", "Godric", "Hadrian", "Halvard",
	"Idris", "Ingram", "Isidor", "Jorund", "Kenelm", "Leofric", "Lothar", "Lucan",
	"Maelor", "Magnus", "Merovan", "Odoric", "Orsin", "Osric", "Peredur", "Ragnar",
	"Roderic", "Sigmund", "Tancred", "Theobald", "Torvald", "Ulric", "Valerian", "Wystan",
}

// RandomName suggests a name for a King.
func RandomName(seed dice.Seed) string {
	d := dice.New(seed.Split(nameStream))
	return regnalNames[d.Roll(int32(len(regnalNames)))]
}

// FreshName suggests a name that nobody on the ladder has.
func (s State) FreshName(seed dice.Seed) string {
	for n := uint64(0); ; n++ {
		name := RandomName(seed.Split(n))
		if !slices.ContainsFunc(s.House, func(c Contender) bool { return c.King.Name == name }) {
			return name
		}
	}
}
