package play

import (
	"throne/internal/sound"
	"throne/scenes/internal/gfx/art"
	"throne/scenes/internal/gfx/geom"
	"throne/scenes/internal/gfx/paint"
	"throne/scenes/internal/kingart"
	"throne/scenes/internal/ui"
	"throne/sim/phalanx"
)

const verdictEntrance = 0.35

// verdict is the sheet that ends a match.
type verdict struct {
	up      bool
	age     float64
	title   string
	color   paint.Color
	honours phalanx.Seat
	story   ui.Paragraph
	result  ui.Paragraph
	// buttons is the next match, the review, the proof and the way out.
	buttons  [4]ui.Button
	controls ui.Group

	panel, crest, words geom.Rect
}

func (v *verdict) open(s *Screen) {
	if v.up {
		return
	}
	o, outcome, cue := &s.options, s.view.Outcome, sound.Victory
	*v = verdict{up: true, title: "VICTORY", color: ui.BrassLight, honours: s.table.Near}
	story, calledOff := s.ending()
	switch {
	case calledOff:
		v.title = "CALLED OFF"
		v.color = ui.Cream
		cue = sound.Back
	case !outcome.Decisive():
		v.title, v.color, cue = "A DRAW", ui.Cream, sound.Crown
	case len(o.Seats) != 1:
		v.honours = outcome.Winner
	case !s.plays(outcome.Winner):
		v.title, v.color, v.honours, cue = "DEFEAT", ui.Bad, outcome.Winner, sound.Defeat
	}
	s.env.Sound.SetMusic(sound.NoMusic)
	s.env.Sound.Play(cue)
	v.story = ui.Paragraph{Text: story, Style: ui.Prose.At(15).In(ui.Cream).Centered()}
	v.result.Style = ui.Caption.At(16).In(ui.BrassLight).Centered()
	v.buttons = [...]ui.Button{
		ui.NewButton(o.AgainLabel, o.Again), ui.IconButton("Review", "graph", o.Review),
		ui.IconButton("Proof", "check", o.Proof), ui.IconButton("Leave", "back", o.Leave),
	}
	v.buttons[0].Kind, v.buttons[0].Hidden = ui.Primary, o.Again == nil
	v.buttons[1].Hidden = calledOff
	v.buttons[2].Hidden = calledOff
	for i := range v.buttons {
		v.controls.Add(&v.buttons[i].Control)
	}
	v.controls.OnBack(&v.buttons[3].Control)
}

// ending tells how the match ended.
func (s *Screen) ending() (story string, calledOff bool) {
	if clocked, ok := s.match.(Clocked); ok && clocked.CalledOff() != "" {
		return clocked.CalledOff(), true
	}
	last := phalanx.Event{Kind: phalanx.Ended, Outcome: s.view.Outcome}
	if events := s.match.Events(); len(events) > 0 {
		last.Missed = events[len(events)-1].Missed
	}
	return last.Narrate(s.table.Names()), false
}

func (v *verdict) layout(s *Screen) {
	if !v.up {
		return
	}
	v.result.Text = s.match.Result()
	width, crest := min(460, s.page.Safe.W-20), 170.0
	if s.page.Form == ui.Compact {
		crest = 64
	}
	words := v.story.Height(width-40) + v.result.Height(width-40) + 16
	buttons := 144.0
	if v.buttons[0].Hidden {
		buttons -= 62
	}
	v.panel = geom.Around(s.page.Safe.Center(), width, crest+words+buttons)
	body := v.panel.Inset(20, 16)
	v.crest, v.words = body.CutTop(crest, 0), body.CutTop(words, 0)
	row := body.CutBottom(ui.Target+6, 8)
	v.buttons[0].Rect = body
	for i := range v.buttons[1:] {
		b := &v.buttons[1+i]
		b.Rect, b.Label, b.Stacked = row.Column(i, 3, 6), b.Name, width < 420
	}
	if v.buttons[1].Hidden {
		v.buttons[3].Rect = row
		v.buttons[3].Stacked = false
	}
}

func (v *verdict) draw(c *paint.Canvas, s *Screen) {
	if !v.up {
		return
	}
	defer c.Restore(c.Save())
	c.Fade(geom.Progress(v.age, 0, verdictEntrance))
	ui.Dim(c, s.page)
	ui.Panel(c, v.panel)
	title := v.crest.At(0.5, 1).Off(0, -32)
	art.Glow(c, geom.Around(v.crest.Center(), v.crest.W, v.crest.H*1.3), v.color.Light(0.22))
	if v.crest.H > 100 {
		face := v.crest.At(0.5, 0).Off(0, 56)
		kingart.Rays(c, face, 120, 0, v.color.Light(0.2))
		c.Disc(face, 54, ui.Brass)
		s.table.Players[v.honours].Effigy.Portrait(c, face, 48, 1)
	}
	style := ui.Heading.At(42).Outlined(2).Centered()
	if v.color != ui.BrassLight {
		style = style.In(v.color)
	}
	c.Text(v.title, title, style.Fit(v.crest.W))
	v.story.Draw(c, v.words)
	v.result.Draw(c, v.words.Off(0, v.story.Height(v.words.W)+4))
	for i := range v.buttons {
		v.buttons[i].Draw(c)
	}
}
