//go:build chromium

package browser

import (
	"strconv"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"

	"throne/internal/save"
)

// listenIn keeps the page's audio context where a test can see it.
const listenIn = `AudioContext = class extends AudioContext { constructor(o) { super(o); window.audio = this } }`

func TestASecondTabCatchesUpAndAHiddenOneFallsSilent(t *testing.T) {
	browser, s := launch(t, chromedp.Flag("autoplay-policy", "document-user-activation-required")), serve(t, files(t, probed))
	stale := newTab(browser, t, phone, chromedp.WithNewWindow(false))
	stale.prepare(listenIn)
	stale.open(s.game)
	stale.await(`window.audio?.state == "suspended"`)
	// Neither of these counts as a gesture, so both requests for sound are left waiting.
	eval[any](stale, `[1, 2].forEach(() => document.dispatchEvent(new Event("keyup")))`)
	stale.tap("DUEL", "LADDER")
	stale.await(`audio.state == "running"`)
	stale.find("FORGE")

	ahead := newTab(browser, t, phone, chromedp.WithNewWindow(false))
	ahead.send("Page.bringToFront", nil)
	ahead.open(s.game)
	stale.await(`document.hidden && audio.state == "suspended"`)
	ahead.tap("DUEL", "LADDER", "FORGE", "CROWN HIM")
	ahead.find("FIGHT")
	king := ahead.profile().Career

	stale.send("Page.bringToFront", nil)
	stale.await(`audio.state == "running"`)
	stale.tap("FORGE")
	stale.expect("Caught up")
	if now := stale.profile().Career; !now.Crowned() || now.Player() != king.Player() {
		t.Errorf("the stale tab left %+v in place of %+v", now.Player(), king.Player())
	}
}

func TestRefusedStorageIsExplainedAndPlayGoesOn(t *testing.T) {
	skipIfShort(t)
	p, game := start(t, phone)
	p.prepare(`Object.defineProperty(window, "localStorage", {get() { throw new DOMException("Access is denied", "SecurityError") }})`)
	p.open(game)
	p.expect("Cannot save", "site data")
	p.shoot("phone-refused")
	p.tap("OK", "DUEL", "LADDER", "FORGE")
	p.find("CROWN HIM")
}

// fill takes every last character of the quota.
const fill = `(() => {
	for (let size = 1 << 22, n = 0; size > 0; ) {
		try { localStorage.setItem("other" + n++, "x".repeat(size)) } catch { size >>= 1 }
	}
})()`

func TestFullStorageCostsReplaysAndNotTheProfile(t *testing.T) {
	const replays = 40
	archive := save.Archive{Storage: new(save.Memory)}
	_, _, err := archive.Edit(func(l save.Library) save.Library {
		for i := range replays {
			l = l.Starred(save.Replay{Text: strconv.Itoa(i) + strings.Repeat("x", 2000)}, i == 0)
		}
		return l
	})
	p, game := start(t, phone)
	p.check(err)
	library, err := archive.Storage.Read("replays.json")
	p.check(err)
	p.open(game)
	p.tap("DUEL", "LADDER")
	p.find("FORGE")
	eval[any](p, `localStorage.setItem("throne/replays.json", %q)`, library)
	eval[any](p, fill)

	p.tap("FORGE")
	p.expect("Storage is full")
	if !p.profile().Career.Forged() || p.stored("profile.backup.json") != p.stored("profile.json") {
		t.Error("the King was not saved")
	}
	p.check(archive.Storage.Write("replays.json", []byte(p.stored("replays.json"))))
	if left, err := archive.Library(); err != nil || len(left) >= replays || !left[len(left)-1].Favourite {
		t.Errorf("%d of %d replays are left, which should end in the favourite: %v", len(left), replays, err)
	}
}
