package play

import (
	"fmt"
	"slices"
	"strings"

	"throne/decks"
	"throne/internal/sound"
	"throne/scenes/internal/gfx/geom"
	"throne/scenes/internal/ui"
	"throne/scenes/internal/ui/page"
	"throne/scenes/internal/ui/titanium"
	"throne/sim/reign"
)

// hasDesk reports whether the foot of the screen holds a control that moves the
// reign on.
func (s *Screen) hasDesk() bool {
	return s.sheet == noSheet && (s.order.plate != nil || s.stage != cardStage || s.ending != nil)
}

// tallestDesk returns the room that any of the card's responses needs.
func (s *Screen) tallestDesk(width float64) float64 {
	tallest := float64(deskHeight)
	if s.ending != nil {
		return titanium.Target + 24
	}
	var measure func(plates []reign.Plate)
	measure = func(plates []reign.Plate) {
		for i := range plates {
			measure(plates[i].Members)
			if len(plates[i].Answers) > 0 {
				trial := *s
				trial.stage, trial.sheet = cardStage, noSheet
				trial.order = order{plate: &plates[i], answer: plates[i].Answers[0], preview: plates[i].Preview}
				tallest = max(tallest, page.Measure(width, trial.desk))
			}
		}
	}
	measure(s.face.Plates)
	return tallest
}

// desk is the foot of the screen: the button that moves the reign on and, where
// there is room, the selected response's terms or the log.
func (s *Screen) desk(p *page.Form, area *geom.Rect) {
	if !s.hasDesk() {
		return
	}
	if s.form != railed {
		s.mainButton(p, area.CutTop(titanium.Target+16, 0).Inset(0, 8))
		return
	}
	rest := *area
	button := rest.CutRight(190, gutter)
	if s.order.plate != nil {
		page.Skip(&rest, 10)
		s.wideTerms(p, &rest)
		page.Skip(&rest, 8)
	} else {
		s.logStrip(p, rest, 130)
		page.Skip(&rest, titanium.Target+24)
		if s.stage == contestStage { // it may have two buttons
			page.Skip(&rest, titanium.Target)
		}
	}
	page.Beside(area, rest)
	s.mainButton(p, geom.Around(button.Center(), button.W, 56))
}

func (s *Screen) mainButton(p *page.Form, r geom.Rect) {
	switch {
	case s.ending != nil:
		s.endingButton(p, r)
	case s.stage == resultStage:
		p.Primary(continueName, r, s.deal)
	case s.stage == contestStage:
		if learn := s.lesson(); learn != nil {
			r = s.lesserButton(p, r, learnName, learn)
		}
		p.Primary(battleName, r, s.fight)
	default:
		if _, ok := s.terms(); ok {
			r = s.lesserButton(p, r, fightName, s.offerFight)
		}
		b := p.Primary(confirmName, r, s.confirm)
		b.Cue = sound.Equip
		switch {
		case !s.order.complete():
			b.Label = "Name someone first"
			b.Disabled = true
		case s.order.pointless:
			b.Label = "Change a name"
			b.Disabled = true
		case s.order.plate.Response.Fallback:
			b.Label = s.order.plate.Label
		case s.order.preview.Contest != nil && r.W < 170:
			b.Label = "Roll"
		case s.order.preview.Contest != nil:
			b.Label = "Confirm and roll"
		}
	}
}

// buysNothing reports whether the answer would pay to rewrite a will as it stands.
// In a player's own deck, naming the same people again may be the point.
func (s *Screen) buysNothing() bool {
	deck := s.reign.Deck()
	return s.reign.Restates(s.order.answer) && decks.Released(deck.ID, deck.Digest) != nil
}

// chooser is a question about the selected response, and its possible answers.
type chooser struct {
	ask     string
	options []option
}

type option struct {
	name, label string
	answer      reign.Answer
	open        bool
}

func pickName(ask string, p *reign.Person) string { return ask + " " + p.Short }

func (s *Screen) choosers() (all []chooser) {
	o, deck := &s.order, s.reign.Deck()
	for n, ask := range o.preview.Questions {
		c := chooser{ask: ask}
		for _, who := range o.candidates(reign.Answer{}, n) {
			a, person := o.answer, deck.People[who-1]
			a.Picks[n] = who
			c.options = append(c.options, option{pickName(ask, person), person.Short, a, slices.Contains(o.candidates(a, n), who)})
		}
		all = append(all, c)
	}
	if contest := o.preview.Contest; contest != nil && contest.Commit != nil && deck.Dice.Commit > 0 {
		c := chooser{ask: "Commit " + contest.Commit.Label}
		for points := range uint8(deck.Dice.Commit + 1) {
			a := o.answer
			a.Commit = points
			open := slices.ContainsFunc(o.plate.Answers, func(legal reign.Answer) bool { return legal.Commit == points })
			c.options = append(c.options, option{fmt.Sprint("Commit ", points), fmt.Sprint(points), a, open})
		}
		all = append(all, c)
	}
	return all
}

