package tournament

import (
	"throne/scenes/internal/gfx/geom"
	"throne/scenes/internal/gfx/paint"
	"throne/scenes/internal/ui"
	"throne/sim/bracket"
)

// Names is where a running tournament's names are hidden or changed.
type Names struct {
	header   ui.Header
	roster   roster
	controls ui.Group

	view  ui.View
	panel geom.Rect
}

// NewNames returns the screen, which calls keep after each change.
func NewNames(env *ui.Env, t *bracket.Tournament, keep, back func()) *Names {
	n := &Names{header: ui.NewHeader(env, "Names", "pen", back)}
	n.header.Bare = true
	n.roster.join(&n.controls, t, keep, nil)
	n.header.Join(&n.controls)
	return n
}

// Enter implements [ui.Screen].
func (*Names) Enter() {}

// Update implements [ui.Screen].
func (n *Names) Update(in *ui.Input) { n.Controls().Update(in) }

// Layout implements [ui.Screen].
func (n *Names) Layout(v ui.View) ui.View {
	area := n.header.Layout(v)
	area = area.Inset(max(0, area.W-860)/2, 14)
	n.panel = ui.Section(&area, n.roster.layout)
	if n.view = v.Through(area.Y); n.roster.rename.open {
		return n.roster.rename.layout(v)
	}
	return n.view
}

// Controls implements [ui.Screen].
func (n *Names) Controls() *ui.Group { return n.roster.rename.over(&n.controls) }

// Busy implements [ui.Screen].
func (*Names) Busy() bool { return false }

// Draw implements [ui.Screen].
func (n *Names) Draw(c *paint.Canvas, _ ui.Time) {
	n.roster.rename.drawOver(c, func() {
		ui.Table(c, n.view.Bounds, n.view.Bounds.Center())
		ui.TitledPanel(c, n.panel, "Kings", "No result changes")
		n.roster.draw(c)
		n.header.Draw(c)
	})
}
