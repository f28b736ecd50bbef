package replay

import (
	"throne/game"
	"throne/internal/input"
	"throne/scenes/internal/duel/stage"
	"throne/scenes/internal/ui"
)

// scrubber is the timeline as a control: drag it, pick a marker, or nudge it by the arrows.
type scrubber struct {
	ui.Control
	player   *player
	timeline *stage.Timeline
	// marker is the highlight under the pointer, or -1.
	marker int
}

func (s *scrubber) join(g *ui.Group, p *player, t *stage.Timeline) {
	*s = scrubber{ui.Control{Name: "Timeline", Handle: s.handle}, p, t, -1}
	g.Add(&s.Control)
}

func (s *scrubber) handle(in *ui.Input) {
	p := s.player
	s.marker = -1
	for i := range p.show.Highlights {
		if at, shown := s.timeline.Marker(i); shown && in.Device.Points() && !p.held && at.Sub(in.At).Len() < ui.Target/2 {
			s.marker = i
		}
	}
	switch {
	case in.Pointer.Pressed && s.marker >= 0:
		p.seconds, p.paused = p.approach(s.marker), false
	case in.Pointer.Pressed:
		p.held = s.Rect.Has(in.At)
	}
	if p.held {
		p.seek(min(s.timeline.SecondsAt(in.At.X), p.show.LastBlow()))
		p.held, in.Grabbed = in.Pointer.Held, true
	}
	if s.Focused() {
		s.nudge(in)
		if in.Take(input.Confirm) {
			p.toggle()
		}
	}
}

// nudge moves by a frame while paused, and otherwise by a few seconds.
func (s *scrubber) nudge(in *ui.Input) {
	by := 3.0
	if s.player.paused {
		by = game.Tick
	}
	if in.Take(input.Left) {
		s.player.seek(s.player.seconds - by)
	} else if in.Take(input.Right) {
		s.player.seek(s.player.seconds + by)
	}
}
