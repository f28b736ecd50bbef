package replay

import (
	"sync/atomic"

	"throne/game"
	"throne/scenes/internal/gfx/geom"
	"throne/scenes/internal/gfx/paint"
	"throne/scenes/internal/ui"
	"throne/scenes/internal/ui/page"
	"throne/sim/phalanx/coach"
)

// Review lists the moves that cost a player the most.
type Review struct {
	*page.Page

	subject Subject
	show    func(coach.Mark)
	watch   func()

	pending *reviewJob // until the worker has finished it
	work    *game.Work
	marks   []coach.Mark
}

// reviewJob is a review whose progress can be read while the worker has it.
type reviewJob struct {
	review  *coach.Review
	percent atomic.Int32
}

// Step implements [game.Job].
func (j *reviewJob) Step(units int) (done bool) {
	done = j.review.Step(units)
	j.percent.Store(int32(j.review.Percent()))
	return done
}

const watchName = "Watch the match"

var proseStyle = ui.Prose.At(15).In(ui.Cream)

// NewReview starts a review. show goes to one of its moves, and watch to the whole match.
func NewReview(env *ui.Env, subject Subject, show func(coach.Mark), watch func()) *Review {
	s := &Review{subject: subject, show: show, watch: watch}
	s.Page = page.NewAside(env, "Review", "graph", s.describe)
	s.Focus(watchName)
	s.begin()
	return s
}

// Bookmark returns whose review this is.
func (s *Review) Bookmark() Bookmark { return s.subject.bookmark(0) }

func (s *Review) begin() {
	s.work.Drop()
	s.marks = nil
	s.pending = &reviewJob{review: coach.NewReview(s.subject.Ledger, s.subject.Near)}
	s.work = s.Env.Worker.Start(s.pending)
}

// Close implements [game.Closer].
func (s *Review) Close() { s.work.Drop() }

// Update implements [ui.Screen].
func (s *Review) Update(in *ui.Input) {
	s.Page.Update(in)
	if s.pending != nil && s.work.Done() {
		s.marks = s.pending.review.Marks()
		s.pending = nil
	}
}

// Busy implements [ui.Screen].
func (s *Review) Busy() bool { return s.pending != nil }

func (s *Review) summary() string {
	const leftOut = " AUTO-DEPLOY’s choices and missed moves are left out."
	switch {
	case s.pending != nil:
		return "Master is going over each move…"
	case len(s.marks) == 0:
		return "Master finds no move that cost as much as 5 points of winning chance." + leftOut
	default:
		return "These moves cost the most, judged on what could be seen at the time. A chance is for good play from there on, with a draw as half a win." + leftOut
	}
}

func (s *Review) describe(area geom.Rect) ui.View {
	area = ui.Column(area)
	s.Section(&area, "Costliest moves", "", func(body *geom.Rect) {
		page.Skip(body, 2)
		s.Text(body, proseStyle, s.summary(), 10)
		if job := s.pending; job != nil {
			meter := body.CutTop(10, 14)
			s.Paint(func(c *paint.Canvas, _ ui.Time) { ui.Meter(c, meter, float64(job.percent.Load())/100, 10) })
		}
		var cells [2]geom.Rect
		ui.Tile(body, len(cells), 240, ui.Target+2, 6, func(i int, cell geom.Rect) { cells[i] = cell })
		s.Stepper("Player", cells[0], s.subject.Players[s.subject.Near].Name, func(int) {
			s.subject.Near = s.subject.Near.Other()
			s.begin()
		})
		s.Add(ui.NewButton(watchName, s.watch).With("film"), cells[1])
	})
	for i, m := range s.marks {
		show := ui.NewButton("Show", func() { s.show(m) })
		show.Name = ui.Textf("Show %d", i+1)
		fall := ui.Textf("%d%% fell to %d%%", (m.Chance + m.Cost).Percent(), m.Chance.Percent())
		s.Section(&area, turnName(int(m.Turn)), fall, func(body *geom.Rect) {
			if body.W <= 420 {
				s.Text(body, proseStyle, m.Text, 6)
				s.Add(show, body.CutTop(ui.Target+2, 0))
				return
			}
			beside := body.CutRight(110, 12)
			s.Add(show, beside.CutTop(ui.Target+2, 0))
			s.Text(body, proseStyle, m.Text, 0)
			page.Beside(body, beside)
		})
	}
	return s.View.Through(area.Y)
}
