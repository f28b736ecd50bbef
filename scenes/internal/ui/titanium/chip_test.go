package titanium

import (
	"testing"

	"throne/scenes/internal/gfx/paint"
	"throne/sim/reign"
)

func TestADelayedChipHasTheColourOfWhatItBrings(t *testing.T) {
	for lands, want := range map[reign.Tone]paint.Color{reign.Gain: Teal, reign.Loss: Gold, reign.Neutral: Ivory} {
		if got := chipColor(reign.Chip{Tone: reign.Delayed, Lands: lands}); got != want {
			t.Errorf("tone %d is drawn in %v", lands, got)
		}
	}
}
