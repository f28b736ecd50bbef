// Package phalanx joins the screens of Phalanx, which are in the folders below it.
package phalanx

import (
	"sync"

	"throne/internal/daily"
	"throne/internal/modes"
	"throne/scenes/internal/gfx/art"
	"throne/scenes/internal/gfx/geom"
	"throne/scenes/internal/gfx/paint"
	"throne/scenes/internal/gfx/svg"
	"throne/scenes/internal/nav"
	"throne/scenes/internal/phalanx/cards"
	"throne/scenes/internal/phalanx/menu"
	"throne/scenes/internal/phalanx/play"
	"throne/scenes/internal/phalanx/replay"
	"throne/scenes/internal/ui"
	"throne/sim/phalanx/card"
)

// Mode is Phalanx. Its menu is pushed over the title, the table over that, and
// whatever looks back on a match over the table.
var Mode = nav.Mode{
	Mode: modes.Phalanx, Home: "muster", Pitch: "Break the line with cards.", Light: paint.Hex(0x2F9884), Watch: watch,
	Door:   func(*nav.App) *svg.Picture { return door() },
	Banner: func(*nav.App, daily.Day) nav.Picture { return drawHand },
	Section: nav.Section{Samples: samples, Rows: []nav.Row{
		nav.Plain[*menu.Screen]("muster", openMenu),
		nav.Plain[*menu.Rules]("phalanx-rules", menu.OpenRules),
		nav.Bookmarked("battle", (*play.Screen).Bookmark, resumeTable),
		nav.Bookmarked("phalanx-replay", (*replay.Screen).Bookmark, resumeAt(pausedReplay)),
		nav.Bookmarked("review", (*replay.Review).Bookmark, resumeAt(loneReview)),
		nav.Bookmarked("proof", (*replay.Proof).Bookmark, resumeAt(openProof)),
	}},
}

var door = sync.OnceValue(func() *svg.Picture {
	laid := func(k card.Card, x, y, scale, degrees float64) *svg.Picture {
		return cards.Still(k).Map(geom.Scale(scale, scale).Then(geom.Turn(degrees * geom.Degree)).Then(geom.Move(geom.V(x, y))))
	}
	return svg.Stack(art.Picture("stage/door-phalanx"),
		laid(card.None, -26, -252, 0.6, -10), laid(card.None, 26, -252, 0.6, 10),
		laid(card.New(card.Queen, card.Diamonds), -48, -130, 1, -12), laid(card.New(9, card.Hearts), 48, -130, 1, 12),
		laid(card.New(card.King, card.Spades), 0, -145, 1.2, 0), art.Picture("stage/door-shade"),
	).Within(art.Picture("stage/door-opening"))
})

func drawHand(c *paint.Canvas, r geom.Rect, _ ui.Time) {
	ui.Niche(c, r, paint.Hex(0x23564E), paint.Hex(0x2F9884))
	scale := min(r.H/150, r.W/200)
	lay := func(k card.Card, side float64) {
		at := r.Center().Off(side*44*scale, side*side*6*scale)
		cards.Draw(c, k, scale, geom.Turn(side*12*geom.Degree).Then(geom.Move(at)), paint.White)
	}
	lay(card.New(card.Queen, card.Diamonds), -1)
	lay(card.New(9, card.Hearts), 1)
	lay(card.New(card.King, card.Spades), 0)
}
