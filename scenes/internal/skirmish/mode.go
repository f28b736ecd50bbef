// Package skirmish joins the screens of Skirmish, which are in the folders below it.
package skirmish

import (
	"sync"

	"throne/decks"
	"throne/internal/daily"
	"throne/internal/modes"
	"throne/internal/save"
	"throne/scenes/internal/gfx/art"
	"throne/scenes/internal/gfx/geom"
	"throne/scenes/internal/gfx/paint"
	"throne/scenes/internal/gfx/svg"
	"throne/scenes/internal/nav"
	"throne/scenes/internal/skirmish/board"
	"throne/scenes/internal/skirmish/menu"
	"throne/scenes/internal/skirmish/play"
	"throne/scenes/internal/skirmish/replay"
	"throne/scenes/internal/skirmish/road"
	"throne/scenes/internal/ui"
	"throne/sim/skirmish"
)

// Mode is Skirmish. Its menu is pushed over the title, a campaign's road over that, a
// fight over either, and the replay over a fight.
var Mode = nav.Mode{
	Mode: modes.Skirmish, Home: "camp", Pitch: "Take the field with a champion.", Light: paint.Hex(0x6FA048), Banner: banner, Watch: watch,
	Door: func(*nav.App) *svg.Picture { return door() },
	Section: nav.Section{Samples: samples, Rows: []nav.Row{
		nav.Plain[*menu.Menu]("camp", openMenu),
		nav.Plain[*menu.Rules]("skirmish-rules", menu.OpenRules),
		nav.Bookmarked("builder", (*menu.Builder).Bookmark, resumeBuilder),
		nav.Bookmarked("road", (*road.Screen).Bookmark, resumeRoad),
		nav.Bookmarked("fray", (*play.Screen).Bookmark, resumeFight),
		nav.Bookmarked("skirmish-replay", (*replay.Screen).Bookmark, resumeReplay),
	}},
}

func openMenu(app *nav.App) ui.Screen {
	m := menu.NewMenu(app.Env, menu.Exits{
		Back: app.Stack.Pop, Rules: app.Pusher("skirmish-rules"),
		SetOut: func(b *skirmish.Book, road string, party []skirmish.Sheet, humanGM bool) {
			setOut(app, b, road, party, humanGM)
		},
		Lesson: func() { app.Push(Lesson(app)) },
		Resume: func() {
			if saved := app.Session.Saved().Skirmish.Duel; saved != nil {
				enterFight(app, play.Terms{Fight: *saved, Occasion: play.Duel}, app.Push)
			}
		},
		Road: func() {
			if saved := app.Session.Saved().Skirmish.Campaign; saved != nil {
				enterRoad(app, *saved)
			}
		},
		Build: func(b *skirmish.Book, class *skirmish.Class, feats int) {
			app.Push(menu.NewBuilder(app.Env, b, class, feats))
		},
		Duel: func(b *skirmish.Book, setup skirmish.Setup, seats []save.Seat, live bool) {
			record := skirmish.Record{Rules: skirmish.Version, Digest: b.Digest, Setup: setup}
			beginDuel(app, save.Fight{Set: save.SetOf(b), Record: record, Seats: seats, Live: live}, app.Push)
		},
	})
	m.Header.HomeOf("nav-skirmish")
	return m
}

func resumeBuilder(app *nav.App, b menu.Bookmark) ui.Screen {
	book, err := save.BookOf(b.Set)
	if err != nil || book.Class(b.Class) == nil || b.Feats < menu.ForTheRoad {
		return nil
	}
	return menu.NewBuilder(app.Env, book, book.Class(b.Class), b.Feats)
}

var door = sync.OnceValue(func() *svg.Picture {
	stood := func(p *svg.Picture, x, y, scale, facing float64) *svg.Picture {
		return p.Map(geom.Scale(scale*facing, scale).Then(geom.Move(geom.V(x, y))))
	}
	archer, knight := board.Champion(&skirmish.Class{Look: "archer"}, 1), board.Champion(&skirmish.Class{Look: "knight"}, 0)
	return svg.Stack(art.Picture("stage/door-skirmish"),
		stood(art.Picture("stage/zone-hill"), 44, -196, 0.75, 1), stood(archer.Picture(), 42, -194, 0.32, -1),
		stood(art.Picture("stage/zone-centre"), -10, -84, 1.15, 1), stood(knight.Picture(), -26, -78, 0.52, 1), art.Picture("stage/door-shade"),
	).Within(art.Picture("stage/door-opening"))
})

// banner shows the day's rival.
func banner(_ *nav.App, day daily.Day) nav.Picture {
	terms := daily.Challenge{Day: day, Mode: daily.Skirmish}.Terms()
	rival := board.Champion(terms.Rival(decks.Skirmish()), 1)
	return func(c *paint.Canvas, r geom.Rect, _ ui.Time) { rival.Display(c, r) }
}
