package phalanx

import (
	"throne/sim/dice"
	"throne/sim/phalanx/card"
)

// Spectator is the viewer who has neither seat.
const Spectator Seat = 2

// View is a position as one viewer sees it: each card that he may not see is
// [card.None]. Until the match is over, those are both piles, any hand but his
// own, and all but the top of any graveyard but his own.
type View struct {
	Viewer Seat // Host, Guest or Spectator
	Position
}

// View returns what a viewer may see. It leaves out the history of positions too.
func (m *Match) View(viewer Seat) (v View) {
	v.Viewer, v.Position = viewer, m.Position
	v.conceal()
	return v
}

func (v *View) conceal() {
	if v.Over() {
		return
	}
	for seat := range Seat(2) {
		side := &v.Sides[seat]
		side.Pile.Hide(0)
		if seat != v.Viewer {
			side.Hand.Hide(0)
			side.Graveyard.Hide(1)
		}
	}
}

// ToMove reports whether the match is waiting for the viewer.
func (v *View) ToMove() bool { return !v.Over() && v.Awaited() == v.Viewer }

// Legal returns the viewer's actions apart from resigning: none unless he is to move.
func (v *View) Legal() []Action {
	if !v.ToMove() {
		return nil
	}
	return v.AppendLegal(nil)
}

// Imagine returns a match that would give this view, with the hidden cards dealt
// at random. It is how a bot searches without seeing them.
func (v *View) Imagine(d *dice.Dice) Match {
	m := Match{Position: v.Position}
	for seat := range m.Sides {
		side := &m.Sides[seat]
		unseen := side.faceUp().Missing()
		unseen.Shuffle(d)
		for _, cards := range [...][]card.Card{side.Hand.Cards(), side.Pile.Cards(), side.Graveyard.Cards()} {
			for i, c := range cards {
				if c == card.None {
					cards[i] = unseen.Pop()
				}
			}
		}
	}
	return m
}
