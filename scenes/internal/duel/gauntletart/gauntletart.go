// Package gauntletart draws what the Gauntlet's screens share: affinities, tempered
// relics, gold, crowns and the Kings of a run.
package gauntletart

import (
	"throne/scenes/internal/gfx/art"
	"throne/scenes/internal/gfx/geom"
	"throne/scenes/internal/gfx/paint"
	"throne/scenes/internal/gfx/svg"
	"throne/scenes/internal/kingart"
	"throne/scenes/internal/ui"
	"throne/sim/duel"
	"throne/sim/gauntlet"
)

// Colors has each affinity's colour.
var Colors = [gauntlet.AffinityCount]paint.Color{
	gauntlet.Flame: paint.Hex(0xFF8A2B), gauntlet.Venom: paint.Hex(0xA6E23C),
	gauntlet.Blood: paint.Hex(0xF0384E), gauntlet.Storm: paint.Hex(0x4CC8FF),
	gauntlet.Steel: paint.Hex(0xAFC2D8), gauntlet.Fortune: paint.Hex(0xFFD23F),
	gauntlet.Grace: paint.Hex(0xFFB8DC), gauntlet.Shadow: paint.Hex(0xA07CFF),
}

var badges = art.Memo(func(a gauntlet.Affinity) *svg.Picture { return art.Picture("gauntlet/affinity-" + a.String()) })

// Affinity draws an affinity's badge, about size across.
func Affinity(c *paint.Canvas, a gauntlet.Affinity, at geom.Vec, size float64) {
	c.Picture(badges(a), at, size/50, paint.White)
}

// Affinities draws a relic's badges side by side, about a point.
func Affinities(c *paint.Canvas, id duel.RelicID, at geom.Vec, size float64) {
	all := gauntlet.AffinitiesOf(id)
	for i, a := range all {
		Affinity(c, a, at.Off(size*(float64(i)-float64(len(all)-1)/2), 0), size)
	}
}

// TemperColors has the metal of each temper.
var TemperColors = [duel.MostTemper + 1]paint.Color{ui.BrassDark, paint.Hex(0xC9D8EA), paint.Hex(0xF2C94C)}

// TemperPlate draws the numeral of a temper above the first.
func TemperPlate(c *paint.Canvas, temper duel.Temper, at geom.Vec) {
	if temper == 0 {
		return
	}
	metal := TemperColors[temper]
	plate := geom.Around(at, 18+4*float64(temper), 14)
	c.Plate(plate.Inset(-1.2, -1.2), 6, ui.Ink.Flat())
	c.Plate(plate, 5, metal.Mix(paint.White, 0.5).Down(metal.Bright(0.8)))
	for i := range int(temper) + 1 {
		c.Rect(geom.Around(at.Off(4*float64(i)-2*float64(temper), 0), 2, 9), ui.Umber.Flat())
	}
	c.Rect(geom.Around(at.Off(0, -4), 5+4*float64(temper), 1), ui.Umber.Flat())
	c.Rect(geom.Around(at.Off(0, 4), 5+4*float64(temper), 1), ui.Umber.Flat())
}

// Slot draws a place of a build, full or empty, with its relic's temper.
func Slot(c *paint.Canvas, r geom.Rect, h gauntlet.Held) {
	ui.Well(c, r)
	if h.ID == duel.NoRelic {
		outline := paint.Diamond(r.Center(), 4)
		c.Loop(ui.BrassDark.Flat(), 1, outline[:]...)
		return
	}
	kingart.Emblem(c, h.ID, r.Center(), float64(int(min(r.W, r.H)*0.43))*2, paint.White)
	if h.Temper > 0 {
		c.Edge(r, 7, 1.4, TemperColors[h.Temper].Flat())
		TemperPlate(c, h.Temper, r.At(0.5, 0).Off(0, 1))
	}
}

// Coin draws a gold piece, about size across.
func Coin(c *paint.Canvas, at geom.Vec, size float64) {
	c.Picture(art.Picture("gauntlet/coin"), at, size/30, paint.White)
}

// Gold draws a coin and an amount, together centred on a point.
func Gold(c *paint.Canvas, amount string, at geom.Vec, style paint.Style) {
	coin := style.Size + 2
	left := at.Off(-(coin+4+style.Width(amount))/2, 0)
	Coin(c, left.Off(coin/2, 0), coin)
	c.Text(amount, left.Off(coin+4, 0), style)
}

// Crowns draws across r the crowns that are left, and then those that have been lost.
func Crowns(c *paint.Canvas, r geom.Rect, left int) {
	count := max(left, gauntlet.StartCrowns)
	for i := range count {
		cell := r.Column(i, count, 0)
		picture := art.Picture("gauntlet/crown")
		if i >= left {
			picture = art.Picture("gauntlet/crown-lost")
		}
		c.Picture(picture, cell.Center(), min(cell.W, cell.H)/46, paint.White)
	}
}

// Foe returns the effigy of a foe, with a boss's own looks.
func Foe(foe *gauntlet.Foe) *kingart.Effigy {
	if foe.Boss != gauntlet.NoBoss {
		return kingart.Boss(foe.Boss.String(), foe.King())
	}
	return kingart.Ebony(foe.King())
}

// Scroll draws an oath's scroll, about size across.
func Scroll(c *paint.Canvas, at geom.Vec, size float64) {
	c.Picture(art.Picture("gauntlet/oath-scroll"), at, size/112, paint.White)
}
