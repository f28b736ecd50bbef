package scenes

import (
	"math"
	"strings"
	"testing"

	"throne/game"
	"throne/internal/input"
	"throne/internal/save"
	duelreplay "throne/scenes/internal/duel/replay"
	phalanxreplay "throne/scenes/internal/phalanx/replay"
	skirmishreplay "throne/scenes/internal/skirmish/replay"
	"throne/sim/career"
)

// replayScenes gives each replay's word for what a jump goes to.
var replayScenes = map[string]string{"theatre": "highlight", "phalanx-replay": "turn", "skirmish-replay": "round"}

// position returns where a replay is, in seconds or actions.
func (p *player) position() float64 {
	switch s := p.scene().Screen.(type) {
	case *phalanxreplay.Screen:
		return float64(s.Bookmark().At)
	case *skirmishreplay.Screen:
		return float64(s.Bookmark().At)
	default:
		return s.(*duelreplay.Screen).Seconds()
	}
}

// moved returns how far something moves a replay.
func (p *player) moved(do func()) float64 {
	before := p.position()
	do()
	return p.position() - before
}

func (p *player) replayIsPlaying() bool { return p.moved(func() { p.wait(5) }) > 0 }

// eachReplay runs a test in every mode's replay, paused a few steps from the start.
func eachReplay(t *testing.T, v game.Viewport, test func(t *testing.T, p *player, mark string)) {
	for scene, mark := range replayScenes {
		t.Run(scene, func(t *testing.T) {
			p := start(t, hostWith(t, career.New(1)), scene, v)
			p.tap("Restart", "Step on", "Step on", "Step on")
			test(t, p, mark)
		})
	}
}

func TestEveryReplayHasTheSameButtons(t *testing.T) {
	for _, v := range []game.Viewport{screens[0], screens[4], desktop} {
		eachReplay(t, v, func(t *testing.T, p *player, mark string) {
			tap := func(name string) float64 { return p.moved(func() { p.tap(name) }) }
			if p.replayIsPlaying() {
				t.Error("a step did not pause it")
			}
			on, back := tap("Step on"), tap("Step back")
			if on <= 0 || math.Abs(on+back) > 1e-9 {
				t.Errorf("a step on moved it by %v, and one back by %v", on, back)
			}
			p.tap("Play")
			if !p.replayIsPlaying() {
				t.Error("Play left it paused")
			}
			p.tap("Step on", "Next "+mark)
			on, back = tap("Next "+mark), tap("Previous "+mark)
			if on <= 0 || back >= 0 {
				t.Errorf("a jump on moved it by %v, and one back by %v", on, back)
			}

			p.tap("Step on")
			line := p.scene().Locate(p.control("Timeline"))
			p.drag(line.At(0.2, 0.7), line.At(1, 0.7))
			end := p.position()
			p.drag(line.At(0.9, 0.7), line.At(0.5, 0.7))
			if share := p.position() / end; share < 0.4 || share > 0.6 {
				t.Errorf("a drag to the middle went to %v of %v", p.position(), end)
			}

			played := func() float64 {
				p.tap("Restart")
				p.wait(6)
				return p.position()
			}
			usual := played()
			p.tap("Speed more")
			fast := played()
			p.tap("Speed less", "Speed less")
			slow := played()
			if slow >= usual || usual >= fast {
				t.Errorf("½×, 1× and 2× reach %v, %v and %v", slow, usual, fast)
			}

			p.tap("Copy code")
			if p.host.clipboard == "" || p.host.clipboard != p.ReplayCode() {
				t.Errorf("the clipboard holds %q", p.host.clipboard)
			}
		})
	}
}

