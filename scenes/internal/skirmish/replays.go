package skirmish

import (
	"throne/decks"
	"throne/internal/modes"
	"throne/scenes/internal/nav"
	"throne/scenes/internal/skirmish/play"
	"throne/scenes/internal/ui"
	"throne/sim/replay"
	"throne/sim/skirmish"
)

func openReplay(app *nav.App, m *skirmish.Match, speed float64) *play.Theatre {
	return play.NewTheatre(app.Env, m, speed, app.Stack.Pop)
}

func resumeReplay(app *nav.App, p play.ReplayBookmark) ui.Screen {
	m, err := replay.ReadSkirmish([]byte(p.Code), decks.ReleasedSkirmish, decks.ReadSet)
	if err != nil {
		return nil
	}
	s := openReplay(app, m, 1)
	s.Restore(p)
	return s
}

func watch(app *nav.App, played any, speed float64) ui.Screen {
	m := played.(*skirmish.Match)
	app.Archive.Add(modes.SkirmishReplay(m, "Shared"))
	return openReplay(app, m, speed)
}
