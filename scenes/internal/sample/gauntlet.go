package sample

import (
	"sync"

	"throne/sim/dice"
	"throne/sim/gauntlet"
	"throne/sim/gauntlet/bot"
)

// wonRuns holds each seed's, since finding one takes several runs.
var wonRuns sync.Map

// WonRun returns a run of the Gauntlet that a bot has won, for reading only.
func WonRun(seed dice.Seed) *gauntlet.Run {
	if run, ok := wonRuns.Load(seed); ok {
		return run.(*gauntlet.Run)
	}
	for n := uint64(0); ; n++ {
		run, _ := bot.Tierlist.Play(gauntlet.Setup{Seed: seed.Split(n), Height: 1}) // the height is legal, and so are a bot's actions
		if run.Phase == gauntlet.Won {
			wonRuns.Store(seed, run)
			return run
		}
	}
}

// RunAt returns [WonRun] as it stood when it came to a phase of a bout, counted from 0.
func RunAt(seed dice.Seed, phase gauntlet.Phase, bout int) *gauntlet.Run {
	won := WonRun(seed)
	record := won.Record()
	for i, step := range won.Steps {
		if step.Before.Phase == phase && step.Before.Bout == bout {
			record.Tape = record.Tape[:i]
			break
		}
	}
	run, _ := gauntlet.Resume(record) // it has been played
	return run
}
