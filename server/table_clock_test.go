package server_test

import (
	"fmt"
	"testing"
	"time"

	"throne/internal/testkit/must"
	"throne/server"
	"throne/server/api"
	"throne/sim/phalanx"
	"throne/sim/phalanx/bot"
	"throne/sim/rating"
)

// come brings players to their table, and returns what the last of them sees.
func come(id api.MatchID, players ...*player) (u api.Update) {
	for _, p := range players {
		u = must.Get(p.Look(p.ctx, id))
	}
	return u
}

// unanswered makes a match between two new players, neither of whom has come to it.
func (r *realm) unanswered(venue api.Venue) (host, guest *player, id api.MatchID) {
	host = r.register(r.Server, "Ada")
	guest = r.register(r.other, "Bede")
	waiting := must.Get(host.Seek(host.ctx, api.Seek{Venue: venue})).Waiting
	if venue == api.Queue {
		return host, guest, must.Get(guest.Seek(guest.ctx, api.Seek{Venue: venue})).Match
	}
	return host, guest, must.Get(guest.Join(guest.ctx, waiting.Code))
}

func (r *realm) timeLeft(u api.Update) time.Duration {
	return u.Clock.Deadline.Time().Sub(r.clock.Now())
}

func TestNoClockRunsUntilBothPlayersHaveCome(t *testing.T) {
	eachRealm(t, func(t *testing.T, r *realm) {
		host, guest, id := r.unanswered(api.Invite)
		alone := come(id, guest)
		if alone.View.ToMove() {
			must.Do(guest.Move(guest.ctx, &alone, bot.Greedy.Choose(alone.View, 1)))
		}
		r.advance(10 * time.Minute)
		waited := come(id, guest)
		equal(t, "the host is awaited", waited.Clock.Absent[waited.View.Viewer.Other()], true)
		equal(t, "the rest of the wait", r.timeLeft(waited), api.InviteLife-10*time.Minute)

		table := host.Watch(id)
		defer table.Close()
		begun := must.Get(table.Next(host.ctx))
		now := r.clock.Now()
		equal(t, "the clock", *begun.Clock, api.Clock{Started: api.MillisOf(now), Deadline: api.MillisOf(now.Add(server.DefaultMoveTime))})
		r.advance(time.Second)
		equal(t, "the clock after another look", *come(id, guest, host).Clock, *begun.Clock)
	})
}

func TestAStartThatOneNeverAnswersIsCalledOffUnrated(t *testing.T) {
	eachRealm(t, func(t *testing.T, r *realm) {
		for name, end := range map[string]func(*player, api.MatchID){
			"waiting it out": func(*player, api.MatchID) { r.advance(time.Minute) },
			"giving up":      func(p *player, id api.MatchID) { p.resign(id) },
		} {
			absent, present, id := r.unanswered(api.Queue)
			table := present.Watch(id)
			u := must.Get(table.Next(present.ctx))
			equal(t, "rated at first", u.Match.Rated, true)
			end(present, id)
			for u.Match.Result == nil {
				u = must.Get(table.Next(present.ctx))
			}
			table.Close()
			if !u.Match.Result.CalledOff || u.Match.Result.TimedOut || u.Match.Rated || u.Moves != 1 {
				t.Errorf("%s gave %+v after %d moves", name, u.Match.Result, u.Moves)
			}
			for _, p := range []*player{absent, present} {
				equal(t, name, must.Get(p.Seat(p.ctx)), api.Seat{Rating: rating.New(), Match: id})
			}
		}
		_, damaged, err := r.VerifyLedgers(t.Context())
		if len(damaged) > 0 || err != nil {
			t.Errorf("the ledgers do not verify: %v, %v", damaged, err)
		}
	})
}

func (r *realm) outage(d time.Duration) {
	r.Stop()
	r.other.Stop()
	r.clock.Advance(d)
	r.Restart()
	if r.postgres() {
		r.other.Restart()
	}
}

func TestAnOutageIsGivenBackInFull(t *testing.T) {
	const reconnecting = 5 * time.Second
	eachRealm(t, func(t *testing.T, r *realm) {
		players, id := r.pair(api.Queue)
		host := r.register(r.Server, "Cnut")
		code := must.Get(host.Seek(host.ctx, api.Seek{Venue: api.Invite})).Waiting.Code
		r.advance(server.DefaultMoveTime - 10*time.Second)
		for i, down := range []time.Duration{11 * time.Second, 2 * time.Second, 20 * time.Minute} {
			r.outage(down)
			u := come(id, players[0])
			equal(t, fmt.Sprint("the time left after ", down), r.timeLeft(u), 10*time.Second+time.Duration(i+1)*reconnecting)
			equal(t, "misses", u.Clock.Misses, [2]int{})
		}
		step(players, id)
		r.outage(time.Minute)
		equal(t, "a clock that was whole", r.timeLeft(come(id, players[0])), server.DefaultMoveTime)
		guest := r.register(r.other, "Dunstan")
		wantError(t, "joining the invitation", second(guest.Join(guest.ctx, code)), nil)
	})
}

func TestAnAbsenceWidensTheDeviation(t *testing.T) {
	eachRealm(t, func(t *testing.T, r *realm) {
		players, id := r.pair(api.Queue)
		fresh := players[phalanx.Host].resign(id).Ratings[phalanx.Host]
		p := players[phalanx.Host]
		r.advance(20*day, players[:]...)
		idle := must.Get(p.Seat(p.ctx)).Rating
		equal(t, "wider", idle.Deviation > fresh.Deviation+1, true)
		equal(t, "value", idle.Value, fresh.Value)
		equal(t, "on the leaderboard", must.Get(p.Leaderboard(p.ctx)).You.Rating, idle)

		_, id = seat(p, r.register(r.other, "Cnut"), api.Queue)
		u := come(id, p)
		equal(t, "at the next table", u.Match.Players[u.View.Viewer].Rating, idle)
	})
}

func TestAnIdlePlayerGivesUpTheLastPlaceOnTheLeaderboard(t *testing.T) {
	eachRealm(t, func(t *testing.T, r *realm) {
		db := r.sql()
		for n := range api.BoardLength + 1 {
			played := r.clock.Now()
			if n == api.BoardLength-1 {
				played = played.Add(-25 * day)
			}
			value := float64(2000 - n)
			must.Get(db.Exec(`INSERT INTO accounts (id, name, created) VALUES ($1, $2, 0)`, n+1000, fmt.Sprint("P", n)))
			must.Get(db.Exec(`INSERT INTO ratings (account, rating, deviation, volatility, wins, draws, losses, played, score)
				VALUES ($1, $2, 60, 0.06, 20, 0, 0, $3, $4)`, n+1000, value, played.UnixMilli(), value-120))
		}
		p := r.register(r.Server, "Ada")
		top := must.Get(p.Leaderboard(p.ctx)).Top
		equal(t, "places", len(top), api.BoardLength)
		equal(t, "the last", top[len(top)-1].Name, "P100")
	})
}
