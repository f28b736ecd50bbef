package tournament

import (
	"throne/scenes/internal/gfx/geom"
	"throne/scenes/internal/gfx/paint"
	"throne/scenes/internal/kingart"
	"throne/scenes/internal/ui"
	"throne/scenes/internal/ui/page"
	"throne/sim/bracket"
)

// names is entrants whose names a streamer can hide or change: those who wait in
// the lobby, or a [bracket.Tournament].
type names interface {
	Size() int
	Entrant(i int) bracket.Entrant
	Hide(i int, hidden bool)
	Rename(i int, typed string) error
	RenameViewer(i int, typed string) error
}

const rosterPage = 16

// roster lists entrants a page at a time, each with the buttons that deal with him.
type roster struct {
	page    *page.Page
	names   names
	changed func()
	// remove is nil if nobody can be removed.
	remove func(i int)
	at     int // the page of the list
}

func (r *roster) allHidden() bool {
	for i := range r.names.Size() {
		if !r.names.Entrant(i).Hidden {
			return false
		}
	}
	return r.names.Size() > 0
}

func (r *roster) toggleAll() {
	hide := !r.allHidden()
	for i := range r.names.Size() {
		r.names.Hide(i, hide)
	}
	r.changed()
}

func (r *roster) add(body *geom.Rect) {
	pager := page.NewPager(&r.at, r.names.Size(), rosterPage)
	columns := min(2, max(1, int(body.W/330)))
	height := 50.0
	if body.W < 240 { // the buttons go under the name
		height += ui.Target
	}
	var line geom.Rect
	for i := range pager.Count {
		if i%columns == 0 {
			line = body.CutTop(height, 4)
		}
		r.addEntrant(line.Column(i%columns, columns, 10), i+1, pager.First+i)
	}
	r.page.Vacancy(removeName(pager.Count + 1))
	body.CutTop(4, 0)
	ui.Tile(body, 2, 170, ui.Target, 6, func(i int, cell geom.Rect) {
		cell.W = min(cell.W, 220)
		if i == 0 {
			b := r.page.Add(ui.NewButton("Hide all names", r.toggleAll), cell)
			b.Disabled = pager.Count == 0
			if r.allHidden() {
				b.Label = "Show all names"
			}
		} else if pager.Pages > 1 {
			r.page.Stepper("Page", cell.Off(max(0, body.Right()-cell.Right()), 0), pager.Words("%d of %d"), pager.Step)
		}
	})
}

func removeName(row int) string { return ui.Textf("Remove %d", row) }

func (r *roster) addEntrant(cell geom.Rect, row, who int) {
	e := r.names.Entrant(who)
	tools := geom.R(cell.X, cell.Bottom()-50, cell.W, 50)
	var remove geom.Rect
	if r.remove != nil {
		remove = tools.CutRight(ui.Target, 0)
	}
	hide := tools.CutRight(ui.Target, 0)
	rename := tools.CutRight(ui.Target, 0)
	label := geom.R(cell.X, cell.Y, cell.W-8, 50)
	if cell.H == tools.H {
		label.W = tools.W
	}
	portrait := label.CutLeft(50, 2).Center()
	r.page.Paint(func(c *paint.Canvas, _ ui.Time) {
		ui.Well(c, cell)
		kingart.Ebony(e.King).Portrait(c, portrait, 19, 1)
		drawName(c, label, e, 15, ui.Cream)
	})
	r.page.IconButton(ui.Textf("Rename %d", row), "pen", rename, func() { r.openRename(who) })
	eye := r.page.IconButton(ui.Textf("Hide %d", row), "eye", hide, func() {
		r.names.Hide(who, !e.Hidden)
		r.changed()
	})
	if e.Hidden {
		eye.Icon = "eye-shut"
	}
	if r.remove != nil {
		r.page.IconButton(removeName(row), "close", remove, func() { r.remove(who) })
	}
}

// drawName draws a King's name in r, over his viewer's if he has one.
func drawName(c *paint.Canvas, r geom.Rect, e bracket.Entrant, size float64, ink paint.Color) {
	at := r.At(0, 0.5)
	if e.Viewer != "" {
		c.Text(e.Viewer, at.Off(0, 10), ui.Caption.At(14).Elide(r.W))
		at.Y -= 8
	}
	c.Text(e.King.Name, at, ui.Title.At(size).Tracked(0.02).In(ink).Elide(r.W))
}

// Names is where a running tournament's names are hidden or changed.
type Names struct {
	*page.Page
	roster roster
}

// NewNames returns the screen, which calls keep after each change.
func NewNames(env *ui.Env, t *bracket.Tournament, keep func()) *Names {
	n := new(Names)
	n.Page = page.NewAside(env, "Names", "pen", n.describe)
	n.Backdrop = page.ScrollingTable
	n.roster = roster{page: n.Page, names: t, changed: keep}
	return n
}

func (n *Names) describe(area geom.Rect) ui.View {
	area = area.Inset(max(0, area.W-860)/2, 14)
	n.Section(&area, "Kings", "No result changes", n.roster.add)
	return n.View.Through(area.Y)
}
