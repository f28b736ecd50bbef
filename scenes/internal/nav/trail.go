package nav

import (
	"encoding/json"
	"slices"

	"throne/internal/save"
	"throne/scenes/internal/ui"
)

// Follow opens the screens of a trail. One that cannot be opened gives way to the one beneath it.
func (a *App) Follow(t save.Trail) {
	var screens []ui.Screen
	for _, b := range t {
		row, ok := a.row(b.Screen)
		if !ok {
			continue
		}
		if screen := row.resume(a, b.State); screen != nil {
			screens = append(screens, screen)
		}
	}
	a.Reset(screens...)
}

// trail returns the way back to the open screens.
func (a *App) trail() (t save.Trail) {
	var beneath ui.Screen
	for _, screen := range a.Screens() {
		if reopensGame(beneath) && !isDecided(screen) {
			break
		}
		beneath = screen
		for _, row := range a.rows {
			if bookmark, ok := row.bookmark(screen); ok {
				t = append(t, Step(row.Name, bookmark)...)
			}
		}
	}
	for _, section := range a.sections {
		if section.Trail != nil {
			t = append(t, section.Trail(a)...)
		}
	}
	return t
}

// Step returns the trail that opens one row with a bookmark.
func Step(row string, bookmark any) save.Trail {
	state, err := json.Marshal(bookmark)
	if err != nil {
		return nil
	}
	return save.Trail{{Screen: row, State: state}}
}

// reopensGame reports whether a screen leads back to the game over it by itself.
// Opened alone, that game would be taken for one of the player's own.
func reopensGame(screen ui.Screen) bool {
	s, ok := screen.(interface{ ReopensGame() bool })
	return ok && s.ReopensGame()
}

// isDecided reports whether a screen shows a game that was settled before it was
// seen. The screen beneath would go straight to the result.
func isDecided(screen ui.Screen) bool {
	s, ok := screen.(interface{ Decided() bool })
	return ok && s.Decided()
}

// replayCode returns the code of the topmost game that is open.
func (a *App) replayCode() string {
	for _, screen := range slices.Backward(a.Screens()) {
		if s, ok := screen.(interface{ ReplayCode() string }); ok {
			return s.ReplayCode()
		}
	}
	return ""
}
