package forge

import (
	"throne/scenes/internal/gfx/geom"
	"throne/scenes/internal/ui"
	"throne/sim/duel"
)

// layout is where the Crucible's parts go. A form leaves out those that are empty.
type layout struct {
	view ui.View

	stage geom.Rect
	rim   geom.Vec // the middle of the crucible's mouth
	scale float64

	// On a phone the odds give way to the roll in the same panel.
	rarity, elements, sheet         geom.Rect
	stats                           [duel.StatCount]geom.Rect
	legend, radar, element, figures geom.Rect

	footer, steps, prompt geom.Rect
}

// Layout implements [ui.Screen].
func (s *Screen) Layout(v ui.View) ui.View {
	v = v.Filled(800)
	s.layout = layout{view: v}
	s.tabs.Place(geom.Rect{})
	s.melt.pointer.Rect = geom.Rect{}
	l := &s.layout
	area := s.header.Layout(v)
	switch v.Form {
	case ui.Wide:
		s.layOutWide(area)
	case ui.Compact:
		l.footer = area.CutBottom(60, 0)
		row := l.footer.Inset(0, 6)
		s.primary.Rect = row.CutRight(220, 12)
		s.layOutName(row)
		l.sheet = area.CutRight(max(370, area.W*0.55), 8).Inset(0, 7)
		l.stage = area
		s.layOutSheet()
	case ui.Tall:
		l.footer = area.CutBottom(126, 10)
		rows := l.footer.Inset(0, 10)
		s.primary.Rect = rows.CutBottom(52, 8)
		s.layOutName(rows)
		height := 240.0
		if v.Narrow() {
			height += 3 * ui.Target
		} else if area.H > 560 {
			height += 100
		}
		l.sheet = area.CutBottom(height, 0)
		l.stage = area
		s.layOutSheet()
	}
	// The wheel's top is 412 above the rim, and the ribbon ends 90 below it.
	l.scale = min(l.stage.H/560, l.stage.W/490, 1.3)
	l.rim = l.stage.At(0.5, 1).Off(0, -118*l.scale)
	if v.Form != ui.Wide {
		l.scale = min(l.stage.H/505, l.stage.W/440)
		l.rim = l.stage.At(0.5, 1).Off(0, -70*l.scale)
		// A phone scrolls on down to the melting pot.
		below := geom.R(l.footer.X, v.Safe.Bottom()+4, l.footer.W, meltHeight)
		if s.state.Crowned() {
			s.melt.place(below)
			s.melt.pointer.Rect = geom.R(l.stage.X, l.stage.Y+10, 56, 54)
			l.view = v.Through(below.Bottom() + 12)
		}
	}
	return l.view
}

func (s *Screen) layOutName(r geom.Rect) {
	s.layout.prompt = r
	s.suggest.Rect = r.CutRight(r.H+2, 8)
	s.name.Rect = r
}

func (s *Screen) layOutWide(area geom.Rect) {
	l := &s.layout
	l.footer = area.CutBottom(102, 0)
	l.stage = area
	left, right := l.stage.CutLeft(300, 0), l.stage.CutRight(380, 0)

	left.CutTop(14, 0)
	left.CutBottom(18, 0)
	if s.state.Crowned() {
		s.tabs.Place(left.CutTop(ui.TabsHeight, 9))
		s.melt.place(left.CutBottom(meltHeight, 12))
	} else {
		l.elements = left.CutBottom(left.H*0.44, 12)
	}
	l.rarity = left

	right.CutTop(14, 0)
	right.CutBottom(18, 0)
	l.sheet = right
	body := ui.PanelBody(right)
	l.figures = body.CutBottom(54, 4)
	// The legend is the first thing to go when the stats need their full height.
	spare := body.H - float64(duel.StatCount)*ui.Target
	middle := body.CutBottom(geom.Clamp(spare-26, 112, 170), 0)
	l.radar = middle.CutLeft(184, 16)
	l.element = middle
	spare -= middle.H
	if spare > 20 {
		l.legend = body.CutBottom(min(spare, 38), 0)
	}
	for stat := range duel.StatCount {
		row := body.Row(int(stat), int(duel.StatCount), 0)
		l.stats[stat] = row
		s.placeSteppers(stat, row)
	}

	bar := l.footer
	l.steps = bar.CutLeft(300, 0)
	s.primary.Rect = bar.CutRight(380, 0).Inset(0, 22).Off(0, 6)
	s.layOutName(geom.Around(bar.Center().Off(0, 8), min(406, bar.W-40), 54))
}

// layOutSheet arranges the roll on a phone: the stats in two columns, so that
// their buttons can be large.
func (s *Screen) layOutSheet() {
	l := &s.layout
	l.rarity = l.sheet
	body := l.sheet.Inset(14, 12)
	l.legend = body.CutTop(24, 2)
	l.figures = body.CutBottom(50, 4)
	columns := 2
	if l.view.Narrow() {
		columns = 1
	} else if body.H >= 104+3*ui.Target {
		middle := body.CutBottom(104, 0)
		l.radar, l.element = middle.Column(0, 2, 0), middle.Column(1, 2, 0)
	}
	for stat := range duel.StatCount {
		cell := body.Row(int(stat)/columns, int(duel.StatCount)/columns, 0).Column(int(stat)%columns, columns, 8)
		l.stats[stat] = cell
		s.placeSteppers(stat, cell)
	}
}

func (s *Screen) placeSteppers(stat duel.Stat, cell geom.Rect) {
	for _, b := range [...]*ui.Button{&s.plus[stat], &s.minus[stat]} {
		b.Place(geom.Around(cell.CutRight(ui.Target, 0).Center(), 34, 35))
	}
}
