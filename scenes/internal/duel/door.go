package duel

import (
	"fmt"

	"throne/internal/chronicle"
	"throne/internal/prose"
	"throne/scenes/internal/duel/door"
	"throne/scenes/internal/duel/gauntlethome"
	"throne/scenes/internal/duel/tableau"
	"throne/scenes/internal/kingart"
	"throne/scenes/internal/nav"
	"throne/scenes/internal/ui"
	"throne/sim/gauntlet"
)

func openDoor(app *nav.App) ui.Screen {
	return door.New(app.Env, app.Stack.Pop, func() [2]door.Way { return [2]door.Way{gauntletWay(app), ladderWay(app)} })
}

func gauntletWay(app *nav.App) door.Way {
	saved := app.Session.Saved()
	height := saved.Gauntlet.Codex.OpenHeight()
	way := door.Way{
		Name: "GAUNTLET", Pitch: "Twelve bouts in one sitting. Pick your foes, and build a King as you go.",
		Scene: gauntlethome.Poster(app.Env, height), Open: func() { enterGauntlet(app) },
	}
	if runs := chronicle.Runs(saved); runs > 0 {
		way.Standing = fmt.Sprintf("%s, %d won · Height %d", prose.Count(runs, "run"), chronicle.RunWins(saved), height)
	}
	return way
}

// enterGauntlet takes a new player straight to his first Kings.
func enterGauntlet(app *nav.App) {
	saved := app.Session.Saved().Gauntlet
	if !saved.Novice() || saved.Run != nil {
		app.Push(openGauntlet(app))
		return
	}
	beginRun(app, gauntlet.Setup{Seed: app.NewSeed(), Height: 1}, func(run ui.Screen) { app.OverTitle(openDoor(app), openGauntlet(app), run) })
}

func ladderWay(app *nav.App) door.Way {
	king := Champion(app)
	way := door.Way{
		Name: "LADDER", Pitch: "Forge one King, and climb the ranks with him, a few fights a day.",
		Scene: tableau.Scene{Stage: kingart.Stage(king.Attire), King: kingart.Ivory(king.King, king.Attire), Foe: kingart.Ebony(kingart.Maelor.King)},
		Open:  app.Pusher("hub"),
	}
	if state := app.Career.State(); state.Crowned() {
		way.Standing = fmt.Sprintf("%s · %d TP", state.Name, state.TP)
	}
	return way
}
