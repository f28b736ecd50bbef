package bot

import (
	"throne/sim/phalanx"
	"throne/sim/phalanx/card"
	"throne/sim/phalanx/combat"
)

// The traits: things to count about one side of a position.
const (
	life       = iota
	lastLife   // up to 5, as the last points count for more
	reserves   // cards in hand and pile, up to 16
	handBest   // the highest value in hand
	handSecond // and the next
	handAces

	frontValue
	backValue
	frontRank // 1 for a Queen and 2 for a King
	backRank
	frontAces
	backAces

	blows     // damage to the player, over all its attacks
	bestBlow  // the hardest of them, in tenths of the life that he has
	kills     // front cards that its attacks would destroy
	killValue // and their value
	deepKills // back cards that they would destroy
	nextKills // back cards that they could destroy once those have moved up
	edge      // by how much its front cards outvalue those that they face
	lethal    // 1 if an attack would win; only for the side that is not to attack

	traitCount
)

type traits [traitCount]score

// weights says what one of each trait is worth. They are fitted to self-play by
// TestFitWeights, and correlated, so none means much alone.
var weights = traits{
	life: 104, lastLife: 130, reserves: 172, handBest: 52, handSecond: 36, handAces: -507,
	frontValue: 45, backValue: 18, frontRank: -15, backRank: 31, frontAces: -857, backAces: -1170,
	blows: 44, bestBlow: 84, kills: -624, killValue: 69, deepKills: -58, nextKills: -13, edge: 45, lethal: 1025,
}

// worth judges a position at the start of a turn, for the player who is to attack.
func worth(p *phalanx.Position) (sum score) {
	var ours, theirs traits
	compare(p, &ours, &theirs)
	if ours[lethal] > 0 {
		return won - score(p.Turn)
	}
	for i := range weights {
		sum += weights[i] * (ours[i] - theirs[i])
	}
	return sum
}

// compare counts the traits of the player who is to attack, and of the other.
func compare(p *phalanx.Position, ours, theirs *traits) {
	us, them := &p.Sides[p.Active], &p.Sides[p.Active.Other()]
	ours.countSide(us)
	theirs.countSide(them)
	for column := range phalanx.Columns {
		ours.countThreat(p.Rules.Rules, us.Board[column][combat.Front].Card, &them.Board[column], them.Life)
		theirs.countThreat(p.Rules.Rules, them.Board[column][combat.Front].Card, &us.Board[column], us.Life)
	}
}

func (t *traits) countSide(s *phalanx.Side) {
	t[life], t[lastLife] = score(s.Life), score(min(s.Life, 5))
	t[reserves] = score(min(s.Hand.Len()+s.Pile.Len(), 16))
	for _, c := range s.Hand.Cards() {
		value := score(c.Value())
		t[handBest], t[handSecond] = max(t[handBest], value), max(t[handSecond], min(t[handBest], value))
		t[handAces] += one(c.Rank() == card.Ace)
	}
	for column := range s.Board {
		for slot := range s.Board[column] {
			c := s.Board[column][slot].Card
			t[frontValue+slot] += score(c.Value())
			t[frontRank+slot] += score(c.Rank()) - score(c.Value())
			t[frontAces+slot] += one(c.Rank() == card.Ace)
		}
	}
}

func (t *traits) countThreat(r combat.Rules, attacker card.Card, target *combat.Column, life card.Points) {
	if attacker == card.None {
		return
	}
	result, facing := r.Strike(attacker, *target), target[combat.Front].Card.Value()
	if damage := result.Damage(); damage > 0 {
		t[blows] += score(damage)
		t[bestBlow] = max(t[bestBlow], score(10*min(damage, life)/life))
		t[lethal] |= one(damage >= life)
	}
	kill := result.Hits[combat.Front].Fell()
	t[kills] += one(kill)
	t[killValue] += one(kill) * score(facing)
	t[deepKills] += one(result.Hits[combat.Back].Fell())
	t[nextKills] += one(attacker.Value() >= target[combat.Back].HP)
	t[edge] += score(max(attacker.Value()-facing, 0))
}

func one(holds bool) score {
	if holds {
		return 1
	}
	return 0
}
