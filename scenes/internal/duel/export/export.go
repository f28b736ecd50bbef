// Package export is where a replay or a tournament is made into a video.
package export

import (
	"context"
	"errors"
	"path/filepath"
	"slices"
	"time"

	"throne/game"
	"throne/internal/sound"
	"throne/internal/video"
	"throne/scenes/internal/duel/film"
	"throne/scenes/internal/gfx/geom"
	"throne/scenes/internal/gfx/paint"
	"throne/scenes/internal/ui"
	"throne/scenes/internal/ui/page"
	"throne/sim/career"
)

// Subject is what is to be filmed.
type Subject struct {
	// Title names the file.
	Title string
	Parts []film.Part
	// Poster draws it in a frame, until there are frames to show.
	Poster func(c *paint.Canvas, frame geom.Rect)
}

// frameBudget is the part of each tick that goes to the video. The window has
// little to draw meanwhile.
const frameBudget = 24 * time.Millisecond

// Screen is the export page.
type Screen struct {
	*page.Page
	subject Subject
	choices choices

	rehearsal film.Rehearsal
	rehearsed *game.Work
	surveyed  bool
	// wanted is set from the press until the video is over, and job once it has begun.
	wanted bool
	job    *film.Job
	// last is the job whose picture is up, which may be over.
	last   *film.Job
	status ui.Paragraph
	saved  string // where the last video went
}

// New returns the page. For a clip it starts at once, at 4× and otherwise as last time.
func New(env *ui.Env, subject Subject, clip bool, back func()) *Screen {
	s := &Screen{subject: subject, wanted: clip, rehearsal: film.Rehearsal{Parts: slices.Clone(subject.Parts)}}
	s.rehearsed = env.Worker.Start(&s.rehearsal)
	leave := func() {
		s.Close()
		back()
	}
	s.Page = page.New(env, "Export", "video", func() {
		if s.wanted {
			env.Ask("Stop the export?", "The video is not finished, and nothing of it will be kept.", "Stop", leave)
		} else {
			leave()
		}
	}, s.describe)
	s.Header.Bare = true
	s.Backdrop = page.ScrollingTable
	s.choices.recall(env.Session.Settings().Video)
	if clip {
		s.choices.Speed = 4
	}
	s.say(ui.Muted, "Finding the formats…")
	env.Tasks.Run(func() func() {
		support := <-video.Survey()
		return func() {
			s.surveyed = true
			s.choices.settle(support)
			s.advise()
		}
	})
	return s
}

func (s *Screen) say(ink paint.Color, text string) {
	s.status.Text, s.status.Style = text, ui.Prose.At(14).In(ink)
}

// advise says what the chosen format is good for, or why it cannot be had.
func (s *Screen) advise() {
	s.saved = ""
	if s.choices.obstacle() != nil {
		s.say(ui.Bad, ui.Sentence(s.choices.obstacle().Error()))
	} else {
		s.say(ui.Muted, advice[s.choices.format])
	}
}

func (s *Screen) press() {
	switch {
	case s.job != nil:
		s.job.Cancel()
	case s.wanted:
		s.wanted = false
	default:
		s.wanted = true
		s.advise()
	}
}

func (s *Screen) begin() {
	out, err := s.Env.Host.Video(s.subject.Title, s.choices.format)
	if err == nil {
		f := film.Film{Parts: s.rehearsal.Parts, Size: s.choices.size(), Speed: s.choices.Speed, Highlights: s.choices.Highlights}
		s.job, err = film.Start(f, s.choices.format, out)
	}
	s.last = s.job
	if err != nil {
		s.finish("", err)
	}
}

func (s *Screen) finish(where string, err error) {
	s.job = nil
	s.wanted = false
	s.saved = where
	switch {
	case errors.Is(err, context.Canceled):
		s.say(ui.Muted, "Cancelled. Nothing was saved.")
	case err != nil:
		s.Env.Sound.Play(sound.Refuse)
		s.say(ui.Bad, "Nothing was saved: "+err.Error()+".")
	default:
		s.Env.Sound.Play(sound.Equip)
		s.say(ui.Good, "Saved as "+where)
	}
}

