package arena

import (
	"throne/scenes/internal/duel/stage"
	"throne/scenes/internal/gfx/geom"
	"throne/scenes/internal/gfx/paint"
	"throne/scenes/internal/ui"
	"throne/sim/duel"
)

// working is the sheet that opens a hit of the log to its arithmetic. The fight
// waits while it is up.
type working struct {
	open  bool
	hits  []duel.Line // those that have been seen so far
	shown int
	title ui.Paragraph

	browse   ui.Picker
	close    ui.Button
	controls ui.Group

	panel, text, table geom.Rect
	rowHeight          float64
}

func (w *working) join() {
	w.title.Style = ui.Prose.At(14).In(ui.Cream)
	w.close = ui.NewButton("Close", func() { w.open = false })
	w.controls.OnBack(&w.close.Control)
	w.browse = ui.NewPicker("Hit", func() string { return ui.Textf("%d of %d", w.shown+1, len(w.hits)) },
		func(by int) { w.shown = ui.Cycle(w.shown, by, len(w.hits)) })
	w.controls.Add(&w.close.Control)
	w.browse.Join(&w.controls)
}

// show opens the last hit up to the wanted line, among the lines so far.
func (w *working) show(lines []duel.Line, wanted int) {
	w.hits, w.shown = nil, 0
	for i, line := range lines {
		if line.Working != nil {
			w.hits = append(w.hits, line)
			if i <= wanted {
				w.shown = len(w.hits) - 1
			}
		}
	}
	w.open = len(w.hits) > 0
}

func (w *working) layout(v ui.View) ui.View {
	hit, width := &w.hits[w.shown], min(470, v.Safe.W-20)
	w.title.Text, w.rowHeight = hit.Text, 24
	buttons := float64(ui.Target)
	if width < 400 { // each sum then goes under its label
		w.rowHeight, buttons = 36, 2*ui.Target+4
	}
	// Every hit gets a sheet of one size, so that the buttons stay put.
	steps := 0
	for i := range w.hits {
		steps = max(steps, len(w.hits[i].Working))
	}
	const titleLines = 60
	w.panel, v = ui.Sheet(v, width, ui.PanelHeadHeight+max(titleLines, w.title.Height(width-44))+w.rowHeight*float64(steps)+buttons+26)
	body := ui.PanelBody(w.panel)
	row := body.CutBottom(buttons, 0)
	ui.Tile(&row, 2, 180, ui.Target, 4, func(i int, cell geom.Rect) {
		if i == 0 {
			w.browse.Place(cell)
		} else {
			w.close.Rect = cell
		}
	})
	body = body.Inset(4, 0)
	w.text, w.table = body.CutTop(w.title.Height(body.W), 8), body
	return v
}

func (w *working) draw(c *paint.Canvas) {
	hit := &w.hits[w.shown]
	ui.TitledPanel(c, w.panel, "The arithmetic", stage.Clock("%d.%d seconds", hit.Tick))
	w.title.Draw(c, w.text)
	table := w.table
	for i, step := range hit.Working {
		row, ink := table.CutTop(w.rowHeight, 0), ui.Cream
		if i == len(hit.Working)-1 {
			ink = ui.BrassLight
		}
		c.Rule(row.At(0, 0), row.W, 1, ui.BrassDark.Fade(0.35).Flat())
		label, sum := row.At(0, 0.5), row.At(0.47, 0.5)
		if w.rowHeight > 30 && step.Sum != "" {
			label, sum = row.At(0, 0.3), row.At(0, 0.73)
		}
		c.Text(step.Label, label, ui.Caption.At(15).In(ink))
		c.Text(step.Sum, sum, ui.Caption)
		c.Text(step.Value, geom.V(row.Right(), label.Y), ui.Counter.In(ink).Right())
	}
	w.browse.Draw(c)
	w.close.Draw(c)
}
