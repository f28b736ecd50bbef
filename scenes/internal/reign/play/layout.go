package play

import (
	"throne/scenes/internal/gfx/geom"
	"throne/scenes/internal/ui"
	"throne/scenes/internal/ui/page"
	"throne/scenes/internal/ui/titanium"
)

// form is one of the panel's arrangements.
type form uint8

const (
	railed form = iota // the card and its plates between two rails
	split              // the card scrolls beside its plates
	docked             // the card scrolls above its plates
	single             // everything scrolls in one column
)

// density is the sizes that give way when a card would not fit the screen.
type density struct {
	// year, title and prose are sizes of type. With no year there is no readout.
	year, title, prose, leading float64
	// pad is the space inside a card, and air that inside a plate.
	pad, air float64
	// leastPicture is the room that the picture must be left, or a tighter density is tried.
	leastPicture float64
}

var (
	railedDensities = []density{
		{year: 76, title: 39, prose: 18, leading: 1.5, pad: 12, air: 9, leastPicture: 170},
		{year: 56, title: 31, prose: 17, leading: 1.4, pad: 7, air: 4, leastPicture: 130},
		{year: 44, title: 27, prose: 16, leading: 1.3, pad: 5, air: 2, leastPicture: 96},
		{title: 25, prose: 15, leading: 1.25, pad: 4, air: 1, leastPicture: 48},
	}
	phoneDensity = density{year: 44, title: 24, prose: 16, leading: 1.35, pad: 7, air: 5, leastPicture: 96}
)

// metrics is the arrangement that was chosen for the screen and the card.
type metrics struct {
	density
	form form
	// narrow is set where a column is no wider than a phone.
	narrow  bool
	detail  detail
	picture float64 // its height
}

const (
	gutter = 20
	// footHeight is that of the bar for the log and the main button.
	footHeight = titanium.Target + 12
	// narrowColumn is the width below which a column is laid out as on a phone.
	narrowColumn = 540
)

// part is a piece of the page, which cuts its height from the top of an area.
type part = func(p *page.Form, area *geom.Rect)

func addParts(p *page.Form, area *geom.Rect, parts []part) {
	for _, add := range parts {
		add(p, area)
	}
}

func (s *Screen) describe(geom.Rect) ui.View {
	v := s.compose(s.View)
	s.Focus(s.focus...)
	s.focus = nil
	s.order.fresh = false
	return v
}

func (s *Screen) compose(v ui.View) ui.View {
	if v.Form == ui.Wide {
		return s.composeRailed(v)
	}
	s.metrics = metrics{density: phoneDensity, form: single}
	area := v.Safe.Inset(max(v.Margin(), (v.Safe.W-900)/2), 0)
	area.CutTop(s.barHeight(v.Safe.W), 8)
	switch {
	case s.sheet != noSheet || s.ending != nil:
		return s.composeSingle(v, area)
	case v.Form == ui.Compact:
		return s.composeSplit(v, area)
	default:
		return s.composeDocked(v, area)
	}
}

func (s *Screen) composeRailed(v ui.View) ui.View {
	p := &s.Form
	content := v.Content()
	area := content
	area.CutTop(titanium.BarHeight, 10)
	area.CutBottom(footHeight, 2)
	left := area.CutLeft(geom.Clamp(content.W*0.145, 164, 220), gutter)
	right := area.CutRight(geom.Clamp(content.W*0.24, 276, 320), gutter)
	left.H = min(area.H-4, 720)
	right.H = left.H

	s.fitRailed(area)
	s.yearReadout(p, &area)
	s.stageOrSheet(p, &area)
	s.leftRail(p, &left)
	s.rightRail(p, &right)

	v = v.Through(max(area.Y, left.Y, right.Y) + 2 + footHeight)
	bar := titanium.BottomBar(p, v, footHeight, titanium.Ground)
	s.wideFoot(p, geom.R(content.X, bar.Y, content.W, bar.H), area.X-content.X)
	p.Group.PinBars(s.topBar(p, v), v.Bounds.H-bar.Y)
	return v
}

