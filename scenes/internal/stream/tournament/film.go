package tournament

import (
	"math"

	"throne/internal/sound"
	"throne/scenes/internal/duel/film"
	"throne/scenes/internal/gfx/paint"
	"throne/scenes/internal/ui"
	"throne/sim/bracket"
	"throne/sim/counsel"
)

// Film returns the games that have been played: the bracket before each series,
// every duel, and the crowning if it has come. It leaves t as it was.
func Film(t *bracket.Tournament) (parts []film.Part) {
	const introduction, crowning = 3.5, 7
	played := len(t.Games())
	for t.Rewind(); len(t.Games()) < played; t.Play() {
		s := standingOf(t)
		if s.next.Number == 0 {
			parts = append(parts, still{s, t.Odds(s.next), introduction})
		}
		parts = append(parts, film.Duel{Bout: s.bout, Caption: s.caption})
	}
	if s := standingOf(t); s.over() {
		parts = append(parts, still{s, nil, crowning})
	}
	return parts
}

// still is the board as a part of a film.
type still struct {
	standing *standing
	odds     *counsel.Chance // nil at the crowning
	seconds  float64
}

// Clips implements [film.Part].
func (s still) Clips(film.Setting) []film.Clip {
	if s.odds != nil {
		s.odds.Step(math.MaxInt)
		s.standing.setOdds(s.odds)
	}
	return []film.Clip{{
		Seconds: s.seconds,
		Draw:    func(c *paint.Canvas, v ui.View, seconds float64) { s.standing.drawWhole(c, v, seconds, seconds, true) },
		Sound: func(m *sound.Mixer, from, _ float64) {
			m.SetMusic(sound.HallMusic)
			if from < 0 && s.standing.over() {
				m.Play(sound.Crown)
			}
		},
	}}
}

func (s *standing) setOdds(c *counsel.Chance) {
	s.odds = min(max(int((c.Result()*100).Round()), 1), 99) // a sample cannot prove a certainty
}

// drawWhole fills a view with the board alone, on the table or on nothing.
func (s *standing) drawWhole(c *paint.Canvas, v ui.View, seconds, ambient float64, table bool) {
	if table {
		ui.Table(c, v.Bounds, v.Bounds.Center())
	}
	b := boardIn(v.Content().Inset(0, v.Margin()))
	sections := s.sections(b.columns())
	b.draw(c, s, sections[s.current(sections)], seconds, ambient)
}
