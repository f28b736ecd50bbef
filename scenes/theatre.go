package scenes

import (
	"fmt"

	"throne/decks"
	"throne/internal/save"
	"throne/scenes/internal/duel/export"
	"throne/scenes/internal/duel/film"
	duelreplay "throne/scenes/internal/duel/replay"
	"throne/scenes/internal/duel/stage"
	"throne/scenes/internal/home/library"
	"throne/scenes/internal/stream/tournament"
	"throne/scenes/internal/ui"
	"throne/sim/bracket"
	"throne/sim/career"
	"throne/sim/duel"
	"throne/sim/reign"
	"throne/sim/replay"
)

// The library and the lobby are pushed over the splash. The theatre and the
// studio are pushed over whatever opens them.

func (w *wiring) library() ui.Screen {
	return library.New(w.Env, w.Stack.Pop, func(r save.Replay) { w.Receive("", []byte(r.Text)) })
}

// duelReplay returns a bout as the library keeps it.
func duelReplay(b career.Bout, occasion string) save.Replay {
	f := b.Fight()
	return save.Replay{
		Text: string(replay.DuelFile(f)), Mode: "duel", Title: titleOf(b), Occasion: occasion,
		Result: fmt.Sprintf("%s won in %s s", f.Kings[f.Result.Winner].Name, f.Result.Ticks.Text()),
	}
}

func titleOf(b career.Bout) string {
	return b.Sides[duel.A].King.Name + " vs " + b.Sides[duel.B].King.Name
}

func occasionOf(b career.Bout) string {
	switch {
	case b.Requiem:
		return "Requiem"
	case b.Ranked:
		return "Ranked"
	default:
		return "Friendly"
	}
}

// reignReplay returns a finished reign as the library keeps it.
func reignReplay(r *reign.Reign, occasion string) save.Replay {
	text, d := replay.ReignCode(r), r.Deck()
	if decks.Released(d.ID, d.Digest) == nil {
		text = string(replay.ReignFile(r))
	}
	first, last := r.Years()
	return save.Replay{Text: text, Mode: "reign", Title: fmt.Sprintf("%s, %d to %d", d.Title, first, last), Occasion: occasion, Result: r.Verdict().Title}
}

func (w *wiring) theatre(b career.Bout, occasion string, speed float64) *duelreplay.Screen {
	s := duelreplay.New(w.Env, b, duelreplay.Options{
		Back: w.Stack.Pop, Replay: duelReplay(b, occasion), Speed: speed,
		Export: func() { w.push(w.studio(b, false)) },
	})
	if !b.Ranked { // a code holds no stakes, which does not make it a friendly
		s.Show().Award = stage.Award{Title: occasion, Note: "Replay"}
	}
	return s
}

func (w *wiring) studio(b career.Bout, clip bool) ui.Screen {
	subject := export.Subject{Title: titleOf(b), Parts: []film.Part{film.Duel{Bout: b}}, Poster: stage.New(b).DrawPoster}
	return export.New(w.Env, subject, clip, w.Stack.Pop)
}

func (w *wiring) lobby() *tournament.Lobby {
	return tournament.NewLobby(w.Env, tournament.LobbyExits{
		Back: w.Stack.Pop, Open: w.toTournament, NewSeed: w.newSeed, Sparring: func() { w.push(w.sparring()) },
	})
}

func (w *wiring) toTournament(t *bracket.Tournament) {
	w.push(w.tournament(t, w.Archive.KeepTournament))
}

func (w *wiring) tournament(t *bracket.Tournament, keep func(*bracket.Tournament)) *tournament.Show {
	var s *tournament.Show
	s = tournament.NewShow(w.Env, t, tournament.Exits{
		Back: w.Stack.Pop, Keep: func() { keep(t) },
		Names: func() { w.push(tournament.NewNames(w.Env, t, func() { keep(t) }, w.Stack.Pop)) },
		Fight: func(b career.Bout, caption string) { w.push(w.versus(bill{Bout: b, caption: caption})) },
		Export: func() {
			subject := export.Subject{Title: "tournament", Parts: tournament.Film(t), Poster: s.Poster}
			w.push(export.New(w.Env, subject, false, w.Stack.Pop))
		},
	})
	return s
}
