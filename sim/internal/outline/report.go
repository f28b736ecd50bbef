package outline

import (
	"fmt"
	"slices"

	"throne/sim/internal/spelling"
)

// MostFaults is how many faults are kept. Past it a file is not worth reading on.
const MostFaults = 100

// Fault is something wrong at a place in a file.
type Fault struct {
	Position
	Message string
}

// Report gathers faults. The zero value has none.
type Report struct {
	Faults []Fault
	// warnings are about text that is legal, but would not be shown as it was written.
	warnings []Fault
}

// Full reports whether further faults would be dropped.
func (r *Report) Full() bool { return len(r.Faults) >= MostFaults }

// Add records a fault, once however many aliases lead to it.
func (r *Report) Add(at Position, format string, args ...any) {
	if r.Full() {
		return
	}
	if f := (Fault{at, fmt.Sprintf(format, args...)}); !slices.Contains(r.Faults, f) {
		r.Faults = append(r.Faults, f)
	}
}

// Warn records a warning, as [Report.Add] does a fault.
func (r *Report) Warn(at Position, format string, args ...any) {
	warnings := Report{Faults: r.warnings}
	warnings.Add(at, format, args...)
	r.warnings = warnings.Faults
}

// Unknown records a name that is none of the valid ones, with the nearest.
func (r *Report) Unknown(at Position, noun, typed string, valid []string) {
	if !r.Full() {
		r.Add(at, "%v", spelling.Unknown(noun, typed, valid))
	}
}
