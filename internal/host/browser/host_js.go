package browser

import (
	"fmt"
	"strings"
	"syscall/js"
	"time"

	"throne/game"
	"throne/internal/jscall"
	"throne/internal/prose"
	"throne/internal/save"
)

// Host is the [game.Host] of a page. There is one thread, so what its event
// handlers set needs no lock.
type Host struct {
	clipboard
	storage     save.Storage
	touch, calm bool
	insets      game.Insets
	picker      js.Value
	// chores wait for the next Update, where the game can be acted on.
	chores []func(*game.Game)
}

// NewHost returns the host. A page can have only one.
func NewHost() *Host {
	h := new(Host)
	h.storage = save.Quota{Storage: siteStorage, Dropped: h.reportDropped}
	watchMedia("(pointer: coarse)", &h.touch)
	watchMedia("(prefers-reduced-motion: reduce)", &h.calm)
	h.watchInsets()
	h.watchPastes()
	h.addPicker()
	return h
}

func (h *Host) later(chore func(*game.Game)) { h.chores = append(h.chores, chore) }

func (h *Host) tell(title, text string) {
	h.later(func(g *game.Game) { g.Session.Notify(game.Notice{Title: title, Text: text}) })
}

func (h *Host) reportDropped(replays int) {
	h.tell("Storage is full", fmt.Sprintf("This browser has no more room, so the library has given up its oldest %s. Favourites go last. Export, in the settings, keeps a copy of the rest.",
		prose.Count(replays, "replay")))
	h.later(func(g *game.Game) { g.Archive.Refresh() })
}

// watchInsets measures an element, since only CSS is told of a notch.
func (h *Host) watchInsets() {
	element := document.Call("createElement", "div")
	element.Get("style").Set("cssText", "position:fixed;inset:0;visibility:hidden;"+
		"padding:env(safe-area-inset-top) env(safe-area-inset-right) env(safe-area-inset-bottom) env(safe-area-inset-left)")
	document.Get("body").Call("append", element)
	measure := func() {
		style := window.Call("getComputedStyle", element)
		side := func(name string) float64 { return window.Call("parseFloat", style.Get("padding"+name)).Float() }
		h.insets = game.Insets{Top: side("Top"), Right: side("Right"), Bottom: side("Bottom"), Left: side("Left")}
	}
	measure()
	window.Get("ResizeObserver").New(js.FuncOf(func(js.Value, []js.Value) any {
		measure()
		return nil
	})).Call("observe", element)
}

// Storage implements [game.Host].
func (h *Host) Storage() save.Storage { return h.storage }

// Persist implements [game.Evictable].
func (h *Host) Persist(answer func(granted bool)) {
	go func() {
		granted := false
		manager := navigator.Get("storage") // a page served over plain HTTP has none
		if manager.Truthy() && manager.Get("persist").Truthy() {
			result, err := jscall.Await(func() js.Value { return manager.Call("persist") })
			granted = err == nil && result.Truthy()
		}
		h.later(func(*game.Game) { answer(granted) })
	}()
}

// Now implements [game.Host].
func (*Host) Now() time.Time { return time.Now() }

// Insets implements [game.Host].
func (h *Host) Insets() game.Insets { return h.insets }

// Touch implements [game.Host].
func (h *Host) Touch() bool { return h.touch }

// ReducedMotion implements [game.Host].
func (h *Host) ReducedMotion() bool { return h.calm }

// Address returns the page's own, which links lead to unless the player sets another.
func (*Host) Address() string {
	return location.Get("origin").String() + strings.TrimSuffix(location.Get("pathname").String(), "index.html")
}
