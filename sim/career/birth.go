package career

import (
	"fmt"
	"slices"

	"throne/sim/dice"
	"throne/sim/duel"
)

// Tier is the rarity of a birth. Every King has the same number of points;
// his tier decides how many of them the player places.
type Tier uint8

// The tiers, from the most common.
const (
	Common Tier = iota
	Rare
	Epic
	Legendary
	Mythic
	TierCount
)

type tierRow struct {
	id, name string
	odds     duel.Milli
	free     int32
}

var tiers = [TierCount]tierRow{
	Common:    {"common", "Common", 939, 0},
	Rare:      {"rare", "Rare", 30, 2},
	Epic:      {"epic", "Epic", 20, 3},
	Legendary: {"legendary", "Legendary", 10, 4},
	Mythic:    {"mythic", "Mythic", 1, 14},
}

// Name returns the tier as a player reads it.
func (t Tier) Name() string { return tiers[t].name }

// Odds returns the chance of a birth of this tier.
func (t Tier) Odds() duel.Milli { return tiers[t].odds }

// FreePoints returns how many points the tier leaves to the player.
func (t Tier) FreePoints() int32 { return tiers[t].free }

// Precious reports whether melting a King of this tier needs a second confirmation.
func (t Tier) Precious() bool { return t >= Legendary }

// MarshalText implements [encoding.TextMarshaler].
func (t Tier) MarshalText() ([]byte, error) { return []byte(tiers[t].id), nil }

// UnmarshalText implements [encoding.TextUnmarshaler].
func (t *Tier) UnmarshalText(text []byte) error {
	i := slices.IndexFunc(tiers[:], func(row tierRow) bool { return row.id == string(text) })
	if i < 0 {
		return fmt.Errorf("there is no tier %q", text)
	}
	*t = Tier(i)
	return nil
}

// Birth is what one press of FORGE rolls.
type Birth struct {
	Tier    Tier         `json:"tier"`
	Element duel.Element `json:"element"`
	// Rolled is the floors and the points that the dice placed.
	Rolled duel.Stats `json:"rolled"`
	Face   uint8      `json:"face"`
}

// NextBirth returns what the next [Forge] will roll.
func (s State) NextBirth() Birth {
	d := dice.New(s.Seed.Split(forgeStream).Split(uint64(s.Forges)))
	return rollBirth(&d, rollTier(&d))
}

func rollTier(d *dice.Dice) Tier {
	roll := duel.Milli(d.Roll(int32(duel.One)))
	tier := Common
	for roll >= tier.Odds() {
		roll -= tier.Odds()
		tier++
	}
	return tier
}

func rollBirth(d *dice.Dice, tier Tier) Birth {
	b := Birth{Tier: tier}
	for stat := range b.Rolled {
		b.Rolled[stat] = duel.StatFloor
	}
	for b.Rolled.Total() < duel.StatBudget-tier.FreePoints() {
		// Rolling again for a full stat leaves the others equally likely.
		if stat := d.Roll(int32(duel.StatCount)); b.Rolled[stat] < duel.StatCap {
			b.Rolled[stat]++
		}
	}
	b.Element = duel.Element(d.Roll(int32(duel.ElementCount)))
	b.Face = uint8(d.Roll(duel.Faces))
	return b
}

// RandomKing forges a Common with a random name and tactic, and as many
// random relics as asked: actives first, then passives, then the weapon.
func RandomKing(seed dice.Seed, relics int) duel.King {
	d := dice.New(seed)
	b := rollBirth(&d, Common)
	k := duel.King{Name: RandomName(seed), Element: b.Element, Stats: b.Rolled, Face: b.Face}
	k.Tactic = duel.Tactic(d.Roll(int32(duel.TacticCount)))
	for slot := range min(relics, duel.SlotCount) {
		for {
			if id := duel.RelicID(1 + d.Roll(duel.RelicCount)); id.Kind() == duel.SlotKind(slot) && k.Equip(id) {
				break
			}
		}
	}
	return k
}

// FullLoadout is the number of relics that fills every slot.
const FullLoadout = duel.SlotCount
