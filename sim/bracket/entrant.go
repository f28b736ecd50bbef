package bracket

import (
	"fmt"

	"throne/sim/duel"
)

// Entrant is a King in a tournament.
type Entrant struct {
	King   duel.King
	Viewer string // who posted him, if that is known
	// Hidden keeps both names off the screen and out of replay codes.
	Hidden bool
}

// admit tidies e, or says why he cannot enter.
func (e *Entrant) admit() (err error) {
	e.Viewer, err = cleanViewer(e.Viewer)
	if err != nil {
		return fmt.Errorf("his viewer: %w", err)
	}
	return e.King.Validate()
}

// Size returns the number of entrants. They are numbered from 0, as they were given.
func (t *Tournament) Size() int { return len(t.entrants) }

// Entrant returns an entrant as he is to be shown. If he is hidden, his King is
// called by his number and he has no viewer.
func (t *Tournament) Entrant(i int) Entrant {
	e := t.entrants[i]
	if e.Hidden {
		e.King.Name, e.Viewer = fmt.Sprintf("King %d", i+1), ""
	}
	return e
}

// Hide hides or shows an entrant's names. Like renaming, it changes no result.
func (t *Tournament) Hide(i int, hidden bool) { t.entrants[i].Hidden = hidden }

// Rename gives a King a typed name, or says why he cannot have it.
func (t *Tournament) Rename(i int, typed string) error {
	name, err := duel.CleanName(typed)
	if err == nil {
		t.entrants[i].King.Name = name
	}
	return err
}

// RenameViewer changes the name of a King's viewer. An empty one removes it.
func (t *Tournament) RenameViewer(i int, typed string) error {
	name, err := cleanViewer(typed)
	if err == nil {
		t.entrants[i].Viewer = name
	}
	return err
}
