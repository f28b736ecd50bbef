package paint

import (
	"time"

	"github.com/hajimehoshi/ebiten/v2"
)

const (
	// allowance is how long a rehearsal goes on making things.
	allowance = 3 * time.Millisecond
	// After so many have run out of time it doubles with each, so that a slow
	// machine drops frames rather than keep its player in the dark.
	patientRehearsals = 8
)

type rehearsal struct {
	underWay bool
	until    time.Time // zero until it has had something to make
	overran  bool
	overruns int // since the last frame that was seen
}

// Rehearse is Begin for a frame that nobody will see. It draws nothing, and gets
// ready as much as it can in a part of a frame's time. Repeat it until it is Complete.
func (c *Canvas) Rehearse(target *ebiten.Image) {
	c.rehearsal = rehearsal{underWay: true, overruns: c.rehearsal.overruns}
	c.begin(target)
}

// putOff reports whether something that is not ready must wait for the next frame.
func (c *Canvas) putOff() bool {
	r := &c.rehearsal
	switch {
	case !r.underWay:
	case r.until.IsZero():
		r.until = time.Now().Add(allowance << min(max(0, r.overruns-patientRehearsals), 10))
	case r.overran:
		return true
	case time.Now().After(r.until):
		r.overran = true
		r.overruns++
		c.missing++
		return true
	}
	return false
}
