package scenes

import (
	"time"

	"throne/game/online"
	"throne/scenes/internal/online/home"
	"throne/scenes/internal/ui"
	"throne/sim/career"
	"throne/sim/dice"
	"throne/sim/phalanx"
	"throne/sim/rating"
	"throne/sim/replay"
)

// onSampleServer opens a page of the court, with all that it asks for already answered.
func onSampleServer(open func(*home.Screen) ui.Screen) func(*wiring) ui.Screen {
	return func(w *wiring) ui.Screen {
		await := func(answered func() bool) {
			for w.Online.Update(); !answered(); w.Online.Update() {
				time.Sleep(time.Millisecond)
			}
		}
		lobby := w.court(sampleServer(w.Session.State(), w.seed).Client(), invitation{})
		await(func() bool {
			status, _ := w.Online.Status()
			return w.Online.Ready() || status.Final()
		})
		page := open(lobby)
		page.Enter()
		await(func() bool { return !page.(home.Asker).Asking() })
		return page
	}
}

func courtItself(lobby *home.Screen) ui.Screen { return lobby }

// sampleServer has the player's own career, and a few made-up players to fill its lists.
func sampleServer(own *career.State, seed dice.Seed) online.Sample {
	const now, others = online.Millis(sampleNow * 1000), 6
	rated := func(n int) rating.Rating {
		return rating.Rating{Value: 1840 - 70*float64(n), Deviation: 60 + 25*float64(n), Volatility: rating.New().Volatility, Games: 96 - 15*int32(n)}
	}
	you := online.Player{ID: 1, Name: aurelian.King.Name, Rating: rated(3)}
	if own.Crowned() {
		you.Name = own.Name
	}
	s := online.Sample{
		Now: now, Account: online.Account{ID: you.ID, Name: you.Name, Devices: 2}, Career: online.Career{State: *own, Unread: 2},
		Seat: online.Seat{Rating: you.Rating}, Ladder: online.Ladder{Season: own.Season},
	}
	played := selfPlay(seed, nil)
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
		bout := exhibition(seed, king, aurelian)
		bout.At = sampleNow - career.Instant(1+n*n*3)*hour
		s.Inbox = append(s.Inbox, online.Defence{ID: online.DuelID(others - n), Bout: bout, Unread: n < s.Career.Unread, Revenge: online.RankedRevenge})
		s.Past = append(s.Past, online.Match{Players: [2]online.Player{you, player}, Started: online.Millis(bout.At * 1000), Result: result})
		if n < 3 {
			s.Lobbies = append(s.Lobbies, online.Lobby{Host: player, Since: now})
		}
	}
	s.Live = []online.Match{{ID: 1, Players: [2]online.Player{s.Leaderboard.Top[4].Player, s.Leaderboard.Top[5].Player}, Started: now}}
	return s
}
