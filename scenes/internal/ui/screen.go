// Package ui is the widget kit and the War Table theme. A screen lays out
// rectangles first and draws them later, so tests can check it at any size with
// no display. Everything here belongs to the game's goroutine.
package ui

import (
	"github.com/hajimehoshi/ebiten/v2"

	"throne/game"
	"throne/game/input"
	"throne/scenes/internal/geom"
	"throne/scenes/internal/paint"
)

// Screen is a scene's own part, in layout units. [Scene] supplies the rest.
type Screen interface {
	Enter()
	Layout(View)
	Update(*Input)
	Draw(*paint.Canvas, Time)
	// Controls returns the controls that take input now.
	Controls() *Group
	// Busy reports whether the screen is changing of its own accord.
	Busy() bool
}

// Input is a tick's input with the pointer in layout units.
type Input struct {
	*input.State
	At geom.Vec

	scale float64
}

// Time is when a frame is being drawn.
type Time struct {
	// Lead is the seconds since the last Update.
	Lead float64
	// Ambient is the clock of idle motion, such as breathing and embers. It slows
	// to a stop when the player is away, and then the screen stops drawing.
	Ambient float64
}

// Idle motion runs for awakeSeconds after the last input, slowing at the end.
const (
	awakeSeconds   = 6
	slowingSeconds = 2
)

// Scene is a [Screen] as a [game.Scene]. It adds what every screen shares:
// scaling, coming to rest, and the session's notices.
type Scene struct {
	Screen  Screen
	canvas  *paint.Canvas
	session *game.Session

	view    View
	input   Input
	dialog  *dialog
	idle    float64
	ambient float64
}

// NewScene returns s as a scene that paints on canvas.
func NewScene(s Screen, canvas *paint.Canvas, session *game.Session) *Scene {
	return &Scene{Screen: s, canvas: canvas, session: session}
}

// Enter implements [game.Scene].
func (s *Scene) Enter() {
	s.Wake()
	s.Screen.Enter()
}

// Wake restarts idle motion, as any input does.
func (s *Scene) Wake() { s.idle = 0 }

// Layout implements [game.Scene].
func (s *Scene) Layout(v game.Viewport) {
	s.view = NewView(v)
	s.Screen.Layout(s.view)
	if s.dialog != nil {
		s.dialog.layout(s.view)
	}
}

// Update implements [game.Scene].
func (s *Scene) Update(in *input.State) {
	s.ambient += game.Tick * s.liveliness()
	s.idle += game.Tick
	if in.Active() || s.session.Busy() || s.dialog == nil && s.Screen.Busy() {
		s.Wake()
	}
	s.input = Input{in, geom.V(in.Pointer.X, in.Pointer.Y).Mul(1 / s.view.Scale), s.view.Scale}
	if s.dialog != nil {
		if s.dialog.update(&s.input); s.dialog.closed {
			s.dialog = nil
		}
	} else if notice, ok := s.session.NextNotice(); ok {
		s.dialog = newDialog(notice, s.view)
		s.Wake()
	} else {
		s.Screen.Update(&s.input)
	}
}

func (s *Scene) liveliness() float64 {
	return 1 - geom.Progress(s.idle, awakeSeconds-slowingSeconds, slowingSeconds)
}

// Resting implements [game.Scene].
func (s *Scene) Resting() bool { return s.idle > awakeSeconds }

// Draw implements [game.Scene].
func (s *Scene) Draw(screen *ebiten.Image, lead float64) bool {
	s.canvas.Begin(screen, s.view.Scale)
	s.Paint(s.canvas, lead)
	s.canvas.End()
	return s.canvas.Complete()
}

// Paint draws the scene on a canvas whose frame has begun.
func (s *Scene) Paint(c *paint.Canvas, lead float64) {
	t := Time{Lead: lead, Ambient: s.ambient + lead*s.liveliness()}
	if s.dialog != nil {
		t.Lead = 0 // the screen is paused
	}
	s.Screen.Draw(c, t)
	if s.session.Unsaved() {
		r := geom.Around(s.view.Safe.At(0.5, 0).Off(0, 11), 124, 20)
		Pill(c, r, paint.Hex(0x8E140A).Flat())
		Icon(c, "warning", r.At(0, 0.5).Off(18, 0), 15, Cream)
		c.Text("Not saving", r.Center().Off(10, 0), Label.In(Cream).Centered())
	}
	if s.dialog != nil {
		s.dialog.draw(c, s.view)
	}
}

// View returns the view that the scene is laid out for.
func (s *Scene) View() View { return s.view }

// Controls returns the controls that take input now.
func (s *Scene) Controls() *Group {
	if s.dialog != nil {
		return &s.dialog.controls
	}
	return s.Screen.Controls()
}
