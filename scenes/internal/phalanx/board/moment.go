package board

import (
	"throne/internal/sound"
	"throne/sim/phalanx"
	"throne/sim/phalanx/card"
	"throne/sim/phalanx/combat"
)

// moment is a stretch of animation, over a position that stands still.
type moment struct {
	position phalanx.Position
	seconds  float64
	cue      sound.Cue
	pan      float64
	line     string
	begun    bool

	// flight is a card on its way, which is nowhere in the position.
	flight flight
	// attack, if set, is at one of its beats, whose effect the position already has.
	attack *Attack
	beat   int
}

type flight struct {
	card   card.Card
	seat   phalanx.Seat
	column int8
	to     combat.Target
	// from is its place in a hand of so many, or else it moves up from the back.
	from, hand int
}

// striking returns the beat that is being shown, if it is of a rule for a target.
func (m *moment) striking(target combat.Target) *combat.Beat {
	if m.attack == nil {
		return nil
	}
	b := &m.attack.beats[m.beat]
	switch b.Rule {
	case combat.Ordinary, combat.ProtectedAce, combat.OutrankedFace, combat.LifeLoss:
		if b.Target == target {
			return b
		}
	}
	return nil
}

// Play animates the events that led from the position on show to the next.
func (t *Table) Play(events []phalanx.Event, next phalanx.Position) {
	p := t.settled
	for i := range events {
		e := &events[i]
		side := &p.Sides[e.Seat]
		m := moment{seconds: 0.34, cue: sound.Card, pan: panOf(e.Column), line: e.Narrate(t.Names())}
		switch e.Kind {
		case phalanx.Deployed, phalanx.Reinforced:
			m.flight = flight{e.Card, e.Seat, e.Column, e.Slot, 0, side.Hand.Len()}
			m.flight.from = takeFromHand(&side.Hand, e.Card)
			m.position = p
			side.Board[e.Column][e.Slot] = combat.Fresh(e.Card)
		case phalanx.Advanced:
			unit := side.Board[e.Column][combat.Back]
			side.Board[e.Column] = combat.Column{}
			m.flight = flight{card: e.Card, seat: e.Seat, column: e.Column}
			m.position = p
			m.line = ""
			side.Board[e.Column][combat.Front] = unit
		case phalanx.Struck:
			t.strike(&p, t.attack(e.Seat.Other(), e.Column, e.Witness))
			continue
		case phalanx.Passed, phalanx.Declined, phalanx.Ended, phalanx.Failed:
			m.position = p
			m.seconds = 0.8
			m.cue = sound.Back
		case phalanx.Attacked:
			if !e.Missed {
				continue
			}
			m.position = p
			m.seconds = 1.2
		case phalanx.Healed:
			side.Board = next.Sides[e.Seat].Board
			m.position = p
			m.cue = sound.Heal
			m.line = ""
		default:
			continue
		}
		if e.Missed {
			m.cue = sound.Refuse
		}
		t.moments = append(t.moments, m)
	}
	t.settled = next
}

// takeFromHand returns where the card was. In a hand that is face down, any will do.
func takeFromHand(hand *card.Stack, k card.Card) int {
	for i, held := range hand.Cards() {
		if held == k {
			hand.Remove(k)
			return i
		}
	}
	if hand.Len() > 0 {
		hand.Pop()
	}
	return hand.Len()
}

func panOf(column int8) float64 { return (float64(column) - 1.5) / 4 }

// strike adds a moment for each beat, and applies it to p.
func (t *Table) strike(p *phalanx.Position, a *Attack) {
	defender := &p.Sides[a.By.Other()]
	for i, b := range a.beats {
		m := moment{seconds: 0.42, cue: sound.Hit, pan: panOf(a.Column), line: a.sentence, attack: a, beat: i}
		switch b.Rule {
		case combat.Opening:
			m.cue = sound.Miss
		case combat.DiamondShield, combat.HeartShield:
			m.cue = sound.Blocked
		case combat.ClubWeapon, combat.SpadeWeapon:
			m.cue = sound.Equip
		case combat.LifeLoss:
			if b.Left == defender.Life {
				continue
			}
			m.cue = sound.Crit
			m.seconds = 0.7
			defender.Life = b.Left
			if b.Left == 0 {
				m.cue = sound.Knockout
				m.seconds = 1.6
			}
		default:
			unit := &defender.Board[a.Column][b.Target]
			unit.HP = b.Left
			if b.Falls {
				*unit = combat.Unit{}
				m.seconds = 0.5
				defender.Graveyard.Push(b.Card)
			} else if b.Rule != combat.Ordinary {
				m.cue = sound.Blocked
			}
		}
		m.position = *p
		t.moments = append(t.moments, m)
	}
}
