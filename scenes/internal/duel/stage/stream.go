package stage

import (
	"throne/internal/save"
	"throne/scenes/internal/gfx/geom"
	"throne/scenes/internal/gfx/paint"
	"throne/scenes/internal/ui"
)

// DrawOnAir fills a view with the stream view: the picture of a video, on a backdrop.
func (s *Show) DrawOnAir(c *paint.Canvas, v ui.View, p Playhead, b Billing, backdrop save.Backdrop) {
	scale := min(v.Bounds.W/Stage.W, v.Bounds.H/Stage.H)
	stage := geom.Around(v.Bounds.Center(), Stage.W*scale, Stage.H*scale)
	p.Bare = ui.DrawKey(c, v, backdrop)
	if !p.Bare && stage != v.Bounds {
		c.Rect(v.Bounds, ui.Ink.Flat())
	}
	defer c.Restore(c.Save())
	c.Clip(stage)
	c.Zoom(c.Snap(stage).At(0, 0), scale)
	c.AsPicture()
	s.DrawFilm(c, p, b)
}
