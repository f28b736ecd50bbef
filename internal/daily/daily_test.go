package daily

import (
	"testing"
	"time"

	"throne/sim/dice"
)

func TestTheDayTurnsAtMidnightUTC(t *testing.T) {
	auckland := time.FixedZone("", 13*60*60)
	before, after := time.Date(2027, 1, 1, 12, 59, 59, 0, auckland), time.Date(2027, 1, 1, 13, 0, 0, 0, auckland)
	a, b := DayOf(before).String(), DayOf(after).String()
	if a != "2026-12-31" || b != "2027-01-01" {
		t.Errorf("the days are %s and %s", a, b)
	}
}

func TestASeedNamesOnlyItsOwnChallenge(t *testing.T) {
	c := Challenge{20_812, Phalanx}
	if got, ok := challengeOf(c.Seed(), Phalanx); !ok || got != c {
		t.Errorf("%+v reads as %+v", c, got)
	}
	for mode, seed := range [...]dice.Seed{c.Seed(), 20_812} {
		if got, ok := challengeOf(seed, Mode(mode)); ok {
			t.Errorf("%x reads as %+v", seed, got)
		}
	}
}

func TestMostDaysTrialsCanBeWon(t *testing.T) {
	won := 0
	for day := range Day(365) {
		if winnable(Challenge{20_812 + day, Duel}.Terms()) {
			won++
		}
	}
	t.Logf("%d of 365", won)
	if won < 355 {
		t.Errorf("only %d trials of a year can be won", won)
	}
}
