package reliquary

import (
	"throne/scenes/internal/gfx/art"
	"throne/scenes/internal/gfx/geom"
	"throne/scenes/internal/gfx/paint"
	"throne/scenes/internal/ui"
	"throne/sim/duel"
)

// A phone has no pointer to browse with, so each of its cells holds a name beside the emblem.
const (
	namedWidth  = 150
	namedHeight = 48
)

var (
	nameStyle = ui.Caption.At(15)
	nameLines = art.Memo(func(id duel.RelicID) []string { return nameStyle.Wrap(id.Name(), namedWidth-namedHeight-6) })
)

// drawName writes a relic's name from a point, in one line or two.
func drawName(c *paint.Canvas, id duel.RelicID, left geom.Vec, ink paint.Color) {
	const pitch = 17
	lines := nameLines(id)
	c.Lines(lines, left.Off(0, -pitch*float64(len(lines)-1)/2), pitch, nameStyle.In(ink))
}
