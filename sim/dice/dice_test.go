package dice

import (
	"encoding/json"
	"math"
	"math/bits"
	"slices"
	"testing"
)

// These are the first outputs of SplitMix64 from the seed 1234567.
func TestTheStreamIsSplitMix64(t *testing.T) {
	d := New(1234567)
	for i, want := range []uint64{6457827717110365317, 3203168211198807973, 9817491932198370423} {
		if got := d.Roll(1 << 30); got != int32(want>>34) || Mix(d.state) != want {
			t.Errorf("roll %d is %d of %d, want the top bits of %d", i, got, Mix(d.state), want)
		}
	}
}

// chiSquared measures how unevenly roll fills its faces.
func chiSquared(sides int32, roll func(n uint64) int32) (sum float64) {
	const each = 200
	counts := make([]float64, sides)
	for n := range uint64(sides) * each {
		counts[roll(n)]++
	}
	for _, count := range counts {
		sum += (count - each) * (count - each) / each
	}
	return sum
}

func TestRollsAreEvenWithinAStreamAndAcrossSeeds(t *testing.T) {
	for _, sides := range []int32{1, 2, 6, 100, 1000} {
		stream := New(0)
		first := func(seed Seed) int32 {
			d := New(seed)
			return d.Roll(sides)
		}
		for name, roll := range map[string]func(uint64) int32{
			"one stream":  func(uint64) int32 { return stream.Roll(sides) },
			"seeds 0, 1…": func(n uint64) int32 { return first(Seed(n)) },
			"split seeds": func(n uint64) int32 { return first(Seed(0).Split(n)) },
		} {
			freedom := float64(sides - 1)
			if got := chiSquared(sides, roll); got > freedom+5*math.Sqrt(2*freedom) {
				t.Errorf("%s, %d sides: χ² is %.1f", name, sides, got)
			}
		}
	}
}

func TestACopyContinuesOnItsOwn(t *testing.T) {
	original := New(9)
	original.Roll(6)
	duplicate := original
	want := []int32{original.Roll(1000), original.Roll(1000)}
	if got := []int32{duplicate.Roll(1000), duplicate.Roll(1000)}; !slices.Equal(got, want) {
		t.Errorf("the copy rolled %v, want %v", got, want)
	}
}

func TestSplitSeedsNeverMeet(t *testing.T) {
	seen := map[Seed]bool{}
	for parent := range Seed(30) {
		seen[parent] = true
		for i := range uint64(30) {
			seen[parent.Split(i)] = true
			for j := range uint64(10) {
				seen[parent.Split(i).Split(j)] = true
			}
		}
	}
	if want := 30 + 30*30 + 30*30*10; len(seen) != want {
		t.Errorf("got %d distinct seeds, want %d", len(seen), want)
	}
}

func TestEachBitFlipsHalfOfAMix(t *testing.T) {
	const samples = 200
	for bit := range 64 {
		flipped := 0
		for n := range uint64(samples) {
			x := n * stride
			flipped += bits.OnesCount64(Mix(x) ^ Mix(x^1<<bit))
		}
		if mean := float64(flipped) / samples; math.Abs(mean-32) > 1.5 {
			t.Errorf("bit %d flips %.1f bits on average", bit, mean)
		}
	}
}

func TestASeedIsADecimalStringInJSON(t *testing.T) {
	for seed, want := range map[Seed]string{0: `"0"`, 1<<53 + 1: `"9007199254740993"`, math.MaxUint64: `"18446744073709551615"`} {
		data, err := json.Marshal(seed)
		if string(data) != want || err != nil {
			t.Errorf("got %s, %v; want %s", data, err, want)
		}
		var back Seed
		if err := json.Unmarshal(data, &back); back != seed || err != nil {
			t.Errorf("%s read back as %d, %v", data, back, err)
		}
	}
}

func TestABadSeedIsRefusedAndChangesNothing(t *testing.T) {
	for _, text := range []string{"", "-1", "1.5", "0x10", "18446744073709551616"} {
		seed := Seed(7)
		if err := seed.UnmarshalText([]byte(text)); err == nil || seed != 7 {
			t.Errorf("%q gave %d, %v", text, seed, err)
		}
	}
}
