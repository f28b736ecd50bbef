package scenes

import (
	"encoding/json"
	"slices"

	"throne/internal/save"
	"throne/scenes/internal/duel/arena"
	"throne/scenes/internal/duel/versus"
	"throne/scenes/internal/ui"
	"throne/sim/duel"
)

// The hall of a server cannot open until that has answered, so a duel over it is opened
// again straight over the court. It needs nothing more from the server.

const onlineDuelName = "online-duel"

type onlineDuelMark struct {
	arena.Bookmark
	Relics []duel.RelicID `json:"relics,omitempty"`
}

// onlineDuelWay marks no screen, as the same ones also show the local career.
func onlineDuelWay() way {
	return way{name: onlineDuelName, mark: func(ui.Screen) (any, bool) { return nil, false }, reopen: (*wiring).backInOnlineDuel}
}

// onlineDuelTrail returns the way back to the duel that is open on a server's career, if any.
func (w *wiring) onlineDuelTrail() save.Trail {
	if !w.Away() {
		return nil
	}
	for _, scene := range slices.Backward(w.Stack.Open()) {
		var m onlineDuelMark
		switch s := scene.(*ui.Scene).Screen.(type) {
		case *versus.Screen:
			m.Bout = s.Bookmark().Bout
			m.Relics = w.Career.State().Owned
		case *arena.Screen:
			m.Bookmark = s.Bookmark()
			m.Relics = s.Relics()
		default:
			continue
		}
		if state, err := json.Marshal(m); err == nil {
			return save.Trail{{Screen: onlineDuelName, State: state}}
		}
	}
	return nil
}

func (w *wiring) backInOnlineDuel(state []byte) ui.Screen {
	var m onlineDuelMark
	if json.Unmarshal(state, &m) != nil || w.Online == nil {
		return nil
	}
	w.Career = w.Online
	s := w.arena(bill{Bout: m.Bout, relics: m.Relics})
	s.Seek(m.Seconds)
	return s
}
