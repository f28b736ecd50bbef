// Package wardrobe is where a local career's stars buy looks, which can be tried on first.
package wardrobe

import (
	"fmt"

	"throne/internal/sound"
	"throne/scenes/internal/gfx/geom"
	"throne/scenes/internal/gfx/paint"
	"throne/scenes/internal/ui"
	"throne/scenes/internal/ui/page"
	"throne/sim/career"
)

// kinds names each kind of look, and what a King has of it when he wears none.
var kinds = [career.LookKindCount]struct{ tab, own string }{
	career.FaceLook:  {"Faces", "His own face"},
	career.CrownLook: {"Crowns", "His own crown"},
	career.CapeLook:  {"Capes", "His own cape"},
	career.StageLook: {"Stages", "The Arena"},
}

// Screen is the wardrobe.
type Screen struct {
	*page.Page
	back  func()
	state *career.State
	// tried is the look in the preview. Its Number is 0 for the King's own.
	tried career.Look
}

// New returns the wardrobe of a local career whose King has been crowned.
func New(env *ui.Env, back func()) *Screen {
	s := &Screen{back: back, state: env.Career.State()}
	s.Page = page.New(env, "Looks", "crown", back, s.describe)
	s.Header.WholePurse = true
	s.tried = s.worn(career.FaceLook)
	s.Focus(nameOf(s.tried))
	return s
}

// Update implements [ui.Screen].
func (s *Screen) Update(in *ui.Input) {
	state := s.Env.Career.State()
	switch {
	case s.Env.Stack.Leaving():
	case !state.Crowned(): // another copy of the game has melted him
		s.back()
	case state != s.state:
		s.state = state
		s.Refresh()
	}
	s.Page.Update(in)
}

func nameOf(look career.Look) string {
	if look.Number == 0 {
		return kinds[look.Kind].own
	}
	return look.Name()
}

// worn returns the look of a kind that the King has on. One that was bought for an
// earlier King may be this one's own.
func (s *Screen) worn(kind career.LookKind) career.Look {
	looks := s.state.Worn.Looks
	look := career.Look{Kind: kind, Number: *looks.Slot(kind)}
	if s.state.BornWith(look) {
		look.Number = 0
	}
	return look
}

func (s *Screen) has(look career.Look) bool { return look.Number == 0 || s.state.HasBought(look) }

// with returns what the King would wear with a look on.
func (s *Screen) with(look career.Look) career.Attire {
	attire := s.state.Worn
	*attire.Looks.Slot(look.Kind) = look.Number
	return attire
}

// shelf returns the looks of the kind on show, the King's own first.
func (s *Screen) shelf() []career.Look {
	looks := []career.Look{{Kind: s.tried.Kind}}
	for _, look := range career.LooksOf(s.tried.Kind) {
		if !s.state.BornWith(look) {
			looks = append(looks, look)
		}
	}
	return looks
}

const (
	gap          = 8
	actionHeight = 50
	noteHeight   = 20
)

func (s *Screen) describe(area geom.Rect) ui.View {
	area = area.Inset(0, 12)
	var preview, action geom.Rect
	if s.View.Form == ui.Tall {
		preview = area.CutTop(geom.Clamp(area.H-360, 170, area.W), gap)
		s.addPreview(preview)
		s.addTabs(&area)
		s.addShelf(&area, area.H-actionHeight-noteHeight-gap)
		action = area.CutTop(actionHeight+noteHeight+4, 0)
	} else {
		area.H = max(area.H, 280)
		preview = area.CutLeft(area.W*0.52, 14)
		action = preview.CutBottom(actionHeight+noteHeight+4, gap)
		s.addPreview(preview)
		s.addTabs(&area)
		s.addShelf(&area, area.H+6)
	}
	s.addAction(action)
	return s.View.Through(max(area.Y, action.Bottom()) + 4)
}

func (s *Screen) addTabs(area *geom.Rect) {
	ui.Tile(area, len(kinds), 66, ui.Target+2, 6, func(i int, cell geom.Rect) {
		kind := career.LookKind(i)
		b := s.Button(kinds[kind].tab, cell, func() { s.tried = s.worn(kind) })
		b.Style = ui.Label.At(14).Tracked(0.06)
		b.Selected = kind == s.tried.Kind
	})
}

// addShelf cuts a tile for each look. Two rows of them share a height.
func (s *Screen) addShelf(area *geom.Rect, height float64) {
	const between, least = 6, 92
	looks := s.shelf()
	width := max(least, area.Column(0, 3, between).W-1)
	ui.Tile(area, len(looks), width, max(100, height/2-between), between, func(i int, cell geom.Rect) {
		look := looks[i]
		face := func(c *paint.Canvas, r geom.Rect, _ paint.Color) { s.drawTile(c, r, look) }
		s.Tile(nameOf(look), cell, func() { s.tried = look }, face).Selected = look == s.tried
	})
}

// addAction adds the button that buys or wears the look in the preview, over a note.
func (s *Screen) addAction(r geom.Rect) {
	look := s.tried
	b := s.Primary("Take", r.CutTop(actionHeight, 4), func() { s.take(look) })
	note := "Looks never change a duel"
	switch {
	case look == s.worn(look.Kind):
		b.Label = "In use"
		b.Disabled = true
	case s.has(look):
		b.Label = "Use it"
		b.Cue = sound.Equip
	case s.state.Stars < look.Price():
		b.Label = fmt.Sprintf("%d of %d stars", s.state.Stars, look.Price())
		b.Disabled = true
		note = "Win duels to earn stars"
	default:
		b.Label = fmt.Sprintf("Buy for %d stars", look.Price())
	}
	s.Label(note, r.Center(), ui.Caption.Centered())
}

func (s *Screen) take(look career.Look) {
	if s.has(look) {
		s.Env.Send(career.Wear{Attire: s.with(look)}, nil)
		return
	}
	terms := fmt.Sprintf("It costs %d of your %d stars. You keep it for every King that you forge.", look.Price(), s.state.Stars)
	s.Env.Ask("Buy "+look.Name()+"?", terms, "Buy", func() {
		s.Env.Send(career.BuyLook{Look: look}, func() { s.Env.Sound.Play(sound.Crown) })
	})
}
