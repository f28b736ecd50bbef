package playtest

import "fmt"

// Share is so many out of so many. One of none counts as 0%.
type Share struct{ Count, Of int }

func (s Share) String() string {
	tenths := (int64(s.Count)*1000 + int64(s.Of)/2) / int64(max(1, s.Of))
	return fmt.Sprintf("%d.%d%%", tenths/10, tenths%10)
}

// within reports whether the share is between two percentages, or at either.
func (s Share) within(least, most int64) bool {
	hundredfold, of := 100*int64(s.Count), int64(max(1, s.Of))
	return hundredfold >= least*of && hundredfold <= most*of
}

func (s Share) compare(t Share) int {
	difference := int64(s.Count)*int64(max(1, t.Of)) - int64(t.Count)*int64(max(1, s.Of))
	return int(min(max(difference, -1), 1))
}

func (s *Share) count(counts bool) {
	s.Of++
	if counts {
		s.Count++
	}
}
