package nav

import (
	"encoding/json"
	"runtime"
	"slices"

	"throne/scenes/internal/ui"
	"throne/sim/career"
	"throne/sim/dice"
)

// Row is a kind of screen: how it is opened, and how it is opened again after the
// system has killed the game.
type Row struct {
	// Name is stored with the player's place, so it must not change.
	Name string

	open func(*App) ui.Screen
	// bookmark reports whether s is of this kind, and returns what to store for it.
	bookmark func(s ui.Screen) (state any, ok bool)
	// resume returns nil if the screen cannot be opened again.
	resume func(a *App, state []byte) ui.Screen
}

// Plain returns the row of a screen S that shows only what the profile holds. Such
// a screen opens by its name, from [App.Open] and as a scene.
func Plain[S ui.Screen](name string, open func(*App) ui.Screen) Row {
	row := Bookmarked(name, func(S) struct{} { return struct{}{} }, func(a *App, _ struct{}) ui.Screen { return open(a) })
	row.open = open
	return row
}

// Bookmarked returns the row of a screen S that also needs a B, which is stored as JSON.
// It needs a [Sample] too. With no bookmark function, its section's Trail stores the B.
func Bookmarked[S ui.Screen, B any](name string, bookmark func(S) B, resume func(*App, B) ui.Screen) Row {
	row := Row{Name: name}
	row.bookmark = func(screen ui.Screen) (any, bool) {
		s, ok := screen.(S)
		if !ok || bookmark == nil {
			return nil, false
		}
		return bookmark(s), true
	}
	row.resume = func(a *App, state []byte) ui.Screen {
		var b B
		if json.Unmarshal(state, &b) != nil {
			return nil
		}
		return resume(a, b)
	}
	return row
}

// HasSamples is false in the web and phone builds, which open no scene by name. A list
// of samples begins by testing it, so that the linker leaves their data out.
const HasSamples = runtime.GOOS != "js" && runtime.GOOS != "android" && runtime.GOOS != "ios"

// Sample is a scene for --scene, shot, bench and the tests.
type Sample struct {
	Name string
	// Open returns the screen to put over the title. The title's own is nil.
	Open func(*App) ui.Screen
	// Career returns the made-up player's. It is a new one if that is nil.
	Career func(dice.Seed) career.State
	// Telling is the seconds into the scene at which it looks most like itself. It is 1 if that is 0.
	Telling float64
}

// Scenes returns a section's samples, and one for each plain row that has none of its name.
func (s Section) Scenes() []Sample {
	var scenes []Sample
	if s.Samples != nil {
		scenes = s.Samples()
	}
	for _, row := range s.Rows {
		sampled := slices.ContainsFunc(scenes, func(scene Sample) bool { return scene.Name == row.Name })
		if row.open != nil && !sampled {
			scenes = append(scenes, Sample{Name: row.Name, Open: row.open})
		}
	}
	for i := range scenes {
		if scenes[i].Career == nil {
			scenes[i].Career = career.New
		}
		if scenes[i].Telling == 0 {
			scenes[i].Telling = 1
		}
	}
	return scenes
}
