package scenes

import (
	"fmt"
	"strings"

	"throne/game"
	"throne/scenes/internal/show"
	"throne/sim/career"
	"throne/sim/dice"
	"throne/sim/duel"
)

// entry is a scene that can be opened by name. Screenshots, the benchmark and
// the layout test all go through this list.
type entry struct {
	name string
	// open returns the whole stack, so that leaving the scene goes somewhere.
	open func(w *wiring, seed dice.Seed) []game.Scene
	// career returns the player's career in a sample.
	career func(seed dice.Seed) career.State
	// telling is the seconds into a sample at which it looks most like itself.
	telling float64
}

var catalogue = []entry{
	{"splash", func(w *wiring, _ dice.Seed) []game.Scene { return []game.Scene{w.splash()} }, career.New, 1},
	{"crucible", over((*wiring).forge), career.New, 1},
	{"forge", over((*wiring).forge), newborn, 1},
	{"hub", over((*wiring).home), veteran, 1},
	{"versus", func(w *wiring, seed dice.Seed) []game.Scene {
		return []game.Scene{w.splash(), w.versus(exhibition(seed))}
	}, career.New, 1.2},
	{"arena", arenaAt(func(*show.Show) float64 { return 0 }), career.New, sampleCritAt},
	{"decree", arenaAt(func(s *show.Show) float64 {
		return min(s.LastBlow(), float64(duel.Standard().DecreeTick()/duel.Second)) - 0.5
	}), career.New, sampleDecreeAt},
	{"verdict", arenaAt(func(s *show.Show) float64 { return s.LastBlow() - 0.5 }), career.New, 5},
}

// over opens a scene over the splash.
func over(scene func(*wiring) game.Scene) func(*wiring, dice.Seed) []game.Scene {
	return func(w *wiring, _ dice.Seed) []game.Scene { return []game.Scene{w.splash(), scene(w)} }
}

// arenaAt opens an exhibition part of the way through.
func arenaAt(start func(*show.Show) float64) func(*wiring, dice.Seed) []game.Scene {
	return func(w *wiring, seed dice.Seed) []game.Scene {
		screen := w.arena(exhibition(seed))
		screen.Seek(start(screen.Show()))
		return []game.Scene{w.splash(), w.scene(screen)}
	}
}

// Names returns the scenes that can be opened by name.
func Names() []string {
	names := make([]string, len(catalogue))
	for i, e := range catalogue {
		names[i] = e.name
	}
	return names
}

func find(name string) (entry, error) {
	for _, e := range catalogue {
		if strings.EqualFold(e.name, name) {
			return e, nil
		}
	}
	return entry{}, fmt.Errorf("there is no scene %q; the scenes are %s", name, strings.Join(Names(), ", "))
}
