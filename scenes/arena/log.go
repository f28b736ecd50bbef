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

	rect  geom.Rect
	width float64 // that rows were wrapped to
	rows  []row
	list  ui.List
}

// row is a line of the log, or the part of one that fits the width.
type row struct {
	duel.Line
	number int    // of the line
	clock  string // empty where a line runs on
}

const clockWidth = 52

var (
	logType  = ui.Prose.At(14)
	toneInks = [...]paint.Color{
		duel.TonePlain: ui.Muted, duel.ToneHit: ui.Cream, duel.ToneCrit: ui.BrassLight,
		duel.ToneHeal: ui.Good, duel.ToneStatus: paint.Hex(0xC9D8E4), duel.ToneEpic: ui.Ember.Mix(ui.BrassLight, 0.4),
	}
)

func (l *log) wrap(drawerWidth float64) {
	width := ui.PanelBody(geom.Rect{W: drawerWidth}).W - clockWidth - 14
	if width == l.width {
		return
	}
	l.width, l.rows = width, l.rows[:0]
	for number, line := range l.lines {
		clock := fmt.Sprintf("%.1f", float64(line.Tick)/float64(duel.Second))
		for _, line.Text = range logType.Wrap(line.Text, width) {
			l.rows, clock = append(l.rows, row{line, number, clock}), ""
		}
	}
}

func (l *log) show(shown bool, rect geom.Rect, now duel.Tick) {
	l.rect, l.list.Hidden, l.list.Rect = rect, !shown, ui.PanelBody(rect)
	l.list.RowHeight = max(1, l.list.Rect.H) / max(1, float64(int(l.list.Rect.H/22)))
	l.list.Rows = sort.Search(len(l.rows), func(i int) bool { return l.rows[i].Tick > now })
}

// upTo returns the lines so far, and which of them a row belongs to.
func (l *log) upTo(row int) (lines []duel.Line, number int) {
	if l.list.Rows == 0 {
		return nil, 0
	}
	return l.lines[:l.rows[l.list.Rows-1].number+1], l.rows[min(max(row, 0), l.list.Rows-1)].number
}

func (l *log) draw(c *paint.Canvas, sideInks [2]paint.Color) {
	if l.list.Hidden {
		return
	}
	ui.TitledPanel(c, l.rect, "Battle log", "Open any hit")
	if l.list.Rows == 0 {
		c.Text("The Kings square up…", l.list.Rect.At(0, 0).Off(4, 12), logType)
	}
	l.list.Draw(c, func(c *paint.Canvas, i int, r geom.Rect) {
		row, left := &l.rows[i], r.At(0, 0.5)
		c.Text(row.clock, left.Off(28, 0), ui.Counter.At(14).In(ui.Muted).Right())
		if row.clock != "" && row.Tone != duel.ToneEpic { // the arrow faces as its King does
			way := 1 - 2*float64(row.Side)
			c.Fill(sideInks[row.Side].Flat(), left.Off(40+4*way, 0), left.Off(40-3*way, -4), left.Off(40-3*way, 4))
		}
		if row.clock != "" && row.Working != nil {
			ui.Icon(c, "forward", r.At(1, 0.5).Off(-6, 0), 13, ui.BrassMid)
		}
		c.Text(row.Text, left.Off(clockWidth, 0), logType.In(toneInks[row.Tone]))
	})
}
