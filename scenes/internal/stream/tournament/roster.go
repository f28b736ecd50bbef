package tournament

import (
	"fmt"

	"throne/scenes/internal/gfx/geom"
	"throne/scenes/internal/gfx/paint"
	"throne/scenes/internal/kingart"
	"throne/scenes/internal/ui"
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
	names names
	page  int

	rows    [rosterPage]entry
	hideAll ui.Button
	pager   ui.Picker
	rename  renamer
}

type entry struct {
	bracket.Entrant
	rect               geom.Rect
	edit, hide, remove ui.Button
}

// join leaves out the buttons that remove an entrant if remove is nil.
func (r *roster) join(g *ui.Group, n names, changed func(), remove func(i int)) {
	r.names = n
	for i := range r.rows {
		e, who := &r.rows[i], func() int { return r.page*rosterPage + i }
		e.edit = ui.IconButton(fmt.Sprint("Rename ", i+1), "pen", func() { r.rename.begin(n, who(), changed) })
		e.hide = ui.IconButton(fmt.Sprint("Hide ", i+1), "eye", func() {
			n.Hide(who(), !e.Hidden)
			changed()
		})
		e.edit.Kind, e.hide.Kind = ui.Quiet, ui.Quiet
		if g.Add(&e.edit.Control, &e.hide.Control); remove != nil {
			e.remove = ui.IconButton(fmt.Sprint("Remove ", i+1), "close", func() { remove(who()) })
			e.remove.Kind = ui.Quiet
			g.Add(&e.remove.Control)
		}
	}
	r.hideAll = ui.NewButton("Hide all names", func() {
		hide := !r.allHidden()
		for i := range n.Size() {
			n.Hide(i, hide)
		}
		changed()
	})
	g.Add(&r.hideAll.Control)
	r.pager = ui.NewPicker("Page", func() string { return ui.Textf("%d of %d", r.page+1, r.pages()) },
		func(by int) { r.page = ui.Cycle(r.page, by, r.pages()) })
	r.pager.Join(g)
	r.rename.join()
}

func (r *roster) pages() int { return max(1, (r.names.Size()+rosterPage-1)/rosterPage) }

func (r *roster) allHidden() bool {
	for i := range r.names.Size() {
		if !r.names.Entrant(i).Hidden {
			return false
		}
	}
	return r.names.Size() > 0
}

func (r *roster) layout(body *geom.Rect) {
	r.page = min(r.page, r.pages()-1)
	first := r.page * rosterPage
	count := min(rosterPage, r.names.Size()-first)
	for i := range r.rows {
		r.rows[i].place(geom.Rect{})
	}
	columns, height := min(2, max(1, int(body.W/330))), 50.0
	if body.W < 240 { // the buttons go under the name
		height += ui.Target
	}
	var line geom.Rect
	for i := range count {
		if i%columns == 0 {
			line = body.CutTop(height, 4)
		}
		r.rows[i].Entrant = r.names.Entrant(first + i)
		r.rows[i].place(line.Column(i%columns, columns, 10))
	}
	body.CutTop(4, 0)
	ui.Tile(body, 2, 170, ui.Target, 6, func(i int, cell geom.Rect) {
		if cell.W = min(cell.W, 220); i == 0 {
			r.hideAll.Rect = cell
		} else if r.pages() > 1 {
			r.pager.Place(cell.Off(max(0, body.Right()-cell.Right()), 0))
		} else {
			r.pager.Place(geom.Rect{})
		}
	})
	r.hideAll.Disabled = count == 0
	if r.hideAll.Label = r.hideAll.Name; r.allHidden() {
		r.hideAll.Label = "Show all names"
	}
}

func (e *entry) place(cell geom.Rect) {
	e.rect = cell
	tools := cell.CutBottom(min(cell.H, 50), 0)
	for _, b := range [...]*ui.Button{&e.remove, &e.hide, &e.edit} {
		if b.Rect = (geom.Rect{}); b.Do != nil && !e.rect.Empty() {
			b.Rect = tools.CutRight(ui.Target, 0)
		}
	}
	if e.hide.Icon = "eye"; e.Hidden {
		e.hide.Icon = "eye-shut"
	}
}

func (r *roster) draw(c *paint.Canvas) {
	for i := range r.rows {
		e := &r.rows[i]
		if e.rect.Empty() {
			continue
		}
		ui.Well(c, e.rect)
		label := geom.R(e.rect.X, e.rect.Y, e.rect.W-8, 50)
		if e.edit.Rect.Y == e.rect.Y {
			label.W = e.edit.Rect.X - label.X
		}
		kingart.Ebony(e.King).Portrait(c, label.CutLeft(50, 2).Center(), 19, 1)
		drawName(c, label, e.Entrant, 15, ui.Cream)
		e.edit.Draw(c)
		e.hide.Draw(c)
		e.remove.Draw(c)
	}
	r.hideAll.Draw(c)
	r.pager.Draw(c)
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
