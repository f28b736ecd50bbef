package measure

import (
	"syscall"
	"time"
)

// cpuTime returns the CPU time that the process has used, on all threads.
func cpuTime() time.Duration {
	var created, exited, kernel, user syscall.Filetime
	self, _ := syscall.GetCurrentProcess() // a constant, and never an error
	_ = syscall.GetProcessTimes(self, &created, &exited, &kernel, &user)
	units := func(t syscall.Filetime) int64 { return int64(t.HighDateTime)<<32 | int64(t.LowDateTime) }
	return time.Duration(units(kernel)+units(user)) * 100
}
