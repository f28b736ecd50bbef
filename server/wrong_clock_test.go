package server_test

import (
	"fmt"
	"log/slog"
	"strings"
	"sync"
	"testing"
	"time"

	"throne/internal/testkit/must"
	"throne/internal/testkit/servertest"
	"throne/server"
	"throne/server/api"
	"throne/server/internal/clock"
	"throne/sim/career"
)

// journal is a server's log.
type journal struct {
	mu   sync.Mutex
	text strings.Builder
}

func (j *journal) Write(line []byte) (int, error) {
	j.mu.Lock()
	defer j.mu.Unlock()
	return j.text.Write(line)
}

func (j *journal) count(text string) int {
	j.mu.Lock()
	defer j.mu.Unlock()
	return strings.Count(j.text.String(), text)
}

func (j *journal) logger() *slog.Logger { return slog.New(slog.NewTextHandler(j, nil)) }

func eventually(t *testing.T, what string, holds func() bool) {
	t.Helper()
	for tries := 0; !holds(); tries++ {
		if tries == 3000 {
			t.Fatal("never saw " + what)
		}
		time.Sleep(10 * time.Millisecond)
	}
}

// machine is a computer whose clock is wrong by as much as its fault has been advanced.
type machine struct {
	truth *servertest.Clock
	fault servertest.Clock
	log   journal
}

func sinceZero(c *servertest.Clock) time.Duration { return c.Now().Sub(new(servertest.Clock).Now()) }

func (m *machine) config(db string) server.Config {
	return server.Config{
		DB: db, Log: m.log.logger(), MoveTime: time.Hour,
		Now:    func() time.Time { return m.truth.Now().Add(sinceZero(&m.fault)) },
		Steady: func() time.Duration { return sinceZero(m.truth) },
	}
}

func (m *machine) await(t *testing.T, text string) {
	t.Helper()
	eventually(t, text, func() bool { return m.log.count(text) > 0 })
}

// onOneMachine runs a test on both stores, with Ada at 900 TP, rated and in match 2.
func onOneMachine(t *testing.T, test func(*testing.T, *machine, *player)) {
	t.Parallel()
	servertest.EachStore(t, func(t *testing.T, db string) {
		t.Parallel()
		r := &realm{t: t, db: db, clock: new(servertest.Clock)}
		m := &machine{truth: r.clock}
		r.Server = servertest.Start(t, m.config(db))
		r.other = r.Server
		ada := populate(r)
		ada.edit(func(s *career.State) { s.TP = 900 })
		test(t, m, ada)
	})
}

// standing is all that a wrong clock could cost a player.
func (p *player) standing() string {
	s := p.state()
	return fmt.Sprintln("season", s.Season, "TP", s.TP, "duels", len(s.History), "inbox", len(must.Get(p.Inbox(p.ctx))),
		"ladder", len(must.Get(p.Ladder(p.ctx, api.Standard)).Top), "board", len(must.Get(p.Leaderboard(p.ctx)).Top),
		"match", must.Get(p.Look(p.ctx, 2)).Moves)
}

func (p *player) timeToMove() time.Duration {
	return must.Get(p.Look(p.ctx, 2)).Clock.Deadline.Time().Sub(p.r.Now())
}

func TestAWrongClockLosesNothing(t *testing.T) {
	t.Parallel()
	for name, tc := range map[string]struct {
		by      time.Duration
		atStart bool
		logged  string
	}{
		"30 days ahead at the start": {30 * day, true, "jumped ahead"},
		"a year ahead at the start":  {365 * day, true, "jumped ahead"},
		"a year ahead while running": {365 * day, false, "jumped ahead"},
		"behind at the start":        {-31 * day, true, "is behind"},
		"behind while running":       {-31 * day, false, "is behind"},
	} {
		t.Run(name, func(t *testing.T) {
			onOneMachine(t, func(t *testing.T, m *machine, ada *player) {
				r := ada.r
				want := ada.standing()
				set := func(by time.Duration) {
					if tc.atStart {
						r.Stop()
						defer r.Restart()
					}
					m.fault.Advance(by)
					r.clock.Advance(time.Second)
				}
				set(tc.by)
				m.await(t, tc.logged)
				equal(t, "under the wrong clock", ada.standing(), want)
				ada.do(career.Visit{})
				operator := must.Get(server.Attach(t.Context(), m.config(r.db)))
				must.Do(operator.Unban(t.Context(), ada.id))
				must.Do(operator.Close())

				set(-tc.by)
				r.advance(10*time.Minute, ada)
				equal(t, "once it is corrected", ada.standing(), want)
				equal(t, "the server's time", r.Now().Equal(r.clock.Now()), true)
				equal(t, "the career's time", ada.state().Clock, career.Instant(r.clock.Now().Unix()))
				equal(t, "the time to move", ada.timeToMove().Round(time.Minute), 50*time.Minute)
			})
		})
	}
}

func TestAServerThatWasOffForAMonth(t *testing.T) {
	t.Parallel()
	for name, confirm := range map[string]func(*testing.T, *machine, *player){
		"confirmed by time": func(t *testing.T, _ *machine, ada *player) {
			ada.r.advance(clock.Probation - time.Minute)
			ada.r.Restart()
			equal(t, "the season just before", ada.state().Season, 1)
			ada.r.advance(time.Minute)
		},
		"confirmed by the operator": func(t *testing.T, m *machine, ada *player) {
			before := ada.timeToMove()
			operator := must.Get(server.Attach(t.Context(), m.config(ada.r.db)))
			must.Do(operator.AcceptClock(t.Context()))
			must.Do(operator.Close())
			m.await(t, "agrees")
			equal(t, "the time to move", ada.timeToMove().Round(time.Minute), before.Round(time.Minute))
		},
	} {
		t.Run(name, func(t *testing.T) {
			onOneMachine(t, func(t *testing.T, m *machine, ada *player) {
				r := ada.r
				want := ada.standing()
				r.Stop()
				r.clock.Advance(30 * day)
				r.Restart()
				equal(t, "warnings", m.log.count("throned clock --accept"), 1)
				equal(t, "on probation", ada.standing(), want)
				ada.do(career.Visit{})
				confirm(t, m, ada)
				m.await(t, "agrees")
				equal(t, "the server's time", r.Now().Equal(r.clock.Now()), true)
				equal(t, "the season", ada.state().Season, 2)
				equal(t, "TP", ada.state().TP, 450)
				ada.fight()
			})
		})
	}
}

func TestAReplicaWithAWrongClockFollowsTheOthers(t *testing.T) {
	onOneMachine(t, func(t *testing.T, _ *machine, ada *player) {
		r := ada.r
		must.Get(r.sql().Exec(`UPDATE matches SET deadline = 0`)) // so that days can pass
		r.Restart()
		wrong := &machine{truth: r.clock}
		wrong.fault.Advance(30 * day)
		replica := servertest.Start(t, wrong.config(r.db))
		wrong.await(t, "jumped ahead")
		for range 3 {
			r.advance(clock.Probation / 2)
			r.Restart() // for a heartbeat of the right clock
		}
		replica.Stop()
		r.Restart()
		equal(t, "the replica's time", replica.Now().Equal(r.clock.Now()), true)
		equal(t, "the other's", r.Now().Equal(r.clock.Now()), true)
		equal(t, "TP", ada.state().TP, 900)
	})
}
