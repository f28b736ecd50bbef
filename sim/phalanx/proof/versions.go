package proof

import (
	"fmt"

	"throne/sim/phalanx"
	"throne/sim/phalanx/card"
	"throne/sim/phalanx/combat"
)

// version is a major version of the rules. The declared cases cover three, though
// the game plays only the last. Version 2 fights as it does; version 1 lives here.
type version uint8

func (v version) cross(c combat.Crossing) card.Points {
	if v > 1 {
		return c.Out()
	}
	if c.Doubled {
		c.In *= 2
	}
	return max(c.In-c.Shield.Value(), 0)
}

// strike resolves an attack. In the game's own version, the witness must also
// pass its check and end where the attack did.
func (r ruleSet) strike(attacker card.Card, column combat.Column, life card.Points) (combat.Aftermath, error) {
	if r.version == 1 {
		return r.strikeInVersion1(attacker, column, life), nil
	}
	result := r.Strike(attacker, column)
	after := combat.Aftermath{Column: result.After, Damage: result.Damage(), Life: result.LifeAfter(life)}
	for _, hit := range result.Hits {
		if hit.Fell() {
			after.Fallen++
		}
	}
	if r.version != phalanx.Version {
		return after, nil
	}
	witness := result.Witness(life)
	if said := witness.Aftermath(); said != after {
		return after, fmt.Errorf("the game gives %+v, and its witness %+v", after, said)
	}
	return after, witness.Check()
}

// strikeInVersion1 differs in that a Club doubles past an empty front slot, a
// Diamond shields with no card behind it, and a Heart shields until another falls.
func (r ruleSet) strikeInVersion1(attacker card.Card, column combat.Column, life card.Points) combat.Aftermath {
	after := combat.Aftermath{Column: column}
	damage, heart := attacker.Value(), card.None
	hit := func(slot combat.Target) (fell bool) {
		target := column[slot]
		if target.Empty() || damage == 0 {
			return false
		}
		h := r.Hit(attacker, damage, target, slot)
		damage, after.Column[slot].HP = h.Out, h.HP
		if h.Fell() {
			after.Fallen++
			if target.Card.Suit() == card.Hearts {
				heart = target.Card
			}
		}
		return h.Fell()
	}

	if front := column[combat.Front]; hit(combat.Front) || front.Empty() {
		toBack := combat.Crossing{In: damage, Doubled: attacker.Suit() == card.Clubs && !column[combat.Back].Empty()}
		if front.Card.Suit() == card.Diamonds {
			toBack.Shield = front.Card
		}
		damage = r.version.cross(toBack)
	}
	hit(combat.Back)
	after.Damage = r.version.cross(combat.Crossing{In: damage, Shield: heart, Doubled: attacker.Suit() == card.Spades})
	after.Life = max(life-after.Damage, 0)
	return after
}
