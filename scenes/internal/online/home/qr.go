package home

import (
	"image/color"
	"math"

	"github.com/boombuler/barcode/qr"

	"throne/scenes/internal/gfx/geom"
	"throne/scenes/internal/gfx/paint"
	"throne/scenes/internal/ui"
)

const (
	qrHeight = 190
	// quietZone is the margin that a reader needs, in modules.
	quietZone = 4
)

// qrCode is a link as a camera reads it.
type qrCode struct {
	side float64     // in modules, with the margins
	dark []geom.Rect // runs of modules
}

// newQRCode returns nil for a text that is too long for any code.
func newQRCode(text string) *qrCode {
	modules, err := qr.Encode(text, qr.M, qr.Unicode)
	if err != nil {
		return nil
	}
	size := modules.Bounds().Dx()
	code := &qrCode{side: float64(size + 2*quietZone)}
	dark := func(x, y int) bool { return x >= 0 && color.GrayModel.Convert(modules.At(x, y)) == color.Gray{} }
	for y := range size {
		for x := range size {
			switch {
			case !dark(x, y):
			case dark(x-1, y):
				code.dark[len(code.dark)-1].W++
			default:
				code.dark = append(code.dark, geom.R(float64(x+quietZone), float64(y+quietZone), 1, 1))
			}
		}
	}
	return code
}

// draw gives each module whole pixels, since a blurred one may not scan.
func (q *qrCode) draw(c *paint.Canvas, r geom.Rect, _ ui.Time) {
	module := c.Pixel() * max(1, math.Floor(min(r.W, r.H)/q.side/c.Pixel()))
	card := c.Snap(geom.Around(r.Center(), q.side*module, q.side*module))
	c.Rect(card, paint.White.Flat())
	for _, run := range q.dark {
		c.Rect(geom.R(card.X+run.X*module, card.Y+run.Y*module, run.W*module, module), ui.Ink.Flat())
	}
}
