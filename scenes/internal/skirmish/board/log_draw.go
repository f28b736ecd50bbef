package board

import (
	"slices"

	"throne/scenes/internal/gfx/geom"
	"throne/scenes/internal/gfx/paint"
	"throne/scenes/internal/ui"
)

// In a wide panel's log, each card that is played has its medal in a gutter, and what came of it follows.
const (
	logGutter  = 30
	logLeading = 19
	// logGap is the space above a play or a round.
	logGap = 8
)

func (l LogLine) rows(width float64) []string { return Wrap(Plain.At(15), l.Text, width-logGutter) }

func (l LogLine) gap() float64 {
	if l.Round > 0 || l.Card != nil {
		return logGap
	}
	return 0
}

// latest returns as much of a log's end as fits a height.
func latest(log []LogLine, room float64, height func(LogLine) float64) []LogLine {
	for i, line := range slices.Backward(log) {
		room -= height(line)
		if room < -1 {
			return log[i+1:]
		}
	}
	return log
}

// logInk lights the newest line.
func logInk(i int, shown []LogLine) paint.Color {
	if i == len(shown)-1 {
		return ui.Cream
	}
	return ui.Muted
}

func drawLog(c *paint.Canvas, r geom.Rect, log []LogLine) {
	shown := latest(log, r.H, func(l LogLine) float64 { return l.gap() + logLeading*float64(len(l.rows(r.W))) })
	for i, line := range shown {
		rows := line.rows(r.W)
		r.CutTop(line.gap(), 0)
		at := r.CutTop(logLeading*float64(len(rows)), 0).At(0, 0).Off(0, logLeading/2)
		switch {
		case line.Round > 0:
			used := c.Text(ui.Textf("Round %d", int(line.Round)), at, ui.Label.In(ui.BrassLight)) + 8
			ui.Divider(c, at.Off(used, 0), r.W-used)
		case line.Card != nil:
			Medal(c, line.Card, at.Off(11, 0), 11)
			c.Lines(rows, at.Off(logGutter, 0), logLeading, Plain.At(15).In(ui.Cream))
		default:
			c.Lines(rows, at.Off(logGutter, 0), logLeading, Plain.At(15).In(logInk(i, shown)))
		}
	}
}

// drawLogBriefly is for a strip, which has room for the words alone.
func drawLogBriefly(c *paint.Canvas, r geom.Rect, log []LogLine) {
	style := Plain.At(stripType)
	shown := latest(log, r.H, func(l LogLine) float64 { return stripLeading * float64(len(Wrap(style, l.Text, r.W))) })
	for i, line := range shown {
		paragraph(c, &r, line.Text, style.In(logInk(i, shown)), stripLeading)
	}
}
