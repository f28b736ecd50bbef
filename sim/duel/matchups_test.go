package duel

import (
	"bytes"
	"encoding/json"
	"math"
	"os"
	"testing"
)

type matchup struct {
	Name        string
	A, B        King
	Games       int64
	WinRateA    float64 `json:"win_rate_a"`
	MeanSeconds float64 `json:"mean_seconds"`
}

func loadMatchups(tb testing.TB) []matchup {
	tb.Helper()
	data, err := os.ReadFile("testdata/matchups.jsonl")
	if err != nil {
		tb.Fatal(err)
	}
	var all []matchup
	for line := range bytes.Lines(data) {
		var c matchup
		if err := json.Unmarshal(line, &c); err != nil {
			tb.Fatal(err)
		}
		all = append(all, c)
	}
	return all
}

// The expected figures come from a separate implementation with its own dice,
// so they hold within sampling error.
func TestMatchupsHoldFromBothSeats(t *testing.T) {
	for _, c := range loadMatchups(t) {
		for _, seat := range []Side{A, B} {
			var kings [2]King
			kings[seat], kings[seat.Other()] = c.A, c.B
			start := NewMatch(Standard(), kings[A], kings[B], 0)
			tally := Odds(&start, 1, 0, c.Games)
			rate := float64(tally.Wins[seat]) / float64(c.Games)
			seconds := float64(tally.Ticks) / float64(c.Games) / float64(Second)
			if math.Abs(rate-c.WinRateA) > 0.05 || math.Abs(seconds/c.MeanSeconds-1) > 0.03 {
				t.Errorf("%s from seat %s: wins %.3f in %.2f s, want %.3f in %.2f s",
					c.Name, seat, rate, seconds, c.WinRateA, c.MeanSeconds)
			}
		}
	}
}
