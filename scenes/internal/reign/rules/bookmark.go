package rules

// Bookmark is which rules are being read.
type Bookmark struct {
	Deck  string `json:"deck"`
	Panel int    `json:"panel"`
}

// Bookmark returns what is on show.
func (s *Screen) Bookmark() Bookmark { return Bookmark{s.sample.Deck().ID, s.panel} }

// Restore turns to a mark's panel.
func (s *Screen) Restore(m Bookmark) { s.turnTo(min(m.Panel, len(panels)-1)) }
