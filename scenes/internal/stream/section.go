// Package stream joins the screens of a streamer's tournament.
package stream

import (
	duelui "throne/scenes/internal/duel"
	"throne/scenes/internal/duel/export"
	"throne/scenes/internal/duel/sparring"
	"throne/scenes/internal/nav"
	"throne/scenes/internal/stream/tournament"
	"throne/scenes/internal/ui"
	"throne/sim/bracket"
	"throne/sim/career"
	"throne/sim/duel"
)

// Section is the lobby, which is pushed over the title, and the bracket over that.
var Section = nav.Section{Samples: samples, Rows: []nav.Row{
	nav.Bookmarked("lobby", (*tournament.Lobby).Bookmark, resumeLobby),
	nav.Bookmarked("tournament", (*tournament.Show).Bookmark, resumeBracket),
}}

// Lobby returns the page on which a tournament is gathered.
func Lobby(app *nav.App) *tournament.Lobby {
	return tournament.NewLobby(app.Env, tournament.LobbyExits{
		Open: func(t *bracket.Tournament) { OpenTournament(app, t) }, NewSeed: app.NewSeed,
		Sparring: func() { app.Push(duelui.Sparring(app)) },
	})
}

func resumeLobby(app *nav.App, m tournament.LobbyBookmark) ui.Screen {
	s := Lobby(app)
	s.Restore(m)
	return s
}

// OpenTournament pushes a bracket, which is saved as it is played.
func OpenTournament(app *nav.App, t *bracket.Tournament) {
	app.Push(openBracket(app, t, app.Archive.KeepTournament))
}

func openBracket(app *nav.App, t *bracket.Tournament, keep func(*bracket.Tournament)) *tournament.Show {
	var s *tournament.Show
	s = tournament.NewShow(app.Env, t, tournament.Exits{
		Keep:  func() { keep(t) },
		Names: func() { app.Push(tournament.NewNames(app.Env, t, func() { keep(t) })) },
		Fight: func(b career.Bout, caption string) {
			app.Push(duelui.Versus(app, duelui.Bout{Bout: b, Caption: caption}))
		},
		Export: func() {
			subject := export.Subject{Title: "tournament", Parts: tournament.Film(t), Poster: s.Poster}
			app.Push(export.New(app.Env, subject, false, app.Stack.Pop))
		},
	})
	return s
}

func resumeBracket(app *nav.App, m tournament.ShowBookmark) ui.Screen {
	t, err := bracket.Read("the tournament", []byte(m.File))
	if err != nil {
		return nil
	}
	s := openBracket(app, t, app.Archive.KeepTournament)
	s.Restore(m)
	return s
}

// OpenKings takes one King to spar with, and several to a tournament.
func OpenKings(app *nav.App, roll bracket.Roll, show func(ui.Screen)) {
	lobby, inLobby := app.TopScreen().(*tournament.Lobby)
	screen, inSparring := app.TopScreen().(*sparring.Screen)
	switch {
	case inLobby:
		lobby.Admit(roll)
	case len(roll.Entrants) == 0:
		app.Refuse("Cannot open", ui.Sentence(roll.LeftOut[0].Reason.Error()))
	case len(roll.Entrants) > 1:
		lobby = Lobby(app)
		lobby.Admit(roll)
		show(lobby)
	case inSparring:
		screen.Face(roll.Entrants[0].King)
	default:
		screen = duelui.Sparring(app)
		screen.Face(roll.Entrants[0].King)
		show(screen)
	}
}

// UseRules gives a rule set to the screen on top if that takes one, and otherwise to a new lobby.
func UseRules(app *nav.App, rules *duel.Rules, show func(ui.Screen)) {
	ruled, ok := app.TopScreen().(interface{ UseRules(*duel.Rules) })
	if !ok {
		lobby := Lobby(app)
		show(lobby)
		ruled = lobby
	}
	ruled.UseRules(rules)
	app.Toast("Rules: " + rules.Name())
}
