package art

import (
	"sync"

	"throne/scenes/internal/gfx/geom"
	"throne/scenes/internal/gfx/paint"
	"throne/scenes/internal/gfx/svg"
)

// Flame returns a tongue of fire, dark outside and bright within.
func Flame() *svg.Picture { return Picture("stage/decree-flame") }

// HotFlame returns only the bright part of a [Flame], for the front of a fire.
var HotFlame = sync.OnceValue(func() *svg.Picture { return Flame().Layers(3, 6) })

// Flicker returns the map that stands a flame on a point, at a size of about 1 or
// less. Each n flickers in its own way as time passes.
func Flicker(at geom.Vec, size float64, n int, time float64) geom.Affine {
	phase := time + 7*geom.Noise(n, 21)
	height := size * (0.82 + 0.13*geom.Wave(phase, 0.53) + 0.07*geom.Wave(phase, 0.21))
	width := 0.55 + 0.5*size
	if n%2 == 1 {
		width = -width
	}
	return geom.Affine{A: width, C: 0.13 * geom.Wave(phase, 0.8) * height, D: height, E: at.X, F: at.Y}
}

// Brazier draws the fire of a brazier whose rim is at a point.
func Brazier(c *paint.Canvas, at geom.Vec, scale, time float64) {
	frames := [...]string{"stage/brazier-flame-1", "stage/brazier-flame-2", "stage/brazier-flame-3"}
	beat := time*7 + at.X
	stretch := geom.Scale(1, 1+0.06*geom.Wave(beat, 2.3)).Then(geom.Move(at))
	for _, frame := range frames {
		c.Prepare(Picture(frame), scale)
	}
	c.Place(Picture(frames[int(geom.Fract(beat/3)*3)%3]), scale, stretch, paint.White)
}
