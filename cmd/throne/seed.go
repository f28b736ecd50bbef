package main

import (
	"math/rand/v2"

	"throne/sim/dice"
)

// seedFlag is a --seed that may be left out. Zero is a seed like any other.
type seedFlag struct {
	seed  dice.Seed
	given bool
}

// UnmarshalText implements [encoding.TextUnmarshaler], for the flag parser.
func (s *seedFlag) UnmarshalText(text []byte) error {
	s.given = true
	return s.seed.UnmarshalText(text)
}

// orRandom returns the seed that was given, or else a new random one.
func (s *seedFlag) orRandom() dice.Seed {
	if s.given {
		return s.seed
	}
	return dice.Seed(rand.Uint64())
}
