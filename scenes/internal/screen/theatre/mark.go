package theatre

import "throne/sim/career"

// Mark is what it takes to open the theatre again at the same moment.
type Mark struct {
	Bout     career.Bout `json:"bout"`
	Occasion string      `json:"occasion"`
	Speed    float64     `json:"speed"`
	Seconds  float64     `json:"seconds"`
	Paused   bool        `json:"paused,omitempty"`
}

// Mark returns where the theatre is.
func (s *Screen) Mark() Mark {
	p := &s.player
	return Mark{p.show.Bout, s.replay.Occasion, Rates[p.rate], p.seconds, p.paused}
}

// Restore goes to a mark's moment.
func (s *Screen) Restore(m Mark) { s.player.seconds, s.player.paused = m.Seconds, m.Paused }
