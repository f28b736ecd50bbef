package replay

import "throne/sim/career"

// Bookmark is what it takes to open the theatre again at the same moment.
type Bookmark struct {
	Bout     career.Bout `json:"bout"`
	Occasion string      `json:"occasion"`
	Speed    float64     `json:"speed"`
	Seconds  float64     `json:"seconds"`
	Paused   bool        `json:"paused,omitempty"`
}

// Bookmark returns where the theatre is.
func (s *Screen) Bookmark() Bookmark {
	return Bookmark{s.show.Bout, s.replay.Occasion, s.bar.Speed(), s.bar.At, s.bar.Paused}
}

// Restore goes to a bookmark's moment.
func (s *Screen) Restore(m Bookmark) {
	s.bar.PlayFrom(m.Seconds)
	s.bar.Paused = m.Paused
}

// ReplayCode returns the duel's.
func (s *Screen) ReplayCode() string { return s.replay.Text }
