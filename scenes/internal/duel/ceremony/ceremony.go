// Package ceremony reveals a relic that has been drawn. The draw itself was
// settled and saved before it opens.
package ceremony

import (
	"fmt"
	"math"

	"throne/game"
	"throne/internal/input"
	"throne/internal/sound"
	"throne/scenes/internal/gfx/art"
	"throne/scenes/internal/gfx/geom"
	"throne/scenes/internal/gfx/paint"
	"throne/scenes/internal/kingart"
	"throne/scenes/internal/ui"
	"throne/sim/career"
	"throne/sim/duel"
)

const (
	spinSeconds   = 2.8
	revealSeconds = 0.45
	// The wheel shows a few relics at a time, and passes many before it settles.
	wheelPlaces = 12
	wheelPassed = 44
)

// Exits is where the ceremony leads.
type Exits struct {
	Back  func()
	Equip func(duel.RelicID)
}

// Screen is the draw ceremony.
type Screen struct {
	env       *ui.Env
	exits     Exits
	draw      career.Draw
	skippable bool
	age       float64

	headline, detail string
	card             kingart.Card
	equip, leave     ui.Button
	controls         ui.Group

	view           ui.View
	cardRect, head geom.Rect
}

// New returns the ceremony of the career's latest draw.
func New(env *ui.Env, exits Exits) *Screen {
	state := env.Career.State()
	d := state.LastDraw
	s := &Screen{env: env, exits: exits, draw: d, skippable: state.Draws > 1, card: kingart.NewCard(duel.Standard(), d.Relic)}
	s.headline, s.detail = "A new relic", fmt.Sprintf("%d of %d collected", state.OwnedCount(), duel.RelicCount)
	switch {
	case d.Duplicate:
		s.headline, s.detail = "A duplicate", fmt.Sprintf("It crumbles to %d dust", career.DuplicateDust)
	case d.Chosen:
		s.headline = "By decree"
	case d.Relic.Kind() == duel.WeaponKind:
		s.headline = "A legend!"
	}
	if d.Chosen || env.Calm() {
		s.age = spinSeconds - game.Tick/2
	}
	s.leave, s.equip = ui.NewButton("CONTINUE", exits.Back), ui.NewButton("Equip", func() { exits.Equip(d.Relic) })
	s.leave.Kind, s.leave.Style = ui.Primary, ui.Title.At(17)
	s.leave.Hidden, s.equip.Hidden = true, true
	s.controls.Add(&s.leave.Control, &s.equip.Control)
	return s
}

// Enter implements [ui.Screen].
func (*Screen) Enter() {}

// Layout implements [ui.Screen].
func (s *Screen) Layout(v ui.View) ui.View {
	const headHeight, buttonHeight = 70, 50
	width := min(320, v.Content().W)
	least := s.card.LeastHeight(width)
	var buttons geom.Rect
	if v.Form == ui.Compact {
		v = v.AtLeast(least + 24)
		both := geom.Around(v.Safe.Center(), 2*width-20, min(v.Safe.H-24, 400))
		s.cardRect = both.CutLeft(width, 24)
		side := geom.Around(both.Center(), both.W, headHeight+buttonHeight+20)
		s.head, buttons = side.CutTop(headHeight, 20), side
	} else {
		v = v.AtLeast(least + headHeight + buttonHeight + 56)
		all := geom.Around(v.Safe.Center(), width, min(v.Safe.H-28, 580))
		s.head, buttons = all.CutTop(headHeight, 8), all.CutBottom(buttonHeight, 20)
		s.cardRect = all
	}
	if !s.draw.Duplicate {
		s.equip.Rect = buttons.CutLeft(buttons.W*0.38, 8)
	}
	s.view, s.leave.Rect = v, buttons
	return v
}

// turned returns how many relics the wheel has passed.
func turned(age float64) float64 {
	return wheelPassed * geom.EaseOut(geom.Progress(age, 0, spinSeconds-0.2))
}

// Update implements [ui.Screen].
func (s *Screen) Update(in *ui.Input) {
	before := s.age
	s.age += game.Tick
	if s.skippable && in.AnyButton {
		s.age = max(s.age, spinSeconds)
	}
	switch {
	case before < spinSeconds && s.age >= spinSeconds:
		s.env.Sound.Play(s.cue())
		if s.env.Away() {
			s.env.SawDraw()
		}
	case math.Round(turned(before)) != math.Round(turned(s.age)):
		s.env.Sound.Play(sound.Dice)
	}
	s.leave.Hidden, s.equip.Hidden = s.Busy(), s.Busy()
	s.controls.Update(in)
	if !s.Busy() && in.Take(input.Back) {
		s.exits.Back()
	}
}

