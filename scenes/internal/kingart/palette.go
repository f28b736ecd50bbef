// Package kingart draws a King and what belongs to him: his effigy, element,
// relics, rank and stats. The Duel screens share it.
package kingart

import (
	"throne/scenes/internal/gfx/art"
	"throne/scenes/internal/gfx/geom"
	"throne/scenes/internal/gfx/paint"
	"throne/scenes/internal/gfx/svg"
	"throne/sim/career"
	"throne/sim/duel"
)

// Hues is an element's three colours.
type Hues struct{ Light, Mid, Dark paint.Color }

var pieceIDs = [career.PieceCount]string{"pawn", "knight", "bishop", "rook", "queen", "sovereign"}

var elementHues = [duel.ElementCount]Hues{
	duel.Fire:  {paint.Hex(0xFFB15C), paint.Hex(0xE5482A), paint.Hex(0x5E0F10)},
	duel.Water: {paint.Hex(0x9BE6FF), paint.Hex(0x2488D0), paint.Hex(0x0A2452)},
	duel.Grass: {paint.Hex(0xC8F08A), paint.Hex(0x45A04A), paint.Hex(0x0D3620)},
	duel.Light: {paint.Hex(0xFFFBE0), paint.Hex(0xF0D27A), paint.Hex(0x8C6628)},
	duel.Dark:  {paint.Hex(0xD7A8FF), paint.Hex(0x7443B8), paint.Hex(0x1C0D38)},
}

// HuesOf returns an element's colours.
func HuesOf(e duel.Element) Hues { return elementHues[e] }

var schoolColors = [duel.SchoolCount]paint.Color{
	duel.Strike: paint.Hex(0xF0604D), duel.Ward: paint.Hex(0x9DB8CC), duel.Boon: paint.Hex(0xF2C14E),
	duel.Hex: paint.Hex(0xB583F0), duel.Mend: paint.Hex(0x66CF8A),
	duel.Passive: paint.Hex(0xDCC9A6), duel.Weapon: paint.Hex(0xFF9F45),
}

// SchoolColor returns a school's colour.
func SchoolColor(s duel.School) paint.Color { return schoolColors[s] }

var (
	badges  = art.Memo(func(e duel.Element) *svg.Picture { return art.Picture("badge/element-" + e.String()) })
	emblems = art.Memo(func(id duel.RelicID) *svg.Picture { return art.Picture("emblems").Group(id.String()) })
	// An emblem's first two shapes are its frame, and the third is its charge.
	charges = art.Memo(func(id duel.RelicID) *svg.Picture { return emblems(id).Layers(2, 3).Bolder(1.3) })
	seals   = art.Memo(func(r career.Rank) *svg.Picture {
		parts := []*svg.Picture{art.Picture("badge/rank-" + pieceIDs[r.Piece])}
		for i := range r.Division {
			x := 10 * (float64(i) - float64(r.Division-1)/2)
			parts = append(parts, art.Picture("badge/rank-pip").Map(geom.Move(geom.V(x, 27))))
		}
		return svg.Stack(parts...)
	})
)

// BadgePicture returns an element's badge, which is 46 across.
func BadgePicture(e duel.Element) *svg.Picture { return badges(e) }

// Badge draws an element's badge, about size across.
func Badge(c *paint.Canvas, e duel.Element, at geom.Vec, size float64) {
	c.Picture(badges(e), at, size/46, paint.White)
}

// Emblem draws a relic's emblem, about size across.
func Emblem(c *paint.Canvas, id duel.RelicID, at geom.Vec, size float64, tint paint.Color) {
	c.Picture(emblems(id), at, size/48, tint)
}

// Charge draws a relic's sign without its frame. The Royal Strike's is a sword.
func Charge(c *paint.Canvas, id duel.RelicID, at geom.Vec, size float64, tint paint.Color) {
	if id == duel.NoRelic {
		c.Picture(art.Icon("sword", size), at, size/24, tint)
		return
	}
	c.Picture(charges(id), at, size/26, tint)
}

// Seal draws a rank's seal, about size across.
func Seal(c *paint.Canvas, r career.Rank, at geom.Vec, size float64) {
	c.Picture(seals(r), at, size/58, paint.White)
}

var rankNames = art.Memo(career.Rank.String)

// RankName returns the name of a rank, without allocating.
func RankName(r career.Rank) string { return rankNames(r) }
