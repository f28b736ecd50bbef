package stress

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"io"
	"log/slog"
	"math/rand/v2"
	"os/exec"
	"reflect"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"golang.org/x/sync/errgroup"

	"throne/game/online"
	"throne/internal/testkit/must"
	"throne/server/internal/store"
	"throne/sim/career"
	"throne/sim/phalanx"
	"throne/sim/phalanx/bot"
	"throne/sim/rating"
	"throne/sim/replay"
)

var kills = flag.Int("kills", 4, "how many times TestChaos kills a replica")

// Players send only what is legal and note what is acknowledged, while their servers
// are killed. At the end the database must hold exactly what they noted.
func TestChaos(t *testing.T) {
	for _, store := range stores {
		t.Run(store, func(t *testing.T) {
			replicas := map[string]int{"sqlite": 1, "postgres": 3}[store]
			limit, cancel := context.WithTimeout(t.Context(), 2*time.Minute+time.Duration(*kills)*5*time.Second)
			defer cancel()
			players, ctx := errgroup.WithContext(limit)
			s := &storm{cluster: newCluster(t, store, replicas), ctx: ctx, moves: map[online.MatchID]int{}}
			s.blowing, s.calm = context.WithCancel(ctx)
			for range 8 {
				players.Go(func() error { return s.repeat(s.duelist) })
				players.Go(func() error { return s.repeat(s.cardPlayer) })
			}
			restarts := 0
			for n := 0; n < *kills && s.awaitLoad(); n++ {
				victim := rand.N(replicas)
				s.kill(victim)
				s.start(victim)
				if s.postgres != "" && n%10 == 1 && s.awaitLoad() {
					s.controlPostgres("crash")
					s.controlPostgres("start")
					restarts++
				}
			}
			s.calm()
			if err := players.Wait(); err != nil {
				t.Fatal(err)
			}
			s.audit(t)
			t.Logf("%d kills and %d restarts of PostgreSQL: %d acknowledged actions, %d accounts, %d duels, %d matches",
				*kills, restarts, s.acknowledged.Load(), s.accounts.Load(), s.duels.Load(), len(s.moves))
		})
	}
}

type storm struct {
	*cluster
	ctx     context.Context
	blowing context.Context
	calm    context.CancelFunc

	acknowledged, accounts, duels atomic.Int64

	mu     sync.Mutex
	moves  map[online.MatchID]int // acknowledged, of both players
	audits []func() error
}

// awaitLoad returns once play is in full flow, so that a kill lands among requests.
func (s *storm) awaitLoad() bool {
	for goal := s.acknowledged.Load() + 60 + rand.Int64N(120); s.acknowledged.Load() < goal && s.ctx.Err() == nil; {
		time.Sleep(time.Millisecond)
	}
	return s.ctx.Err() == nil
}

// repeat plays one new account after another, and keeps the audit of each for the end.
func (s *storm) repeat(play func(*online.Client) (audit func() error, err error)) error {
	for s.blowing.Err() == nil {
		c := s.client(online.NewToken())
		if _, err := c.Register(s.ctx, ""); err != nil {
			return err
		}
		s.accounts.Add(1)
		audit, err := play(c)
		if err != nil {
			return err
		}
		s.mu.Lock()
		s.audits = append(s.audits, audit)
		s.mu.Unlock()
	}
	return nil
}

func (s *storm) duelist(c *online.Client) (func() error, error) {
	// Every total is worked out from the commands, not read from the server's replies.
	want, script := career.New(0), []career.Command{career.Forge{}, career.Crown{Name: "Ada"}}
	for ; len(script) > 0; script = script[1:] {
		out, err := c.Do(s.ctx, script[0])
		if err != nil {
			return nil, fmt.Errorf("%T: %w", script[0], err)
		}
		s.acknowledged.Add(1)
		switch script[0].(type) {
		case career.Redeem:
			want.Charges--
			want.Draws++
		case career.LeaveInfirmary:
			want.Energy--
		case career.Fight:
			b := *out.Bout
			want.History, want.TP, want.Stars, want.Gems = append(want.History, b), want.TP+b.Change, want.Stars+b.Stars, want.Gems+b.Gems
			s.duels.Add(1)
		}
		hurt := out.State.InfirmaryLeft(0) > 0
		switch {
		case len(script) > 1 || len(want.History) == 15 || hurt && want.Energy == 0:
		case want.Charges > 0 && rand.N(3) == 0:
			script = append(script, career.Redeem{})
		case hurt:
			script = append(script, career.LeaveInfirmary{})
		default:
			script = append(script, career.Fight{})
		}
	}
	totals := func(s career.State) string {
		return fmt.Sprint(s.TP, s.Stars, s.Gems, s.Energy, s.Charges, s.Draws)
	}
	return func() error {
		now, err := c.Career(s.ctx)
		got := now.State
		if err == nil && (totals(got) != totals(want) || got.Forges != 1 || int(got.Duels) != len(want.History) || !slices.Equal(got.History, want.History)) {
			return fmt.Errorf("a career has %d duels and %s, not %d and %s", got.Duels, totals(got), len(want.History), totals(want))
		}
		return err
	}, nil
}

