// Package game is the shell that every mode runs in: the engine's loop, the
// scene stack, the player's session and the host. It knows no scene by name.
package game

import (
	"image/color"
	"io/fs"
	"math"
	"time"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/vector"

	"throne/game/online"
	"throne/internal/input"
	"throne/internal/save"
	"throne/internal/sound"
	"throne/sim/dice"
)

// resizeTicks spaces out the layouts of a window that is being dragged, since
// each one rasterises the art again. In between, the engine stretches the frame.
const resizeTicks = 12

// Game is the [ebiten.Game]. Its stack must be given a scene before it runs.
type Game struct {
	Stack   Stack
	Session *Session
	Worker  Worker
	Shelf   *Shelf
	Archive *Archive
	Tasks   *Tasks
	Host    Host
	// Online is the session with a server, and nil while the player is offline.
	Online *online.Session
	// Receive is given each file that is dropped on the window.
	Receive func(name string, data []byte)
	// Trail returns the way back to the open scenes, and ReplayCode the code of the
	// game that they show, if any.
	Trail      func() save.Trail
	ReplayCode func() string
	// Doors, if set, counts the open scenes that only lead on to a menu.
	Doors func() int
	// StopDrawing, if set, drops the pictures that are being made for scenes to come.
	StopDrawing func()
	// Sound is nil for a game that is to open no sound device.
	Sound *sound.Player
	// Background, if set, runs on each tick on which no scene is leaving, whichever is on top.
	Background interface {
		Update()
		Close()
	}
	// Chat, if set, hears a streamer's chat on every tick.
	Chat interface {
		Update()
		Close()
	}

	reader  input.Reader
	input   input.State
	applied save.Settings
	stream  stream
	status  online.Status // of Online, when it was last listened to
	news    bool

	persistence persistence
	placement   placement
	monitor     monitor
	viewport    Viewport
	laidOut     Scene // the one that has been laid out for viewport
	sinceResize int

	// tickedAt is when the last Update was due, which is steadier than when it ran.
	tickedAt time.Time
	// stale is set while the screen does not show the latest state in full.
	stale     bool
	emptied   bool // it shows nothing of this layout at all
	complete  bool
	sinceDraw int // ticks
	// intact is the screen, while it holds nothing but the top scene's last frame.
	intact *ebiten.Image
}

// New returns a game with an empty stack. seed starts the career of a player who
// has none.
func New(host Host, seed dice.Seed) *Game {
	g := &Game{Session: openSession(host, seed), Tasks: &Tasks{finished: make(chan func(), 1)}, Host: host, sinceResize: resizeTicks}
	g.Session.game = g
	g.Shelf = newShelf(host.Storage(), &g.Worker)
	g.Archive = &Archive{store: save.Archive{Storage: host.Storage()}, tasks: g.Tasks, session: g.Session}
	return g
}

// LayoutF implements [ebiten.LayoutFer]: the game draws in real pixels.
func (g *Game) LayoutF(width, height float64) (float64, float64) {
	density := g.monitor.density(width, height)
	if exact := g.streamSize(); exact.X > 0 {
		g.Resize(Viewport{Width: exact.X, Height: exact.Y, Density: density})
	} else if g.sinceResize >= resizeTicks {
		g.Resize(Viewport{
			Width: max(1, int(math.Round(width*density))), Height: max(1, int(math.Round(height*density))),
			Density: density, Insets: g.Host.Insets(), Touch: g.Host.Touch(),
		})
	}
	return float64(g.viewport.Width), float64(g.viewport.Height)
}

// Layout is required by [ebiten.Game], but the engine prefers LayoutF.
func (g *Game) Layout(width, height int) (int, int) {
	w, h := g.LayoutF(float64(width), float64(height))
	return int(w), int(h)
}

// Viewport returns the size of the picture.
func (g *Game) Viewport() Viewport { return g.viewport }

// Resize sets the size of the images that Draw will be given.
func (g *Game) Resize(v Viewport) {
	if v != g.viewport {
		g.viewport = v
		g.laidOut = nil
		g.sinceResize = 0
	}
}

// Update implements [ebiten.Game].
func (g *Game) Update() error {
	in := g.reader.Read()
	if in.Take(input.Fullscreen) {
		g.Session.Set(func(s *save.Settings) { s.Fullscreen = !ebiten.IsFullscreen() })
		in.AnyButton = false
	}
	if in.Take(input.Mute) {
		g.ToggleMute()
		in.AnyButton = false
	}
	if dropped := ebiten.DroppedFiles(); dropped != nil {
		g.Drop(dropped)
	}
	g.Step(in)
	g.apply(g.Session.Settings())
	g.applyStream()
	g.rememberWindow()
	return nil
}

// Drop takes in files, as if they had been dropped on the window.
func (g *Game) Drop(folder fs.FS) {
	files, _ := fs.ReadDir(folder, ".")
	for _, file := range files {
		g.Tasks.Run(func() func() {
			data, err := readFile(folder, file.Name())
			if err != nil {
				return func() { g.Session.tell("Cannot open", "%s cannot be read: %v.", file.Name(), cause(err)) }
			}
			return func() { g.Receive(file.Name(), data) }
		})
	}
}

// ToggleMute switches all sound off, or on again.
func (g *Game) ToggleMute() { g.Session.Set(func(s *save.Settings) { s.Muted = !s.Muted }) }

