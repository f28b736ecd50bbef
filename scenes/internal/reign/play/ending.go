package play

import (
	"fmt"
	"slices"

	"throne/internal/save"
	"throne/internal/sound"
	"throne/scenes/internal/gfx/geom"
	"throne/scenes/internal/gfx/paint"
	"throne/scenes/internal/ui"
	"throne/scenes/internal/ui/page"
	"throne/scenes/internal/ui/titanium"
	"throne/sim/reign"
	"throne/sim/replay"
)

type endingPanel uint8

const (
	outcomePanel endingPanel = iota
	marginsPanel
	turningPanel
	historyPanel
	dynastyPanel
)

var panelNames = [...]string{"Outcome", "Margins", "Turning points", "History", "Dynasty"}

// ending is a finished reign, explained.
type ending struct {
	reign.Verdict
	reign.Hindsight
	// chronicle is a row for each reign of the dynasty.
	chronicle []titanium.Row
	// panels leaves out those for which the deck has nothing.
	panels []endingPanel
	panel  endingPanel
	term   *openTerm
	heir   *reign.Person // that is selected; nil if nobody has a deck
}

// openTerm is a term of a sum, and what moved it.
type openTerm struct {
	name string
	reign.Term
	start  int
	causes []reign.Cause
}

func (s *Screen) review() *ending {
	e := &ending{Verdict: s.reign.Verdict(), Hindsight: s.reign.Hindsight()}
	has := [...]bool{true, len(e.Sums) > 0, len(e.TurningPoints) > 0, e.Starred > 0 || e.Sequel != "", true}
	for panel := range dynastyPanel + 1 {
		if has[panel] {
			e.panels = append(e.panels, panel)
		}
	}
	if i := slices.IndexFunc(e.Heirs, func(p *reign.Person) bool { return s.env.Shelf.Find(p.Deck) != nil }); i >= 0 {
		e.heir = e.Heirs[i]
	}
	for _, saved := range s.dynasty.Reigns {
		if r, err := s.env.Shelf.Resume(saved); err == nil && r.Phase() == reign.Ended {
			first, last := r.Years()
			e.chronicle = append(e.chronicle, titanium.Row{
				Label: fmt.Sprintf("%d to %d", first, last), Color: titanium.Gold, Text: r.Deck().Title + ": " + sentence(r.Verdict().Title),
			})
		}
	}
	return e
}

func (s *Screen) turnTo(panel endingPanel) {
	s.ending.panel, s.ending.term = panel, nil
	s.turn(nextName, succeedName, finishName)
}

const succeedName, finishName = "Succeed", "Finish"

func (s *Screen) endingButton(p *page.Form, r geom.Rect) {
	e := s.ending
	switch {
	case e.panel != dynastyPanel:
		p.Primary(nextName, r, func() { s.turnTo(e.panels[slices.Index(e.panels, e.panel)+1]) })
	case e.heir != nil:
		b := p.Primary(succeedName, r, s.succeed)
		b.Label, b.Cue = "Reign as "+e.heir.Short, sound.Crown
	default:
		p.Primary(finishName, r, s.Leave)
	}
}

func (s *Screen) succeed() {
	heir := s.ending.heir
	deck := s.env.Shelf.Find(heir.Deck)
	if deck == nil { // it was the player's own, and has gone
		s.env.Refuse("No such deck", fmt.Sprintf("The deck %s can no longer be read.", heir.Deck))
		return
	}
	r := reign.Begin(deck, s.NewSeed(), s.reign.Legacy(heir))
	s.begin(s.dynasty.Succeeded(save.ReignOf(r)), r)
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
		tab := p.Button(panelNames[panel], cell, func() { s.turnTo(panel) })
		tab.Selected = panel == e.panel
		if cell.W < roomForName {
			tab.Label = titanium.Number(i + 1)
		}
	})
	page.Skip(area, 4)
	switch {
	case e.term != nil:
		s.causes(p, area)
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
		p.Lines(body, e.Text, titanium.Strong, s.leading)
		var fates []titanium.Row
		for _, fate := range e.Fates {
			fates = append(fates, titanium.Row{Label: fate.Name, Color: titanium.Gold, Text: fate.Text, Indent: 132})
		}
		s.sections(p, body, true, fates)
	})
}

func (s *Screen) margins(p *page.Form, area *geom.Rect) {
	sums := s.ending.Sums
	p.Lines(area, "Each margin is a plain sum. Press a line to see the choices that moved it.", titanium.Aside, 1.4)
	page.Skip(area, 6)
	row := *area
	for i := range sums {
		if area.W < 260*float64(len(sums)) {
			s.sum(p, area, i)
			page.Skip(area, 8)
			continue
		}
		column := row.Column(i, len(sums), 10)
		s.sum(p, &column, i)
		page.Beside(area, column)
	}
}

