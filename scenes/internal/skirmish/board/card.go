package board

import (
	"math"
	"strings"

	"throne/scenes/internal/gfx/art"
	"throne/scenes/internal/gfx/geom"
	"throne/scenes/internal/gfx/paint"
	"throne/scenes/internal/ui"
	"throne/sim/skirmish"
)

// The colours of Skirmish's own things.
var (
	Teal   = paint.Hex(0x7FE8D4)
	Sky    = paint.Hex(0x9BD8FF)
	Violet = paint.Hex(0xD7A8FF)

	parchment = paint.Hex(0xFFF8E2).Down(paint.Hex(0xE4CF9E))
	featCloth = paint.Hex(0x44206E).Down(paint.Hex(0x220E3C))
	blood     = paint.Hex(0x6E120C).Down(paint.Hex(0x380806))

	// Plain is the type of rules text.
	Plain = ui.Caption.In(ui.Cream)
)

// Mana draws a crystal, full or spent.
func Mana(c *paint.Canvas, at geom.Vec, radius float64, full bool) {
	name := "badge/mana-spent"
	if full {
		name = "badge/mana"
	}
	c.Picture(art.Picture(name), at, radius/10, paint.White)
}

// Cost draws a price in mana.
func Cost(c *paint.Canvas, at geom.Vec, radius float64, n int16) {
	Mana(c, at, radius, true)
	c.Text(ui.Textf("%d", int(n)), at, ui.Number.At(max(paint.MinSize, math.Round(radius*1.35))).In(ui.Ink).Centered())
}

// huesOf gives attacks, reactions and the rest each their colour.
func huesOf(card *skirmish.Card) (mid, dark paint.Color) {
	switch {
	case card.Tier == skirmish.Feat:
		return paint.Hex(0x7443B8), paint.Hex(0x220E3C)
	case card.IsReaction():
		return paint.Hex(0x2E6CA8), paint.Hex(0x0E2440)
	case card.Attacks():
		return paint.Hex(0xA83422), paint.Hex(0x480E0C)
	default:
		return paint.Hex(0x2F8A5C), paint.Hex(0x0D3620)
	}
}

// Medal draws a card's sign on a disc.
func Medal(c *paint.Canvas, card *skirmish.Card, at geom.Vec, radius float64) {
	mid, dark := huesOf(card)
	c.Disc(at, radius+2, ui.Ink.Flat())
	c.Disc(at, radius, mid.Down(dark))
	c.Ring(at, radius, 1.5, ui.Brass)
	ui.Icon(c, Icon(card.Icon), at, math.Round(radius*1.3), ui.Cream)
}

// CardState is how a card is shown.
type CardState uint8

// The states.
const (
	Playable CardState = iota
	Unplayable
	Chosen
	Discarding
)

// Card draws a card's face at any size. On a small one the picture gives way to the text.
func Card(c *paint.Canvas, r geom.Rect, card *skirmish.Card, state CardState) {
	tint, large := paint.White, r.W >= 96
	switch state {
	case Unplayable, Discarding:
		tint = paint.Hex(0xABA89A)
	case Chosen:
		c.Aura(r, 6, 12, ui.BrassLight.Light(0.4))
		c.Edge(r.Inset(-4, -4), 7, 4, paint.Hex(0xFFD84A).Flat())
	}
	c.Edge(r.Inset(-1.5, -1.5), 5, 3, ui.Ink.Flat())
	c.Plate(r, 4, parchment.Tint(tint))

	name, body, pad := ui.Number.At(13).In(ui.Umber).Centered(), Plain.At(12).In(ui.Umber).Centered(), 3.0
	if large {
		name = ui.Title.At(14).Tracked(0).In(ui.Umber).Centered()
		body = body.At(15)
		pad = 6
	}
	rest := r.Inset(pad, pad)
	names, lines := append(make([]string, 0, 2), card.Name), Wrap(body, card.Text(), rest.W)
	if name.At(paint.MinSize).Width(card.Name) > r.W-5 {
		if first, second, two := strings.Cut(card.Name, " "); two {
			names = append(names[:0], first, second)
		} else {
			name = ui.Number.At(min(name.Size, 15)).In(ui.Umber).Centered()
		}
	}
	words := func() float64 { return 4 + float64(len(names))*(name.Size+3) + 4 + float64(len(lines))*(body.Size+2) }
	if rest.H-words() < 34 && large {
		body = body.At(13)
		lines = Wrap(body, card.Text(), rest.W)
	}
	share := 0.48
	if !large {
		share = 0.38
	}
	radius := math.Round(geom.Clamp(r.W/9, 9, 12))
	cost := r.At(0, 0).Off(radius+3, radius+4)
	var picture geom.Rect
	if rest.H-words() < 28 {
		rest = r.Inset(2, 2)
		picture = rest.CutTop(bandHeight, 1)
		drawBand(c, picture, card, tint)
		drawTightly(c, rest, names, name.Elide(r.W-5), lines, body)
		radius = bandHeight / 2
		cost = picture.At(0, 0.5).Off(radius, 0)
	} else {
		picture = rest.CutTop(min(rest.H-words(), rest.H*share), 4)
		drawSign(c, picture, card, tint)
		for _, line := range names {
			c.Text(line, rest.CutTop(name.Size+3, 0).Center(), name.Elide(r.W-5))
		}
		c.Rule(rest.At(0.08, 0).Off(0, 1), rest.W*0.84, 1, ui.BrassMid.Fade(0.6).Flat())
		c.Lines(lines, rest.At(0.5, 0).Off(0, 4+body.Size/2+1), body.Size+2, body)
	}
	Cost(c, cost, radius, card.Cost)
	if state == Discarding {
		c.Plate(r, 4, ui.Ink.Fade(0.45).Flat())
		c.Edge(r, 4, 2, ui.Bad.Flat())
		c.Disc(picture.Center(), 19, ui.Bad.Flat())
		ui.Icon(c, "close", picture.Center(), 30, ui.Ink)
	}
}

