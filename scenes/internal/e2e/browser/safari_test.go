//go:build chromium

package browser

import (
	"slices"
	"testing"

	"throne/sim/replay"
)

// likeSafari allows the clipboard and the file picker only while one of the player's own
// events is being handled.
const likeSafari = `
	window.board = ""; window.picked = 0
	const inEvent = () => window.event?.isTrusted && ["touchend", "mouseup", "keydown"].includes(window.event.type)
	const refusal = () => Promise.reject(new DOMException("The request is not allowed", "NotAllowedError"))
	const clipboard = navigator.clipboard ?? {} // a blank page has none
	clipboard.writeText = (text) => inEvent() ? Promise.resolve(window.board = text) : refusal()
	clipboard.readText = () => inEvent() ? Promise.resolve(window.board) : refusal()
	document.execCommand = () => false
	HTMLInputElement.prototype.click = () => { if (inEvent()) window.picked++ }`

// hold presses a control for long enough that the game sees it go down.
func (p *tab) hold(control string) {
	at := p.find(control)
	if p.device.touch {
		p.touch("touchStart", at)
		p.frames(3)
		p.touch("touchEnd")
		return
	}
	for _, kind := range []string{"mousePressed", "mouseReleased"} {
		p.send("Input.dispatchMouseEvent", object{"type": kind, "x": at["x"], "y": at["y"], "button": "left", "clickCount": 1})
		p.frames(3)
	}
}

func (p *tab) keystroke(key, code string, modifiers int) {
	for _, kind := range []string{"keyDown", "keyUp"} {
		p.send("Input.dispatchKeyEvent", object{"type": kind, "key": key, "code": code, "modifiers": modifiers})
		p.frames(2)
	}
}

func TestCopyPasteAndThePickerWorkUnderSafarisRule(t *testing.T) {
	for name, d := range map[string]device{"touch": phone, "mouse": laptop} {
		t.Run(name, func(t *testing.T) {
			p, game := start(t, d)
			p.prepare(likeSafari)
			p.open(game)
			p.tap("Settings", "Import")
			p.await("picked == 1")
			p.hold("Import")
			p.await("picked == 2")

			eval[any](p, "location.hash = %q", replay.KingCode(named("Cynewulf", 3)))
			p.expect("Cynewulf")
			p.tap("Copy code")
			p.await(`board.startsWith("throne1k")`)
			eval[any](p, "board = %q", replay.KingCode(named("Eadbald", 4)))
			p.tap("Paste code")
			p.expect("Eadbald")
			if picked := eval[int](p, "picked"); picked != 2 {
				t.Errorf("two presses opened %d pickers", picked)
			}
		})
	}
}

func TestKeysFollowTheLayoutUnderSafarisRule(t *testing.T) {
	skipIfShort(t)
	const control = 2
	p, game := start(t, laptop)
	p.prepare(likeSafari)
	p.open(game + "#" + duelCode())
	p.find("Copy code")
	p.keystroke("j", "KeyC", control)
	if board := eval[string](p, "board"); board != "" {
		t.Errorf("Dvorak's Ctrl+J copied %s", board)
	}
	for layout, key := range map[string][2]string{"Dvorak": {"c", "KeyI"}, "Russian": {"с", "KeyC"}} {
		eval[any](p, `board = ""`)
		p.keystroke(key[0], key[1], control)
		p.until("a copy on "+layout, func() bool { return eval[string](p, "board") != "" })
	}

	eval[any](p, "location.hash = 'throne1d'")
	p.expect("Cannot open")
	p.keystroke("Enter", "Enter", 0)
	p.expect("Osric", "Wulfhere")
}

func TestABrowserThatWillNotKeepItsStorageOffersAnExport(t *testing.T) {
	p, game := start(t, phone)
	dir := p.allowDownloads()
	p.prepare(`if (navigator.storage) navigator.storage.persist = async () => false`)
	p.open(game)
	p.tap("DUEL", "LADDER", "FORGE", "CROWN HIM", "FIGHT")
	p.tap("SKIP")
	p.until("the warning, back in the hall", func() bool {
		if slices.Contains(p.look().Controls, "Not now") {
			return true
		}
		p.keystroke("Escape", "Escape", 0)
		p.frames(60)
		return false
	})
	p.expect("Keep a copy")
	p.tap("Export")
	p.downloaded(dir, "throne-profile-*.json")
	p.expect("1 replay")
}
