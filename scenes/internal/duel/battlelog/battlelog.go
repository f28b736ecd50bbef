// Package battlelog tells a fight in words, as far as it has got.
package battlelog

import (
	"fmt"
	"sort"

	"throne/scenes/internal/gfx/geom"
	"throne/scenes/internal/gfx/paint"
	"throne/scenes/internal/ui"
	"throne/sim/duel"
)

// Log is the panel that holds the words. Its List must be joined to a group.
type Log struct {
	List ui.List

	lines []duel.Line
	hint  string
	rect  geom.Rect
	width float64 // that rows were wrapped to
	rows  []row
}

// New returns a fight's log, with a hint at what picking a line does.
func New(f *duel.Fight, hint string) Log {
	return Log{List: ui.List{Control: ui.Control{Name: "Battle log"}}, lines: f.Narrate(), hint: hint}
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

func (l *Log) wrap(drawerWidth float64) {
	width := ui.PanelBody(geom.Rect{W: drawerWidth}).W - clockWidth - 14
	if width == l.width {
		return
	}
	l.width, l.rows = width, l.rows[:0]
	for number, line := range l.lines {
		clock := fmt.Sprintf("%d.%d", line.Tick.Tenths()/10, line.Tick.Tenths()%10)
		for _, line.Text = range logType.Wrap(line.Text, width) {
			l.rows, clock = append(l.rows, row{line, number, clock}), ""
		}
	}
}

// Show places the log, with its lines up to a tick.
func (l *Log) Show(shown bool, rect geom.Rect, now duel.Tick) {
	if shown {
		l.wrap(rect.W)
	}
	l.rect, l.List.Hidden, l.List.Rect = rect, !shown, ui.PanelBody(rect)
	if l.brief() {
		l.List.Rect.Y, l.List.Rect.H = rect.Y+briefPad, rect.H-2*briefPad
	}
	l.List.RowHeight = max(1, l.List.Rect.H) / max(1, float64(int(l.List.Rect.H/22)))
	l.List.Rows = sort.Search(len(l.rows), func(i int) bool { return l.rows[i].Tick > now })
}

// LeastHeight holds two rows, and is enough to touch.
const LeastHeight = ui.Target + 2*briefPad

const briefPad = 3

// brief reports whether there is no room for a title.
func (l *Log) brief() bool { return l.rect.H < 122 }

// UpTo returns the lines so far, and which of them a row belongs to.
func (l *Log) UpTo(row int) (lines []duel.Line, number int) {
	if l.List.Rows == 0 {
		return nil, 0
	}
	return l.lines[:l.rows[l.List.Rows-1].number+1], l.rows[min(max(row, 0), l.List.Rows-1)].number
}

// Draw draws the log, with each line's arrow in its side's colour.
func (l *Log) Draw(c *paint.Canvas, sideInks [2]paint.Color) {
	if l.List.Hidden {
		return
	}
	if l.brief() {
		ui.Well(c, l.rect)
	} else {
		ui.TitledPanel(c, l.rect, "Battle log", l.hint)
	}
	if l.List.Rows == 0 {
		c.Text("The Kings square up…", l.List.Rect.At(0, 0).Off(4, 12), logType)
	}
	l.List.Draw(c, func(c *paint.Canvas, i int, r geom.Rect) {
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
