// Package ui is the widget kit and the War Table theme. A screen lays out
// rectangles first and draws them later, so tests can check it at any size with
// no display. Everything here belongs to the game's goroutine.
package ui

import (
	"github.com/hajimehoshi/ebiten/v2"

	"throne/game"
	"throne/internal/input"
	"throne/internal/save"
	"throne/internal/sound"
	"throne/scenes/internal/gfx/geom"
	"throne/scenes/internal/gfx/paint"
)

// Screen is a scene's own part, in layout units. [Scene] supplies the rest.
type Screen interface {
	Enter()
	// Layout places everything, and returns the view that it used, which may be a
	// longer page. It runs after any input and while the screen is Busy, so it can
	// depend on any state.
	Layout(View) View
	Update(*Input)
	Draw(*paint.Canvas, Time)
	// Controls returns the controls that take input now.
	Controls() *Group
	// Busy reports whether the screen is changing of its own accord.
	Busy() bool
}

// Ticker is a screen that shows a countdown. At rest it is drawn again only when
// Reading changes.
type Ticker interface {
	Reading() int64
}

// Input is a tick's input with the pointer in layout units.
type Input struct {
	*input.State
	At geom.Vec
	// Grabbed is set by a control that is using a drag, so the page does not scroll.
	Grabbed bool

	spent    bool // a control has been pressed
	toPixels geom.Affine
	sound    *sound.Player
	taps     *tapGuard
}

// Time is when a frame is being drawn, and how.
type Time struct {
	// Lead is the seconds since the last Update.
	Lead float64
	// Ambient is the clock of idle motion, such as breathing and embers. It slows
	// to a stop when the player is away, and then the screen stops drawing.
	Ambient float64
	// Pulse is how brightly what is pending glows, from 0 to 1. A screen may set it.
	Pulse float64
	// Window is the part of the page that is on the screen.
	Window geom.Rect
}

// Idle motion runs for awakeSeconds after the last input, slowing at the end.
const (
	awakeSeconds   = 6
	slowingSeconds = 2
)

// A screen is laid out for settlingTicks after anything happens, and not in a steady frame.
const settlingTicks = 20

// Scene is a [Screen] as a [game.Scene]. It adds what every screen shares:
// scaling, scrolling, coming to rest, and the session's notices.
type Scene struct {
	Screen Screen
	env    *Env

	viewport game.Viewport
	page     View
	input    Input
	dialog   *dialog
	strip    voteStrip
	idle     float64
	still    int // ticks since it was stirred
	saved    *save.Profile
	ambient  float64
	reading  int64
	ticked   bool
}

// NewScene returns s as a scene.
func NewScene(s Screen, env *Env) *Scene { return &Scene{Screen: s, env: env} }

// Enter implements [game.Scene].
func (s *Scene) Enter() {
	s.idle, s.still = 0, 0
	s.Screen.Enter()
}

// Wake restarts idle motion, as any input does.
func (s *Scene) Wake() { s.idle = 0 }

// Layout implements [game.Scene].
func (s *Scene) Layout(v game.Viewport) {
	s.viewport = v
	view := NewView(s.reserveStrip(v), float64(s.env.Session.Settings().TextSize)/100)
	view.strip = s.strip.rect.H * s.strip.scale
	s.page = s.Screen.Layout(view)
	s.Screen.Controls().scroll.fit(s.page)
	if s.dialog != nil {
		s.dialog.layout(view)
		s.dialog.controls.scroll.fit(s.dialog.view)
	}
}

// Update implements [game.Scene].
func (s *Scene) Update(in *input.State) {
	s.env.taps.watch(s.Controls())
	s.ambient += game.Tick * s.liveliness()
	s.idle, s.still = s.idle+game.Tick, s.still+1
	s.env.toast.left -= game.Tick
	if s.stirred(in) {
		s.idle, s.still = 0, 0
	}
	group, steered := s.Controls(), in.Active() && !in.Device.Points()
	toPixels := group.scroll.toPixels(s.View())
	s.input = Input{State: in, At: toPixels.Inverse().Apply(geom.V(in.Pointer.X, in.Pointer.Y)), toPixels: toPixels, sound: s.env.Sound, taps: &s.env.taps}
	focus := group.focus
	s.route()
	if !s.Resting() {
		group.scroll.update(&s.input, group)
	}
	if s.still < settlingTicks || s.ticked {
		s.Layout(s.viewport)
	}
	if now := s.Controls(); steered && now.focus != nil && (now != group || now.focus != focus) {
		now.scroll.revealControl(now.focus)
	}
	if ticker, ok := s.Screen.(Ticker); ok {
		reading := ticker.Reading()
		s.reading, s.ticked = reading, reading != s.reading
	}
}

