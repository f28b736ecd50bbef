package film

import (
	"fmt"
	"math"
	"strings"
	"sync"

	"throne/internal/sound"
	"throne/scenes/internal/duel/stage"
	"throne/scenes/internal/duel/versus"
	"throne/scenes/internal/gfx/geom"
	"throne/scenes/internal/gfx/paint"
	"throne/scenes/internal/ui"
	"throne/sim/career"
	"throne/sim/counsel"
	"throne/sim/duel"
)

// Duel is the [Part] that shows a bout, from the versus screen to the verdict.
type Duel struct {
	Bout career.Bout
	// Source, if it is set, stands in for Bout and Series.
	Source Source
	// Caption, such as "Semi-final · Game 2", is up throughout if there is one.
	Caption string
	// Series is a tournament's handles and score.
	Series stage.Series
	// Excerpt, if it is set, keeps only the finish.
	Excerpt *Excerpt

	curve *counsel.Curve // nil until it has been charted
}

// Source gives a fight that no Bout can describe.
type Source interface {
	Fight() *duel.Fight
	Show() *stage.Show
}

// Excerpt is a duel's place in a reel.
type Excerpt struct {
	// Seconds is the most that it may last up to its verdict, at any speed.
	Seconds float64
	// Verdict adds [EndingSeconds] at most. Without it, the film goes on after the K.O.
	Verdict bool
	// Minor leaves the duel out of a highlights cut.
	Minor bool
}

const (
	// verdictSeconds is time to read the verdict, and for its fanfare to die away.
	verdictSeconds = 3.5
	// briefVerdictSeconds is enough for who won.
	briefVerdictSeconds = 2.2
	// knockoutSeconds is from the last blow until the K.O. has been read.
	knockoutSeconds = 1.3
	// EndingSeconds is what a verdict adds to an [Excerpt].
	EndingSeconds = 5
)

// fight is for the worker, which must not make a show: that fills the frame loop's caches of art and text.
func (d Duel) fight() *duel.Fight {
	if d.Source != nil {
		return d.Source.Fight()
	}
	return d.Bout.Fight()
}

func (d Duel) show() *stage.Show {
	if d.Source != nil {
		return d.Source.Show()
	}
	s := stage.New(d.Bout)
	s.Series = d.Series
	return s
}

// hasVerdict reports whether the duel needs its win chance.
func (d Duel) hasVerdict() bool { return d.Excerpt == nil || d.Excerpt.Verdict }

// Poster returns what draws a moment of the duel in a frame.
func (d Duel) Poster() func(*paint.Canvas, geom.Rect) {
	show := sync.OnceValue(d.show)
	return func(c *paint.Canvas, frame geom.Rect) { show().DrawPoster(c, frame) }
}

// Clips implements [Part].
func (d Duel) Clips(set Setting) []Clip {
	if set.Highlights && d.Excerpt != nil && d.Excerpt.Minor {
		return nil
	}
	s := d.show()
	if d.hasVerdict() {
		d.chart(s)
	}
	billing := stage.Billing{Caption: d.Caption, Note: set.note()}
	toVerdict := s.VerdictAt() - s.LastBlow()
	switch {
	case d.Excerpt != nil:
		finish := span{max(0, s.LastBlow()-(d.Excerpt.Seconds-knockoutSeconds)*set.Speed), s.LastBlow()}
		ending := knockoutSeconds
		if d.Excerpt.Verdict {
			ending = toVerdict + verdictSeconds
		}
		return takes(s, set.Speed, billing, ending, finish)
	case set.Highlights:
		whole := versus.FilmSeconds + s.LastBlow()/set.Speed + toVerdict + verdictSeconds
		ending := toVerdict + briefVerdictSeconds
		return takes(s, set.Speed, billing, ending, highlightSpans(s, set.Speed, longestCut*whole-ending)...)
	default:
		intro := versus.NewFilm(s, d.Caption, set.View)
		clips := []Clip{{
			Seconds: versus.FilmSeconds, Sound: intro.Sound,
			Draw: func(c *paint.Canvas, _ ui.View, seconds float64) { intro.Draw(c, seconds) },
		}}
		return append(clips, takes(s, set.Speed, billing, toVerdict+verdictSeconds, span{0, s.LastBlow()})...)
	}
}

func (d Duel) chart(s *stage.Show) {
	if d.curve == nil {
		graph := stage.NewGraph(s.Fight)
		graph.Step(math.MaxInt)
		d.curve = new(graph.Result())
	}
	s.Chart(*d.curve)
}

// note says how the fights have been cut and hurried.
func (set Setting) note() string {
	var notes []string
	if set.Highlights {
		notes = append(notes, "Highlights")
	}
	if set.Speed > 1 {
		notes = append(notes, fmt.Sprintf("%g× speed", set.Speed))
	}
	return strings.Join(notes, " · ")
}

// takes returns a clip of each span. The last runs on for some seconds of ending.
func takes(s *stage.Show, speed float64, billing stage.Billing, ending float64, spans ...span) []Clip {
	clips := make([]Clip, len(spans))
	for i, part := range spans {
		t := take{s, stage.Playhead{Seconds: part.from, Speed: speed}, billing}
		clips[i] = Clip{(part.to - part.from) / speed, t.draw, t.sound}
	}
	clips[len(clips)-1].Seconds += ending
	return clips
}

// take is a show, played from some point on.
type take struct {
	show    *stage.Show
	start   stage.Playhead
	billing stage.Billing
}

func (t take) draw(c *paint.Canvas, v ui.View, seconds float64) {
	p := t.show.Advance(t.start, seconds)
	if v.Form == ui.Tall {
		c.Zoom(geom.Vec{}, v.Bounds.H/stage.Tall.H)
		t.show.DrawTallFilm(c, p, t.billing)
		return
	}
	c.Zoom(geom.Vec{}, v.Bounds.H/stage.Stage.H)
	t.show.DrawFilm(c, p, t.billing)
}

func (t take) sound(m *sound.Mixer, from, to float64) {
	now := t.show.Advance(t.start, to)
	t.show.Sounds(t.show.Advance(t.start, from), now, func(cue sound.Cue, pan, gain float64) {
		if cue == sound.Defeat && !t.show.Bout.Ranked && t.show.Award.Title == "" { // a viewer is on neither side
			cue = sound.Victory
		}
		m.PlayAt(cue, pan, gain)
	})
	if now.Seconds < t.show.LastBlow() {
		m.SetMusic(sound.ArenaMusic)
	} else {
		m.SetMusic(sound.NoMusic)
	}
}

// Rehearsal charts some parts' duels beforehand, as a [game.Job]. Without it each
// holds up a frame for as much as a second.
type Rehearsal struct {
	Parts []Part

	next  int
	graph *stage.Graph
}

// Step implements [game.Job].
func (r *Rehearsal) Step(duels int) (done bool) {
	if r.next == len(r.Parts) {
		return true
	}
	d, isDuel := r.Parts[r.next].(Duel)
	switch {
	case !isDuel || !d.hasVerdict():
		r.next++
	case r.graph == nil:
		r.graph = stage.NewGraph(d.fight())
	case r.graph.Step(duels):
		d.curve = new(r.graph.Result())
		r.Parts[r.next] = d
		r.next++
		r.graph = nil
	}
	return false
}
