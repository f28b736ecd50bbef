package ladder_test

import (
	"log/slog"
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"throne/internal/testkit/servertest"
	"throne/server/api"
	"throne/server/internal/ladder"
	"throne/server/internal/store"
	"throne/sim/career"
	"throne/sim/dice"
)

// BenchmarkScale compares 1,000,000 Kings with 100,000. It asks each in turn and takes
// medians, so that other work on the machine falls on both alike.
func BenchmarkScale(b *testing.B) {
	for name, source := range map[string]func(testing.TB) string{"sqlite": servertest.SQLite, "postgres": servertest.Postgres} {
		b.Run(name, func(b *testing.B) {
			sizes := [2]*ladder.Service{crowd(b, source(b), 100_000), crowd(b, source(b), 1_000_000)}
			b.ReportMetric(0, "ns/op")
			compare(b, "match", sizes, 5000, func(s *ladder.Service) bool {
				id, err := s.FindRival(b.Context(), rand.Int32N(1000))
				return id != 0 && err == nil
			})
			compare(b, "top", sizes, 500, func(s *ladder.Service) bool {
				l, err := s.Top(b.Context(), api.Standard, 1+rand.N[api.PlayerID](100_000))
				return len(l.Top) == api.BoardLength && l.You != nil && err == nil
			})
		})
	}
}

func compare(b *testing.B, what string, sizes [2]*ladder.Service, rounds int, ask func(*ladder.Service) bool) {
	var took [2][]float64
	for round := range 2 * rounds {
		began := time.Now()
		if !ask(sizes[round%2]) {
			b.Fatalf("%s failed", what)
		}
		took[round%2] = append(took[round%2], time.Since(began).Seconds()*1e6)
	}
	slices.Sort(took[0])
	slices.Sort(took[1])
	b.ReportMetric(took[0][rounds/2], what+"-100k-µs")
	b.ReportMetric(took[1][rounds/2], what+"-1M-µs")
	b.ReportMetric(took[1][rounds/2]/took[0][rounds/2], what+"-ratio")
}

// crowd returns a service with so many Kings, from 0 to 999 TP.
func crowd(b *testing.B, source string, kings int) *ladder.Service {
	const kinds = 1000
	db, err := store.Open(b.Context(), source, slog.New(slog.DiscardHandler))
	if err != nil {
		b.Fatal(err)
	}
	b.Cleanup(func() { _ = db.Close() })
	err = db.Write(b.Context(), func(tx *store.Tx) (err error) {
		for id := 0; id < kinds && err == nil; id++ {
			c := career.Contender{King: career.RandomKing(dice.Seed(id), career.FullLoadout), TP: int32(id)}
			err = tx.Exec(`INSERT INTO kings VALUES ($1, 1, $2, $3, 0, 0, 0, $4)`, id+1, c.TP, rand.Int32(), store.JSON{Of: c})
		}
		for offset := kinds; offset < kings && err == nil; offset += kinds {
			err = tx.Exec(`INSERT INTO kings SELECT account + $1, 1, tp, lot * $1 % 2147483647, 0, 0, 0, contender FROM kings WHERE account <= $2`, offset, kinds)
		}
		return err
	})
	if err == nil && store.IsPostgres(source) {
		err = db.Read(b.Context()).Exec("VACUUM ANALYZE")
	}
	if err != nil {
		b.Fatal(err)
	}
	return &ladder.Service{DB: db, Now: func() time.Time { return time.Unix(0, 0) }}
}
