package career

import (
	"errors"
	"fmt"
	"slices"

	"throne/sim/dice"
	"throne/sim/duel"
)

const (
	// MaxCharges is how many redeems the Hall of Relics can bank.
	MaxCharges = 3
	// candleSpan is how long a candle takes to burn down to a charge.
	candleSpan = 72 * hour
	// DuplicateDust is what a draw pays when the relic is owned already.
	DuplicateDust = 30
	// DecreeDust is the price of Decree a Relic.
	DecreeDust = 150
)

// Draw is what a [Redeem] gave.
type Draw struct {
	Relic     duel.RelicID `json:"relic"`
	Duplicate bool         `json:"duplicate"` // it turned to dust
	Chosen    bool         `json:"chosen"`    // it was picked under a Decree
}

// Owns reports whether the relic is in the player's collection.
func (s State) Owns(id duel.RelicID) bool {
	_, found := slices.BinarySearch(s.Owned, id)
	return found
}

// OwnedCount returns how many relics the player has collected.
func (s State) OwnedCount() int32 { return int32(len(s.Owned)) }

func (s *State) collect(id duel.RelicID) {
	at, _ := slices.BinarySearch(s.Owned, id)
	s.Owned = slices.Concat(s.Owned[:at], []duel.RelicID{id}, s.Owned[at:])
}

func isRelic(id duel.RelicID) bool { return id != duel.NoRelic && id <= duel.RelicCount }

// rollRelic returns the relic of a career's nth draw.
func rollRelic(seed dice.Seed, n uint32) duel.RelicID {
	d := dice.New(seed.Split(drawStream).Split(uint64(n)))
	return duel.RelicID(1 + d.Roll(duel.RelicCount))
}

// Redeem spends a charge on a relic, and leaves the result in LastDraw.
type Redeem struct {
	// Pick is the relic to take under a Decree. Without one it must be empty.
	Pick duel.RelicID
}

func (c Redeem) apply(s *State) error {
	if !s.candles().spend(s.Clock) {
		return errors.New("no candle has burnt down yet")
	}
	draw, err := c.draw(s)
	if err != nil {
		return err
	}
	if draw.Duplicate {
		add(&s.Dust, DuplicateDust)
	} else {
		s.collect(draw.Relic)
	}
	s.LastDraw, s.Decreed = draw, false
	s.Draws++
	return nil
}

func (c Redeem) draw(s *State) (Draw, error) {
	switch {
	case !s.Decreed && c.Pick == duel.NoRelic:
		id := rollRelic(s.Seed, s.Draws)
		return Draw{Relic: id, Duplicate: s.Owns(id)}, nil
	case !s.Decreed:
		return Draw{}, errors.New("picking a relic takes a Decree")
	case !isRelic(c.Pick):
		return Draw{}, errors.New("pick a relic for your Decree")
	case s.Owns(c.Pick):
		return Draw{}, fmt.Errorf("you already own %s", c.Pick.Name())
	default:
		return Draw{Relic: c.Pick, Chosen: true}, nil
	}
}

// BuyDecree spends dust so that the next [Redeem] is a choice.
type BuyDecree struct{}

func (BuyDecree) apply(s *State) error {
	if s.Decreed {
		return errors.New("a Decree is already pending")
	}
	if s.OwnedCount() == duel.RelicCount {
		return errors.New("you already own every relic")
	}
	s.Decreed = true
	return pay(&s.Dust, DecreeDust, "dust")
}

// SetLoadout replaces the King's relics, their order and his tactic.
type SetLoadout struct {
	Loadout duel.Loadout
}

func (c SetLoadout) apply(s *State) error {
	s.Loadout = c.Loadout
	return s.validateLoadout()
}

// SetTactic changes how the King picks his skills.
type SetTactic struct {
	Tactic duel.Tactic
}

func (c SetTactic) apply(s *State) error {
	s.Loadout.Tactic = c.Tactic
	return s.validateLoadout()
}

func (s *State) validateLoadout() error {
	// A stand-in carries it, since the player may have no King or no name yet.
	bearer := duel.King{Name: uncrownedName, Stats: duel.Stats{1, 1, 1, 1, 1, 1}, Loadout: s.Loadout}
	if err := bearer.Validate(); err != nil {
		return err
	}
	for _, id := range s.Loadout.Slots() {
		if id != duel.NoRelic && !s.Owns(id) {
			return fmt.Errorf("you do not own %s", id.Name())
		}
	}
	return nil
}
