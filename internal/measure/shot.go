// Package measure runs a game for its pictures and its timings, in place of a
// player. Each function opens a window, so a process can call only one, once.
package measure

import (
	"image"

	"github.com/hajimehoshi/ebiten/v2"

	"throne/game"
)

// Subject is a game that can be played without input.
type Subject interface {
	Resize(game.Viewport)
	// Play advances the game by some seconds.
	Play(seconds float64)
	Draw(screen *ebiten.Image)
	// Repaint has the next frame drawn in full.
	Repaint()
	// Complete reports whether the last frame had all of its art.
	Complete() bool
}

// Shot returns the frame that s shows after some seconds. The window is hidden,
// and the frame can be larger than the monitor.
func Shot(s Subject, v game.Viewport, seconds float64) (*image.RGBA, error) {
	s.Resize(v)
	s.Play(seconds)
	c := &camera{subject: s, picture: image.NewRGBA(image.Rect(0, 0, v.Width, v.Height))}
	ebiten.SetWindowVisible(false)
	return c.picture, game.Window{Size: image.Pt(64, 64)}.Run(c)
}

type camera struct {
	subject Subject
	film    *ebiten.Image
	picture *image.RGBA
}

func (c *camera) Update() error {
	if c.film == nil {
		c.film = ebiten.NewImageWithOptions(c.picture.Rect, &ebiten.NewImageOptions{Unmanaged: true})
	}
	c.subject.Draw(c.film)
	if !c.subject.Complete() {
		return nil
	}
	c.film.ReadPixels(c.picture.Pix)
	return ebiten.Termination
}

func (*camera) Draw(*ebiten.Image) {}

func (*camera) Layout(width, height int) (int, int) { return width, height }
