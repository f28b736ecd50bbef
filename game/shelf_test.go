package game

import (
	"testing"

	"throne/internal/save"
)

func TestWatchingTheShelfAllocatesNothing(t *testing.T) {
	var thinker Thinker
	shelf, looks := newShelf(new(save.Memory), &thinker), 0
	allocations := testing.AllocsPerRun(10, func() {
		for range 2 * scanTicks {
			shelf.Watch()
			if thinker.Wait(); shelf.looking {
				looks++
			}
		}
	})
	if allocations > 0 || looks < 10 {
		t.Errorf("it looked %d times, with %.0f allocations in each second", looks, allocations)
	}
}
