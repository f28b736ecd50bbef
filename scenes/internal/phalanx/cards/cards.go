// Package cards draws playing cards. It belongs to the game's goroutine.
package cards

import (
	"image/color"
	"strconv"

	"throne/scenes/internal/gfx/art"
	"throne/scenes/internal/gfx/geom"
	"throne/scenes/internal/gfx/paint"
	"throne/scenes/internal/gfx/svg"
	"throne/scenes/internal/gfx/typeset"
	"throne/sim/phalanx/card"
)

// A card's size at a scale of 1.
const (
	Width  = 80
	Height = 100
)

var suits = [...]struct {
	name, role string
	ink        color.NRGBA
	// glow is for the suit's sign on a dark ground.
	glow paint.Color
}{
	card.Spades:   {"spades", "sword", color.NRGBA{0x1B, 0x18, 0x20, 0xFF}, paint.Hex(0xC9CFE8)},
	card.Hearts:   {"hearts", "shield", color.NRGBA{0xB8, 0x1F, 0x24, 0xFF}, paint.Hex(0xFF8A76)},
	card.Diamonds: {"diamonds", "shield", color.NRGBA{0xB8, 0x52, 0x0C, 0xFF}, paint.Hex(0xFFAE52)},
	card.Clubs:    {"clubs", "sword", color.NRGBA{0x16, 0x48, 0x2F, 0xFF}, paint.Hex(0x8FE0AC)},
}

var courts = map[card.Rank]string{card.Jack: "jack", card.Queen: "queen", card.King: "king"}

func dyed(p *svg.Picture, dye color.NRGBA) *svg.Picture {
	return p.Recolor(func(color.NRGBA) color.NRGBA { return dye })
}

func placed(p *svg.Picture, x, y, scale float64) *svg.Picture {
	return p.Map(geom.Scale(scale, scale).Then(geom.Move(geom.V(x, y))))
}

// body returns a card without its rank. The ten plain cards of a suit share one,
// so that a whole deck is sixteen large pictures.
func body(k card.Card) *svg.Picture {
	if !k.Rank().IsFace() {
		k = card.New(card.Ace, k.Suit())
	}
	return bodies(k)
}

var bodies = art.Memo(func(k card.Card) *svg.Picture {
	suit := suits[k.Suit()]
	sign := art.Picture("card/suit-" + suit.name)
	figure := svg.Stack(art.Picture("card/pip-ring"), placed(sign, 9, 17, 1.5))
	if court, ok := courts[k.Rank()]; ok {
		figure = art.Picture("card/court-" + court + "-" + suit.name)
	}
	role := dyed(art.Icon(suit.role, 18), color.NRGBA{0x8A, 0x62, 0x24, 0xFF})
	return svg.Stack(art.Picture("card/face"), figure, placed(sign, -24, -5, 0.62), placed(role, 25, -34, 0.68))
})

var letters = map[card.Rank]string{card.Ace: "A", card.Jack: "J", card.Queen: "Q", card.King: "K"}

// ranks are pictures and not text, since they turn and shrink with their cards.
var ranks = art.Memo(func(k card.Card) *svg.Picture {
	const size = 31
	name, ok := letters[k.Rank()]
	if !ok {
		name = strconv.Itoa(int(k.Rank()))
	}
	var glyphs []*svg.Picture
	for _, g := range typeset.Number.Set(name, false).Glyphs {
		glyphs = append(glyphs, placed(svg.Silhouette(g.Shape.Outline(size), 0.25), g.X*size-32, -18, 1))
	}
	return dyed(svg.Stack(glyphs...), suits[k.Suit()].ink)
})

// Still returns a card as one picture about its middle. None is a card's back.
func Still(k card.Card) *svg.Picture {
	if k == card.None {
		return art.Picture("card/back")
	}
	return svg.Stack(body(k), ranks(k))
}

// Back returns a card's back in a colour, 0xRRGGBB.
var Back = art.Memo(func(rgb uint32) *svg.Picture {
	const crimson = 0x7A // the red of the lightest part of its ground
	return art.Picture("card/back").Recolor(func(c color.NRGBA) color.NRGBA {
		if ground := c.R > 3*min(c.G, 80); ground && c.R <= crimson {
			shade := func(shift int) uint8 { return uint8(rgb >> shift & 0xFF * uint32(c.R) / crimson) }
			c.R, c.G, c.B = shade(16), shade(8), shade(0)
		}
		return c
	})
})

// Draw draws a card about the origin at a scale, and then through place.
func Draw(c *paint.Canvas, k card.Card, scale float64, place geom.Affine, tint paint.Color) {
	c.Place(body(k), scale, place, tint)
	c.Place(ranks(k), scale, place, tint)
}

// Prepare has a whole deck rasterised, so that no card is missing when it is drawn.
func Prepare(c *paint.Canvas, scale float64) {
	for suit := range card.Suit(len(suits)) {
		for _, rank := range [...]card.Rank{card.Ace, card.Jack, card.Queen, card.King} {
			c.Prepare(body(card.New(rank, suit)), scale)
		}
	}
}

var signs = art.Memo(func(s card.Suit) *svg.Picture {
	return dyed(art.Picture("card/suit-"+suits[s].name), color.NRGBA{0xFF, 0xFF, 0xFF, 0xFF})
})

// Badge draws a suit's sign in a dark diamond.
func Badge(c *paint.Canvas, s card.Suit, at geom.Vec, radius float64) {
	c.Gem(at, radius, suits[s].glow.Flat())
	c.Gem(at, radius-1.8, paint.Hex(0x0B0604).Flat())
	c.Picture(signs(s), at, radius/27, suits[s].glow)
}
