// Package menu is Phalanx's menu, and its page of rules.
package menu

import (
	"fmt"
	"math"

	"throne/internal/save"
	"throne/scenes/internal/gfx/art"
	"throne/scenes/internal/gfx/geom"
	"throne/scenes/internal/gfx/paint"
	"throne/scenes/internal/kingart"
	"throne/scenes/internal/ui"
	"throne/scenes/internal/ui/page"
	"throne/sim/phalanx/bot"
	"throne/sim/phalanx/combat"
)

// Exits is where the menu leads. Each way to begin a match replaces any that is saved.
type Exits struct {
	Back, Rules, Resume, Lesson, Share, Online func()
	Challenge                                  func(bot.Level)
}

// Screen is the menu.
type Screen struct {
	*page.Page
	exits  Exits
	effigy func(bot.Level) *kingart.Effigy
}

// New returns the menu. effigy gives each bot its face.
func New(env *ui.Env, exits Exits, effigy func(bot.Level) *kingart.Effigy) *Screen {
	s := &Screen{exits: exits, effigy: effigy}
	s.Page = page.New(env, "Phalanx", "nav-phalanx", exits.Back, s.describe)
	s.Header.HomeOf("nav-phalanx")
	return s
}

const (
	resumeName = "Resume match"
	lessonName = "Learn to play"
)

var modes = [...]struct{ name, note string }{
	combat.Cumulative: {"Cumulative", "A card stays hurt until it falls."},
	combat.Classic:    {"Classic", "Every card is whole again after each turn."},
}

func (s *Screen) record() *save.Phalanx { return &s.Env.Session.Saved().Phalanx }

// replace calls begin once the player has given up any saved match.
func (s *Screen) replace(begin func()) {
	m := s.record().Match
	switch {
	case m.Ledger == "":
		begin()
	case m.Shared:
		s.Env.Ask("Begin anew?", "Your saved pass-and-play match will be lost.", "Begin anew", begin)
	default:
		s.Env.Ask("Begin anew?", fmt.Sprintf("You will resign your saved match against %s, which counts as a loss.", m.Foe.Name()), "Resign it", begin)
	}
}

// first names the control that the player most likely came for.
func (s *Screen) first() string {
	r := s.record()
	switch {
	case r.Match.Ledger != "":
		return resumeName
	case r.Novice():
		return lessonName
	}
	gap := func(level bot.Level) float64 { return math.Abs(level.Rating().Value + 100 - r.Standing().Value) }
	var match bot.Level
	for level := range bot.LevelCount {
		if gap(level) < gap(match) {
			match = level
		}
	}
	return match.Name()
}

// Enter implements [ui.Screen].
func (s *Screen) Enter() {
	s.Page.Enter()
	s.Focus(s.first())
}

func (s *Screen) describe(area geom.Rect) ui.View {
	area = area.Inset(max(0, (area.W-1120)/2), 0)
	area.CutTop(12, 0)
	if s.View.Form == ui.Wide {
		area.CutTop(max(0, (area.H-630)/2), 0)
	}
	ways := []page.Option{
		{Name: resumeName, Icon: "play", Do: s.exits.Resume},
		{Name: lessonName, Icon: "hint", Do: s.exits.Lesson},
		{Name: "Pass and play", Icon: "people", Do: func() { s.replace(s.exits.Share) }},
		{Name: "Play online", Icon: "globe", Do: s.exits.Online},
		{Name: "Rules", Icon: "book", Do: s.exits.Rules},
	}
	if s.record().Match.Ledger == "" {
		ways = ways[1:]
	}
	var cells []geom.Rect
	ui.Tile(&area, len(ways), 164, 52, 6, func(_ int, cell geom.Rect) { cells = append(cells, cell) })
	last := &cells[len(cells)-1]
	last.W = area.Right() - last.X
	area.CutTop(6, 0)
	for i, way := range ways {
		b := s.Button(way.Name, cells[i], way.Do)
		b.Icon = way.Icon
		if way.Name == s.first() {
			b.Kind = ui.Primary
		}
		if way.Name == lessonName { // Tab goes from here to the bots
			s.Section(&area, "Challenge a bot", "Rated", s.addBots)
		}
	}
	s.Section(&area, "Your record", "", s.addRecord)
	v := s.View.Through(area.Y + s.Header.FootHeight(s.View))
	s.Header.PlaceFoot(v, &s.Group)
	return v
}

