package scenes_test

import (
	"math"
	"strings"
	"testing"

	"throne/game"
	"throne/internal/input"
	"throne/internal/save"
	"throne/scenes/internal/drive"
	"throne/sim/career"
)

// replayScenes gives each replay's word for what a jump goes to.
var replayScenes = map[string]string{"theatre": "highlight", "phalanx-replay": "turn", "skirmish-replay": "round"}

// eachReplay runs a test in every mode's replay, paused a few steps from the start.
func eachReplay(t *testing.T, v game.Viewport, test func(t *testing.T, p *drive.Player, mark string)) {
	for scene, mark := range replayScenes {
		t.Run(scene, func(t *testing.T) {
			p := drive.Start(t, drive.HostWith(t, career.New(1)), scene, v)
			p.Tap("Restart", "Step on", "Step on", "Step on")
			test(t, p, mark)
		})
	}
}

func TestEveryReplayHasTheSameButtons(t *testing.T) {
	for _, v := range []game.Viewport{drive.Screens[0], drive.Screens[4], drive.Desktop} {
		eachReplay(t, v, func(t *testing.T, p *drive.Player, mark string) {
			tap := func(name string) float64 { return p.Moved(func() { p.Tap(name) }) }
			if p.ReplayIsPlaying() {
				t.Error("a step did not pause it")
			}
			on, back := tap("Step on"), tap("Step back")
			if on <= 0 || math.Abs(on+back) > 1e-9 {
				t.Errorf("a step on moved it by %v, and one back by %v", on, back)
			}
			p.Tap("Play")
			if !p.ReplayIsPlaying() {
				t.Error("Play left it paused")
			}
			p.Tap("Step on", "Next "+mark)
			on, back = tap("Next "+mark), tap("Previous "+mark)
			if on <= 0 || back >= 0 {
				t.Errorf("a jump on moved it by %v, and one back by %v", on, back)
			}

			p.Tap("Step on")
			line := p.Scene().Locate(p.Control("Timeline"))
			p.Drag(line.At(0.2, 0.7), line.At(1, 0.7))
			end := p.Position()
			p.Drag(line.At(0.9, 0.7), line.At(0.5, 0.7))
			if share := p.Position() / end; share < 0.4 || share > 0.6 {
				t.Errorf("a drag to the middle went to %v of %v", p.Position(), end)
			}

			played := func() float64 {
				p.Tap("Restart")
				p.Wait(6)
				return p.Position()
			}
			usual := played()
			p.Tap("Speed more")
			fast := played()
			p.Tap("Speed less", "Speed less")
			slow := played()
			if slow >= usual || usual >= fast {
				t.Errorf("½×, 1× and 2× reach %v, %v and %v", slow, usual, fast)
			}

			p.Tap("Copy code")
			if p.Device.Clipboard == "" || p.Device.Clipboard != p.ReplayCode() {
				t.Errorf("the clipboard holds %q", p.Device.Clipboard)
			}
		})
	}
}

func TestEveryReplayHasTheSameKeysInAndOutOfTheStreamView(t *testing.T) {
	for _, streaming := range []bool{false, true} {
		eachReplay(t, drive.Desktop, func(t *testing.T, p *drive.Player, _ string) {
			press := func(a input.Action) float64 { return p.Moved(func() { p.PressKey(input.Keyboard, a) }) }
			if streaming {
				press(input.Stream)
			} else {
				p.Scene().Controls().Focus(p.Control("Timeline"))
			}
			if press(input.Right) <= 0 || press(input.Left) >= 0 || p.ReplayIsPlaying() {
				t.Error("the arrows do not move it while it is paused")
			}
			press(input.Confirm)
			if !p.ReplayIsPlaying() {
				t.Error("Space did not play it")
			}
			press(input.Pause)
			if p.ReplayIsPlaying() {
				t.Error("K did not pause it")
			}
			press(input.PageDown)
			if press(input.PageDown) <= 0 || press(input.PageUp) >= 0 {
				t.Error("the page keys do not jump")
			}
			if press(input.End) <= 0 {
				t.Error("End did not go on")
			}
			p.Wait(10)
			press(input.Pause)
			if p.Position() > 1 || !p.ReplayIsPlaying() {
				t.Errorf("played from its end, it is at %v", p.Position())
			}
			usual := p.Position()
			press(input.Speed4)
			press(input.Home)
			if p.Position() > 1 {
				t.Errorf("Home went to %v", p.Position())
			}
			p.Wait(5)
			if p.Position() < 1.5*usual {
				t.Errorf("it reaches %v at 1×, and %v at 4×", usual, p.Position())
			}
			press(input.Copy)
			p.Settle()
			if p.Device.Clipboard == "" || p.Streaming() != streaming {
				t.Errorf("the clipboard holds %q, and streaming is %v", p.Device.Clipboard, p.Streaming())
			}
		})
	}
}

func TestAGamepadWalksTheTransportBar(t *testing.T) {
	eachReplay(t, drive.Desktop, func(t *testing.T, p *drive.Player, _ string) {
		p.PressKey(input.Gamepad, input.Right)
		if p.Moved(func() { p.PressKey(input.Gamepad, input.Confirm) }) <= 0 || p.ReplayIsPlaying() {
			t.Error("the button to the right of Play does not step on")
		}
		for range 4 { // past the jump and the speed
			p.PressKey(input.Gamepad, input.Right)
		}
		if !p.Control("Timeline").Focused() {
			p.PressKey(input.Gamepad, input.Up)
		}
		if p.Moved(func() { p.PressKey(input.Gamepad, input.Right) }) <= 0 {
			t.Error("the timeline cannot be reached")
		}
	})
}

func TestEveryReplaysStreamViewHasNoControlsAndABackdrop(t *testing.T) {
	screen := drive.NewScreen(t)
	eachReplay(t, drive.Small, func(t *testing.T, p *drive.Player, _ string) {
		p.Session.Set(func(s *save.Settings) { s.Backdrop = save.Magenta })
		p.Tap("Stream view")
		p.PressKey(input.Keyboard, input.Log)
		p.Wait(4)
		words := p.Words()
		if len(p.Scene().Controls().Shown()) > 0 || strings.Contains(words, "1×") || strings.Contains(words, "Theatre") || strings.Contains(words, "Replay") {
			t.Errorf("it has controls, and says %q", words)
		}
		if got := p.Picture(screen).RGBAAt(2, 150); got.R < 230 || got.G > 0 || got.B < 230 { // a board casts a shadow
			t.Errorf("its edge is %v", got)
		}
		p.Drag(p.Scene().View().Bounds.Center(), p.Scene().View().Bounds.Center())
		if p.Streaming() || p.Control("Play") == nil {
			t.Error("a tap did not bring the controls back")
		}
	})
}

func TestAReplayPlaysOnIfTheTimelineIsHiddenDuringADrag(t *testing.T) {
	eachReplay(t, drive.Desktop, func(t *testing.T, p *drive.Player, _ string) {
		p.Tap("Play")
		at := p.Scene().Locate(p.Control("Timeline")).At(0.3, 0.7)
		in := input.State{Device: input.Mouse, Pointer: input.Pointer{X: at.X, Y: at.Y, Pressed: true, Held: true}}
		p.Tick(in)
		in.Pointer.Pressed = false
		in.Add(input.Stream)
		p.Tick(in)
		if !p.ReplayIsPlaying() || !p.Streaming() {
			t.Error("it still waits for the handle to be let go")
		}
	})
}