// fitRailed takes the roomiest density that leaves enough for the picture, which gets what is left.
// It allows for the card as it was dealt too, so that a result does not make it swell.
func (s *Screen) fitRailed(area geom.Rect) {
	densities := railedDensities
	if s.ending != nil { // its panels are of one size, and may scroll
		densities = densities[1:2]
	}
	for _, d := range densities {
		s.metrics = metrics{density: d, form: railed}
		room := area.H - s.heightWithoutPicture(area.W, cardStage, order{})
		if s.stage != cardStage || s.order.group != nil {
			room = min(room, area.H-s.heightWithoutPicture(area.W, s.stage, order{group: s.order.group}))
		}
		s.picture = geom.Clamp(room, d.leastPicture, titanium.SceneHeight(area.W)+4*d.pad)
		if room >= d.leastPicture {
			return
		}
	}
}

func (s *Screen) heightWithoutPicture(width float64, at stage, o order) float64 {
	trial := *s
	trial.stage = at
	trial.order = o
	trial.sheet = noSheet
	return page.Measure(width, trial.yearReadout) + page.Measure(width, trial.stageOrSheet)
}

// composeSplit keeps the plates and the foot in a column under the right thumb.
func (s *Screen) composeSplit(v ui.View, area geom.Rect) ui.View {
	p := &s.Form
	left := area
	right := left.CutRight(area.W*0.48, 10)
	foot := right.CutBottom(footHeight, 0).Inset(0, 6).Off(0, -2)
	s.form = split
	s.narrow = true
	height, fits := s.fitAnswers(right.W, right.H, right.H)
	if !fits {
		return s.composeSingle(v, area)
	}
	answers := right.CutBottom(height, 0)
	above, below := s.splitBand(right.W, right.H)
	s.fitPicture(left.W, left.H)
	p.Through(s.rise, func() { s.card(p, &left) })
	addParts(p, &left, below)
	s.lowerBand(p, &left)

	v = v.Through(left.Y + 8)
	p.Pin = ui.PinTop
	addParts(p, &right, above)
	p.Through(s.rise, func() { s.answers(p, &answers) })
	s.narrowFoot(p, foot)
	p.Group.PinBars(s.topBar(p, v), 0)
	return v
}

// composeDocked keeps the plates at the bottom of the screen.
func (s *Screen) composeDocked(v ui.View, area geom.Rect) ui.View {
	const dockShare, dockPad = 0.5, 6
	p := &s.Form
	s.form = docked
	s.narrow = area.W < narrowColumn
	window := area.H - footHeight - dockPad
	limit := window * dockShare
	withNotes := limit
	if len(s.face.Plates) > 1 { // a lone plate is dealt selected, and its note would hide the picture
		withNotes = min(limit, window-s.leastPicture-s.cardHeightWithoutPicture(area.W))
	}
	height, fits := s.fitAnswers(area.W, withNotes, limit)
	if !fits {
		return s.composeSingle(v, area)
	}
	above, below := s.fitToFold(area.W, window-height)
	fold := area.Y + window - height + dockPad
	addParts(p, &area, above)
	p.Through(s.rise, func() { s.card(p, &area) })
	if len(below) > 0 { // or a slice of the year or the dials would show above the plates
		page.Skip(&area, max(0, fold-area.Y))
	}
	addParts(p, &area, below)
	s.lowerBand(p, &area)

	height += dockPad + footHeight - plateGap
	v = v.Through(area.Y + 8 + height)
	bar := titanium.BottomBar(p, v, height, titanium.Ground)
	dock := geom.R(area.X, bar.Y+dockPad, area.W, bar.H-dockPad)
	p.Through(s.rise, func() { s.answers(p, &dock) })
	s.narrowFoot(p, dock.CutTop(titanium.Target, 0))
	p.Group.PinBars(s.topBar(p, v), v.Bounds.H-bar.Y)
	return v
}

// fitToFold splits the upper band, and has the picture give or take the difference, so that
// no gap is left between the card and the plates.
func (s *Screen) fitToFold(width, height float64) (above, below []part) {
	spare := s.fitPicture(width, height)
	give := min(s.picture/4, s.picture-s.leastPicture)
	above, below = s.splitBand(width, spare+give)
	spare -= page.Measure(width, func(p *page.Form, area *geom.Rect) { addParts(p, area, above) })
	if spare < 0 || len(below) > 0 {
		s.picture = max(s.leastPicture, s.picture+spare)
	}
	return above, below
}

