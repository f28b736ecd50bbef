package gauntlet

import (
	"fmt"
	"strings"

	"throne/internal/prose"
	"throne/sim/duel"
)

// terms is what an oath or a hardship changes outside the duels. Every source adds.
type terms struct {
	crowns, gold int // at once
	points       int // on every stat, at once
	tempers      int // on every equipped relic, at once

	startCrowns int
	purse       int // percent
	smithPrice  int // gold
	shelf       int // relics in the shop
	pips        int // on the leading affinity

	fifthActive, noWeapon bool

	foes, bosses duel.Trait // not summed
}

func (t *terms) add(more *terms) {
	t.startCrowns += more.startCrowns
	t.purse += more.purse
	t.smithPrice += more.smithPrice
	t.shelf += more.shelf
	t.pips += more.pips
	t.fifthActive = t.fifthActive || more.fifthActive
}

// text words each term that is set.
func (t *terms) text() string {
	var parts []string
	say := func(n int, up, down string) {
		if n > 0 {
			parts = append(parts, fmt.Sprintf(up, n))
		} else if n < 0 {
			parts = append(parts, fmt.Sprintf(down, -n))
		}
	}
	say(t.crowns, "gain %d crown", "give up %d crown, but never your last")
	say(t.startCrowns, "start with %d crown more", "start with %d crown fewer")
	say(t.gold, "gain %d gold", "lose %d gold")
	say(t.points, "raise all six stats by %d", "lower all six stats by %d")
	say(t.tempers, "raise the temper of every equipped relic by %d", "lower the temper of every equipped relic by %d")
	say(t.purse, "purses are %d%% larger", "purses are %d%% smaller")
	say(t.smithPrice, "tempering costs %d gold more", "tempering costs %d gold less")
	say(t.shelf, "the shop offers %d relic more", "the shop offers %d relic fewer")
	say(t.pips, "your leading affinity counts %d relic more", "your leading affinity counts %d relic fewer")
	if t.fifthActive {
		parts = append(parts, "carry a fifth active")
	}
	if t.noWeapon {
		parts = append(parts, "carry no weapon")
	}
	if t.foes != duel.NoTrait {
		parts = append(parts, "every foe is "+t.foes.Name()+". "+strings.TrimSuffix(t.foes.DescribeFoes(), "."))
	}
	if t.bosses != duel.NoTrait {
		parts = append(parts, "every boss is "+t.bosses.Name()+". "+strings.TrimSuffix(t.bosses.DescribeFoes(), "."))
	}
	for i := range parts {
		parts[i] = prose.Sentence(parts[i])
	}
	return strings.Join(parts, " ")
}
