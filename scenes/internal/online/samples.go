//go:build !js

package online

import (
	"bytes"
	"encoding/json"
	"io"
	"net/http"
	"strconv"
	"time"

	"throne/game/online"
	"throne/internal/input"
	"throne/scenes/internal/kingart"
	"throne/scenes/internal/nav"
	"throne/scenes/internal/online/home"
	"throne/scenes/internal/sample"
	"throne/scenes/internal/ui"
	"throne/server/api"
	"throne/sim/career"
	"throne/sim/dice"
	"throne/sim/phalanx"
	"throne/sim/rating"
	"throne/sim/replay"
)

func samples() []nav.Sample {
	if !nav.HasSamples {
		return nil
	}
	return []nav.Sample{
		{Name: "gate", Open: func(app *nav.App) ui.Screen { return openLogin(app, Invitation{}) }},
		{Name: "online", Open: onSampleServer(func(s *home.Screen) ui.Screen { return s }), Career: sample.Veteran},
		{Name: "online-account", Open: onSampleServer((*home.Screen).Account), Career: sample.Veteran},
		{Name: "online-inbox", Open: onSampleServer((*home.Screen).Inbox), Career: sample.Veteran},
		{Name: "online-ladder", Open: onSampleServer((*home.Screen).Ladder), Career: sample.Veteran},
		{Name: "online-leaderboard", Open: onSampleServer((*home.Screen).Leaderboard), Career: sample.Veteran},
		{Name: "online-tables", Open: onSampleServer((*home.Screen).Tables), Career: sample.Veteran},
		{Name: "online-history", Open: onSampleServer((*home.Screen).History), Career: sample.Veteran},
	}
}

// onSampleServer opens a page of a server's home, with all that it asks for already answered.
func onSampleServer(open func(*home.Screen) ui.Screen) func(*nav.App) ui.Screen {
	return func(app *nav.App) ui.Screen {
		await := func(answered func() bool) {
			for app.Online.Update(); !answered(); app.Online.Update() {
				time.Sleep(time.Millisecond)
			}
		}
		screen := connect(app, sampleServer(app.Session.State(), app.Seed).client(), Invitation{})
		await(func() bool {
			status, _ := app.Online.Status()
			return app.Online.Ready() || status.Final()
		})
		page := open(screen)
		page.Enter()
		await(func() bool { return !page.(home.Asker).Asking() })
		// Until it has run once, the home would ask for its seat afresh on being entered.
		page.Update(&ui.Input{State: new(input.State)})
		return page
	}
}

// sampleServer has the player's own career, and a few made-up players to fill its lists.
func sampleServer(own *career.State, seed dice.Seed) madeUpServer {
	const now, others = online.Millis(sample.Now * 1000), 6
	rated := func(n int) rating.Rating {
		return rating.Rating{Value: 1840 - 70*float64(n), Deviation: 60 + 25*float64(n), Volatility: rating.New().Volatility, Games: 96 - 15*int32(n)}
	}
	you := online.Player{ID: 1, Name: kingart.Aurelian.King.Name, Rating: rated(3)}
	if own.Crowned() {
		you.Name = own.Name
	}
	s := madeUpServer{
		Now: now, Account: online.Account{ID: you.ID, Name: you.Name, Devices: 2}, Career: online.Career{State: *own, Unread: 2},
		Seat: online.Seat{Rating: you.Rating}, Ladder: online.Ladder{Season: own.Season},
	}
	played := sample.PhalanxMatch(seed, nil)
	result := &online.Result{Outcome: played.View(phalanx.Host).Outcome, Replay: replay.PhalanxCode(played)}
	for n := range others {
		king := career.Contender{King: career.RandomKing(seed.Split(uint64(n)), career.FullLoadout), TP: 980 - 70*int32(n), Wins: 80 - 9*int32(n), Losses: 31}
		player := online.Player{ID: online.PlayerID(n + 2), Name: king.King.Name, Rating: rated(n)}
		if n == 3 {
			king.King.Name, player = you.Name, you
		}
		s.Ladder.Top = append(s.Ladder.Top, online.Standing{Place: n + 1, Player: player.ID, Contender: king})
		s.Leaderboard.Top = append(s.Leaderboard.Top, online.Rated{Place: n + 1, Player: player, Wins: 70 - 12*n, Draws: 2, Losses: 24 - 3*n})
		if player == you {
			continue
		}
		bout := sample.Exhibition(seed, king, kingart.Aurelian)
		bout.At = sample.Now - career.Instant(1+n*n*3)*sample.Hour
		s.Inbox = append(s.Inbox, online.Defence{ID: online.DuelID(others - n), Bout: bout, Unread: n < s.Career.Unread, Revenge: online.RankedRevenge})
		s.Past = append(s.Past, online.Match{Players: [2]online.Player{you, player}, Started: online.Millis(bout.At * 1000), Result: result})
		if n < 3 {
			s.Lobbies = append(s.Lobbies, online.Lobby{Host: player, Since: now})
		}
	}
	s.Live = []online.Match{{ID: 1, Players: [2]online.Player{s.Leaderboard.Top[4].Player, s.Leaderboard.Top[5].Player}, Started: now}}
	return s
}

// madeUpServer is what a sample server has to show.
type madeUpServer struct {
	Now         online.Millis
	Account     online.Account
	Career      online.Career
	Inbox       []online.Defence
	Ladder      online.Ladder // of both leagues
	Seat        online.Seat
	Leaderboard online.Leaderboard
	Lobbies     []online.Lobby
	Live, Past  []online.Match
}

// client returns a client that reads the sample and uses no network. It is refused any change.
func (s madeUpServer) client() *online.Client {
	c, _ := online.New("https://sample.invalid", "") // the address is well formed
	c.HTTP = &http.Client{Transport: canned{s.Now, map[string]any{
		"/v1/hello":                              online.Hello{Game: "throne", Protocol: api.Protocol, Version: api.Version(), Name: "a sample server"},
		"/v1/account":                            s.Account,
		"/v1/career":                             s.Career,
		"/v1/inbox":                              api.Inbox{Defences: s.Inbox},
		"/v1/ladders/" + string(online.Standard): s.Ladder,
		"/v1/ladders/" + string(online.Requiem):  s.Ladder,
		"/v1/phalanx/seat":                       s.Seat,
		"/v1/phalanx/leaderboard":                s.Leaderboard,
		"/v1/phalanx/lobbies":                    api.Lobbies{Lobbies: s.Lobbies},
		"/v1/phalanx/matches":                    api.Matches{Matches: s.Live},
		"/v1/phalanx/history":                    api.Matches{Matches: s.Past},
	}}}
	return c
}

// canned answers each path with the same reply every time.
type canned struct {
	now     online.Millis
	replies map[string]any
}

func (c canned) RoundTrip(r *http.Request) (*http.Response, error) {
	if r.Body != nil {
		defer r.Body.Close()
	}
	status, reply := http.StatusOK, c.replies[r.URL.Path]
	if reply == nil || r.Method != http.MethodGet {
		status, reply = http.StatusNotFound, api.Errorf(api.NotFound, "this server is only a sample, and nothing can be done on it")
	}
	body, err := json.Marshal(reply)
	if err != nil {
		return nil, err
	}
	answer := &http.Response{StatusCode: status, Header: http.Header{}, Body: io.NopCloser(bytes.NewReader(body)), Request: r}
	answer.Header.Set(api.TimeHeader, strconv.FormatInt(int64(c.now), 10))
	return answer, nil
}
