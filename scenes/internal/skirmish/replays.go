package skirmish

import (
	"throne/decks"
	"throne/internal/modes"
	"throne/scenes/internal/nav"
	"throne/scenes/internal/skirmish/replay"
	"throne/scenes/internal/ui"
	codes "throne/sim/replay"
	"throne/sim/skirmish"
)

func openReplay(app *nav.App, m *skirmish.Match, speed float64) *replay.Screen {
	return replay.New(app.Env, m, speed, app.Stack.Pop)
}

func resumeReplay(app *nav.App, p replay.Bookmark) ui.Screen {
	m, err := codes.ReadSkirmish([]byte(p.Code), decks.ReleasedSkirmish, decks.ReadSet)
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
