package gauntlet

import (
	"cmp"
	"strings"

	"throne/sim/duel"
)

// Oath is a gain with a price, sworn for the rest of a run. They are numbered from 1.
type Oath uint8

const (
	// NoOath is the zero Oath.
	NoOath Oath = 0
	// OathCount is the number of the last oath.
	OathCount Oath = 24
)

// oaths has what each oath does outside the duels. The trait with its id, if there is
// one, has its name and what it does in them.
var oaths = [OathCount + 1]struct {
	id, name    string
	gain, price terms
}{
	{},
	{id: "glass"}, {id: "mountain"}, {id: "hare"}, {id: "leech"}, {id: "gambler"}, {id: "briar"},
	{id: "mist"}, {id: "ascetic"}, {id: "martyr"}, {id: "phoenix"}, {id: "dawn"}, {id: "patience"},
	{id: "rampart"}, {id: "pyre"}, {id: "hammer"}, {id: "headsman"}, {id: "plague"},
	{id: "tyrant", price: terms{crowns: -1}},
	{id: "beggar", price: terms{purse: -50}},
	{id: "heir", gain: terms{crowns: 1}},
	{id: "zealot", gain: terms{pips: 1}},
	{id: "scholar", name: "The Scholar's Oath", gain: terms{fifthActive: true, points: 1}, price: terms{noWeapon: true}},
	{id: "smith", name: "The Smith's Oath", gain: terms{tempers: 1}, price: terms{smithPrice: 5}},
	{id: "merchant", name: "The Merchant's Oath", gain: terms{gold: 25, purse: 50}, price: terms{points: -1}},
}

var oathTraits = findOathTraits()

func findOathTraits() (found [OathCount + 1]duel.Trait) {
	for o := range found {
		found[o] = duel.TraitByID(oaths[o].id)
	}
	return found
}

// String returns the oath's id, such as "glass".
func (o Oath) String() string { return oaths[o].id }

// Name returns the oath as a player reads it.
func (o Oath) Name() string { return cmp.Or(oaths[o].name, oathTraits[o].Name()) }

// Gain says what the oath gives.
func (o Oath) Gain() string {
	return strings.TrimSpace(oathTraits[o].Describe() + " " + oaths[o].gain.text())
}

// Price says what the oath takes.
func (o Oath) Price() string {
	return strings.TrimSpace(oathTraits[o].Price() + " " + oaths[o].price.text())
}

// swear takes an oath, and does what it does at once.
func (s *State) swear(o Oath) {
	b := &s.Build
	b.Oaths[s.Act()] = o
	for _, t := range []*terms{&oaths[o].gain, &oaths[o].price} {
		s.Crowns = max(1, s.Crowns+t.crowns)
		s.Gold += t.gold
		for stat := range b.Stats {
			b.Stats[stat] = min(MostPoints, max(0, b.Stats[stat]+int32(t.points)))
		}
		for place := range FirstBench {
			if b.Places[place].ID != duel.NoRelic {
				b.Places[place].Temper = min(duel.MostTemper, b.Places[place].Temper+duel.Temper(t.tempers))
			}
		}
	}
	if oaths[o].price.noWeapon {
		s.putAwayWeapon()
	}
}

// putAwayWeapon benches the weapon or, if the bench is full, sells it.
func (s *State) putAwayWeapon() {
	weapon := s.Build.Places[WeaponPlace]
	s.Build.Places[WeaponPlace] = Held{}
	if weapon.ID == duel.NoRelic {
		return
	}
	place, found := s.Build.PlaceFor(weapon.ID)
	if found {
		s.Build.Places[place] = weapon
	} else {
		s.Gold += weapon.Worth()
	}
}
