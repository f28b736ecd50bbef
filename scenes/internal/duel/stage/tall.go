package stage

import (
	"throne/scenes/internal/gfx/geom"
	"throne/scenes/internal/gfx/paint"
	"throne/sim/duel"
)

// Tall is the logical size of a 9:16 picture.
var Tall = geom.R(0, 0, 540, 960)

const (
	tallFloor = 668
	// The hall is enlarged more than the Kings, so that it fills the height.
	tallHall, tallKings = 1.5, 1.1
	// closing is how much nearer the middle each King stands than on the stage.
	closing = 84
	// tallDrop is how far the camera rises to make room for the verdict's card.
	tallDrop = 70
)

var tallLanes = [laneCount]geom.Vec{blowLane: {X: 356, Y: 262}, harmLane: {X: 312, Y: 470}, healLane: {X: 400, Y: 480}}

// underRule is the lane of a blow while a boss's rule takes the room over the Kings' heads.
var underRule = geom.V(368, 392)

func (f *frame) lanePlace(n *number) geom.Vec {
	switch {
	case !f.tall:
		return lanePlaces[n.lane]
	case n.lane == blowLane && f.ruleOpacity(n.at/f.speed) > 0:
		return underRule
	default:
		return tallLanes[n.lane]
	}
}

// seen returns as much of the hall as the camera can come to see.
func (f *frame) seen(hall geom.Rect) geom.Rect {
	if f.tall {
		return geom.Around(hall.Center(), Tall.W/tallHall+40, hall.H)
	}
	return hall
}

// zoomStage enlarges the stage's units, with its middle on the picture's and
// its height stageY at the picture's y. Sides then mirror as usual.
func (f *frame) zoomStage(scale, stageY, y float64) {
	f.c.Zoom(geom.V(Tall.W/2-Stage.W/2*scale, y-stageY*scale), scale)
}

// within calls draw under zoomStage.
func (f *frame) within(scale, stageY, y float64, draw func()) {
	defer f.c.Restore(f.c.Save())
	f.zoomStage(scale, stageY, y)
	draw()
}

// tallEdge is the x of the picture's left edge under zoomStage.
func tallEdge(scale float64) float64 { return (Stage.W - Tall.W/scale) / 2 }

// DrawTallScene draws the hall and the Kings of DrawTall, with nothing over them.
func (s *Show) DrawTallScene(c *paint.Canvas, p Playhead) {
	f := s.frame(c, p)
	f.drawTallScene(&phoneLayout)
}

func (f *frame) drawTallScene(l *tallLayout) {
	c := f.c
	f.tall = true
	defer c.Restore(c.Save())
	c.Rect(Tall, night.Flat())
	push := 1.0
	if !f.calm {
		push += 0.08 * geom.EaseOut(geom.Progress(f.after, freezeSeconds, slowSeconds)) * (1 - f.verdict)
	}
	shake := geom.Move(f.shake().Mul(1 / c.Pixel()).Round().Mul(c.Pixel()))
	c.Transform(geom.Scale(push, push).About(geom.V(Tall.W/2, tallFloor-100)).Then(shake).Then(geom.Move(geom.V(0, tallDrop*f.verdict))))

	inHall := func(draw func()) { f.within(tallHall, floorY, tallFloor+14, draw) }
	inHall(func() {
		f.drawHall()
		// Shade hides the top of the hall, and lets numbers be read against its window.
		c.Rect(geom.R(0, -30, Stage.W, 360), shade)
		f.drawRing(false)
	})
	inKings := func(draw func()) { f.within(tallKings, floorY, tallFloor, draw) }
	inPicture := c.Save()
	inKings(func() {
		if !f.calm {
			c.Transform(zoomOn(geom.V(Stage.W/2, floorY), grandPush*f.light.push))
		}
		f.drawActors(func() {
			defer c.Restore(c.Save())
			c.Restore(inPicture)
			inHall(func() { f.drawRing(true) })
		})
		f.drawTags(&f.sides[duel.A], l.tags)
		f.drawTags(&f.sides[duel.B], l.tags)
		c.Transform(geom.Scale(1, 1.6).About(geom.V(0, floorY))) // up to the top of the picture
		f.drawExecution()
	})
}

var (
	night = paint.Hex(0x070403)
	shade = paint.NewRamp(paint.Stop{At: 0.08, Color: night}, paint.Stop{At: 0.45, Color: night.Fade(0.42)}, paint.Stop{At: 1}).Down()
)

// fall returns how far the loser has gone down, from 0 to 1.
func (f *frame) fall() float64 { return geom.Progress(f.slowed, 0, 0.36) }
