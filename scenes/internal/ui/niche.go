package ui

import (
	"throne/scenes/internal/gfx/art"
	"throne/scenes/internal/gfx/geom"
	"throne/scenes/internal/gfx/paint"
)

// Niche draws a lit recess, for a picture to stand in.
func Niche(c *paint.Canvas, r geom.Rect, ground, light paint.Color) {
	c.Plate(r, 7, Ink.Down(ground))
	art.Glow(c, r, light.Light(0.4))
	c.Edge(r, 7, 1, BrassMid.Fade(0.6).Flat())
}
