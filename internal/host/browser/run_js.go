package browser

import (
	"net/url"
	"strings"
	"sync"
	"syscall/js"

	"github.com/hajimehoshi/ebiten/v2"

	"throne/game"
	"throne/internal/jscall"
	"throne/internal/save"
	"throne/internal/sound"
)

// Run plays g, which must be on this host, for as long as the page is open.
func (h *Host) Run(g *game.Game) error {
	g.Sound = sound.NewPlayer()
	listen(document, "visibilitychange", func(js.Value) { setHidden(g, document.Get("hidden").Bool()) })
	canvas := document.Call("querySelector", "body > canvas")
	h.manageFullscreen(canvas)
	leaveFullscreen(g) // no page may start in it
	h.followLink()
	listen(window, "hashchange", func(js.Value) { h.followLink() })
	spareShortcuts()
	p := &page{Game: g, host: h, canvas: canvas}
	p.fingers = watchFingers(canvas, p.liftNow, g.CancelTouch)
	p.watchMouse()
	p.watchKeys()
	ebiten.SetScreenClearedEveryFrame(false)
	return ebiten.RunGameWithOptions(p, &ebiten.RunGameOptions{
		ColorSpace: ebiten.ColorSpaceSRGB, ScreenTransparent: g.WantsTransparency(),
	})
}

// TakeTrail returns the screens that this tab had open before it was reloaded.
func TakeTrail() save.Trail { return save.TakeTrail(tabStorage) }

// setHidden is the last that a page hears before it is reloaded, or dropped by a
// phone that needs the memory.
func setHidden(g *game.Game, hidden bool) {
	g.Sound.SetMuted(hidden || g.Session.Settings().Muted) // it would play on with no Update
	var trail save.Trail
	if hidden {
		trail = g.Trail()
	}
	_ = save.LeaveTrail(tabStorage, trail) // without one, the game opens at the title
}

// page is the game, with what a browser needs done on each tick.
type page struct {
	*game.Game
	host    *Host
	canvas  js.Value
	fingers *fingers
	back    backGesture
	shown   bool
	// unseenClick is set if the mouse button has gone down since the last Update.
	unseenClick bool
	// frame is held while the game is in use, since an event can play a tick too.
	frame sync.Mutex
}

func (p *page) LayoutF(width, height float64) (float64, float64) {
	p.frame.Lock()
	defer p.frame.Unlock()
	return p.Game.LayoutF(width, height)
}

func (p *page) Draw(screen *ebiten.Image) {
	p.frame.Lock()
	defer p.frame.Unlock()
	p.Game.Draw(screen)
}

func (p *page) Update() error {
	p.frame.Lock()
	defer p.frame.Unlock()
	p.unseenClick = false
	chores := p.host.chores
	p.host.chores = nil
	for _, chore := range chores {
		chore(p.Game)
	}
	err := p.Game.Update()
	p.fingers.update()
	p.back.claim(p.Game, p.host.touch && len(p.Stack.Open()) > 1)
	startTyping()
	if !p.shown && p.Complete() {
		p.shown = true
		window.Call("dispatchEvent", window.Get("Event").New("throneshown")) // the loading page listens
	}
	return err
}

// followLink opens the code in the address. It then takes it out, so that a reload
// does not open it again and a second click on the link does.
func (h *Host) followLink() {
	code := strings.TrimPrefix(location.Get("hash").String(), "#")
	if code == "" {
		return
	}
	if plain, err := url.PathUnescape(code); err == nil {
		code = plain
	}
	window.Get("history").Call("replaceState", nil, "", location.Get("pathname").String()+location.Get("search").String())
	h.later(func(g *game.Game) { g.Receive("", []byte(code)) })
}

// manageFullscreen stands in for the canvas's own request. That would shut out the
// element that takes typing, and an iPhone has none, which the engine does not survive.
func (h *Host) manageFullscreen(canvas js.Value) {
	request := func() {
		root := document.Get("documentElement")
		if root.Get("requestFullscreen").Truthy() {
			if _, err := jscall.Await(func() js.Value { return root.Call("requestFullscreen") }); err == nil {
				return
			}
		}
		h.later(leaveFullscreen)
		h.tell("No fullscreen", "This browser does not let the page fill the screen. On a phone, add the game to your home screen instead.")
	}
	canvas.Set("requestFullscreen", js.FuncOf(func(js.Value, []js.Value) any {
		go request()
		return nil
	}))
	listen(document, "fullscreenchange", func(js.Value) {
		if !document.Get("fullscreenElement").Truthy() {
			h.later(leaveFullscreen)
		}
	})
}

func leaveFullscreen(g *game.Game) {
	if g.Session.Settings().Fullscreen {
		g.Session.Set(func(s *save.Settings) { s.Fullscreen = false })
	}
}
