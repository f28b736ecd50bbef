package scenes

import (
	"time"

	"throne/game"
	"throne/game/input"
	"throne/game/save"
	"throne/scenes/internal/ui"
	"throne/sim/career"
	"throne/sim/dice"
	"throne/sim/duel"
)

// SampleSeed is the seed that the samples' telling moments were chosen for.
const SampleSeed dice.Seed = 1

const (
	sampleCritAt   = 20
	sampleDecreeAt = 2.12
)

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
	host := frozenHost{game.Desktop{Saves: new(save.Memory)}}
	if err := save.NewStore(host.Storage()).Save(save.Profile{Career: e.career(seed)}); err != nil {
		return Sample{}, err
	}
	w := newWiring(host, seed)
	w.game.Stack.Reset(e.open(w, seed)...)
	w.game.Stack.Reveal()
	return Sample{w.game, e.telling}, nil
}

// Play runs the sample for some seconds with no input, and never lets it rest.
func (s Sample) Play(seconds float64) {
	for range int(seconds/game.Tick + 0.5) {
		if scene, ok := s.Top().(*ui.Scene); ok {
			scene.Wake()
		}
		s.Step(input.State{})
	}
}

// frozenHost has a clock that stands still, so that a frame depends on ticks alone.
type frozenHost struct{ game.Desktop }

func (frozenHost) Now() time.Time { return time.Unix(1, 0) }

// The exhibition's Kings are sturdy enough to reach the Decree most times.
var (
	aurelian = career.Contender{TP: 612, Wins: 41, Losses: 23, King: equip(
		duel.King{Name: "Aurelian", Element: duel.Fire, Stats: duel.Stats{7, 3, 4, 1, 3, 2}},
		"gilded-comet", "ember-lash", "aegis-of-ages", "royal-salve", "duelists-instinct", "crimson-tithe", "durandal")}
	maelor = career.Contender{TP: 660, Wins: 58, Losses: 31, King: equip(
		duel.King{Name: "Maelor", Element: duel.Water, Stats: duel.Stats{3, 3, 8, 2, 2, 2}, Face: 1, Loadout: duel.Loadout{Tactic: duel.Trickster}},
		"viper-jab", "frost-palm", "zephyr-step", "lifegift", "everheart", "wardwoven", "mjolnir")}
)

func equip(k duel.King, relics ...string) duel.King {
	for _, name := range relics {
		id, _ := duel.RelicByID(name)
		k.Equip(id)
	}
	return k
}

// exhibition is a bout between the sample Kings, dressed as a ranked one.
func exhibition(seed dice.Seed) career.Bout {
	return career.Ranked([2]career.Contender{aurelian, maelor}, seed)
}

// newborn is the first career from seed whose King is a Fire Epic, with free points to show.
func newborn(seed dice.Seed) career.State {
	for n := uint64(0); ; n++ {
		state := career.New(seed.Split(n))
		if b := state.NextBirth(); b.Tier == career.Epic && b.Element == duel.Fire {
			return play(state, career.Forge{})
		}
	}
}

// veteran is a career some way up the ladder, with a full loadout.
func veteran(seed dice.Seed) career.State {
	state := play(newborn(seed), career.Crown{Name: aurelian.King.Name, Points: duel.Stats{duel.ATT: 2, duel.AGI: 1}})
	state.Loadout = aurelian.King.Loadout
	for range 48 {
		state = play(state, career.Fight{})
	}
	return state
}

// play applies a command. A sample that is refused one simply goes without.
func play(state career.State, c career.Command) career.State {
	next, _ := state.Apply(c)
	return next
}
