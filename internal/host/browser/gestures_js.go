package browser

import (
	"strings"
	"syscall/js"

	"throne/internal/input"
)

// Safari allows the clipboard and the file picker only inside the player's own event, and
// the engine would report that event a frame later. So whatever presses a button is played
// from its handler.

// playNow runs some ticks between two frames. It reports false if a frame is under way.
func (p *page) playNow(ticks func() []input.State) bool {
	if !p.shown || !p.frame.TryLock() {
		return false
	}
	// A handler must not block, as a tick that reads pixels would. Go runs all its goroutines,
	// tasks included, as far as they can go before the handler returns.
	go func() {
		defer p.frame.Unlock()
		for _, in := range ticks() {
			p.Step(in)
		}
	}()
	return true
}

// liftNow plays the end of a touch or a click, and reports whether it could.
func (p *page) liftNow(d input.Device, point js.Value, unseen bool) bool {
	if unseen && softKeyboardIsUp() { // only the engine knows how far that has shifted the picture
		return false
	}
	// The engine fits the picture in the middle of the canvas.
	v, box := p.Viewport(), p.canvas.Call("getBoundingClientRect")
	width, height := box.Get("width").Float(), box.Get("height").Float()
	scale := max(float64(v.Width)/width, float64(v.Height)/height)
	x := (point.Get("clientX").Float()-width/2)*scale + float64(v.Width)/2
	y := (point.Get("clientY").Float()-height/2)*scale + float64(v.Height)/2
	return p.playNow(func() []input.State { return p.Lift(d, x, y, unseen) })
}

func softKeyboardIsUp() bool {
	visible := window.Get("visualViewport")
	return visible.Truthy() && visible.Get("height").Float() < window.Get("innerHeight").Float()-1
}

func (p *page) watchMouse() {
	isClick := func(e js.Value) bool { return e.Get("button").Int() == 0 && e.Get("target").Equal(p.canvas) }
	listen(window, "mousedown", func(e js.Value) {
		if isClick(e) {
			p.unseenClick = true
		}
	})
	listen(window, "mouseup", func(e js.Value) {
		if isClick(e) && p.liftNow(input.Mouse, e, p.unseenClick) {
			p.unseenClick = false
		}
	})
}

func (p *page) watchKeys() {
	listen(window, "keydown", func(e js.Value) {
		if !e.Get("repeat").Truthy() && !e.Get("altKey").Truthy() {
			p.keyDown(e)
		}
	})
}

func (p *page) keyDown(e js.Value) {
	typing := !e.Get("target").Equal(p.canvas)
	key := e.Get("key").String()
	action, isLetter := letterAction(e)
	switch {
	case isLetter && action == input.Paste: // its text comes with the next event
		p.Press(action)
	case typing:
	case isLetter:
		if !p.pressNow(action) {
			p.Press(action)
		}
	case commanding(e):
	case key == " " && p.pressNow(input.Confirm), key == "Enter" && p.pressNow(input.Confirm, input.Submit):
		e.Call("preventDefault")
		e.Call("stopPropagation") // or the engine would report it again
	}
}

func (p *page) pressNow(actions ...input.Action) bool {
	return p.playNow(func() []input.State { return []input.State{p.Keystroke(actions...)} })
}

// letterAction returns the action of a key event in the player's layout.
func letterAction(e js.Value) (input.Action, bool) {
	place := strings.TrimPrefix(e.Get("code").String(), "Key")
	return input.LetterAction(e.Get("key").String(), place, commanding(e))
}
