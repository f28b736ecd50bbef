package play

import (
	"slices"

	"throne/internal/sound"
	"throne/scenes/internal/gfx/geom"
	"throne/scenes/internal/ui"
	"throne/sim/skirmish"
)

// slip is how far a pointer may travel between its press and its release, and still tap.
const slip = 12

// followPointer takes taps on the pieces and on zones that are not lit. They are short cuts
// to what the chips and Step do, and not controls, since pieces stand too close for that.
func (s *Screen) followPointer(in *ui.Input) {
	if in.Pointer.Pressed {
		s.pressed, s.pressedAt = s.legal != nil && s.board.Ground.Has(in.At) && !s.onLitZone(in.At), in.At
	}
	if in.Pointer.Released {
		if s.pressed && s.legal != nil && in.At.Sub(s.pressedAt).Len() < slip {
			s.tapGround(in.At)
		}
		s.pressed = false
	}
}

func (s *Screen) onLitZone(at geom.Vec) bool {
	for z, lit := range s.board.Cursor.Zones {
		if lit && s.board.ZoneRect(skirmish.ZoneID(z)).Has(at) {
			return true
		}
	}
	return false
}

func (s *Screen) tapGround(at geom.Vec) {
	if who := s.board.PieceAt(at); who != skirmish.None {
		s.Env.Sound.Play(sound.Click)
		s.tapFigure(who)
		return
	}
	steps := s.ways(s.view.Innates(s.board.Near)[0])
	i := slices.IndexFunc(steps, func(a skirmish.Action) bool { return a.To != skirmish.None && s.board.ZoneRect(a.To).Has(at) })
	if i >= 0 && !s.Held {
		s.Env.Sound.Play(sound.Click)
		s.choose(Choice{Held: true, Action: steps[i], Place: skirmish.None})
		s.focusNext()
	}
}
