package gauntletfilm

import (
	"slices"
	"testing"

	"throne/scenes/internal/duel/film"
	"throne/scenes/internal/duel/stage"
	"throne/scenes/internal/sample"
	"throne/sim/career"
)

func TestAReelHasEveryBoutInUnderAMinute(t *testing.T) {
	won := sample.WonRun(1)
	retried := won.Clone()
	retried.History = slices.Concat(won.History[:8], won.History)
	for name, subject := range map[string][]film.Part{
		"a won run": reel(won, career.Attire{}).Parts, "a long run": reel(retried, career.Attire{}).Parts,
	} {
		seconds, clips := 0.0, 0
		for _, part := range subject {
			for _, clip := range part.Clips(film.Setting{Speed: 1}) {
				seconds += clip.Seconds
				clips++
			}
		}
		if seconds >= 59 || clips < len(won.History) {
			t.Errorf("%s has %d clips in %.1f s", name, clips, seconds)
		}
	}
}

// unshown is a source that fails the test if it is asked for its show.
type unshown struct {
	film.Source
	t *testing.T
}

func (u unshown) Show() *stage.Show {
	u.t.Error("it made a show")
	return u.Source.Show()
}

func TestARehearsalMakesNoShowOffTheFrameLoop(t *testing.T) {
	part := duelOf(sample.WonRun(1), 3, career.Attire{})
	part.Source = unshown{part.Source, t}
	rehearsal := film.Rehearsal{Parts: []film.Part{part}}
	for done := false; !done; {
		done = rehearsal.Step(1000)
	}
}
