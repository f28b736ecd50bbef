package drive

import (
	"image"
	"runtime"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"throne/game"
	"throne/scenes/internal/enginetest"
)

// Small is a phone on its side.
var Small = game.Viewport{Width: 640, Height: 360, Density: 1}

// NewScreen returns an image to draw the game on.
func NewScreen(t *testing.T) *ebiten.Image {
	t.Helper()
	enginetest.NeedDisplay(t)
	screen := ebiten.NewImage(Small.Width, Small.Height)
	t.Cleanup(screen.Deallocate)
	return screen
}

// Picture draws until all the art is there.
func (p *Player) Picture(screen *ebiten.Image) *image.RGBA {
	for !p.Scene().Draw(screen, game.Frame{}) {
		runtime.Gosched()
	}
	return enginetest.Pixels(screen)
}

// Draws reports whether the game draws its next frame. It is given a new screen,
// since on the last one it would repaint only what has changed.
func (p *Player) Draws() bool {
	screen := ebiten.NewImage(Small.Width, Small.Height)
	defer screen.Deallocate()
	p.Draw(screen)
	return enginetest.Pixels(screen).RGBAAt(5, 5).A != 0
}
