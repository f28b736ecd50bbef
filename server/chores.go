package server

import (
	"context"
	"time"

	"throne/server/internal/store"
)

const (
	clockPeriod = 250 * time.Millisecond
	prunePeriod = time.Minute
	pruneBatch  = 500
)

// runClocks keeps the server's time and watches every match's clock, as each replica does.
func (s *Server) runClocks(ctx context.Context) {
	ticker := time.NewTicker(clockPeriod)
	defer ticker.Stop()
	failing := false
	for {
		err := s.tick(ctx, failing)
		if err != nil && !failing && ctx.Err() == nil {
			s.config.Log.Error("cannot run the clocks", "error", err)
		}
		failing = err != nil
		select {
		case <-ticker.C:
		case <-ctx.Done():
			return
		}
	}
}

// tick beats first, so that an outage is given back before any clock can run out.
func (s *Server) tick(ctx context.Context, afterFailure bool) error {
	ctx, cancel := context.WithTimeout(ctx, s.requestTime)
	defer cancel()
	if s.clock.Due() {
		if err := s.beat(ctx); err != nil {
			return err
		}
	}
	return s.tables.Expire(ctx, afterFailure || s.clock.Settling())
}

func (s *Server) beat(ctx context.Context) error {
	if err := s.clock.Beat(ctx); err != nil {
		s.wrote.Store(nil)
		return err
	}
	s.wrote.Store(new(time.Now()))
	return nil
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
			s.scrub(ctx)
		case <-ctx.Done():
			return
		}
	}
}

func (s *Server) scrub(ctx context.Context) {
	if err := s.db.Scrub(ctx); err != nil {
		s.config.Log.Warn("cannot yet wipe deleted players from the database's files", "error", err)
	}
}
