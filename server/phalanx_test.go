package server_test

import (
	"encoding/json"
	"errors"
	"io"
	"reflect"
	"slices"
	"strings"
	"testing"
	"time"

	"throne/game/online"
	"throne/internal/testkit/must"
	"throne/internal/testkit/servertest"
	"throne/server"
	"throne/server/api"
	"throne/sim/phalanx"
	"throne/sim/phalanx/bot"
	"throne/sim/phalanx/combat"
	"throne/sim/rating"
	"throne/sim/replay"
)

// follow plays a player's seat, if he has one, from its socket alone, and returns every update.
func (p *player) follow(id api.MatchID, each func(*api.Update)) (updates []api.Update) {
	table := p.Watch(id)
	defer table.Close()
	for {
		u, err := table.Next(p.ctx)
		if errors.Is(err, io.EOF) {
			return updates
		}
		must.Do(err)
		updates = append(updates, u)
		each(&u)
		if u.View != nil && u.View.ToMove() {
			must.Do(p.Move(p.ctx, &u, bot.Greedy.Choose(u.View, 1)))
		}
	}
}

func TestARankedMatchShowsEachViewerOnlyHisOwn(t *testing.T) {
	eachRealm(t, func(t *testing.T, r *realm) {
		players, id := r.pair(api.Queue)
		stranger := r.register(r.other, "Cnut")
		equal(t, "listed", must.Get(stranger.LiveMatches(stranger.ctx))[0].ID, id)
		viewers := []*player{players[0], players[1], stranger}
		seen := together(3, func(seat int) []api.Update { return viewers[seat].follow(id, func(*api.Update) {}) })

		result := seen[0][len(seen[0])-1].Match.Result
		ledger := must.Get(replay.ReadPhalanx([]byte(result.Replay)))
		equal(t, "outcome", result.Outcome, ledger.Outcome())
		for seat, updates := range seen {
			var events []phalanx.Event
			for _, u := range updates {
				equal(t, "the first new event", u.From, len(events))
				events = append(events, u.Events...)
				if seat := phalanx.Seat(seat); seat != phalanx.Spectator {
					equal(t, "view", *u.View, ledger.Rewind(u.Moves).View(seat))
				}
				if u.Match.Result == nil && strings.Contains(string(must.Get(json.Marshal(u))), string(must.Get(ledger.Setup().Seed.MarshalText()))) {
					t.Fatal("an update holds the seed")
				}
			}
			if !reflect.DeepEqual(events, ledger.Events()) {
				t.Errorf("viewer %d has %d events that differ from the ledger's %d", seat, len(events), len(ledger.Events()))
			}
		}

		score := map[bool]rating.Score{true: rating.Win}[result.Outcome.WonBy(phalanx.Host)]
		if !result.Outcome.Decisive() {
			score = rating.Draw
		}
		host, guest := rating.Settle(rating.New(), rating.New(), score)
		equal(t, "ratings", result.Ratings, [2]rating.Rating{host, guest})
		board := must.Get(players[phalanx.Guest].Leaderboard(stranger.ctx))
		equal(t, "the leaderboard's", board.You.Rating, guest)
		equal(t, "in order", board.Top[0].Rating.Value >= board.Top[1].Rating.Value, true)
		equal(t, "history", *must.Get(players[0].History(stranger.ctx))[0].Result, *result)
		equal(t, "still listed", len(must.Get(stranger.LiveMatches(stranger.ctx))), 0)

		r.advance(30 * day)
		equal(t, "active after a month", len(must.Get(stranger.Leaderboard(stranger.ctx)).Top), 0)
	})
}

func TestSpectatorsRunThreeTurnsBehind(t *testing.T) {
	eachRealm(t, func(t *testing.T, r *realm) {
		players, id := r.pair(api.Open)
		anonymous := must.Get(online.New(r.other.URL, ""))
		for step(players, id) {
			live, late := must.Get(players[0].Look(t.Context(), id)).View, must.Get(anonymous.Look(t.Context(), id))
			switch {
			case live.Over():
				equal(t, "the end", late.View.Position, live.Position)
			case late.Moves != 0 || late.Clock != nil:
				t.Fatalf("a spectator is told of the live match: %+v", late)
			case live.Turn < 4:
				equal(t, "shown before turn 4", late.View != nil || len(late.Events) > 0, false)
			default:
				equal(t, "turn", late.View.Turn, live.Turn-3)
				equal(t, "the last event's turn", late.Events[len(late.Events)-1].Turn, live.Turn-3)
				for _, side := range late.View.Sides {
					equal(t, "cards shown", strings.Trim(side.Hand.String()+side.Pile.String(), "? "), "")
				}
			}
		}
	})
}

