// Package scenes makes the game out of its modes, and opens it.
package scenes

import (
	"time"

	"throne/game"
	"throne/internal/save"
	"throne/scenes/internal/duel"
	"throne/scenes/internal/home"
	"throne/scenes/internal/home/contest"
	"throne/scenes/internal/home/daily"
	"throne/scenes/internal/nav"
	"throne/scenes/internal/online"
	"throne/scenes/internal/phalanx"
	"throne/scenes/internal/reign"
	"throne/scenes/internal/skirmish"
	"throne/scenes/internal/stream"
	"throne/sim/dice"
)

// modeScreens has the screens of each of [modes.All], in the same order.
var modeScreens = []nav.Mode{duel.Mode, reign.Mode, phalanx.Mode, skirmish.Mode}

// sections returns every folder of screens.
func sections() []nav.Section {
	all := []nav.Section{home.Section}
	for _, m := range modeScreens {
		all = append(all, m.Section)
	}
	return append(all, duel.Gauntlet, stream.Section, contest.Section, daily.Section, online.Section)
}

// NewApp returns the game on a host, with no screen open yet.
func NewApp(host game.Host, seed dice.Seed) *nav.App {
	time.AfterFunc(readAheadAfter, readAhead)
	app := nav.NewApp(game.New(host, seed), seed, home.Title, modeScreens, sections())
	app.Receive = func(name string, data []byte) { receive(app, name, data) }
	app.Archive.Refresh()
	return app
}

// New returns the game on a host, opened at the named scene. seed starts the
// career of a player who has none, and rolls the dice of an exhibition.
func New(host game.Host, seed dice.Seed, name string) (*game.Game, error) {
	scene, err := find(name)
	if err != nil {
		return nil, err
	}
	app := NewApp(host, seed)
	if scene.Open == nil {
		app.Reset()
	} else {
		app.Reset(scene.Open(app))
	}
	return app.Game, nil
}

// Resume returns the game on a host, opened where it was suspended, or else at
// the title. seed is as for [New].
func Resume(host game.Host, seed dice.Seed) *game.Game {
	return Follow(host, seed, save.TakeTrail(host.Storage()))
}

// Afresh returns the game on a host, opened at the title.
func Afresh(host game.Host, seed dice.Seed) *game.Game { return Follow(host, seed, nil) }

// Follow returns the game on a host, opened at the end of a trail.
func Follow(host game.Host, seed dice.Seed, t save.Trail) *game.Game {
	app := NewApp(host, seed)
	app.Follow(t)
	return app.Game
}
