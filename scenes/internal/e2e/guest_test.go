// Package e2e drives the real program from outside, with injected input.
package e2e

import (
	"image"
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"sync"
	"testing"
	"time"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/exp/vmhost"

	"throne/game"
	"throne/internal/save"
	"throne/scenes"
	"throne/scenes/internal/enginetest"
	"throne/scenes/internal/gfx/geom"
	"throne/scenes/internal/ui"
	"throne/sim/career"
)

var workDir string

func TestMain(m *testing.M) {
	var err error
	if workDir, err = os.MkdirTemp("", "throne"); err != nil {
		panic(err)
	}
	defer os.RemoveAll(workDir)
	enginetest.Main(m)
}

var buildGame = sync.OnceValues(func() (string, error) {
	binary := filepath.Join(workDir, "throne.exe")
	build := exec.Command("go", "build", "-tags", "ebitenginevmguest", "-o", binary, "throne/cmd/throne")
	build.Stderr = os.Stderr
	return binary, build.Run()
})

// guest is a running game, with its default settings.
type guest struct {
	*vmhost.GuestSession
	t      *testing.T
	dir    string
	screen *ebiten.Image
	typing *vmhost.GuestTextInput
	quit   func()
}

func launch(t *testing.T, dir string, size image.Point, seed int) *guest {
	t.Helper()
	enginetest.NeedDisplay(t)
	g := &guest{t: t, dir: dir, screen: ebiten.NewImage(size.X, size.Y)}
	binary, err := buildGame()
	g.check(err)
	listener, err := net.ListenUnix("unix", &net.UnixAddr{Name: filepath.Join(workDir, "socket")})
	g.check(err)
	defer listener.Close()
	endpoint, err := vmhost.EndpointURLFromAddr(listener.Addr())
	g.check(err)

	process := exec.Command(binary, "--data-dir", dir, "--seed", strconv.Itoa(seed))
	process.Env, process.Stderr = append(os.Environ(), "EBITENGINE_VM_ENDPOINT="+endpoint), os.Stderr
	// Sound is on, but on Linux there is no device: the game must play in silence.
	process.Env = append(process.Env, "PULSE_SERVER=unix:"+filepath.Join(workDir, "no-sound"), "ALSA_CONFIG_PATH="+os.DevNull)
	g.check(process.Start())
	g.check(listener.SetDeadline(time.Now().Add(time.Minute)))
	conn, err := listener.Accept()
	g.check(err)
	g.GuestSession, err = vmhost.NewGuestSession(conn, &vmhost.NewGuestSessionOptions{
		IdleTimeout: time.Minute,
		OnTextInput: func(input *vmhost.GuestTextInput) { g.typing = input },
	})
	g.check(err)
	g.quit = sync.OnceFunc(func() {
		g.check(g.Close())
		g.check(process.Wait())
	})
	t.Cleanup(g.quit)
	g.check(g.SetOutsideScreen(g.screen))
	return g
}

func (g *guest) check(err error) {
	g.t.Helper()
	if err != nil {
		g.t.Fatal(err)
	}
}

// run plays some ticks and returns the frame after them.
func (g *guest) run(ticks int) *image.RGBA {
	g.t.Helper()
	g.AdvanceTicks(ticks)
	g.AdvanceFrame()
	g.WaitFrame()
	g.CompositeFrame()
	g.check(g.Err())
	return enginetest.Pixels(g.screen)
}

// until plays on, half a second at a time, until something is so.
func (g *guest) until(what string, so func(frame *image.RGBA) bool) {
	g.t.Helper()
	for range 400 {
		if so(g.run(30)) {
			return
		}
	}
	g.t.Fatalf("never reached %s", what)
}

// career reads what the game has saved, without disturbing it. The backup is
// written last, so what it holds is a save that has finished.
func (g *guest) career() career.State {
	copied := new(save.Memory)
	if data, err := save.Dir(g.dir).Read("profile.backup.json"); err == nil {
		g.check(copied.Write("profile.json", data))
	}
	l, err := save.NewStore(copied).Load()
	g.check(err)
	if l.Profile == nil {
		return career.State{}
	}
	return l.Profile.Career
}

// find returns where a control is, by laying out a sample of its scene at the
// guest's size.
func (g *guest) find(scene, control string) geom.Rect {
	g.t.Helper()
	sample, err := scenes.NewSample(scene, scenes.SampleSeed)
	g.check(err)
	size := g.screen.Bounds().Size()
	sample.Resize(game.Viewport{Width: size.X, Height: size.Y, Density: 1})
	sample.Play(sample.Telling)
	top := sample.Top().(*ui.Scene)
	for _, c := range top.Controls().Shown() {
		if c.Name == control {
			return c.Rect.Map(geom.Scale(top.View().Scale, top.View().Scale))
		}
	}
	g.t.Fatalf("%s has no control %q", scene, control)
	return geom.Rect{}
}

// await plays on until a gold button is fully lit, and returns its middle.
func (g *guest) await(scene, button string) geom.Vec {
	g.t.Helper()
	r := g.find(scene, button)
	probe := r.At(0.14, 0.42)
	if scene == "splash" { // the whole door is the control, and its plate is at the foot
		probe = r.At(0.2, 0.86)
	}
	g.until(scene+"'s "+button, func(frame *image.RGBA) bool {
		c := frame.RGBAAt(int(probe.X), int(probe.Y))
		return c.R > 200 && c.G > 150 && c.B < c.G
	})
	g.run(30)
	return r.Center()
}

func (g *guest) key(k ebiten.Key) {
	g.PressKey(k)
	g.AdvanceTicks(2)
	g.ReleaseKey(k)
	g.run(1)
}

func (g *guest) click(at geom.Vec) {
	g.MoveCursor(at.X, at.Y)
	g.PressMouseButton(ebiten.MouseButtonLeft)
	g.AdvanceTicks(2)
	g.ReleaseMouseButton(ebiten.MouseButtonLeft)
	g.run(1)
}

func (g *guest) tap(at geom.Vec) {
	g.PressTouch(1, at.X, at.Y)
	g.AdvanceTicks(2)
	g.ReleaseTouch(1)
	g.run(1)
}

func (g *guest) pad(button ebiten.StandardGamepadButton) {
	for _, pressed := range []bool{true, false} {
		g.UpdateGamepads([]vmhost.GamepadState{{
			Name:            "pad",
			StandardButtons: map[ebiten.StandardGamepadButton]vmhost.GamepadStandardButtonState{button: {Pressed: pressed, Value: 1}},
		}})
		g.run(2)
	}
}
