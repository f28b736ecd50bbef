package stage

import (
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"throne/scenes/internal/gfx/geom"
	"throne/scenes/internal/gfx/paint"
	"throne/sim/dice"
)

// BenchmarkSeek composes frames from all over the longest of some fights. A seek
// is no more than that, since a frame depends on its playhead alone.
func BenchmarkSeek(b *testing.B) {
	s := randomShow(0)
	for seed := range dice.Seed(200) {
		if other := randomShow(seed); other.end > s.end {
			s = other
		}
	}
	c, screen := paint.NewCanvas(), ebiten.NewImage(960, 540)
	for n := 0; b.Loop(); n++ {
		c.Begin(screen)
		s.Draw(c, Playhead{Seconds: geom.Noise(n, 1) * s.Length(), Speed: 1}, Whole)
		c.End()
	}
}