func (s *Screen) sum(p *page.Form, area *geom.Rect, n int) {
	sum := s.ending.Sums[n]
	p.Box(area, geom.Vec{}, titanium.Card, func(body *geom.Rect) {
		head := body.CutTop(50, 0).Inset(16, 0)
		p.Label(sum.Label, head.At(0, 0.52), titanium.Heading.Fit(head.W-56))
		p.Label(titanium.Signed(sum.Total), head.At(1, 0.52), titanium.Numeral.At(25).In(titanium.ToneColor(toneOf(sum.Total))).Right())
		for i, term := range sum.Terms {
			name := sum.Label + " · " + term.Label
			control := p.Control(name, geom.Rect{}, func() {
				start, causes := s.reign.Causes(n, i)
				s.ending.term = &openTerm{name, term, start, causes}
				s.turn(backName)
			})
			back := func(c *paint.Canvas, r geom.Rect) {
				titanium.Plate(c, r, &control.Control, false)
				c.Text(titanium.Signed(term.Value), r.At(1, 0.5).Off(-34, 0), titanium.Numeral.Right())
				titanium.Icon(c, "forward", r.At(1, 0.5).Off(-18, 0), 14, titanium.Muted)
			}
			control.Rect = p.Box(body, geom.V(16, 13.5), back, func(words *geom.Rect) {
				words.CutRight(52, 0)
				p.Lines(words, term.Label, titanium.Body.At(15), 1.4)
			})
		}
	})
}

func (s *Screen) causes(p *page.Form, area *geom.Rect) {
	term := s.ending.term
	rows := []titanium.Row{{Label: "At first", Color: titanium.Quiet, Text: "It began at " + titanium.Number(term.start) + ".", Indent: 70}}
	for _, cause := range term.causes {
		rows = append(rows, titanium.Row{
			Label: titanium.Number(cause.Entry.Year), Color: titanium.Gold, Indent: 70, Text: sentence(cause.Entry.Title) + " " + briefOf(cause.Entry),
			Chips: []reign.Chip{{Text: titanium.Signed(cause.Change), Tone: toneOf(cause.Change)}},
		})
	}
	if len(term.causes) == 0 {
		rows[0].Text += " Nothing moved it."
	}
	s.backButton(p, area)
	s.titled(p, area, term.name, "Ends at "+titanium.Signed(term.Value), func(body *geom.Rect) { s.rows(p, body, rows) })
}

// swingChip words how a what-if's score differs.
func swingChip(swing int) []reign.Chip {
	switch {
	case swing > 0:
		return []reign.Chip{{Text: fmt.Sprint("Better by ", swing), Tone: reign.Gain}}
	case swing < 0:
		return []reign.Chip{{Text: fmt.Sprint("Worse by ", -swing), Tone: reign.Loss}}
	default:
		return []reign.Chip{{Text: "The same margin"}}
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
			if s.form != single {
				button = words.CutRight(150, 16)
			}
			p.Lines(&words, fmt.Sprintf("%d · %s", w.Was.Year, w.Was.Title), titanium.Micro, 1.5)
			p.Lines(&words, fmt.Sprintf("You chose “%s”. Had you chosen “%s”: %s", w.Was.Choice, w.Label, s.wouldBe(w)), titanium.Body.At(16), 1.4)
			page.Skip(&words, 4)
			titanium.AddChips(p, &words, swingChip(w.Swing))
			if s.form == single {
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

func (s *Screen) succession(p *page.Form, area *geom.Rect) {
	e := s.ending
	closing := "The dynasty’s story ends here."
	if e.heir != nil {
		closing = "The story can go on, with the realm as you leave it."
	}
	s.titled(p, area, "The dynasty", "", func(body *geom.Rect) {
		s.rows(p, body, e.chronicle)
		s.divide(p, body)
		p.Lines(body, closing, titanium.Strong, s.leading)
	})
	for _, heir := range e.Heirs {
		pl := plate{label: heir.Name, icon: heir.Icon, selected: heir == e.heir, do: func() {
			e.heir = heir
			s.refocus(succeedName)
		}}
		if deck := s.env.Shelf.Find(heir.Deck); deck != nil {
			pl.note = deck.Question
		} else {
			pl.locked = "This reign has no deck to play"
		}
		s.choices(p, area, pl)
	}
	page.Skip(area, 4)
	p.Lines(area, "Replay code", titanium.Micro, 1.5)
	p.Lines(area, replay.ReignCode(s.reign), titanium.Aside.At(13), 1.4)
	page.Skip(area, 6)
	actions := [...]struct {
		name string
		do   func()
	}{{"Copy the code", func() { s.env.Copy("Replay code", replay.ReignCode(s.reign)) }}, {"Save the replay", s.exportReplay}, {"Replay from a year", s.toggleLog}}
	ui.Tile(area, len(actions), 160, titanium.Target, 6, func(i int, cell geom.Rect) { p.Button(actions[i].name, cell, actions[i].do) })
}

func (s *Screen) exportReplay() {
	s.env.Session.ExportFile("Replay", fmt.Sprintf("throne-%s-%08x.yaml", s.reign.Deck().ID, uint32(s.reign.Hash())), replay.ReignFile(s.reign))
}
