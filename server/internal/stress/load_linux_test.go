package stress

import (
	"context"
	"crypto/sha256"
	"encoding/base64"
	"errors"
	"flag"
	"fmt"
	"io"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"sync"
	"testing"
	"time"

	"golang.org/x/sync/errgroup"

	"throne/game/online"
	"throne/internal/testkit/must"
	"throne/server/internal/store"
	"throne/sim/career"
	"throne/sim/dice"
	"throne/sim/duel"
	"throne/sim/phalanx/bot"
)

var (
	duelRate = flag.Int("rate", 500, "the duels a second that BenchmarkDuels offers")
	loadTime = flag.Duration("for", 20*time.Second, "how long a benchmark's load lasts")
)

// BenchmarkDuels offers ranked duels at a steady rate among 100,000 Kings. Each is
// timed from when it was due, so a stall counts against every duel that it holds up.
func BenchmarkDuels(b *testing.B) {
	for _, store := range stores {
		b.Run(store, func(b *testing.B) {
			c := newCluster(b, store, 1)
			attackers := c.populate(100_000, *duelRate*int(loadTime.Seconds()))
			took, meter := make([]time.Duration, len(attackers)), c.newMeter()
			var duels sync.WaitGroup
			for i, attacker := range attackers {
				due := meter.began.Add(time.Duration(i) * time.Second / time.Duration(*duelRate))
				time.Sleep(time.Until(due))
				duels.Go(func() {
					out, err := attacker.Do(b.Context(), career.Fight{})
					took[i] = time.Since(due)
					if err != nil || !strings.HasPrefix(out.Bout.Sides[duel.B].King.Name, "King ") {
						b.Errorf("a duel gave %+v, %v", out.Bout, err)
					}
				})
			}
			duels.Wait()
			meter.report(b, "duel", took)
		})
	}
}

// populate stores so many Kings, with full loadouts and from 0 to 999 TP, and returns
// clients for some of them at random.
func (c *cluster) populate(kings, clients int) (attackers []*online.Client) {
	const kinds = 1000
	ctx, db, first := c.t.Context(), c.open(), c.client(online.NewToken())
	must.Get(first.Register(ctx, ""))
	must.Get(first.Do(ctx, career.Forge{}))
	model := must.Get(first.Do(ctx, career.Crown{Name: "Model"})).State
	must.Do(first.DeleteAccount(ctx))
	must.Do(db.Write(ctx, func(tx *store.Tx) error {
		for id := range kinds {
			k, s := career.RandomKing(dice.Seed(id), career.FullLoadout), model
			slots := k.Slots()
			s.Name, s.Birth, s.Loadout, s.TP = fmt.Sprint("King ", id), career.Birth{Element: k.Element, Rolled: k.Stats}, k.Loadout, int32(id)
			s.Owned, s.BestRank, s.PeakRank = slices.Sorted(slices.Values(slots[:])), s.Rank().Piece, s.Rank().Piece
			must.Do(tx.Exec(`INSERT INTO accounts (id, name, created) VALUES ($1, $2, 0)`, id+1, s.Name))
			must.Do(tx.Exec(`INSERT INTO careers VALUES ($1, 0, $2)`, id+1, store.JSON{Of: map[string]any{"state": s, "sealed": k}}))
			must.Do(tx.Exec(`INSERT INTO kings VALUES ($1, 1, $2, $3, 0, 0, 0, $4)`, id+1, s.TP, rand.Int32(), store.JSON{Of: s.Player()}))
		}
		for offset := kinds; offset < kings; offset += kinds {
			must.Do(tx.Exec(`INSERT INTO accounts (id, name, created) SELECT id + $1, name, 0 FROM accounts WHERE id <= $2`, offset, kinds))
			must.Do(tx.Exec(`INSERT INTO careers SELECT account + $1, 0, document FROM careers WHERE account <= $2`, offset, kinds))
			must.Do(tx.Exec(`INSERT INTO kings SELECT account + $1, 1, tp, lot * $1 % 2147483647, 0, 0, 0, contender FROM kings WHERE account <= $2`, offset, kinds))
		}
		for _, id := range rand.Perm(kings)[:clients] {
			token := online.NewToken()
			hash := sha256.Sum256([]byte("device " + token))
			must.Do(tx.Exec(`INSERT INTO secrets VALUES ($1, 'device', $2, 0)`, base64.RawURLEncoding.EncodeToString(hash[:]), id+1))
			attackers = append(attackers, c.client(token))
		}
		return nil
	}))
	if c.postgres != "" {
		must.Do(errors.Join(db.Read(ctx).Exec("VACUUM ANALYZE"), db.Read(ctx).Exec("CHECKPOINT")))
	}
	for _, attacker := range attackers {
		must.Get(attacker.Hello(ctx))
	}
	return attackers
}

