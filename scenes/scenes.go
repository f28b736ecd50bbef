// Package scenes wires the game's screens together. Each screen knows only the
// exits that it is given here.
package scenes

import (
	"cmp"
	"image"
	"time"

	"throne/game"
	"throne/scenes/internal/duel/arena"
	"throne/scenes/internal/duel/ceremony"
	"throne/scenes/internal/duel/forge"
	"throne/scenes/internal/duel/hub"
	"throne/scenes/internal/duel/records"
	"throne/scenes/internal/duel/reliquary"
	"throne/scenes/internal/duel/sparring"
	"throne/scenes/internal/duel/stage"
	"throne/scenes/internal/duel/versus"
	"throne/scenes/internal/gfx/art"
	"throne/scenes/internal/gfx/geom"
	"throne/scenes/internal/gfx/paint"
	"throne/scenes/internal/home/settings"
	"throne/scenes/internal/home/title"
	"throne/scenes/internal/ui"
	"throne/sim/career"
	"throne/sim/dice"
	"throne/sim/duel"
)

// New returns the game on a host, opened at the named scene. seed starts the
// career of a player who has none, and rolls the dice of an exhibition.
func New(host game.Host, seed dice.Seed, scene string) (*game.Game, error) {
	e, err := find(scene)
	if err != nil {
		return nil, err
	}
	w := newWiring(host, seed)
	stack := []game.Scene{w.scene(w.splash())}
	if e.open != nil {
		stack = append(stack, w.scene(e.open(w)))
	}
	w.Stack.Reset(stack...)
	return w.Game, nil
}

// wiring builds the screens of one game.
//
// The splash is at the bottom of the stack. The hall, the Reliquary and the
// Crucible take turns above it, and everything else is pushed over them.
type wiring struct {
	*ui.Env
	seed   dice.Seed
	seeded uint64 // games that have been given dice
	// standings is the top 100 of the server whose career is on show.
	standings func() ui.Screen
	summons   *summons
}

func newWiring(host game.Host, seed dice.Seed) *wiring {
	time.AfterFunc(readAheadAfter, readAhead)
	w := &wiring{Env: &ui.Env{Game: game.New(host, seed), Canvas: paint.NewCanvas()}, seed: seed}
	w.Career = w.Session
	w.Receive, w.Trail, w.ReplayCode = w.receive, w.trail, w.replayCode
	w.Archive.Refresh()
	w.summons = newSummons(w)
	w.Background = w.summons
	w.OpenSettings = func() { w.push(w.settings()) }
	w.Modes = []ui.Mode{
		{Name: "Duel", Icon: "nav-duel", Open: w.toHall},
		{Name: "Reign", Icon: "nav-reign", Open: func() { w.swap(w.monarchs()) }},
		{Name: "Phalanx", Icon: "nav-phalanx", Open: func() { w.swap(w.muster()) }},
		{Name: "Skirmish", Icon: "nav-skirmish", Open: func() { w.swap(w.camp()) }},
	}
	w.Session.Replaced = func() { w.restack(nil) }
	return w
}

func (w *wiring) scene(s ui.Screen) game.Scene { return ui.NewScene(s, w.Env) }

func (w *wiring) push(s ui.Screen) { w.Stack.Push(w.scene(s)) }

func (w *wiring) swap(s ui.Screen) { w.Stack.Replace(w.scene(s)) }

// champion is the player's King, or a stand-in until he has one.
func (w *wiring) champion() career.Contender {
	if state := w.Career.State(); state.Crowned() {
		return state.Player()
	}
	return aurelian
}

func (w *wiring) splash() ui.Screen {
	exits := title.Exits{
		Online: w.toOnline, Replays: func() { w.push(w.library()) }, Tournament: func() { w.push(w.lobby()) },
		Daily: func() { w.push(w.daily()) }, Chronicle: func() { w.push(w.chronicle()) },
	}
	return title.New(w.Env, exits,
		title.Duel(w.champion, func() { w.push(w.hub()) }),
		title.Reign(func() { w.push(w.monarchs()) }),
		title.Phalanx(func() { w.push(w.muster()) }),
		title.Skirmish(func() { w.push(w.camp()) }),
	)
}

// crowned returns the screen that open makes if there is a King for it to show,
// and otherwise the Crucible.
func (w *wiring) crowned(open func() ui.Screen) ui.Screen {
	if w.Career.State().Crowned() {
		return open()
	}
	return w.forge()
}

func (w *wiring) toHall() { w.swap(w.hub()) }

func (w *wiring) toCrucible() { w.swap(w.forge()) }

func (w *wiring) toReliquary(slot int) { w.swap(w.reliquary(reliquary.Options{Slot: slot})) }

func (w *wiring) tabs() []ui.Tab {
	return []ui.Tab{{Label: "Hall", Open: w.toHall}, {Label: "Reliquary", Open: func() { w.toReliquary(0) }}, {Label: "Crucible", Open: w.toCrucible}}
}

