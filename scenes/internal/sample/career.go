// Package sample makes up the players and games of the sample scenes. The web and
// phone builds leave it out.
package sample

import (
	"fmt"
	"slices"

	"throne/internal/modes"
	"throne/internal/save"
	"throne/scenes/internal/kingart"
	"throne/sim/career"
	"throne/sim/dice"
	"throne/sim/duel"
	"throne/sim/replay"
)

// Now is the time in every sample.
const Now career.Instant = 1_800_000_000

// Hour is in seconds.
const Hour = 60 * 60

const day = 24 * Hour

// Script plays commands into a sample's career.
type Script struct {
	career.State
	Now career.Instant
}

// Do applies commands in turn. A sample that is refused one simply goes without.
func (c *Script) Do(commands ...career.Command) {
	for _, command := range commands {
		c.State, _ = c.Apply(command, c.Now)
	}
}

// born starts the first career from seed whose King is a Fire Epic, with free
// points to show.
func born(seed dice.Seed, at career.Instant) *Script {
	for n := uint64(0); ; n++ {
		c := &Script{career.New(seed.Split(n)), at}
		if b := c.NextBirth(); b.Tier == career.Epic && b.Element == duel.Fire && b.Face == kingart.Aurelian.King.Face {
			c.Do(career.Forge{})
			return c
		}
	}
}

// Newborn has just forged his first King.
func Newborn(seed dice.Seed) career.State { return born(seed, Now).State }

// Reforged has melted a King within the day, so that the forge is cooling.
func Reforged(seed dice.Seed) career.State {
	c := born(seed, Now-Hour)
	c.Do(career.Forge{}, career.Crown{Name: kingart.Maelor.King.Name})
	return c.State
}

// Regal is a veteran in the latest of each cosmetic that he has won.
func Regal(seed dice.Seed) career.State {
	state := Veteran(seed)
	for _, won := range state.Cosmetics {
		*state.Worn.Slot(won.Kind) = won.Skin()
	}
	return state
}

// Veteran has played for most of a year, and has a full loadout.
func Veteran(seed dice.Seed) career.State {
	c := born(seed, Now-268*day-31*Hour)
	c.Do(career.Crown{Name: kingart.Aurelian.King.Name, Points: duel.Stats{duel.ATT: 2, duel.AGI: 1}})
	loadout := kingart.Aurelian.King.Slots()
	c.Owned = slices.Compact(slices.Sorted(slices.Values(append(loadout[:], c.Owned...))))
	c.Do(career.SetLoadout{Loadout: kingart.Aurelian.King.Loadout})
	for ; c.Now < Now-3*day; c.Now += day {
		c.Do(career.Fight{}, career.Redeem{}, career.AcknowledgeSeason{})
		if c.Charges == 0 && c.Now < Now-9*day {
			c.Do(career.BuyDecree{})
		}
		for id := duel.RelicID(1); c.Decreed && c.Charges > 0 && id <= duel.RelicCount; id++ {
			c.Do(career.Redeem{Pick: id})
		}
	}
	c.Now = Now
	c.Do(career.Visit{}, career.AcknowledgeSeason{})
	return c.State
}

// Exhibition is a bout between sample Kings, dressed as a ranked one.
func Exhibition(seed dice.Seed, player, foe career.Contender) career.Bout {
	return career.Ranked([2]career.Contender{player, foe}, seed)
}

// Chat is a log with thirteen Kings in it, and a code that was cut off.
func Chat(seed dice.Seed) (log []byte) {
	for i := range uint64(14) {
		code := replay.KingCode(career.RandomKing(seed.Split(i), career.FullLoadout))
		if i == 6 {
			code = code[:30]
		}
		log = fmt.Appendf(log, "[20:%02d] viewer_%d: %s\n", i, i+1, code)
	}
	return log
}

// FillLibrary puts a reign and the last few of some bouts in a library.
func FillLibrary(storage save.Storage, bouts []career.Bout, seed dice.Seed) error {
	_, _, err := save.Archive{Storage: storage}.Edit(func(l save.Library) save.Library {
		for i, b := range bouts[max(0, len(bouts)-20):] {
			r := modes.DuelReplay(b, modes.BoutOccasion(b))
			if i == 17 {
				r = modes.ReignReplay(HistoryUntil(seed, nil), "Reign")
			}
			r.At = int64(b.At)
			l = l.Starred(r, i%5 == 3)
		}
		return l
	})
	return err
}
