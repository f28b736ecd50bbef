// Package gauntletcodex is the page of the relics, oaths and bosses that runs have shown a player.
package gauntletcodex

import (
	"throne/scenes/internal/gfx/geom"
	"throne/scenes/internal/gfx/paint"
	"throne/scenes/internal/ui"
	"throne/scenes/internal/ui/page"
	"throne/sim/duel"
	"throne/sim/gauntlet"
)

// Tab is a part of the codex.
type Tab uint8

// The tabs.
const (
	Relics Tab = iota
	Oaths
	Bosses
	tabCount
)

var tabs = [tabCount]struct {
	name, won string
	entries   int
}{
	Relics: {"Relics", "won with", int(duel.RelicCount)},
	Oaths:  {"Oaths", "won with", int(gauntlet.OathCount)},
	Bosses: {"Bosses", "beaten", int(gauntlet.BossCount)},
}

// count returns how many of a tab's entries have at least a mark.
func (t Tab) count(codex gauntlet.Codex, least gauntlet.Mark) (n int) {
	for number := 1; number <= tabs[t].entries; number++ {
		if t.mark(codex, number) >= least {
			n++
		}
	}
	return n
}

func (t Tab) mark(codex gauntlet.Codex, number int) gauntlet.Mark {
	switch t {
	case Relics:
		return codex.Relic(duel.RelicID(number))
	case Oaths:
		return codex.Oath(gauntlet.Oath(number))
	default:
		return codex.Boss(gauntlet.Boss(number))
	}
}

// Figures says how much of each tab has been met.
func Figures(codex gauntlet.Codex) []page.Figure {
	var figures []page.Figure
	for tab := range tabCount {
		figures = append(figures, page.Figure{Label: tabs[tab].name, Value: ui.Textf("%d/%d", tab.count(codex, gauntlet.Met), tabs[tab].entries)})
	}
	return figures
}

// Screen is the codex.
type Screen struct {
	*page.Page
	codex gauntlet.Codex
	tab   Tab
}

// New returns a codex, open at a tab.
func New(env *ui.Env, codex gauntlet.Codex, tab Tab, back func()) *Screen {
	s := &Screen{codex: codex, tab: tab % tabCount}
	s.Page = page.New(env, "Codex", "book", back, s.describe)
	s.Header.Bare = true
	s.Costly = true
	return s
}

// Bookmark is what opens a codex again.
type Bookmark struct {
	Tab Tab `json:"tab"`
	// Sample is set if the codex is not the player's.
	Sample *gauntlet.Codex `json:"sample,omitempty"`
}

// Bookmark returns the way back to the page.
func (s *Screen) Bookmark() Bookmark {
	mark := Bookmark{Tab: s.tab}
	if s.Env.Session.Saved().Gauntlet.Novice() && len(s.codex.Relics) > 0 {
		mark.Sample = &s.codex
	}
	return mark
}

func (s *Screen) describe(area geom.Rect) ui.View {
	area.CutTop(10, 0)
	area = area.Inset(max(0, area.W-1120)/2, 0)
	row := area.CutTop(ui.Target+2, 8)
	for tab := range tabCount {
		b := s.Button(tabs[tab].name, row.Column(int(tab), int(tabCount), 6), func() {
			s.tab = tab
			s.Refresh()
		})
		b.Selected = tab == s.tab
	}
	fill := [tabCount]func(*geom.Rect){s.addRelics, s.addOaths, s.addBosses}[s.tab]
	met := ui.Textf("%d of %d met", s.tab.count(s.codex, gauntlet.Met), tabs[s.tab].entries)
	won := ui.Textf("%d ", s.tab.count(s.codex, gauntlet.WonWith)) + tabs[s.tab].won
	s.Section(&area, met, won, fill)
	return s.View.Through(area.Y)
}

// drawMark puts a crown on the corner of an entry that has been won with.
func drawMark(c *paint.Canvas, entry geom.Rect, mark gauntlet.Mark) {
	if mark != gauntlet.WonWith {
		return
	}
	at := entry.At(1, 0).Off(-9, 9)
	c.Edge(entry, 6, 1.5, ui.BrassLight.Flat())
	c.Disc(at, 10, ui.Ink.Flat())
	c.Disc(at, 9, ui.Gold)
	ui.Icon(c, "crown", at, 13, ui.Umber)
}
