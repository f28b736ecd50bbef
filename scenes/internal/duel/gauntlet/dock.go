package gauntlet

import (
	"fmt"

	"throne/scenes/internal/duel/gauntletart"
	"throne/scenes/internal/gfx/geom"
	"throne/scenes/internal/gfx/paint"
	"throne/scenes/internal/ui"
	"throne/sim/duel"
	"throne/sim/gauntlet"
)

// dockKind is how much of the player's build the bar along the bottom shows.
type dockKind uint8

const (
	noDock     dockKind = iota
	buttonDock          // none of it
	briefDock           // what there is room for, since nothing can be moved
	fullDock            // every place
)

const (
	slotCount  = int(gauntlet.FirstBench)
	benchCount = int(gauntlet.PlaceCount - gauntlet.FirstBench)
)

func (s *Screen) dockHeight(kind dockKind) float64 {
	switch kind {
	case buttonDock:
		return s.byForm(72, 54, 62)
	case briefDock:
		return s.byForm(152, 56, 110)
	case fullDock:
		return s.byForm(152, 56, 166)
	default:
		return 0
	}
}

func (s *Screen) addDock(r geom.Rect, now *step) {
	if now.dock == noDock {
		return
	}
	view := s.View
	top := r.Y
	s.Paint(func(c *paint.Canvas, _ ui.Time) {
		ui.Footer(c, view, top)
		ui.Grain(c, geom.R(0, top+4, view.Bounds.W, view.Bounds.H-top-4))
	})
	switch {
	case now.dock == buttonDock:
		s.addCommands(r.Inset(max(0, r.W-520)/2, s.byForm(10, 4, 6)), now)
	case s.wide():
		s.addWideDock(r.Inset(0, 6), now)
	case s.tall():
		s.addTallDock(r.Inset(0, 6), now)
	default:
		s.addCompactDock(r.Inset(0, 5), now)
	}
}

func (s *Screen) addWideDock(r geom.Rect, now *step) {
	s.addSeal(r.CutRight(136, 10), now.next)
	meters := r.CutRight(max(250, r.W-780), 12)
	shown := s.leadingAffinities()
	for i := range 3 {
		s.addMeter(meters.Row(i, 3, 2), shown[i])
	}
	bench := r.CutRight(162, 12)
	s.Label("Bench", bench.CutTop(24, 0).At(0, 0.4), ui.Label)
	s.addPlaces(bench.CutTop(58, 8), gauntlet.FirstBench, benchCount)
	s.addCommand(bench.Inset(0, 2), now.other)

	heads := r.CutTop(24, 0)
	names := r.CutBottom(24, 0)
	s.Label("Actives", heads.At(0, 0.4).Off(3, 0), ui.Label)
	s.Label("Passives", heads.Column(4, slotCount, 0).At(0, 0.4).Off(3, 0), ui.Label)
	s.Label(s.run.Build.SlotKind(gauntlet.WeaponPlace).String(), heads.Column(6, slotCount, 0).At(0, 0.4).Off(3, 0), ui.Label)
	s.addPlaces(r, 0, slotCount)
	for i, held := range s.run.Build.Places[:slotCount] {
		if held.ID != duel.NoRelic {
			cell := names.Column(i, slotCount, 0)
			s.Label(held.ID.ShortName(), cell.At(0.5, 0.62), ui.Caption.At(13).In(ui.Cream).Centered().Elide(cell.W-2))
		}
	}
}

func (s *Screen) addTallDock(r geom.Rect, now *step) {
	s.addCommands(r.CutBottom(48, 4), now)
	row := r.CutBottom(46, 6)
	if now.dock == fullDock {
		s.addPlaces(r.CutBottom(48, 0), 0, slotCount)
		s.addPlaces(row.CutLeft(row.W*3/7, 0), gauntlet.FirstBench, benchCount)
	}
	s.addSummary(row)
}

func (s *Screen) addCompactDock(r geom.Rect, now *step) {
	if now.dock == fullDock {
		s.addCommand(r.CutRight(max(100, r.W*0.16), 3), now.next).Kind = ui.Primary
	} else {
		s.addCommands(r.CutRight(230, 4), now)
	}
	s.addPlaces(r.CutLeft(float64(slotCount)*ui.Target, 0), 0, slotCount)
	if now.dock == fullDock {
		s.addPlaces(r.CutLeft(float64(benchCount)*ui.Target, 0), gauntlet.FirstBench, benchCount)
	}
	s.addSummary(r)
}

