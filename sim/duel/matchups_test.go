package duel

import (
	"bytes"
	"encoding/json"
	"errors"
	"io/fs"
	"math"
	"os"
	"testing"
)

// matchup is two Kings and how they fare. The figures come from a separate
// implementation with its own dice, so they hold within sampling error.
type matchup struct {
	Name        string
	A, B        King
	Games       int64
	WinRateA    float64 `json:"win_rate_a"`
	MeanSeconds float64 `json:"mean_seconds"`
}

func readMatchups(tb testing.TB) []byte {
	tb.Helper()
	data, err := os.ReadFile("testdata/matchups.jsonl")
	if err != nil {
		tb.Fatal(err)
	}
	return data
}

func parseMatchups(tb testing.TB, data []byte) (all []matchup) {
	tb.Helper()
	for line := range bytes.Lines(data) {
		if len(bytes.TrimSpace(line)) == 0 {
			continue
		}
		var c matchup
		if err := json.Unmarshal(line, &c); err != nil {
			tb.Fatal(err)
		}
		all = append(all, c)
	}
	if len(all) == 0 {
		tb.Fatal("there are no matchups")
	}
	return all
}

func TestMatchupsHoldFromBothSeats(t *testing.T) {
	if testing.Short() {
		t.Skip("plays over a million duels")
	}
	own := readMatchups(t)
	checkMatchups(t, own)

	const repositoryRoot = "../../"
	outside, err := os.ReadFile(repositoryRoot + "../shared/cases/duel-matchups.jsonl")
	switch {
	case errors.Is(err, fs.ErrNotExist):
	case err != nil:
		t.Fatal(err)
	case !bytes.Equal(outside, own):
		t.Run("outside", func(t *testing.T) { checkMatchups(t, outside) })
	}
}

func checkMatchups(t *testing.T, data []byte) {
	for _, c := range parseMatchups(t, data) {
		t.Run(c.Name, func(t *testing.T) {
			t.Parallel()
			for _, seat := range []Side{A, B} {
				var kings [2]King
				kings[seat], kings[seat.Other()] = c.A, c.B
				start := NewMatch(Standard(), kings[A], kings[B], 0)
				tally := Odds(&start, 1, 0, c.Games)
				rate := float64(tally.Wins[seat]) / float64(c.Games)
				seconds := float64(tally.Ticks) / float64(c.Games) / float64(Second)
				if math.Abs(rate-c.WinRateA) > 0.05 || math.Abs(seconds/c.MeanSeconds-1) > 0.03 {
					t.Errorf("from seat %s: wins %.3f in %.2f s, want %.3f in %.2f s",
						seat, rate, seconds, c.WinRateA, c.MeanSeconds)
				}
			}
		})
	}
}
