package replay

import (
	"throne/internal/save"
	"throne/scenes/internal/duel/stage"
	"throne/scenes/internal/gfx/geom"
	"throne/scenes/internal/ui"
)

// layout is where the replay's parts go. A form leaves out those that are empty.
type layout struct {
	view                             ui.View
	stage, strip                     geom.Rect
	title, meter, vitals, clock, log geom.Rect
	timeline                         stage.Timeline
}

// Layout implements [ui.Screen].
func (s *Screen) Layout(v ui.View) ui.View {
	if !ui.Upright(v.Safe) {
		v = v.Whole()
	}
	s.layout = layout{view: v}
	switch v.Form {
	case ui.Wide:
		s.layOutWide()
	case ui.Compact:
		s.layOutCompact()
	default:
		s.layOutTall()
	}
	s.arrange()
	if s.env.Streaming() {
		s.layout.view = v.Whole()
	}
	return s.layout.view
}

func (l *layout) fitStage(room geom.Rect) {
	scale := min(room.W/stage.Stage.W, room.H/stage.Stage.H)
	l.stage = geom.Around(room.Center(), stage.Stage.W*scale, stage.Stage.H*scale)
}

func (s *Screen) placeBar(r geom.Rect) {
	s.layout.clock = s.bar.Place(r)
	s.layout.timeline = s.show.Timeline(s.bar.Timeline.Rect)
}

func (s *Screen) layOutWide() {
	l := &s.layout
	area := l.view.Safe
	l.strip = area.CutBottom(198, 0)
	s.placeBar(l.strip.Inset(24, 6))
	s.export.Rect = l.clock.CutRight(200, 8)
	s.bar.Copy.Rect = l.clock.CutRight(170, 8)

	side := area.CutRight(max(330, area.W-area.H*stage.Stage.W/stage.Stage.H), 0).Inset(14, 10)
	l.fitStage(area)
	s.placeTitle(side.CutTop(ui.Target, 8))
	l.meter = side.CutTop(meterHeight, 12)
	l.log = side
}

func (s *Screen) placeTitle(row geom.Rect) {
	s.back.Rect = row.CutLeft(ui.Target, 0)
	s.bar.Stream.Rect = row.CutRight(ui.Target, 4)
	s.star.Rect = row.CutRight(ui.Target, 4)
	s.layout.title = row
}

func (s *Screen) layOutCompact() {
	l := &s.layout
	area := l.view.Safe
	l.strip = area.CutBottom(126, 0)
	s.placeBar(l.strip.Inset(8, 3))

	side := area.CutRight(max(176, area.W-area.H*stage.Stage.W/stage.Stage.H), 0).Inset(8, 4)
	l.fitStage(area)
	s.placeTitle(side.CutTop(ui.Target, 4))
	s.export.Rect = side.CutBottom(ui.Target, 2)
	s.bar.Copy.Rect = side.CutBottom(ui.Target, 2)
	l.meter = geom.Around(side.Center(), side.W, meterHeight)
}

func (s *Screen) layOutTall() {
	l := &s.layout
	area := l.view.Content()
	s.placeTitle(area.CutTop(ui.Target+8, 0).Inset(0, 4))
	top := area.CutTop(l.view.Safe.W*stage.Stage.H/stage.Stage.W, 10)
	l.stage = geom.R(l.view.Safe.X, top.Y, l.view.Safe.W, top.H)
	l.vitals = area.CutTop(stage.VitalsHeight, 6)
	s.placeBar(area.CutTop(249, 6))
	row := area.CutTop(48, 12)
	s.bar.Copy.Rect = row.CutLeft(row.W*0.46, 6)
	s.export.Rect = row
	l.log = area.CutTop(max(200, area.H-12), 12)
	l.view = l.view.Through(area.Y)
}

// arrange makes the controls show how things stand.
func (s *Screen) arrange() {
	l := &s.layout
	switch s.env.Session.Settings().Graph {
	case save.LiveGraph:
		l.timeline.Veil(s.bar.At)
		s.graph.Icon = "eye"
	case save.NoGraph:
		l.timeline.Veil(-1)
		s.graph.Icon = "eye-shut"
	default:
		s.graph.Icon = "graph"
	}
	s.star.Selected = s.favourite()
	s.star.Icon = "star"
	if s.star.Selected {
		s.star.Icon = "star-full"
	}
	ui.Abridge(&s.bar.Copy, &s.export)
	s.log.Show(!l.log.Empty(), l.log, s.show.Tick(s.after(0)))
}
