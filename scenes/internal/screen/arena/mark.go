package arena

import (
	"throne/scenes/internal/show"
	"throne/sim/career"
	"throne/sim/duel"
)

// Mark is what it takes to open the arena again at the same moment.
type Mark struct {
	Bout    career.Bout `json:"bout"`
	Caption string      `json:"caption,omitempty"`
	Award   show.Award  `json:"award,omitzero"`
	Seconds float64     `json:"seconds"`
}

// Mark returns where the arena is.
func (s *Screen) Mark() Mark {
	return Mark{s.show.Bout, s.options.Caption, s.options.Award, s.playhead.Seconds}
}

// Relics returns what counsel may suggest.
func (s *Screen) Relics() []duel.RelicID { return s.options.Relics }
