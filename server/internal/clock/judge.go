package clock

import "time"

const (
	// slack is how far a machine's clock may step, or differ from a replica's, unremarked.
	slack = time.Minute
	// longestCrash and longestRest are the downtimes that need no confirmation, after a
	// server vanished and after it was shut down.
	longestCrash = time.Hour
	longestRest  = 24 * time.Hour

	// Probation is how long a machine's clock must stand by a jump ahead to be believed.
	Probation = 48 * time.Hour
)

// heartbeat is what the last replica to write knew of the time.
type heartbeat struct {
	seen    time.Time // the server's time
	machine time.Time // the writer's own clock
	stopped bool
	// held is a jump ahead that has awaited confirmation for waited.
	held, waited time.Duration
}

// reading is what one replica knows of the time.
type reading struct {
	machine time.Time
	// own is the server's time as the replica has counted it. It is zero at its start.
	own time.Time
	// seasonEnds is the first end of a season after the last heartbeat.
	seasonEnds time.Time
	// deserted means that there is no player to lose anything.
	deserted bool
}

// after returns the heartbeat that follows from a reading.
func (h heartbeat) after(r reading) heartbeat {
	next := heartbeat{seen: later(h.seen, r.own), machine: r.machine, held: h.held}
	next.waited = h.waited + next.seen.Sub(h.seen)
	believed := slack
	if r.own.IsZero() {
		believed = longestCrash
		if h.stopped {
			believed = longestRest
		}
		// A server that is off every night must still come to the end of a probation.
		if off := r.machine.Sub(h.machine); h.held > 0 && off > 0 && off <= longestRest {
			next.held += off
			next.waited += off
		}
	}
	ahead := r.machine.Sub(next.seen)
	switch {
	case next.held == 0:
	case ahead < next.held-slack:
		// The clock has been put back. What is left is the downtime that the jump hid.
		next.held = 0
		believed = longestRest
	case next.waited >= Probation:
		// A further jump during the probation has to serve its own.
		next.seen = next.seen.Add(min(next.held, ahead))
		next.held = 0
	default:
		believed = slack
	}
	ahead = r.machine.Sub(next.seen)
	if ahead <= slack || r.deserted || ahead <= believed && r.machine.Before(r.seasonEnds) {
		next.seen = later(next.seen, r.machine)
		next.held = 0
		next.waited = 0
	} else if next.held == 0 {
		next.held = ahead
		next.waited = 0
	}
	return next
}

func later(a, b time.Time) time.Time {
	if a.After(b) {
		return a
	}
	return b
}
