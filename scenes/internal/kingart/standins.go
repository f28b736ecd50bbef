package kingart

import (
	"throne/sim/career"
	"throne/sim/duel"
)

// Aurelian and Maelor stand in wherever a King is needed and there is none. They are
// sturdy enough to reach the Decree most times.
var (
	Aurelian = career.Contender{TP: 612, Wins: 41, Losses: 23, King: Equipped(
		duel.King{Name: "Aurelian", Element: duel.Fire, Stats: duel.Stats{7, 3, 4, 1, 3, 2}},
		"gilded-comet", "ember-lash", "aegis-of-ages", "royal-salve", "duelists-instinct", "crimson-tithe", "durandal")}
	Maelor = career.Contender{TP: 660, Wins: 58, Losses: 31, King: Equipped(
		duel.King{Name: "Maelor", Element: duel.Water, Stats: duel.Stats{3, 3, 8, 2, 2, 2}, Face: 1, Loadout: duel.Loadout{Tactic: duel.Trickster}},
		"viper-jab", "frost-palm", "zephyr-step", "lifegift", "everheart", "wardwoven", "mjolnir")}
)

// Equipped returns k with the relics that have some ids.
func Equipped(k duel.King, relics ...string) duel.King {
	for _, name := range relics {
		id, _ := duel.RelicByID(name)
		k.Equip(id)
	}
	return k
}
