package game

import (
	"image"
	"math"

	"github.com/hajimehoshi/ebiten/v2"

	"throne/internal/save"
)

// stream is the state of the stream view, in which the window is only a picture.
type stream struct {
	on bool
	// seeThrough is set if the window was opened so that it can be transparent.
	seeThrough bool
	// applied is what the window was last told, and before is its size until then.
	applied struct {
		on   bool
		size image.Point
	}
	before image.Point
}

// Streaming reports whether the stream view is on.
func (g *Game) Streaming() bool { return g.stream.on }

// SetStreaming switches the stream view on or off.
func (g *Game) SetStreaming(on bool) { g.stream.on = on }

// WantsTransparency reports whether the window should be opened so that it can
// be seen through, which cannot be changed later. It assumes that it then is.
func (g *Game) WantsTransparency() bool {
	g.stream.seeThrough = g.Session.Settings().Backdrop == save.Transparent
	return g.stream.seeThrough
}

// CanBeTransparent reports whether the window was opened so.
func (g *Game) CanBeTransparent() bool { return g.stream.seeThrough }

// Backdrop returns what is behind the fight now.
func (g *Game) Backdrop() save.Backdrop {
	backdrop := g.Session.Settings().Backdrop
	if !g.stream.on || backdrop == save.Transparent && !g.stream.seeThrough {
		return save.Hall
	}
	return backdrop
}

// streamSize returns the exact size of the picture, or zero if that is the window's.
func (g *Game) streamSize() image.Point {
	height := g.Session.Settings().StreamHeight
	if g.stream.on {
		return image.Pt(height*16/9, height)
	}
	return image.Point{}
}

// applyStream hides the cursor, and gives the window the picture's size. Capture
// software takes the window's pixels, whatever size the game draws at.
func (g *Game) applyStream() {
	s, size := &g.stream, g.streamSize()
	if s.on != s.applied.on {
		mode := ebiten.CursorModeVisible
		if s.on {
			mode = ebiten.CursorModeHidden
		}
		ebiten.SetCursorMode(mode)
	}
	switch size {
	case s.applied.size:
	case image.Point{}:
		ebiten.SetWindowSize(s.before.X, s.before.Y)
	default:
		s.before = image.Pt(ebiten.WindowSize())
		inWindowUnits := func(pixels int) int { return int(math.Round(float64(pixels) / g.viewport.Density)) }
		ebiten.SetWindowSize(inWindowUnits(size.X), inWindowUnits(size.Y))
	}
	s.applied.on, s.applied.size = s.on, size
}
