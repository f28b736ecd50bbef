// Package tableau draws the framed scenes that head Duel's door and the pages around a Gauntlet.
package tableau

import (
	"throne/scenes/internal/gfx/art"
	"throne/scenes/internal/gfx/geom"
	"throne/scenes/internal/gfx/paint"
	"throne/scenes/internal/gfx/svg"
	"throne/scenes/internal/kingart"
	"throne/scenes/internal/ui"
	"throne/sim/gauntlet"
)

// Scene is two Kings who face each other on a stage.
type Scene struct {
	// Stage is 960×540.
	Stage     *svg.Picture
	King, Foe *kingart.Effigy
	// KingLost and FoeLost show that one as beaten.
	KingLost, FoeLost bool
}

// The size of a stage, and the height of its horizon.
const stageWidth, stageHeight, horizon = 960, 540, 338

// StageOf returns an act's stage.
func StageOf(act gauntlet.Act) *svg.Picture { return art.Picture("gauntlet/" + act.String()) }

// Boss returns a boss as he stands.
func Boss(b gauntlet.Boss) *kingart.Effigy { return kingart.Boss(b.String(), b.King()) }

// Draw fills r with the scene.
func (s Scene) Draw(c *paint.Canvas, r geom.Rect, t ui.Time) {
	state := c.Save()
	c.Clip(r)
	scale := max(r.W/stageWidth, r.H/stageHeight)
	top := geom.Clamp(r.Y+0.68*r.H-horizon*scale, r.Bottom()-stageHeight*scale, r.Y)
	c.Backdrop(s.Stage, geom.V(r.Center().X-stageWidth*scale/2, top), scale, r, paint.White)
	size := min(0.84*r.H, 0.56*r.W) / kingart.Height
	middle := r.At(0.5, 0.93)
	apart := min(0.26*r.W, 300*size)
	stand(c, s.King, middle.Off(-apart, 0), size, 1, poseOf(s.KingLost, t.Ambient))
	stand(c, s.Foe, middle.Off(apart, 0), size, -1, poseOf(s.FoeLost, t.Ambient+1))
	c.Restore(state)
	c.Edge(r, 0, 1.5, ui.Brass)
}

func poseOf(lost bool, time float64) kingart.Pose {
	if !lost {
		return kingart.Idle(time)
	}
	pose := kingart.Idle(0)
	pose.Mood = kingart.Hurt
	pose.Nod = 0.2
	pose.Glare = 0
	pose.Tint = paint.White.Bright(0.6)
	return pose
}

func stand(c *paint.Canvas, e *kingart.Effigy, at geom.Vec, size, facing float64, pose kingart.Pose) {
	kingart.Shadow(c, at, size)
	e.PrepareFaces(c, size)
	e.Draw(c, size, kingart.Stand(at, facing), pose)
}
