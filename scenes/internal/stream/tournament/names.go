package tournament

import (
	"throne/scenes/internal/gfx/geom"
	"throne/scenes/internal/ui"
	"throne/scenes/internal/ui/page"
	"throne/sim/bracket"
)

// Names is where a running tournament's names are hidden or changed.
type Names struct {
	*page.Page
	roster roster
}

// NewNames returns the screen, which calls keep after each change.
func NewNames(env *ui.Env, t *bracket.Tournament, keep, back func()) *Names {
	n := new(Names)
	n.Page = page.New(env, "Names", "pen", back, n.describe)
	n.Header.Bare = true
	n.Backdrop = page.ScrollingTable
	n.roster = roster{page: n.Page, names: t, changed: keep}
	return n
}

// Enter implements [ui.Screen].
func (*Names) Enter() {}

func (n *Names) describe(area geom.Rect) ui.View {
	area = area.Inset(max(0, area.W-860)/2, 14)
	n.Section(&area, "Kings", "No result changes", n.roster.add)
	return n.View.Through(area.Y)
}
