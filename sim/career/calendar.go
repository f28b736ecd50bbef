package career

import "slices"

// Offline, a clock that is a year ahead reads just like a year's absence, and one
// that is put right just like one that is set back. So every reading is believed,
// and none is final: a career that leaves a season sets its standing aside, and
// takes it up again when the clock comes back to that season.

// firstRelease begins 2026. A clock that read less had not been set.
const firstRelease Instant = 1767225600

// followCalendar moves the career to the season that holds game time, which has
// just changed from before.
func (s *State) followCalendar(before Instant) {
	was := s.standing()
	if s.Clock < was.start() {
		s.goBack(before)
	}
	for i := s.nextStanding(s.Clock); i >= 0; i = s.nextStanding(s.Clock) {
		s.rejoin(s.pull(i), Span(s.Clock-before))
	}
	switch {
	case !reached(s.SeasonEnds, s.Clock):
	case s.SeasonEnds < firstRelease && s.Clock >= firstRelease:
		s.SeasonEnds = s.Clock.plus(seasonSpan)
	default:
		s.setAside()
		s.turnSeasons(s.Clock)
	}
	if s.Season != was.Season {
		s.House = s.seasonHouse()
	}
	if s.SeasonEnds != was.SeasonEnds {
		// A later season in which nothing was played is better reached afresh.
		s.Standings = slices.DeleteFunc(slices.Clone(s.Standings), func(k Standing) bool { return s.addsNothing(k, s.standing()) })
	}
	if len(s.Standings) == 0 {
		s.Standings = nil
	}
}

// goBack takes up the latest standing that has begun by game time. If there is
// none, the season goes on with the time that it had left.
func (s *State) goBack(before Instant) {
	latest := -1
	for i, k := range s.Standings {
		if k.start() <= s.Clock && (latest < 0 || k.start() > s.Standings[latest].start()) {
			latest = i
		}
	}
	earlier := s.standing()
	if latest >= 0 {
		earlier = s.pull(latest)
	} else {
		earlier.SeasonEnds = s.Clock.plus(left(s.SeasonEnds, before))
	}
	s.setAside()
	s.take(earlier)
}

// nextStanding returns the place of the first standing to have begun after the
// career's own and by t, or -1.
func (s *State) nextStanding(t Instant) int {
	next := -1
	for i, k := range s.Standings {
		begun := k.SeasonEnds > s.SeasonEnds && k.start() <= t
		if begun && (next < 0 || k.start() < s.Standings[next].start()) {
			next = i
		}
	}
	return next
}

// rejoin takes up a later standing, which the clock has reached by a step forward.
func (s *State) rejoin(later Standing, step Span) {
	own := s.standing()
	fought := s.Duels - later.Duels
	switch {
	case fought == 0:
	case own.sharesCalendar(later):
		later = own.at(later.start()).bestOf(later)
	case fought > countedDuels && own.Season > later.Season && step < seasonSpan:
		return // the career has lived its way here, so it was the later clock that was wrong
	default:
		later = later.withCosmetics(own.Cosmetics)
	}
	s.setAside()
	s.take(later)
}

// pull removes a standing from those that are set aside, and returns it.
func (s *State) pull(i int) Standing {
	k := s.Standings[i]
	s.Standings = slices.Concat(s.Standings[:i], s.Standings[i+1:])
	return k
}

func (s *State) setAside() {
	s.Standings = slices.Concat(s.Standings, []Standing{s.standing()})
	if len(s.Standings) > standingsKept {
		s.pull(s.leastNeeded())
	}
}

// leastNeeded returns the place of a standing that adds nothing to an older one,
// or else of the oldest. So stepping the date month by month pushes nothing out.
func (s *State) leastNeeded() int {
	for i, k := range s.Standings {
		for _, older := range s.Standings[:i] {
			movedBack := older.Duels == k.Duels && older.SeasonEnds > k.SeasonEnds && !older.sharesCalendar(k)
			if movedBack || s.addsNothing(k, older) {
				return i
			}
		}
	}
	return 0
}

// addsNothing reports whether k holds no play, and follows from an earlier standing.
func (s *State) addsNothing(k, earlier Standing) bool {
	foughtIn := func(b Bout) bool { return b.At >= k.start() && b.At < k.SeasonEnds }
	return earlier.leadsTo(k) && !slices.ContainsFunc(s.History, foughtIn)
}
