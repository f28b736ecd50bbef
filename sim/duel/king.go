package duel

import (
	"encoding/json"
	"fmt"
	"math"
	"slices"
)

// The limits of a King's born stats.
const (
	StatBudget = 20
	StatFloor  = 1
	StatCap    = 10
)

// Faces is the number of portraits that a King can have.
const Faces = 6

// King is everything that a fighter brings to a duel.
type King struct {
	Name    string  `json:"name"`
	Element Element `json:"element"`
	Stats   Stats   `json:"stats"`
	Loadout
	// Face picks his portrait, from 0 to Faces-1. The rules ignore it.
	Face uint8 `json:"face"`
}

// Loadout is the relics that a King carries and how he uses them. An empty
// slot holds [NoRelic].
type Loadout struct {
	Actives  [4]RelicID `json:"actives"`
	Passives [2]RelicID `json:"passives"`
	Weapon   RelicID    `json:"weapon"`
	Tactic   Tactic     `json:"tactic"`
}

// SlotCount is the number of slots in a loadout.
const SlotCount = 7

// Slots returns every slot: actives, passives, then the weapon.
func (l Loadout) Slots() [SlotCount]RelicID {
	a, p := l.Actives, l.Passives
	return [SlotCount]RelicID{a[0], a[1], a[2], a[3], p[0], p[1], l.Weapon}
}

// SlotKind returns the kind of the ith of [Loadout.Slots].
func SlotKind(i int) Kind { return [...]Kind{4: PassiveKind, 5: PassiveKind, 6: WeaponKind}[i] }

// With returns the loadout with a relic, or NoRelic, in the ith of its Slots. A
// relic that is carried already swaps places with what was there.
func (l Loadout) With(i int, id RelicID) Loadout {
	s := l.Slots()
	if from := slices.Index(s[:], id); id != NoRelic && from >= 0 {
		s[from] = s[i]
	}
	s[i] = id
	return Loadout{[4]RelicID(s[:4]), [2]RelicID(s[4:6]), s[6], l.Tactic}
}

// Equip puts a relic in the first empty slot of its kind. It reports false if
// there is none, or the relic is carried already.
func (l *Loadout) Equip(id RelicID) bool {
	if all := l.Slots(); slices.Contains(all[:], id) {
		return false
	}
	for _, slot := range l.slotsOf(id.Kind()) {
		if *slot == NoRelic {
			*slot = id
			return true
		}
	}
	return false
}

func (l *Loadout) slotsOf(kind Kind) []*RelicID {
	switch kind {
	case ActiveKind:
		return []*RelicID{&l.Actives[0], &l.Actives[1], &l.Actives[2], &l.Actives[3]}
	case PassiveKind:
		return []*RelicID{&l.Passives[0], &l.Passives[1]}
	default:
		return []*RelicID{&l.Weapon}
	}
}

// Validate reports the first thing that makes k an illegal King under the
// standard rules. A King who passes can fight under any of [BuiltIn].
func (k King) Validate() error { return standard.Validate(k) }

// Validate reports the first thing that makes k an illegal King under r. Points
// left unplaced are legal.
func (r *Rules) Validate(k King) error {
	if err := checkName(k.Name); err != nil {
		return err
	}
	if k.Element >= ElementCount {
		return fmt.Errorf("there is no element %d", k.Element)
	}
	if k.Face >= Faces {
		return fmt.Errorf("face is %d; it must be from 0 to %d", k.Face, Faces-1)
	}
	if err := k.Stats.Validate(); err != nil {
		return err
	}
	return r.validateLoadout(k.Loadout)
}

func (r *Rules) validateLoadout(l Loadout) error {
	if l.Tactic >= TacticCount {
		return fmt.Errorf("there is no tactic %d", l.Tactic)
	}
	var carried [math.MaxUint8 + 1]bool
	for kind := range kindCount {
		for _, slot := range l.slotsOf(kind) {
			id := *slot
			switch {
			case id == NoRelic:
			case !r.has(id):
				return fmt.Errorf("there is no relic %d", id)
			case id.Kind() != kind:
				return fmt.Errorf("%s belongs in the %s slot, not the %s slot", id.Name(), id.Kind(), kind)
			case carried[id]:
				return fmt.Errorf("%s is equipped twice", id.Name())
			default:
				carried[id] = true
			}
		}
	}
	return nil
}

// Stat is one of the six born stats.
type Stat uint8

// The stats, in the order in which they are always listed.
const (
	ATT Stat = iota
	AGI
	VIT
	INT
	DEX
	LUC
	StatCount
)

var statNames = [StatCount]string{"ATT", "AGI", "VIT", "INT", "DEX", "LUC"}

// String returns the stat's three capitals.
func (s Stat) String() string { return statNames[s] }

// Stats holds points for each [Stat].
type Stats [StatCount]int32

// Total returns the sum of the points.
func (s Stats) Total() int32 {
	var total int32
	for _, points := range s {
		total += points
	}
	return total
}

// Plus adds two sets of points, stat by stat.
func (s Stats) Plus(more Stats) Stats {
	for stat, points := range more {
		s[stat] += points
	}
	return s
}

// Validate reports whether a King could be born with s.
func (s Stats) Validate() error {
	for stat := range StatCount {
		if s[stat] < StatFloor || s[stat] > StatCap {
			return fmt.Errorf("%s is %d; a stat must be from %d to %d", stat, s[stat], StatFloor, StatCap)
		}
	}
	if total := s.Total(); total > StatBudget {
		return fmt.Errorf("the stats add up to %d; a King has %d points", total, StatBudget)
	}
	return nil
}

type statsJSON struct {
	ATT int32 `json:"att"`
	AGI int32 `json:"agi"`
	VIT int32 `json:"vit"`
	INT int32 `json:"int"`
	DEX int32 `json:"dex"`
	LUC int32 `json:"luc"`
}

// MarshalJSON writes s as an object keyed by stat.
func (s Stats) MarshalJSON() ([]byte, error) {
	return json.Marshal(statsJSON{s[ATT], s[AGI], s[VIT], s[INT], s[DEX], s[LUC]})
}

// UnmarshalJSON reads what MarshalJSON writes.
func (s *Stats) UnmarshalJSON(data []byte) error {
	var j statsJSON
	if err := json.Unmarshal(data, &j); err != nil {
		return err
	}
	*s = Stats{j.ATT, j.AGI, j.VIT, j.INT, j.DEX, j.LUC}
	return nil
}
