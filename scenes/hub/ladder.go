package hub

import (
	"slices"

	"throne/scenes/internal/geom"
	"throne/scenes/internal/paint"
	"throne/scenes/internal/regalia"
	"throne/scenes/internal/ui"
	"throne/sim/career"
)

// ladder is the standings: inline in the wide form, and a list of its own in the others.
type ladder struct {
	inline, list ui.List

	rows   []career.Contender
	rival  []bool // FIGHT can draw this King
	player int
}

func (l *ladder) read(state career.State) {
	l.rows, l.player = state.Ladder()
	l.rival = make([]bool, len(state.House))
	for _, place := range state.Rivals() {
		l.rival[place] = true
	}
	l.rival = slices.Insert(l.rival, l.player, false)
	l.inline.Rows, l.list.Rows = len(l.rows), len(l.rows)
}

// reveal sizes the rows so that none is cut, and scrolls to the player.
func (l *ladder) reveal() {
	for _, list := range []*ui.List{&l.inline, &l.list} {
		list.RowHeight = max(1, list.Rect.H) / max(1, float64(int(list.Rect.H/31)))
		list.Reveal(l.player)
	}
}

func (l *ladder) draw(c *paint.Canvas, panel geom.Rect, list *ui.List) {
	ui.TitledPanel(c, panel, "Ladder", ui.Textf("Place %d of %d", l.player+1, len(l.rows)))
	list.Draw(c, l.drawRow)
}

func (l *ladder) drawRow(c *paint.Canvas, i int, r geom.Rect) {
	row, left := l.rows[i], r.At(0, 0.5)
	ink, place := ui.Cream, ui.Muted
	switch {
	case i == l.player:
		ui.Highlight(c, r.Inset(0, 1), ui.BrassMid)
		place = ui.BrassLight
	case !l.rival[i]:
		ink = ui.Muted
	}
	c.Text(ui.Textf("%d", i+1), left.Off(24, 0), ui.Number.At(16).In(place).Right())
	regalia.Badge(c, row.King.Element, left.Off(48, 0), 24)
	end := left.Off(68+c.Text(row.King.Name, left.Off(68, 0), ui.Title.At(14).Tracked(0.03).In(ink).Fit(r.W-156)), 0)
	if i == l.player {
		c.Text("You", end.Off(10, 0), ui.Label.At(12).In(ui.BrassLight))
	} else if l.rival[i] {
		c.Text("Rival", end.Off(10, 0), ui.Label.At(12).In(ui.Bad))
	}
	c.Text(ui.Textf("%d", row.TP), r.At(1, 0.5).Off(-10, 0), ui.Number.At(17).In(ink).Right())
}
