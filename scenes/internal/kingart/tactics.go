package kingart

import "throne/sim/duel"

// Tactics gives each tactic its icon, and says what it prefers: in a few words, and in full.
var Tactics = [duel.TacticCount]struct{ Icon, Motto, Order string }{
	duel.Brawler:     {"tactic-brawler", "Damage first", "Strikes, then boons, hexes, wards and mends"},
	duel.Warden:      {"tactic-warden", "Survival first", "Mends, then wards, hexes, boons and strikes"},
	duel.Trickster:   {"tactic-trickster", "Control first", "Hexes, then boons, strikes, wards and mends"},
	duel.PlayerOrder: {"tactic-order", "Slot by slot", "The first relic that is ready, in slot order"},
}
