package gauntlet

import (
	"throne/scenes/internal/duel/arena"
	"throne/scenes/internal/duel/gauntletart"
	"throne/scenes/internal/duel/stage"
	"throne/scenes/internal/ui"
	"throne/sim/gauntlet"
)

// Arena returns a screen that plays a bout on its act's stage, and calls leave after the K.O.
func Arena(env *ui.Env, bout *gauntlet.Bout, leave func()) *arena.Screen {
	setting := stage.Setting{Worn: env.Session.State().Worn, Foe: gauntletart.Foe(bout.Foe)}
	setting.Worn.Looks.Stage = uint8(1 + bout.Number/gauntlet.BoutsPerAct)
	if bout.Foe.Boss != gauntlet.NoBoss {
		setting.Rule = bout.Foe.Boss.Rule()
	}
	return arena.NewBrief(env, stage.NewUnranked(bout.Fight(), setting), leave)
}
