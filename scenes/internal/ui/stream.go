package ui

import (
	"throne/internal/input"
	"throne/internal/save"
	"throne/scenes/internal/gfx/paint"
)

// Broadcast is a screen that can be shown in the stream view. While
// [game.Game.Streaming] holds, it draws no controls and has none.
type Broadcast interface{ OnAir() }

// GoOnAir switches to the stream view, and says how to come back.
func (e *Env) GoOnAir() {
	e.SetStreaming(true)
	if e.Host.Touch() {
		e.Toast("Tap to leave the stream view")
	} else {
		e.Toast("Esc leaves the stream view")
	}
}

// steerStream switches the stream view on and off. A click does neither, since
// that is how a streamer gives the window the keyboard again.
func (s *Scene) steerStream() {
	in := &s.input
	_, can := s.Screen.(Broadcast)
	switch {
	case !can:
		s.env.SetStreaming(false)
	case !s.env.Streaming():
		if in.Take(input.Stream) {
			s.env.GoOnAir()
		}
	case in.Take(input.Stream), in.Take(input.Back), in.Device == input.Touch && in.Pointer.Released:
		s.env.SetStreaming(false)
		*in.State = input.State{Device: in.Device}
	}
}

// DrawKey covers a view with a backdrop that capture software can take out, and
// reports whether the backdrop is one.
func DrawKey(c *paint.Canvas, v View, backdrop save.Backdrop) bool {
	switch backdrop {
	case save.Green:
		c.Rect(v.Bounds, paint.Hex(0x00FF00).Flat())
	case save.Magenta:
		c.Rect(v.Bounds, paint.Hex(0xFF00FF).Flat())
	}
	return backdrop != save.Hall
}
