package sparring

import (
	"throne/sim/career"
	"throne/sim/rulefile"
)

// Mark is what has been set up in the yard.
type Mark struct {
	Kings [2]career.Contender `json:"kings"`
	Rules rulefile.Ref        `json:"rules"`
}

// Mark returns what is set up now.
func (s *Screen) Mark() Mark {
	return Mark{[2]career.Contender{s.corners[0].Contender, s.corners[1].Contender}, rulefile.RefTo(s.rules.Rules)}
}

// Restore sets the yard up as it was.
func (s *Screen) Restore(m Mark) {
	s.corners[0].Contender, s.corners[1].Contender = m.Kings[0], m.Kings[1]
	s.rules.Use(m.Rules.Rules())
}
