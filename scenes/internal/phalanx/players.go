package phalanx

import (
	duelui "throne/scenes/internal/duel"
	"throne/scenes/internal/kingart"
	"throne/scenes/internal/nav"
	"throne/scenes/internal/phalanx/board"
	"throne/scenes/internal/phalanx/play"
	"throne/sim/duel"
	"throne/sim/phalanx/bot"
)

// colours names the players who have no other name.
var colours = [2]string{"Red", "Blue"}

const tutor = "Tutor"

var botKings = [bot.LevelCount]duel.King{
	bot.Random: {Element: duel.Grass, Face: 3}, bot.Greedy: {Element: duel.Light, Face: 2},
	bot.Veteran: {Element: duel.Water, Face: 1}, bot.Master: {Element: duel.Dark, Face: 4},
}

func namesOf(app *nav.App, terms play.Terms) (names [2]string) {
	if terms.Shared {
		return colours
	}
	names[terms.Seat], names[terms.Seat.Other()] = duelui.OwnName(app), terms.Foe.Name()
	if terms.Lesson {
		names[terms.Seat.Other()] = tutor
	}
	return names
}

// Players gives each name its face: the player's own King, a bot's, or its seat's colour.
func Players(app *nav.App, names [2]string) [2]board.Player {
	players := [2]board.Player{
		{Name: names[0], Effigy: kingart.Ivory(kingart.Aurelian.King, kingart.Aurelian.Attire)}, {Name: names[1], Effigy: kingart.Ebony(kingart.Maelor.King)},
	}
	for seat, name := range names {
		for level, king := range botKings {
			if name == bot.Level(level).Name() {
				players[seat].Effigy = kingart.Ebony(king)
			}
		}
		own := duelui.Champion(app)
		if name == duelui.OwnName(app) {
			players[seat].Effigy = kingart.Ivory(own.King, own.Attire)
		}
	}
	return players
}