// addSummary adds the King's portrait, which opens his build, and as many meters as fit.
func (s *Screen) addSummary(r geom.Rect) {
	build := s.run.Build
	effigy := s.effigy(&build)
	portrait := r.CutLeft(ui.Target+2, 0)
	s.Paint(func(c *paint.Canvas, _ ui.Time) {
		effigy.Portrait(c, portrait.Center(), 18, 1)
		c.Ring(portrait.Center(), 19, 1.6, ui.Brass)
	})
	s.Spot("Your build", portrait, func() { s.openBuild(&build, nil) })
	count := min(3, int(r.W/47))
	shown := s.leadingAffinities()
	for i := range count {
		s.addMeter(r.Column(i, count, 2), shown[i])
	}
}

func (s *Screen) addCommands(r geom.Rect, now *step) {
	if now.other.label != "" {
		s.addCommand(r.CutLeft(max(100, r.W*0.32), 6), now.other)
	}
	next := s.addCommand(r, now.next)
	next.Kind = ui.Primary
	next.Style = ui.Title.At(18).Tracked(0.03)
}

func (s *Screen) addCommand(r geom.Rect, what command) *ui.Button {
	if what.label == "" {
		return new(ui.Button)
	}
	b := s.Button(what.label, r, what.do)
	b.Disabled = what.do == nil
	if r.W > 130 || what.note == "" {
		b.Icon = what.icon
	}
	return b
}

// addSeal adds the wide dock's way onwards, which is a wax seal.
func (s *Screen) addSeal(r geom.Rect, what command) {
	b := s.Control(what.label, r, what.do)
	b.Disabled = what.do == nil
	s.Paint(func(c *paint.Canvas, _ ui.Time) {
		const radius = 66
		at := r.Center()
		if b.Down() {
			at.Y += 2
		}
		face := ui.Gold.Tint(paint.White.Bright(1 + 0.08*b.Hover()))
		ink := ui.Umber
		if b.Disabled {
			face = paint.Hex(0x3F2815).Down(paint.Hex(0x24160B))
			ink = ui.Muted
		}
		c.Star(at, 30, radius+3, radius-4, 0, ui.Ink.Flat())
		c.Star(at, 30, radius, radius-7, 0, face)
		c.Ring(at, radius-12, 1.2, ink.Fade(0.55).Flat())
		if b.Lit() {
			c.Ring(at, radius+3, 2, paint.Hex(0xFFFBE0).Flat())
		}
		ui.Icon(c, what.icon, at.Off(0, -28), 22, ink)
		c.Text(what.label, at, ui.Title.At(20).Tracked(0.01).In(ink).Centered().Fit(98))
		c.Text(what.note, at.Off(0, 23), ui.Caption.At(13).In(ink).Centered())
	})
}

// undoCommand takes back the last action, if it revealed nothing.
func (s *Screen) undoCommand() command {
	undo := command{label: "Undo", icon: "restart"}
	if s.run.CanUndo() {
		undo.do = s.undo
	}
	return undo
}

// addPlaces adds a row of the player's places. A tap on a relic opens it.
func (s *Screen) addPlaces(r geom.Rect, first gauntlet.Place, count int) {
	if first == gauntlet.FirstBench {
		s.Paint(func(c *paint.Canvas, _ ui.Time) { c.Plate(r.Inset(0, -1), 8, paint.Hex(0x17504C).Flat()) })
	}
	target, previewed := s.previewedPlace()
	for i := range count {
		place := first + gauntlet.Place(i)
		cell := r.Column(i, count, 0)
		well := cell.Inset(2, 1)
		held := s.run.Build.Places[place]
		s.spots.places[place] = well
		s.Paint(func(c *paint.Canvas, _ ui.Time) {
			drawPlace(c, well, s.motion.heldAt(place, held), previewed && place == target)
		})
		if held.ID != duel.NoRelic {
			s.Spot(fmt.Sprintf("Place %d", place+1), cell, func() { s.openPlace(place) })
		}
	}
}

func drawPlace(c *paint.Canvas, r geom.Rect, held gauntlet.Held, awaited bool) {
	if awaited {
		c.Aura(r, 7, 9, ui.BrassLight.Light(0.6))
	}
	gauntletart.Slot(c, r, held)
	if awaited {
		c.Edge(r, 7, 2, ui.BrassLight.Flat())
	}
	gauntletart.Affinities(c, held.ID, r.At(0.5, 1).Off(0, -4), min(20, r.W*0.38))
}
