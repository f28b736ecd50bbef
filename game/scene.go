package game

import (
	"slices"

	"github.com/hajimehoshi/ebiten/v2"

	"throne/internal/input"
)

// Tick is the time that one Update stands for, in seconds.
const Tick = 1.0 / ebiten.DefaultTPS

// Viewport is the surface that a scene fills.
type Viewport struct {
	Width, Height int // in pixels
	// Density is the number of pixels to a device-independent pixel.
	Density float64
	Insets  Insets
	// Touch means that fingers are the main way to point, so nothing may shrink.
	Touch bool
}

// Frame is the occasion of a Draw.
type Frame struct {
	// Lead is the seconds since the last Update.
	Lead float64
	// Intact means that the screen is just as the scene's last Draw left it.
	Intact bool
	// Hidden means that the screen is dark, and is to be left so. The scene only gets
	// its art ready.
	Hidden bool
}

// Scene is one screen of the game.
type Scene interface {
	// Enter is called each time that the scene comes to the top of the stack.
	Enter()
	// Layout is called after Enter, and whenever the viewport changes.
	Layout(Viewport)
	// Update advances the scene by a Tick.
	Update(*input.State)
	// Draw covers the whole screen with the scene, and reports whether all of its
	// art was ready.
	Draw(screen *ebiten.Image, f Frame) (complete bool)
	// Resting reports whether Draw would paint the same as last time.
	Resting() bool
}

// Closer is a scene with something to put away when it leaves the stack, or the game ends.
type Closer interface{ Close() }

// The phases of a transition, in ticks.
const (
	fadeOutTicks = 8
	fadeInTicks  = 12
	// patienceTicks bounds the wait in the dark for a scene's art.
	patienceTicks = 120
)

type phase uint8

const (
	loading phase = iota
	fadingIn
	showing
	fadingOut
)

// Stack holds the open scenes, and fades through black between them. Changes
// asked for while a scene is already leaving are ignored, so a double click
// cannot open two.
type Stack struct {
	scenes []Scene
	next   []Scene // what scenes becomes once the fade out ends
	phase  phase
	ticks  int // spent in this phase
}

// Push opens s over the current scene.
func (st *Stack) Push(s Scene) { st.change(len(st.scenes), s) }

// Replace closes the current scene and opens s.
func (st *Stack) Replace(s Scene) { st.change(len(st.scenes)-1, s) }

// OverFirst closes every scene but the first, and opens others over that, the last on top.
func (st *Stack) OverFirst(scenes ...Scene) { st.change(1, scenes...) }

// Pop closes the current scene, unless it is the only one.
func (st *Stack) Pop() {
	if len(st.scenes) > 1 {
		st.change(len(st.scenes) - 1)
	}
}

// Reset replaces every scene at once, the last on top.
func (st *Stack) Reset(scenes ...Scene) {
	for _, old := range st.scenes {
		if closer, ok := old.(Closer); ok && !slices.Contains(scenes, old) {
			closer.Close()
		}
	}
	st.scenes = scenes
	st.begin(loading)
	st.top().Enter()
}

// Leaving reports whether the top scene is fading out.
func (st *Stack) Leaving() bool { return st.phase == fadingOut }

// Reveal shows the top scene now, without a fade.
func (st *Stack) Reveal() { st.begin(showing) }

func (st *Stack) change(keep int, add ...Scene) {
	if !st.Leaving() {
		st.next = slices.Concat(st.scenes[:keep], add)
		darkness := st.darkness()
		st.begin(fadingOut)
		st.ticks = int(darkness * fadeOutTicks)
	}
}

func (st *Stack) top() Scene { return st.scenes[len(st.scenes)-1] }

func (st *Stack) begin(p phase) { st.phase, st.ticks = p, 0 }

// advance moves the transition on by a tick. complete says that the top scene has
// drawn in full.
func (st *Stack) advance(complete bool) {
	st.ticks++
	switch {
	case st.phase == fadingOut && st.ticks >= fadeOutTicks:
		st.Reset(st.next...)
	case st.phase == loading && (complete || st.ticks >= patienceTicks):
		st.begin(fadingIn)
	case st.phase == fadingIn && st.ticks >= fadeInTicks:
		st.begin(showing)
	}
}

// darkness returns how much of the top scene the transition hides, from 0 to 1.
func (st *Stack) darkness() float64 {
	switch st.phase {
	case loading:
		return 1
	case fadingIn:
		return 1 - float64(st.ticks)/fadeInTicks
	case fadingOut:
		return float64(st.ticks) / fadeOutTicks
	default:
		return 0
	}
}
