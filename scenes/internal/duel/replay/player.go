package replay

import (
	"throne/internal/sound"
	"throne/scenes/internal/duel/stage"
	"throne/scenes/internal/ui"
	"throne/scenes/internal/ui/transport"
	"throne/sim/duel"
)

const (
	// runUp is how much is shown before a highlight, in real seconds.
	runUp = 1.5
	// followThrough is how far past an action a step stops, so that its blow is seen to land.
	followThrough = 0.12
	// loopDelay is how long the verdict stays up before a loop starts again.
	loopDelay = 2.5
)

func (s *Screen) recording() transport.Recording {
	steps := []float64{0}
	for _, e := range s.show.Fight.Events {
		if e.Kind == duel.Acted || e.Kind == duel.Fell {
			steps = append(steps, stopAfter(e.Tick))
		}
	}
	return transport.Recording{
		Steps:     append(steps, s.show.Length()),
		Marks:     s.marks,
		MarkName:  "highlight",
		Finish:    s.show.LastBlow(),
		SecondsAt: s.layout.timeline.SecondsAt,
	}
}

func stopAfter(t duel.Tick) float64 { return float64(t)/float64(duel.Second) + followThrough }

func (s *Screen) marks() []float64 {
	marks := []float64{0}
	for i := range s.show.Highlights {
		marks = append(marks, s.runUpTo(i))
	}
	return append(marks, s.show.VerdictAt())
}

// runUpTo returns where the run-up to the ith highlight starts.
func (s *Screen) runUpTo(i int) float64 {
	return max(0, s.show.Highlights[i].Seconds-runUp*min(s.bar.Speed(), 2))
}

// markerUnder returns the highlight whose marker is being pointed at, or -1.
func (s *Screen) markerUnder(in *ui.Input) int {
	found := -1
	for i := range s.show.Highlights {
		at, shown := s.layout.timeline.Marker(i)
		if shown && in.Device.Points() && !s.bar.Dragged() && at.Sub(in.At).Len() < ui.Target/2 {
			found = i
		}
	}
	return found
}

func (s *Screen) toggleLoop() {
	s.loop.Selected = !s.loop.Selected
	s.bar.End = s.show.Length()
	if s.loop.Selected {
		s.bar.End += loopDelay
	}
}

// after returns the playhead some real seconds on. Below full speed everything
// slows together, effects and all.
func (s *Screen) after(elapsed float64) stage.Playhead {
	if !s.bar.Playing() {
		elapsed = 0
	}
	speed := s.bar.Speed()
	now := stage.Playhead{Seconds: s.bar.At, Speed: max(1, speed), Calm: s.env.Calm()}
	return s.show.Advance(now, elapsed*min(1, speed))
}

func (s *Screen) play(elapsed float64) {
	now := s.after(elapsed)
	s.show.Sounds(s.after(0), now, s.env.Sound.PlayAt)
	s.bar.At = now.Seconds
	if s.loop.Selected && s.bar.At >= s.bar.End {
		s.bar.At = 0
	}
	music := sound.NoMusic
	if s.bar.Playing() && s.bar.At < s.show.LastBlow() {
		music = sound.ArenaMusic
	}
	s.env.Sound.SetMusic(music)
}