// bandHeight is what is left of the picture of a card that is full of text.
const bandHeight = 18

func drawBand(c *paint.Canvas, r geom.Rect, card *skirmish.Card, tint paint.Color) {
	mid, dark := huesOf(card)
	c.Plate(r, 3, mid.Down(dark).Tint(tint))
	ui.Icon(c, Icon(card.Icon), r.Center().Off(6, 0), bandHeight-2, ui.Cream.Bright(float64(tint.R)))
}

// drawTightly ends with an ellipsis if even so there are too many lines.
func drawTightly(c *paint.Canvas, r geom.Rect, names []string, name paint.Style, lines []string, body paint.Style) {
	for _, line := range names {
		c.Text(line, r.CutTop(name.Size+1, 0).Center(), name)
	}
	pitch := body.Size + 1
	room := int(r.H / pitch)
	for i, line := range lines[:min(room, len(lines))] {
		if i == room-1 && len(lines) > room {
			line = "…"
		}
		c.Text(line, r.CutTop(pitch, 0).Center(), body)
	}
}

func drawSign(c *paint.Canvas, r geom.Rect, card *skirmish.Card, tint paint.Color) {
	mid, dark := huesOf(card)
	c.Plate(r, 3, dark.Mix(mid, 0.25).Down(dark).Tint(tint))
	art.Glow(c, r, mid.Bright(float64(tint.R)))
	c.Edge(r, 3, 1, ui.BrassDark.Flat())
	at, ink := r.Center(), ui.Cream.Bright(float64(tint.R))
	if radius := min(r.H, r.W)/2 - 4; radius > 20 {
		c.Picture(art.Picture("stage/card-rays"), at, math.Round(radius)/32, ui.BrassLight.Fade(0.4))
	} else if r.W < 70 {
		at.X += 6 // clear of the cost
	}
	ui.Icon(c, Icon(card.Icon), at, math.Round(geom.Clamp(min(r.H, r.W)*0.54, 20, 42)), ink)
	tag := geom.Around(r.At(0.5, 1).Off(0, -6), 68, 15)
	if card.IsReaction() && r.W >= 80 && r.H >= 48 {
		ui.Pill(c, tag, dark.Flat())
		c.Text("Reaction", tag.Center(), ui.Label.At(12).Tracked(0.08).In(ui.Cream).Centered())
	}
}

// Innate draws the face of a button for an innate, a special action or a feat.
func Innate(c *paint.Canvas, face geom.Rect, card *skirmish.Card, ink paint.Color) {
	name := ui.Number.At(14).In(ink).Centered().Elide(face.W - 4)
	icon, label := face.Center().Off(3, -8), card.Name
	if card.Has(skirmish.Mend) && ui.Number.At(paint.MinSize).Width(label) > face.W-6 {
		label = "Mend"
	}
	if card.Tier == skirmish.Feat {
		c.Plate(face.Inset(2, 2), 7, featCloth)
		icon.X = face.Center().X
		label = "Feat"
	} else {
		Cost(c, face.At(0, 0).Off(12, 13), 8, card.Cost)
	}
	if face.H < 70 {
		ui.Icon(c, Icon(card.Icon), icon, 20, ui.BrassLight)
		c.Text(label, face.At(0.5, 1).Off(0, -10), name.At(13))
		return
	}
	ui.Icon(c, Icon(card.Icon), face.At(0.5, 0.32), 30, ui.BrassLight)
	c.Text(label, face.At(0.5, 1).Off(0, -30), name.At(15))
	if ui.Caption.At(paint.MinSize).Width(card.Terse) < face.W-6 {
		c.Text(card.Terse, face.At(0.5, 1).Off(0, -13), ui.Caption.Centered().Fit(face.W-6))
	}
}

// Feat draws a feat's plate. more counts the others on the sheet.
func Feat(c *paint.Canvas, r geom.Rect, card *skirmish.Card, spent bool, more int) {
	defer c.Restore(c.Save())
	tag := "Feat"
	if more > 0 {
		tag = ui.Textf("+%d", more)
	}
	if spent {
		c.Fade(0.45)
		tag = "Spent"
	}
	c.Plate(r, 7, featCloth)
	c.Edge(r, 7, 1.2, ui.Brass)
	seal := r.CutLeft(44, 0).Center().Off(2, 0)
	c.Star(seal, 12, 17, 13.5, 0, ui.Gold)
	ui.Icon(c, Icon(card.Icon), seal, 18, ui.Umber)
	r.W -= 8
	used := c.Text(tag, r.At(1, 0.5).Off(0, -9), ui.Label.At(12).In(Violet).Right())
	c.Text(card.Name, r.At(0, 0.5).Off(0, -9), ui.Title.At(14).Tracked(0.02).Elide(r.W-used-4))
	text := card.Text()
	if Plain.At(paint.MinSize).Width(text) > r.W {
		text = card.When
	}
	c.Text(text, r.At(0, 0.5).Off(0, 10), Plain.Elide(r.W))
}
