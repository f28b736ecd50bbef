package versus

import (
	"throne/scenes/internal/duel/stage"
	"throne/sim/career"
	"throne/sim/replay"
)

// Bookmark is what it takes to open the splash again.
type Bookmark struct {
	Bout    career.Bout `json:"bout"`
	Caption string      `json:"caption,omitempty"`
	Award   stage.Award `json:"award,omitzero"`
}

// Bookmark returns the splash's.
func (s *Screen) Bookmark() Bookmark { return s.bookmark }

// Decided reports whether this is a contest, whose result has been saved already.
func (s *Screen) Decided() bool { return s.bookmark.Award != stage.Award{} }

// ReplayCode returns the duel's.
func (s *Screen) ReplayCode() string { return string(replay.DuelFile(s.bookmark.Bout.Fight())) }
