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
	p := &s.player
	return Bookmark{p.show.Bout, s.replay.Occasion, Rates[p.rate], p.seconds, p.paused}
}

// Restore goes to a mark's moment.
func (s *Screen) Restore(m Bookmark) { s.player.seconds, s.player.paused = m.Seconds, m.Paused }

// ReplayCode returns the duel's.
func (s *Screen) ReplayCode() string { return s.replay.Text }
