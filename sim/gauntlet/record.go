package gauntlet

import (
	"fmt"
	"slices"
)

// Record is a run as it is saved: some hundreds of bytes of JSON.
type Record struct {
	Version uint8 `json:"version"`
	Setup
	Tape []byte `json:"tape"` // a byte for each action
}

// Record returns the run so far.
func (r *Run) Record() Record {
	tape := make([]byte, len(r.Steps))
	for i, step := range r.Steps {
		tape[i] = byte(slices.Index(allActions, step.Action))
	}
	return Record{Version, r.Setup(), tape}
}

// Resume plays a record again. What could be undone when it was made still can.
// If an action is illegal, it returns the run as far as it got with the error.
func Resume(rec Record) (*Run, error) {
	if rec.Version != Version {
		return nil, fmt.Errorf("the run is of Gauntlet rules %d, and this version has rules %d", rec.Version, Version)
	}
	r, err := New(rec.Setup)
	if err != nil {
		return nil, err
	}
	for i, b := range rec.Tape {
		if int(b) >= len(allActions) {
			return r, fmt.Errorf("action %d: there is no action %d", i+1, b)
		}
		if err := r.Do(allActions[b]); err != nil {
			return r, fmt.Errorf("action %d: %w", i+1, err)
		}
	}
	return r, nil
}
