package replay

import (
	"throne/game"
	"throne/scenes/internal/gfx/geom"
	"throne/scenes/internal/gfx/paint"
	"throne/scenes/internal/ui"
	"throne/sim/phalanx/coach"
)

// Marks lists the moves that cost a player the most.
type Marks struct {
	env     *ui.Env
	subject Subject
	show    func(coach.Mark)

	review  *coach.Review
	work    *game.Work
	rows    []markRow
	summary ui.Paragraph

	header   ui.Header
	player   ui.Picker
	watch    ui.Button
	controls ui.Group
	top      geom.Rect
	words    geom.Rect
}

type markRow struct {
	coach.Mark
	text         ui.Paragraph
	show         ui.Button
	panel, words geom.Rect
}

// NewMarks starts a review. show goes to one of its moves, and watch to the whole match.
func NewMarks(env *ui.Env, subject Subject, show func(coach.Mark), watch, back func()) *Marks {
	s := &Marks{env: env, subject: subject, show: show, header: ui.NewHeader(env, "Review", "graph", back)}
	s.header.Bare, s.summary.Style = true, ui.Prose.At(15).In(ui.Cream)
	s.player = ui.NewPicker("Player", func() string { return s.subject.Players[s.subject.Near].Name }, func(int) {
		s.subject.Near = s.subject.Near.Other()
		s.begin()
	})
	s.watch = ui.NewButton("Watch the match", watch).With("film")
	s.begin()
	return s
}

// Bookmark returns whose review this is.
func (s *Marks) Bookmark() Bookmark { return s.subject.bookmark(0) }

func (s *Marks) begin() {
	s.work.Drop()
	s.review, s.rows = coach.NewReview(s.subject.Ledger, s.subject.Near), nil
	s.work, s.summary.Text = s.env.Worker.Start(s.review), "Master is going over each move…"
	s.gather()
}

func (s *Marks) finish() {
	marks := s.review.Marks()
	s.rows, s.review = make([]markRow, len(marks)), nil
	for i, m := range marks {
		s.rows[i] = markRow{Mark: m, text: ui.Paragraph{Text: m.Text, Style: s.summary.Style}, show: ui.NewButton("Show", func() { s.show(m) })}
		s.rows[i].show.Name = ui.Textf("Show %d", i+1)
	}
	s.summary.Text = "These moves cost the most, by Master's estimate. Each is judged on what could be seen at the time."
	if len(marks) == 0 {
		s.summary.Text = "Master finds no move that cost as much as 5 points of winning chance."
	}
	s.summary.Text += " AUTO-DEPLOY’s choices and missed moves are left out."
	s.gather()
}

func (s *Marks) gather() {
	s.controls.Clear()
	s.controls.Add(&s.watch.Control)
	for i := range s.rows {
		s.controls.Add(&s.rows[i].show.Control)
	}
	s.player.Join(&s.controls)
	s.header.Join(&s.controls)
	s.controls.Unhide()
}

// Enter implements [ui.Screen].
func (*Marks) Enter() {}

// Close implements [game.Closer].
func (s *Marks) Close() { s.work.Drop() }

// Update implements [ui.Screen].
func (s *Marks) Update(in *ui.Input) {
	if s.controls.Update(in); s.review != nil && s.work.Done() {
		s.finish()
	}
}

// Layout implements [ui.Screen].
func (s *Marks) Layout(v ui.View) ui.View {
	area := ui.Column(s.header.Layout(v))
	s.top = ui.Section(&area, func(body *geom.Rect) {
		s.words = body.CutTop(s.summary.Height(body.W-8)+8, 4).Inset(4, 2)
		ui.Tile(body, 2, 240, ui.Target+2, 6, func(i int, cell geom.Rect) {
			if i == 0 {
				s.player.Place(cell)
			} else {
				s.watch.Rect = cell
			}
		})
	})
	for i := range s.rows {
		row := &s.rows[i]
		row.panel = ui.Section(&area, func(body *geom.Rect) {
			if body.W > 420 {
				row.show.Rect = body.CutRight(110, 12)
				row.words = body.CutTop(max(ui.Target+2, row.text.Height(body.W-8)), 0).Inset(4, 0)
				row.show.Rect.H = ui.Target + 2
				return
			}
			row.words = body.CutTop(row.text.Height(body.W-8), 6).Inset(4, 0)
			row.show.Rect = body.CutTop(ui.Target+2, 0)
		})
	}
	return v.Through(area.Y)
}

// Controls implements [ui.Screen].
func (s *Marks) Controls() *ui.Group { return &s.controls }

// Busy implements [ui.Screen].
func (s *Marks) Busy() bool { return s.review != nil }

// Draw implements [ui.Screen].
func (s *Marks) Draw(c *paint.Canvas, t ui.Time) {
	ui.Table(c, t.Window, t.Window.Center())
	ui.TitledPanel(c, s.top, "Costliest moves", "")
	s.summary.Draw(c, s.words)
	s.player.Draw(c)
	s.watch.Draw(c)
	for i := range s.rows {
		row, title := &s.rows[i], "Deployment"
		if row.Turn > 0 {
			title = ui.Textf("Turn %d", int(row.Turn))
		}
		ui.TitledPanel(c, row.panel, title, ui.Textf("%d%% fell to %d%%", (row.Chance+row.Cost).Percent(), row.Chance.Percent()))
		row.text.Draw(c, row.words)
		row.show.Draw(c)
	}
	s.header.Draw(c)
}