func TestEveryReplayHasTheSameKeysInAndOutOfTheStreamView(t *testing.T) {
	for _, streaming := range []bool{false, true} {
		eachReplay(t, desktop, func(t *testing.T, p *player, _ string) {
			press := func(a input.Action) float64 { return p.moved(func() { p.press(input.Keyboard, a) }) }
			if streaming {
				press(input.Stream)
			} else {
				p.scene().Controls().Focus(p.control("Timeline"))
			}
			if press(input.Right) <= 0 || press(input.Left) >= 0 || p.replayIsPlaying() {
				t.Error("the arrows do not move it while it is paused")
			}
			press(input.Confirm)
			if !p.replayIsPlaying() {
				t.Error("Space did not play it")
			}
			press(input.Pause)
			if p.replayIsPlaying() {
				t.Error("K did not pause it")
			}
			press(input.PageDown)
			if press(input.PageDown) <= 0 || press(input.PageUp) >= 0 {
				t.Error("the page keys do not jump")
			}
			if press(input.End) <= 0 {
				t.Error("End did not go on")
			}
			p.wait(10)
			press(input.Pause)
			if p.position() > 1 || !p.replayIsPlaying() {
				t.Errorf("played from its end, it is at %v", p.position())
			}
			usual := p.position()
			press(input.Speed4)
			press(input.Home)
			if p.position() > 1 {
				t.Errorf("Home went to %v", p.position())
			}
			p.wait(5)
			if p.position() < 1.5*usual {
				t.Errorf("it reaches %v at 1×, and %v at 4×", usual, p.position())
			}
			press(input.Copy)
			p.settle()
			if p.host.clipboard == "" || p.Streaming() != streaming {
				t.Errorf("the clipboard holds %q, and streaming is %v", p.host.clipboard, p.Streaming())
			}
		})
	}
}

func TestAGamepadWalksTheTransportBar(t *testing.T) {
	eachReplay(t, desktop, func(t *testing.T, p *player, _ string) {
		p.press(input.Gamepad, input.Right)
		if p.moved(func() { p.press(input.Gamepad, input.Confirm) }) <= 0 || p.replayIsPlaying() {
			t.Error("the button to the right of Play does not step on")
		}
		for range 4 { // past the jump and the speed
			p.press(input.Gamepad, input.Right)
		}
		if !p.control("Timeline").Focused() {
			p.press(input.Gamepad, input.Up)
		}
		if p.moved(func() { p.press(input.Gamepad, input.Right) }) <= 0 {
			t.Error("the timeline cannot be reached")
		}
	})
}

func TestEveryReplaysStreamViewHasNoControlsAndABackdrop(t *testing.T) {
	screen := newScreen(t)
	eachReplay(t, small, func(t *testing.T, p *player, _ string) {
		p.Session.Set(func(s *save.Settings) { s.Backdrop = save.Magenta })
		p.tap("Stream view")
		p.press(input.Keyboard, input.Log)
		p.wait(4)
		words := p.words()
		if len(p.scene().Controls().Shown()) > 0 || strings.Contains(words, "1×") || strings.Contains(words, "Theatre") || strings.Contains(words, "Replay") {
			t.Errorf("it has controls, and says %q", words)
		}
		if got := p.picture(screen).RGBAAt(2, 150); got.R < 230 || got.G > 0 || got.B < 230 { // a board casts a shadow
			t.Errorf("its edge is %v", got)
		}
		p.drag(p.scene().View().Bounds.Center(), p.scene().View().Bounds.Center())
		if p.Streaming() || p.control("Play") == nil {
			t.Error("a tap did not bring the controls back")
		}
	})
}

func TestAReplayPlaysOnIfTheTimelineIsHiddenDuringADrag(t *testing.T) {
	eachReplay(t, desktop, func(t *testing.T, p *player, _ string) {
		p.tap("Play")
		at := p.scene().Locate(p.control("Timeline")).At(0.3, 0.7)
		in := input.State{Device: input.Mouse, Pointer: input.Pointer{X: at.X, Y: at.Y, Pressed: true, Held: true}}
		p.step(in)
		in.Pointer.Pressed = false
		in.Add(input.Stream)
		p.step(in)
		if !p.replayIsPlaying() || !p.Streaming() {
			t.Error("it still waits for the handle to be let go")
		}
	})
}