// Close implements [game.Closer], so that no half of a video is left.
func (s *Screen) Close() {
	s.rehearsed.Drop()
	if s.job != nil {
		s.job.Cancel()
		s.finish(s.job.Result())
	}
	s.wanted = false
}

// Enter implements [ui.Screen].
func (s *Screen) Enter() { s.Env.Sound.SetMusic(sound.NoMusic) }

// Update implements [ui.Screen].
func (s *Screen) Update(in *ui.Input) {
	s.Page.Update(in)
	switch {
	case s.job != nil:
		if s.job.Step(frameBudget) {
			s.finish(s.job.Result())
		}
	case s.wanted && s.surveyed && s.rehearsed.Done():
		s.begin()
	}
}

// Busy implements [ui.Screen].
func (s *Screen) Busy() bool { return s.Page.Busy() || s.wanted }

func (s *Screen) describe(area geom.Rect) ui.View {
	area.CutTop(14, 0)
	side := &area
	height := area.W * 9 / 16
	if s.View.Form != ui.Tall {
		side = new(area.CutRight(geom.Clamp(area.W*0.42, 300, 380), 16))
		height = min(area.W*9/16, area.H-110)
	}
	frame := area.CutTop(max(height, 60), 12)
	gauge := area.CutTop(22, 6)
	status := area.CutTop(max(40, s.status.Height(area.W)), 8)
	s.Paint(func(c *paint.Canvas, _ ui.Time) {
		s.drawFrame(c, frame)
		s.drawGauge(c, gauge)
		s.status.Draw(c, status)
	})

	// The buttons come first for Tab, wherever they stand.
	act := s.Control("EXPORT", geom.Rect{}, s.press)
	if s.wanted {
		act.Label = "Cancel"
		act.Icon = "close"
	} else {
		act.Icon = "video"
		act.Kind = ui.Primary
		act.Disabled = s.choices.obstacle() != nil
	}
	copyPath := s.Control("Copy its path", geom.Rect{}, func() { s.Env.Copy("Path", s.saved) })
	copyPath.Icon = "copy"
	placeButtons := func() {
		act.Rect = side.CutTop(54, 8)
		if s.saved != "" && s.saved != filepath.Base(s.saved) { // a download has only a name
			copyPath.Rect = side.CutTop(ui.Target, 8)
		}
	}
	if s.View.Form == ui.Wide {
		s.Section(side, "Video", "", s.addChoices)
		placeButtons()
	} else { // the choices run below the fold
		placeButtons()
		side.CutTop(6, 0)
		s.Section(side, "Video", "", s.addChoices)
	}
	s.Paint(func(c *paint.Canvas, _ ui.Time) {
		act.Draw(c)
		copyPath.Draw(c)
	})
	return s.View.Through(max(area.Y, side.Y))
}

func (s *Screen) drawGauge(c *paint.Canvas, gauge geom.Rect) {
	var share float64
	var words string
	switch {
	case s.job != nil:
		share = s.job.Progress()
		words = ui.Textf("%d%%", int(share*100))
	case s.wanted:
		words = "…"
	case s.saved != "":
		share, words = 1, "Done"
	}
	c.Text(words, gauge.CutRight(46, 4).At(1, 0.5), ui.Number.At(18).Right())
	ui.Meter(c, gauge.Inset(1, 5), share, 10)
}

func (s *Screen) drawFrame(c *paint.Canvas, well geom.Rect) {
	ui.Well(c, well)
	inside := well.Inset(5, 5)
	if inside.Empty() {
		return
	}
	defer c.Restore(c.Save())
	c.AsPicture()
	if s.last != nil && (s.wanted || s.saved != "") {
		s.last.DrawPreview(c, inside)
		return
	}
	size := s.choices.size()
	scale := min(inside.W/float64(size.X), inside.H/float64(size.Y))
	frame := geom.Around(inside.Center(), scale*float64(size.X), scale*float64(size.Y))
	c.Clip(frame)
	s.subject.Poster(c, frame)
}

// Bookmark returns the duel that is being filmed, or nil if the subject is more than that.
func (s *Screen) Bookmark() *career.Bout {
	if duel, ok := s.subject.Parts[0].(film.Duel); ok && len(s.subject.Parts) == 1 {
		return &duel.Bout
	}
	return nil
}
