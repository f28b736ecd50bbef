// Package servertest runs real servers on loopback inside a test.
package servertest

import (
	"context"
	"database/sql"
	"fmt"
	"log/slog"
	"math/rand/v2"
	"net"
	"net/url"
	"os"
	"path/filepath"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"throne/server"
	"throne/sim/dice"
)

// PostgresVariable names the setting that holds the URL of a PostgreSQL in which
// tests may create databases. .ci/postgres.sh sets it.
const PostgresVariable = "THRONE_TEST_POSTGRES"

// Server is a running server. It stops when its test ends.
type Server struct {
	*server.Server
	// URL is where it listens, such as http://127.0.0.1:41873.
	URL string

	t      testing.TB
	config server.Config
	stop   func()
}

// Start runs a server. What the config leaves out becomes a new SQLite file, limits
// that no test meets by accident, and a log in the test's output.
func Start(t testing.TB, config server.Config) *Server {
	t.Helper()
	if config.DB == "" {
		config.DB = SQLite(t)
	}
	if config.Allowance == 0 {
		config.Allowance = 1000
	}
	if config.Log == nil {
		config.Log = slog.New(slog.NewTextHandler(t.Output(), nil))
	}
	if config.Now != nil && config.Steady == nil {
		// Time that a test adds to its clock has really passed, and is no jump.
		began := config.Now()
		config.Steady = func() time.Duration { return config.Now().Sub(began) }
	}
	s := &Server{t: t, config: config, stop: func() {}}
	t.Cleanup(s.Stop)
	s.serve("127.0.0.1:0")
	return s
}

func (s *Server) serve(address string) {
	s.t.Helper()
	opened, err := server.Open(context.Background(), s.config)
	if err != nil {
		s.t.Fatal(err)
	}
	l, err := net.Listen("tcp", address)
	if err != nil {
		s.t.Fatal(err)
	}
	ctx, cancel := context.WithCancel(context.Background())
	served := make(chan error, 1)
	go func() { served <- opened.Serve(ctx, l) }()
	s.Server, s.URL = opened, "http://"+l.Addr().String()
	s.stop = sync.OnceFunc(func() {
		cancel()
		for _, err := range []error{<-served, opened.Close()} {
			if err != nil {
				s.t.Error(err)
			}
		}
	})
}

// Stop shuts the server down gracefully, if it is running.
func (s *Server) Stop() { s.stop() }

// Restart stops the server, if it is running, and serves the same database at the same URL.
func (s *Server) Restart() {
	s.t.Helper()
	s.Stop()
	s.serve(s.URL[len("http://"):])
}

// Replica starts another server with the same config, and so the same database. On
// SQLite the two do not notify each other.
func (s *Server) Replica() *Server {
	s.t.Helper()
	return Start(s.t, s.config)
}

// SQLite returns the path for a new database.
func SQLite(t testing.TB) string { return filepath.Join(t.TempDir(), "throne.db") }

// Postgres returns the URL of a new database, or skips the test if [PostgresVariable] is unset.
func Postgres(t testing.TB) string {
	t.Helper()
	source := os.Getenv(PostgresVariable)
	if source == "" {
		t.Skip("no PostgreSQL: run the tests under .ci/postgres.sh")
	}
	address, err := url.Parse(source)
	if err != nil {
		t.Fatal(err)
	}
	run := func(statement string) {
		db, err := sql.Open("pgx", source)
		if err == nil {
			defer db.Close()
			_, err = db.Exec(statement)
		}
		if err != nil {
			t.Fatal(err)
		}
	}
	name := fmt.Sprintf("throne_test_%x", rand.Uint64())
	run("CREATE DATABASE " + name)
	t.Cleanup(func() { run("DROP DATABASE " + name + " WITH (FORCE)") })
	address.Path = "/" + name
	return address.String()
}

// EachStore runs a test on a new database of each kind.
func EachStore(t *testing.T, test func(t *testing.T, db string)) {
	t.Run("sqlite", func(t *testing.T) { test(t, SQLite(t)) })
	t.Run("postgres", func(t *testing.T) { test(t, Postgres(t)) })
}

// Clock is a [server.Config.Now] that moves only when it is told to. The zero value
// reads noon on 1 June 2026.
type Clock struct{ passed atomic.Int64 }

// Now returns the time.
func (c *Clock) Now() time.Time {
	return time.Date(2026, time.June, 1, 12, 0, 0, 0, time.UTC).Add(time.Duration(c.passed.Load()))
}

// Advance moves the time on. A server sees to its turn clocks within a quarter of a second.
func (c *Clock) Advance(d time.Duration) { c.passed.Add(int64(d)) }

// Dice returns a [server.Config.Dice] that gives the same seeds in the same order.
func Dice(seed dice.Seed) func() dice.Seed {
	var n atomic.Uint64
	return func() dice.Seed { return seed.Split(n.Add(1)) }
}
