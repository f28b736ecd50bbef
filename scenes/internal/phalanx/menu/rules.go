package menu

import (
	"throne/scenes/internal/gfx/geom"
	"throne/scenes/internal/gfx/paint"
	"throne/scenes/internal/phalanx/board"
	"throne/scenes/internal/ui"
)

var rules = [...]string{
	"Take your opponent's life to 0. A card's value is both its damage and its health: an Ace is 1, and a face 11.",
	"Take turns to deploy eight cards, two deep in four columns. Then each turn one front card attacks the column that it faces. " +
		"Damage goes to the front card, then the back card, then the player. The attacker is never hurt.",
	"The defender may fill the gap from the hand. If he declines, the attacker goes again.",
	"A third pass in a row, or a fifth in all, loses the match. So does running out of cards.",
	"Phalanx was designed by the Phalanx Duel project. These are its Classic rules, version 3.0.",
}

// Rules is the rules on one page.
type Rules struct {
	header   ui.Header
	controls ui.Group
	text     [len(rules)]ui.Paragraph
	legend   board.Legend

	play, words, suits, signs geom.Rect
}

// NewRules returns the page.
func NewRules(env *ui.Env, back func()) *Rules {
	s := &Rules{header: ui.NewHeader(env, "Rules", "book", back)}
	s.header.Bare = true
	s.header.Join(&s.controls)
	for i, text := range rules {
		s.text[i] = ui.Paragraph{Text: text, Style: ui.Prose.At(16).In(ui.Cream)}
	}
	s.text[len(rules)-1].Style = ui.Prose
	return s
}

const paragraphGap = 10

// Enter implements [ui.Screen].
func (*Rules) Enter() {}

// Update implements [ui.Screen].
func (s *Rules) Update(in *ui.Input) { s.controls.Update(in) }

// Layout implements [ui.Screen].
func (s *Rules) Layout(v ui.View) ui.View {
	area := ui.Column(s.header.Layout(v))
	second := &area
	if v.Form == ui.Wide {
		area.CutTop(max(0, (area.H-520)/2), 0)
		right := area.CutRight(400, 16)
		second = &right
	}
	s.play = ui.Section(&area, func(body *geom.Rect) {
		s.words = body.Inset(4, 4)
		for i := range s.text {
			body.CutTop(s.text[i].Height(s.words.W), paragraphGap)
		}
	})
	s.suits = ui.Section(second, func(body *geom.Rect) { s.signs = body.CutTop(s.legend.Height(body.W)+40, 0) })
	if v.Form == ui.Wide {
		s.play.H = max(s.play.H, s.suits.H)
		s.suits.H = s.play.H
	}
	return v.Through(max(area.Y, second.Y))
}

// Controls implements [ui.Screen].
func (s *Rules) Controls() *ui.Group { return &s.controls }

// Busy implements [ui.Screen].
func (*Rules) Busy() bool { return false }

// Draw implements [ui.Screen].
func (s *Rules) Draw(c *paint.Canvas, t ui.Time) {
	ui.Table(c, t.Window, t.Window.Center())
	ui.TitledPanel(c, s.play, "A match", "")
	rest := s.words
	for i := range s.text {
		s.text[i].Draw(c, rest.CutTop(s.text[i].Height(rest.W), paragraphGap))
	}
	ui.TitledPanel(c, s.suits, "The cards", "")
	s.legend.Draw(c, s.signs)
	s.header.Draw(c)
}
