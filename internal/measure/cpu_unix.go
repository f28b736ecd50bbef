//go:build unix

package measure

import (
	"syscall"
	"time"
)

// cpuTime returns the CPU time that the process has used, on all threads.
func cpuTime() time.Duration {
	var usage syscall.Rusage
	_ = syscall.Getrusage(syscall.RUSAGE_SELF, &usage) // fails only on bad arguments
	return time.Duration(usage.Utime.Nano() + usage.Stime.Nano())
}
