package scenes

import (
	"bytes"
	"image"
	"runtime"
	"testing"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"throne/game"
	"throne/internal/input"
	"throne/internal/save"
	"throne/internal/testkit/must"
	"throne/scenes/internal/duel/arena"
	"throne/scenes/internal/enginetest"
)

var small = game.Viewport{Width: 640, Height: 360, Density: 1}

func newScreen(t *testing.T) *ebiten.Image {
	t.Helper()
	enginetest.NeedDisplay(t)
	screen := ebiten.NewImage(small.Width, small.Height)
	t.Cleanup(screen.Deallocate)
	return screen
}

// picture draws until all the art is there.
func (p *player) picture(screen *ebiten.Image) *image.RGBA {
	for !p.scene().Draw(screen, game.Frame{}) {
		runtime.Gosched()
	}
	return enginetest.Pixels(screen)
}

// draws reports whether the game draws its next frame. It is given a new screen,
// since on the last one it would repaint only what has changed.
func (p *player) draws() bool {
	screen := ebiten.NewImage(small.Width, small.Height)
	defer screen.Deallocate()
	p.Draw(screen)
	return enginetest.Pixels(screen).RGBAAt(5, 5).A != 0
}

func TestAScreenAtRestDrawsNothingUntilSomethingChanges(t *testing.T) {
	screen := newScreen(t)
	for _, e := range catalogue() {
		if e.Name == "versus" || e.Name == "arena" || e.Name == "decree" || e.Name == "theatre" {
			continue // these are moving pictures
		}
		if e.Name == "online-tables" {
			continue // it asks again every few seconds
		}
		p := start(t, hostWith(t, sampleCareer(e)), e.Name, small)
		rests := func() bool {
			p.wait(e.Telling + 10)
			p.picture(screen)
			p.Draw(screen)
			p.wait(10)
			return !p.draws()
		}
		if p.Online != nil { // answers come in real time, and each one wakes the screen
			p.bide("rest in "+e.Name, rests)
		} else if !rests() {
			t.Errorf("%s draws at rest", e.Name)
		}
		if p.step(input.State{Pointer: input.Pointer{Moved: true}}); !p.draws() {
			t.Errorf("%s does not answer the mouse", e.Name)
		}
	}
}

func TestARestingCountdownIsDrawnOnceForEachChange(t *testing.T) {
	screen := newScreen(t)
	p := start(t, hostWith(t, crowded()), "hub", small)
	p.wait(10)
	p.picture(screen)
	p.Draw(screen)
	p.host.now = p.host.now.Add(time.Second)
	p.wait(0.1)
	if first, second := p.draws(), p.draws(); !first || second {
		t.Errorf("the next two frames were drawn: %v, %v", first, second)
	}
}

func TestSeekingShowsTheSameFrameAsPlaying(t *testing.T) {
	screen := newScreen(t)
	p := start(t, hostWith(t, crowded()), "arena", small)
	fight := p.scene().Screen.(*arena.Screen)
	fight.Seek(0)
	p.wait(20)
	played := p.picture(screen)
	fight.Seek(70)
	p.picture(screen)
	fight.Seek(20)
	differing := 0
	for i, v := range p.picture(screen).Pix {
		if max(v, played.Pix[i])-min(v, played.Pix[i]) > 8 {
			differing++
		}
	}
	if differing > 20 {
		t.Errorf("%d bytes differ", differing)
	}
}

func TestReducedMotionStillsTheHall(t *testing.T) {
	screen := newScreen(t)
	for _, calm := range []bool{false, true} {
		p := start(t, hostWith(t, crowded()), "hub", small)
		p.Session.Set(func(s *save.Settings) { s.ReducedMotion = calm })
		p.wait(0.1)
		before := p.picture(screen)
		if p.wait(0.5); bytes.Equal(before.Pix, p.picture(screen).Pix) != calm {
			t.Errorf("with reduced motion %v, stillness is %v", calm, !calm)
		}
	}
}

func TestEverySceneDrawsInAWindowOfAnyShape(t *testing.T) {
	screen := newScreen(t)
	for _, e := range catalogue() {
		p := start(t, hostWith(t, sampleCareer(e)), e.Name, small)
		for _, size := range []image.Point{{320, 320}, {100, 100}, {640, 100}, {100, 360}, {1, 1}} {
			p.Resize(game.Viewport{Width: size.X, Height: size.Y, Density: 1})
			screen.Clear()
			if p.wait(0.04); p.picture(screen).RGBAAt(size.X/2, size.Y/2).A == 0 {
				t.Errorf("%s is blank at %v", e.Name, size)
			}
		}
	}
}

func TestAToolsNameIsDrawnOverTheScreen(t *testing.T) {
	enginetest.NeedDisplay(t)
	screen := ebiten.NewImage(desktop.Width, desktop.Height)
	defer screen.Deallocate()
	for _, scene := range []string{"phalanx", "skirmish"} {
		p := start(t, hostWith(t, crowded()), scene, desktop)
		tool := p.locate("Resign")
		// The foot of the name's label hangs over the panel below the header.
		foot := image.Rect(-20, 45, 20, 50).Add(image.Pt(int(tool.X), int(tool.Y)))
		before := p.picture(screen)
		for range ebiten.DefaultTPS {
			p.step(input.State{Pointer: input.Pointer{X: tool.X, Y: tool.Y, Moved: true}})
		}
		after, covered := p.picture(screen), 0
		for y := foot.Min.Y; y < foot.Max.Y; y++ {
			for x := foot.Min.X; x < foot.Max.X; x++ {
				if before.RGBAAt(x, y) != after.RGBAAt(x, y) {
					covered++
				}
			}
		}
		if covered < foot.Dx()*foot.Dy()/2 {
			t.Errorf("in %s the label covers only %d pixels of the panel", scene, covered)
		}
	}
}

func TestTheFastestFightUnderTheDecreeTakesFewDrawCommands(t *testing.T) {
	const most, enginesOwn = 16, 2
	enginetest.NeedDisplay(t)
	screen := ebiten.NewImage(desktop.Width, desktop.Height)
	defer screen.Deallocate()
	w := newApp(hostWith(t, crowded()), SampleSeed)
	defer w.Canvas.Release()
	w.Resize(desktop)
	w.Reset(must.Get(find("decree")).Open(w))
	w.Stack.Reveal()
	p := &player{Game: w.Game, t: t}
	p.picture(screen)
	p.press(input.Keyboard, input.Speed4)
	worst := 0
	for range ebiten.DefaultTPS {
		p.step(input.State{})
		p.Draw(screen)
		enginetest.EndFrame()
		worst = max(worst, w.Canvas.Calls()+enginesOwn)
	}
	t.Logf("%d draw commands", worst)
	if worst > most || worst == enginesOwn {
		t.Errorf("the busiest frame took %d", worst)
	}
}