// fitAnswers has the plates say as much as they can within a height. Their notes have a limit of their own.
func (s *Screen) fitAnswers(width, withNotes, limit float64) (height float64, fits bool) {
	for d, most := range [...]float64{fullDetail: withNotes, noNotes: limit, labelsOnly: limit} {
		s.detail = detail(d)
		height = page.Measure(width, s.answers)
		if height <= most {
			return height, true
		}
	}
	return 0, false
}

// fitPicture shortens the picture so that the card may fit a height, and returns what is left of that.
func (s *Screen) fitPicture(width, height float64) (spare float64) {
	room := height - s.cardHeightWithoutPicture(width)
	s.picture = max(s.leastPicture, min(room, titanium.SceneHeight(width)))
	return room - s.picture
}

func (s *Screen) cardHeightWithoutPicture(width float64) float64 {
	trial := *s
	trial.order = order{}
	trial.picture = 0
	return page.Measure(width, trial.card)
}

// composeSingle is for sheets and endings, and for plates that would leave the card no room.
func (s *Screen) composeSingle(v ui.View, area geom.Rect) ui.View {
	p := &s.Form
	s.metrics = metrics{density: phoneDensity, form: single, narrow: area.W < narrowColumn}
	s.picture = min(titanium.SceneHeight(area.W), max(s.leastPicture, area.H/4))
	s.stageOrSheet(p, &area)
	if s.sheet != noSheet {
		v = v.Through(area.Y + 12)
		p.Group.PinBars(s.topBar(p, v), 0)
		return v
	}
	page.Skip(&area, 8)
	addParts(p, &area, s.upperBand())
	s.lowerBand(p, &area)

	v = v.Through(area.Y + 8 + footHeight)
	bar := titanium.BottomBar(p, v, footHeight, titanium.Ground)
	s.narrowFoot(p, geom.R(area.X, bar.Y+6, area.W, titanium.Target))
	p.Group.PinBars(s.topBar(p, v), v.Bounds.H-bar.Y)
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
		default:
			s.card(p, area)
			s.answers(p, area)
		}
	})
}

// answers is the plates, or what takes their place once one has been taken.
func (s *Screen) answers(p *page.Form, area *geom.Rect) {
	switch s.stage {
	case resultStage:
		s.result(p, area)
	case contestStage:
		s.pending(p, area)
	default:
		s.responses(p, area)
	}
}

// bringIntoView scrolls to a part that has just appeared, unless it is pinned.
func (s *Screen) bringIntoView(p *page.Form, r geom.Rect) {
	if s.order.fresh && p == &s.Form && p.Pin == ui.Unpinned {
		s.reveal = r
	}
}

// upperBand is the year and the dials.
func (s *Screen) upperBand() []part {
	dials := func(p *page.Form, area *geom.Rect) {
		s.dialRow(p, area)
		page.Skip(area, 10)
	}
	return []part{s.yearReadout, dials}
}

// splitBand returns as much of the upper band as fits some spare room, and the rest, which follows the card.
func (s *Screen) splitBand(width, room float64) (fits, rest []part) {
	band := s.upperBand()
	for i, piece := range band {
		room -= page.Measure(width, piece)
		if room < 0 {
			return band[:i], band[i:]
		}
	}
	return band, nil
}

// lowerBand is the resources and the people.
func (s *Screen) lowerBand(p *page.Form, area *geom.Rect) {
	crown, people := *area, *area
	sideBySide := area.W >= narrowColumn && len(s.shown().Nameplates()) > 0
	if sideBySide {
		crown, people = area.Column(0, 2, 20), area.Column(1, 2, 20)
	}
	s.strips(p, &crown, 28)
	s.awaited(p, &crown)
	if !sideBySide {
		people.Y = crown.Y + 12
	}
	s.nameplates(p, &people, 100)
	page.Beside(area, crown, people)
}
