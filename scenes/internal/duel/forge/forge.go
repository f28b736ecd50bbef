// Package forge is the Crucible, where a King is rolled, given his free points
// and named.
package forge

import (
	"throne/game"
	"throne/internal/input"
	"throne/internal/sound"
	"throne/scenes/internal/kingart"
	"throne/scenes/internal/ui"
	"throne/sim/career"
	"throne/sim/dice"
	"throne/sim/duel"
)

// Exits is where the Crucible leads.
type Exits struct {
	Tabs       []ui.Tab
	Back, Hall func()
}

// Screen is the Crucible.
type Screen struct {
	env   *ui.Env
	exits Exits
	state *career.State
	roll  roll
	// pending is the free points that are aimed but not yet placed for good.
	pending     duel.Stats
	suggestions uint64
	spread      [duel.StatCount]float64 // what the radar shows, easing towards the King
	figures     kingart.Figures
	figuresOf   duel.Stats

	header      ui.Header
	tabs        ui.Tabs
	melt        melt
	minus, plus [duel.StatCount]ui.Button
	name        ui.Field
	suggest     ui.Button
	primary     ui.Button
	controls    ui.Group

	layout layout
}

// New returns the Crucible of a career.
func New(env *ui.Env, exits Exits) *Screen {
	s := &Screen{env: env, exits: exits, header: ui.NewHeader(env, "Crucible", "forge", exits.Back), tabs: ui.NewTabs(exits.Tabs, 2)}
	s.primary = ui.NewButton("FORGE", s.advance)
	s.primary.Kind = ui.Primary
	s.suggest = ui.Button{Control: ui.Control{Name: "Suggest a name", Do: s.suggestName, Cue: sound.Dice, Repeats: true}, Icon: "die"}
	s.name = ui.Field{
		Control: ui.Control{Name: "Name"}, Limit: duel.MaxNameLength, Check: checkLetter, Regal: true,
		Submit: s.advance, Leave: func() { s.controls.Focus(&s.primary.Control) },
	}
	s.name.Join(&s.controls)
	s.controls.Add(&s.suggest.Control, &s.primary.Control)
	for stat := range duel.StatCount {
		s.minus[stat] = ui.Button{Control: ui.Control{Name: "Less " + stat.String(), Do: func() { s.aim(stat, -1) }, Repeats: true}, Icon: "minus"}
		s.plus[stat] = ui.Button{Control: ui.Control{Name: "More " + stat.String(), Do: func() { s.aim(stat, +1) }, Repeats: true}, Icon: "plus"}
		s.controls.Add(&s.minus[stat].Control, &s.plus[stat].Control)
	}
	s.melt.join(env, &s.controls)
	s.tabs.Join(&s.controls)
	s.header.HomeOf("nav-duel")
	s.header.Join(&s.controls)
	s.adopt(env.Career.State())
	s.roll.skip()
	s.refresh()
	s.spread = kingart.Spread(s.shown())
	s.controls.Focus(&s.primary.Control)
	return s
}

// Enter implements [ui.Screen].
func (s *Screen) Enter() { s.env.Sound.SetMusic(sound.HallMusic) }

// adopt starts afresh from a career.
func (s *Screen) adopt(state *career.State) {
	s.state, s.pending = state, duel.Stats{}
	s.roll = roll{forged: state.Forged(), birth: state.Birth}
	if s.env.Calm() {
		s.roll.age = elementLands
	}
	s.name.Suggest(state.Name)
	if !state.Crowned() {
		s.suggestName()
	}
	s.refresh()
}

func (s *Screen) suggestName() {
	s.suggestions++
	s.name.Suggest(s.state.FreshName(dice.Seed(s.suggestions) + s.state.Seed))
}

func (s *Screen) aim(stat duel.Stat, by int32) {
	s.pending[stat] += by
	s.refresh()
	// A button that has just run out hands the focus to its neighbour.
	if by > 0 && s.unaimed() == 0 {
		s.controls.Focus(&s.primary.Control)
	} else if by < 0 && s.minus[stat].Disabled {
		s.controls.Focus(&s.plus[stat].Control)
	}
}

func (s *Screen) unaimed() int32 { return s.state.FreePoints() - s.pending.Total() }

