package game

import (
	"image"
	"slices"

	"github.com/hajimehoshi/ebiten/v2"

	"throne/internal/save"
)

// placementTicks spaces out the questions about the window, each of which waits on the main thread.
const placementTicks = ebiten.DefaultTPS / 2

// placement is where the window was when it was last looked at.
type placement struct {
	last  save.Window
	ticks int
}

// rememberWindow stores the window's size and place whenever they have changed.
func (g *Game) rememberWindow() {
	host, isDesktop := g.Host.(Desktop)
	p := &g.placement
	p.ticks++
	if !isDesktop || !host.RemembersWindow || isGuest || p.ticks%placementTicks != 0 {
		return
	}
	if ebiten.IsFullscreen() || ebiten.IsWindowMinimized() || g.streamSize() != (image.Point{}) {
		return // the player did not choose this size
	}
	if p.last == (save.Window{}) {
		p.last = save.ReadWindow(host.Saves)
	}
	now := p.last
	now.Maximized = ebiten.IsWindowMaximized()
	now.Monitor = slices.Index(ebiten.AppendMonitors(nil), ebiten.Monitor())
	if !now.Maximized || now.Width == 0 { // a maximized window keeps the size to go back to
		now.X, now.Y = ebiten.WindowPosition()
		now.Width, now.Height = ebiten.WindowSize()
	}
	if now == p.last {
		return
	}
	p.last = now
	g.Tasks.Run(func() func() {
		_ = save.WriteWindow(host.Saves, now) // the session reports a full disk
		return func() {}
	})
}

// restoreWindow puts the window where it was, and returns its size. That is zero if none is remembered.
func restoreWindow(was save.Window) image.Point {
	monitors := ebiten.AppendMonitors(nil)
	if was.Width < smallestSide || was.Height < smallestSide || len(monitors) == 0 {
		return image.Point{}
	}
	var sizes []image.Point
	for _, m := range monitors {
		sizes = append(sizes, image.Pt(m.Size()))
	}
	monitor, bounds := fitWindow(was, sizes)
	ebiten.SetMonitor(monitors[monitor])
	ebiten.SetWindowPosition(bounds.Min.X, bounds.Min.Y)
	if was.Maximized {
		ebiten.MaximizeWindow()
	}
	return bounds.Size()
}

// titleBar is the room left above a window, so that it can always be dragged.
const titleBar = 32

// fitWindow returns a monitor, and the bounds on it nearest to the remembered ones that
// are wholly in sight. A window whose monitor has gone is centred on the first.
func fitWindow(was save.Window, monitors []image.Point) (monitor int, bounds image.Rectangle) {
	gone := was.Monitor < 0 || was.Monitor >= len(monitors)
	if !gone {
		monitor = was.Monitor
	}
	screen := monitors[monitor]
	size := image.Pt(min(was.Width, screen.X), min(was.Height, screen.Y-titleBar))
	spare := screen.Sub(size)
	corner := image.Pt(was.X, was.Y)
	if gone {
		corner = spare.Div(2)
	}
	corner.X = min(max(corner.X, 0), spare.X)
	corner.Y = min(max(corner.Y, titleBar), spare.Y)
	return monitor, image.Rectangle{Min: corner, Max: corner.Add(size)}
}
