package career

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"throne/sim/duel"
)

// uncrownedName stands in wherever a King must be checked before he has a name.
const uncrownedName = "Uncrowned"

// Validate reports whether commands could have led to s. Anything read from
// storage must pass before it is used.
func (s State) Validate() error {
	// Later checks rely on earlier ones, so the first failure stops them.
	for _, check := range [...]func() error{
		s.validateTallies, s.validateRelics, s.validateLoadout, s.validateCosmetics, s.validateBought, s.validateWorn,
		s.validateReign, s.validateRequiem, s.validateSeasons, s.validateHistory, s.validateTimers, s.validateStandings,
	} {
		if err := check(); err != nil {
			return err
		}
	}
	return nil
}

func within[N ~uint8 | ~int32 | ~int64](what string, n, least, most N) error {
	if n < least || n > most {
		return fmt.Errorf("%s is %d; it must be from %d to %d", what, n, least, most)
	}
	return nil
}

func (s *State) validateTallies() error {
	return cmp.Or(
		within("the count of charges", s.Charges, 0, MaxCharges),
		within("energy", s.Energy, 0, MaxEnergy),
		within("dust", s.Dust, 0, maxTally),
		within("the count of stars", s.Stars, 0, maxTally),
		within("the count of gems", s.Gems, 0, maxTally),
		within("the season", s.Season, 1, maxTally),
	)
}

func (s *State) validateRelics() error {
	for i, id := range s.Owned {
		if !isRelic(id) {
			return fmt.Errorf("there is no relic %d", id)
		}
		if i > 0 && id <= s.Owned[i-1] {
			return fmt.Errorf("%s is owned twice or out of order", id.Name())
		}
	}
	if s.Decreed && s.OwnedCount() == duel.RelicCount {
		return errors.New("a Decree is pending with no relic left to pick")
	}
	if d := s.LastDraw; d != (Draw{}) && (!s.Owns(d.Relic) || d.Duplicate && d.Chosen) {
		return errors.New("the last draw does not match the collection")
	}
	return nil
}

func (s *State) validateCosmetics() error {
	for i, c := range s.Cosmetics {
		if c.Kind >= CosmeticKindCount || c.Piece >= PieceCount {
			return errNoCosmetic
		}
		if slices.Contains(s.Cosmetics[:i], c) {
			return fmt.Errorf("the %s was won twice", c.Name())
		}
	}
	return nil
}

func (s *State) validateReign() error {
	if !s.Forged() {
		return s.validateKingless()
	}
	player := s.Player()
	player.King.Name = cmp.Or(s.Name, uncrownedName)
	if err := cmp.Or(s.validatePoints(), player.validate(), s.validateHouse()); err != nil {
		return err
	}
	if s.BestRank < s.Rank().Piece {
		return fmt.Errorf("%d TP is more than the season's best rank allows", s.TP)
	}
	return cmp.Or(
		within("the best rank ever", s.PeakRank, Pawn, Sovereign),
		within("the season's best rank", s.BestRank, Pawn, Sovereign),
	)
}

func (s *State) validateKingless() error {
	born := s.Crowned() || s.Birth != (Birth{}) || s.Placed != (duel.Stats{})
	ranked := s.TP != 0 || s.Wins != 0 || s.Losses != 0 || s.BestRank != Pawn || s.PeakRank != Pawn
	seasoned := s.Season != 1 || s.SeasonEnds != 0 || s.Requiem != (RequiemRun{})
	if born || ranked || seasoned || len(s.House)+len(s.History)+len(s.Seasons)+len(s.Standings) > 0 {
		return errors.New("it has a reign but no King")
	}
	return nil
}

// validateHouse checks what drawing a rival relies on: distinct kings, in order.
func (s *State) validateHouse() error {
	if len(s.House) != houseSize {
		return fmt.Errorf("the ladder has %d house kings, not %d", len(s.House), houseSize)
	}
	for place, c := range s.House {
		if err := c.validate(); err != nil {
			return err
		}
		if slices.ContainsFunc(s.House[:place], func(above Contender) bool { return above.King == c.King }) {
			return fmt.Errorf("%q is on the ladder twice", c.King.Name)
		}
		if want := houseTP(place); c.TP != want {
			return fmt.Errorf("%q has %d TP, but his place holds %d", c.King.Name, c.TP, want)
		}
	}
	return nil
}

func (s *State) validatePoints() error {
	if s.Birth.Tier >= TierCount {
		return fmt.Errorf("there is no tier %d", s.Birth.Tier)
	}
	if err := s.Birth.Rolled.Validate(); err != nil {
		return err
	}
	got, want := s.Birth.Rolled.Total(), duel.StatBudget-s.Birth.Tier.FreePoints()
	if got != want {
		return fmt.Errorf("a %s birth rolls %d points, not %d", s.Birth.Tier.Name(), want, got)
	}
	for _, points := range s.Placed {
		if points < 0 {
			return errors.New("a placed point cannot be taken back")
		}
	}
	return nil
}

