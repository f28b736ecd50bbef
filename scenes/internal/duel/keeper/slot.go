package keeper

import (
	"bytes"
	"math"

	"throne/internal/chronicle"
	"throne/internal/daily"
	"throne/internal/save"
	"throne/sim/gauntlet"
)

// Slot is where a profile keeps a run: the day of a daily run, or [Own].
type Slot daily.Day

// Own is the slot of the run that the player began himself, a race included. No clock gives its day.
const Own Slot = math.MinInt32

// Record returns the run in the slot, or nil.
func (s Slot) Record(p *save.Profile) *gauntlet.Record {
	if s == Own {
		return p.Gauntlet.Run
	}
	return p.Daily.On(int32(s)).Gauntlet
}

// holds reports whether the slot has a record, which may be nil.
func (s Slot) holds(p *save.Profile, want *gauntlet.Record) bool {
	got := s.Record(p)
	if got == nil || want == nil {
		return got == want
	}
	return got.Setup == want.Setup && bytes.Equal(got.Tape, want.Tape)
}

// store puts a run in the slot, with all that it has earned. Being one save, a kill
// can neither lose the pay nor repeat it.
func (s Slot) store(p *save.Profile, run *gauntlet.Run) {
	record := run.Record()
	p.Gauntlet.Codex = p.Gauntlet.Codex.With(run)
	if run.Phase.Over() {
		p.Career = p.Career.Paid(int32(run.Stars()))
		p.Chronicle = chronicle.Ran(p.Chronicle, run)
	}
	if s == Own {
		p.Gauntlet.Run = &record
		return
	}
	p.Daily = p.Daily.Played(daily.Challenge{Day: daily.Day(s), Mode: daily.Gauntlet}, func(d *save.Daily) {
		d.Gauntlet = &record
		if run.Phase.Over() {
			p.Chronicle = chronicle.Challenged(p.Chronicle, run.Phase == gauntlet.Won, d.Streak)
		}
	})
}