func (w *wiring) forge() ui.Screen {
	back := func() {
		if w.Career.State().Crowned() {
			w.toHall()
		} else {
			w.Stack.Pop()
		}
	}
	return forge.New(w.Env, forge.Exits{Tabs: w.tabs(), Back: back, Hall: w.toHall})
}

func (w *wiring) hub() ui.Screen {
	return w.crowned(func() ui.Screen {
		return hub.New(w.Env, hub.Exits{
			Tabs: w.tabs(), Back: w.Stack.Pop, Crucible: w.toCrucible, Reliquary: w.toReliquary,
			Sparring: func() { w.push(w.sparring()) },
			Records:  func() { w.push(w.records()) },
			Ladder: func() {
				if w.Away() {
					w.push(w.standings())
				} else {
					w.push(w.records())
				}
			},
			Ceremony: func() { w.swap(w.ceremony()) },
			Choose:   func() { w.swap(w.reliquary(reliquary.Options{Missing: true})) },
			Fight:    w.watch,
		})
	})
}

func (w *wiring) reliquary(o reliquary.Options) ui.Screen {
	o.Tabs, o.Back, o.Ceremony = w.tabs(), w.toHall, func() { w.swap(w.ceremony()) }
	return w.crowned(func() ui.Screen { return reliquary.New(w.Env, o) })
}

func (w *wiring) ceremony() ui.Screen {
	if w.Career.State().Draws == 0 {
		return w.hub()
	}
	return ceremony.New(w.Env, ceremony.Exits{
		Back:  w.toHall,
		Equip: func(id duel.RelicID) { w.swap(w.reliquary(reliquary.Options{Relic: id})) },
	})
}

func (w *wiring) sparring() *sparring.Screen {
	every := make([]duel.RelicID, duel.RelicCount)
	for i := range every {
		every[i] = duel.RelicID(i + 1)
	}
	return sparring.New(w.Env, sparring.Exits{
		Back:  w.Stack.Pop,
		Fight: func(b career.Bout) { w.push(w.versus(bill{Bout: b, relics: every})) },
		Relics: func(rules *duel.Rules, king, foe *duel.King) {
			w.push(reliquary.New(w.Env, reliquary.Options{Back: w.Stack.Pop, Sparring: king, Foe: foe, Rules: rules}))
		},
	})
}

func (w *wiring) records() ui.Screen {
	return w.crowned(func() ui.Screen {
		return records.New(w.Env, records.Exits{
			Back: w.Stack.Pop, Fight: w.watch,
			Replay: func(b career.Bout) { w.push(w.theatre(b, occasionOf(b), 0)) },
		})
	})
}

func (w *wiring) settings() ui.Screen {
	return settings.New(w.Env, w.Stack.Pop, func() { w.push(w.licences()) })
}

func (w *wiring) licences() ui.Screen { return settings.NewLicences(w.Env, w.Stack.Pop) }

// bill is a bout, and how it is put on.
type bill struct {
	career.Bout
	// relics is what counsel may suggest.
	relics []duel.RelicID
	// caption is set for a game of a tournament.
	caption string
	// exhibition keeps it out of the library.
	exhibition bool
	// award is set for a contest.
	award stage.Award
}

// watch shows a bout of the player's own career.
func (w *wiring) watch(b career.Bout) {
	w.push(w.versus(bill{Bout: b, relics: w.Career.State().Owned}))
}

// versus leads to the arena. The bout is settled already, so it goes in the library now.
func (w *wiring) versus(b bill) ui.Screen {
	if !b.exhibition {
		w.Archive.Add(duelReplay(b.Bout, b.occasion()))
	}
	return versus.New(w.Env, versus.Bookmark{Bout: b.Bout, Caption: b.caption, Award: b.award}, func() { w.swap(w.arena(b)) })
}

func (b bill) occasion() string { return cmp.Or(b.caption, occasionOf(b.Bout)) }

func (w *wiring) arena(b bill) *arena.Screen {
	o := arena.Options{
		Leave: w.Stack.Pop, Relics: b.relics, Caption: b.caption, Award: b.award,
		Theatre: func() { w.push(w.theatre(b.Bout, b.occasion(), 0)) },
		Clip:    func() { w.push(w.studio(b.Bout, true)) },
	}
	if b.caption == "" {
		o.Rematch = func(again career.Bout) {
			w.swap(w.versus(bill{Bout: again, relics: b.relics, exhibition: b.exhibition}))
		}
	}
	return arena.New(w.Env, b.Bout, o)
}

// Icons returns the game's icon at the sizes that a desktop asks for.
func Icons() []image.Image {
	icon := art.Picture("badge/app-icon")
	var icons []image.Image
	for _, side := range []int{16, 32, 48, 128} {
		k := float64(side) / icon.Bounds().W
		icons = append(icons, icon.Render(geom.Scale(k, k), image.Rect(0, 0, side, side)))
	}
	return icons
}
