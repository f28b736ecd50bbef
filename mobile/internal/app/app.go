// Package app runs the game for a phone's app, whose calls come on the system's
// main thread while the engine runs the game on another.
package app

import (
	"image/color"
	"math/rand/v2"
	"net/url"
	"runtime"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/vector"

	"throne/game"
	"throne/internal/crash"
	"throne/internal/input"
	"throne/internal/save"
	"throne/internal/sound"
	"throne/scenes"
	"throne/sim/dice"
)

// MaxFileSize is one more than can be opened, so that a larger file is seen to be.
const MaxFileSize = max(scenes.MaxInputSize, save.MaxExportSize) + 1

// suspendPatience is well within the five seconds for which Android lets the main thread stall.
const suspendPatience = 3 * time.Second

// Options is what an app is started with.
type Options struct {
	DataDir, CacheDir, Version, Site string
	Sound                            *sound.Player
}

// App is the [ebiten.Game]. Its methods are safe for concurrent use, and only
// Suspend waits for a frame to end.
type App struct {
	*host

	suspended atomic.Bool

	frame  sync.Mutex // held while the game is in use
	guard  *crash.Guard
	asleep bool // the game has been suspended, and no frame has run since
	back   bool // it is this frame's Back
	moving bool // so the screen is being kept awake

	mail   sync.Mutex
	events []func(*game.Game)
}

// New returns the game, opened where it was last suspended.
func New(p Platform, o Options) *App {
	h := newHost(p, o)
	o.Sound.OnCue = h.feel
	g := scenes.Resume(h, dice.Seed(rand.Uint64()))
	g.Sound = o.Sound
	restart := func() *game.Game { return scenes.Afresh(h, dice.Seed(rand.Uint64())) }
	return &App{host: h, guard: crash.Watch(g, o.DataDir, o.Version, restart)}
}

// Suspend stops the game, with everything saved before it returns. But a frame on
// iOS can be waiting for the main thread, so a frame that does not end is left to
// finish first, and the saving follows it.
func (a *App) Suspend() {
	a.suspended.Store(true)
	done := make(chan struct{})
	go func() {
		defer close(done)
		a.frame.Lock()
		defer a.frame.Unlock()
		a.asleep = true
		a.guard.Do((*game.Game).Suspend)
	}()
	select {
	case <-done:
	case <-time.After(suspendPatience):
	}
}

// Resume lets the game run again. The way back to its screens is kept until a
// frame has run, because Android ends the process if it has lost the GL context.
func (a *App) Resume() { a.suspended.Store(false) }

// Back presses Back, which leaves the app from the title.
func (a *App) Back() {
	a.post(func(g *game.Game) {
		g.Press(input.Back)
		a.back = true
	})
}

// CancelTouches abandons the gesture that is under way.
func (a *App) CancelTouches() { a.post((*game.Game).CancelTouch) }

// OpenLink opens throne://open/CODE, or the web game's address with #CODE. A link
// with no code has done its work by bringing the app up.
func (a *App) OpenLink(link string) {
	code := link
	if u, err := url.Parse(link); err == nil {
		code = u.Fragment
		if code == "" && u.Scheme == "throne" {
			code = strings.TrimPrefix(u.Opaque+u.Host+u.Path, "open")
		}
	}
	code = strings.Trim(code, "/")
	if code != "" {
		a.Open("", []byte(code))
	}
}

// Open opens a file, or with no name some text.
func (a *App) Open(name string, data []byte) {
	data = slices.Clone(data) // the bindings only lend it
	a.post(func(g *game.Game) { g.Receive(name, data) })
}

func (a *App) post(event func(*game.Game)) {
	a.mail.Lock()
	defer a.mail.Unlock()
	a.events = append(a.events, event)
}

func (a *App) deliver(g *game.Game) {
	a.mail.Lock()
	events := a.events
	a.events = nil
	a.mail.Unlock()
	if a.asleep {
		g.Resume()
	}
	a.asleep, a.back = false, false
	for _, event := range events {
		event(g)
	}
}

// Update implements [ebiten.Game].
func (a *App) Update() error {
	a.frame.Lock()
	defer a.frame.Unlock()
	if a.suspended.Load() {
		return nil
	}
	a.guard.Do(a.deliver)
	err := a.guard.Update()
	a.guard.Do(func(g *game.Game) {
		if a.back && g.Ignored(input.Back) {
			a.platform().Leave()
		}
		if moving := !g.Top().Resting(); moving != a.moving { // a fight outlasts the screen's timeout
			a.moving = moving
			a.platform().KeepAwake(moving)
		}
	})
	return err
}

// Draw implements [ebiten.Game].
func (a *App) Draw(screen *ebiten.Image) {
	a.frame.Lock()
	defer a.frame.Unlock()
	a.guard.Draw(screen)
	// Android's view swaps buffers even if the engine has skipped the frame, and EGL
	// leaves the new one undefined. A clear pixel has the engine copy the picture to it.
	if runtime.GOOS == "android" {
		vector.FillRect(screen, 0, 0, 1, 1, color.Transparent, false)
	}
}

// LayoutF implements [ebiten.LayoutFer].
func (a *App) LayoutF(width, height float64) (float64, float64) {
	a.frame.Lock()
	defer a.frame.Unlock()
	return a.guard.LayoutF(width, height)
}

// Layout is required by [ebiten.Game], but the engine prefers LayoutF.
func (a *App) Layout(width, height int) (int, int) {
	w, h := a.LayoutF(float64(width), float64(height))
	return int(w), int(h)
}
