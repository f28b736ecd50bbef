package versus

import (
	"throne/scenes/internal/duel/stage"
	"throne/sim/career"
)

// Bookmark is what it takes to open the splash again.
type Bookmark struct {
	Bout    career.Bout `json:"bout"`
	Caption string      `json:"caption,omitempty"`
	Award   stage.Award `json:"award,omitzero"`
}

// Bookmark returns the splash's.
func (s *Screen) Bookmark() Bookmark { return s.bookmark }