// BenchmarkMatches keeps 1,000 matches live, with both players on sockets. They start
// spread over the first 40 moves, and each then moves every 3 seconds on average.
func BenchmarkMatches(b *testing.B) {
	const matches, thought = 1000, 3 * time.Second
	for _, store := range stores {
		b.Run(store, func(b *testing.B) {
			c := newCluster(b, store, 1)
			seats := c.deal(matches)
			meter := c.newMeter()
			ctx, cancel := context.WithTimeout(b.Context(), *loadTime)
			defer cancel()
			var players errgroup.Group
			var mu sync.Mutex
			var took []time.Duration
			for _, s := range seats {
				defer s.table.Close()
				players.Go(func() error {
					for {
						u, err := s.table.Next(ctx)
						if err == nil && u.View.ToMove() {
							select {
							case <-time.After(rand.N(2 * thought)):
							case <-ctx.Done():
								return nil
							}
							began := time.Now()
							err = s.client.Move(b.Context(), &u, bot.Greedy.Choose(u.View, 1))
							mu.Lock()
							took = append(took, time.Since(began))
							mu.Unlock()
						}
						if errors.Is(err, io.EOF) || ctx.Err() != nil {
							return nil
						} else if err != nil {
							return err
						}
					}
				})
			}
			must.Do(players.Wait())
			meter.report(b, "move", took)
			var live int
			must.Do(c.open().Read(b.Context()).Query(`SELECT count(*) FROM matches WHERE deadline > 0`).Scan(&live))
			b.ReportMetric(float64(live), "live-at-end")
		})
	}
}

type seat struct {
	client *online.Client
	table  *online.Table
}

// deal starts matches with life enough to last, and returns once every socket is open.
func (c *cluster) deal(matches int) []seat {
	ctx, seats := c.t.Context(), make([]seat, 2*matches)
	var dealers errgroup.Group
	dealers.SetLimit(16)
	for n := range matches {
		dealers.Go(func() error {
			pair := [2]*online.Client{c.client(online.NewToken()), c.client(online.NewToken())}
			must.Get(pair[0].Register(ctx, ""))
			must.Get(pair[1].Register(ctx, ""))
			id := must.Get(pair[1].Join(ctx, must.Get(pair[0].Seek(ctx, online.Seek{Venue: online.Invite, Terms: online.Terms{Life: 500}})).Waiting.Code))
			for moves, turn := 0, 0; moves < n%40; turn++ {
				if u := must.Get(pair[turn%2].Look(ctx, id)); u.View.ToMove() {
					must.Do(pair[turn%2].Move(ctx, &u, bot.Greedy.Choose(u.View, 1)))
					moves++
				}
			}
			for i, client := range pair {
				s := &seats[2*n+i]
				s.client, s.table = client, client.Watch(id)
				for status := online.Connecting; status != online.Connected; status, _ = s.table.Status() {
					time.Sleep(time.Millisecond)
				}
			}
			return nil
		})
	}
	must.Do(dealers.Wait())
	return seats
}

// meter reads what a stretch of load has cost, from /proc.
type meter struct {
	*cluster
	began            time.Time
	server, database time.Duration
}

func (c *cluster) newMeter() meter {
	m := meter{cluster: c, began: time.Now(), server: cpuTime(c.serverProcess())}
	for _, pid := range c.databaseProcesses() {
		m.database += cpuTime(pid)
	}
	return m
}

func (c *cluster) serverProcess() string { return strconv.Itoa(c.replicas[0].Load().Process.Pid) }

func (c *cluster) databaseProcesses() []string {
	if c.postgres == "" {
		return nil
	}
	pid := fields(filepath.Join(c.postgres, "data/postmaster.pid"))[0]
	return append(fields("/proc/"+pid+"/task/"+pid+"/children"), pid)
}

// fields returns nothing for the file of a process that has ended.
func fields(path string) []string {
	text, _ := os.ReadFile(path)
	return strings.Fields(string(text))
}

// cpuTime counts a process's ended children too.
func cpuTime(pid string) (total time.Duration) {
	const first, last, tick = 13, 16, 10 * time.Millisecond
	if stat := fields("/proc/" + pid + "/stat"); len(stat) > last {
		for _, ticks := range stat[first : last+1] {
			total += time.Duration(must.Get(strconv.Atoi(ticks))) * tick
		}
	}
	return total
}

func megabytes(pid, file, key string) float64 {
	words := fields("/proc/" + pid + "/" + file)
	if i := slices.Index(words, key); i >= 0 {
		return must.Get(strconv.ParseFloat(words[i+1], 64)) * 1024 / 1e6
	}
	return 0
}

func (m meter) report(b *testing.B, unit string, took []time.Duration) {
	now, count := m.newMeter(), float64(len(took))
	milliseconds := func(d time.Duration) float64 { return d.Seconds() * 1000 }
	slices.Sort(took)
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(count/now.began.Sub(m.began).Seconds(), unit+"s/s")
	b.ReportMetric(milliseconds(took[len(took)/2]), "p50-ms")
	b.ReportMetric(milliseconds(took[len(took)*99/100]), "p99-ms")
	b.ReportMetric(milliseconds(now.server-m.server)/count, "server-cpu-ms/"+unit)
	b.ReportMetric(megabytes(m.serverProcess(), "status", "VmHWM:"), "server-peak-MB")
	b.ReportMetric(must.Get(strconv.ParseFloat(fields("/proc/loadavg")[0], 64)), "load")
	if m.postgres != "" {
		var memory float64
		for _, pid := range m.databaseProcesses() {
			memory += megabytes(pid, "smaps_rollup", "Pss:")
		}
		b.ReportMetric(milliseconds(now.database-m.database)/count, "db-cpu-ms/"+unit)
		b.ReportMetric(memory, "db-MB")
	}
}
