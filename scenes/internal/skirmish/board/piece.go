// Package board shows a fight of Skirmish: the ground, the figures, their sheets and
// their cards. It animates events and decides nothing. The screens that play and
// replay a fight add their own controls.
package board

import (
	"throne/scenes/internal/gfx/art"
	"throne/scenes/internal/gfx/geom"
	"throne/scenes/internal/gfx/paint"
	"throne/scenes/internal/gfx/svg"
	"throne/scenes/internal/kingart"
	"throne/scenes/internal/ui"
	"throne/sim/duel"
	"throne/sim/skirmish"
)

// Piece is a figure's effigy. It stands on the origin, and faces right.
type Piece struct {
	Hues           kingart.Hues
	whole, profile *svg.Picture
}

type livery struct {
	look    string
	element duel.Element
	ebony   bool
}

// heroElements give the heroes the colours that [skirmish.Colours] names.
var heroElements = [skirmish.MaxHeroes]duel.Element{duel.Fire, duel.Water, duel.Grass, duel.Light}

// Champion returns the piece of a class in a duel's seat. Seats alternate ivory and ebony.
func Champion(class *skirmish.Class, seat int) *Piece {
	return pieces(livery{class.Look, heroElements[seat], seat%2 == 1})
}

// Hero returns the piece of a member of a party.
func Hero(class *skirmish.Class, seat int) *Piece {
	return pieces(livery{class.Look, heroElements[seat], false})
}

// Foe returns the piece of one of the GM's figures.
func Foe(class *skirmish.Class) *Piece { return pieces(livery{class.Look, duel.Dark, true}) }

// PieceOf returns a figure's piece.
func PieceOf(f *skirmish.Fight, who skirmish.FigureID) *Piece {
	class := f.Figures[who].Class
	switch {
	case class.Foe:
		return Foe(class)
	case f.Scenario.IsEncounter():
		return Hero(class, int(who))
	default:
		return Champion(class, int(who))
	}
}

const profileRadius = 54

var pieces = art.Memo(func(l livery) *Piece {
	part := func(name string) *svg.Picture { return art.Picture("king/" + name) }
	skin, element := "ivory", l.element.String()
	if l.ebony {
		skin = "ebony"
	}
	var head *svg.Picture
	if l.look == "king" {
		head = svg.Stack(part("face-schemer-calm-"+skin), part("crown-"+element), part("weapon-tyrfing"))
	} else {
		head = part("champion-" + l.look)
	}
	whole := svg.Stack(part("cape-"+element+"-rest"), part("body-"+skin), part("tabard-"+element), head, part("hand-"+skin))
	disc := svg.Silhouette(svg.Ellipse(geom.Vec{}, geom.V(profileRadius, profileRadius)), 0)
	return &Piece{kingart.HuesOf(l.element), whole, whole.Map(geom.Move(geom.V(-4, 238))).Within(disc)}
})

// Picture returns the whole piece.
func (p *Piece) Picture() *svg.Picture { return p.whole }

// Portrait draws the piece's head on a disc.
func (p *Piece) Portrait(c *paint.Canvas, at geom.Vec, radius float64, tint paint.Color) {
	c.Disc(at, radius+2, ui.Ink.Flat())
	c.Disc(at, radius, p.Hues.Dark.Down(p.Hues.Mid).Tint(tint))
	c.Picture(p.profile, at, radius/profileRadius, tint)
	c.Ring(at, radius, max(1, radius/18), ui.Brass)
}

// Display draws the piece standing in a lit niche.
func (p *Piece) Display(c *paint.Canvas, r geom.Rect) {
	c.Plate(r, 7, ui.Ink.Down(p.Hues.Dark))
	art.Glow(c, r, p.Hues.Mid.Light(0.5))
	scale := min(r.H/372, r.W/345)
	foot := r.At(0.5, 0.5).Off(6*scale, 162*scale)
	kingart.Shadow(c, foot, scale)
	c.Picture(p.whole, foot, scale, paint.White)
	c.Edge(r, 7, 1, ui.BrassMid.Fade(0.6).Flat())
}

var iconAliases = map[string]string{"anvil": "forge", "swords": "nav-duel"}

// Icon returns the kit's name for the icon of a card or an item.
func Icon(name string) string {
	if alias, ok := iconAliases[name]; ok {
		return alias
	}
	return name
}

// Zone returns the picture of a zone, whose disc is 156 across about the origin.
func Zone(z *skirmish.Zone) *svg.Picture { return zoneArt(z.Look) }

var zoneArt = art.Memo(func(look string) *svg.Picture { return art.Picture("stage/zone-" + look) })