// apply passes on to the window and the speakers any settings that have changed.
func (g *Game) apply(s save.Settings) {
	if s == g.applied {
		return
	}
	if s.Fullscreen != g.applied.Fullscreen {
		ebiten.SetFullscreen(s.Fullscreen)
	}
	g.Sound.SetVolumes(float64(s.Effects)/save.MaxVolume, float64(s.Music)/save.MaxVolume)
	g.Sound.SetMuted(s.Muted)
	g.applied = s
}

// Close finishes any saving, drops all other work, and falls silent.
func (g *Game) Close() {
	for _, scene := range g.Stack.scenes {
		if closer, ok := scene.(Closer); ok {
			closer.Close()
		}
	}
	if g.Background != nil {
		g.Background.Close()
	}
	if g.Chat != nil {
		g.Chat.Close()
	}
	g.GoOffline()
	g.Flush()
	g.Worker.Close()
	if g.StopDrawing != nil {
		g.StopDrawing()
	}
	g.Sound.Close()
}

// Flush waits for every save and task.
func (g *Game) Flush() {
	for g.Busy() { // either can start the other
		g.Tasks.flush()
		g.Session.flush()
	}
}

// Busy reports whether a save or a task is under way.
func (g *Game) Busy() bool { return g.Session.Busy() || g.Tasks.busy() }

// Step is one Update, with the given input in place of the devices'.
func (g *Game) Step(in input.State) {
	g.keepTime()
	g.sinceResize++
	g.sinceDraw++
	g.Session.update()
	g.listen()
	if !g.Stack.Leaving() { // a task may want to open a scene
		g.Tasks.update()
	}
	if g.Background != nil && !g.Stack.Leaving() {
		g.Background.Update()
	}
	if g.Chat != nil {
		g.Chat.Update()
	}
	if len(g.Stack.scenes) == 1 { // the title holds no game
		g.Session.screensBehind = false
	}
	g.guardStorage()
	g.stale = g.stale || g.Stack.phase != showing
	g.Stack.advance(g.complete && g.laidOut == g.Stack.top())
	g.layOut()
	scene := g.Stack.top()
	switch g.Stack.phase {
	case loading: // its clock starts when it can be seen
		return
	case fadingOut:
		in = input.State{Device: in.Device}
	}
	g.input = in
	scene.Update(&g.input)
	g.stale = g.stale || !scene.Resting()
}

func (g *Game) layOut() {
	if top := g.Stack.top(); top != g.laidOut {
		top.Layout(g.viewport)
		g.laidOut = top
		g.emptied = true
		g.complete = false
		g.intact = nil
	}
}

// Settled reports whether a scene is on show, with no transition or save under way.
func (g *Game) Settled() bool { return g.Stack.phase == showing && !g.Busy() }

// Complete reports whether the last frame had all of its art.
func (g *Game) Complete() bool { return g.complete }

// Repaint has the next frame drawn in full, after something else has drawn on the screen.
func (g *Game) Repaint() { g.stale, g.intact = true, nil }

// Top returns the scene on top of the stack.
func (g *Game) Top() Scene { return g.Stack.top() }

// Draw implements [ebiten.Game]. A scene at rest leaves the screen untouched,
// which lets the engine stop presenting frames.
func (g *Game) Draw(screen *ebiten.Image) {
	g.layOut()
	limit := g.Session.Settings().FrameCap
	if !g.emptied && (!g.stale || limit > 0 && g.sinceDraw < ebiten.DefaultTPS/limit) {
		return
	}
	scene, keyed := g.Stack.top(), g.Backdrop() != save.Hall
	if g.Stack.phase == loading && !keyed {
		if g.emptied {
			screen.Fill(color.Black)
		}
		g.emptied = false
		g.stale = true
		g.intact = nil
		g.complete = scene.Draw(screen, Frame{Hidden: true})
		return
	}
	g.emptied, g.sinceDraw = false, 0
	if keyed {
		screen.Clear()
	}
	g.complete = scene.Draw(screen, Frame{Lead: g.lead(), Intact: screen == g.intact && !keyed})
	g.intact = screen
	// A key colour that dims stops being keyed out.
	if darkness := g.Stack.darkness(); darkness > 0 && !keyed {
		g.intact = nil
		size := screen.Bounds().Size()
		vector.FillRect(screen, 0, 0, float32(size.X), float32(size.Y), color.RGBA{A: uint8(darkness * 255)}, false)
	}
	g.stale = !g.complete || !scene.Resting()
}

const tickDuration = time.Second / ebiten.DefaultTPS

// keepTime advances tickedAt by exactly a tick, but never lets it drift far from
// the clock. Updates run when frames do, so on a 144 Hz screen they are uneven.
func (g *Game) keepTime() {
	now := g.Host.Now()
	g.tickedAt = g.tickedAt.Add(tickDuration)
	if late := now.Sub(g.tickedAt); late < 0 {
		g.tickedAt = now
	} else if late > tickDuration {
		g.tickedAt = now.Add(-tickDuration)
	}
}

// lead returns how far the present is past the last Update, in seconds. It is
// what makes motion smooth on screens faster than the tick rate.
func (g *Game) lead() float64 {
	if g.Stack.phase == loading || g.Session.Settings().FrameCap > 0 {
		return 0
	}
	return min(max(g.Host.Now().Sub(g.tickedAt).Seconds(), 0), 2*Tick)
}
