// Package enginetest runs a package's tests inside the engine's loop, where
// pixels can be read back.
package enginetest

import (
	"fmt"
	"image"
	"os"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"throne/game"
)

// Main is the body of a TestMain. With no display the tests still run, and
// those that call [NeedDisplay] are skipped.
func Main(m *testing.M) {
	if !game.HasDisplay() {
		m.Run()
		return
	}
	ebiten.SetWindowVisible(false)
	if err := (game.Window{Size: image.Pt(64, 64)}).Run(runner{m}); err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
}

// NeedDisplay skips a test that cannot run without one. In CI it fails instead.
func NeedDisplay(tb testing.TB) {
	tb.Helper()
	switch {
	case game.HasDisplay():
	case os.Getenv("CI") != "":
		tb.Fatal("there is no display")
	default:
		tb.Skip("there is no display; make test provides one")
	}
}

// Pixels reads an image back.
func Pixels(from *ebiten.Image) *image.RGBA {
	img := image.NewRGBA(from.Bounds())
	from.ReadPixels(img.Pix)
	return img
}

type runner struct{ m *testing.M }

func (r runner) Update() error {
	r.m.Run() // the testing package keeps the exit code
	return ebiten.Termination
}

func (runner) Draw(*ebiten.Image) {}

func (runner) Layout(width, height int) (int, int) { return width, height }
