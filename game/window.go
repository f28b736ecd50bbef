package game

import (
	"errors"
	"image"

	"github.com/hajimehoshi/ebiten/v2"

	"throne/internal/save"
)

const smallestSide = 320

var errNoDisplay = errors.New("there is no display to open a window on")

// HasDisplay reports whether there is a screen to open a window on.
func HasDisplay() bool { return isGuest || ebiten.Monitor() != nil }

// Window describes the game's window on a desktop.
type Window struct {
	// Size is in device-independent pixels. If it is zero, the window opens as it
	// last was, or else at a size that suits the monitor.
	Size  image.Point
	Last  save.Window
	Icons []image.Image
	// Transparent lets what is behind the window show where nothing is drawn.
	Transparent bool
}

// Run opens the window and runs g in it until it is closed. A process can run
// only one game, once.
func (w Window) Run(g ebiten.Game) error {
	if !HasDisplay() {
		return errNoDisplay
	}
	ebiten.SetWindowResizingMode(ebiten.WindowResizingModeEnabled) // only such a window can be maximized
	size := w.Size
	if size == (image.Point{}) {
		size = restoreWindow(w.Last)
	}
	if size == (image.Point{}) {
		size = suitableSize()
	}
	ebiten.SetWindowTitle("Throne")
	ebiten.SetWindowIcon(w.Icons)
	ebiten.SetWindowSize(size.X, size.Y)
	ebiten.SetWindowSizeLimits(min(smallestSide, size.X), min(smallestSide, size.Y), -1, -1)
	ebiten.SetScreenClearedEveryFrame(false)
	return ebiten.RunGameWithOptions(g, &ebiten.RunGameOptions{
		ColorSpace:        ebiten.ColorSpaceSRGB,
		ScreenTransparent: w.Transparent,
		X11ClassName:      "Throne",
		X11InstanceName:   "throne",
	})
}

// monitor remembers the density of the window's monitor. Asking for it waits on the
// main thread, which would be much of the cost of a frame at rest.
type monitor struct {
	width, height, scale float64
	framesLeft           int
}

// density asks again when the window changes size, and twice a second in case it has
// only moved.
func (m *monitor) density(width, height float64) float64 {
	m.framesLeft--
	if m.framesLeft < 0 || width != m.width || height != m.height {
		*m = monitor{width: width, height: height, scale: 1, framesLeft: ebiten.DefaultTPS / 2}
		if current := ebiten.Monitor(); current != nil {
			m.scale = current.DeviceScaleFactor()
		}
	}
	return m.scale
}

// suitableSize returns the largest common 16:9 size that leaves room on the
// monitor for a title bar and a task bar.
func suitableSize() image.Point {
	monitor := ebiten.Monitor()
	if monitor == nil { // a guest is given its size
		return image.Pt(1280, 720)
	}
	across, down := monitor.Size()
	for _, height := range []int{1080, 720, 648, 576} {
		if width := height * 16 / 9; width < across && height+80 <= down {
			return image.Pt(width, height)
		}
	}
	return image.Pt(800, 450)
}
