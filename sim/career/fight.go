package career

import (
	"errors"

	"throne/sim/dice"
)

const infirmarySpan = 20 * minute

// Fight settles a ranked duel against a house king. Watching it comes after,
// from [State.LastBout], and can change nothing.
type Fight struct {
	// Requiem stakes the player's Requiem run instead of his Standard TP.
	Requiem bool
}

func (c Fight) apply(s *State) error {
	if !s.Crowned() {
		return errUncrowned
	}
	b, err := c.settle(s)
	if err != nil {
		return err
	}
	if b.Won {
		s.reward(&b)
	} else {
		s.InfirmaryEnds = s.Clock.plus(infirmarySpan)
	}
	b.Outranked = !c.Requiem && s.outranked()
	s.Duels++
	s.History = appendLatest(s.History, b, HistoryLength)
	return nil
}

func (c Fight) settle(s *State) (Bout, error) {
	if s.InfirmaryEnds > s.Clock {
		return Bout{}, errors.New("your King is in the infirmary")
	}
	if c.Requiem {
		return s.fightRequiem()
	}
	player := s.Player()
	b := s.challenge(&player)
	s.TP, s.Wins, s.Losses = player.TP, player.Wins, player.Losses
	return b, nil
}

// NextRival returns whom a local career's next [Fight] in Standard will meet. Only a
// ranked duel, a melt or a change of season draws another. The King must be forged.
// A server draws at the moment of the fight, so this says nothing of a career there.
func (s State) NextRival() Contender { return s.rivalAt(s.TP) }

// Stakes returns the TP that a win over a rival would gain, and that a loss would cost.
func (s State) Stakes(rival Contender) (gain, loss int32) {
	return stake(s.TP, rival.TP), min(stake(rival.TP, s.TP), s.TP)
}

func (s *State) duelSeed() dice.Seed { return s.Seed.Split(duelStream).Split(uint64(s.Duels)) }

func (s *State) rivalAt(tp int32) Contender {
	d := dice.New(s.duelSeed())
	return s.drawRival(&d, tp)
}

// challenge draws a rival for player, fights him and updates player's standing.
func (s *State) challenge(player *Contender) Bout {
	rival := s.rivalAt(player.TP)
	b := Ranked([2]Contender{*player, rival}, s.duelSeed().Split(duelStream))
	b.At = s.Clock
	player.settle(b.Won, b.Change)
	return b
}

// LeaveInfirmary spends one energy to end the King's stay at once.
type LeaveInfirmary struct{}

func (LeaveInfirmary) apply(s *State) error {
	if s.InfirmaryEnds <= s.Clock {
		return errors.New("your King is not in the infirmary")
	}
	if !s.energy().spend(s.Clock) {
		return errors.New("you have no energy left")
	}
	s.InfirmaryEnds = 0
	return nil
}
