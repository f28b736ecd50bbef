package main

import (
	"strings"
	"testing"
	"time"

	"throne/internal/daily"
	"throne/sim/contest"
)

func TestADailyResultVerifiesOnlyOnceItsDayHasCome(t *testing.T) {
	today := daily.DayOf(time.Now())
	for day, want := range map[daily.Day]string{today: "Verified", today + 2: "not verified: it is dated"} {
		result, _ := daily.Challenge{Day: day}.Judge(contest.Send(0, 0))
		r := runCommand("", "replay", "verify", result.Code)
		if (r.exit == exitOK) != (day == today) || !strings.Contains(r.out+r.err, want) {
			t.Errorf("%v: %+v", day, r)
		}
	}
}