func (c Contender) validate() error {
	if min(c.TP, c.Wins, c.Losses) < 0 {
		return fmt.Errorf("%q has a negative record", c.King.Name)
	}
	if max(c.TP, c.Wins, c.Losses) > maxTally {
		return fmt.Errorf("%q has an impossible record", c.King.Name)
	}
	return cmp.Or(c.King.Validate(), c.Attire.validate())
}

func (s *State) validateRequiem() error {
	r := s.Requiem
	if r.Status == RequiemOpen && r != (RequiemRun{}) {
		return errors.New("it has a Requiem record but no run")
	}
	return cmp.Or(
		within("the Requiem status", r.Status, RequiemOpen, RequiemEnded),
		within("the Requiem TP", r.TP, 0, maxTally),
		within("the count of Requiem wins", r.Wins, 0, maxTally),
	)
}

func (s *State) validateSeasons() error {
	if len(s.Seasons) > seasonsKept {
		return fmt.Errorf("it records %d seasons, and the limit is %d", len(s.Seasons), seasonsKept)
	}
	previous := int32(1)
	for _, r := range s.Seasons {
		if r.Award != nil && !slices.Contains(s.Cosmetics, *r.Award) {
			return fmt.Errorf("the award of season %d is not owned", r.Season)
		}
		if err := cmp.Or(
			within("a past season's number", r.Season, previous, s.Season),
			within("a past season's TP", r.TP, 0, maxTally),
			within("a past season's best rank", r.Best, Pawn, Sovereign),
		); err != nil {
			return err
		}
		previous = r.Season
	}
	return within("the last season seen", s.SeasonsSeen, 0, s.Season)
}

func (s *State) validateHistory() error {
	if len(s.History) > HistoryLength {
		return fmt.Errorf("it records %d duels, and the limit is %d", len(s.History), HistoryLength)
	}
	for _, b := range s.History {
		if rules := b.RuleSet.Rules(); rules != duel.Standard() {
			return fmt.Errorf("it records a ranked duel under the rules %q", rules.Name())
		}
		if err := cmp.Or(
			b.Sides[duel.A].validate(),
			b.Sides[duel.B].validate(),
			within("a duel's change of TP", b.Change, -min(MaxStake, b.Sides[duel.A].TP), MaxStake),
			within("a duel's time", b.At, 0, lastInstant),
			within("a duel's pay in stars", b.Stars, 0, requiemStarFactor*starsFor(MaxStake)),
			within("a duel's pay in gems", b.Gems, 0, dailyGems+rankGems*int32(Sovereign)),
		); err != nil {
			return err
		}
	}
	return nil
}

func (s *State) validateTimers() error {
	// These three must run exactly while they have something to bring.
	recurring := func(what string, deadline Instant, span Span, running bool) error {
		if !running {
			return within(what, deadline, 0, 0)
		}
		return within(what, deadline, s.Clock+1, s.Clock.plus(span))
	}
	return cmp.Or(
		within("game time", s.Clock, 0, lastInstant),
		recurring("the candle's timer", s.CandleEnds, candleSpan, s.Charges < MaxCharges),
		recurring("the energy timer", s.EnergyReturns, energySpan, s.Energy < MaxEnergy),
		recurring("the season's timer", s.SeasonEnds, seasonSpan, s.Forged()),
		within("the forge's timer", s.ForgeCools, 0, s.Clock.plus(forgeSpan)),
		within("the infirmary's timer", s.InfirmaryEnds, 0, s.Clock.plus(infirmarySpan)),
		within("the daily gems' timer", s.DailyGemsReturn, 0, s.Clock.plus(day)),
	)
}

// validateStandings checks the career as it would be with each one taken up.
func (s *State) validateStandings() error {
	if len(s.Standings) > standingsKept {
		return fmt.Errorf("it sets %d seasons aside, and the limit is %d", len(s.Standings), standingsKept)
	}
	for _, k := range s.Standings {
		other := *s
		other.take(k)
		if err := cmp.Or(
			other.validateTallies(), other.validateCosmetics(), other.validateWorn(), other.validateRequiem(), other.validateSeasons(),
			within("its end", k.SeasonEnds, 1, lastInstant.plus(seasonSpan)),
			within("its TP", k.TP, 0, maxTally),
			within("its best rank", k.BestRank, RankAt(k.TP).Piece, Sovereign),
		); err != nil {
			return fmt.Errorf("in a season that is set aside, %w", err)
		}
	}
	return nil
}
