package game

import (
	"testing"

	"throne/internal/save"
)

func TestWatchingTheShelfAllocatesNothing(t *testing.T) {
	var worker Worker
	shelf, looks := newShelf(new(save.Memory), &worker), 0
	allocations := testing.AllocsPerRun(10, func() {
		for range 2 * scanTicks {
			shelf.Watch()
			worker.Wait()
			if shelf.looking {
				looks++
			}
		}
	})
	if allocations > 0 || looks < 10 {
		t.Errorf("it looked %d times, with %.0f allocations in each second", looks, allocations)
	}
}
