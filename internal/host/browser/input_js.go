package browser

import (
	"slices"
	"syscall/js"

	"github.com/hajimehoshi/ebiten/v2"

	"throne/game"
	"throne/internal/input"
)

// fingers mends two gaps in the engine, which looks once a frame at what is down.
// It would miss a tap that falls between two frames, and it ignores a cancel.
type fingers struct {
	canvas js.Value
	unseen bool // a finger has come down since the engine looked
	// owed is set while a finger that has lifted is still being shown to the engine.
	owed bool
	ids  []ebiten.TouchID
}

// watchFingers gives the end of each touch to liftNow, and to the engine only if that declines it.
func watchFingers(canvas js.Value, liftNow func(d input.Device, point js.Value, unseen bool) bool, cancel func()) *fingers {
	f := &fingers{canvas: canvas}
	listen(window, "touchstart", func(js.Value) { f.unseen, f.owed = true, false })
	listen(window, "touchend", func(e js.Value) {
		if !e.Get("isTrusted").Bool() || e.Get("targetTouches").Length() > 0 || !e.Get("target").Equal(canvas) {
			return
		}
		if liftNow(input.Touch, e.Get("changedTouches").Index(0), f.unseen) {
			f.unseen = false
		} else if f.unseen {
			f.owed = true
			// The event itself must go on, since only a real one unlocks sound and typing.
			window.Get("Object").Call("defineProperty", e, "targetTouches", map[string]any{"value": e.Get("changedTouches")})
		}
	})
	listen(window, "touchcancel", func(js.Value) {
		f.unseen = false
		f.lift()
		cancel()
	})
	return f
}

// update follows each Update.
func (f *fingers) update() {
	f.ids = ebiten.AppendTouchIDs(f.ids[:0])
	if len(f.ids) == 0 {
		return
	}
	f.unseen = false
	if f.owed {
		f.lift()
	}
}

// lift tells the engine that no finger is down.
func (f *fingers) lift() {
	f.owed = false
	e := window.Get("Event").New("touchend")
	e.Set("targetTouches", []any{})
	f.canvas.Call("dispatchEvent", e)
}

// backGesture takes Android's Back for the game, which would otherwise leave the page.
type backGesture struct {
	watcher js.Value // undefined while the browser has it
	closed  js.Func
}

var closeWatcher = window.Get("CloseWatcher")

// claim takes the next Back, or gives it up.
func (b *backGesture) claim(g *game.Game, wanted bool) {
	held := b.watcher.Truthy()
	switch {
	case wanted && !held && closeWatcher.Truthy():
		b.closed = js.FuncOf(func(js.Value, []js.Value) any {
			g.Press(input.Back)
			b.claim(g, false) // a watcher serves only once
			return nil
		})
		b.watcher = closeWatcher.New()
		b.watcher.Set("onclose", b.closed)
	case held && !wanted:
		b.watcher.Call("destroy")
		b.closed.Release()
		b.watcher = js.Undefined()
	}
}

// isIOS is whether only the handler of a real touch can raise the soft keyboard.
var isIOS = window.Get("CSS").Call("supports", "-webkit-touch-callout", "none").Bool()

// startTyping hurries a field that has just got the focus. The engine would wait
// for another tap or key, and lose that one.
func startTyping() {
	if !isIOS && !window.Get("_ebitengine_textinput_x").IsUndefined() {
		document.Get("body").Call("dispatchEvent", window.Get("Event").New("keyup"))
	}
}

func commanding(key js.Value) bool { return key.Get("ctrlKey").Truthy() || key.Get("metaKey").Truthy() }

// spareShortcuts leaves the browser its own keys, all of which the engine would cancel.
func spareShortcuts() {
	listen(window, "keydown", func(e js.Value) {
		code := e.Get("code").String()
		modifier := slices.Contains([]string{"Control", "Meta"}, e.Get("key").String())
		_, ours := letterAction(e)
		if code == "F5" || code == "F12" || commanding(e) && !modifier && !ours {
			e.Call("stopPropagation")
		}
	})
}
