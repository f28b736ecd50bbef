package save

import (
	"testing"

	"throne/internal/daily"
	"throne/sim/dice"
)

func tryDuel(d Daily, day int32) Daily {
	return d.Played(daily.Challenge{Day: daily.Day(day)}, func(d *Daily) { d.Tapes[daily.Duel] = []byte{1} })
}

func TestAStreakIsTheDaysPlayedInARow(t *testing.T) {
	var d Daily
	for _, step := range []struct{ day, before, after int32 }{{10, 0, 1}, {11, 1, 2}, {11, 2, 2}, {12, 2, 3}, {14, 0, 1}, {15, 1, 2}} {
		before := d.StreakOn(step.day)
		d = tryDuel(d, step.day)
		if before != step.before || d.StreakOn(step.day) != step.after {
			t.Errorf("%+v went from %d to %d", step, before, d.StreakOn(step.day))
		}
	}
}

func TestFinishingYesterdaysChallengeBuysNoDayOff(t *testing.T) {
	d := tryDuel(tryDuel(tryDuel(Daily{}, 10), 11), 10)
	if d.Day != 11 || d.StreakOn(13) != 0 {
		t.Errorf("got %+v", d)
	}
}

func TestAYearOfWrongClocksCutsNoStreakAndLosesNoTry(t *testing.T) {
	for seed := range dice.Seed(5) {
		roll := dice.New(seed)
		wrongDay := func(today int32) int32 { return today + (2*roll.Roll(2)-1)*(20+roll.Roll(400)) }
		d := tryDuel(Daily{}, 20_000)
		for days := int32(2); days <= 365; days++ {
			today := 20_000 + days - 1
			if roll.Roll(3) == 0 { // the whole day's play is under a wrong date
				wrong := wrongDay(today)
				if wrong == d.Day { // which would look like no new day at all
					wrong++
				}
				d = tryDuel(d.Visited(wrong), wrong)
				continue
			}
			d = tryDuel(d.Visited(today), today)
			if roll.Roll(3) == 0 {
				d = tryDuel(d, wrongDay(today))
			}
			if on := d.On(today); on.Streak < days || !on.Begun() || len(d.Earlier) >= daysKept {
				t.Fatalf("seed %d, day %d: got %+v", seed, days, on)
			}
		}
	}
}
