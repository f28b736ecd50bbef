package duel

import (
	"strconv"
	"strings"
)

// Milli is a quantity in thousandths: 1000 is one point, or 100%.
type Milli int64

// Units in which to write a [Milli].
const (
	One     Milli = 1000
	Percent Milli = 10
)

// times multiplies and rounds down to a thousandth. The rules apply it only
// to quantities that are not negative.
func (m Milli) times(by Milli) Milli { return m * by / One }

// scaled is times for a factor that is usually One. A foreseen branch costs less
// than a division.
func (m Milli) scaled(by Milli) Milli {
	if by == One {
		return m
	}
	return m.times(by)
}

// raised changes m by a share of itself, stopping at nothing.
func (m Milli) raised(share Milli) Milli { return m.scaled(max(0, One+share)) }

// nearest rounds to a whole point, halves up.
func (m Milli) nearest() Milli { return (m + One/2) / One * One }

// Ceil returns m in whole points, rounded up, which is how HP is shown.
func (m Milli) Ceil() int64 { return int64((m + One - 1) / One) }

// Round returns m in whole points, halves up.
func (m Milli) Round() int64 { return int64(m.nearest() / One) }

// String gives m exactly, with no trailing zeros: "8.8", "12".
func (m Milli) String() string {
	if m < 0 {
		return "-" + (-m).String()
	}
	whole := strconv.FormatInt(int64(m/One), 10)
	if m%One == 0 {
		return whole
	}
	return whole + "." + strings.TrimRight(strconv.FormatInt(int64(One+m%One), 10)[1:], "0")
}

// Tenths rounds m to one decimal place, for display.
func (m Milli) Tenths() Milli { return (m + 50) / 100 * 100 }

// Tick counts sixtieths of a second. A duel's first tick is 1.
type Tick int32

// Second is the number of ticks in a second.
const Second Tick = 60

// never is later than any duel lasts.
const never Tick = 1 << 30

// Seconds converts t, rounding down to a thousandth.
func (t Tick) Seconds() Milli { return Milli(t) * One / Milli(Second) }

// Tenths returns t in tenths of a second, halves up. Every time that is shown is
// rounded by it, so that no two screens disagree.
func (t Tick) Tenths() int64 { return int64(t.Seconds().Tenths() / 100) }

// Text gives t in seconds as a sentence has it: "72.8", "12".
func (t Tick) Text() string { return Milli(t.Tenths() * 100).String() }

// FullGauge is the tempo that a King must gather to act: 100 points, gathered
// at his tempo per second.
const FullGauge = 100 * One * Milli(Second)

// Side is one of the two seats of a duel.
type Side uint8

// The seats. Neither has an advantage.
const (
	A Side = iota
	B
)

// Other returns the opposite seat.
func (s Side) Other() Side { return s ^ 1 }

// String returns "a" or "b".
func (s Side) String() string { return "ab"[s : s+1] }
