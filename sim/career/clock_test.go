package career

import (
	"math"
	"reflect"
	"testing"
)

func timers(s State, now Instant) [6]Span {
	return [...]Span{
		s.CandleLeft(now), s.ForgeLeft(now), s.InfirmaryLeft(now), s.EnergyLeft(now), s.SeasonLeft(now),
		left(s.DailyGemsReturn, s.gameTime(now)),
	}
}

// busy returns a career with every timer a minute into its run.
func busy(t *testing.T) State {
	t.Helper()
	s := mustApply(t, win(t, crowned(t, 1), Fight{}), Forge{}, Crown{Name: "Olaf"}, Redeem{})
	s = lose(t, mustApply(t, lose(t, standingAt(s, 600), Fight{}), LeaveInfirmary{}), Fight{})
	return wait(t, s, minute)
}

func TestTimersCountDownBetweenVisits(t *testing.T) {
	s := busy(t)
	expect(t, "timers", timers(s, epoch.plus(5*minute)), [...]Span{
		72*hour - 5*minute, 24*hour - 5*minute, 15 * minute, 25 * minute, 28*day - 5*minute, 12*hour - 5*minute,
	})
	expect(t, "timers that ran out", timers(s, epoch.plus(28*day)), [6]Span{})
	expect(t, "a new career's timers", timers(New(1), epoch), [6]Span{})
	expect(t, "allocations", testing.AllocsPerRun(10, func() { timers(s, epoch); s.Due(epoch) }), 0)
}

func TestABrokenClockGrantsAndRemovesNothing(t *testing.T) {
	s := busy(t)
	for _, now := range []Instant{0, -1, math.MinInt64, lastInstant + 1, math.MaxInt64} {
		if got, err := s.Apply(Visit{}, now); err != nil || !reflect.DeepEqual(got, s) || s.Due(now) {
			t.Errorf("a visit at %d changed the career: %v", now, err)
		}
		expect(t, "timers", timers(s, now), timers(s, s.Clock))
	}
}

func TestAClockSetBackKeepsTheTimeLeftOnEveryTimer(t *testing.T) {
	for _, back := range []Span{day, 20 * day, 31 * day, 365 * day} {
		s := busy(t)
		now := s.Clock.plus(-back)
		got := wait(t, s, -back)
		expect(t, "due", s.Due(now), true)
		expect(t, "game time", got.Clock, now)
		expect(t, "timers", timers(got, now), timers(s, s.Clock))
		expect(t, "validity", got.Validate(), nil)
		expect(t, "the infirmary, 19 minutes on", got.InfirmaryLeft(now.plus(19*minute)), 0)
	}
}

func TestAnAbsurdClockIsCaughtUpWithAndRepaired(t *testing.T) {
	s := busy(t)
	s = wait(t, s, Span(lastInstant-s.Clock))
	expect(t, "season", s.Season, 1+int32(Span(lastInstant-epoch)/(28*day)))
	expect(t, "charges", s.Charges, 3)
	expect(t, "validity", s.Validate(), nil)
	s = wait(t, s, Span(1-s.Clock))
	expect(t, "validity in 1970", s.Validate(), nil)
	s.Season = maxTally - 1
	expect(t, "validity with no seasons left to count", wait(t, s, 999*day).Validate(), nil)
}
