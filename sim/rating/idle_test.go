package rating

import (
	"math"
	"testing"
)

func TestEachIdleDayIsAnEmptyPeriod(t *testing.T) {
	settled := Rating{Value: 1700, Deviation: 60, Volatility: 0.06, Games: 40}
	want := settled
	for range 365 {
		want = want.After()
	}
	if got := settled.Idle(365*idlePeriod + 1); math.Abs(got.Deviation-want.Deviation) > 1e-6 || got.Value != want.Value {
		t.Errorf("a year gives %+v, want %+v", got, want)
	}
	for _, seconds := range []int64{-30 * idlePeriod, 0, idlePeriod - 1} {
		if got := settled.Idle(seconds); got != settled {
			t.Errorf("%d seconds give %+v", seconds, got)
		}
	}
	if got := settled.Idle(math.MaxInt64).Deviation; got != New().Deviation {
		t.Errorf("the deviation grows to %v", got)
	}
}
