package replay

import (
	"throne/internal/save"
	"throne/scenes/internal/duel/stage"
	"throne/scenes/internal/gfx/geom"
	"throne/scenes/internal/ui"
)

// layout is where the theatre's parts go. A form leaves out those that are empty.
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
	if s.arrange(); s.env.Streaming() {
		s.layout.view = v.Whole()
	}
	return s.layout.view
}

func (l *layout) fitStage(room geom.Rect) {
	scale := min(room.W/stage.Stage.W, room.H/stage.Stage.H)
	l.stage = geom.Around(room.Center(), stage.Stage.W*scale, stage.Stage.H*scale)
}

func (s *Screen) placeTimeline(r geom.Rect) {
	s.layout.timeline, s.scrubber.Rect = s.player.show.Timeline(r), r
}

// placeTransport cuts the player's own controls from the left of a row.
func (s *Screen) placeTransport(row *geom.Rect, side, gap float64) {
	for i := range s.transport {
		s.transport[i].Rect = row.CutLeft(side, gap)
	}
	row.CutLeft(2*gap, 0)
	s.speed.Place(row.CutLeft(2*ui.Target+46, 2*gap))
	s.loop.Rect = row.CutLeft(side, gap)
}

func (s *Screen) layOutWide() {
	l := &s.layout
	area := l.view.Safe
	l.strip = area.CutBottom(198, 0)
	strip := l.strip.Inset(24, 0)
	strip.CutBottom(8, 0)
	row := strip.CutBottom(ui.Target, 6)
	s.placeTransport(&row, 48, 4)
	s.graph.Rect = row.CutLeft(48, 14)
	s.export.Rect, s.copy.Rect = row.CutRight(200, 8), row.CutRight(170, 8)
	l.clock = row
	strip.CutTop(4, 0)
	s.placeTimeline(strip)

	side := area.CutRight(max(330, area.W-area.H*stage.Stage.W/stage.Stage.H), 0).Inset(14, 10)
	l.fitStage(area)
	s.placeTitle(side.CutTop(ui.Target, 8))
	l.meter, l.log = side.CutTop(meterHeight, 12), side
}

func (s *Screen) placeTitle(row geom.Rect) {
	s.back.Rect = row.CutLeft(ui.Target, 0)
	s.stream.Rect, s.star.Rect = row.CutRight(ui.Target, 4), row.CutRight(ui.Target, 4)
	s.layout.title = row
}

func (s *Screen) layOutCompact() {
	l := &s.layout
	area := l.view.Safe
	l.strip = area.CutBottom(126, 0)
	strip := l.strip.Inset(8, 3)
	row := strip.CutBottom(ui.Target, 6)
	s.placeTransport(&row, ui.Target, 1)
	s.graph.Rect, l.clock = row.CutLeft(ui.Target, 8), row
	s.placeTimeline(strip)

	side := area.CutRight(max(176, area.W-area.H*stage.Stage.W/stage.Stage.H), 0).Inset(8, 4)
	l.fitStage(area)
	s.placeTitle(side.CutTop(ui.Target, 4))
	s.export.Rect, s.copy.Rect = side.CutBottom(ui.Target, 2), side.CutBottom(ui.Target, 2)
	l.meter = geom.Around(side.Center(), side.W, meterHeight)
}

func (s *Screen) layOutTall() {
	l := &s.layout
	area := l.view.Content()
	s.placeTitle(area.CutTop(ui.Target+8, 0).Inset(0, 4))
	top := area.CutTop(l.view.Safe.W*stage.Stage.H/stage.Stage.W, 10)
	l.stage = geom.R(l.view.Safe.X, top.Y, l.view.Safe.W, top.H)
	l.vitals = area.CutTop(stage.VitalsHeight, 6)
	s.placeTimeline(area.CutTop(144, 8))
	ui.Tile(&area, len(s.transport), ui.Target, 48, 4, func(i int, cell geom.Rect) { s.transport[i].Rect = cell })
	row := area.CutTop(ui.Target, 6)
	s.graph.Rect, s.loop.Rect = row.CutRight(ui.Target, 2), row.CutRight(ui.Target, 2)
	s.speed.Place(row.CutLeft(min(row.W, 2*ui.Target+46), 10))
	l.clock = row
	row = area.CutTop(48, 12)
	s.copy.Rect, s.export.Rect = row.CutLeft(row.W*0.46, 6), row
	l.log = area.CutTop(max(200, area.H-12), 12)
	l.view = l.view.Through(area.Y)
}

// arrange makes the controls show how things stand.
func (s *Screen) arrange() {
	l, p, graph := &s.layout, &s.player, s.env.Session.Settings().Graph
	switch s.graph.Icon = "graph"; graph {
	case save.LiveGraph:
		l.timeline.Veil(p.seconds)
		s.graph.Icon = "eye"
	case save.NoGraph:
		l.timeline.Veil(-1)
		s.graph.Icon = "eye-shut"
	}
	play := &s.transport[playButton]
	if play.Icon = "play"; p.playing() || p.held && !p.paused {
		play.Icon = "pause"
	}
	if s.star.Icon, s.star.Selected = "star", s.favourite(); s.star.Selected {
		s.star.Icon = "star-full"
	}
	s.loop.Selected = p.looping
	s.speed.Less.Disabled, s.speed.More.Disabled = p.rate == 0, p.rate == len(Rates)-1
	ui.Abridge(&s.copy, &s.export)
	s.log.Show(!l.log.Empty(), l.log, p.show.Tick(p.after(0)))
}
