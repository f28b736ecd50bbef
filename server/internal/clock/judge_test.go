package clock

import (
	"testing"
	"time"

	"pgregory.net/rapid"
)

const day = 24 * time.Hour

var origin = time.Date(2026, time.June, 1, 0, 0, 0, 0, time.UTC)

// world is one server on a machine whose clock is wrong by fault.
type world struct {
	heartbeat
	truth time.Time
	fault time.Duration
}

func newWorld() *world {
	return &world{heartbeat: heartbeat{seen: origin, machine: origin}, truth: origin}
}

func (w *world) beat(own time.Time) {
	const season = 28 * day
	ends := origin.Add(w.seen.Sub(origin).Truncate(season) + season)
	w.heartbeat = w.after(reading{machine: w.truth.Add(w.fault), own: own, seasonEnds: ends})
}

func (w *world) run(d time.Duration) {
	w.truth = w.truth.Add(d)
	w.beat(w.seen.Add(d))
}

func (w *world) restart(off time.Duration, clean bool) {
	w.stopped = clean
	w.truth = w.truth.Add(off)
	w.beat(time.Time{})
}

func (w *world) lag() time.Duration { return w.truth.Sub(w.seen) }

func TestWhichDowntimesAreBelieved(t *testing.T) {
	for name, tc := range map[string]struct {
		ran, off        time.Duration
		clean, believed bool
	}{
		"a crash":                {0, time.Hour, false, true},
		"a crash and a night":    {0, 10 * time.Hour, false, false},
		"a shutdown and a night": {0, 22 * time.Hour, true, true},
		"a shutdown and a week":  {0, 7 * day, true, false},
		"over a season's end":    {28*day - time.Hour, 2 * time.Hour, true, false},
		"a moment over it":       {28*day - time.Second, 5 * time.Second, false, true},
	} {
		w := newWorld()
		w.run(tc.ran)
		w.restart(tc.off, tc.clean)
		if believed := w.lag() == 0; believed != tc.believed {
			t.Errorf("%s: the server lags by %v", name, w.lag())
		}
	}
}

func TestAnEveningServerCatchesUp(t *testing.T) {
	w := newWorld()
	w.restart(30*day, true)
	for range 2 {
		w.run(2 * time.Hour)
		w.restart(22*time.Hour, true)
	}
	if w.lag() != 0 {
		t.Errorf("it lags by %v", w.lag())
	}
}

func TestAJumpDuringAProbationServesItsOwn(t *testing.T) {
	w := newWorld()
	w.restart(30*day, true)
	w.run(Probation - time.Hour)
	w.fault = 365 * day
	w.run(time.Hour)
	if w.lag() != 0 || w.held != w.fault {
		t.Errorf("it lags by %v, and holds %v", w.lag(), w.held)
	}
}

func TestAServerWithNoPlayersBelievesAnyClock(t *testing.T) {
	unset := heartbeat{seen: time.Unix(0, 0)}
	if got := unset.after(reading{machine: origin, own: unset.seen, deserted: true}); !got.seen.Equal(origin) {
		t.Errorf("its time is %v", got.seen)
	}
}

func TestAClockThatIsCorrectedInTimeCostsNothing(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		w := newWorld()
		step := func() {
			before := w.seen
			span := time.Duration(rapid.IntRange(1, 180).Draw(t, "minutes")) * time.Minute
			if rapid.Bool().Draw(t, "restart") {
				w.restart(span, rapid.Bool().Draw(t, "clean"))
			} else {
				w.run(span)
			}
			if w.seen.Before(before) || w.seen.After(w.truth) {
				t.Fatalf("the time went from %v to %v at %v", before, w.seen, w.truth)
			}
		}
		for range 10 {
			for range rapid.IntRange(1, 10).Draw(t, "steps") {
				if rapid.Bool().Draw(t, "jump") {
					w.fault = day * time.Duration(rapid.SampledFrom([]int{-400, -31, -5, 5, 30, 365}).Draw(t, "days"))
				}
				step()
			}
			w.fault = 0
			step()
			w.run(Probation)
			w.run(Probation)
			if w.lag() != 0 {
				t.Fatalf("it lags by %v", w.lag())
			}
		}
	})
}
