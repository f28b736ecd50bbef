package tournament

import (
	"fmt"
	"strings"

	"throne/sim/bracket"
	"throne/sim/duel"
)

// waiting is an entrant in the lobby.
type waiting struct {
	bracket.Entrant
	// posted is his King before any renaming, by which a second paste knows him.
	posted duel.King
}

// queue is the [names] of the lobby.
type queue []waiting

func (q *queue) Size() int { return len(*q) }

func (q *queue) Entrant(i int) bracket.Entrant {
	e := (*q)[i].Entrant
	if e.Hidden {
		e.King.Name, e.Viewer = fmt.Sprint("King ", i+1), ""
	}
	return e
}

func (q *queue) Hide(i int, hidden bool) { (*q)[i].Hidden = hidden }

func (q *queue) Rename(i int, typed string) error {
	name, err := duel.CleanName(typed)
	if err == nil {
		(*q)[i].King.Name = name
	}
	return err
}

func (q *queue) RenameViewer(i int, typed string) (err error) {
	name := strings.TrimSpace(typed)
	if name != "" {
		name, err = duel.CleanName(typed)
	}
	if err == nil {
		(*q)[i].Viewer = name
	}
	return err
}
