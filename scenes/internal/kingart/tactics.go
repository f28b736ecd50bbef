package kingart

import "throne/sim/duel"

// Tactics gives each tactic its icon, and says in a few words what it prefers.
var Tactics = [duel.TacticCount]struct{ Icon, Motto string }{
	duel.Brawler:     {"tactic-brawler", "Damage first"},
	duel.Warden:      {"tactic-warden", "Survival first"},
	duel.Trickster:   {"tactic-trickster", "Control first"},
	duel.PlayerOrder: {"tactic-order", "Slot by slot"},
}
