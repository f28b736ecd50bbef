package phalanx

import (
	"errors"
	"fmt"

	"throne/sim/phalanx/card"
	"throne/sim/phalanx/combat"
)

// audit checks the invariants after an action, given the position before it and
// its events. Its errors become public, so they name no card.
func (p *Position) audit(before *Position, events []Event) error {
	for seat := range p.Sides {
		if err := p.Sides[seat].audit(p.Rules, p.Over()); err != nil {
			return fmt.Errorf("seat %d %w", seat, err)
		}
	}
	for i := range events {
		e := &events[i]
		if e.Kind != Struck {
			continue
		}
		if err := e.Witness.Check(); err != nil {
			return fmt.Errorf("the witness fails: %w", err)
		}
		said, was, is := e.Witness.Aftermath(), &before.Sides[e.Seat], &p.Sides[e.Seat]
		if said.Life != is.Life || said.Fallen != is.Graveyard.Len()-was.Graveyard.Len() {
			return errors.New("the witness and the table disagree")
		}
	}
	return nil
}

func (s *Side) audit(r Rules, over bool) error {
	count := s.Hand.Len() + s.Pile.Len() + s.Graveyard.Len()
	for _, column := range s.Board {
		// A match that ends on an attack ends before the column closes up.
		if column[combat.Front].Empty() && !column[combat.Back].Empty() && !over {
			return errors.New("has a card behind an empty slot")
		}
		for _, unit := range column {
			if unit.Empty() {
				continue
			}
			count++
			if unit.HP < 1 || unit.HP > unit.Card.Value() {
				return errors.New("has a card with impossible HP")
			}
		}
	}
	if missing := s.faceUp().Missing(); missing.Len() > 0 || count != card.DeckSize {
		return errors.New("does not have each card exactly once")
	}
	if s.Life < 0 || s.Life > r.Life {
		return errors.New("has impossible life")
	}
	return nil
}
