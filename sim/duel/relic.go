package duel

import "strings"

// RelicID is a relic's number in the catalogue, from 1 to [RelicCount].
type RelicID uint8

const (
	// NoRelic is an empty slot. As an action it is the Royal Strike.
	NoRelic RelicID = 0
	// RelicCount is the size of the catalogue.
	RelicCount = 100
)

// catalogue is indexed by RelicID. Replay codes store those numbers, so rows
// never move.
var catalogue = func() (all [RelicCount + 1]relic) {
	all[NoRelic] = royalStrike
	next := all[1:]
	for school, rows := range [...][]relic{strikes, wards, boons, hexes, mends, passives, weapons} {
		for i, row := range rows {
			row.School = School(school)
			next[i] = row
		}
		next = next[len(rows):]
	}
	return all
}()

var relicIDs = func() (ids [RelicCount + 1]string) {
	slug := strings.NewReplacer("'", "", "á", "a", " ", "-")
	for id := 1; id <= RelicCount; id++ {
		ids[id] = slug.Replace(strings.ToLower(catalogue[id].Name))
	}
	return ids
}()

// RelicByID finds a relic by its exact id, such as "widows-kiss".
func RelicByID(id string) (RelicID, bool) {
	var found RelicID
	err := found.UnmarshalText([]byte(id))
	return found, err == nil && found != NoRelic
}

// String returns the relic's id, which is empty for NoRelic.
func (id RelicID) String() string { return relicIDs[id] }

// Name returns the relic as a player reads it.
func (id RelicID) Name() string { return catalogue[id].Name }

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
	return lookUp(id, "relic", relicIDs[:], text)
}

// School is a family of relics. The first five are the active skills.
type School uint8

// The schools, in catalogue order.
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