// shown returns the stats as far as the roll has landed, with every free point.
func (s *Screen) shown() duel.Stats {
	return s.roll.landed().Plus(s.state.Placed).Plus(s.pending)
}

// advance is the primary button: forge, hurry the roll along, then crown.
func (s *Screen) advance() {
	switch {
	case !s.state.Forged():
		s.env.Send(career.Forge{}, nil)
	case s.roll.rolling():
		s.roll.skip()
	default:
		s.crown()
	}
}

// checkLetter leaves out the code point: it helps in a file, but the player has only just typed the letter.
func checkLetter(r rune) error {
	if duel.CheckNameRune(r) != nil {
		return duel.ErrAlphabet
	}
	return nil
}

func (s *Screen) crown() {
	s.name.Close()
	name, err := s.name.Text()
	if err == nil {
		name, err = duel.CleanName(name)
	}
	if err != nil {
		s.name.Problem = err.Error()
		s.env.Sound.Play(sound.Refuse)
		return
	}
	first := !s.state.Crowned()
	s.env.Send(career.Crown{Name: name, Points: s.pending}, func() {
		if first {
			s.env.Sound.Play(sound.Crown)
		}
		s.controls.Focus(&s.primary.Control)
		s.exits.Hall()
	})
}

// follow takes up the career's latest state, starting afresh if the King differs.
func (s *Screen) follow() {
	state := s.env.Career.State()
	born := state.Forges != s.state.Forges
	if !born && state.King() == s.state.King() {
		s.state = state
		return
	}
	s.adopt(state)
	if born {
		s.env.Sound.Play(sound.Forge)
		s.controls.Focus(&s.primary.Control)
		s.controls.ToTop()
	} else {
		s.roll.skip()
	}
}

// Update implements [ui.Screen].
func (s *Screen) Update(in *ui.Input) {
	if !s.env.Stack.Leaving() {
		s.follow()
	}
	before := s.roll
	s.roll.age += game.Tick
	if s.roll.rolling() && in.Pointer.Pressed && !s.primary.Rect.Has(in.At) {
		s.roll.skip()
	}
	s.controls.Update(in)
	if s.roll.past(elementLands+game.Tick) && !before.past(elementLands+game.Tick) {
		s.env.Sound.Play(sound.Anvil)
	} else if s.roll.clicks() != before.clicks() {
		s.env.Sound.Play(sound.Dice)
	}
	s.refresh()
	// With a keyboard to hand the player can type at once. A soft one would hide the King.
	if !before.done() && s.roll.done() && !s.state.Crowned() && (in.Device == input.Keyboard || in.Device == input.Mouse) {
		s.controls.Focus(&s.name.Control)
	}
	for stat, points := range s.shown() {
		s.spread[stat] += (float64(points) - s.spread[stat]) * 0.25
	}
}

// refresh brings the controls and derived numbers up to date.
func (s *Screen) refresh() {
	done, stats := s.roll.done(), s.shown()
	switch {
	case !s.state.Forged():
		s.primary.Label = "FORGE"
	case !done:
		s.primary.Label = "REVEAL"
	case !s.state.Crowned():
		s.primary.Label = "CROWN HIM"
	default:
		s.primary.Label = "CONFIRM"
	}
	s.primary.Name = s.primary.Label
	s.name.Hidden, s.suggest.Hidden = !done, !done
	s.melt.refresh(s.state)
	for stat := range duel.StatCount {
		idle := !done || s.state.FreePoints() == 0
		s.minus[stat].Hidden, s.plus[stat].Hidden = idle, idle
		s.minus[stat].Disabled = s.pending[stat] == 0
		s.plus[stat].Disabled = s.unaimed() == 0 || stats[stat] >= duel.StatCap
	}
	if !done {
		s.figures, s.figuresOf = kingart.Figures{"–", "–", "–", "–", "–"}, duel.Stats{}
	} else if stats != s.figuresOf {
		king := s.state.King()
		king.Stats = stats
		s.figures, s.figuresOf = kingart.FiguresOf(duel.Standard(), king), stats
	}
}

// Controls implements [ui.Screen].
func (s *Screen) Controls() *ui.Group { return &s.controls }

// Busy implements [ui.Screen].
func (s *Screen) Busy() bool { return s.roll.rolling() }

// Reading implements [ui.Ticker].
func (s *Screen) Reading() int64 { return ui.Reading(s.melt.left) }
