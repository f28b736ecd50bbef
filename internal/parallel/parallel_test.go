package parallel

import (
	"fmt"
	"runtime"
	"testing"
)

func TestEveryJobIsCollectedOnce(t *testing.T) {
	squares := make([]int, 1000)
	err := Each(len(squares), func(n int) (int, error) { return n * n, nil }, func(n, square int) { squares[n] += square })
	for n, square := range squares {
		if err != nil || square != n*n {
			t.Fatalf("job %d gave %d, %v", n, square, err)
		}
	}
}

func TestTheFirstFailureStopsTheRest(t *testing.T) {
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(8))
	collected := 0
	err := Each(1<<30, func(n int) (int, error) {
		runtime.Gosched()
		if n >= 40 {
			return 0, fmt.Errorf("job %d", n)
		}
		return n, nil
	}, func(int, int) { collected++ })
	if fmt.Sprint(err) != "job 40" || collected != 40 {
		t.Errorf("collected %d, and got %v", collected, err)
	}
}
