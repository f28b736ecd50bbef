package gauntlet

import (
	"fmt"

	"throne/scenes/internal/duel/gauntletart"
	"throne/scenes/internal/gfx/art"
	"throne/scenes/internal/gfx/geom"
	"throne/scenes/internal/gfx/paint"
	"throne/scenes/internal/ui"
	"throne/sim/duel"
	"throne/sim/gauntlet"
)

// addStall adds the pedlar's wares and services. They can be read before the draft is
// settled, so that the player knows what the gold would buy.
func (s *Screen) addStall(r geom.Rect) {
	awning := r.CutTop(s.byForm(66, 20, 22), 0)
	s.Paint(func(c *paint.Canvas, _ ui.Time) {
		c.Rect(r.Inset(0, -4), ui.Walnut.Tint(paint.White.Bright(0.8)))
		ui.Grain(c, r)
		c.Edge(r.Inset(0, -4), 2, 2, ui.BrassDark.Flat())
		drawAwning(c, awning)
	})
	body := r.Inset(6, 0)
	body.CutTop(s.byForm(16, 8, 8), 0)
	services := body.CutBottom(geom.Clamp(body.H*0.3, 50, 124), 6)
	var reroll geom.Rect
	if s.wide() {
		sign := geom.Around(awning.At(0.5, 0.2), 190, 32)
		s.Paint(func(c *paint.Canvas, _ ui.Time) { ui.Ribbon(c, sign, ui.Walnut) })
		s.Label("The Pedlar", sign.Center(), ui.Heading.At(17).Centered())
		reroll = body.CutBottom(46, 6).Inset(body.W*0.2, 0)
	} else {
		reroll = body.CutRight(max(62, body.W*0.17), 6)
	}
	for i := range s.run.Camp.Shop {
		s.addWare(body.Column(i, len(s.run.Camp.Shop), 7), i)
	}
	s.addReroll(reroll)
	s.addService(services.Column(0, 3, 5), "Temper", "gauntlet/anvil", s.cheapestTemper(), s.openSmith)
	s.addService(services.Column(1, 3, 5), "Train", "gauntlet/dummy", s.run.Cost(gauntlet.Action{Verb: gauntlet.Train}), s.openYard)
	s.addService(services.Column(2, 3, 5), "Sell", "gauntlet/purse", 0, s.openMarket)
}

// drawAwning hangs as many lengths of awning across r as keep their shape.
func drawAwning(c *paint.Canvas, r geom.Rect) {
	const width, height = 400, 84
	count := max(1, int(r.W/(r.H*width/height)+0.5))
	for i := range count {
		length := r.Column(i, count, 0)
		c.Picture(art.Picture("gauntlet/awning"), length.At(0.5, 0), (length.W+8)/width, paint.White)
	}
}

// priceStyle shows in red what the player cannot afford.
func (s *Screen) priceStyle(price int) paint.Style {
	if price > s.run.Gold {
		return ui.Number.At(17).In(ui.Bad)
	}
	return ui.Number.At(17).In(ui.BrassLight)
}

func (s *Screen) addWare(r geom.Rect, i int) {
	id := s.run.Camp.Shop[i]
	shelf := r
	tag := geom.Around(shelf.CutBottom(26, 2).Center(), 54, 24)
	s.spots.wares[i] = shelf.Center()
	if id == duel.NoRelic {
		s.Paint(func(c *paint.Canvas, _ ui.Time) { gauntletart.Slot(c, shelf, gauntlet.Held{}) })
		return
	}
	o := offerOf(&s.run.Build, id)
	glows := o.tag != ""
	if r.W < 110 { // too narrow for a tag, so it only glows
		o.tag = ""
	}
	card := newRelicCard(o, shelf)
	price := s.run.Cost(gauntlet.Action{Verb: gauntlet.Buy, Index: uint8(i)})
	style := s.priceStyle(price)
	s.Paint(func(c *paint.Canvas, t ui.Time) {
		ui.Pill(c, tag, ui.Recess)
		gauntletart.Gold(c, ui.Textf("%d", price), tag.Center(), style)
		defer c.Restore(c.Save())
		if s.motion.restock(c, i, shelf.Center()) {
			card.draw(c, glows, t.Ambient)
		} else {
			card.drawBack(c)
		}
	})
	s.Spot(fmt.Sprintf("Ware %d", i+1), r, func() { s.openWare(i) })
}

func (s *Screen) addReroll(r geom.Rect) {
	reroll := gauntlet.Action{Verb: gauntlet.Reroll}
	price := s.run.Cost(reroll)
	style := s.priceStyle(price)
	b := s.Tile("Reroll", r, func() { s.take(reroll) }, func(c *paint.Canvas, face geom.Rect, ink paint.Color) {
		apart := geom.V(face.W*0.33, 0)
		if face.W < 150 {
			apart = geom.V(0, 26)
		}
		ui.Icon(c, "die", face.Center().Sub(apart), 22, ui.BrassLight)
		c.Text("Reroll", face.Center(), ui.Title.At(15).Tracked(0.01).In(ink).Centered().Fit(face.W-6))
		gauntletart.Gold(c, ui.Textf("%d", price), face.Center().Add(apart), style)
	})
	b.Disabled = s.run.Check(reroll) != nil
}

// cheapestTemper returns the smith's lowest price, or 0 if he has nothing to work on.
func (s *Screen) cheapestTemper() int {
	cheapest := 0
	for place, held := range s.run.Build.Places {
		_, can := held.Next()
		price := s.run.Cost(gauntlet.Action{Verb: gauntlet.Temper, Index: uint8(place)})
		if can && (cheapest == 0 || price < cheapest) {
			cheapest = price
		}
	}
	return cheapest
}

// addService adds a button with a picture, and a price unless that is 0.
func (s *Screen) addService(r geom.Rect, name, picture string, price int, open func()) {
	style := s.priceStyle(price)
	sign := art.Picture(picture)
	s.Tile(name, r, open, func(c *paint.Canvas, face geom.Rect, ink paint.Color) {
		face = face.Inset(4, 4)
		var room geom.Rect
		if face.H > 90 {
			room = face.CutTop(face.H-42, 0)
			art.Glow(c, room, ui.Ember.Light(0.2))
		} else {
			room = face.CutLeft(min(face.H, face.W*0.38), 0)
		}
		bounds := sign.Bounds()
		scale := min(room.W/bounds.W, room.H/bounds.H)
		c.Picture(sign, room.Center().Sub(bounds.Center().Mul(scale)), scale, paint.White)
		at := face.Center()
		if price > 0 {
			gauntletart.Gold(c, ui.Textf("%d", price), at.Off(0, 10), style)
			at.Y -= 10
		}
		c.Text(name, at, ui.Title.At(15).Tracked(0.01).In(ink).Centered().Fit(face.W))
	})
}
