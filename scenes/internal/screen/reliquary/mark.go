package reliquary

// Mark is where in the Reliquary the player is.
type Mark struct {
	Slot     int  `json:"slot"`
	Sparring bool `json:"sparring,omitempty"`
}

// Mark returns where he is now.
func (s *Screen) Mark() Mark { return Mark{s.slot, s.options.Sparring != nil} }
