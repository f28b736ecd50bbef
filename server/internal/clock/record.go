package clock

import (
	"encoding/json"
	"time"

	"throne/server/api"
	"throne/server/internal/store"
	"throne/sim/career"
)

// heartbeatLock makes replicas take turns, even before there is a row to lock.
const heartbeatLock = 7420

func readHeartbeat(tx *store.Tx, machine time.Time) (h heartbeat, err error) {
	var seen, writer api.Millis
	var held, waited int64
	found, err := tx.Query(`SELECT seen, machine, stopped, held, waited FROM heartbeat`).Find(&seen, &writer, &h.stopped, &held, &waited)
	if err != nil {
		return h, err
	}
	if !found {
		return inferHeartbeat(tx, machine)
	}
	h.seen = seen.Time()
	h.machine = writer.Time()
	h.held = time.Duration(held) * time.Millisecond
	h.waited = time.Duration(waited) * time.Millisecond
	return h, nil
}

func (h heartbeat) write(tx *store.Tx) error {
	return tx.Exec(`INSERT INTO heartbeat (id, seen, machine, stopped, held, waited) VALUES (1, $1, $2, $3, $4, $5)
		ON CONFLICT (id) DO UPDATE SET seen = excluded.seen, machine = excluded.machine,
		stopped = excluded.stopped, held = excluded.held, waited = excluded.waited`,
		api.MillisOf(h.seen), api.MillisOf(h.machine), store.Flag(h.stopped), h.held.Milliseconds(), h.waited.Milliseconds())
}

// inferHeartbeat dates a database that has had no heartbeat, as under schema 1, by the
// last thing that a player did.
func inferHeartbeat(tx *store.Tx, machine time.Time) (heartbeat, error) {
	var last api.Millis
	err := tx.Query(`SELECT COALESCE(max(at), 0) FROM (SELECT max(created) AS at FROM accounts
		UNION ALL SELECT max(created) FROM secrets UNION ALL SELECT max(since) FROM seats
		UNION ALL SELECT max(started) FROM matches UNION ALL SELECT max(played) FROM ratings) AS traces`).Scan(&last)
	if err != nil {
		return heartbeat{}, err
	}
	documents := tx.Query(`SELECT document FROM careers UNION ALL SELECT document FROM matches WHERE deadline > 0`)
	err = documents.Each(func(scan store.Scanner) error {
		var text []byte
		if err := scan(&text); err != nil {
			return err
		}
		var document struct {
			State struct{ Clock career.Instant }
			Clock struct{ Started api.Millis }
		}
		_ = json.Unmarshal(text, &document) // a damaged one tells no time
		last = max(last, api.Millis(document.State.Clock*1000), document.Clock.Started)
		return nil
	})
	seen := last.Time()
	// A date in the future may come from a wrong clock that was believed.
	if last == 0 || seen.After(machine) {
		seen = machine
	}
	return heartbeat{seen: seen, machine: seen, stopped: true}, err
}

// readStakes notes what a jump from a time would put at risk.
func (r *reading) readStakes(tx *store.Tx, from time.Time) error {
	var epoch api.Millis
	err := tx.Query(`SELECT COALESCE((SELECT epoch FROM realm), 0), NOT EXISTS (SELECT 1 FROM accounts)`).Scan(&epoch, &r.deserted)
	_, ends := career.SeasonAt(career.Instant(epoch.Time().Unix()), career.Instant(from.Unix()))
	r.seasonEnds = time.Unix(int64(ends), 0)
	return err
}
