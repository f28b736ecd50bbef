package career

import "errors"

const seasonSpan = 28 * day

// seasonsKept is two years' worth, and more than one absence can record.
const seasonsKept = 26

// SeasonRecord is how a season ended for the player.
type SeasonRecord struct {
	Season int32     `json:"season"`
	TP     int32     `json:"tp"` // before it was halved
	Best   Piece     `json:"best"`
	Award  *Cosmetic `json:"award,omitempty"` // nil if there was none left to win
}

// UnseenSeason returns the oldest record that the player has not acknowledged.
func (s State) UnseenSeason() (SeasonRecord, bool) {
	for _, r := range s.Seasons {
		if r.Season > s.SeasonsSeen {
			return r, true
		}
	}
	return SeasonRecord{}, false
}

// AcknowledgeSeason marks the record from [State.UnseenSeason] as seen.
type AcknowledgeSeason struct{}

func (AcknowledgeSeason) apply(s *State) error {
	r, ok := s.UnseenSeason()
	if !ok {
		return errors.New("no season has ended since you last looked")
	}
	s.SeasonsSeen = r.Season
	return nil
}

// turnSeasons ends every season that is over by t. It leaves House alone.
func (s *State) turnSeasons(t Instant) {
	if !reached(s.SeasonEnds, t) {
		return
	}
	ended := 1 + int32(Span(t-s.SeasonEnds)/seasonSpan)
	s.SeasonEnds = s.SeasonEnds.plus(Span(ended) * seasonSpan)
	for n := range ended {
		r := s.endSeason()
		// A season that the player missed is news only if it won him something.
		if n == 0 || r.Award != nil {
			s.Seasons = appendLatest(s.Seasons, r, seasonsKept)
		}
		if r.TP == 0 && r.Award == nil {
			// With nothing to halve or to win, the rest would all end alike.
			add(&s.Season, ended-n-1)
			break
		}
	}
	s.Requiem = RequiemRun{}
}

func (s *State) endSeason() SeasonRecord {
	r := SeasonRecord{Season: s.Season, TP: s.TP, Best: s.BestRank, Award: s.award(s.BestRank)}
	add(&s.Season, 1)
	s.TP /= 2
	s.BestRank = s.Rank().Piece
	return r
}

func (s *State) seasonHouse() []Contender {
	if s.realm != nil {
		return s.realm.House
	}
	return HouseOf(s.Seed, s.Season)
}
