package forge

import "throne/sim/duel"

// Bookmark is what the player has chosen, but not yet confirmed.
type Bookmark struct {
	Name string `json:"name"`
	// Suggested is set if the name is not of his own typing.
	Suggested bool       `json:"suggested"`
	Points    duel.Stats `json:"points"`
}

// Bookmark returns the Crucible as it stands.
func (s *Screen) Bookmark() Bookmark {
	name, suggested := s.name.Draft()
	return Bookmark{Name: name, Suggested: suggested, Points: s.pending}
}

// Restore takes up a bookmark's choices, as far as the King still allows them.
func (s *Screen) Restore(m Bookmark) {
	switch {
	case m.Name == "":
	case m.Suggested:
		s.name.Suggest(m.Name)
	default:
		s.name.Replace(m.Name)
	}
	for stat, points := range m.Points {
		s.pending[stat] += max(0, min(points, s.unaimed(), duel.StatCap-s.shown()[stat]))
	}
	s.refresh()
}
