package versus

import (
	"throne/scenes/internal/show"
	"throne/sim/career"
)

// Mark is what it takes to open the splash again.
type Mark struct {
	Bout    career.Bout `json:"bout"`
	Caption string      `json:"caption,omitempty"`
	Award   show.Award  `json:"award,omitzero"`
}

// Mark returns the splash's.
func (s *Screen) Mark() Mark { return s.mark }
