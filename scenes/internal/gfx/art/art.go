// Package art finds the game's illustration by name, and draws the small
// atmospheric things that every screen uses. It belongs to the game's goroutine.
package art

import (
	"fmt"
	"io/fs"
	"iter"
	"maps"
	"strings"
	"sync"

	"throne/assets"
	"throne/scenes/internal/gfx/geom"
	"throne/scenes/internal/gfx/paint"
	"throne/scenes/internal/gfx/svg"
)

// Memo returns build with its results kept. The canvas caches pictures by
// address, so anything that composes one must do it only once.
func Memo[K comparable, V any](build func(K) V) func(K) V {
	made := map[K]V{}
	return func(key K) V {
		v, ok := made[key]
		if !ok {
			v = build(key)
			made[key] = v
		}
		return v
	}
}

// pictures has a reader for each name. The readers are safe on any goroutine.
var pictures = func() map[string]func() *svg.Picture {
	loose, _ := fs.Glob(assets.Files, "art/*.svg") // the patterns are sound
	filed, _ := fs.Glob(assets.Files, "art/*/*.svg")
	readers := map[string]func() *svg.Picture{}
	for _, file := range append(loose, filed...) {
		readers[strings.TrimSuffix(strings.TrimPrefix(file, "art/"), ".svg")] = sync.OnceValue(func() *svg.Picture {
			data, _ := assets.Files.ReadFile(file) // it has just been listed
			p, err := svg.Parse(data)
			if err != nil {
				panic(fmt.Errorf("art: %s: %w", file, err))
			}
			return p
		})
	}
	return readers
}()

// Picture returns the embedded picture of that name, such as "stage/hall". It
// panics if there is none. Any goroutine may call it.
func Picture(name string) *svg.Picture {
	read, ok := pictures[name]
	if !ok {
		panic("art: there is no picture " + name)
	}
	return read()
}

// Names returns the name of every picture.
func Names() iter.Seq[string] { return maps.Keys(pictures) }

type iconKey struct {
	name string
	size float64
}

var icons = Memo(func(k iconKey) *svg.Picture { return Picture("icon/" + k.name).Bolder(max(1, 25/k.size)) })

// Icon returns a white line icon on a grid of 24, to be tinted. One that will
// be drawn at a smaller size keeps the weight of its line.
func Icon(name string, size float64) *svg.Picture { return icons(iconKey{name, size}) }

// Glow fills r with a soft round patch of a colour, or of light.
func Glow(c *paint.Canvas, r geom.Rect, color paint.Color) {
	c.Stretch(Picture("stage/glow"), r, color)
}

// Motes draws specks of light that drift up through r as time passes.
func Motes(c *paint.Canvas, r geom.Rect, count int, time float64, color paint.Color) {
	for i := range count {
		life := geom.Fract(geom.Noise(i, 11) + time*(0.03+0.05*geom.Noise(i, 12)))
		at := r.At(geom.Noise(i, 13), 1-life).Off(9*geom.Wave(time+9*geom.Noise(i, 14), 5), 0)
		strength := geom.Hop(life) * (0.7 + 0.3*geom.Wave(time+float64(i), 1.7))
		size := 7 + 9*geom.Noise(i, 15)
		Glow(c, geom.Around(at, size, size), color.Light(strength*0.5))
		Glow(c, geom.Around(at, size/2.6, size/2.6), color.Mix(paint.White, 0.5).Light(strength*1.3))
	}
}

// Scenery covers bounds with a backdrop, fading it into darkness at any edge
// that it does not reach.
func Scenery(c *paint.Canvas, p *svg.Picture, origin geom.Vec, scale float64, bounds geom.Rect, tint paint.Color) {
	night := paint.Hex(0x070403)
	whole := p.Bounds().Map(geom.Scale(scale, scale).Then(geom.Move(origin)))
	shown := whole.Intersect(bounds)
	if shown.W < bounds.W-1 || shown.H < bounds.H-1 {
		c.Rect(bounds, night.Flat())
	}
	c.Backdrop(p, origin, scale, shown.Inset(c.Pixel(), c.Pixel()), tint)
	const fade = 90
	edges := shown.Inset(-2, -2)
	if edges.X > bounds.X {
		c.Rect(geom.R(edges.X, edges.Y, fade, edges.H), night.Across(paint.Color{}))
	}
	if edges.Right() < bounds.Right() {
		c.Rect(geom.R(edges.Right()-fade, edges.Y, fade, edges.H), paint.Color{}.Across(night))
	}
	if edges.Y > bounds.Y {
		c.Rect(geom.R(edges.X, edges.Y, edges.W, fade), night.Down(paint.Color{}))
	}
	if edges.Bottom() < bounds.Bottom() {
		c.Rect(geom.R(edges.X, edges.Bottom()-fade, edges.W, fade), paint.Color{}.Down(night))
	}
}
