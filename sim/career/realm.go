package career

import "throne/sim/dice"

// Realm is what a server decides for each of its careers, and a local career
// decides for itself.
type Realm struct {
	// Epoch is when the first season began, for everyone.
	Epoch Instant
	// House is the present season's house kings, from [HouseOf].
	House []Contender
	// Dice decides the command's rolls. A seed can be worked back from any bout that
	// it led to, so a server gives a fresh one each time.
	Dice dice.Seed
	// Rival is whom a [Fight] meets. If he is nil, a house king not named LastRival is drawn.
	Rival     *Contender
	LastRival string
	// SovereignTP is the least TP that holds a place in the top 100.
	SovereignTP int32
}

// BandTP is how far apart in TP two Kings may be matched.
const BandTP = 120

// SeasonAt returns the season that a realm is in, counted from 1, and when it ends.
func SeasonAt(epoch, now Instant) (season int32, ends Instant) {
	season = 1 + int32(Span(max(now-epoch, 0))/seasonSpan)
	return season, epoch.plus(Span(season) * seasonSpan)
}

// HouseOf returns the house kings that a seed gives for a season, strongest first.
func HouseOf(seed dice.Seed, season int32) []Contender {
	return foundHouse(seed.Split(houseStream).Split(uint64(season)))
}

// ApplyIn is [State.Apply] for a career on a server. The result holds no seed, so
// it can be shown to its player.
func (s State) ApplyIn(r Realm, c Command, now Instant) (State, error) {
	next := s
	next.realm, next.Seed = &r, r.Dice
	if next.Forged() {
		next.House = r.House
	}
	// A realm's time never goes back, since that would move its seasons.
	next, err := next.Apply(c, max(now, s.Clock))
	if err != nil {
		return s, err
	}
	next.Outranked = next.outranked()
	next.realm, next.Seed = nil, 0
	return next, nil
}

// outranked reports whether the player has a Sovereign's TP, and no place in his realm.
func (s *State) outranked() bool {
	return s.realm != nil && RankAt(s.TP).Piece == Sovereign && (s.Outranked || s.TP < s.realm.SovereignTP)
}

// Rank returns the rank that the player holds in Standard.
func (s State) Rank() Rank { return s.Player().Rank() }

// Rank returns the rank that he holds. Unlike [RankAt], it knows that a server has
// only so many Sovereigns.
func (c Contender) Rank() Rank {
	if rank := RankAt(c.TP); rank.Piece != Sovereign || !c.Outranked {
		return rank
	}
	return Rank{Queen, 1}
}

// openSeasons starts the calendar at the first forge, or joins the realm's.
func (s *State) openSeasons() {
	s.SeasonEnds = s.Clock.plus(seasonSpan)
	if s.realm != nil {
		s.Season, s.SeasonEnds = SeasonAt(s.realm.Epoch, s.Clock)
	}
	s.House = s.seasonHouse()
}

// claimRank returns the player's piece after a win, which is the only way to a
// place among a realm's Sovereigns.
func (s *State) claimRank() Piece {
	s.Outranked = s.realm != nil && s.TP < s.realm.SovereignTP
	return s.Rank().Piece
}
