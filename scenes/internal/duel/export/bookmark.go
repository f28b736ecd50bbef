package export

import (
	"throne/scenes/internal/duel/film"
	"throne/sim/career"
)

// Bookmark returns the duel that is being filmed, or nil if the subject is more than that.
func (s *Screen) Bookmark() *career.Bout {
	if duel, ok := s.subject.Parts[0].(film.Duel); ok && len(s.subject.Parts) == 1 {
		return &duel.Bout
	}
	return nil
}
