package duel

import (
	"throne/internal/modes"
	"throne/scenes/internal/duel/ceremony"
	"throne/scenes/internal/duel/forge"
	"throne/scenes/internal/duel/hub"
	"throne/scenes/internal/duel/records"
	"throne/scenes/internal/duel/reliquary"
	"throne/scenes/internal/duel/rival"
	"throne/scenes/internal/duel/sparring"
	"throne/scenes/internal/duel/wardrobe"
	"throne/scenes/internal/nav"
	"throne/scenes/internal/ui"
	"throne/sim/career"
	"throne/sim/duel"
)

// The hall, the Reliquary, the Crucible, the rival's page and the wardrobe take turns over the
// title, and all else is pushed over them.

// crowned returns the screen that open makes if there is a King for it to show,
// and otherwise the Crucible.
func crowned(app *nav.App, open func() ui.Screen) ui.Screen {
	if app.Career.State().Crowned() {
		return open()
	}
	return openForge(app)
}

func toHall(app *nav.App) { app.Swap(Hall(app)) }

func toCrucible(app *nav.App) { app.Swap(openForge(app)) }

func toReliquary(app *nav.App, slot int) { app.Swap(openReliquary(app, reliquary.Options{Slot: slot})) }

func tabs(app *nav.App) []ui.Tab {
	return []ui.Tab{
		{Label: "Hall", Open: func() { toHall(app) }},
		{Label: "Reliquary", Open: func() { toReliquary(app, 0) }},
		{Label: "Crucible", Open: func() { toCrucible(app) }},
	}
}

func openForge(app *nav.App) ui.Screen { return resumeForge(app, forge.Bookmark{}) }

func resumeForge(app *nav.App, m forge.Bookmark) ui.Screen {
	back := func() {
		if app.Career.State().Crowned() {
			toHall(app)
		} else {
			app.Stack.Pop()
		}
	}
	s := forge.New(app.Env, forge.Exits{Tabs: tabs(app), Back: back, Hall: func() { toHall(app) }})
	s.Restore(m)
	return s
}

// Hall returns the hall of the career on show.
func Hall(app *nav.App) ui.Screen {
	return crowned(app, func() ui.Screen {
		return hub.New(app.Env, hub.Exits{
			Tabs: tabs(app), Back: app.Stack.Pop,
			Crucible:  func() { toCrucible(app) },
			Reliquary: func(slot int) { toReliquary(app, slot) },
			Sparring:  func() { app.Push(Sparring(app)) },
			Records:   app.Pusher("records"),
			Rival:     func() { app.Swap(openRival(app)) },
			Looks:     func() { app.Swap(openWardrobe(app)) },
			Ladder: func() {
				if app.Away() {
					app.Push(app.Standings())
				} else {
					app.Push(openRecords(app))
				}
			},
			Ceremony: func() { app.Swap(openCeremony(app)) },
			Choose:   func() { app.Swap(openReliquary(app, reliquary.Options{Missing: true})) },
			Fight:    func(b career.Bout) { Fight(app, b) },
		})
	})
}

func openRival(app *nav.App) ui.Screen {
	if app.Away() { // a server draws the rival at the fight
		return Hall(app)
	}
	exits := rival.Exits{Back: func() { toHall(app) }, Reliquary: func() { toReliquary(app, 0) }}
	return crowned(app, func() ui.Screen { return rival.New(app.Env, exits) })
}

func openWardrobe(app *nav.App) ui.Screen {
	if app.Away() { // a server sells no looks
		return Hall(app)
	}
	return crowned(app, func() ui.Screen { return wardrobe.New(app.Env, func() { toHall(app) }) })
}

func openReliquary(app *nav.App, o reliquary.Options) ui.Screen {
	o.Tabs = tabs(app)
	o.Back = func() { toHall(app) }
	o.Ceremony = func() { app.Swap(openCeremony(app)) }
	return crowned(app, func() ui.Screen { return reliquary.New(app.Env, o) })
}

func resumeReliquary(app *nav.App, m reliquary.Bookmark) ui.Screen {
	if m.Sparring { // the sparring page beneath holds all that was chosen
		return nil
	}
	return openReliquary(app, reliquary.Options{Slot: m.Slot})
}

func openCeremony(app *nav.App) ui.Screen {
	if app.Career.State().Draws == 0 {
		return Hall(app)
	}
	return ceremony.New(app.Env, ceremony.Exits{
		Back:  func() { toHall(app) },
		Equip: func(id duel.RelicID) { app.Swap(openReliquary(app, reliquary.Options{Relic: id})) },
	})
}

// Sparring returns the page on which any two Kings can fight.
func Sparring(app *nav.App) *sparring.Screen {
	return sparring.New(app.Env, sparring.Exits{
		Back:  app.Stack.Pop,
		Fight: func(b career.Bout) { app.Push(Versus(app, Bout{Bout: b, Relics: duel.Standard().Relics()})) },
		Relics: func(rules *duel.Rules, king, foe *duel.King) {
			app.Push(reliquary.New(app.Env, reliquary.Options{Back: app.Stack.Pop, Sparring: king, Foe: foe, Rules: rules}))
		},
	})
}

func resumeSparring(app *nav.App, m sparring.Bookmark) ui.Screen {
	s := Sparring(app)
	s.Restore(m)
	return s
}

func openRecords(app *nav.App) ui.Screen {
	return crowned(app, func() ui.Screen {
		return records.New(app.Env, records.Exits{
			Back:   app.Stack.Pop,
			Fight:  func(b career.Bout) { Fight(app, b) },
			Replay: func(b career.Bout) { app.Push(Replay(app, b, modes.BoutOccasion(b), 0)) },
		})
	})
}
