package game

import (
	"time"

	"throne/game/save"
)

// Host is what the game needs from the platform that it runs on.
type Host interface {
	// Storage holds the player's profile.
	Storage() save.Storage
	Now() time.Time
	// Insets is the part of each edge, in device-independent pixels, that a notch
	// or a system bar covers.
	Insets() Insets
}

// Insets is a distance from each edge of the screen.
type Insets struct {
	Top, Right, Bottom, Left float64
}

// Desktop is the [Host] of a window on a desktop.
type Desktop struct {
	Saves save.Storage
}

// Storage implements [Host].
func (d Desktop) Storage() save.Storage { return d.Saves }

// Now implements [Host].
func (Desktop) Now() time.Time { return time.Now() }

// Insets implements [Host].
func (Desktop) Insets() Insets { return Insets{} }
