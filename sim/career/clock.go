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

// repairSpan is how far a clock may lag game time and still be waited for.
const repairSpan = 30 * day

// lastInstant ends the year 9999, far below where any sum could overflow.
const lastInstant Instant = 253402300799

func (t Instant) plus(d Span) Instant { return t + Instant(d) }

// believable reports whether a working clock could read t.
func (t Instant) believable() bool { return t > 0 && t <= lastInstant }

func (t Instant) nextMidnight() Instant { return (t - t%Instant(day)).plus(day) }

// Visit brings the career up to the present and does nothing more.
type Visit struct{}

func (Visit) apply(*State) error { return nil }

// Due reports whether a [Visit] at now would change anything but Clock.
func (s State) Due(now Instant) bool {
	t := s.gameTime(now)
	return s.repairedBy(now) || reached(s.CandleEnds, t) || reached(s.EnergyReturns, t) || reached(s.SeasonEnds, t)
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

func (s *State) repairedBy(now Instant) bool {
	return now.believable() && now.plus(repairSpan) < s.Clock
}

func (s *State) catchUp(now Instant) {
	if s.repairedBy(now) {
		s.rewind(now)
		return
	}
	s.Clock = s.gameTime(now)
	s.candles().refill(s.Clock)
	s.energy().refill(s.Clock)
	s.turnSeasons()
}

// rewind moves game time back to now. Every timer keeps the time it had left.
func (s *State) rewind(now Instant) {
	for _, deadline := range [...]*Instant{
		&s.CandleEnds, &s.EnergyReturns, &s.SeasonEnds, &s.ForgeCools, &s.InfirmaryEnds, &s.DailyGemsReturn,
	} {
		if d := left(*deadline, s.Clock); d > 0 {
			*deadline = now.plus(d)
		} else {
			*deadline = 0
		}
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
