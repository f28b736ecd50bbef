package settings

import (
	"slices"
	"testing"

	"throne/game"
	"throne/internal/save"
	"throne/scenes/internal/ui"
)

type calmHost struct{ game.Desktop }

func (calmHost) ReducedMotion() bool { return true }

func TestTheSystemsReducedMotionDisablesOnlyMotion(t *testing.T) {
	for _, inApp := range []bool{false, true} {
		env := &ui.Env{Game: game.New(calmHost{game.Desktop{Saves: new(save.Memory)}}, 1)}
		s := newScreen(env, func() {}, inApp)
		s.Layout(ui.NewView(game.Viewport{Width: 360, Height: 640, Density: 1}, 1))
		var disabled []string
		for _, c := range s.Controls().Shown() {
			if c.Disabled {
				disabled = append(disabled, c.Name)
			}
		}
		if !slices.Equal(disabled, []string{"Motion less", "Motion more", "Reset address"}) {
			t.Errorf("in an app (%v) it disables %q", inApp, disabled)
		}
	}
}
