package browser

import (
	"errors"
	"syscall/js"

	"throne/internal/input"
	"throne/internal/jscall"
)

// clipboard is the system's. Script may read it only by leave, but a paste
// shortcut hands its text over unasked.
type clipboard struct {
	shortcut bool // it is being pressed
	pasted   *string
}

func (c *clipboard) watchPastes() {
	// The engine cancels every key, and with this one the paste event.
	uncancellable := js.FuncOf(func(js.Value, []js.Value) any { return nil })
	listen(window, "keydown", func(e js.Value) {
		action, isLetter := letterAction(e)
		c.shortcut = isLetter && action == input.Paste
		if c.shortcut {
			e.Set("preventDefault", uncancellable)
		}
	})
	listen(window, "paste", func(e js.Value) {
		if c.shortcut {
			e.Call("preventDefault") // or a name field would get the text twice
			c.shortcut, c.pasted = false, new(e.Get("clipboardData").Call("getData", "text/plain").String())
		}
	})
	listen(window, "pointerdown", func(js.Value) { c.shortcut, c.pasted = false, nil })
}

// Copy implements [game.Host].
func (*clipboard) Copy(text string) error {
	if system := navigator.Get("clipboard"); system.Truthy() {
		if _, err := jscall.Await(func() js.Value { return system.Call("writeText", text) }); err == nil {
			return nil
		}
	}
	return copySelected(text)
}

// copySelected is the old way, and the only one over plain HTTP or in a frame.
func copySelected(text string) error {
	focus, box := document.Get("activeElement"), document.Call("createElement", "textarea")
	box.Set("value", text)
	box.Set("readOnly", true) // which keeps a soft keyboard away
	box.Get("style").Set("cssText", "position:fixed;top:0;opacity:0")
	document.Get("body").Call("append", box)
	box.Call("select")
	copied := document.Call("execCommand", "copy").Bool()
	box.Call("remove")
	focus.Call("focus")
	if !copied {
		return errors.New("this browser does not let the page copy")
	}
	return nil
}

// Paste implements [game.Host].
func (c *clipboard) Paste() (string, error) {
	if text := c.pasted; text != nil {
		c.pasted = nil
		return *text, nil
	}
	if system := navigator.Get("clipboard"); system.Truthy() && system.Get("readText").Truthy() {
		if text, err := jscall.Await(func() js.Value { return system.Call("readText") }); err == nil {
			return text.String(), nil
		}
	}
	return "", errors.New("this browser does not let the page see it; allow that in the site's settings, or press Ctrl+V")
}
