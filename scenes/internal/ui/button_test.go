package ui

import (
	"testing"

	"throne/scenes/internal/gfx/geom"
)

func TestASetOfButtonsIsAbridgedAlike(t *testing.T) {
	for _, c := range []struct {
		room        geom.Vec
		stacked     bool
		short, long string
	}{
		{geom.V(200, 50), false, "Log", "Copy code"},
		{geom.V(88, 50), true, "Log", "Copy code"},
		{geom.V(88, Target), false, "Log", ""},
		{geom.V(Target, Target), false, "", ""},
	} {
		short, long := IconButton("Log", "log", nil), IconButton("Copy code", "copy", nil)
		short.Rect = geom.R(0, 0, c.room.X, c.room.Y)
		long.Rect = short.Rect
		Abridge(&short, &long)
		if short.Label != c.short || long.Label != c.long || short.Stacked != c.stacked || long.Stacked != c.stacked {
			t.Errorf("in %v: %q, stacked %t, and %q, stacked %t", c.room, short.Label, short.Stacked, long.Label, long.Stacked)
		}
	}
}
