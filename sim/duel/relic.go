package duel

import (
	"cmp"
	"fmt"
	"slices"
)

// RelicID is a relic's fixed number. [Rules.Relics] lists those of a rule set.
type RelicID uint8

const (
	// NoRelic is an empty slot. As an action it is the Royal Strike.
	NoRelic RelicID = 0
	// RelicCount is how many relics [Standard] has, numbered from 1. A career's
	// draws and random Kings roll against it, so it stays when relics are added.
	RelicCount = 100
)

// RelicByID finds a relic by its exact id, such as "widows-kiss".
func RelicByID(id string) (RelicID, bool) {
	var found RelicID
	err := found.UnmarshalText([]byte(id))
	return found, err == nil && found != NoRelic
}

// String returns the relic's id, which is empty for NoRelic.
func (id RelicID) String() string { return catalogue[id].ID }

// Name returns the relic as a player reads it.
func (id RelicID) Name() string { return catalogue[id].Name }

// ShortName is Name for a small space.
func (id RelicID) ShortName() string { return cmp.Or(catalogue[id].Short, id.Name()) }

// School returns the relic's school.
func (id RelicID) School() School { return catalogue[id].School }

// Kind returns the kind of slot that the relic fills.
func (id RelicID) Kind() Kind { return id.School().Kind() }

// Kind returns the kind of slot that the school's relics fill.
func (s School) Kind() Kind {
	switch s {
	case Passive:
		return PassiveKind
	case Weapon:
		return WeaponKind
	default:
		return ActiveKind
	}
}

// MarshalText implements [encoding.TextMarshaler].
func (id RelicID) MarshalText() ([]byte, error) { return []byte(id.String()), nil }

// UnmarshalText implements [encoding.TextUnmarshaler].
func (id *RelicID) UnmarshalText(text []byte) error {
	i := slices.IndexFunc(catalogue, func(row relic) bool { return row.ID == string(text) })
	if i < 0 {
		return fmt.Errorf("there is no relic %q", text)
	}
	*id = RelicID(i)
	return nil
}

// School is a family of relics. The first five are the active skills.
type School uint8

// The schools.
const (
	Strike School = iota
	Ward
	Boon
	Hex
	Mend
	Passive
	Weapon
	SchoolCount
)

// String returns the school in lower case.
func (s School) String() string {
	return [SchoolCount]string{"strike", "ward", "boon", "hex", "mend", "passive", "weapon"}[s]
}

// Kind is a kind of loadout slot.
type Kind uint8

// The kinds of slot.
const (
	ActiveKind Kind = iota
	PassiveKind
	WeaponKind
	kindCount
)

// String returns the kind in lower case.
func (k Kind) String() string { return [kindCount]string{"active", "passive", "weapon"}[k] }
