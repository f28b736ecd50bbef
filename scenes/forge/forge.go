// Package forge is the Crucible, where a King is rolled, given his free points
// and named.
package forge

import (
	"throne/game"
	"throne/game/input"
	"throne/scenes/internal/regalia"
	"throne/scenes/internal/ui"
	"throne/sim/career"
	"throne/sim/dice"
	"throne/sim/duel"
)

// nameLimit is what reads well on a health bar. King files may have longer names.
const nameLimit = 16

// Exits is where the Crucible leads.
type Exits struct {
	Back, Hall func()
}

// Screen is the Crucible.
type Screen struct {
	career game.Career
	exits  Exits
	state  career.State
	// waiting is set while a command is under way, or the screen is being left.
	waiting bool
	roll    roll
	// pending is the free points that are aimed but not yet placed for good.
	pending     duel.Stats
	suggestions uint64
	spread      [duel.StatCount]float64 // what the radar shows, easing towards the King
	figures     regalia.Figures
	figuresOf   duel.Stats

	header      ui.Header
	hall        ui.Button
	minus, plus [duel.StatCount]ui.Button
	name        ui.Field
	suggest     ui.Button
	primary     ui.Button
	controls    ui.Group

	layout layout
}

// New returns the Crucible of a career.
func New(c game.Career, exits Exits) *Screen {
	s := &Screen{career: c, exits: exits, header: ui.NewHeader("Duel", "nav-duel", exits.Back)}
	s.primary = ui.NewButton("FORGE", s.advance)
	s.primary.Kind = ui.Primary
	s.hall = ui.NewButton("Hall", exits.Hall)
	s.suggest = ui.Button{Control: ui.Control{Name: "Suggest a name", Do: s.suggestName}, Icon: "die"}
	s.name = ui.Field{
		Control: ui.Control{Name: "Name"}, Limit: nameLimit, Check: duel.CheckNameRune,
		Submit: s.advance, Leave: func() { s.controls.Focus(&s.primary.Control) },
	}
	s.name.Join(&s.controls)
	s.controls.Add(&s.suggest.Control, &s.primary.Control)
	for stat := range duel.StatCount {
		s.minus[stat] = ui.Button{Control: ui.Control{Name: "Less " + stat.String(), Do: func() { s.aim(stat, -1) }}, Icon: "minus"}
		s.plus[stat] = ui.Button{Control: ui.Control{Name: "More " + stat.String(), Do: func() { s.aim(stat, +1) }}, Icon: "plus"}
		s.controls.Add(&s.minus[stat].Control, &s.plus[stat].Control)
	}
	s.controls.Add(&s.hall.Control, &s.header.Back.Control)
	return s
}

// Enter implements [ui.Screen].
func (s *Screen) Enter() {
	s.waiting = false
	s.adopt(s.career.State())
	s.roll.skip()
	s.spread = regalia.Spread(s.shown())
	s.controls.Focus(&s.primary.Control)
}

// adopt starts afresh from a career.
func (s *Screen) adopt(state career.State) {
	s.state, s.pending = state, duel.Stats{}
	s.roll = newRoll(state)
	if s.name.Suggest(state.Name); !state.Crowned() {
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
	case s.waiting:
	case !s.state.Forged():
		s.send(career.Forge{}, func() {})
	case s.roll.rolling():
		s.roll.skip()
	default:
		s.name.Close()
		s.send(career.Crown{Name: s.name.Text(), Points: s.pending}, func() {
			s.waiting = true
			s.controls.Focus(&s.primary.Control)
			s.exits.Hall()
		})
	}
}

func (s *Screen) send(c career.Command, then func()) {
	s.waiting = true
	s.career.Send(c, func(err error) {
		if s.waiting = false; err == nil {
			then()
		} else if _, naming := c.(career.Crown); naming {
			s.name.Problem = err.Error()
		}
	})
}

// Update implements [ui.Screen].
func (s *Screen) Update(in *ui.Input) {
	if s.waiting {
		*in.State = input.State{Device: in.Device}
	} else if state := s.career.State(); state.Forges != s.state.Forges || state.King() != s.state.King() {
		s.adopt(state)
	}
	wasNaming := s.roll.done()
	s.roll.age += game.Tick
	if s.roll.rolling() && in.Pointer.Pressed && !s.primary.Rect.Has(in.At) {
		s.roll.skip()
	}
	s.controls.Update(in)
	if in.Take(input.Back) {
		s.exits.Back()
	}
	s.refresh()
	// With a keyboard to hand the player can type at once. A soft one would hide the King.
	if !wasNaming && s.roll.done() && !s.state.Crowned() && (in.Device == input.Keyboard || in.Device == input.Mouse) {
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
	s.name.Hidden, s.suggest.Hidden, s.hall.Hidden = !done, !done, !s.state.Crowned()
	for stat := range duel.StatCount {
		idle := !done || s.state.FreePoints() == 0
		s.minus[stat].Hidden, s.plus[stat].Hidden = idle, idle
		s.minus[stat].Disabled = s.pending[stat] == 0
		s.plus[stat].Disabled = s.unaimed() == 0 || stats[stat] >= duel.StatCap
	}
	if !done {
		s.figures, s.figuresOf = regalia.Figures{"–", "–", "–", "–", "–"}, duel.Stats{}
	} else if stats != s.figuresOf {
		king := s.state.King()
		king.Stats = stats
		s.figures, s.figuresOf = regalia.FiguresOf(king), stats
	}
}

// Controls implements [ui.Screen].
func (s *Screen) Controls() *ui.Group { return &s.controls }

// Busy implements [ui.Screen].
func (s *Screen) Busy() bool { return s.roll.rolling() }
