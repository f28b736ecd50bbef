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

// Screen is the studio.
type Screen struct {
	env     *ui.Env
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

	header        ui.Header
	act, copyPath ui.Button
	controls      ui.Group

	view                           ui.View
	panel, frame, gauge, statusBox geom.Rect
}

// New returns the studio. For a clip it starts at once, at 4× and otherwise as last time.
func New(env *ui.Env, subject Subject, clip bool, back func()) *Screen {
	s := &Screen{env: env, subject: subject, wanted: clip, rehearsal: film.Rehearsal{Parts: slices.Clone(subject.Parts)}}
	s.rehearsed = env.Worker.Start(&s.rehearsal)
	leave := func() {
		s.Close()
		back()
	}
	s.header = ui.NewHeader(env, "Export", "video", func() {
		if s.wanted {
			env.Ask("Stop the export?", "The video is not finished, and nothing of it will be kept.", "Stop", leave)
		} else {
			leave()
		}
	})
	s.header.Bare = true
	s.act = ui.NewButton("EXPORT", s.press)
	s.copyPath = ui.NewButton("Copy its path", func() { env.Copy("Path", s.saved) }).With("copy")
	s.controls.Add(&s.act.Control, &s.copyPath.Control)
	s.choices.join(&s.controls, env.Session, s.advise)
	if clip {
		s.choices.Speed = 4
	}
	s.header.Join(&s.controls)
	s.controls.Focus(&s.act.Control)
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
	if s.saved = ""; s.choices.obstacle() != nil {
		s.say(ui.Bad, ui.Sentence(s.choices.obstacle().Error()))
	} else {
		s.say(ui.Muted, s.choices.advice())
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
	out, err := s.env.Host.Video(s.subject.Title, s.choices.format)
	if err == nil {
		f := film.Film{Parts: s.rehearsal.Parts, Size: s.choices.size(), Speed: s.choices.Speed, Highlights: s.choices.Highlights}
		s.job, err = film.Start(f, s.choices.format, out)
	}
	if s.last = s.job; err != nil {
		s.finish("", err)
	}
}

func (s *Screen) finish(where string, err error) {
	switch s.job, s.wanted, s.saved = nil, false, where; {
	case errors.Is(err, context.Canceled):
		s.say(ui.Muted, "Cancelled. Nothing was saved.")
	case err != nil:
		s.env.Sound.Play(sound.Refuse)
		s.say(ui.Bad, "Nothing was saved: "+err.Error()+".")
	default:
		s.env.Sound.Play(sound.Equip)
		s.say(ui.Good, "Saved as "+where)
	}
}

// Close implements [game.Closer], so that no half of a video is left.
func (s *Screen) Close() {
	if s.rehearsed.Drop(); s.job != nil {
		s.job.Cancel()
		s.finish(s.job.Result())
	}
	s.wanted = false
}

// Enter implements [ui.Screen].
func (s *Screen) Enter() { s.env.Sound.SetMusic(sound.NoMusic) }

// Update implements [ui.Screen].
func (s *Screen) Update(in *ui.Input) {
	s.controls.Update(in)
	switch {
	case s.job != nil:
		if s.job.Step(frameBudget) {
			s.finish(s.job.Result())
		}
	case s.wanted && s.surveyed && s.rehearsed.Done():
		s.begin()
	}
}

// Layout implements [ui.Screen].
func (s *Screen) Layout(v ui.View) ui.View {
	area := s.header.Layout(v)
	area.CutTop(14, 0)
	picture, side := &area, &area
	height := area.W * 9 / 16
	if v.Form != ui.Tall {
		right := area.CutRight(geom.Clamp(area.W*0.42, 300, 380), 16)
		side, height = &right, min(area.W*9/16, area.H-110)
	}
	s.frame = picture.CutTop(max(height, 60), 12)
	s.gauge = picture.CutTop(22, 6)
	s.statusBox = picture.CutTop(max(40, s.status.Height(picture.W)), 8)
	buttons := func(area *geom.Rect) {
		s.act.Rect = area.CutTop(54, 8)
		// A download has only a name.
		if s.copyPath.Hidden = s.saved == "" || s.saved == filepath.Base(s.saved); !s.copyPath.Hidden {
			s.copyPath.Rect = area.CutTop(ui.Target, 8)
		}
	}
	if v.Form != ui.Wide { // where the choices run below the fold
		buttons(side)
		side.CutTop(6, 0)
	}
	s.panel = ui.Section(side, func(body *geom.Rect) { s.choices.layout(body, s.wanted || !s.surveyed) })
	if v.Form == ui.Wide {
		buttons(side)
	}
	s.act.Label, s.act.Icon, s.act.Kind, s.act.Disabled = "EXPORT", "video", ui.Primary, s.choices.obstacle() != nil && !s.wanted
	if s.wanted {
		s.act.Label, s.act.Icon, s.act.Kind = "Cancel", "close", ui.Secondary
	}
	s.view = v.Through(max(picture.Y, side.Y))
	return s.view
}

// Controls implements [ui.Screen].
func (s *Screen) Controls() *ui.Group { return &s.controls }

// Busy implements [ui.Screen].
func (s *Screen) Busy() bool { return s.wanted }

// Draw implements [ui.Screen].
func (s *Screen) Draw(c *paint.Canvas, _ ui.Time) {
	ui.Table(c, s.view.Bounds, s.view.Bounds.Center())
	s.drawFrame(c)
	gauge, share, words := s.gauge, 0.0, ""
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
	s.status.Draw(c, s.statusBox)
	ui.TitledPanel(c, s.panel, "Video", "")
	s.choices.draw(c)
	s.act.Draw(c)
	s.copyPath.Draw(c)
	s.header.Draw(c)
}

func (s *Screen) drawFrame(c *paint.Canvas) {
	ui.Well(c, s.frame)
	inside := s.frame.Inset(5, 5)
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
