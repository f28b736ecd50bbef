package career

// Instant is a moment, in Unix seconds (UTC).
type Instant int64

// Span is a length of time, in seconds.
type Span int64

const (
	minute Span = 60
	hour        = 60 * minute
	day         = 24 * hour
)

// lastInstant ends the year 9999, far below where any sum could overflow.
const lastInstant Instant = 253402300799

func (t Instant) plus(d Span) Instant { return t + Instant(d) }

// believable reports whether a working clock could read t.
func (t Instant) believable() bool { return t > 0 && t <= lastInstant }

func (t Instant) nextMidnight() Instant { return (t - t%Instant(day)).plus(day) }

// Visit brings the career up to the present and does nothing more.
type Visit struct{}

func (Visit) apply(*State) error { return nil }

// Due reports whether a [Visit] at now would do more than move Clock forward.
func (s State) Due(now Instant) bool {
	t := s.gameTime(now)
	ranOut := reached(s.CandleEnds, t) || reached(s.EnergyReturns, t) || reached(s.SeasonEnds, t)
	return ranOut || s.setBackTo(now) || s.nextStanding(t) >= 0
}

// CandleLeft returns the time until the next charge, or 0 with the Hall full.
func (s State) CandleLeft(now Instant) Span { return left(s.CandleEnds, s.gameTime(now)) }

// ForgeLeft returns the time until the forge can be used again, or 0.
func (s State) ForgeLeft(now Instant) Span { return left(s.ForgeCools, s.gameTime(now)) }

// InfirmaryLeft returns the time until the King can fight a ranked duel, or 0.
func (s State) InfirmaryLeft(now Instant) Span { return left(s.InfirmaryEnds, s.gameTime(now)) }

// EnergyLeft returns the time until the next energy, or 0 with energy full.
func (s State) EnergyLeft(now Instant) Span { return left(s.EnergyReturns, s.gameTime(now)) }

// SeasonLeft returns the time until the season ends, or 0 before the first forge.
func (s State) SeasonLeft(now Instant) Span { return left(s.SeasonEnds, s.gameTime(now)) }

func left(deadline, t Instant) Span { return Span(max(deadline-t, 0)) }

func reached(deadline, t Instant) bool { return deadline != 0 && deadline <= t }

func (s *State) gameTime(now Instant) Instant {
	if !now.believable() {
		return s.Clock
	}
	return max(now, s.Clock)
}

func (s *State) setBackTo(now Instant) bool { return now.believable() && now < s.Clock }

func (s *State) catchUp(now Instant) {
	before := s.Clock
	if s.setBackTo(now) {
		s.rewind(now)
	}
	s.Clock = s.gameTime(now)
	s.candles().refill(s.Clock)
	s.energy().refill(s.Clock)
	switch {
	case s.realm == nil && s.Forged():
		s.followCalendar(before)
	case reached(s.SeasonEnds, s.Clock):
		s.turnSeasons(s.Clock)
		s.House = s.seasonHouse()
	}
}

// rewind moves game time back to now, so that no timer waits for the clock to
// catch up. The season's timer is left to followCalendar.
func (s *State) rewind(now Instant) {
	for _, deadline := range [...]*Instant{&s.CandleEnds, &s.EnergyReturns, &s.ForgeCools, &s.InfirmaryEnds} {
		if d := left(*deadline, s.Clock); d > 0 {
			*deadline = now.plus(d)
		} else {
			*deadline = 0
		}
	}
	if s.DailyGemsReturn > s.Clock {
		s.DailyGemsReturn = now.nextMidnight()
	} else {
		s.DailyGemsReturn = 0
	}
	s.Clock = now
}

// stock is a view of something that returns one at a time, up to a limit.
type stock struct {
	count *int32
	next  *Instant // 0 while the stock is full
	limit int32
	every Span
}

func (s *State) candles() stock { return stock{&s.Charges, &s.CandleEnds, MaxCharges, candleSpan} }
func (s *State) energy() stock  { return stock{&s.Energy, &s.EnergyReturns, MaxEnergy, energySpan} }

func (k stock) refill(t Instant) {
	for reached(*k.next, t) {
		*k.count++
		*k.next = k.next.plus(k.every)
		if *k.count >= k.limit {
			*k.next = 0
		}
	}
}

// spend takes one, and reports false if there is none.
func (k stock) spend(t Instant) bool {
	if *k.count == 0 {
		return false
	}
	*k.count--
	if *k.next == 0 {
		*k.next = t.plus(k.every)
	}
	return true
}
