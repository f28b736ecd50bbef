// Package door is Duel's first page, which offers the Gauntlet and the ladder as equals.
package door

import (
	"throne/scenes/internal/duel/tableau"
	"throne/scenes/internal/gfx/geom"
	"throne/scenes/internal/gfx/paint"
	"throne/scenes/internal/ui"
	"throne/scenes/internal/ui/page"
)

// Way is one of the two ways to duel.
type Way struct {
	// Name labels its button. Standing says how far the player has come in it.
	Name, Pitch, Standing string
	Scene                 tableau.Scene
	Open                  func()
}

// Screen is the door.
type Screen struct {
	*page.Page
	ways func() [2]Way
}

// New returns the door. It asks for the ways whenever it comes back into view.
func New(env *ui.Env, back func(), ways func() [2]Way) *Screen {
	s := &Screen{ways: ways}
	s.Page = page.New(env, "Duel", "nav-duel", back, s.describe)
	s.Header.HomeOf("nav-duel")
	s.Costly = true
	return s
}

// Door marks the screen as one that only leads on to a menu.
func (*Screen) Door() {}

const (
	gap          = 10
	pad          = 12
	buttonHeight = 48
	buttonGap    = 4
	leastScene   = 84
	mostScene    = 420
)

var (
	pitchStyle    = ui.Prose.At(15).In(ui.Cream).Centered()
	standingStyle = ui.Caption.At(15).In(ui.BrassLight).Centered()
)

func (s *Screen) describe(area geom.Rect) ui.View {
	ways := s.ways()
	foot := s.Header.FootHeight(s.View)
	area = area.Inset(max(0, area.W-1180)/2, gap)
	area.H -= foot
	stacked := s.View.Form == ui.Tall
	cell := area.Column(0, 2, 2*gap)
	if stacked {
		cell = area.Row(0, 2, gap)
	}
	words := max(wordsHeight(ways[0], cell.W), wordsHeight(ways[1], cell.W))
	rest := words + buttonHeight + 3*pad + buttonGap
	height := rest + geom.Clamp(cell.H-rest, leastScene, mostScene)
	if !stacked {
		cell.Y += max(0, cell.H-height) / 2
	}
	cell.H = height
	second := cell.Off(cell.W+2*gap, 0)
	if stacked {
		second = cell.Off(0, cell.H+gap)
	}
	s.addWay(ways[0], cell, words)
	s.addWay(ways[1], second, words)
	view := s.View.Through(second.Bottom() + gap + foot)
	s.Header.PlaceFoot(view, &s.Group)
	return view
}

func wordsHeight(way Way, cellWidth float64) float64 {
	return page.Measure(cellWidth-2*pad, func(f *page.Form, area *geom.Rect) { addWords(f, area, way) })
}

func addWords(f *page.Form, area *geom.Rect, way Way) {
	f.Text(area, pitchStyle, way.Pitch, 2)
	f.Text(area, standingStyle, way.Standing, 2)
}

func (s *Screen) addWay(way Way, cell geom.Rect, wordsHeight float64) {
	body := cell.Inset(pad, pad)
	button := body.CutBottom(buttonHeight, buttonGap)
	words := body.CutBottom(wordsHeight, pad)
	s.Paint(func(c *paint.Canvas, t ui.Time) {
		ui.Panel(c, cell)
		way.Scene.Draw(c, body, t)
	})
	addWords(&s.Form, &words, way)
	s.Primary(way.Name, button, way.Open)
}
