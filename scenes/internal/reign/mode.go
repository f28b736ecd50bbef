// Package reign joins the screens of Reign, which are in the folders below it.
package reign

import (
	"sync"

	"throne/internal/daily"
	"throne/internal/modes"
	"throne/scenes/internal/gfx/art"
	"throne/scenes/internal/gfx/geom"
	"throne/scenes/internal/gfx/paint"
	"throne/scenes/internal/gfx/svg"
	"throne/scenes/internal/nav"
	"throne/scenes/internal/reign/menu"
	"throne/scenes/internal/reign/play"
	"throne/scenes/internal/reign/rules"
	"throne/scenes/internal/ui"
	"throne/scenes/internal/ui/titanium"
)

// Mode is Reign. Its menu is pushed over the title, and the panel or the rules over that.
var Mode = nav.Mode{
	Mode: modes.Reign, Home: "monarchs", Pitch: "Hold England for twenty years.", Light: paint.Hex(0x4E8FA6), Watch: watch,
	Door:   func(*nav.App) *svg.Picture { return door() },
	Banner: func(*nav.App, daily.Day) nav.Picture { return drawRealms },
	Section: nav.Section{Samples: samples, Rows: []nav.Row{
		nav.Plain[*menu.Screen]("monarchs", openMenu),
		nav.Bookmarked("rules", (*rules.Screen).Bookmark, resumeRules),
		nav.Bookmarked("panel", (*play.Screen).Bookmark, resumePanel),
	}},
}

var door = sync.OnceValue(func() *svg.Picture {
	realms := art.Picture("stage/map-channel").Map(geom.Scale(1.2, 1.2).Then(geom.Move(geom.V(-61, -282))))
	return svg.Stack(art.Picture("stage/door-reign"), realms, art.Picture("stage/door-shade")).Within(art.Picture("stage/door-opening"))
})

func drawRealms(c *paint.Canvas, r geom.Rect, _ ui.Time) {
	ui.Niche(c, r, titanium.Surface, titanium.Steel)
	titanium.Map(c, r.Inset(0, 8).Off(14, 0), nil)
}
