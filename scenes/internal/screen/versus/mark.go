package versus

import "throne/sim/career"

// Mark is what it takes to open the splash again.
type Mark struct {
	Bout    career.Bout `json:"bout"`
	Caption string      `json:"caption,omitempty"`
}

// Mark returns the splash's.
func (s *Screen) Mark() Mark { return s.mark }
