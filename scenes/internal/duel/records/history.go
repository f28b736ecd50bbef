package records

import (
	"fmt"
	"slices"
	"time"

	"throne/scenes/internal/gfx/geom"
	"throne/scenes/internal/gfx/paint"
	"throne/scenes/internal/kingart"
	"throne/scenes/internal/ui"
	"throne/sim/career"
	"throne/sim/duel"
)

const boutsPerPage = 10

// history lists past duels, newest first. Each can be watched again.
type history struct {
	bouts []career.Bout
	notes []string
	page  int

	rows  [boutsPerPage]ui.Button
	pager ui.Picker
	panel geom.Rect
}

func (h *history) join(g *ui.Group, replay func(career.Bout)) {
	for i := range h.rows {
		h.rows[i] = ui.NewButton(fmt.Sprintf("Duel %d", i+1), func() { replay(h.bouts[h.page*boutsPerPage+i]) })
		g.Add(&h.rows[i].Control)
	}
	h.pager = ui.NewPicker("Page", func() string { return ui.Textf("Page %d of %d", h.page+1, h.pages()) },
		func(by int) { h.page = ui.Cycle(h.page, by, h.pages()) })
	h.pager.Join(g)
}

func (h *history) pages() int { return max(1, (len(h.bouts)+boutsPerPage-1)/boutsPerPage) }

func (h *history) read(state *career.State) {
	h.bouts, h.notes = slices.Clone(state.History), nil
	slices.Reverse(h.bouts)
	for _, b := range h.bouts {
		note := time.Unix(int64(b.At), 0).Format("2 Jan, 15:04")
		if b.Requiem {
			note = "Requiem"
		}
		h.notes = append(h.notes, note)
	}
	h.page = min(h.page, h.pages()-1)
}

func (h *history) layout(area *geom.Rect) {
	h.panel = ui.Section(area, func(body *geom.Rect) {
		for i := range h.rows {
			h.rows[i].Hidden = h.page*boutsPerPage+i >= len(h.bouts)
			h.rows[i].Rect = body.CutTop(48, 3.5)
		}
		pager := body.CutTop(ui.Target, 2) // even if unused, to keep level with the other panels
		if h.pages() == 1 {
			pager = geom.Rect{}
		}
		h.pager.Place(pager)
	})
}

func (h *history) draw(c *paint.Canvas) {
	ui.TitledPanel(c, h.panel, "Past duels", "Pick to watch")
	if len(h.bouts) == 0 {
		c.Text("None fought yet", h.rows[0].Rect.Center(), ui.Caption.At(15).Centered())
	}
	for i := range h.rows {
		h.rows[i].DrawWith(c, func(c *paint.Canvas, face geom.Rect, _ paint.Color) {
			n := h.page*boutsPerPage + i
			b, left := &h.bouts[n], face.At(0, 0.5)
			kingart.Outcome(c, left.Off(22, 0), b.Won)
			change, ink := ui.Textf("+%d", b.Change), ui.Good
			if !b.Won {
				change, ink = ui.Textf("−%d", -b.Change), ui.Bad
			}
			c.Text(b.Sides[duel.B].King.Name, left.Off(44, -8), ui.Title.At(14).Tracked(0.02).Fit(face.W-88))
			c.Text(h.notes[n], left.Off(44, 10), ui.Caption.At(13))
			c.Text(change, face.At(1, 0.5).Off(-10, 0), ui.Number.At(18).In(ink).Right())
		})
	}
	h.pager.Draw(c)
}
