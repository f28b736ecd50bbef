// Package duel joins the screens of Duel, which are in the folders below it.
package duel

import (
	"throne/internal/daily"
	"throne/internal/modes"
	"throne/scenes/internal/duel/arena"
	"throne/scenes/internal/duel/ceremony"
	"throne/scenes/internal/duel/effectsheet"
	"throne/scenes/internal/duel/export"
	"throne/scenes/internal/duel/forge"
	"throne/scenes/internal/duel/hub"
	"throne/scenes/internal/duel/records"
	"throne/scenes/internal/duel/reliquary"
	"throne/scenes/internal/duel/replay"
	"throne/scenes/internal/duel/rival"
	"throne/scenes/internal/duel/sparring"
	"throne/scenes/internal/duel/versus"
	"throne/scenes/internal/duel/wardrobe"
	"throne/scenes/internal/gfx/art"
	"throne/scenes/internal/gfx/geom"
	"throne/scenes/internal/gfx/paint"
	"throne/scenes/internal/gfx/svg"
	"throne/scenes/internal/kingart"
	"throne/scenes/internal/nav"
	"throne/scenes/internal/ui"
	"throne/sim/career"
	"throne/sim/gauntlet"
)

// Mode is Duel.
var Mode = nav.Mode{
	Mode: modes.Duel, Home: "duel", Pitch: "Build a King. Send him to fight.", Light: ui.Ember, Door: doorway, Banner: banner, Watch: watchCode,
	Section: nav.Section{Samples: samples, Rows: []nav.Row{
		nav.Bookmarked("forge", (*forge.Screen).Bookmark, resumeForge),
		nav.Plain[*hub.Screen]("hub", Hall),
		nav.Plain[*ceremony.Screen]("ceremony", openCeremony),
		nav.Plain[*records.Screen]("records", openRecords),
		nav.Plain[*rival.Screen]("rival", openRival),
		nav.Plain[*wardrobe.Screen]("looks", openWardrobe),
		nav.Plain[*effectsheet.Screen]("effects", openEffects),
		nav.Bookmarked("reliquary", (*reliquary.Screen).Bookmark, resumeReliquary),
		nav.Bookmarked("sparring", (*sparring.Screen).Bookmark, resumeSparring),
		nav.Bookmarked("versus", (*versus.Screen).Bookmark, resumeVersus),
		nav.Bookmarked("arena", (*arena.Screen).Bookmark, resumeArena),
		nav.Bookmarked("theatre", (*replay.Screen).Bookmark, resumeReplay),
		nav.Bookmarked("studio", (*export.Screen).Bookmark, resumeExport),
	}},
}

// Champion is the player's King, or a stand-in until he has one.
func Champion(app *nav.App) career.Contender {
	if state := app.Career.State(); state.Crowned() {
		return state.Player()
	}
	return kingart.Aurelian
}

// OwnName is what the player is called in a mode that has no Kings.
func OwnName(app *nav.App) string {
	if state := app.Career.State(); state.Crowned() {
		return state.Player().King.Name
	}
	return "Challenger"
}

// watchCode opens a duel, or a run of the Gauntlet.
func watchCode(app *nav.App, played any, speed float64) ui.Screen {
	if run, ok := played.(*gauntlet.Run); ok {
		return watchRun(app, run)
	}
	return watch(app, played, speed)
}

func doorway(app *nav.App) *svg.Picture {
	c := Champion(app)
	return doors(kingart.Ivory(c.King, c.Attire))
}

var doors = art.Memo(func(e *kingart.Effigy) *svg.Picture {
	king := e.Still().Map(geom.Scale(0.88, 0.88).Then(geom.Move(geom.V(-25, 20))))
	return svg.Stack(art.Picture("stage/door-duel"), king, art.Picture("stage/door-shade")).
		Within(art.Picture("stage/door-opening"))
})

// banner shows the day's foe, or in the chronicle the player's own King.
func banner(app *nav.App, day daily.Day) nav.Picture {
	foe, _ := daily.Challenge{Day: day, Mode: daily.Duel}.Terms().Field()
	effigy := kingart.Ebony(foe)
	if state := app.Session.State(); day == 0 && state.Crowned() {
		effigy = kingart.Ivory(state.King(), state.Worn)
	}
	return func(c *paint.Canvas, r geom.Rect, _ ui.Time) { effigy.Bust(c, r, kingart.Idle(0)) }
}
