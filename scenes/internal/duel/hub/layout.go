package hub

import (
	"throne/scenes/internal/gfx/geom"
	"throne/scenes/internal/kingart"
	"throne/scenes/internal/ui"
)

// layout is where the hall's parts go. A form leaves out those that are empty.
type layout struct {
	view ui.View

	dais    geom.Vec // where the King stands
	scale   float64  // of the King
	plate   geom.Rect
	figures geom.Rect
	column  geom.Rect // the dark ground behind a phone's controls

	candlePanel, candles, dust geom.Rect
	tacticOrder                geom.Rect // a line under an upright phone's tactics

	// The wide form only.
	kingPanel, footer, terms geom.Rect
}

const (
	gap        = 8
	cornerSide = 58
)

// Layout implements [ui.Screen].
func (s *Screen) Layout(v ui.View) ui.View {
	v = v.Filled(940)
	s.layout = layout{view: v}
	s.tabs.Place(geom.Rect{})
	s.ladder.Rect, s.relics.Rect, s.crucible.Rect = geom.Rect{}, geom.Rect{}, geom.Rect{}
	for i := range s.slots {
		s.slots[i].Rect = geom.Rect{}
	}
	area := s.header.Layout(v)
	s.header.PlaceFoot(v, &s.controls)
	switch v.Form {
	case ui.Wide:
		s.layOutWide(area)
	case ui.Compact:
		area = area.Inset(0, 9)
		column := area.CutRight(max(340, area.W*0.5), 12)
		s.layout.column = geom.Between(geom.V(column.X-12, 0), v.Bounds.At(1, 1))
		column = geom.Around(column.Center(), column.W, min(column.H, 360))
		s.layOutColumn(&column, 0)
		s.layOutStage(area)
	case ui.Tall:
		area.CutBottom(s.header.FootHeight(v), 0)
		area = area.Inset(0, 12)
		s.layOutColumn(&area, 280)
		s.layout.column = geom.Between(geom.V(0, area.Bottom()), v.Bounds.At(1, 1))
		s.layOutStage(area)
	}
	return v
}

func (s *Screen) layOutWide(area geom.Rect) {
	l := &s.layout
	l.footer = area.CutBottom(102, 18)
	area.CutTop(14, 0)

	left := area.CutLeft(300, 0)
	s.tabs.Place(left.CutTop(ui.TabsHeight, 9))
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
	right.CutBottom(32, 0) // the seal rises above the footer
	l.candlePanel = right.CutTop(318, 12)
	body = ui.PanelBody(l.candlePanel).Inset(6, 0)
	l.dust = body.CutBottom(kingart.DustHeight+20, 14)
	s.redeem.Rect = body.CutBottom(48, 8)
	l.candles = body
	s.ladder.Rect = right

	corners := area.Inset(14, 0)
	s.sparring.Rect, s.record.Rect = geom.R(corners.X, corners.Y, 64, 60), geom.R(corners.Right()-64, corners.Y, 64, 60)
	s.looks.Rect = s.sparring.Rect.Off(0, 60+gap)
	s.placeKing(area.Inset(8, 0), 400)

	bar := l.footer
	s.fight.Rect = geom.Around(bar.CutRight(140, 20).At(0.5, 1).Off(0, -75), 140, 140)
	row := geom.R(bar.X, bar.Y+32, 616, 58)
	for i := range s.tactics {
		s.tactics[i].Rect = row.Column(i, len(s.tactics), 8)
	}
	bar.CutLeft(row.W, 20)
	l.terms = bar
	s.rival.Rect = bar.CutRight(min(bar.W, 400), 0).Inset(0, (bar.H-rivalHeight)/2)
}

