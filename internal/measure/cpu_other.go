//go:build !unix && !windows

package measure

import "time"

var started = time.Now()

// cpuTime falls back on elapsed time where the system keeps no account.
func cpuTime() time.Duration { return time.Since(started) }
