package save

import (
	"slices"

	"throne/internal/daily"
	"throne/sim/gauntlet"
)

const (
	// daysKept is how many days are remembered for the streak, and daysWhole how
	// many of those keep their attempts.
	daysKept  = 60
	daysWhole = 7
)

// Daily is the player's attempts at the challenges of the last day that he tried any.
type Daily struct {
	// Day counts from 1 January 1970, and Streak is the days in a row up to it.
	Day    int32 `json:"day"`
	Streak int32 `json:"streak"`
	// Tapes has each mode's contest so far. Reign's is empty, since it has a Reign.
	Tapes [4][]byte `json:"tapes"`
	Reign *Reign    `json:"reign,omitempty"`
	// Gauntlet is the daily run, once its King has been chosen.
	Gauntlet *gauntlet.Record `json:"gauntlet,omitempty"`
	// Earlier is the days that he played before, in the order in which he played
	// them. With a wrong clock, that is not the order of their dates.
	Earlier []Daily `json:"earlier,omitempty"`
}

// Begun reports whether the day holds an attempt.
func (d Daily) Begun() bool {
	return d.Reign != nil || d.Gauntlet != nil || slices.ContainsFunc(d.Tapes[:], func(tape []byte) bool { return len(tape) > 0 })
}

// Attempt returns how far a mode has got, for comparing. It is empty if that is not begun.
func (d Daily) Attempt(mode daily.Mode) []byte {
	switch {
	case mode == daily.Reign && d.Reign != nil:
		return d.Reign.Progress()
	case mode != daily.Gauntlet:
		return d.Tapes[mode]
	case d.Gauntlet != nil:
		return d.Gauntlet.Tape
	default:
		return nil
	}
}

// Days returns a new list of the days that have been played, ending in the last.
func (d Daily) Days() []Daily {
	days := slices.Clone(d.Earlier)
	d.Earlier = nil
	if d.Streak > 0 {
		days = append(days, d)
	}
	return days
}

func dailyOf(days []Daily) Daily {
	last := len(days) - 1
	d := days[last]
	d.Earlier = append([]Daily(nil), days[:last]...)
	return d
}

// On returns the attempts of a day, with the streak that playing on it makes.
func (d Daily) On(day int32) Daily {
	days := d.Days()
	on := Daily{Day: day, Streak: 1}
	for i, played := range days {
		if played.Day == day {
			on.Tapes = played.Tapes
			on.Reign = played.Reign
			on.Gauntlet = played.Gauntlet
		}
		// Each day played since stands for one in between, whatever date the clock gave it.
		between := int(day) - int(played.Day) - 1
		if played.Day <= day && between < len(days)-i {
			on.Streak = max(on.Streak, played.Streak+day-played.Day)
		}
	}
	return on
}

// StreakOn returns the days in a row as they stand on a day, played yet or not.
func (d Daily) StreakOn(day int32) int32 {
	if d.Day == day {
		return d.Streak
	}
	return d.On(day).Streak - 1
}

// Visited returns the record with a day as the last one played.
func (d Daily) Visited(day int32) Daily {
	if d.Day == day && d.Streak > 0 {
		return d
	}
	days := d.Days()
	for i, played := range days {
		if played.Day == day || i <= len(days)-daysWhole {
			days[i] = Daily{Day: played.Day, Streak: played.Streak}
		}
	}
	days = append(days, d.On(day))
	return dailyOf(days[max(0, len(days)-daysKept):])
}

// Played returns the record after edit has moved one of a day's challenges on.
// Beginning a challenge counts towards the streak, and carrying on does not.
func (d Daily) Played(c daily.Challenge, edit func(*Daily)) Daily {
	day := int32(c.Day)
	if len(d.On(day).Attempt(c.Mode)) == 0 {
		d = d.Visited(day)
	}
	days := d.Days()
	for i := range slices.Backward(days) {
		if days[i].Day == day {
			edit(&days[i])
			break
		}
	}
	return dailyOf(days)
}
