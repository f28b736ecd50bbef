package title

import (
	"strings"

	"throne/scenes/internal/gfx/art"
	"throne/scenes/internal/gfx/geom"
	"throne/scenes/internal/gfx/paint"
	"throne/scenes/internal/gfx/svg"
	"throne/scenes/internal/nav"
	"throne/scenes/internal/ui"
)

const (
	doorHeight = 400
	doorSill   = 14
	doorPitch  = 294
)

type door struct {
	nav.Mode
	// button's rectangle is the whole door; plate is where it is drawn.
	button ui.Button
	plate  geom.Rect
	pitch  ui.Paragraph
	scene  *svg.Picture
	sill   geom.Vec
	scale  float64
}

func newDoor(app *nav.App, m nav.Mode) door {
	d := door{Mode: m, button: ui.NewButton(strings.ToUpper(m.Name), app.Pusher(m.Home))}
	d.button.Kind, d.button.Icon = ui.Primary, m.Icon
	d.pitch = ui.Paragraph{Text: m.Pitch, Style: ui.Prose.At(15).In(ui.Cream).Outlined(1.5).Centered()}
	return d
}

func (d *door) layout(sill geom.Vec, scale float64) {
	d.sill, d.scale = sill, scale
	d.button.Rect = geom.R(sill.X-126*scale, sill.Y-384*scale, 252*scale, 398*scale)
	height := max(ui.Target, 50*scale)
	width := max(192*scale, min(124, 250*scale))
	d.plate = geom.R(sill.X-width/2, sill.Y-height-5*scale, width, height)
	d.button.Icon = d.Icon
	if width < 160 {
		d.button.Icon, d.button.Style = "", ui.Title.At(17)
	} else {
		d.button.Style = paint.Style{}
	}
}

func (d *door) drawArch(c *paint.Canvas, t ui.Time) {
	k, hover := d.scale, d.button.Hover()
	spill := d.Light.Mix(ui.BrassLight, 0.5).Light(0.26 + 0.1*hover)
	c.Fill(spill.Down(paint.Color{}), d.sill.Off(-112*k, 0), d.sill.Off(112*k, 0), d.sill.Off(170*k, 110*k), d.sill.Off(-170*k, 110*k))
	art.Glow(c, geom.Around(d.sill.Off(0, -190*k), 560*k, 640*k), d.Light.Light(0.3+0.15*hover))
	c.Picture(d.scene, d.sill, k, paint.White.Bright(1+0.08*hover))
	art.Motes(c, geom.R(d.sill.X-80*k, d.sill.Y-300*k, 160*k, 230*k), 8, t.Ambient, d.Light)
	c.Picture(art.Picture("stage/door-frame"), d.sill, k, paint.White.Bright(1+0.15*hover))
}

func (d *door) drawPlate(c *paint.Canvas) {
	plate := d.button
	plate.Rect = d.plate
	if !plate.Focused() && plate.Hover() < 0.5 {
		plate.Kind = ui.Secondary
	}
	plate.Draw(c)
}

func (d *door) drawPitch(c *paint.Canvas) {
	k := d.scale
	d.pitch.Draw(c, geom.R(d.sill.X-doorPitch*k/2+4, d.sill.Y+doorSill*k+6, doorPitch*k-8, 0))
}
