package reliquary

// Bookmark is where in the Reliquary the player is.
type Bookmark struct {
	Slot     int  `json:"slot"`
	Sparring bool `json:"sparring,omitempty"`
}

// Bookmark returns where he is now.
func (s *Screen) Bookmark() Bookmark { return Bookmark{s.slot, s.options.Sparring != nil} }
