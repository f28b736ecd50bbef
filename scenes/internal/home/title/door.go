package title

import (
	"sync"

	"throne/scenes/internal/gfx/art"
	"throne/scenes/internal/gfx/geom"
	"throne/scenes/internal/gfx/paint"
	"throne/scenes/internal/gfx/svg"
	"throne/scenes/internal/kingart"
	"throne/scenes/internal/phalanx/cards"
	"throne/scenes/internal/skirmish/board"
	"throne/scenes/internal/ui"
	"throne/sim/career"
	"throne/sim/phalanx/card"
	"throne/sim/skirmish"
)

// Mode is a way to play.
type Mode struct {
	Name, Icon, Pitch string
	// Scene returns what shows through the door, drawn with the origin at the
	// middle of its sill.
	Scene func() *svg.Picture
	// Light spills from the door.
	Light paint.Color
	Open  func()
}

// Duel returns the Duel mode, whose door shows the King that champion returns.
func Duel(champion func() career.Contender, open func()) Mode {
	return Mode{
		Name: "DUEL", Icon: "nav-duel", Pitch: "Forge a King. Watch him fight.", Light: ui.Ember, Open: open,
		Scene: func() *svg.Picture {
			c := champion()
			return duelScenes(kingart.Ivory(c.King, c.Attire))
		},
	}
}

// Reign returns the Reign mode, whose door shows its two realms.
func Reign(open func()) Mode {
	return Mode{Name: "REIGN", Icon: "nav-reign", Pitch: "Hold England for twenty years.", Light: paint.Hex(0x4E8FA6), Open: open, Scene: reignScene}
}

// Phalanx returns the Phalanx mode, whose door shows a hand of cards.
func Phalanx(open func()) Mode {
	return Mode{Name: "PHALANX", Icon: "nav-phalanx", Pitch: "Break the line with cards.", Light: paint.Hex(0x2F9884), Open: open, Scene: phalanxScene}
}

// Skirmish returns the Skirmish mode, whose door shows two champions on their ground.
func Skirmish(open func()) Mode {
	return Mode{Name: "SKIRMISH", Icon: "nav-skirmish", Pitch: "Take the field with a champion.", Light: paint.Hex(0x6FA048), Open: open, Scene: skirmishScene}
}

var skirmishScene = sync.OnceValue(func() *svg.Picture {
	stood := func(p *svg.Picture, x, y, scale, facing float64) *svg.Picture {
		return p.Map(geom.Scale(scale*facing, scale).Then(geom.Move(geom.V(x, y))))
	}
	archer, knight := board.Champion(&skirmish.Class{Look: "archer"}, 1), board.Champion(&skirmish.Class{Look: "knight"}, 0)
	return svg.Stack(art.Picture("stage/door-skirmish"),
		stood(art.Picture("stage/zone-hill"), 44, -196, 0.75, 1), stood(archer.Picture(), 42, -194, 0.32, -1),
		stood(art.Picture("stage/zone-centre"), -10, -84, 1.15, 1), stood(knight.Picture(), -26, -78, 0.52, 1), art.Picture("stage/door-shade"),
	).Within(art.Picture("stage/door-opening"))
})

var phalanxScene = sync.OnceValue(func() *svg.Picture {
	laid := func(k card.Card, x, y, scale, degrees float64) *svg.Picture {
		return cards.Still(k).Map(geom.Scale(scale, scale).Then(geom.Turn(degrees * geom.Degree)).Then(geom.Move(geom.V(x, y))))
	}
	return svg.Stack(art.Picture("stage/door-phalanx"),
		laid(card.None, -26, -252, 0.6, -10), laid(card.None, 26, -252, 0.6, 10),
		laid(card.New(card.Queen, card.Diamonds), -48, -130, 1, -12), laid(card.New(9, card.Hearts), 48, -130, 1, 12),
		laid(card.New(card.King, card.Spades), 0, -145, 1.2, 0), art.Picture("stage/door-shade"),
	).Within(art.Picture("stage/door-opening"))
})

var reignScene = sync.OnceValue(func() *svg.Picture {
	realms := art.Picture("stage/map-channel").Map(geom.Scale(1.2, 1.2).Then(geom.Move(geom.V(-61, -282))))
	return svg.Stack(art.Picture("stage/door-reign"), realms, art.Picture("stage/door-shade")).Within(art.Picture("stage/door-opening"))
})

var duelScenes = art.Memo(func(e *kingart.Effigy) *svg.Picture {
	king := e.Still().Map(geom.Scale(0.88, 0.88).Then(geom.Move(geom.V(-25, 20))))
	return svg.Stack(art.Picture("stage/door-duel"), king, art.Picture("stage/door-shade")).
		Within(art.Picture("stage/door-opening"))
})

const (
	doorHeight = 400
	doorSill   = 14
	doorPitch  = 294
)

type door struct {
	Mode
	// button's rectangle is the whole door; plate is where it is drawn.
	button ui.Button
	plate  geom.Rect
	pitch  ui.Paragraph
	scene  *svg.Picture
	sill   geom.Vec
	scale  float64
}

func newDoor(m Mode) door {
	d := door{Mode: m, button: ui.NewButton(m.Name, m.Open)}
	d.button.Kind, d.button.Icon = ui.Primary, m.Icon
	d.pitch = ui.Paragraph{Text: m.Pitch, Style: ui.Prose.At(15).In(ui.Cream).Outlined(1.5).Centered()}
	return d
}

func (d *door) dress() { d.scene = d.Scene() }

func (d *door) layout(sill geom.Vec, scale float64) {
	d.sill, d.scale = sill, scale
	d.button.Rect = geom.R(sill.X-126*scale, sill.Y-384*scale, 252*scale, 398*scale)
	height := max(ui.Target, 50*scale)
	width := max(192*scale, min(124, 250*scale))
	d.plate = geom.R(sill.X-width/2, sill.Y-height-5*scale, width, height)
	if d.button.Icon = d.Icon; width < 160 {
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
	if plate.Rect = d.plate; !plate.Focused() && plate.Hover() < 0.5 {
		plate.Kind = ui.Secondary
	}
	plate.Draw(c)
}

func (d *door) drawPitch(c *paint.Canvas) {
	k := d.scale
	d.pitch.Draw(c, geom.R(d.sill.X-doorPitch*k/2+4, d.sill.Y+doorSill*k+6, doorPitch*k-8, 0))
}
