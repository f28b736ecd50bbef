package briefing

// Mark is which rules are being read.
type Mark struct {
	Deck  string `json:"deck"`
	Panel int    `json:"panel"`
}

// Mark returns what is on show.
func (s *Screen) Mark() Mark { return Mark{s.sample.Deck().ID, s.panel} }

// Restore turns to a mark's panel.
func (s *Screen) Restore(m Mark) { s.turnTo(min(m.Panel, len(panels)-1)) }
