package chronicle

import (
	"throne/internal/save"
	"throne/sim/gauntlet"
)

// The counts of runs of the Gauntlet.
const (
	runs         = "gauntlet runs"
	runWins      = "gauntlet wins"
	flawlessRuns = "flawless runs"
)

// Ran returns the chronicle after a run of the Gauntlet has ended.
func Ran(c save.Chronicle, r *gauntlet.Run) save.Chronicle {
	c = c.Add(runs)
	if r.Phase != gauntlet.Won {
		return c
	}
	if !lostAFight(r) {
		c = c.Add(flawlessRuns)
	}
	return c.Add(runWins)
}

func lostAFight(r *gauntlet.Run) bool {
	for i := range r.History {
		if !r.History[i].Won() {
			return true
		}
	}
	return false
}

// The measures of runs that have ended.
var (
	Runs    = count(runs)
	RunWins = count(runWins)
)

func heightWon(p *save.Profile) int { return p.Gauntlet.Codex.Height }

func bossesBeaten(p *save.Profile) (n int) {
	for boss := gauntlet.Boss(1); boss <= gauntlet.BossCount; boss++ {
		if p.Gauntlet.Codex.Boss(boss) == gauntlet.WonWith {
			n++
		}
	}
	return n
}

// Gauntlet is the chapter of the Gauntlet.
var Gauntlet = Chapter{"Gauntlet", "helm", []Record{{"Runs", Runs}, {"Won", RunWins}, {"Height", heightWon}}, []Deed{
	{"Giant-killer", "Beat a boss", bossesBeaten, 1},
	{"Out the far side", "Win a run", RunWins, 1},
	{"Unscathed", "Win without losing a fight", count(flawlessRuns), 1},
	{"Nine heads", "Beat all nine bosses", bossesBeaten, int(gauntlet.BossCount)},
	{"The summit", "Win at the tenth height", heightWon, gauntlet.Heights},
}}