func TestLobbiesAndInvitations(t *testing.T) {
	eachRealm(t, func(t *testing.T, r *realm) {
		host, friend, stranger := r.register(r.Server, "Ada"), r.register(r.other, "Bede"), r.register(r.other, "Cnut")
		ctx, terms := host.ctx, api.Terms{Damage: combat.Classic, Life: 30}
		wantError(t, "the queue on other terms", second(host.Seek(ctx, api.Seek{Venue: api.Queue, Terms: terms})), api.Refused)
		wantError(t, "too much life", second(host.Seek(ctx, api.Seek{Venue: api.Open, Terms: api.Terms{Life: 501}})), api.Refused)

		open := must.Get(host.Seek(ctx, api.Seek{Venue: api.Open, Terms: terms})).Waiting
		equal(t, "the lobby", must.Get(friend.Lobbies(ctx))[0], api.Lobby{
			Host: api.Player{ID: host.id, Name: "Ada", Rating: rating.New()}, Terms: terms, Since: open.Since, Code: open.Code,
		})
		r.advance(time.Minute)
		equal(t, "lobbies once the host has gone", len(must.Get(friend.Lobbies(ctx))), 0)
		wantError(t, "joining it", second(friend.Join(ctx, open.Code)), api.NotFound)

		code := must.Get(host.Seek(ctx, api.Seek{Venue: api.Invite, Terms: terms})).Waiting.Code
		equal(t, "listed invitations", len(must.Get(friend.Lobbies(ctx))), 0)
		wantError(t, "his own table", second(host.Join(ctx, code)), api.Refused)
		r.advance(10 * time.Minute)
		ids := together(2, func(i int) api.MatchID {
			if i == 0 {
				return must.Get(host.Await(ctx))
			}
			return must.Get(friend.Join(ctx, strings.ToLower(code)))
		})
		equal(t, "the same match", ids[0], ids[1])
		equal(t, "rules", must.Get(friend.Look(ctx, ids[0])).View.Rules, terms.Rules())
		wantError(t, "a third player", second(stranger.Join(ctx, code)), api.NotFound)
		wantError(t, "spectating it", second(stranger.Watch(ids[0]).Next(ctx)), api.NotFound)
		wantError(t, "a second match", second(host.Seek(ctx, api.Seek{Venue: api.Queue})), api.Refused)
		equal(t, "leaving too late", must.Get(host.Leave(ctx)).Playing, true)
		equal(t, "ratings", host.resign(ids[0]).Ratings, [2]rating.Rating{rating.New(), rating.New()})
	})
}

func TestTheQueueSeatsEveryoneOnce(t *testing.T) {
	eachRealm(t, func(t *testing.T, r *realm) {
		quitter := r.register(r.Server, "Quitter")
		must.Get(quitter.Seek(quitter.ctx, api.Seek{Venue: api.Queue}))
		must.Get(quitter.Leave(quitter.ctx))
		equal(t, "after leaving", must.Get(quitter.Await(quitter.ctx)), 0)

		ids := together(20, func(i int) api.MatchID {
			p := r.register([]*servertest.Server{r.Server, r.other}[i%2], "")
			must.Get(p.Seek(p.ctx, api.Seek{Venue: api.Queue}))
			return must.Get(p.Await(p.ctx))
		})
		slices.Sort(ids)
		for i, id := range ids {
			equal(t, "match", id, api.MatchID(1+i/2))
		}
	})
}

