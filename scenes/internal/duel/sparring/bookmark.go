package sparring

import (
	"throne/sim/career"
	"throne/sim/rulefile"
)

// Bookmark is what has been set up in the yard.
type Bookmark struct {
	Kings [2]career.Contender `json:"kings"`
	Rules rulefile.Ref        `json:"rules"`
}

// Bookmark returns what is set up now.
func (s *Screen) Bookmark() Bookmark {
	return Bookmark{s.contenders(), rulefile.RefTo(s.rules.Rules)}
}

// Restore sets the yard up as it was.
func (s *Screen) Restore(m Bookmark) {
	s.corners[0].Contender, s.corners[1].Contender = m.Kings[0], m.Kings[1]
	s.rules.Use(m.Rules.Rules())
}