// cell returns the width that each of the options needs.
func (c chooser) cell() float64 {
	width := float64(titanium.Target)
	for _, o := range c.options {
		width = max(width, titanium.Heading.At(17).Tracked(0.06).Width(o.label)+18)
	}
	return width
}

func (s *Screen) chooser(p *page.Form, area *geom.Rect, c chooser) {
	p.Lines(area, c.ask, titanium.Micro, 1.3)
	page.Skip(area, 4)
	ui.Tile(area, len(c.options), c.cell(), titanium.Target, 4, func(i int, cell geom.Rect) {
		o := c.options[i]
		b := p.Button(o.name, cell, func() { s.amend(o.answer) })
		b.Label, b.Selected, b.Disabled = o.label, o.answer == s.order.answer, !o.open
	})
}

// reckoning words a roll's bonus, part by part.
func (s *Screen) reckoning(contest *reign.Contest) string {
	parts, total := []string{}, 0
	for _, r := range contest.Reasons {
		parts, total = append(parts, reign.Signed(r.Add)+" "+strings.TrimSuffix(r.Why, ".")), total+r.Add
	}
	if total != contest.Bonus {
		parts = append(parts, "held to "+reign.Signed(contest.Bonus))
	}
	if len(parts) == 0 {
		return "A plain d6."
	}
	return dieSum(contest.Bonus) + ":  " + strings.Join(parts, "  ·  ")
}

// band is one of a roll's four results: its odds, and what it would do.
func (s *Screen) band(p *page.Form, area *geom.Rect, contest *reign.Contest, band reign.Band) {
	faces := contest.Odds[band]
	p.Through(fadeIf(faces == 0), func() {
		head := area.CutTop(16, 4)
		p.Label(band.String(), head.At(0, 0.5), titanium.Tag.At(13).In(bandColor(band)))
		p.Label(fmt.Sprintf("%d in %d", faces, reign.Sides), head.At(0, 0.5).Off(titanium.Tag.At(13).Width(band.String())+9, 0), titanium.Numeral.At(14))
		titanium.AddChips(p, area, orNoChange(contest.Results[band]))
	})
}

func (s *Screen) wideTerms(p *page.Form, area *geom.Rect) {
	o, rest := &s.order, *area
	for _, c := range s.choosers() {
		column := rest.CutLeft(max(titanium.Micro.Width(c.ask)+4, (c.cell()+4)*float64(len(c.options))-3.9), 20)
		s.chooser(p, &column, c)
		page.Beside(area, column)
	}
	contest := o.preview.Contest
	if contest == nil {
		p.Lines(&rest, o.plate.Label, titanium.Heading.At(20), 1.2)
		page.Skip(&rest, 6)
		titanium.AddChips(p, &rest, orNoChange(o.preview.Sure))
		page.Skip(&rest, 6)
		s.rows(p, &rest, forecastRows("", o.preview.Forecasts))
		page.Beside(area, rest)
		return
	}
	for band := range reign.BandCount {
		column := rest.Column(int(band), int(reign.BandCount), 10)
		s.band(p, &column, contest, band)
		page.Beside(area, column)
	}
	page.Skip(area, 4)
	p.Lines(area, s.reckoning(contest), titanium.Aside.At(14), 1.35)
}

// inlineTerms opens beneath the selected plate, where the desk is too narrow for them.
func (s *Screen) inlineTerms(p *page.Form, area *geom.Rect) {
	o, choosers := &s.order, s.choosers()
	contest := o.preview.Contest
	if contest == nil && len(choosers)+len(o.preview.Forecasts) == 0 {
		return
	}
	p.Box(area, geom.V(14, 10), titanium.Panel, func(body *geom.Rect) {
		for _, c := range choosers {
			s.chooser(p, body, c)
			page.Skip(body, 6)
		}
		if contest == nil {
			if len(choosers) > 0 {
				titanium.AddChips(p, body, o.preview.Sure)
				page.Skip(body, 6)
			}
			s.rows(p, body, forecastRows("", o.preview.Forecasts))
			return
		}
		p.Lines(body, s.reckoning(contest), titanium.Aside.At(14), 1.35)
		columns := min(max(1, int(body.W/140)/2*2), int(reign.BandCount))
		for first := 0; first < int(reign.BandCount); first += columns {
			page.Skip(body, 8)
			row := *body
			for i := range columns {
				column := row.Column(i, columns, 8)
				s.band(p, &column, contest, reign.Band(first+i))
				page.Beside(body, column)
			}
		}
	})
}
