package online

import (
	"slices"

	"throne/internal/save"
	duelui "throne/scenes/internal/duel"
	"throne/scenes/internal/duel/arena"
	"throne/scenes/internal/duel/versus"
	"throne/scenes/internal/nav"
	"throne/scenes/internal/ui"
	"throne/sim/duel"
)

// The hall of a server cannot open until that has answered, so a duel over it is opened
// again straight over the server's home. It needs nothing more from the server.
const duelRow = "online-duel"

type duelBookmark struct {
	arena.Bookmark
	Relics []duel.RelicID `json:"relics,omitempty"`
}

// duelTrail returns the way back to the duel that is open on a server's career, if any.
func duelTrail(app *nav.App) save.Trail {
	if !app.Away() {
		return nil
	}
	for _, screen := range slices.Backward(app.Screens()) {
		switch s := screen.(type) {
		case *versus.Screen:
			return nav.Step(duelRow, duelBookmark{arena.Bookmark{Bout: s.Bookmark().Bout}, app.Career.State().Owned})
		case *arena.Screen:
			return nav.Step(duelRow, duelBookmark{s.Bookmark(), s.Relics()})
		}
	}
	return nil
}

func resumeDuel(app *nav.App, b duelBookmark) ui.Screen {
	if app.Online == nil {
		return nil
	}
	app.Career = app.Online
	s := duelui.Arena(app, duelui.Bout{Bout: b.Bout, Relics: b.Relics})
	s.Seek(b.Seconds)
	return s
}
