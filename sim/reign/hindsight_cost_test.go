package reign_test

import (
	"testing"

	"throne/sim/reign"
)

// Each answer that is changed allocates, and costs a replay to the end.
func TestHindsightChangesNoMoreAnswersInALongerReign(t *testing.T) {
	allocations := func(cards int) float64 {
		r := reign.Begin(read(t, deckOf(cards)), 1, nil)
		playAtRandom(t, r, 1)
		if len(r.Hindsight().TurningPoints) == 0 {
			t.Errorf("%d cards have no turning point", cards)
		}
		return testing.AllocsPerRun(1, func() { r.Hindsight() })
	}
	short, long := allocations(190), allocations(760)
	if long > 2*short {
		t.Errorf("%.0f allocations for 190 cards, and %.0f for 760", short, long)
	}
}