// layOutColumn stacks a phone's controls from the bottom of area. The King's figures and
// his loadout are shown only if that still leaves spare for him.
func (s *Screen) layOutColumn(area *geom.Rect, spare float64) {
	l, narrow := &s.layout, s.layout.view.Narrow()
	// tile fills the bottom of the column with n controls, in one row or two.
	tile := func(n int, height float64, place func(int, geom.Rect)) {
		rows := 1
		if narrow {
			rows = 2
		}
		across := (n + rows - 1) / rows
		block := area.CutBottom(float64(rows)*(height+6)-6, gap)
		ui.Tile(&block, n, block.W/float64(across)-7, height, 6, place)
	}
	tacticHeight := 46.0
	if area.H > 620 {
		tacticHeight = 68
	}
	if !narrow {
		s.layOutFight(area)
	}
	if l.view.Form == ui.Tall {
		l.tacticOrder = area.CutBottom(14, 4)
	}
	tile(len(s.tactics), tacticHeight, func(i int, cell geom.Rect) { s.tactics[i].Rect = cell })

	if narrow {
		l.candlePanel = area.CutBottom(186, gap)
		body := l.candlePanel.Inset(16, 11)
		l.candles = body.CutTop(78, 4)
		s.redeem.Rect, l.dust = body.CutTop(ui.Target, 4), body
		corners := []*ui.Button{&s.relics, &s.crucible, &s.sparring, &s.record}
		if !s.looks.Hidden {
			corners = append(corners, &s.looks)
		}
		tile(len(corners), 55, func(i int, cell geom.Rect) { corners[i].Rect = cell })
		l.figures = area.CutBottom(54, gap)
		s.layOutFight(area) // the page scrolls, and FIGHT should be on its first screen
		return
	}
	l.candlePanel = area.CutBottom(98, gap)
	body := l.candlePanel.Inset(16, 10)
	l.candles = body.CutLeft(body.W*0.52, 8)
	s.redeem.Rect, l.dust = body.CutTop(ui.Target, 2), body
	height := min(54, area.W/7-2)
	if area.H-54-height-2*gap >= spare {
		row := area.CutBottom(height, gap)
		for i := range s.slots {
			s.slots[i].Rect = row.Column(i, len(s.slots), 4)
		}
	}
	if s.rival.Hidden || area.H-54 >= spare {
		l.figures = area.CutBottom(54, gap)
	}
}

// layOutFight puts FIGHT at the bottom of area, under the rival whom it brings.
func (s *Screen) layOutFight(area *geom.Rect) {
	if s.rival.Hidden {
		s.fight.Rect = area.CutBottom(58, gap)
		return
	}
	height := 58.0
	if s.layout.view.Form == ui.Compact {
		height = 48
	}
	s.fight.Rect = area.CutBottom(height, 6)
	s.rival.Rect = area.CutBottom(rivalHeight, gap)
}

// layOutStage puts the King in a phone's stage, with buttons down both sides.
func (s *Screen) layOutStage(stage geom.Rect) {
	if !s.layout.view.Narrow() {
		above := stage.H - cornerSide - gap // the name plate
		height := min(cornerSide, (above-gap)/3)
		s.relics.Rect = geom.R(stage.X, stage.Y, cornerSide, height)
		s.crucible.Rect = geom.R(stage.Right()-cornerSide, stage.Y, cornerSide, height)
		down := above - height
		s.sparring.Rect, s.record.Rect = s.relics.Rect.Off(0, down), s.crucible.Rect.Off(0, down)
		s.looks.Rect = s.relics.Rect.Off(0, min(down/2, height+gap))
	}
	s.placeKing(stage, 345)
}

func (s *Screen) placeKing(stage geom.Rect, plateWidth float64) {
	l := &s.layout
	height := 60.0
	if l.view.Form != ui.Wide {
		height = min(54, stage.W/5)
	}
	l.plate = geom.Around(stage.CutBottom(height, 0).Center(), min(plateWidth, stage.W)-40, height)
	width := stage.W
	if l.view.Form == ui.Wide {
		l.plate.Y -= 10
		stage.CutBottom(36, 0)
	} else if !l.view.Narrow() {
		width -= 1.5 * cornerSide  // his weapon must clear the buttons
		stage = stage.Inset(0, 13) // and the dais must show above the plate
	}
	l.scale = min(stage.H/(kingart.Height+38), width/300, 1.4)
	l.dais = stage.At(0.5, 1).Off(0, -14*l.scale)
}
