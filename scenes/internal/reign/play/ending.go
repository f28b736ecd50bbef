package play

import (
	"cmp"
	"fmt"
	"slices"

	"throne/scenes/internal/gfx/geom"
	"throne/scenes/internal/ui"
	"throne/scenes/internal/ui/page"
	"throne/scenes/internal/ui/titanium"
	"throne/sim/reign"
)

type endingPanel uint8

const (
	outcomePanel endingPanel = iota
	marginsPanel
	turningPanel
	historyPanel
	dynastyPanel
)

// panelTabs has an icon for each, for where there is no room for its name.
var panelTabs = [...]struct{ name, icon string }{
	outcomePanel: {"Outcome", "crown"},
	marginsPanel: {"Margins", "scales"},
	turningPanel: {"Turning points", "swap"},
	historyPanel: {"History", "book"},
	dynastyPanel: {"Dynasty", "people"},
}

// ending is a finished reign, explained.
type ending struct {
	reign.Verdict
	reign.Hindsight
	// reigns is every finished reign of the dynasty.
	reigns []*reign.Reign
	// panels leaves out those for which the deck has nothing.
	panels []endingPanel
	panel  endingPanel
	term   *openTerm
	heir   *reign.Person // that is selected; nil if there is none
	// closing is set while the heir's epilogue is up.
	closing bool
}

func (s *Screen) review() *ending {
	e := &ending{Verdict: s.reign.Verdict(), Hindsight: s.reign.Hindsight(), reigns: s.finishedReigns()}
	has := [...]bool{true, len(e.Sums) > 0, len(e.TurningPoints) > 0, e.Starred > 0 || e.Sequel != "", true}
	for panel := range dynastyPanel + 1 {
		if has[panel] {
			e.panels = append(e.panels, panel)
		}
	}
	if len(e.Heirs) > 0 {
		playable := slices.IndexFunc(e.Heirs, func(heir *reign.Person) bool { return s.deckOf(heir) != nil })
		e.heir = e.Heirs[max(0, playable)]
	}
	return e
}

func (s *Screen) turnTo(panel endingPanel) {
	s.ending.panel = panel
	s.ending.term = nil
	s.ending.closing = false
	s.turn(nextName, succeedName, epilogueName, finishName)
}

func (s *Screen) endingButton(p *page.Form, r geom.Rect) {
	e := s.ending
	if e.panel == dynastyPanel {
		s.successionButton(p, r)
		return
	}
	p.Primary(nextName, r, func() { s.turnTo(e.panels[slices.Index(e.panels, e.panel)+1]) })
}

func (s *Screen) endingPanel(p *page.Form, area *geom.Rect) {
	e := s.ending
	const gap, roomForName = 4, 96
	row, others := *area, float64(len(e.panels)-1)*(titanium.Target+gap)
	ui.Tile(area, len(e.panels), titanium.Target, titanium.Target, gap, func(i int, cell geom.Rect) {
		panel := e.panels[i]
		if cell.W < roomForName && area.W-others >= roomForName { // the open one can have its name
			cell.X, cell.W = row.X, titanium.Target
			if panel == e.panel {
				cell.W = area.W - others
			}
			row.CutLeft(cell.W, gap)
		}
		tab := p.Button(panelTabs[panel].name, cell, func() { s.turnTo(panel) })
		tab.Selected = panel == e.panel
		if cell.W < roomForName {
			tab.Label = ""
			tab.Icon = panelTabs[panel].icon
		}
	})
	page.Skip(area, 4)
	switch {
	case e.term != nil:
		s.causes(p, area)
	case e.closing:
		s.epilogue(p, area)
	case e.panel == outcomePanel:
		s.outcome(p, area)
	case e.panel == marginsPanel:
		s.margins(p, area)
	case e.panel == turningPanel:
		s.turningPoints(p, area)
	case e.panel == historyPanel:
		s.besideHistory(p, area)
	default:
		s.succession(p, area)
	}
}

func (s *Screen) outcome(p *page.Form, area *geom.Rect) {
	e, note := s.ending, "The outcome"
	if e.Historical && !s.reign.Deck().Counterfactual {
		note = "As in history"
	}
	s.titled(p, area, e.Title, note, func(body *geom.Rect) {
		s.scene(p, body, cmp.Or(e.Picture, "coronation"))
		p.Lines(body, e.Text, titanium.Strong.At(s.prose), s.leading)
		s.divide(p, body)
		s.scoreLine(p, body)
		var fates []titanium.Row
		for _, fate := range e.Fates {
			fates = append(fates, titanium.Row{Label: fate.Name, Color: titanium.Gold, Text: fate.Text, Indent: 132})
		}
		s.sections(p, body, true, fates)
	})
}

// swingChip words how a what-if's score differs.
func swingChip(swing int) []reign.Chip {
	switch {
	case swing > 0:
		return []reign.Chip{{Text: fmt.Sprint("Score better by ", swing), Tone: reign.Gain}}
	case swing < 0:
		return []reign.Chip{{Text: fmt.Sprint("Score worse by ", -swing), Tone: reign.Loss}}
	default:
		return []reign.Chip{{Text: "The same score"}}
	}
}

func (s *Screen) wouldBe(w reign.WhatIf) string {
	if w.Title == s.ending.Title {
		return "the same ending."
	}
	return sentence(w.Title)
}

func (s *Screen) turningPoints(p *page.Form, area *geom.Rect) {
	s.titled(p, area, "Turning points", "", func(body *geom.Rect) {
		p.Lines(body, "Your reign was played again with each answer changed in turn, and the same dice. These mattered most.", titanium.Aside, 1.4)
		for _, w := range s.ending.TurningPoints {
			s.divide(p, body)
			words, button := *body, *body
			if !s.narrow {
				button = words.CutRight(150, 16)
			}
			p.Lines(&words, fmt.Sprintf("%d · %s", w.Was.Year, w.Was.Title), titanium.Micro, 1.5)
			p.Lines(&words, fmt.Sprintf("You chose “%s”. Had you chosen “%s”: %s", w.Was.Choice, w.Label, s.wouldBe(w)), titanium.Body.At(16), 1.4)
			page.Skip(&words, 4)
			titanium.AddChips(p, &words, swingChip(w.Swing))
			if s.narrow {
				button.Y = words.Y + 8
			}
			p.Button(fmt.Sprint("Replay from ", w.Was.Year), button.CutTop(titanium.Target, 0), func() { s.replayFrom(w.Move) })
			page.Beside(body, words, button)
		}
	})
}

func (s *Screen) besideHistory(p *page.Form, area *geom.Rect) {
	e := s.ending
	var departures, sequel []titanium.Row
	for _, w := range e.Departures {
		departures = append(departures, titanium.Row{
			Label: titanium.Number(w.Was.Year), Color: titanium.Gold, Indent: 60, Chips: swingChip(w.Swing),
			Text: fmt.Sprintf("%s You chose “%s”, and history “%s”, which would have given %s", sentence(w.Was.Title), w.Was.Choice, w.Label, s.wouldBe(w)),
		})
	}
	if e.Sequel != "" {
		sequel = []titanium.Row{{Label: "What really followed", Color: titanium.Teal, Indent: 60, Text: e.Sequel}}
	}
	s.titled(p, area, "Beside history", "", func(body *geom.Rect) {
		if e.Starred > 0 {
			p.Lines(body, fmt.Sprintf("You gave history’s answer on %d of %d cards.", e.Matched, e.Starred), titanium.Strong, s.leading)
		}
		s.sections(p, body, e.Starred > 0, departures, sequel)
	})
}
