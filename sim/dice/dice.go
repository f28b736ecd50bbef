// Package dice is the one source of chance in Throne's rules.
//
// Every replay depends on the exact numbers that it yields, so the generator
// (SplitMix64) is spelled out here instead of borrowed from a library that is
// free to change.
package dice

import (
	"fmt"
	"math/bits"
	"strconv"
)

// Seed decides every roll of a game. As text it is decimal, and in JSON a
// string, because a JSON number cannot hold 64 bits.
type Seed uint64

// Split derives the nth independent seed from s, so that extra rolls in one
// place never shift the rolls of another.
func (s Seed) Split(n uint64) Seed {
	return Seed(Mix(Mix(uint64(s)+stride) ^ (n+1)*stride))
}

// MarshalText implements [encoding.TextMarshaler].
func (s Seed) MarshalText() ([]byte, error) {
	return strconv.AppendUint(nil, uint64(s), 10), nil
}

// UnmarshalText implements [encoding.TextUnmarshaler].
func (s *Seed) UnmarshalText(text []byte) error {
	n, err := strconv.ParseUint(string(text), 10, 64)
	if err != nil {
		return fmt.Errorf("a seed is a whole number from 0 to %d, not %q", ^uint64(0), text)
	}
	*s = Seed(n)
	return nil
}

// Dice is a stream of rolls. A copy continues the same stream on its own.
type Dice struct {
	state uint64
}

// New returns the stream that seed decides.
func New(seed Seed) Dice {
	return Dice{state: uint64(seed)}
}

// Roll returns a number from 0 to sides-1. Its bias, at most sides in 2⁶⁴,
// is the price of using exactly one draw. sides must be positive.
func (d *Dice) Roll(sides int32) int32 {
	d.state += stride
	face, _ := bits.Mul64(Mix(d.state), uint64(sides))
	return int32(face)
}

// Mix scrambles x so that every bit of it affects every bit of the result.
func Mix(x uint64) uint64 {
	x = (x ^ x>>30) * 0xBF58476D1CE4E5B9
	x = (x ^ x>>27) * 0x94D049BB133111EB
	return x ^ x>>31
}

// stride is 2⁶⁴ divided by the golden ratio.
const stride = 0x9E3779B97F4A7C15
