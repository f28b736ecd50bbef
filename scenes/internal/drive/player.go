// Package drive plays the whole game for the tests of its screens, by taps and keys.
package drive

import (
	"strings"
	"testing"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"throne/game"
	"throne/internal/input"
	"throne/internal/save"
	"throne/scenes"
	"throne/scenes/internal/enginetest"
	"throne/scenes/internal/gfx/geom"
	"throne/scenes/internal/nav"
	"throne/scenes/internal/sample"
	"throne/scenes/internal/ui"
	"throne/sim/career"
)

// Main runs the tests of a package of screens.
func Main(m *testing.M) {
	confineNetwork()
	enginetest.Main(m)
}

// Host has a clock and a clipboard that a test can set.
type Host struct {
	game.Desktop
	Time      time.Time
	Clipboard string
}

// Copy implements [game.Host].
func (h *Host) Copy(text string) error {
	h.Clipboard = text
	return nil
}

// Paste implements [game.Host].
func (h *Host) Paste() (string, error) { return h.Clipboard, nil }

// Now implements [game.Host].
func (h *Host) Now() time.Time { return h.Time }

// Player works the whole game by taps and keys, finding controls by name.
type Player struct {
	*game.Game
	T      *testing.T
	Device *Host
}

// The usual viewports.
var (
	Desktop = game.Viewport{Width: 1280, Height: 720, Density: 1}
	Phone   = game.Viewport{Width: 750, Height: 1624, Density: 2, Insets: game.Insets{Top: 44, Bottom: 34}}
)

var sampleCareers = map[string]career.State{}

// SampleCareer plays a scene's career only once, since a year of it takes a tenth of a second.
func SampleCareer(e nav.Sample) career.State {
	state, played := sampleCareers[e.Name]
	if !played {
		state = e.Career(scenes.SampleSeed)
		sampleCareers[e.Name] = state
	}
	return state
}

// HostWith returns a host whose memory holds a career.
func HostWith(t *testing.T, state career.State) *Host {
	t.Helper()
	host := &Host{game.Desktop{Saves: new(save.Memory), Downloads: t.TempDir()}, time.Unix(int64(sample.Now), 0), ""}
	if err := save.NewStore(host.Saves).Save(save.Profile{Career: state, Settings: save.DefaultSettings()}); err != nil {
		t.Fatal(err)
	}
	return host
}

// Start opens a scene in a viewport.
func Start(t *testing.T, host *Host, scene string, v game.Viewport) *Player {
	t.Helper()
	g, err := scenes.New(host, scenes.SampleSeed, scene)
	if err != nil {
		t.Fatal(err)
	}
	p := &Player{Game: g, T: t, Device: host}
	p.Resize(v)
	p.Settle()
	return p
}

// Scene returns the scene on top.
func (p *Player) Scene() *ui.Scene { return p.Top().(*ui.Scene) }

// State returns the local career.
func (p *Player) State() *career.State { return p.Session.State() }

// Tick plays one tick, and waits for its saves and calculations.
func (p *Player) Tick(in input.State) {
	p.Step(in)
	p.Flush()
	p.Worker.Wait()
}

// Wait plays some seconds with no input.
func (p *Player) Wait(seconds float64) {
	for range int(seconds / game.Tick) {
		p.Tick(input.State{Device: input.Touch})
	}
}

// Settle waits out any save and transition.
func (p *Player) Settle() {
	p.Wait(0.1)
	for !p.Settled() {
		p.Wait(0.1)
	}
}

// Control returns the control of a name that is on the screen, or nil.
func (p *Player) Control(name string) *ui.Control {
	for _, c := range p.Scene().Controls().Shown() {
		if c.Name == name {
			return c
		}
	}
	return nil
}

// Locate scrolls to a control, and returns its middle in pixels.
func (p *Player) Locate(name string) geom.Vec {
	p.T.Helper()
	c := p.Control(name)
	if c == nil {
		p.T.Fatalf("there is no %q on this screen, which says %q", name, p.Words())
	}
	return p.Scene().Locate(c).Center()
}

// Aim locates a control, and pauses as a person would before one that is new or was just tapped.
func (p *Player) Aim(name string) geom.Vec {
	p.T.Helper()
	for range ebiten.DefaultTPS / 2 {
		c := p.Control(name)
		if c == nil || c.Disabled || p.Scene().Ready(c) {
			break
		}
		p.Tick(input.State{Device: input.Touch})
	}
	return p.Locate(name)
}

// Drag moves a finger from one pixel to another.
func (p *Player) Drag(from, to geom.Vec) {
	p.Tick(input.State{Device: input.Touch, AnyButton: true, Pointer: input.Pointer{X: from.X, Y: from.Y, Pressed: true, Held: true}})
	p.Tick(input.State{Device: input.Touch, Pointer: input.Pointer{X: to.X, Y: to.Y, Held: true, Moved: from != to}})
	p.Tick(input.State{Device: input.Touch, Pointer: input.Pointer{X: to.X, Y: to.Y, Released: true}})
	p.Settle()
}

// Tap taps each named control in turn.
func (p *Player) Tap(names ...string) {
	p.T.Helper()
	for _, name := range names {
		at := p.Aim(name)
		p.Drag(at, at)
	}
}

// PressKey asks for an action on a device.
func (p *Player) PressKey(device input.Device, a input.Action) {
	in := input.State{Device: device, AnyButton: true}
	in.Add(a)
	p.Tick(in)
}

// Words returns all the text on the screen.
func (p *Player) Words() (words string) {
	for _, box := range p.Scene().Text() {
		words += box.Text + " "
	}
	return words
}

// Expect fails unless each phrase is on the screen.
func (p *Player) Expect(phrases ...string) {
	p.T.Helper()
	for _, phrase := range phrases {
		if words := p.Words(); !strings.Contains(words, phrase) {
			p.T.Fatalf("the screen does not say %q, but %q", phrase, words)
		}
	}
}

// Pass moves the wall clock on, or back.
func (p *Player) Pass(d time.Duration) {
	p.Device.Time = p.Device.Time.Add(d)
	p.Settle()
}

// Watch skips from the versus screen to the verdict.
func (p *Player) Watch() {
	p.T.Helper()
	p.Wait(3)
	p.Settle()
	p.Tap("SKIP")
	p.Wait(4)
}

// Asked reports whether a notice is up.
func (p *Player) Asked() bool { return p.Scene().Controls() != p.Scene().Screen.Controls() }
