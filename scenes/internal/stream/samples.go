package stream

import (
	"math"

	"throne/scenes/internal/nav"
	"throne/scenes/internal/sample"
	"throne/scenes/internal/ui"
	"throne/sim/bracket"
	"throne/sim/duel"
)

func samples() []nav.Sample {
	if !nav.HasSamples {
		return nil
	}
	return []nav.Sample{
		{Name: "lobby", Open: sampleLobby, Telling: 3},
		{Name: "bracket", Open: tournamentAfter(16)},
		{Name: "crowning", Open: tournamentAfter(math.MaxInt), Telling: 2},
	}
}

func sampleLobby(app *nav.App) ui.Screen {
	lobby := Lobby(app)
	roll, _ := bracket.Gather(sample.Chat(app.Seed)) // it is far from too long
	lobby.Admit(roll)
	return lobby
}

// tournamentAfter opens a sample tournament after some games, or all that it has.
func tournamentAfter(games int) func(*nav.App) ui.Screen {
	return func(app *nav.App) ui.Screen {
		roll, _ := bracket.Gather(sample.Chat(app.Seed))
		t, _ := bracket.New(duel.Tourney(), roll.Entrants, 3, app.Seed) // they are enough, and legal
		for n, more := 0, true; n < games && more; n++ {
			_, more = t.Play()
		}
		return openBracket(app, t, func(*bracket.Tournament) {})
	}
}
