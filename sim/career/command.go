package career

import (
	"errors"
	"fmt"
	"slices"

	"throne/sim/dice"
	"throne/sim/duel"
)

// Command is something that a player commits to.
type Command interface {
	apply(s *State) error
}

// Apply returns the career after c. If c is refused it returns s and why.
func (s State) Apply(c Command) (State, error) {
	next := s
	if err := c.apply(&next); err != nil {
		return s, err
	}
	return next, nil
}

var (
	errNoKing    = errors.New("forge a King first")
	errUncrowned = errors.New("crown your King first")
)

// Forge rolls the player's King, and founds the ladder that he will climb.
type Forge struct{}

func (Forge) apply(s *State) error {
	if s.Forged() {
		return errors.New("you already have a King")
	}
	s.Birth = s.NextBirth()
	s.Forges++
	s.House = foundHouse(s.Seed.Split(houseStream))
	return nil
}

// Crown names the King and places any of his free points, for good. A King who
// is crowned already takes the new name.
type Crown struct {
	Name   string
	Points duel.Stats
}

func (c Crown) apply(s *State) error {
	if !s.Forged() {
		return errNoKing
	}
	name, err := duel.CleanName(c.Name)
	if err != nil {
		return err
	}
	if slices.Min(c.Points[:]) < 0 || slices.Max(c.Points[:]) > duel.StatCap-duel.StatFloor {
		return fmt.Errorf("a stat takes from 0 to %d points", duel.StatCap-duel.StatFloor)
	}
	if c.Points.Total() > s.FreePoints() {
		return fmt.Errorf("there are only %d points to place", s.FreePoints())
	}
	s.Name, s.Placed = name, s.Placed.Plus(c.Points)
	return s.King().Stats.Validate()
}

// SetTactic changes how the King picks his skills.
type SetTactic struct {
	Tactic duel.Tactic
}

func (c SetTactic) apply(s *State) error {
	if c.Tactic >= duel.TacticCount {
		return fmt.Errorf("there is no tactic %d", c.Tactic)
	}
	s.Loadout.Tactic = c.Tactic
	return nil
}

// Fight settles a ranked duel against a house king. Watching it comes after,
// from [State.LastBout], and can change nothing.
type Fight struct{}

func (Fight) apply(s *State) error {
	if !s.Crowned() {
		return errUncrowned
	}
	seed := s.Seed.Split(duelStream).Split(uint64(s.Duels))
	d := dice.New(seed)
	player := s.Player()
	b := Ranked([2]Contender{player, s.drawRival(&d)}, seed.Split(duelStream))
	player.settle(b.Won, b.Change)
	s.TP, s.Wins, s.Losses = player.TP, player.Wins, player.Losses
	s.Duels++
	s.History = slices.Concat(s.History[max(0, len(s.History)-historyLength+1):], []Bout{b})
	return nil
}
