package play

import (
	"strings"

	"throne/game"
	"throne/scenes/internal/phalanx/board"
	"throne/scenes/internal/ui"
	"throne/sim/dice"
	"throne/sim/phalanx"
	"throne/sim/phalanx/card"
	"throne/sim/phalanx/coach"
)

// Choice is what the player has picked towards his next action.
type Choice struct {
	Held card.Card `json:"held,omitzero"`
	// Column counts only once it is Chosen.
	Column int8 `json:"column"`
	Chosen bool `json:"chosen"`
}

// turn is all that lasts only until the next action.
type turn struct {
	Choice
	// aims is the attack of each column, once it has been weighed.
	aims [phalanx.Columns]*board.Attack
	// hovered is an attack under the mouse, which is shown in place of the chosen one.
	hovered *board.Attack

	hint    *coach.Hint
	work    *game.Work
	advice  string
	prompt  string
	focused bool // the focus has been put where the turn begins
}

func (t *turn) clear() {
	t.work.Drop()
	*t = turn{}
}

func (s *Screen) seed() dice.Seed { return coach.AdviceSeed(s.shown) }

// asked reports whether the table is waiting for the player to choose an action.
func (s *Screen) asked() bool {
	if cue := s.cue(); cue != nil && !cue.Asked {
		return false
	}
	return s.caughtUp() && !s.match.Busy() && s.plays(s.table.Near) && s.view.ToMove() &&
		(s.view.Phase != phalanx.DeploymentPhase || !s.deploying[s.table.Near])
}

// allows reports whether the player may take an action now.
func (s *Screen) allows(a phalanx.Action) bool {
	cue := s.cue()
	return s.asked() && s.view.Check(a) == nil && (cue == nil || cue.Action == a)
}

// action returns what the player would do with a card and a column, in this phase.
func (s *Screen) action(k card.Card, column int8) phalanx.Action {
	seat := s.table.Near
	switch s.view.Phase {
	case phalanx.DeploymentPhase:
		return phalanx.Action{Seat: seat, Verb: phalanx.Deploy, Card: k, Column: column}
	case phalanx.ReinforcementPhase:
		return phalanx.Action{Seat: seat, Verb: phalanx.Reinforce, Card: k}
	default:
		return phalanx.Action{Seat: seat, Verb: phalanx.Attack, Column: column}
	}
}

func (s *Screen) passing() phalanx.Action {
	return phalanx.Action{Seat: s.table.Near, Verb: phalanx.Pass}
}

func (s *Screen) canHold(k card.Card) bool {
	for column := range int8(phalanx.Columns) {
		if s.view.Phase != phalanx.AttackPhase && s.allows(s.action(k, column)) {
			return true
		}
	}
	return false
}

func (s *Screen) canChoose(column int8) bool {
	return s.allows(s.action(s.Held, column)) && (s.view.Phase != phalanx.ReinforcementPhase || column == s.view.Breach)
}

// ready reports whether what has been chosen is a whole action.
func (s *Screen) ready() bool { return s.Chosen && s.canChoose(s.Column) }

func (s *Screen) commit() { s.match.Play(s.action(s.Held, s.Column)) }

// hold picks a card up. Picking it again puts it down or, in a breach, plays it.
func (s *Screen) hold(k card.Card) {
	again := k == s.Held
	s.Held, s.Chosen, s.advice = k, false, ""
	switch {
	case s.view.Phase == phalanx.ReinforcementPhase:
		s.Column, s.Chosen = s.view.Breach, true
		if again {
			s.commit()
		}
	case again:
		s.Held = card.None
	default:
		s.controls.focusColumn(s)
	}
}

// choose picks a column. Only an attack waits to be confirmed, so that its preview is seen.
func (s *Screen) choose(column int8) {
	again := s.Chosen && s.Column == column
	s.Column, s.Chosen = column, true
	if again || s.view.Phase != phalanx.AttackPhase {
		s.commit()
	} else {
		s.advice = ""
	}
}

func (s *Screen) pass() {
	pass := func() {
		if s.allows(s.passing()) { // a clock may have run out behind the question
			s.match.Play(s.passing())
		}
	}
	if s.view.Phase == phalanx.AttackPhase && s.view.Sides[s.table.Near].PassForfeits() {
		s.env.Ask("Forfeit the match?", "A third pass in a row, or a fifth in all, loses the match.", "Pass and lose", pass)
	} else {
		pass()
	}
}

func (s *Screen) resign() {
	if clocked, ok := s.match.(Clocked); ok && clocked.AskToCallOff() {
		return
	}
	winner := s.table.Players[s.table.Near.Other()].Name
	s.env.Ask("Resign?", strings.TrimSpace(winner+" will win the match. "+s.options.Forfeit), "Resign", func() {
		if latest := s.match.View(s.table.Near); !latest.Over() {
			s.match.Play(phalanx.Action{Seat: s.table.Near, Verb: phalanx.Resign})
		}
	})
}

func (s *Screen) askHint() {
	s.options.Hint(func() {
		s.hint = coach.NewHint(&s.view, s.seed())
		s.work = s.env.Worker.Start(s.hint)
	})
}

func (s *Screen) aim(column int8) *board.Attack {
	if s.aims[column] == nil {
		s.aims[column] = s.table.Weigh(s.table.Near, column)
	}
	return s.aims[column]
}

// follow keeps the choice in step with a hint, the mouse and the focus.
func (s *Screen) follow(in *ui.Input) {
	if s.verdict.up {
		s.verdict.age += game.Tick
	}
	if s.hint != nil && s.work.Done() {
		a := s.hint.Action()
		s.Held, s.Column, s.Chosen = a.Card, a.Column, a.Verb != phalanx.Pass
		if a.Verb == phalanx.Reinforce {
			s.Column = s.view.Breach
		}
		s.advice, s.hint, s.work = s.hint.Text(), nil, nil
		s.controls.focusAction(s)
	}
	s.hovered = nil
	for column := range int8(phalanx.Columns) {
		if s.controls.Pointed() != &s.controls.columns[column] || s.view.Phase != phalanx.AttackPhase || !s.canChoose(column) {
			continue
		}
		if in.Device.Points() {
			s.hovered = s.aim(column)
		} else if s.focused && (!s.Chosen || s.Column != column) {
			s.Column, s.Chosen, s.advice = column, true, ""
		}
	}
}
