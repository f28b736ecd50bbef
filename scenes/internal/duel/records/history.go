package records

import (
	"time"

	"throne/scenes/internal/gfx/geom"
	"throne/scenes/internal/gfx/paint"
	"throne/scenes/internal/kingart"
	"throne/scenes/internal/ui"
	"throne/scenes/internal/ui/page"
	"throne/sim/career"
	"throne/sim/duel"
)

const boutsPerPage = 10

// addHistory lists past duels, newest first. Each can be watched again, and a loss has its counsel.
func (s *Screen) addHistory(body *geom.Rect) {
	bouts := s.state.History
	pager := page.NewPager(&s.historyPage, len(bouts), boutsPerPage)
	// What is unused takes its room too, to keep level with the other panels.
	for i := range boutsPerPage {
		row := body.CutTop(48, 3.5)
		if i < pager.Count {
			b := &bouts[len(bouts)-1-pager.First-i]
			s.addBout(body, row, i+1, b)
		} else if i == 0 {
			s.Label("None fought yet", row.Center(), ui.Caption.At(15).Centered())
		}
	}
	row := body.CutTop(ui.Target, 2)
	if pager.Pages > 1 {
		s.Stepper("Page", row, pager.Words("Page %d of %d"), pager.Step)
	}
}

// addBout fills a row. Where counsel has no room beside a loss, it takes another from body.
func (s *Screen) addBout(body *geom.Rect, row geom.Rect, number int, b *career.Bout) {
	watch := s.Tile(ui.Textf("Duel %d", number), row, func() { s.exits.Replay(*b) }, boutFace(b))
	if b.Won {
		return
	}
	var place geom.Rect
	if s.View.Narrow() {
		place = body.CutTop(48, 3.5)
	} else {
		place = watch.Rect.CutRight(62, 3)
	}
	counsel := s.Button(ui.Textf("Counsel %d", number), place, func() { s.openCounsel(b) })
	counsel.Label = "Counsel"
	counsel.Icon = "hint"
	counsel.Stacked = !s.View.Narrow()
}

// boutFace returns what draws a duel on its button.
func boutFace(b *career.Bout) func(*paint.Canvas, geom.Rect, paint.Color) {
	note := time.Unix(int64(b.At), 0).Format("2 Jan, 15:04")
	if b.Requiem {
		note = "Requiem"
	}
	change := ui.Textf("+%d", b.Change)
	ink := ui.Good
	if !b.Won {
		change = ui.Textf("−%d", -b.Change)
		ink = ui.Bad
	}
	return func(c *paint.Canvas, face geom.Rect, _ paint.Color) {
		left := face.At(0, 0.5)
		kingart.Outcome(c, left.Off(22, 0), b.Won)
		c.Text(b.Sides[duel.B].King.Name, left.Off(44, -8), ui.Title.At(14).Tracked(0.02).Fit(face.W-88))
		c.Text(note, left.Off(44, 10), ui.Caption.At(13))
		c.Text(change, face.At(1, 0.5).Off(-10, 0), ui.Number.At(18).In(ink).Right())
	}
}
