package combat

import "throne/sim/phalanx/card"

// guard is what keeps a card alive, whatever the damage.
type guard uint8

// The guards.
const (
	unguarded guard = iota
	aceGuard        // the ace soaks up one point and lets the rest through
	rankGuard       // the face outranks its attacker, and stops everything
)

// Hit is damage meeting one card. The zero value is a slot that none met.
type Hit struct {
	In, Out card.Points // the damage that arrived, and that went on
	HP      card.Points // what the card has left
	guard   guard
}

// Fell reports whether the hit destroyed its card.
func (h Hit) Fell() bool { return h.In > 0 && h.HP == 0 }

// Hit lands some damage from an attacker on the card in a slot.
func (r Rules) Hit(attacker card.Card, damage card.Points, target Unit, slot Target) Hit {
	ours, theirs := attacker.Rank(), target.Card.Rank()
	if r.Faces && ours.IsFace() && ours < theirs {
		if r.Mode == Classic {
			return Hit{In: damage, HP: target.HP, guard: rankGuard}
		}
		return Hit{In: damage, HP: max(target.HP-damage, 1), guard: rankGuard}
	}
	if r.Aces && theirs == card.Ace && (ours != card.Ace || slot != Front) {
		return Hit{In: damage, Out: max(damage-1, 0), HP: 1, guard: aceGuard}
	}
	return Hit{In: damage, Out: max(damage-target.HP, 0), HP: max(target.HP-damage, 0)}
}

// Crossing is damage passing on to the back card or to the player. The zero
// value is a crossing that none came to.
type Crossing struct {
	In      card.Points
	Shield  card.Card // the fallen Diamond or Heart, if there is one
	Doubled bool      // by a Club or a Spade
}

// Out returns the damage that gets across: shield first, then weapon.
func (c Crossing) Out() card.Points {
	damage := max(c.In-c.Shield.Value(), 0)
	if c.Doubled {
		return 2 * damage
	}
	return damage
}

// Result is all that an attack does.
type Result struct {
	attacker      card.Card
	Mode          Mode
	Before, After Column // After has neither closed up nor healed
	Hits          [2]Hit // on Front and Back
	toBack        Crossing
	ToPlayer      Crossing
}

// Strike resolves an attack on a column.
func (r Rules) Strike(attacker card.Card, column Column) (result Result) {
	result.attacker, result.Mode, result.Before, result.After = attacker, r.Mode, column, column
	damage, fallen := attacker.Value(), card.None
	for slot, target := range column {
		if target.Empty() {
			continue
		}
		if fallen != card.None {
			result.toBack = Crossing{damage, shield(fallen, card.Diamonds), attacker.Suit() == card.Clubs}
			damage = result.toBack.Out()
			if damage == 0 {
				return result
			}
		}
		hit := r.Hit(attacker, damage, target, Target(slot))
		result.Hits[slot], result.After[slot].HP = hit, hit.HP
		if hit.Fell() {
			fallen, result.After[slot] = target.Card, Unit{}
		}
		damage = hit.Out
		if damage == 0 {
			return result
		}
	}
	result.ToPlayer = Crossing{damage, shield(fallen, card.Hearts), attacker.Suit() == card.Spades}
	return result
}

// shield returns the fallen card if it is of the suit that shields a crossing.
func shield(fallen card.Card, suit card.Suit) card.Card {
	if fallen.Suit() == suit {
		return fallen
	}
	return card.None
}

// Damage returns the damage to the player, even if he has less life than that.
func (r *Result) Damage() card.Points { return r.ToPlayer.Out() }

// LifeAfter returns what the attack leaves of the defender's life.
func (r *Result) LifeAfter(life card.Points) card.Points { return max(life-r.Damage(), 0) }
