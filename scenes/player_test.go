package scenes

import (
	"strings"
	"testing"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"throne/game"
	"throne/internal/input"
	"throne/internal/save"
	"throne/scenes/internal/enginetest"
	"throne/scenes/internal/gfx/geom"
	"throne/scenes/internal/nav"
	"throne/scenes/internal/sample"
	"throne/scenes/internal/ui"
	"throne/sim/career"
)

func TestMain(m *testing.M) {
	confineNetwork()
	enginetest.Main(m)
}

// testHost has a clock and a clipboard that a test can set.
type testHost struct {
	game.Desktop
	now       time.Time
	clipboard string
}

func (h *testHost) Copy(text string) error {
	h.clipboard = text
	return nil
}

func (h *testHost) Paste() (string, error) { return h.clipboard, nil }

func (h *testHost) Now() time.Time { return h.now }

// player works the whole game by taps and keys, finding controls by name.
type player struct {
	*game.Game
	t    *testing.T
	host *testHost
}

var (
	desktop = game.Viewport{Width: 1280, Height: 720, Density: 1}
	phone   = game.Viewport{Width: 750, Height: 1624, Density: 2, Insets: game.Insets{Top: 44, Bottom: 34}}
)

var sampleCareers = map[string]career.State{}

// sampleCareer plays a scene's career only once, since a year of it takes a tenth of a second.
func sampleCareer(e nav.Sample) career.State {
	state, played := sampleCareers[e.Name]
	if !played {
		state = e.Career(SampleSeed)
		sampleCareers[e.Name] = state
	}
	return state
}

func hostWith(t *testing.T, state career.State) *testHost {
	t.Helper()
	host := &testHost{game.Desktop{Saves: new(save.Memory), Downloads: t.TempDir()}, time.Unix(int64(sample.Now), 0), ""}
	if err := save.NewStore(host.Saves).Save(save.Profile{Career: state, Settings: save.DefaultSettings()}); err != nil {
		t.Fatal(err)
	}
	return host
}

func start(t *testing.T, host *testHost, scene string, v game.Viewport) *player {
	t.Helper()
	g, err := New(host, SampleSeed, scene)
	if err != nil {
		t.Fatal(err)
	}
	p := &player{g, t, host}
	p.Resize(v)
	p.settle()
	return p
}

func (p *player) scene() *ui.Scene { return p.Top().(*ui.Scene) }

func (p *player) state() *career.State { return p.Session.State() }

func (p *player) step(in input.State) {
	p.Step(in)
	p.Flush()
	p.Worker.Wait()
}

func (p *player) wait(seconds float64) {
	for range int(seconds / game.Tick) {
		p.step(input.State{Device: input.Touch})
	}
}

// settle waits out any save and transition.
func (p *player) settle() {
	for p.wait(0.1); !p.Settled(); {
		p.wait(0.1)
	}
}

func (p *player) control(name string) *ui.Control {
	for _, c := range p.scene().Controls().Shown() {
		if c.Name == name {
			return c
		}
	}
	return nil
}

func (p *player) locate(name string) geom.Vec {
	p.t.Helper()
	c := p.control(name)
	if c == nil {
		p.t.Fatalf("there is no %q on this screen, which says %q", name, p.words())
	}
	return p.scene().Locate(c).Center()
}

// aim locates a control, and pauses as a person would before one that is new or was just tapped.
func (p *player) aim(name string) geom.Vec {
	p.t.Helper()
	for range ebiten.DefaultTPS / 2 {
		c := p.control(name)
		if c == nil || c.Disabled || p.scene().Ready(c) {
			break
		}
		p.step(input.State{Device: input.Touch})
	}
	return p.locate(name)
}

func (p *player) drag(from, to geom.Vec) {
	p.step(input.State{Device: input.Touch, AnyButton: true, Pointer: input.Pointer{X: from.X, Y: from.Y, Pressed: true, Held: true}})
	p.step(input.State{Device: input.Touch, Pointer: input.Pointer{X: to.X, Y: to.Y, Held: true, Moved: from != to}})
	p.step(input.State{Device: input.Touch, Pointer: input.Pointer{X: to.X, Y: to.Y, Released: true}})
	p.settle()
}

// tap taps each named control in turn.
func (p *player) tap(names ...string) {
	p.t.Helper()
	for _, name := range names {
		at := p.aim(name)
		p.drag(at, at)
	}
}

func (p *player) press(device input.Device, a input.Action) {
	in := input.State{Device: device, AnyButton: true}
	in.Add(a)
	p.step(in)
}

func (p *player) words() (words string) {
	for _, box := range p.scene().Text() {
		words += box.Text + " "
	}
	return words
}

// expect fails unless each phrase is on the screen.
func (p *player) expect(phrases ...string) {
	p.t.Helper()
	for _, phrase := range phrases {
		if words := p.words(); !strings.Contains(words, phrase) {
			p.t.Fatalf("the screen does not say %q, but %q", phrase, words)
		}
	}
}

// pass moves the wall clock on, or back.
func (p *player) pass(d time.Duration) {
	p.host.now = p.host.now.Add(d)
	p.settle()
}

// watch skips from the VS splash to the verdict.
func (p *player) watch() {
	p.t.Helper()
	p.wait(3)
	p.settle()
	p.tap("SKIP")
	p.wait(4)
}
