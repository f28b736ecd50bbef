package save

import "testing"

func TestARecordMayStandBelowZero(t *testing.T) {
	if got := (Chronicle{}).Reach("score", -4).Reach("score", -2).Reach("score", -7).Counts["score"]; got != -2 {
		t.Errorf("the best of −4, −2 and −7 is %d", got)
	}
}
