package wardrobe

import (
	"throne/scenes/internal/gfx/art"
	"throne/scenes/internal/gfx/geom"
	"throne/scenes/internal/gfx/paint"
	"throne/scenes/internal/kingart"
	"throne/scenes/internal/ui"
	"throne/sim/career"
)

// stage is the size of every stage's picture.
var stage = geom.V(960, 540)

// cover returns where a stage starts, and its scale, if it is to fill r.
func cover(r geom.Rect) (origin geom.Vec, scale float64) {
	scale = max(r.W/stage.X, r.H/stage.Y)
	return r.Center().Sub(stage.Mul(scale / 2)), scale
}

// addPreview shows the King on his stage, with the look that is being tried.
func (s *Screen) addPreview(r geom.Rect) {
	attire, name := s.with(s.tried), nameOf(s.tried)
	effigy := kingart.Ivory(s.state.King(), attire)
	size := min(r.H*0.8/kingart.Height, r.W/400)
	if s.tried.Kind == career.StageLook {
		size *= 0.7
	}
	feet := r.At(0.53, 0.86)
	s.Paint(func(c *paint.Canvas, t ui.Time) {
		saved := c.Save()
		c.Clip(r)
		origin, scale := cover(r)
		c.Backdrop(kingart.Stage(attire), origin, scale, r, paint.White)
		kingart.Shadow(c, feet, size)
		effigy.Draw(c, size, kingart.Stand(feet, 1), kingart.Idle(t.Ambient))
		c.Rect(geom.R(r.X, r.Bottom()-36, r.W, 36), paint.Color{}.Down(ui.Ink.Fade(0.85)))
		c.Restore(saved)
		c.Edge(r, 0, 1.5, ui.Brass)
		c.Text(name, r.At(0.5, 0.93), ui.Heading.At(geom.Clamp(r.H/18, 15, 26)).Outlined(2).Centered().Fit(r.W-16))
	})
}

func (s *Screen) drawTile(c *paint.Canvas, r geom.Rect, look career.Look) {
	r = r.Inset(5, 5)
	status := r.CutBottom(16, 0).Center()
	name := r.CutBottom(17, 2).Center()
	s.drawLook(c, r, look)
	c.Text(nameOf(look), name, ui.Caption.In(ui.Cream).Centered().Fit(r.W))
	switch {
	case look == s.worn(look.Kind):
		c.Text("In use", status, ui.Label.At(12).In(ui.Mint).Centered())
	case s.has(look):
		c.Text("Yours", status, ui.Label.At(12).Centered())
	default:
		c.Picture(art.Picture("badge/star"), status.Off(-11, 0), 0.66, paint.White)
		c.Text(ui.Textf("%d", look.Price()), status, ui.Number.At(15).In(ui.BrassLight))
	}
}

// closeUps is the part of an effigy that shows each kind of look best.
var closeUps = [...]geom.Rect{
	career.FaceLook:  {X: -45, Y: -275, W: 105, H: 105},
	career.CrownLook: {X: -62, Y: -346, W: 130, H: 118},
	career.CapeLook:  {X: -185, Y: -235, W: 250, H: 240},
}

func (s *Screen) drawLook(c *paint.Canvas, r geom.Rect, look career.Look) {
	defer c.Restore(c.Save())
	c.Clip(r)
	attire := s.with(look)
	if look.Kind == career.StageLook {
		origin, scale := cover(r)
		c.Picture(kingart.Stage(attire), origin, scale, paint.White)
		return
	}
	effigy, part := kingart.Ivory(s.state.King(), attire), closeUps[look.Kind]
	c.Rect(r, paint.Hex(0x1F5A60).Down(paint.Hex(0x0B1F1E)))
	scale := min(r.W/part.W, r.H/part.H)
	pose := kingart.Idle(0)
	pose.Arm = geom.Move(geom.V(0, 3*kingart.Height)) // his weapon is out of the frame
	effigy.Draw(c, scale, kingart.Stand(r.Center().Sub(part.Center().Mul(scale)), 1), pose)
}