func (s *Screen) addBots(body *geom.Rect) {
	body.CutTop(4, 0)
	least, height := 280.0, 92.0
	if s.View.Form == ui.Wide {
		least, height = 200, 310
	} else if s.View.Narrow() {
		height = 128
	}
	ui.Tile(body, int(bot.LevelCount), least, height, 8, func(i int, cell geom.Rect) {
		level := bot.Level(i)
		f := foe{level, s.effigy(level), s.Paragraph(ui.Caption.At(15), level.Blurb())}
		b := s.Control(level.Name(), cell, func() { s.replace(func() { s.exits.Challenge(level) }) })
		s.Paint(func(c *paint.Canvas, t ui.Time) {
			b.DrawWith(c, func(c *paint.Canvas, face geom.Rect, _ paint.Color) {
				f.draw(c, face, s.record().Tallies[i], t.Ambient)
			})
		})
	})
}

func (s *Screen) addRecord(body *geom.Rect) {
	var standing geom.Rect
	if body.W > 560 {
		standing = body.CutLeft(body.W/2-12, 24)
		standing.H = page.FiguresHeight
	} else {
		standing = body.CutTop(page.FiguresHeight, 8)
	}
	figures := page.Rating(s.record().At(int64(s.Env.Session.Now())).Standing())
	s.Paint(func(c *paint.Canvas, _ ui.Time) { page.DrawFigures(c, standing, figures[:]...) })
	mode := modes[s.record().Mode]
	s.Picker(body, "Damage", mode.name, func(int) {
		s.Env.Session.Amend(func(p *save.Profile) { p.Phalanx.Mode = combat.Classic - p.Phalanx.Mode }, func(error) {})
	})
	s.Text(body, ui.Caption.At(15), mode.note, 0)
}

// foe is a bot, as its button shows it.
type foe struct {
	level  bot.Level
	effigy *kingart.Effigy
	blurb  *ui.Paragraph
}

func (f *foe) draw(c *paint.Canvas, face geom.Rect, tally save.Tally, ambient float64) {
	face = face.Inset(8, 8)
	if face.H > 200 {
		f.effigy.Bust(c, face.CutTop(face.H-104, 6), kingart.Idle(ambient+float64(f.level)))
		face = face.Inset(6, 0)
		ui.Icon(c, "forward", face.At(1, 1).Off(-6, -8), 16, ui.BrassLight)
		c.Text("Play", face.At(1, 1).Off(-18, -8), ui.Label.In(ui.BrassLight).Right())
	} else {
		size := min(72, face.W/4.5)
		art.Glow(c, geom.Around(face.At(0, 0.5).Off(size/2, 0), size*1.6, size*1.3), f.effigy.Hues.Mid.Light(0.2))
		f.effigy.Portrait(c, face.CutLeft(size, 8).Center(), size/2-3, 1)
	}
	name := face.CutTop(min(30, face.H/3), 0)
	used := c.Text(ui.Textf("%d", int(f.level.Rating().Value)), name.At(1, 0.5), ui.Number.At(19).In(ui.BrassLight).Right())
	c.Text(f.level.Name(), name.At(0, 0.5), ui.Heading.At(20).Tracked(0.03).Fit(name.W-used-6))
	if played := tally.Won + tally.Drawn + tally.Lost; played > 0 && face.H > f.blurb.Height(face.W)+14 {
		c.Text(ui.Textf("Won %d of %d", tally.Won, played), face.At(0, 1).Off(0, -8), ui.Label.In(ui.Cream))
	}
	f.blurb.Draw(c, face)
}
