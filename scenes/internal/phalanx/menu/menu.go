// Package menu is Phalanx's menu, and its page of rules.
package menu

import (
	"fmt"
	"math"

	"throne/internal/save"
	"throne/internal/sound"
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
	env *ui.Env

	header                               ui.Header
	resume, lesson, share, online, rules ui.Button
	foes                                 [bot.LevelCount]foe
	mode                                 ui.Picker
	modeNote                             ui.Paragraph
	controls                             ui.Group

	page, bots, others, standing, modeWords geom.Rect
}

type foe struct {
	ui.Button
	level  bot.Level
	effigy *kingart.Effigy
	blurb  ui.Paragraph
}

// New returns the menu. effigy gives each bot its face.
func New(env *ui.Env, exits Exits, effigy func(bot.Level) *kingart.Effigy) *Screen {
	s := &Screen{env: env, header: ui.NewHeader(env, "Phalanx", "nav-phalanx", exits.Back)}
	s.resume, s.lesson = ui.NewButton("Resume match", exits.Resume).With("play"), ui.NewButton("Learn to play", exits.Lesson).With("hint")
	s.share = ui.NewButton("Pass and play", func() { s.replace(exits.Share) }).With("people")
	s.online, s.rules = ui.NewButton("Play online", exits.Online).With("globe"), ui.NewButton("Rules", exits.Rules).With("book")
	s.controls.Add(&s.resume.Control, &s.lesson.Control)
	for level := range bot.LevelCount {
		s.foes[level] = foe{
			ui.NewButton(level.Name(), func() { s.replace(func() { exits.Challenge(level) }) }),
			level, effigy(level), ui.Paragraph{Text: level.Blurb(), Style: ui.Caption.At(15)},
		}
		s.controls.Add(&s.foes[level].Control)
	}
	s.controls.Add(&s.share.Control, &s.online.Control, &s.rules.Control)
	s.mode = ui.NewPicker("Damage", func() string { return modes[s.record().Mode].name }, func(int) {
		env.Session.Amend(func(p *save.Profile) { p.Phalanx.Mode = combat.Classic - p.Phalanx.Mode }, func(error) {})
	})
	s.mode.Join(&s.controls)
	s.modeNote.Style = ui.Caption.At(15)
	s.header.HomeOf("nav-phalanx")
	s.header.Join(&s.controls)
	return s
}

var modes = [...]struct{ name, note string }{
	combat.Cumulative: {"Cumulative", "A card stays hurt until it falls."},
	combat.Classic:    {"Classic", "Every card is whole again after each turn."},
}

func (s *Screen) record() *save.Phalanx { return &s.env.Session.Saved().Phalanx }

// replace calls begin once the player has given up any saved match.
func (s *Screen) replace(begin func()) {
	switch m := s.record().Match; {
	case m.Ledger == "":
		begin()
	case m.Shared:
		s.env.Ask("Begin anew?", "Your saved pass-and-play match will be lost.", "Begin anew", begin)
	default:
		s.env.Ask("Begin anew?", fmt.Sprintf("You will resign your saved match against %s, which counts as a loss.", m.Foe.Name()), "Resign it", begin)
	}
}

// first is what the player most likely came for.
func (s *Screen) first() *ui.Button {
	switch r := s.record(); {
	case r.Match.Ledger != "":
		return &s.resume
	case r.Novice():
		return &s.lesson
	}
	match := &s.foes[0]
	for i := range s.foes {
		gap := func(f *foe) float64 { return math.Abs(f.level.Rating().Value + 100 - s.record().Standing().Value) }
		if gap(&s.foes[i]) < gap(match) {
			match = &s.foes[i]
		}
	}
	return &match.Button
}

// Enter implements [ui.Screen].
func (s *Screen) Enter() {
	s.env.Sound.SetMusic(sound.HallMusic)
	s.resume.Hidden = s.record().Match.Ledger == ""
	s.controls.Focus(&s.first().Control)
}

// Update implements [ui.Screen].
func (s *Screen) Update(in *ui.Input) { s.controls.Update(in) }

