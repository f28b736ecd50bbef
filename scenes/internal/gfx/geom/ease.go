package geom

import "math"

// Clamp holds x between lo and hi.
func Clamp(x, lo, hi float64) float64 { return max(lo, min(x, hi)) }

// Lerp returns the value a share t of the way from a to b.
func Lerp(a, b, t float64) float64 { return a + (b-a)*t }

// Progress returns how far t is through a span, from 0 before it to 1 after.
func Progress(t, start, length float64) float64 { return Clamp((t-start)/length, 0, 1) }

// EaseOut starts fast and settles.
func EaseOut(t float64) float64 { return 1 - (1-t)*(1-t)*(1-t) }

// EaseInOut starts and ends gently.
func EaseInOut(t float64) float64 { return t * t * (3 - 2*t) }

// Hop rises from 0 to 1 and falls back, as a thrown thing does.
func Hop(t float64) float64 { return 4 * t * (1 - t) }

// Wave swings between -1 and 1 once every period.
func Wave(t, period float64) float64 { return math.Sin(2 * math.Pi * t / period) }

// Fract returns the part of x after the point.
func Fract(x float64) float64 { return x - math.Floor(x) }

// Noise returns a number from 0 up to 1 that depends only on its arguments.
// Effects use it instead of a generator, so that any frame can be drawn alone.
func Noise(i, salt int) float64 {
	x := uint32(i)*0x9E3779B1 + uint32(salt)*0x85EBCA77 + 0x165667B1
	x = (x ^ x>>15) * 0x2C1B3C6D
	x = (x ^ x>>12) * 0x297A2D39
	return float64(x^x>>15) / (1 << 32)
}
