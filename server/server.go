// Package server is Throne's online service: accounts, ranked Duel and live Phalanx.
// docs/server.md is its operator's guide, and docs/api.md describes its routes.
package server

import (
	"cmp"
	"context"
	"crypto/rand"
	"crypto/tls"
	"encoding/binary"
	"errors"
	"log/slog"
	"net"
	"net/http"
	"sync"
	"sync/atomic"
	"time"

	"throne/server/internal/account"
	"throne/server/internal/clock"
	"throne/server/internal/ladder"
	"throne/server/internal/store"
	"throne/server/internal/table"
	"throne/server/internal/telemetry"
	"throne/sim/dice"
)

// DefaultMoveTime is how long a Phalanx player has for each action.
const DefaultMoveTime = 45 * time.Second

// defaultRequestTime bounds the work of one request, and so a graceful shutdown.
const defaultRequestTime = 10 * time.Second

// Config says how a server runs. Only DB is needed.
type Config struct {
	// DB is the path of a SQLite file, or a postgres:// URL that any number of servers share.
	DB string
	// Name is what players see the server called.
	Name string
	// Web is the folder of the browser build, if it is to be served.
	Web string
	// TLS, if it is set, makes the server speak HTTPS.
	TLS *tls.Config
	// Proxies is how many reverse proxies stand in front, each adding to X-Forwarded-For.
	Proxies int
	// Allowance multiplies the limits on one address and one account, as for many
	// players behind one router. Zero means 1.
	Allowance int
	MoveTime  time.Duration
	Log       *slog.Logger
	// Now, Steady and Dice stand in for the machine's clock, for a count of time that
	// nobody can set, and for real chance, in tests.
	Now    func() time.Time
	Steady func() time.Duration
	Dice   func() dice.Seed
}

// Server is one replica. It holds nothing that its database does not, apart from the
// counts behind its limits.
type Server struct {
	config    Config
	db        *store.DB
	clock     *clock.Clock
	telemetry *telemetry.Telemetry
	accounts  *account.Service
	ladder    *ladder.Service
	tables    *table.Service
	guard     *guard
	// requestTime is the measure of every timeout, so that a test can shorten them all.
	requestTime time.Duration

	wrote    atomic.Pointer[time.Time] // when the last heartbeat was written; nil if it failed
	stopping chan struct{}
	sockets  sync.WaitGroup
}

func (c Config) withDefaults() Config {
	c.Name = cmp.Or(c.Name, "Throne")
	c.MoveTime = cmp.Or(c.MoveTime, DefaultMoveTime)
	c.Log = cmp.Or(c.Log, slog.New(slog.DiscardHandler))
	c.Allowance = max(c.Allowance, 1)
	if c.Now == nil {
		c.Now = time.Now
	}
	if c.Steady == nil {
		began := time.Now()
		c.Steady = func() time.Duration { return time.Since(began) }
	}
	if c.Dice == nil {
		c.Dice = secretSeed
	}
	return c
}

// Open connects to the database in order to serve, creating or migrating it if need be.
func Open(ctx context.Context, c Config) (*Server, error) {
	c = c.withDefaults()
	if err := checkWeb(c.Web); err != nil {
		return nil, err
	}
	s, err := assemble(ctx, c, func() (*store.DB, error) { return store.Open(ctx, c.DB, c.Log) })
	if err != nil {
		return nil, err
	}
	if err := s.beat(ctx); err != nil {
		return nil, s.abandon(err)
	}
	if err := s.ladder.Start(ctx); err != nil {
		return nil, s.abandon(err)
	}
	s.scrub(ctx)
	return s, nil
}

// assemble joins the services to the database that connect opens.
func assemble(ctx context.Context, c Config, connect func() (*store.DB, error)) (*Server, error) {
	t, err := telemetry.FromEnvironment(ctx)
	if err != nil {
		return nil, err
	}
	db, err := connect()
	if err != nil {
		return nil, errors.Join(err, t.Close(ctx))
	}
	s := &Server{config: c, db: db, telemetry: t, guard: newGuard(c), requestTime: defaultRequestTime, stopping: make(chan struct{})}
	s.clock = &clock.Clock{DB: db, Log: c.Log, Machine: c.Now, Steady: c.Steady}
	s.config.Now = s.clock.Now // nothing else may read the machine's clock
	s.accounts = &account.Service{DB: db, Now: s.clock.Now}
	s.ladder = &ladder.Service{DB: db, Accounts: s.accounts, Telemetry: t, Now: s.clock.Now, Dice: c.Dice}
	s.tables = &table.Service{DB: db, Accounts: s.accounts, Telemetry: t, Now: s.clock.Now, Dice: c.Dice, MoveTime: c.MoveTime}
	s.clock.GiveBack = s.tables.GiveBack
	return s, nil
}

// abandon closes a server that cannot start, and explains why.
func (s *Server) abandon(cause error) error {
	closing := s.Close()
	return errors.Join(s.db.Explain(cause), closing)
}

func secretSeed() dice.Seed {
	var bytes [8]byte
	rand.Read(bytes[:])
	return dice.Seed(binary.BigEndian.Uint64(bytes[:]))
}

// Close releases the database. Call it after Serve has returned.
func (s *Server) Close() error {
	ctx, cancel := context.WithTimeout(context.Background(), s.requestTime/2)
	defer cancel()
	if err := s.telemetry.Close(ctx); err != nil {
		s.config.Log.Warn("the last telemetry was not sent", "error", err)
	}
	return s.db.Close()
}

// Serve answers on the listener until ctx is done. It then finishes the requests that
// it has, and tells live matches to reconnect. It may be called once.
func (s *Server) Serve(ctx context.Context, l net.Listener) error {
	web := &http.Server{
		Handler: s.handler(), TLSConfig: s.config.TLS, ErrorLog: slog.NewLogLogger(s.config.Log.Handler(), slog.LevelWarn),
		MaxHeaderBytes: maxHeaderBytes, ReadHeaderTimeout: s.requestTime / 2, ReadTimeout: s.requestTime,
		WriteTimeout: 2 * s.requestTime, IdleTimeout: 6 * s.requestTime,
	}
	ctx, stop := context.WithCancel(ctx)
	var chores sync.WaitGroup
	var failure error
	chores.Go(func() { s.runClocks(ctx) })
	chores.Go(func() { s.prune(ctx) })
	chores.Go(func() {
		defer stop()
		l = s.guard.listener(l)
		if web.TLSConfig != nil {
			failure = web.ServeTLS(l, "", "")
		} else {
			failure = web.Serve(l)
		}
	})
	<-ctx.Done()

	close(s.stopping)
	patience, cancel := context.WithTimeout(context.WithoutCancel(ctx), s.requestTime)
	defer cancel()
	if web.Shutdown(patience) != nil {
		_ = web.Close() // what is left are slow downloads
	}
	chores.Wait()
	s.sockets.Wait()
	farewell, cancel := context.WithTimeout(context.WithoutCancel(ctx), s.requestTime/5)
	defer cancel()
	if err := s.clock.Stop(farewell); err != nil {
		s.config.Log.Warn("cannot record the shutdown", "error", err)
	}
	if errors.Is(failure, http.ErrServerClosed) {
		return nil
	}
	return failure
}
