package counsel

import (
	"fmt"

	"throne/sim/duel"
)

// narrow is the share of his HP under which a winner only scraped through.
const narrow = 8 * duel.Percent

// Why says in one sentence why a King lost a recorded fight, addressing him as
// "you". It is empty if he won.
func Why(f *duel.Fight, loser duel.Side) string {
	if f.Result.Winner == loser {
		return ""
	}
	kings := audit(f)
	you, foe := &kings[loser], &kings[loser.Other()]
	if ending := tellingEnd(f, you, foe); ending != "" {
		return ending
	}
	heaviest := cause{duel.One, fmt.Sprintf("%s outlasted you, with %d of his %d HP left.", foe.name, foe.hp.Ceil(), foe.maxHP.Ceil())}
	for _, c := range causes(f, you, foe) {
		if c.weight > heaviest.weight {
			heaviest = c
		}
	}
	return heaviest.text
}

// tellingEnd words a loss that its ending explains better than any total does.
func tellingEnd(f *duel.Fight, you, foe *account) string {
	yours, his := percent(share(you.hp, you.maxHP)), percent(share(foe.hp, foe.maxHP))
	switch {
	case f.Result.SuddenDeath && yours == his:
		return fmt.Sprintf("Sudden Death found you both on %d%% HP, and went to %s by a hair.", his, foe.name)
	case f.Result.SuddenDeath:
		return fmt.Sprintf("At Sudden Death you had %d%% of your HP to %s's %d%%.", yours, foe.name, his)
	case foe.hp == 0:
		return fmt.Sprintf("You fell together, and the tie went to %s.", foe.name)
	case foe.savior != duel.NoRelic:
		return fmt.Sprintf("You dealt a killing blow, but %s cheated death with %s.", foe.name, foe.savior.Name())
	case share(foe.hp, foe.maxHP) < narrow:
		return fmt.Sprintf("A narrow loss: %s had only %d of his %d HP left.", foe.name, foe.hp.Ceil(), foe.maxHP.Ceil())
	case you.actions == 0:
		return fmt.Sprintf("%s felled you in %s seconds, before you could act.", foe.name, f.Result.Ticks.Text())
	case you.strikes == 0:
		return fmt.Sprintf("You never struck: you spent %s casting, while %s dealt %d.", allOf(you.actions, "action"), foe.name, foe.dealt().Round())
	case you.landed == 0:
		return fmt.Sprintf("You never landed a hit: %s avoided %s.", foe.name, allOf(you.strikes, "strike"))
	default:
		return ""
	}
}

// share returns part over whole, or 1 where there is no whole to compare with.
func share[N ~int32 | ~int64](part, whole N) duel.Milli {
	if whole <= 0 {
		return duel.One
	}
	return duel.Milli(part) * duel.One / duel.Milli(whole)
}

func allOf(count int64, noun string) string {
	switch count {
	case 1:
		return "your only " + noun
	case 2:
		return "both your " + noun + "s"
	default:
		return fmt.Sprintf("all %d of your %ss", count, noun)
	}
}

func times(count int64) string {
	switch count {
	case 1:
		return "once"
	case 2:
		return "twice"
	default:
		return fmt.Sprintf("%d times", count)
	}
}
