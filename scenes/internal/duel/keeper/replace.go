package keeper

import (
	"throne/internal/save"
	"throne/scenes/internal/ui"
	"throne/sim/gauntlet"
)

// Begin saves a new run in place of the player's own, so that leaving it rolls nothing again.
func Begin(env *ui.Env, setup gauntlet.Setup, then func()) {
	replace(env, &gauntlet.Record{Version: gauntlet.Version, Setup: setup}, then)
}

// Abandon gives up the player's own run.
func Abandon(env *ui.Env, then func()) { replace(env, nil, then) }

// replace pays an unfinished run what it has earned. It changes nothing, and does not
// call then, if the run is not the one that the player saw when he asked.
func replace(env *ui.Env, next *gauntlet.Record, then func()) {
	expected := Own.Record(env.Session.Saved())
	var replaced bool
	env.Session.Amend(func(p *save.Profile) {
		replaced = Own.holds(p, expected)
		if replaced {
			p.Career = p.Career.Paid(unpaidStars(expected))
			p.Gauntlet.Run = next
		}
	}, func(err error) {
		if err == nil && replaced {
			then()
		}
	})
}

func unpaidStars(record *gauntlet.Record) int32 {
	if record == nil {
		return 0
	}
	run, err := gauntlet.Resume(*record)
	if err != nil || run.Phase.Over() {
		return 0
	}
	return int32(run.Stars())
}
