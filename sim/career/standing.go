package career

import "slices"

// Standing is all that a season's end changes. An offline career sets one aside
// whenever the clock takes it out of a season, since that clock may be wrong.
type Standing struct {
	Season      int32          `json:"season"`
	SeasonEnds  Instant        `json:"season_ends"`
	TP          int32          `json:"tp"`
	BestRank    Piece          `json:"best_rank"`
	Requiem     RequiemRun     `json:"requiem"`
	Seasons     []SeasonRecord `json:"seasons"`
	SeasonsSeen int32          `json:"seasons_seen"`
	Cosmetics   []Cosmetic     `json:"cosmetics"`
	Worn        Attire         `json:"worn"`
	// Duels is how many the career had fought when it was set aside.
	Duels uint32 `json:"duels"`
}

const (
	standingsKept = 12
	// countedDuels is how many later duels count in full towards a standing that
	// is set aside. Without a limit, a year's TP would add up and never be halved.
	countedDuels = 100
)

func (s *State) standing() Standing {
	return Standing{s.Season, s.SeasonEnds, s.TP, s.BestRank, s.Requiem, s.Seasons, s.SeasonsSeen, s.Cosmetics, s.Worn, s.Duels}
}

// take puts a standing in place of the career's own. It leaves House alone.
func (s *State) take(k Standing) {
	s.Season = k.Season
	s.SeasonEnds = k.SeasonEnds
	s.TP = k.TP
	s.BestRank = k.BestRank
	s.Requiem = k.Requiem
	s.Seasons = k.Seasons
	s.SeasonsSeen = k.SeasonsSeen
	s.Cosmetics = k.Cosmetics
	s.Worn = k.Worn
}

func (k Standing) start() Instant { return k.SeasonEnds.plus(-seasonSpan) }

// sharesCalendar reports whether the two count their seasons from the same moment.
func (k Standing) sharesCalendar(other Standing) bool {
	return k.SeasonEnds.plus(Span(other.Season-k.Season)*seasonSpan) == other.SeasonEnds
}

// at returns the standing as it would be at t, with no more play.
func (k Standing) at(t Instant) Standing {
	var s State
	s.take(k)
	s.turnSeasons(t)
	return s.standing()
}

// leadsTo reports whether waiting alone would turn k into later.
func (k Standing) leadsTo(later Standing) bool {
	if k.Season >= later.Season || !k.sharesCalendar(later) {
		return false
	}
	k = k.at(later.start())
	return k.TP == later.TP && k.BestRank == later.BestRank && k.Requiem == later.Requiem && slices.Equal(k.Cosmetics, later.Cosmetics)
}

// bestOf joins two accounts of one season, either of which may be the true one.
func (k Standing) bestOf(other Standing) Standing {
	k.TP = max(k.TP, other.TP)
	k.BestRank = max(k.BestRank, other.BestRank)
	if other.Requiem.Status == RequiemRunning {
		k.Requiem = other.Requiem
	}
	return k.withCosmetics(other.Cosmetics)
}

func (k Standing) withCosmetics(more []Cosmetic) Standing {
	for _, c := range more {
		if !slices.Contains(k.Cosmetics, c) {
			k.Cosmetics = append(slices.Clip(k.Cosmetics), c)
		}
	}
	return k
}

// credit applies what a command has just done to each standing that is set aside.
// A loss or a melt ends only the Requiem run that the player could see.
func (s *State) credit(c Command) {
	if len(s.Standings) == 0 {
		return
	}
	s.Standings = slices.Clone(s.Standings)
	for i := range s.Standings {
		k := &s.Standings[i]
		switch c.(type) {
		case Fight:
			k.creditBout(s)
		case Forge:
			k.TP = 0
		case Wear, BuyLook:
			k.wear(s.Worn)
		}
	}
}

func (k *Standing) creditBout(s *State) {
	b, _ := s.LastBout()
	switch {
	case s.Duels-k.Duels > countedDuels:
		k.TP = max(k.TP, s.TP)
	case !b.Requiem:
		add(&k.TP, max(b.Change, -k.TP))
	case b.Won && k.Requiem.Status != RequiemEnded:
		k.Requiem.Status = RequiemRunning
		add(&k.Requiem.TP, b.Change)
		add(&k.Requiem.Wins, 1)
	}
	k.BestRank = max(k.BestRank, RankAt(k.TP).Piece)
}

// wear puts on as much of an attire as the standing has won.
func (k *Standing) wear(a Attire) {
	k.Worn.Looks = a.Looks
	for kind := range CosmeticKindCount {
		piece, worn := a.Slot(kind).Piece()
		if !worn || slices.Contains(k.Cosmetics, Cosmetic{kind, piece}) {
			*k.Worn.Slot(kind) = *a.Slot(kind)
		}
	}
}
