package scenes

import (
	"fmt"
	"slices"
	"time"

	"throne/game"
	"throne/internal/input"
	"throne/internal/save"
	"throne/scenes/internal/ui"
	"throne/sim/career"
	"throne/sim/dice"
	"throne/sim/duel"
	"throne/sim/replay"
)

// SampleSeed is the seed that the samples' telling moments were chosen for.
const SampleSeed dice.Seed = 1

// sampleNow is the time in every sample.
const sampleNow career.Instant = 1_800_000_000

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
	host, err := e.sampleHost(seed)
	if err != nil {
		return Sample{}, err
	}
	g, err := New(host, seed, scene)
	if err != nil {
		return Sample{}, err
	}
	g.Stack.Reveal()
	return Sample{g, e.telling}, nil
}

func (e entry) sampleHost(seed dice.Seed) (game.Host, error) {
	host := frozenHost{game.Desktop{Saves: new(save.Memory)}}
	profile := save.Profile{Career: e.career(seed), Settings: save.DefaultSettings(), Annals: sampleAnnals(seed)}
	if err := save.NewStore(host.Storage()).Save(profile); err != nil {
		return nil, err
	}
	return host, shelve(host.Storage(), profile.Career.History, seed)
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

func (frozenHost) Now() time.Time { return time.Unix(int64(sampleNow), 0) }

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

// exhibition is a bout between sample Kings, dressed as a ranked one.
func exhibition(seed dice.Seed, player, foe career.Contender) career.Bout {
	return career.Ranked([2]career.Contender{player, foe}, seed)
}

// shelve puts a reign and the last few of some bouts in a library.
func shelve(storage save.Storage, bouts []career.Bout, seed dice.Seed) error {
	_, _, err := save.Archive{Storage: storage}.Edit(func(l save.Library) save.Library {
		for i, b := range bouts[max(0, len(bouts)-20):] {
			r := duelReplay(b, occasionOf(b))
			if i == 17 {
				r = reignReplay(historyUntil(seed, never), "Reign")
			}
			r.At = int64(b.At)
			l = l.Starred(r, i%5 == 3)
		}
		return l
	})
	return err
}

// sampleChat is a log with thirteen Kings in it, and a code that was cut off.
func sampleChat(seed dice.Seed) (log []byte) {
	for i := range uint64(14) {
		code := replay.KingCode(career.RandomKing(seed.Split(i), career.FullLoadout))
		if i == 6 {
			code = code[:30]
		}
		log = fmt.Appendf(log, "[20:%02d] viewer_%d: %s\n", i, i+1, code)
	}
	return log
}

const hour, day = 60 * 60, 24 * 60 * 60

// diary plays commands into a sample's career.
type diary struct {
	career.State
	now career.Instant
}

// do applies commands in turn. A sample that is refused one simply goes without.
func (c *diary) do(commands ...career.Command) {
	for _, command := range commands {
		c.State, _ = c.Apply(command, c.now)
	}
}

// born starts the first career from seed whose King is a Fire Epic, with free
// points to show.
func born(seed dice.Seed, at career.Instant) *diary {
	for n := uint64(0); ; n++ {
		c := &diary{career.New(seed.Split(n)), at}
		if b := c.NextBirth(); b.Tier == career.Epic && b.Element == duel.Fire && b.Face == aurelian.King.Face {
			c.do(career.Forge{})
			return c
		}
	}
}

func newborn(seed dice.Seed) career.State { return born(seed, sampleNow).State }

// reforged has melted a King within the day, so that the forge is cooling.
func reforged(seed dice.Seed) career.State {
	c := born(seed, sampleNow-hour)
	c.do(career.Forge{}, career.Crown{Name: maelor.King.Name})
	return c.State
}

// regal is a veteran in the latest of each cosmetic that he has won.
func regal(seed dice.Seed) career.State {
	state := veteran(seed)
	for _, won := range state.Cosmetics {
		*state.Worn.Slot(won.Kind) = won.Skin()
	}
	return state
}

// veteran has played for most of a year, and has a full loadout.
func veteran(seed dice.Seed) career.State {
	c := born(seed, sampleNow-268*day-31*hour)
	c.do(career.Crown{Name: aurelian.King.Name, Points: duel.Stats{duel.ATT: 2, duel.AGI: 1}})
	loadout := aurelian.King.Slots()
	c.Owned = slices.Compact(slices.Sorted(slices.Values(append(loadout[:], c.Owned...))))
	c.do(career.SetLoadout{Loadout: aurelian.King.Loadout})
	for ; c.now < sampleNow-3*day; c.now += day {
		c.do(career.Fight{}, career.Redeem{}, career.AcknowledgeSeason{})
		if c.Charges == 0 && c.now < sampleNow-9*day {
			c.do(career.BuyDecree{})
		}
		for id := duel.RelicID(1); c.Decreed && c.Charges > 0 && id <= duel.RelicCount; id++ {
			c.do(career.Redeem{Pick: id})
		}
	}
	c.now = sampleNow
	c.do(career.Visit{}, career.AcknowledgeSeason{})
	return c.State
}
