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
	"time"

	"throne/server/internal/account"
	"throne/server/internal/ladder"
	"throne/server/internal/store"
	"throne/server/internal/table"
	"throne/server/internal/telemetry"
	"throne/sim/dice"
)

// DefaultMoveTime is how long a Phalanx player has for each action.
const DefaultMoveTime = 45 * time.Second

const (
	// defaultRequestTime bounds the work of one request, and so a graceful shutdown.
	defaultRequestTime = 10 * time.Second
	clockPeriod        = 250 * time.Millisecond
	prunePeriod        = time.Minute
	pruneBatch         = 500
)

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
	// Now and Dice stand in for the clock and for real chance, in tests.
	Now  func() time.Time
	Dice func() dice.Seed
}

// Server is one replica. It holds nothing that its database does not, apart from the
// counts behind its limits.
type Server struct {
	config    Config
	db        *store.DB
	telemetry *telemetry.Telemetry
	accounts  *account.Service
	ladder    *ladder.Service
	tables    *table.Service
	guard     *guard
	// requestTime is the measure of every timeout, so that a test can shorten them all.
	requestTime time.Duration

	stopping chan struct{}
	sockets  sync.WaitGroup
}

// Open connects to the database, creating or migrating it if need be.
func Open(ctx context.Context, c Config) (*Server, error) {
	c.Name, c.MoveTime, c.Log = cmp.Or(c.Name, "Throne"), cmp.Or(c.MoveTime, DefaultMoveTime), cmp.Or(c.Log, slog.New(slog.DiscardHandler))
	if c.Now == nil {
		c.Now = time.Now
	}
	if c.Dice == nil {
		c.Dice = secretSeed
	}
	if err := checkWeb(c.Web); err != nil {
		return nil, err
	}
	t, err := telemetry.FromEnvironment(ctx)
	if err != nil {
		return nil, err
	}
	db, err := store.Open(ctx, c.DB, c.Log)
	if err != nil {
		return nil, errors.Join(err, t.Close(ctx))
	}
	s := &Server{config: c, db: db, telemetry: t, guard: newGuard(max(c.Allowance, 1), c.Proxies), requestTime: defaultRequestTime, stopping: make(chan struct{})}
	s.accounts = &account.Service{DB: db, Now: c.Now}
	s.ladder = &ladder.Service{DB: db, Accounts: s.accounts, Telemetry: t, Now: c.Now, Dice: c.Dice}
	s.tables = &table.Service{DB: db, Accounts: s.accounts, Telemetry: t, Now: c.Now, Dice: c.Dice, MoveTime: c.MoveTime}
	if err := s.ladder.Start(ctx); err != nil {
		return nil, errors.Join(err, s.Close())
	}
	return s, nil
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
		if l = s.guard.listener(l); web.TLSConfig != nil {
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
	if errors.Is(failure, http.ErrServerClosed) {
		return nil
	}
	return failure
}

// runClocks watches every match's clock, as each replica does.
func (s *Server) runClocks(ctx context.Context) {
	ticker := time.NewTicker(clockPeriod)
	defer ticker.Stop()
	for afterOutage, failing := true, false; ; {
		round, cancel := context.WithTimeout(ctx, s.requestTime)
		err := s.tables.Expire(round, afterOutage)
		cancel()
		if err != nil && !failing && ctx.Err() == nil {
			s.config.Log.Error("cannot run the turn clocks", "error", err)
		}
		afterOutage, failing = err != nil, err != nil
		select {
		case <-ticker.C:
		case <-ctx.Done():
			return
		}
	}
}

// prune removes what is too old to matter, in batches that hold nobody up.
func (s *Server) prune(ctx context.Context) {
	for {
		for _, batch := range [...]func(*store.Tx, int) (int64, error){s.accounts.Prune, s.ladder.Prune, s.tables.Prune} {
			var err error
			for removed := int64(pruneBatch); removed >= pruneBatch && err == nil; {
				err = s.db.Write(ctx, func(tx *store.Tx) (err error) {
					removed, err = batch(tx, pruneBatch)
					return err
				})
			}
			if err != nil && ctx.Err() == nil {
				s.config.Log.Warn("cannot prune old records", "error", err)
			}
		}
		select {
		case <-time.After(prunePeriod):
		case <-ctx.Done():
			return
		}
	}
}
