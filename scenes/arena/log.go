package arena

import (
	"fmt"
	"sort"

	"throne/scenes/internal/geom"
	"throne/scenes/internal/paint"
	"throne/scenes/internal/ui"
	"throne/sim/duel"
)

// log is the drawer that tells the fight in words, as far as it has got.
type log struct {
	lines []duel.Line
	open  bool

	rect geom.Rect
	rows []row
	list ui.List
}

// row is a line of the log, or the part of one that fits the width.
type row struct {
	duel.Line
	clock string // empty where a line runs on
}

const clockWidth = 52

var (
	logType  = ui.Prose.At(14)
	toneInks = [...]paint.Color{
		duel.TonePlain: ui.Muted, duel.ToneHit: ui.Cream, duel.ToneCrit: ui.BrassLight,
		duel.ToneHeal: ui.Good, duel.ToneStatus: paint.Hex(0xC9D8E4), duel.ToneEpic: ui.Bad,
	}
)

func (l *log) wrap(drawerWidth float64) {
	l.rows = l.rows[:0]
	width := ui.PanelBody(geom.Rect{W: drawerWidth}).W - clockWidth
	for _, line := range l.lines {
		clock := fmt.Sprintf("%.1f", float64(line.Tick)/float64(duel.Second))
		for _, line.Text = range logType.Wrap(line.Text, width) {
			l.rows, clock = append(l.rows, row{line, clock}), ""
		}
	}
}

func (l *log) show(shown bool, rect geom.Rect, now duel.Tick) {
	l.rect, l.list.Hidden, l.list.Rect = rect, !shown, ui.PanelBody(rect)
	l.list.RowHeight = max(1, l.list.Rect.H) / max(1, float64(int(l.list.Rect.H/22)))
	l.list.Rows = sort.Search(len(l.rows), func(i int) bool { return l.rows[i].Tick > now })
}

func (l *log) draw(c *paint.Canvas, sideInks [2]paint.Color) {
	if l.list.Hidden {
		return
	}
	ui.TitledPanel(c, l.rect, "Battle log", "")
	if l.list.Rows == 0 {
		c.Text("The Kings take each other's measure…", l.list.Rect.At(0, 0).Off(4, 12), logType)
	}
	l.list.Draw(c, func(c *paint.Canvas, i int, r geom.Rect) {
		row, left := &l.rows[i], r.At(0, 0.5)
		c.Text(row.clock, left.Off(28, 0), ui.Counter.At(14).In(ui.Muted).Right())
		if row.clock != "" && row.Tone != duel.ToneEpic { // the arrow faces as its King does
			way := 1 - 2*float64(row.Side)
			c.Fill(sideInks[row.Side].Flat(), left.Off(40+4*way, 0), left.Off(40-3*way, -4), left.Off(40-3*way, 4))
		}
		c.Text(row.Text, left.Off(clockWidth, 0), logType.In(toneInks[row.Tone]))
	})
}
