package career

import (
	"errors"
	"fmt"
	"slices"

	"throne/sim/duel"
)

// Validate reports whether commands could have led to s. Anything read from
// storage must pass before it is used.
func (s State) Validate() error {
	player := s.Player()
	if !s.Crowned() {
		player.King.Name = "Uncrowned"
	}
	if !s.Forged() {
		if s.Crowned() || s.Placed != (duel.Stats{}) || len(s.House) > 0 || len(s.History) > 0 {
			return errors.New("it has a reign but no King")
		}
		player.King.Stats = duel.Stats{1, 1, 1, 1, 1, 1}
		return player.validate()
	}
	if err := s.validatePoints(); err != nil {
		return err
	}
	if err := s.validateHouse(); err != nil {
		return err
	}
	everyone := append([]Contender{player}, s.House...)
	for _, b := range s.History {
		everyone = append(everyone, b.Sides[:]...)
	}
	for _, c := range everyone {
		if err := c.validate(); err != nil {
			return err
		}
	}
	return nil
}

// validateHouse checks what drawing a rival relies on: distinct kings, in order.
func (s State) validateHouse() error {
	if len(s.House) != houseSize {
		return fmt.Errorf("the ladder has %d house kings, not %d", len(s.House), houseSize)
	}
	for place, c := range s.House {
		if slices.ContainsFunc(s.House[:place], func(above Contender) bool { return above.King == c.King }) {
			return fmt.Errorf("%q is on the ladder twice", c.King.Name)
		}
		if want := houseTP(place); c.TP != want {
			return fmt.Errorf("%q has %d TP, but his place holds %d", c.King.Name, c.TP, want)
		}
	}
	return nil
}

func (s State) validatePoints() error {
	if s.Birth.Tier >= TierCount {
		return fmt.Errorf("there is no tier %d", s.Birth.Tier)
	}
	if err := s.Birth.Rolled.Validate(); err != nil {
		return err
	}
	if got, want := s.Birth.Rolled.Total(), duel.StatBudget-s.Birth.Tier.FreePoints(); got != want {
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
	if c.TP < 0 || c.Wins < 0 || c.Losses < 0 {
		return fmt.Errorf("%q has a negative record", c.King.Name)
	}
	return c.King.Validate()
}