// stirred reports whether anything is happening that could change the screen.
func (s *Scene) stirred(in *input.State) bool {
	saved := s.env.Session.Saved()
	fresh := saved != s.saved
	s.saved = saved
	moving := s.Screen.Busy() || !s.strip.rect.Empty()
	return fresh || in.Active() || s.env.Busy() || s.env.News() || s.env.toast.left > 0 || s.dialog == nil && moving
}

// route gives the tick to a dialog if there is one, and otherwise to the screen.
func (s *Scene) route() {
	if s.dialog != nil {
		s.dialog.update(&s.input)
		if s.dialog.closed {
			s.dialog = nil
		}
		return
	}
	s.steerStream()
	// A scene that is on its way out would take the notice with it, and one on air would show it.
	if !s.env.Stack.Leaving() && !s.env.Streaming() {
		if notice, ok := s.env.Session.NextNotice(); ok {
			skin, ok := s.Screen.(Skin)
			if !ok {
				skin = WarTable{}
			}
			s.dialog = newDialog(notice, skin)
			s.idle, s.still = 0, 0
			return
		}
	}
	if s.input.Take(input.Paste) {
		if focus := s.Controls().focus; focus != nil && focus.Paste != nil {
			s.env.Paste(focus.Paste)
		} else {
			s.env.OpenClipboard()
		}
	}
	s.updateVote()
	s.Screen.Update(&s.input)
}

// Close implements [game.Closer].
func (s *Scene) Close() {
	if closer, ok := s.Screen.(game.Closer); ok {
		closer.Close()
	}
}

func (s *Scene) liveliness() float64 {
	if s.env.Calm() {
		return 0
	}
	return 1 - geom.Progress(s.idle, awakeSeconds-slowingSeconds, slowingSeconds)
}

// Resting implements [game.Scene].
func (s *Scene) Resting() bool { return s.idle > awakeSeconds && !s.ticked }

// Draw implements [game.Scene].
func (s *Scene) Draw(screen *ebiten.Image, f game.Frame) bool {
	c := s.env.Canvas
	if f.Hidden {
		c.Rehearse(screen)
	} else {
		c.Begin(screen)
	}
	t := Time{Lead: f.Lead, Ambient: s.ambient + f.Lead*s.liveliness()}
	if s.dialog != nil {
		t.Lead = 0 // the screen is paused
	}
	s.Screen.Controls().scroll.draw(c, s.page, func(window geom.Rect) {
		t.Window = window
		s.Screen.Draw(c, t)
		if warning := s.env.warning(); warning != "" && !s.env.Streaming() {
			drawWarning(c, warning, window.Intersect(s.page.Safe))
		}
		s.env.toast.draw(c, window.Intersect(s.page.Safe))
	})
	s.drawVote(c)
	if s.dialog != nil {
		s.dialog.controls.scroll.draw(c, s.dialog.view, func(geom.Rect) { s.dialog.draw(c) })
	}
	if f.Intact {
		c.Amend()
	} else {
		c.End()
	}
	return c.Complete()
}

func drawWarning(c *paint.Canvas, warning string, window geom.Rect) {
	r := geom.Around(window.At(0.5, 0).Off(0, 11), Label.Width(warning)+52, 20)
	Pill(c, r, paint.Hex(0x8E140A).Flat())
	Icon(c, "warning", r.At(0, 0.5).Off(18, 0), 15, Cream)
	c.Text(warning, r.Center().Off(10, 0), Label.In(Cream).Centered())
}

// View returns the page that takes input now.
func (s *Scene) View() View {
	if s.dialog != nil {
		return s.dialog.view
	}
	return s.page
}

// Controls returns the controls that take input now.
func (s *Scene) Controls() *Group {
	if s.dialog != nil {
		return &s.dialog.controls
	}
	return s.Screen.Controls()
}

// Locate scrolls a control into view, and returns where it is in pixels.
func (s *Scene) Locate(c *Control) geom.Rect {
	scroll := &s.Controls().scroll
	scroll.revealControl(c)
	return scroll.place(c).Map(scroll.toPixels(s.View()))
}

// Ready reports whether a tap on the middle of a control would press it now. One
// that has just appeared, or has just been tapped, waits for a moment, and a scene
// that is leaving hears nothing.
func (s *Scene) Ready(c *Control) bool {
	return !s.env.Stack.Leaving() && s.env.taps.allows(c, s.Locate(c).Center(), s.View().Scale)
}

// Text returns all the text of the page that takes input now, without drawing it.
func (s *Scene) Text() []paint.TextBox {
	page := s.View().Bounds
	return paint.Inspect(page.At(1, 1), func(c *paint.Canvas) {
		if s.dialog != nil {
			s.dialog.draw(c)
		} else {
			s.Screen.Draw(c, Time{Window: page})
		}
	})
}
