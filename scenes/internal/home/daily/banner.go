package daily

import (
	"slices"

	"throne/decks"
	"throne/internal/daily"
	"throne/scenes/internal/gfx/art"
	"throne/scenes/internal/gfx/geom"
	"throne/scenes/internal/gfx/paint"
	"throne/scenes/internal/kingart"
	"throne/scenes/internal/phalanx/cards"
	"throne/scenes/internal/skirmish/board"
	"throne/scenes/internal/ui"
	"throne/scenes/internal/ui/titanium"
	"throne/sim/phalanx/card"
)

// banner returns what draws a challenge's picture: the day's foe, where it has a face.
func banner(c daily.Challenge) func(*paint.Canvas, geom.Rect, ui.Time) {
	switch c.Mode {
	case daily.Reign:
		return drawRealms
	case daily.Phalanx:
		return drawHand
	case daily.Skirmish:
		rival := board.Champion(c.Terms().Rival(decks.Skirmish()), 1)
		return func(c *paint.Canvas, r geom.Rect, _ ui.Time) { rival.Display(c, r) }
	default:
		foe, _ := c.Terms().Field()
		effigy := kingart.Ebony(foe)
		return func(c *paint.Canvas, r geom.Rect, _ ui.Time) { effigy.Bust(c, r, kingart.Idle(0)) }
	}
}

// frontispiece returns what draws the picture over a mode's chapter, or nil for a chapter that is no mode's.
func (s *Chronicle) frontispiece(icon string) func(*paint.Canvas, geom.Rect, ui.Time) {
	mode := slices.Index(modeIcons[:], icon)
	switch state := s.env.Session.State(); {
	case mode < 0:
		return nil
	case daily.Mode(mode) == daily.Duel && state.Crowned():
		effigy := kingart.Ivory(state.King(), state.Worn)
		return func(c *paint.Canvas, r geom.Rect, _ ui.Time) { effigy.Bust(c, r, kingart.Idle(0)) }
	default:
		return banner(daily.Challenge{Mode: daily.Mode(mode)})
	}
}

func niche(c *paint.Canvas, r geom.Rect, ground, light paint.Color) {
	c.Plate(r, 7, ui.Ink.Down(ground))
	art.Glow(c, r, light.Light(0.4))
	c.Edge(r, 7, 1, ui.BrassMid.Fade(0.6).Flat())
}

func drawRealms(c *paint.Canvas, r geom.Rect, _ ui.Time) {
	niche(c, r, titanium.Surface, titanium.Steel)
	titanium.Map(c, r.Inset(0, 8).Off(14, 0), nil)
}

func drawHand(c *paint.Canvas, r geom.Rect, _ ui.Time) {
	niche(c, r, paint.Hex(0x23564E), paint.Hex(0x2F9884))
	scale := min(r.H/150, r.W/200)
	lay := func(k card.Card, side float64) {
		at := r.Center().Off(side*44*scale, side*side*6*scale)
		cards.Draw(c, k, scale, geom.Turn(side*12*geom.Degree).Then(geom.Move(at)), paint.White)
	}
	lay(card.New(card.Queen, card.Diamonds), -1)
	lay(card.New(9, card.Hearts), 1)
	lay(card.New(card.King, card.Spades), 0)
}