func (s *Screen) cue() sound.Cue {
	switch {
	case s.draw.Duplicate:
		return sound.Dust
	case s.draw.Relic.Kind() == duel.WeaponKind:
		return sound.RevealWeapon
	default:
		return sound.Reveal
	}
}

// Controls implements [ui.Screen].
func (s *Screen) Controls() *ui.Group { return &s.controls }

// Busy implements [ui.Screen].
func (s *Screen) Busy() bool { return s.age < spinSeconds+revealSeconds }

// Draw implements [ui.Screen].
func (s *Screen) Draw(c *paint.Canvas, t ui.Time) {
	age, mid := s.age+t.Lead, s.cardRect.Center()
	ui.Table(c, s.view.Bounds, mid)
	reveal := geom.Progress(age, spinSeconds, revealSeconds)
	if s.env.Calm() {
		reveal = 1
	}
	if reveal < 1 {
		s.drawWheel(c, t.Window, age, 1-reveal)
	}
	color, reach := kingart.SchoolColor(s.draw.Relic.School()).Fade(0.5), 440.0
	if s.draw.Relic.Kind() == duel.WeaponKind {
		color, reach = paint.Hex(0xF6C445).Fade(0.9), 760
	}
	kingart.Rays(c, mid, reach*geom.EaseOut(reveal), t.Ambient*0.08, color.Fade(reveal))
	art.Motes(c, s.view.Bounds, 36, t.Ambient*2, ui.BrassLight)

	defer c.Restore(c.Save())
	c.Fade(reveal)
	art.Glow(c, s.head.Inset(-190, -70), ui.Ink.Fade(0.9))
	c.Text(s.headline, s.head.At(0.5, 0.34), ui.Heading.At(32).Tracked(0.03).Outlined(2).Centered().Fit(s.head.W))
	c.Text(s.detail, s.head.At(0.5, 0.8), ui.Label.At(14).In(ui.Cream).Outlined(1.5).Centered())
	s.equip.Draw(c)
	s.leave.Draw(c)
	if reveal < 1 {
		c.Transform(geom.Scale(geom.EaseOut(reveal), 0.7+0.3*geom.EaseOut(reveal)).About(mid))
	}
	s.card.Draw(c, s.cardRect, true, t.Ambient)
}

// passing returns the nth relic to pass the top of the wheel. The last is the draw.
func (s *Screen) passing(n int) duel.RelicID {
	// The stride shares no factor with the catalogue's size, so nothing repeats.
	const stride = 37
	return duel.RelicID(1 + (int(s.draw.Relic)-1+stride*(n-wheelPassed+duel.RelicCount))%duel.RelicCount)
}

func (s *Screen) drawWheel(c *paint.Canvas, window geom.Rect, age, opacity float64) {
	defer c.Restore(c.Save())
	c.Fade(opacity)
	c.Zoom(window.Center(), min(window.W, window.H)/590)
	const radius = 220
	var hub geom.Vec
	art.Glow(c, geom.Around(hub, 760, 760), ui.Ember.Light(0.2+0.3*geom.Progress(age, 0, spinSeconds)))
	c.Ring(hub, radius, 96, ui.Ink.Fade(0.7).Flat())
	c.Ring(hub, radius+48, 3, ui.Brass)
	c.Ring(hub, radius-48, 2, ui.Brass)
	at := turned(age)
	top := int(math.Round(at))
	for n := top - wheelPlaces/2; n <= top+wheelPlaces/2; n++ {
		away := math.Abs(float64(n) - at)
		tint := paint.White.Bright(1 - 0.35*min(1, away)).Fade(geom.Clamp(wheelPlaces/2-away, 0, 1))
		kingart.Emblem(c, s.passing(n), geom.Polar((float64(n)-at)*2*math.Pi/wheelPlaces, radius), 74, tint)
	}
	c.Ring(geom.V(0, -radius), 45, 2.5, ui.BrassLight.Flat())
	c.Arrow(geom.V(0, -radius-58), -13, ui.Gold)
	shown := s.passing(top)
	art.Glow(c, geom.Around(hub, 330, 330), kingart.SchoolColor(shown.School()).Light(0.4))
	kingart.Emblem(c, shown, hub.Off(0, -20), 74, paint.White)
	c.AsPicture()
	c.Text(shown.Name(), hub.Off(0, 48), ui.Title.At(26).Outlined(2).Centered().Fit(300))
}
