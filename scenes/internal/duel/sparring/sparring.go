// Package sparring sets up a duel between any two Kings, with any relics and
// nothing at stake.
package sparring

import (
	"math/rand/v2"

	"throne/internal/sound"
	"throne/scenes/internal/gfx/geom"
	"throne/scenes/internal/gfx/paint"
	"throne/scenes/internal/kingart"
	"throne/scenes/internal/ui"
	"throne/sim/career"
	"throne/sim/dice"
	"throne/sim/duel"
)

// Exits is where sparring leads.
type Exits struct {
	Back   func()
	Relics func(rules *duel.Rules, king, foe *duel.King)
	Fight  func(career.Bout)
}

// Screen is the sparring yard.
type Screen struct {
	env     *ui.Env
	corners [2]corner
	odds    kingart.Odds

	header   ui.Header
	spar     ui.Button
	rules    kingart.RulesPicker
	controls ui.Group

	view    ui.View
	verdict geom.Rect
}

// New returns the yard, with the player's King facing his strongest rival.
func New(env *ui.Env, exits Exits) *Screen {
	s := &Screen{env: env, header: ui.NewHeader(env, "Sparring", "helm", exits.Back)}
	s.spar = ui.NewButton("SPAR", func() {
		exits.Fight(career.SparUnder(s.rules.Rules, [2]career.Contender{s.corners[0].Contender, s.corners[1].Contender}, dice.Seed(rand.Uint64())))
	})
	s.spar.Kind, s.spar.Icon = ui.Primary, "nav-duel"
	s.controls.Add(&s.spar.Control)

	state := env.Career.State()
	// A pasted King can bring a player here who has none of his own, and so no ladder.
	roster, rival := []career.Contender{stranger(), stranger()}, 1
	if state.Crowned() {
		roster, rival = append([]career.Contender{state.Player()}, state.House...), 1+state.Rivals()[0]
	}
	s.rules.Join(&s.controls, duel.Standard())
	for i := range s.corners {
		c, foe := &s.corners[i], &s.corners[1-i]
		c.join(env, &s.controls, duel.Side(i), roster, func() { exits.Relics(s.rules.Rules, &c.King, &foe.King) })
	}
	s.corners[duel.B].choose(rival)
	s.header.Join(&s.controls)
	return s
}

// Face makes a King the foe.
func (s *Screen) Face(foe duel.King) { s.corners[duel.B].Contender = career.Contender{King: foe} }

// UseRules makes a rule set that has been opened the yard's.
func (s *Screen) UseRules(r *duel.Rules) { s.rules.Use(r) }

// Enter implements [ui.Screen].
func (s *Screen) Enter() { s.env.Sound.SetMusic(sound.HallMusic) }

// Layout implements [ui.Screen].
func (s *Screen) Layout(v ui.View) ui.View {
	area := s.header.Layout(v)
	area.CutTop(14, 0)
	top := area
	columns := [2]*geom.Rect{&area, &area}
	if v.Form != ui.Tall {
		left, right := area.Column(0, 2, 12), area.Column(1, 2, 12)
		columns = [2]*geom.Rect{&left, &right}
	}
	if v.Form == ui.Wide {
		middle := geom.Around(area.Center(), 250, 170)
		*columns[0], *columns[1] = area.Column(0, 2, middle.W+40), area.Column(1, 2, middle.W+40)
		s.spar.Rect, s.verdict = middle.CutBottom(60, 12), middle
		s.rules.Place(geom.Around(s.spar.Rect.At(0.5, 1).Off(0, 94), middle.W, ui.Target))
	} else {
		row := top.CutTop(56, 12)
		s.spar.Rect, s.verdict = row.CutRight(min(220, row.W*0.52), 10), row
		top.W = min(top.W, 380)
		s.rules.Layout(&top)
		top.CutTop(8, 0)
		columns[0].Y, columns[1].Y = top.Y, top.Y
	}
	for i := range s.corners {
		s.corners[i].layout(columns[i], v.Form == ui.Wide)
	}
	s.view = v.Through(columns[1].Y)
	return s.view
}

// Update implements [ui.Screen].
func (s *Screen) Update(in *ui.Input) {
	s.controls.Update(in)
	a, b := &s.corners[duel.A], &s.corners[duel.B]
	if changedA, changedB := a.refresh(s.rules.Rules), b.refresh(s.rules.Rules); changedA || changedB {
		s.odds.Ask(s.env, s.rules.Rules, a.King, []duel.King{b.King})
	}
}

// Controls implements [ui.Screen].
func (s *Screen) Controls() *ui.Group { return &s.controls }

// Busy implements [ui.Screen].
func (s *Screen) Busy() bool { return s.odds.Busy() }

// Draw implements [ui.Screen].
func (s *Screen) Draw(c *paint.Canvas, t ui.Time) {
	ui.Table(c, s.view.Bounds, s.view.Bounds.Center())
	effigies := kingart.Pair([2]career.Contender{s.corners[0].Contender, s.corners[1].Contender})
	for i := range s.corners {
		s.corners[i].draw(c, effigies[i], t)
	}
	r, size := s.verdict, min(56, s.verdict.H*0.6)
	c.Text("Your side wins", r.At(0.5, 0).Off(0, 9), ui.Label.Tracked(0.06).Centered())
	c.Text(s.odds.Words(), r.At(0.5, 0).Off(0, 22+size/2), ui.Number.At(size).Shaded(ui.GoldType).Centered())
	if s.view.Form == ui.Wide {
		c.Text("Nothing is at stake", s.spar.Rect.At(0.5, 1).Off(0, 22), ui.Caption.At(15).Centered())
		c.Text("Rules", s.spar.Rect.At(0.5, 1).Off(0, 62), ui.Label.Centered())
	}
	s.rules.Draw(c)
	s.spar.Draw(c)
	s.header.Draw(c)
}