func TestThrownMatchesSoonStopCounting(t *testing.T) {
	eachRealm(t, func(t *testing.T, r *realm) {
		main, puppet := r.register(r.Server, "Ada"), r.register(r.other, "Puppet")
		for n := range 5 {
			_, id := seat(main, puppet, api.Queue)
			puppet.resign(id)
			equal(t, "rated games", must.Get(main.Seat(main.ctx)).Rating.Games, int32(min(n+1, 3)))
		}
		must.Get(main.Seek(main.ctx, api.Seek{Venue: api.Queue}))
		equal(t, "paired at once, far apart", must.Get(puppet.Seek(main.ctx, api.Seek{Venue: api.Queue})).Playing, false)
	})
}

func TestTheClock(t *testing.T) {
	eachRealm(t, func(t *testing.T, r *realm) {
		players, id := r.pair(api.Queue)
		present := players[phalanx.Host]
		updates := present.follow(id, func(u *api.Update) {
			if u.Clock != nil && !u.View.ToMove() {
				equal(t, "the time allowed", u.Clock.Deadline.Time().Sub(u.Clock.Started.Time()), server.DefaultMoveTime)
				r.clock.Advance(server.DefaultMoveTime)
			}
		})
		last := updates[len(updates)-1]
		equal(t, "moves", last.Moves, 2*api.MostMisses-1)
		equal(t, "misses before the last", updates[len(updates)-2].Clock.Misses, [2]int{0, api.MostMisses - 1})
		equal(t, "won on time", last.Match.Result.TimedOut && last.Match.Result.Outcome.WonBy(phalanx.Host), true)
		var told []string
		for _, u := range updates {
			for _, e := range u.Events {
				if e.Missed {
					told = append(told, e.Narrate([2]string{"Here", "Gone"}))
				}
			}
		}
		if len(told) != api.MostMisses || !strings.HasPrefix(told[0], "Out of time, so the server moves: Gone deploys") || told[2] != "Here wins: Gone ran out of time." {
			t.Errorf("the misses are told as %q", told)
		}
		ledger := must.Get(replay.ReadPhalanx([]byte(last.Match.Result.Replay)))
		ledger.MarkAsIn(come(id, present).Events)
		equal(t, "the missed moves", slices.Equal(ledger.Missed(), []int{0, 2, 4}), true)
		wantError(t, "a late move", present.Move(present.ctx, &updates[1], phalanx.Action{}), api.Stale)
	})
}

func TestAMatchOutlivesItsServer(t *testing.T) {
	eachRealm(t, func(t *testing.T, r *realm) {
		players, id := r.pair(api.Queue)
		step(players, id)
		table := players[0].Watch(id)
		defer table.Close()
		before := must.Get(table.Next(players[0].ctx))

		r.Stop()
		r.other.Stop()
		r.clock.Advance(time.Hour)
		r.Restart()
		r.other.Restart()
		after := must.Get(table.Next(players[0].ctx))
		for after.Clock.Deadline == before.Clock.Deadline {
			after = must.Get(table.Next(players[0].ctx))
		}
		equal(t, "view", *after.View, *before.View)
		equal(t, "events sent again", len(after.Events), 0)
		equal(t, "the clock after an outage", *after.Clock, api.Clock{
			Started: api.MillisOf(r.clock.Now()), Deadline: api.MillisOf(r.clock.Now().Add(server.DefaultMoveTime)),
		})
	})
}

func TestADamagedLedgerIsFoundAndVoided(t *testing.T) {
	eachRealm(t, func(t *testing.T, r *realm) {
		players, id := r.pair(api.Queue)
		step(players, id)
		must.Get(r.sql().Exec(`UPDATE matches SET ledger = replace(ledger, 'life 20', 'life 21')`))
		count, damaged, err := r.VerifyLedgers(t.Context())
		if count != 1 || len(damaged) != 1 || err != nil {
			t.Errorf("verified %d ledgers: %v, %v", count, damaged, err)
		}
		r.clock.Advance(server.DefaultMoveTime)
		for p := players[0]; must.Get(p.Seat(p.ctx)).Playing; {
			time.Sleep(20 * time.Millisecond)
		}
		wantError(t, "its socket", second(players[0].Watch(id).Next(t.Context())), api.NotFound)
		equal(t, "rating", must.Get(players[0].Seat(t.Context())).Rating, rating.New())
	})
}