// cardPlayer plays one match from the queue, if he finds one before the storm ends.
func (s *storm) cardPlayer(c *online.Client) (func() error, error) {
	if _, err := c.Seek(s.ctx, online.Seek{Venue: online.Queue}); err != nil {
		return nil, err
	}
	id, err := c.Await(s.blowing)
	if errors.Is(err, context.Canceled) {
		var seat online.Seat
		seat, err = c.Leave(s.ctx)
		id = seat.Match
	}
	if err != nil || id == 0 {
		return func() error { return nil }, err
	}
	table := c.Watch(id)
	defer table.Close()
	var last online.Update
	var events []phalanx.Event
	played := map[int]phalanx.Action{}
	for {
		u, err := table.Next(s.ctx)
		if errors.Is(err, io.EOF) {
			break
		} else if err != nil {
			return nil, fmt.Errorf("match %d after %d moves: %w", id, last.Moves, err)
		}
		last, events = u, append(events, u.Events...)
		if _, answered := played[u.Moves]; u.View.ToMove() && !answered {
			played[u.Moves] = bot.Greedy.Choose(u.View, 1)
			if err := c.Move(s.ctx, &u, played[u.Moves]); err != nil {
				return nil, fmt.Errorf("match %d, move %d: %w", id, u.Moves, err)
			}
			s.acknowledged.Add(1)
		}
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	s.moves[id] += len(played)
	return func() error { return s.auditMatch(c, &last, played, events) }, nil
}

func (s *storm) auditMatch(c *online.Client, seen *online.Update, played map[int]phalanx.Action, events []phalanx.Event) error {
	id := seen.Match.ID
	result := must.Get(c.Look(s.ctx, id)).Match.Result
	ledger := must.Get(replay.ReadPhalanx([]byte(result.Replay)))
	if *result != *seen.Match.Result || len(ledger.Entries()) != s.moves[id] || !reflect.DeepEqual(ledger.Events(), events) {
		return fmt.Errorf("match %d has %d moves, or other events, where its players saw %d", id, len(ledger.Entries()), s.moves[id])
	}
	for number, a := range played {
		if ledger.Entries()[number].Action != a {
			return fmt.Errorf("match %d has lost move %d, %v", id, number, a)
		}
	}
	score := rating.Draw
	if result.Outcome.Decisive() {
		score = map[bool]rating.Score{true: rating.Win, false: rating.Loss}[result.Outcome.WonBy(seen.View.Viewer)]
	}
	got, want := must.Get(c.Seat(s.ctx)).Rating, rating.New().After(rating.Game{Opponent: rating.New(), Score: score})
	if got != want {
		return fmt.Errorf("after match %d a player is rated %v, not %v", id, got, want)
	}
	return nil
}

func (s *storm) audit(t *testing.T) {
	// The audit reads what is on disk, through processes that have seen none of it.
	for i := range s.replicas {
		s.kill(i)
		s.start(i)
	}
	s.ctx = t.Context()
	for _, audit := range s.audits {
		if err := audit(); err != nil {
			t.Error(err)
		}
	}
	db := s.open()
	for table, want := range map[string]int64{"accounts": s.accounts.Load(), "duels": s.duels.Load(), "matches": int64(len(s.moves))} {
		var got int64
		must.Do(db.Read(s.ctx).Query("SELECT count(*) FROM " + table).Scan(&got))
		if got != want || got == 0 {
			t.Errorf("there are %d %s, and %d were acknowledged", got, table, want)
		}
	}
	if said := output(exec.Command(throned(), "verify", "--db", s.db)); !strings.HasPrefix(said, fmt.Sprintf("%d ledgers, 0 damaged", len(s.moves))) {
		t.Errorf("throned verify: %s", said)
	}
}

func (c *cluster) open() *store.DB {
	db := must.Get(store.Open(c.t.Context(), c.db, slog.New(slog.DiscardHandler)))
	c.t.Cleanup(func() { must.Do(db.Close()) })
	return db
}