// Layout implements [ui.Screen].
func (s *Screen) Layout(v ui.View) ui.View {
	area := s.header.Layout(v)
	area = area.Inset(max(0, (area.W-1120)/2), 0)
	if area.CutTop(12, 0); v.Form == ui.Wide {
		area.CutTop(max(0, (area.H-630)/2), 0)
	}
	s.resume.Hidden, s.modeNote.Text = s.record().Match.Ledger == "", modes[s.record().Mode].note
	ways := make([]*ui.Button, 0, 5)
	for _, b := range [...]*ui.Button{&s.resume, &s.lesson, &s.share, &s.online, &s.rules} {
		if b.Kind, b.Style = ui.Secondary, ui.Title.At(15).Tracked(0.02); b == s.first() {
			b.Kind = ui.Primary
		}
		if !b.Hidden {
			ways = append(ways, b)
		}
	}
	ui.Tile(&area, len(ways), 164, 52, 6, func(i int, cell geom.Rect) { ways[i].Rect = cell })
	last := ways[len(ways)-1]
	last.Rect.W = area.Right() - last.Rect.X
	area.CutTop(6, 0)
	s.bots = ui.Section(&area, func(body *geom.Rect) {
		body.CutTop(4, 0)
		least, height := 280.0, 92.0
		if v.Form == ui.Wide {
			least, height = 200, 310
		} else if v.Narrow() {
			height = 128
		}
		ui.Tile(body, len(s.foes), least, height, 8, func(i int, cell geom.Rect) { s.foes[i].Rect = cell })
	})
	s.others = ui.Section(&area, func(body *geom.Rect) {
		if body.W > 560 {
			s.standing = body.CutLeft(body.W/2-12, 24)
			s.standing.H = page.FiguresHeight
		} else {
			s.standing = body.CutTop(page.FiguresHeight, 8)
		}
		s.mode.Layout(body)
		s.modeWords = body.CutTop(s.modeNote.Height(body.W-8), 0).Inset(4, 0)
	})
	v = v.Through(area.Y + s.header.FootHeight(v))
	s.page = v.Bounds
	s.header.PlaceFoot(v, &s.controls)
	return v
}

// Controls implements [ui.Screen].
func (s *Screen) Controls() *ui.Group { return &s.controls }

// Busy implements [ui.Screen].
func (*Screen) Busy() bool { return false }

// Draw implements [ui.Screen].
func (s *Screen) Draw(c *paint.Canvas, t ui.Time) {
	ui.Table(c, t.Window, t.Window.Center())
	for _, b := range [...]*ui.Button{&s.resume, &s.lesson, &s.share, &s.online, &s.rules} {
		b.Draw(c)
	}
	ui.TitledPanel(c, s.bots, "Challenge a bot", "Rated")
	for i := range s.foes {
		f := &s.foes[i]
		f.DrawWith(c, func(c *paint.Canvas, face geom.Rect, _ paint.Color) {
			f.draw(c, face, s.record().Tallies[i], t.Ambient)
		})
	}
	ui.TitledPanel(c, s.others, "Your record", "")
	figures := page.Rating(s.record().At(int64(s.env.Session.Now())).Standing())
	page.DrawFigures(c, s.standing, figures[:]...)
	s.mode.Draw(c)
	s.modeNote.Draw(c, s.modeWords)
	s.header.Draw(c)
	s.header.DrawFoot(c, s.page, t.Window)
}

func (f *foe) draw(c *paint.Canvas, face geom.Rect, tally save.Tally, ambient float64) {
	if face = face.Inset(8, 8); face.H > 200 {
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
	c.Text(f.Label, name.At(0, 0.5), ui.Heading.At(20).Tracked(0.03).Fit(name.W-used-6))
	if played := tally.Won + tally.Drawn + tally.Lost; played > 0 && face.H > f.blurb.Height(face.W)+14 {
		c.Text(ui.Textf("Won %d of %d", tally.Won, played), face.At(0, 1).Off(0, -8), ui.Label.In(ui.Cream))
	}
	f.blurb.Draw(c, face)
}
