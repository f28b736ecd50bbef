package kingart

import (
	"image/color"

	"throne/scenes/internal/gfx/art"
	"throne/scenes/internal/gfx/geom"
	"throne/scenes/internal/gfx/paint"
	"throne/scenes/internal/gfx/svg"
	"throne/scenes/internal/ui"
	"throne/sim/career"
	"throne/sim/duel"
)

var schoolFrames = art.Memo(func(s duel.School) *svg.Picture {
	id := duel.RelicID(1)
	for id.School() != s {
		id++
	}
	return emblems(id).Layers(0, 1).Recolor(func(color.NRGBA) color.NRGBA { return color.NRGBA{255, 255, 255, 255} })
})

// SchoolMark draws the shape of a school's frame, filled.
func SchoolMark(c *paint.Canvas, s duel.School, at geom.Vec, radius float64, tint paint.Color) {
	c.Picture(schoolFrames(s), at, radius/25, tint)
}

// Slot draws a loadout slot, full or empty.
func Slot(c *paint.Canvas, r geom.Rect, id duel.RelicID, kind duel.Kind) {
	ui.Well(c, r)
	size := min(r.W, r.H) * 0.82
	switch {
	case id != duel.NoRelic:
		Emblem(c, id, r.Center(), size, paint.White)
	case kind == duel.WeaponKind:
		ui.Icon(c, "sword", r.Center(), size*0.6, ui.BrassDark)
	default:
		c.Ring(r.Center(), size*0.36, 1.2, ui.BrassDark.Fade(0.8).Flat())
	}
}

// DustHeight is the room that DustMeter needs.
const DustHeight = 30

// DustMeter shows how near the player's dust is to a Decree.
func DustMeter(c *paint.Canvas, r geom.Rect, dust int32) {
	c.Picture(art.Picture("badge/dust"), r.At(0, 0).Off(8, 8), 0.7, paint.White)
	c.Text("Dust", r.At(0, 0).Off(22, 9), ui.Label.In(ui.Cream))
	c.Text(ui.Textf("%d / %d", dust, career.DecreeDust), r.At(1, 0).Off(0, 9), ui.Number.At(16).Right())
	ui.Meter(c, geom.R(r.X, r.Y+21, r.W, 8), min(1, float64(dust)/career.DecreeDust), career.DecreeDust/career.DuplicateDust)
}

// LadderTitle names the list of house kings, which on a server is not the ladder.
func LadderTitle(env *ui.Env) string {
	if env.Away() {
		return "House kings"
	}
	return "Ladder"
}

// LadderRow draws a King's line of the standings.
func LadderRow(c *paint.Canvas, r geom.Rect, place int, row *career.Contender, player, rival bool) {
	left, ink, tag := r.At(0, 0.5), ui.Muted, ui.Label.At(12).In(ui.Bad)
	if player {
		ui.Highlight(c, r.Inset(0, 1), ui.BrassMid)
	}
	if player || rival {
		ink = ui.Cream
	}
	c.Text(ui.Textf("%d", place+1), left.Off(22, 0), ui.Number.At(16).In(ui.Muted).Right())
	Badge(c, row.King.Element, left.Off(42, 0), 24)
	tp := c.Text(ui.Textf("%d", row.TP), r.At(1, 0.5).Off(-8, 0), ui.Number.At(17).In(ink).Right())
	room, reserved := r.W-60-tp-14, 0.0
	if player {
		reserved = 30
	}
	width := c.Text(row.King.Name, left.Off(60, 0), ui.Title.At(14).Tracked(0.03).In(ink).Fit(room-reserved))
	at := left.Off(68+width, 0)
	switch {
	case player:
		c.Text("You", at, tag.In(ui.BrassLight))
	case rival && room-width >= 44:
		c.Text("Rival", at, tag)
	}
}

var outlines = art.Memo(func(id duel.RelicID) *svg.Picture { return emblems(id).Layers(1, 3).Outlined(1.2) })

// Outline draws the unlit emblem of a relic that has not been found.
func Outline(c *paint.Canvas, id duel.RelicID, at geom.Vec, size float64, tint paint.Color) {
	c.Picture(outlines(id), at, size/48, tint)
}

// Outcome draws the mark of a win or a loss.
func Outcome(c *paint.Canvas, at geom.Vec, won bool) {
	if won {
		c.Gem(at, 17, ui.Ink.Flat())
		c.Gem(at, 15, ui.Gold)
		c.Text("W", at, ui.Number.At(14).In(ui.Umber).Centered())
		return
	}
	c.Disc(at, 12, ui.Ink.Flat())
	c.Ring(at, 12, 1, ui.BrassDark.Flat())
	c.Text("L", at, ui.Number.At(14).In(ui.Muted).Centered())
}
