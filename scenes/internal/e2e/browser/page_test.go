//go:build chromium

package browser

import (
	"context"
	"net/http"
	"net/http/httptest"
	"path"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
)

const release = `document.querySelector("#gate").dataset.game`

func TestTheReleaseInstallsUpdatesOnlyWholeAndPlaysOffline(t *testing.T) {
	browser, first, second := launch(t), files(t, released), files(t, probed)
	s, p := serve(t, first), newTab(browser, t, phone)
	p.open(s.game)
	p.await(`navigator.serviceWorker.controller`)
	var verdict struct {
		Errors []struct {
			ID string `json:"errorId"`
		} `json:"installabilityErrors"`
	}
	p.do(chromedp.Func(func(ctx context.Context, t *chromedp.Target) error {
		return t.Call(ctx, "Page.getInstallabilityErrors", nil, &verdict)
	}))
	if len(verdict.Errors) > 0 {
		t.Errorf("the browser would not install it: %v", verdict.Errors)
	}
	old := eval[string](p, release)

	// update returns the state in which a new worker ends up.
	update := func(h http.Handler) string {
		s.handler.Store(&h)
		return eval[string](p, `navigator.serviceWorker.ready.then((r) => r.update()).then(({installing: w}) =>
			new Promise((done) => w.onstatechange = () => ["activated", "redundant"].includes(w.state) && done(w.state)))`)
	}
	if state := update(withGame(second, http.NotFound)); state != "redundant" {
		t.Fatalf("a release with no game was %s", state)
	}
	if kept := eval[string](p, `fetch("./").then((page) => page.text())`); !strings.Contains(kept, old) {
		t.Fatal("a broken update took away the release that worked")
	}
	if state := update(second); state != "activated" {
		t.Fatalf("a whole release was %s", state)
	}

	s.Close()
	p.send("Network.emulateNetworkConditions", object{"offline": true, "latency": 0, "downloadThroughput": -1, "uploadThroughput": -1})
	p.reload()
	p.await(`!navigator.onLine`)
	p.tap("DUEL", "LADDER", "FORGE")
	p.find("CROWN HIM")
	if !p.profile().Career.Forged() {
		t.Error("the King who was forged offline was not saved")
	}
	if now := eval[string](p, release); now == old {
		t.Errorf("still playing %s after an update", now)
	}
	if faults := eval[[]string](p, `fetch("manifest.webmanifest").then((m) => m.json()).then((m) =>
		Promise.all(m.icons.map((icon) => fetch(icon.src).then((i) => i.blob()).then(createImageBitmap).then((i) =>
			icon.sizes == i.width + "x" + i.height ? [] : [icon.src])))).then((all) => all.flat())`); len(faults) > 0 {
		t.Errorf("%q are not of the size that the manifest gives", faults)
	}
}

// withGame is a site whose game is served in another way.
func withGame(site http.Handler, game http.HandlerFunc) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if path.Base(r.URL.Path) == "throne.bin" {
			game(w, r)
		} else {
			site.ServeHTTP(w, r)
		}
	})
}

func TestTheLoadingPageShowsProgressAndSaysWhatIsWrong(t *testing.T) {
	browser, site, cut := launch(t), files(t, released), make(chan struct{})
	s := serve(t, withGame(site, func(w http.ResponseWriter, r *http.Request) {
		whole := httptest.NewRecorder()
		site.ServeHTTP(whole, r)
		_, _ = w.Write(whole.Body.Bytes()[:3e6])
		_ = http.NewResponseController(w).Flush()
		select {
		case <-cut:
		case <-r.Context().Done():
		}
	}))
	says := func(p *tab, phrase string) {
		p.await(`document.querySelector("#gate").innerText.toLowerCase().includes("` + strings.ToLower(phrase) + `")`)
	}
	p := newTab(browser, t, phone)
	p.do(chromedp.Navigate(s.game))
	says(p, "3.0 of")
	p.shoot("phone-loading")
	close(cut)
	says(p, "could not be loaded")
	says(p, "Try again")
	p.until("the cause on the console", func() bool { return len(p.takeProblems()) > 0 })

	for need, removal := range map[string]string{
		"WebGL 2":     `HTMLCanvasElement.prototype.getContext = () => null`,
		"WebAssembly": `delete window.WebAssembly`,
	} {
		p := newTab(browser, t, phone)
		p.prepare(removal)
		p.do(chromedp.Navigate(s.game))
		says(p, "Throne needs "+need)
		p.shoot("phone-needs-" + need)
	}
}

func TestADensePhoneIsSharpKeepsClearOfItsNotchAndCanBeCalm(t *testing.T) {
	p, game := start(t, densePhone)
	p.send("Emulation.setSafeAreaInsetsOverride", object{"insets": object{"top": 47, "bottom": 34}})
	p.send("Emulation.setEmulatedMedia", object{"features": []object{{"name": "prefers-reduced-motion", "value": "reduce"}}})
	p.open(game)
	if s := p.expect("THRONE"); s.Top != 47 || !s.Calm {
		t.Errorf("the top inset is %v, and calm is %v", s.Top, s.Calm)
	}
	if width := eval[float64](p, `document.querySelector("body > canvas").width`); width != float64(densePhone.width)*densePhone.density {
		t.Errorf("the canvas is %v pixels wide", width)
	}
	p.shoot("phone-splash")
	p.send("Emulation.setEmulatedMedia", object{"features": []object{}})
	p.until("full motion", func() bool { return !p.expect().Calm })
}

func TestACancelledTouchPressesNothingAndBackStaysInTheGame(t *testing.T) {
	p, game := start(t, phone)
	p.prepare(`CloseWatcher = class extends CloseWatcher {
		constructor() { super(); window.watcher = this }
		destroy() { super.destroy(); window.watcher = null }
	}`)
	p.open(game)
	p.touch("touchStart", p.find("DUEL"))
	p.frames(3)
	p.touch("touchCancel")
	p.frames(3)
	p.tap("Settings", "Licences")
	for _, beneath := range []string{"Export", "DUEL"} {
		p.expect()
		eval[any](p, "watcher.requestClose()") // as Android's Back does
		p.find(beneath)
	}
	p.await(`watcher == null`)
}
