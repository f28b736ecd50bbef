package hub

import (
	"throne/scenes/internal/geom"
	"throne/scenes/internal/regalia"
	"throne/scenes/internal/ui"
)

// layout is where the hall's parts go. A form leaves out those that are empty.
type layout struct {
	view ui.View

	dais    geom.Vec // where the King stands
	scale   float64  // of the King
	plate   geom.Rect
	figures geom.Rect
	rank    geom.Rect
	column  geom.Rect // the dark ground behind a phone's controls

	// The wide form only.
	hallTab, kingPanel, ladderPanel, footer, form geom.Rect
	// The other forms only.
	ladderSheet geom.Rect
}

// Layout implements [ui.Screen].
func (s *Screen) Layout(v ui.View) {
	s.layout = layout{view: v}
	s.ladder.inline.Rect, s.openLadder.Rect = geom.Rect{}, geom.Rect{}
	area := s.header.Layout(v)
	switch v.Form {
	case ui.Wide:
		s.ladderOpen = false
		s.layOutWide(area)
	case ui.Compact:
		area = area.Inset(0, 10)
		column := area.CutRight(max(340, area.W*0.5), 12)
		s.layout.column = geom.Between(geom.V(column.X-12, 0), v.Bounds.At(1, 1))
		s.layOutColumn(&column, 0)
		s.layOutCorners(area)
	case ui.Tall:
		area = area.Inset(0, 12)
		s.layOutColumn(&area, 290)
		s.layout.column = geom.Between(geom.V(0, area.Bottom()), v.Bounds.At(1, 1))
		s.layOutCorners(area)
	}
	s.ladder.reveal()
}

func (s *Screen) layOutWide(area geom.Rect) {
	l := &s.layout
	l.footer = area.CutBottom(102, 18)
	area.CutTop(14, 0)

	left := area.CutLeft(300, 0)
	tabs := left.CutTop(32, 10)
	l.hallTab = tabs.Column(0, 2, 6)
	s.crucible.Rect = tabs.Column(1, 2, 6).Inset(-6, -6)
	s.crucible.Pad, s.crucible.Icon, s.crucible.Style = 6, "", ui.Label.At(14)
	l.kingPanel = left
	body := ui.PanelBody(left)
	body.CutBottom(8, 0)
	passives, actives := body.CutBottom(60, 36), body.CutBottom(60, 36)
	for i := range 4 {
		s.slots[i].Rect = actives.Column(i, 4, 6)
	}
	s.slots[4].Rect, s.slots[5].Rect, s.slots[6].Rect = passives.Column(0, 4, 6), passives.Column(1, 4, 6), passives.Column(3, 4, 6)
	l.figures = body.CutBottom(54, 0)

	right := area.CutRight(300, 0)
	l.rank = right.CutTop(132, 12)
	right.CutBottom(32, 0) // the seal rises above the footer
	l.ladderPanel = right
	s.ladder.inline.Rect = ui.PanelBody(right).Inset(-4, 0)
	s.placeKing(area.Inset(8, 0), 420)

	bar := l.footer
	s.fight.Rect = geom.Around(bar.CutRight(140, 20).At(0.5, 1).Off(0, -75), 140, 140)
	row := geom.R(bar.X, bar.Y+32, 616, 58)
	for i := range s.tactics {
		s.tactics[i].Rect = row.Column(i, len(s.tactics), 8)
	}
	if bar.CutLeft(row.W, 40); bar.W >= 190 {
		l.form = bar
	}
}

// layOutColumn stacks a phone's controls from the bottom of area, and leaves at
// least spare for the King.
func (s *Screen) layOutColumn(area *geom.Rect, spare float64) {
	const gap = 8
	s.fight.Rect = area.CutBottom(58, gap)
	tactics := area.CutBottom(55, gap)
	for i := range s.tactics {
		b := &s.tactics[i]
		b.Rect, b.Stacked, b.Style = tactics.Column(i, len(s.tactics), 6), true, ui.Label.Tracked(0.08)
	}
	slots := area.CutBottom(min(56, area.W/7-2), gap)
	for i := range s.slots {
		s.slots[i].Rect = slots.Column(i, len(s.slots), 4)
	}
	if area.H >= spare+54+gap+38 {
		s.layout.rank = area.CutBottom(min(60, area.H-spare-54-gap), gap)
	}
	s.layout.figures = area.CutBottom(54, gap)
}

// layOutCorners puts the King in a phone's stage, with a button in each corner.
func (s *Screen) layOutCorners(stage geom.Rect) {
	const side = 58
	s.openLadder.Rect = geom.R(stage.X, stage.Y, side, side)
	s.crucible.Rect = geom.R(stage.Right()-side, stage.Y, side, side)
	s.openLadder.Icon, s.crucible.Icon, s.crucible.Pad = "ladder", "forge", 0
	for _, b := range []*ui.Button{&s.openLadder, &s.crucible} {
		b.Stacked, b.Style = true, ui.Label.At(12).Tracked(0.04)
	}
	s.placeKing(stage, 345)

	safe := s.layout.view.Safe
	sheet := geom.Around(safe.Center(), min(400, safe.W-24), min(680, safe.H-20))
	body := ui.PanelBody(sheet)
	s.layout.ladderSheet = sheet
	s.closeLadder.Rect = body.CutBottom(ui.Target+2, 8)
	s.ladder.list.Rect = body
}

func (s *Screen) placeKing(stage geom.Rect, plateWidth float64) {
	l := &s.layout
	height := 60.0
	if l.view.Form != ui.Wide {
		height = 54
	}
	l.plate = geom.Around(stage.CutBottom(height, 0).Center(), min(plateWidth, stage.W)-40, height)
	if l.view.Form == ui.Wide {
		l.plate.Y -= 10
		stage.CutBottom(36, 0)
	}
	l.scale = min(stage.H/(regalia.Height+38), stage.W/290, 1.4)
	l.dais = stage.At(0.5, 1).Off(0, -14*l.scale)
}
