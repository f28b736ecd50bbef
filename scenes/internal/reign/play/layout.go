package play

import (
	"throne/scenes/internal/gfx/geom"
	"throne/scenes/internal/ui"
	"throne/scenes/internal/ui/page"
	"throne/scenes/internal/ui/titanium"
)

// form is one of the panel's three arrangements.
type form uint8

const (
	railed form = iota // the stage between two rails
	banded             // the rails as bands above and below it
	single             // one column
)

// metrics is the sizes that give way when a card would not fit the screen.
type metrics struct {
	form form
	// year, title and picture are sizes, and leading is that of the card's prose.
	year, title, picture, leading float64
	// pad is the space inside a card, and air that inside a plate.
	pad, air float64
}

var densities = [...]metrics{
	{year: 92, title: 39, picture: 116, leading: 1.6, pad: 13, air: 10},
	{year: 76, title: 31, picture: 104, leading: 1.45, pad: 10, air: 7},
	{year: 61, title: 31, picture: 92, leading: 1.35, pad: 8, air: 5},
	{year: 49, title: 31, picture: 84, leading: 1.3, pad: 7, air: 4},
}

const (
	gutter = 24
	// deskHeight is what the wide layout keeps for the log, or a response's terms.
	deskHeight = 124
)

func (s *Screen) describe(geom.Rect) ui.View {
	v := s.View
	if v.Form == ui.Wide {
		v = s.composeRailed(v)
	} else {
		v = s.composeStacked(v)
	}
	s.Focus(s.focus...)
	s.focus = nil
	s.order.fresh = false
	return v
}

func (s *Screen) composeRailed(v ui.View) ui.View {
	p := &s.Form
	content := v.Content()
	area := content
	area.CutTop(titanium.BarHeight, 16)
	railHeight := min(area.H-deskHeight-12, 640)
	left, right := area.CutLeft(geom.Clamp(content.W*0.155, 164, 220), gutter), area.CutRight(geom.Clamp(content.W*0.24, 276, 320), gutter)
	left.H, right.H = railHeight, railHeight

	// The density suits the card's longest state, so that selecting moves nothing.
	var desk float64
	for _, s.metrics = range densities {
		desk = s.tallestDesk(content.W)
		if page.Measure(area.W, s.longestStage)+10+desk <= area.H {
			break
		}
	}
	s.yearReadout(p, &area)
	s.stageOrSheet(p, &area)
	s.leftRail(p, &left)
	s.rightRail(p, &right)

	end := max(area.Y, left.Y, right.Y) + 10
	desk = max(page.Measure(content.W, s.desk), min(v.Safe.Bottom()-end, max(desk, v.Safe.Bottom()-right.Y-12)))
	if !s.hasDesk() {
		desk = max(desk, titanium.Target+12)
	}
	v = v.Through(end + desk)
	if s.hasDesk() {
		bar := titanium.BottomBar(p, v, desk, titanium.Surface)
		s.desk(p, &geom.Rect{X: content.X, Y: bar.Y, W: content.W, H: bar.H})
	} else {
		bar := titanium.BottomBar(p, v, desk, titanium.Ground)
		s.logStrip(p, geom.R(content.X, bar.Y, content.W, bar.H), area.X-content.X)
	}
	p.Group.PinBars(s.topBar(p, v), v.Bounds.H-v.Safe.Bottom()+desk)
	return v
}

// longestStage composes the stage as it is with no group open and no result.
func (s *Screen) longestStage(p *page.Form, area *geom.Rect) {
	plain := *s
	plain.order, plain.sheet = order{}, noSheet
	if s.ending == nil {
		plain.stage = cardStage
	}
	plain.yearReadout(p, area)
	plain.stageOrSheet(p, area)
}

func (s *Screen) composeStacked(v ui.View) ui.View {
	p := &s.Form
	s.metrics = densities[1]
	area := v.Safe.Inset(max(v.Margin(), (v.Safe.W-860)/2), 0)
	s.form = banded
	if area.W < 540 {
		s.form, s.title, s.leading, s.air = single, 25, 1.5, 9
	}
	s.year = geom.Clamp(0.08*v.Safe.W, 40, 92)
	top := s.barHeight(v.Safe.W)
	area.CutTop(top, 10)
	content := area

	if s.sheet == noSheet && s.ending == nil {
		s.upperBand(p, &area)
	}
	s.stageOrSheet(p, &area)
	page.Skip(&area, 14)
	if s.sheet == noSheet {
		s.lowerBand(p, &area)
	}

	desk := page.Measure(content.W, s.desk)
	v = v.Through(area.Y + 12 + desk)
	if desk > 0 {
		bar := titanium.BottomBar(p, v, desk, titanium.Surface)
		s.desk(p, &geom.Rect{X: content.X, Y: bar.Y, W: content.W, H: bar.H})
		desk += v.Bounds.H - v.Safe.Bottom()
	}
	p.Group.PinBars(s.topBar(p, v), desk)
	return v
}

func (s *Screen) stageOrSheet(p *page.Form, area *geom.Rect) {
	p.Through(s.rise, func() {
		switch {
		case s.sheet == logSheet:
			s.fullLog(p, area)
		case s.sheet == menuSheet:
			s.menu(p, area)
		case s.sheet == restartSheet:
			s.restart(p, area)
		case s.ending != nil:
			s.endingPanel(p, area)
		case s.stage == resultStage:
			s.card(p, area)
			s.result(p, area)
		case s.stage == contestStage:
			s.card(p, area)
			s.pending(p, area)
		default:
			s.card(p, area)
			s.responses(p, area)
		}
	})
}

// upperBand is the year and the dials.
func (s *Screen) upperBand(p *page.Form, area *geom.Rect) {
	realms := len(s.reign.Deck().Realms)
	dials := *area
	if s.form == banded && realms < 3 {
		year := dials.CutLeft(max(area.W*0.3, area.W-float64(realms)*260), 16).Off(0, 8)
		s.yearReadout(p, &year)
		page.Beside(area, year)
	} else {
		s.yearReadout(p, &dials)
	}
	s.dialRow(p, &dials)
	page.Beside(area, dials)
	page.Skip(area, 12)
}

// lowerBand is the resources, the people and the log.
func (s *Screen) lowerBand(p *page.Form, area *geom.Rect) {
	if s.ending != nil {
		s.dialRow(p, area)
		page.Skip(area, 12)
	}
	crown, people := *area, *area
	sideBySide := s.form == banded && len(s.shown().Nameplates()) > 0
	if sideBySide {
		crown, people = area.Column(0, 2, 20), area.Column(1, 2, 20)
	}
	s.strips(p, &crown, 32)
	s.awaited(p, &crown)
	if !sideBySide {
		people.Y = crown.Y + 12
	}
	s.nameplates(p, &people, 84)
	page.Beside(area, crown, people)
	page.Skip(area, 10)
	s.logLine(p, area)
}
