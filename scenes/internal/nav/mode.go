package nav

import (
	"throne/internal/daily"
	"throne/internal/modes"
	"throne/internal/save"
	"throne/scenes/internal/gfx/geom"
	"throne/scenes/internal/gfx/paint"
	"throne/scenes/internal/gfx/svg"
	"throne/scenes/internal/ui"
)

// Section is a folder of screens: a mode's, or those that the modes share.
type Section struct {
	Rows []Row
	// Samples, if set, returns the scenes that need more than their row to be shown.
	Samples func() []Sample
	// Start, if set, runs as the game starts.
	Start func(*App)
	// Trail, if set, adds to the way back what no single row can tell.
	Trail func(*App) save.Trail
}

// Mode is a way to play: its half that needs no engine, and its screens.
type Mode struct {
	modes.Mode
	Section
	// Home is the name of the [Plain] row that its door and its tab open.
	Home string

	// Pitch is the line under its door, and Light spills from that.
	Pitch string
	Light paint.Color
	// Door returns what shows through the door, with the origin at the middle of the sill.
	Door func(*App) *svg.Picture
	// Banner returns the picture of its challenge on a day. Day 0 heads its chapter of the chronicle.
	Banner func(*App, daily.Day) Picture

	// Watch puts a game that [modes.Read] has played in the library, and returns its
	// replay. A speed of 0 is the usual one.
	Watch func(a *App, played any, speed float64) ui.Screen
}

// Picture draws in a rectangle.
type Picture = func(*paint.Canvas, geom.Rect, ui.Time)
