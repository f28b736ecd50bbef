package scenes

import (
	"fmt"
	"strings"
	"time"

	"throne/game"
	"throne/internal/input"
	"throne/internal/save"
	"throne/scenes/internal/nav"
	"throne/scenes/internal/sample"
	"throne/scenes/internal/ui"
	"throne/sim/dice"
)

// SampleSeed is the seed that the samples' telling moments were chosen for.
const SampleSeed dice.Seed = 1

// Catalogue returns the scenes that can be opened by name.
func Catalogue() (scenes []nav.Sample) {
	for _, section := range sections() {
		scenes = append(scenes, section.Scenes()...)
	}
	return scenes
}

// Names returns the scenes that can be opened by name.
func Names() (names []string) {
	for _, scene := range Catalogue() {
		names = append(names, scene.Name)
	}
	return names
}

func find(name string) (nav.Sample, error) {
	for _, e := range Catalogue() {
		if strings.EqualFold(e.Name, name) {
			return e, nil
		}
	}
	return nav.Sample{}, fmt.Errorf("there is no scene %q; the scenes are %s", name, strings.Join(Names(), ", "))
}

// Sample is a scene with made-up data, which no real profile is touched for.
type Sample struct {
	*game.Game
	// Telling is the seconds into the scene at which it looks most like itself.
	Telling float64
}

// NewSample opens the named scene with sample data rolled from seed.
func NewSample(scene string, seed dice.Seed) (Sample, error) {
	e, err := find(scene)
	if err != nil {
		return Sample{}, err
	}
	host, err := sampleHost(e, seed)
	if err != nil {
		return Sample{}, err
	}
	g, err := New(host, seed, scene)
	if err != nil {
		return Sample{}, err
	}
	g.Stack.Reveal()
	return Sample{g, e.Telling}, nil
}

func sampleHost(e nav.Sample, seed dice.Seed) (game.Host, error) {
	host := frozenHost{game.Desktop{Saves: new(save.Memory)}}
	profile := save.Profile{Career: e.Career(seed), Settings: save.DefaultSettings(), Annals: sample.Annals(seed)}
	if err := save.NewStore(host.Storage()).Save(profile); err != nil {
		return nil, err
	}
	return host, sample.FillLibrary(host.Storage(), profile.Career.History, seed)
}

// Play runs the sample for some seconds with no input, and never lets it rest.
func (s Sample) Play(seconds float64) {
	for range int(seconds/game.Tick + 0.5) {
		if scene, ok := s.Top().(*ui.Scene); ok {
			scene.Wake()
		}
		s.Step(input.State{})
		s.Flush()
		s.Worker.Wait()
	}
}

// frozenHost has a clock that stands still, so that a frame depends on ticks alone.
type frozenHost struct{ game.Desktop }

func (frozenHost) Now() time.Time { return time.Unix(int64(sample.Now), 0) }
