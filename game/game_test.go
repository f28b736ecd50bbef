package game

import (
	"math"
	"slices"
	"testing"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"throne/internal/input"
	"throne/internal/save"
)

// fakeHost has a clock that moves only when told to.
type fakeHost struct {
	Desktop
	now time.Time
}

func (h *fakeHost) Now() time.Time { return h.now }

func newHost() *fakeHost {
	return &fakeHost{Desktop{Saves: new(save.Memory)}, time.Date(2030, 1, 1, 0, 0, 0, 0, time.UTC)}
}

// probe is a scene that counts what is done to it.
type probe struct {
	entered, updates, confirms, draws int
	viewport                          Viewport
	lead                              float64
	resting, waiting, intact          bool
}

func (p *probe) Enter()            { p.entered++ }
func (p *probe) Layout(v Viewport) { p.viewport = v }
func (p *probe) Resting() bool     { return p.resting }

func (p *probe) Update(in *input.State) {
	p.updates++
	if in.Has(input.Confirm) {
		p.confirms++
	}
}

func (p *probe) Draw(_ *ebiten.Image, f Frame) bool {
	p.draws, p.lead, p.intact = p.draws+1, f.Lead, f.Intact
	return !p.waiting
}

var screen = ebiten.NewImage(4, 4)

func start(host *fakeHost, s Scene) *Game {
	g := New(host, 1)
	g.Resize(Viewport{Width: 4, Height: 4, Density: 1})
	g.Stack.Reset(s)
	return g
}

func frames(g *Game, n int, in input.State) {
	for range n {
		g.Step(in)
		g.Draw(screen)
	}
}

func TestPushPopAndReplace(t *testing.T) {
	a, b, c := new(probe), new(probe), new(probe)
	g := start(newHost(), a)
	for _, step := range []struct {
		do   func()
		want []Scene
	}{
		{g.Stack.Pop, []Scene{a}},
		{func() { g.Stack.Push(b); g.Stack.Push(c) }, []Scene{a, b}}, // a double click
		{func() { g.Stack.Replace(c) }, []Scene{a, c}},
		{g.Stack.Pop, []Scene{a}},
	} {
		step.do()
		frames(g, 40, input.State{})
		if !slices.Equal(g.Stack.scenes, step.want) || !g.Settled() {
			t.Fatalf("the stack is %v, want %v", g.Stack.scenes, step.want)
		}
	}
	if a.entered != 2 || c.viewport.Width != 4 {
		t.Errorf("entered %d times, and laid out for %+v", a.entered, c.viewport)
	}
}

func TestASceneHearsNothingAsItLeavesAndWaitsForItsArt(t *testing.T) {
	leaving, arriving := new(probe), &probe{waiting: true}
	g := start(newHost(), leaving)
	frames(g, 40, input.State{})
	var confirm input.State
	confirm.Add(input.Confirm)
	g.Stack.Push(arriving)
	frames(g, 60, confirm)
	if leaving.confirms != 0 || arriving.updates != 0 {
		t.Fatalf("%d presses got through, and %d ticks passed in the dark", leaving.confirms, arriving.updates)
	}
	arriving.waiting = false
	frames(g, 3, confirm)
	if arriving.confirms == 0 {
		t.Error("the scene never started")
	}
}

func TestARestingSceneIsDrawnOnlyOnResize(t *testing.T) {
	p := &probe{resting: true}
	g := start(newHost(), p)
	frames(g, 40, input.State{})
	p.draws = 0
	frames(g, 600, input.State{})
	if p.draws != 0 {
		t.Fatalf("%d draws at rest", p.draws)
	}
	g.Resize(Viewport{Width: 8, Height: 4, Density: 1})
	frames(g, 10, input.State{})
	if p.draws != 1 || p.viewport.Width != 8 {
		t.Errorf("%d draws after a resize, at %+v", p.draws, p.viewport)
	}
}

func TestTheScreenIsIntactOnlyIfNothingElseHasDrawnOnIt(t *testing.T) {
	p := new(probe)
	g := start(newHost(), p)
	for g.Stack.phase != showing {
		frames(g, 1, input.State{})
		if p.intact {
			t.Fatal("it is intact after a darkened frame")
		}
	}
	for name, disturb := range map[string]func(){
		"a resize":       func() { g.Resize(Viewport{Width: 4, Height: 4, Density: 2}) },
		"a repaint":      g.Repaint,
		"another screen": func() { g.Draw(ebiten.NewImage(4, 4)) },
	} {
		frames(g, 2, input.State{})
		if !p.intact {
			t.Errorf("it is not intact before %s", name)
		}
		disturb()
		frames(g, 1, input.State{})
		if p.intact {
			t.Errorf("it is intact after %s", name)
		}
	}
}

func TestASceneThatIsResetIsLaidOutBeforeItRuns(t *testing.T) {
	g, fresh := start(newHost(), new(probe)), new(probe)
	frames(g, 40, input.State{})
	g.Stack.Reset(fresh)
	g.Draw(screen)
	if fresh.viewport.Width != 4 {
		t.Errorf("it was drawn at %+v", fresh.viewport)
	}
}

func TestAFrameCapDrawsEveryOtherTick(t *testing.T) {
	p := new(probe)
	g := start(newHost(), p)
	g.Session.Set(func(s *save.Settings) { s.FrameCap = 30 })
	frames(g, 40, input.State{})
	p.draws = 0
	frames(g, 60, input.State{})
	if p.draws != 30 {
		t.Errorf("%d frames in a second", p.draws)
	}
}

func TestMotionIsEvenOnFastScreens(t *testing.T) {
	for _, hertz := range []int{60, 75, 120, 144, 240} {
		host, p := newHost(), new(probe)
		g := start(host, p)
		g.Stack.Reveal()
		began, ticks, last := host.now, 0, 0.0
		for frame := 1; frame <= 2*hertz; frame++ {
			host.now = began.Add(time.Duration(frame) * time.Second / time.Duration(hertz))
			for ; ticks < frame*60/hertz; ticks++ {
				g.Step(input.State{})
			}
			g.Draw(screen)
			shown := float64(p.updates)*Tick + p.lead
			if step := shown - last; frame > hertz && math.Abs(step*float64(hertz)-1) > 0.01 {
				t.Fatalf("at %d Hz frame %d moved on by %.2f ms", hertz, frame, step*1000)
			}
			last = shown
		}
	}
}

type closing struct {
	probe
	closed int
}

func (c *closing) Close() { c.closed++ }

func TestASceneIsClosedHoweverItLeavesTheStack(t *testing.T) {
	for way, leave := range map[string]func(*Stack){
		"Pop":     (*Stack).Pop,
		"Replace": func(st *Stack) { st.Replace(new(probe)) },
		"Reset":   func(st *Stack) { st.Reset(st.scenes[0]) },
	} {
		under, over := new(closing), new(closing)
		g := start(newHost(), under)
		g.Stack.Reset(under, over)
		leave(&g.Stack)
		frames(g, 30, input.State{})
		if under.closed != 0 || over.closed != 1 {
			t.Errorf("%s closed them %d and %d times", way, under.closed, over.closed)
		}
	}
}
