// Package clock keeps the server's time. It runs at a steady rate from the last
// heartbeat in the database and never goes back. The machine's clock can move it ahead
// only by a plausible downtime, or by a jump that time or the operator has confirmed.
package clock

import (
	"context"
	"log/slog"
	"sync"
	"time"

	"throne/server/internal/store"
)

const (
	// Period is how often a running server should beat.
	Period = time.Second
	// stall is how late a beat must be to show that the process or its database stood still.
	stall = 5 * time.Second
	// settling is how long after a leap another replica may still be using the earlier time.
	settling = 5 * Period
	// shortestOutage spares every live match a write for the jitter between clocks.
	shortestOutage = 100 * time.Millisecond
	reminderPeriod = time.Hour
)

// Clock is one replica's view of the server's time. Only Now is safe for concurrent use.
type Clock struct {
	DB  *store.DB
	Log *slog.Logger
	// Machine reads the machine's clock, and Steady a count of time that nobody can set.
	Machine func() time.Time
	Steady  func() time.Duration
	// GiveBack makes up to the players for a time in which no server ran.
	GiveBack func(tx *store.Tx, from, to time.Time) error

	mu   sync.Mutex
	base time.Time // the server's time when Steady read 0

	lastBeat   time.Time     // in real time; zero before the first
	lastSteady time.Duration // Steady at the last beat
	failed     bool
	settled    time.Time // when the last leap will have reached every replica

	reported   time.Duration // how far ahead the log says that the machine's clock is
	reportedAt time.Time
}

// Now returns the server's time. Beat or Load must have been called.
func (c *Clock) Now() time.Time {
	c.mu.Lock()
	defer c.mu.Unlock()
	return c.base.Add(c.Steady())
}

func (c *Clock) setBase(base time.Time) {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.base = base
}

// machine drops Go's monotonic reading, which would hide a jump.
func (c *Clock) machine() time.Time { return c.Machine().Round(0) }

// Load sets the clock to the last heartbeat, for a program that does not serve.
func (c *Clock) Load(ctx context.Context) error {
	last, err := readHeartbeat(c.DB.Read(ctx), c.machine())
	c.setBase(last.seen.Add(-c.Steady()))
	return err
}

// Due reports whether it is time to beat.
func (c *Clock) Due() bool {
	return c.failed || time.Since(c.lastBeat) >= Period || c.Steady()-c.lastSteady >= Period
}

// Settling reports whether the time has just leapt, so that a deadline may have been
// set from the earlier time.
func (c *Clock) Settling() bool { return c.Now().Before(c.settled) }

// Beat records that a server is running, and brings its time in step with the others'.
func (c *Clock) Beat(ctx context.Context) error { return c.beat(ctx, false) }

// Stop records that the server is shutting down, which explains a longer absence.
func (c *Clock) Stop(ctx context.Context) error { return c.beat(ctx, true) }

func (c *Clock) beat(ctx context.Context, stopping bool) error {
	var last, next heartbeat
	var r reading
	var steady time.Duration
	err := c.DB.Write(ctx, func(tx *store.Tx) (err error) {
		if last, err = c.lock(tx); err != nil {
			return err
		}
		if err := r.readStakes(tx, last.seen); err != nil {
			return err
		}
		r.machine = c.machine()
		steady = c.Steady()
		if !c.lastBeat.IsZero() {
			r.own = c.base.Add(steady)
		}
		next = last.after(r)
		next.stopped = stopping
		attended := later(last.seen, r.own)
		if c.failed || time.Since(c.lastBeat) > stall {
			attended = last.seen
		}
		return c.record(tx, next, attended)
	})
	c.failed = err != nil
	if err != nil {
		return err
	}
	c.setBase(next.seen.Add(-steady))
	c.lastBeat = time.Now()
	c.lastSteady = steady
	if next.seen.Sub(r.own) > Period {
		c.settled = next.seen.Add(settling)
	}
	c.report(later(last.seen, r.own), next)
	return nil
}

func (c *Clock) lock(tx *store.Tx) (heartbeat, error) {
	if err := tx.Lock(heartbeatLock); err != nil {
		return heartbeat{}, err
	}
	return readHeartbeat(tx, c.machine())
}

// record writes a heartbeat, and gives back the time since a server last attended.
func (c *Clock) record(tx *store.Tx, h heartbeat, attended time.Time) error {
	if h.seen.Sub(attended) >= shortestOutage {
		if err := c.GiveBack(tx, attended, h.seen); err != nil {
			return err
		}
	}
	return h.write(tx)
}

// Accept moves the server's time ahead to the machine's, on the operator's word.
func (c *Clock) Accept(ctx context.Context) error {
	err := c.DB.Write(ctx, func(tx *store.Tx) error {
		last, err := c.lock(tx)
		if err != nil {
			return err
		}
		machine := c.machine()
		return c.record(tx, heartbeat{seen: later(last.seen, machine), machine: machine, stopped: last.stopped}, last.seen)
	})
	if err != nil {
		return err
	}
	return c.Load(ctx)
}

// report logs a leap from a time, and each change in how the machine's clock differs.
func (c *Clock) report(from time.Time, h heartbeat) {
	if leap := h.seen.Sub(from); leap > slack {
		c.Log.Info("the server's time has moved ahead to this machine's", "by", leap.Round(time.Second).String())
	}
	ahead := h.machine.Sub(h.seen)
	if ahead.Abs() <= slack {
		if c.reported != 0 {
			c.Log.Info("this machine's clock agrees with the server's time again")
		}
		c.reported = 0
		return
	}
	if (ahead-c.reported).Abs() <= slack && h.seen.Sub(c.reportedAt) < reminderPeriod {
		return
	}
	c.reported = ahead
	c.reportedAt = h.seen
	log := c.Log.With("by", ahead.Abs().Round(time.Second).String(), "machine_time", h.machine.UTC(), "server_time", h.seen.UTC())
	if ahead < 0 {
		log.Warn("this machine's clock is behind the server's time, which never goes back; play goes on by the server's time")
		return
	}
	log.Warn("this machine's clock has jumped ahead, or the server was off for long; play goes on from where it stopped. "+
		"If the clock is wrong, correct it. If it is right, wait, or run: throned clock --accept",
		"believed_in", (Probation - h.waited).Round(time.Minute).String())
}
