package combat

import (
	"errors"
	"fmt"

	"throne/sim/phalanx/card"
)

// witnessFormat is the version of a witness's layout.
const witnessFormat = 1

// Witness is the record of one attack: where it began, and each step from there.
type Witness struct {
	Format   uint8
	Attacker card.Card
	Column   Column      // before the attack
	Life     card.Points // the defender's, before the attack
	Steps    []Step
}

// Witness writes out the attack against a defender who had so much life. The
// result says which rules apply; every number comes from the steps before it.
func (r *Result) Witness(life card.Points) *Witness {
	// No attack needs more than these, so each is allocated once.
	const mostSteps, mostInputs = 18, 34
	s := scribe{steps: make([]Step, 0, mostSteps), inputs: make([]Input, 0, mostInputs)}

	s.damage = s.write(Damage, Assign, state(Value, r.attacker.Value()))
	s.hit(r, Front)
	s.cross(r.toBack, Back, DiamondShield, ClubWeapon)
	s.hit(r, Back)
	s.cross(r.ToPlayer, Player, HeartShield, SpadeWeapon)
	if r.ToPlayer.In > 0 {
		s.rule, s.target = LifeLoss, Player
		left := s.write(Remainder, Subtract, state(Life, life), s.write(Damage, Assign, s.damage))
		s.write(Life, Clamp, left, constant(Floor, 0))
	}
	return &Witness{witnessFormat, r.attacker, r.Before, life, s.steps}
}

// scribe writes the steps of a witness.
type scribe struct {
	steps  []Step
	inputs []Input // of all the steps
	rule   Rule
	target Target
	damage Input // what is still travelling
}

func state(name Quantity, value card.Points) Input { return Input{Name: name, Value: value} }

func constant(name Quantity, value card.Points) Input {
	return Input{Name: name, Value: value, Source: FromConstant}
}

// write adds a step, and returns its result for later steps to read.
func (s *scribe) write(q Quantity, op Op, inputs ...Input) Input {
	first := len(s.inputs)
	s.inputs = append(s.inputs, inputs...)
	step := Step{Index: uint8(len(s.steps)), Rule: s.rule, Op: op, Inputs: s.inputs[first:], Target: s.target, Quantity: q}
	step.Result, _ = step.evaluate()
	s.steps = append(s.steps, step)
	return step.asInput()
}

func (s *Step) asInput() Input { return Input{s.Quantity, s.Result, FromStep, s.Index} }

func (s *scribe) hit(r *Result, slot Target) {
	hit, hp := r.Hits[slot], state(HP, r.Before[slot].HP)
	if hit.In == 0 {
		return
	}
	s.target = slot
	switch hit.guard {
	case unguarded:
		s.absorb(Ordinary, hp, 0)
	case aceGuard:
		s.absorb(ProtectedAce, hp, 1)
	case rankGuard:
		s.outrank(hp, r.Mode)
	}
}

func (s *scribe) absorb(rule Rule, hp Input, floor card.Points) {
	s.rule = rule
	absorbed := s.write(Absorbed, Min, s.damage, hp)
	s.write(HP, Clamp, s.write(Remainder, Subtract, hp, absorbed), constant(Floor, floor))
	s.damage = s.write(Damage, Subtract, s.damage, absorbed)
}

func (s *scribe) outrank(hp Input, mode Mode) {
	s.rule = OutrankedFace
	left := s.write(Remainder, Subtract, hp, s.damage)
	if mode == Classic {
		left = s.write(HP, Clamp, left, state(Floor, hp.Value), state(Ceiling, hp.Value))
	} else {
		left = s.write(HP, Clamp, left, constant(Floor, 1))
	}
	s.write(Absorbed, Subtract, hp, left)
	s.damage = s.write(Damage, Clamp, s.damage, constant(Floor, 0), constant(Ceiling, 0))
}

func (s *scribe) cross(c Crossing, to Target, shield, weapon Rule) {
	s.target = to
	if c.Shield != card.None {
		s.rule = shield
		absorbed := s.write(Absorbed, Min, s.damage, state(Shield, c.Shield.Value()))
		s.damage = s.write(Damage, Subtract, s.damage, absorbed)
	}
	if c.Doubled && s.damage.Value > 0 {
		s.rule = weapon
		s.damage = s.write(Damage, Multiply, s.damage, constant(Factor, 2))
	}
}

// Check evaluates each step and each reference to an earlier one again.
func (w *Witness) Check() error {
	if w.Format != witnessFormat {
		return fmt.Errorf("the witness has format %d, and this version reads %d", w.Format, witnessFormat)
	}
	if len(w.Steps) == 0 {
		return errors.New("the witness has no steps")
	}
	for i := range w.Steps {
		if err := w.Steps[i].check(w.Steps[:i]); err != nil {
			return fmt.Errorf("step %d %w", i+1, err)
		}
	}
	return nil
}

func (s *Step) check(earlier []Step) error {
	if int(s.Index) != len(earlier) {
		return errors.New("is out of order")
	}
	linked := len(earlier) == 0
	for _, in := range s.Inputs {
		if in.Source != FromStep {
			continue
		}
		linked = true
		if in.Step >= s.Index || in != earlier[in.Step].asInput() {
			return errors.New("reads a result that no earlier step gave")
		}
	}
	if !linked {
		return errors.New("uses no earlier result")
	}
	result, ok := s.evaluate()
	if !ok {
		return fmt.Errorf("has no operator for %d inputs", len(s.Inputs))
	}
	if result != s.Result {
		return fmt.Errorf("gives %d, and records %d", result, s.Result)
	}
	return nil
}

// Aftermath is where a witness's steps end.
type Aftermath struct {
	Column Column      // neither closed up nor healed
	Damage card.Points // to the player, even if he had less life than that
	Life   card.Points
	Fallen int // cards destroyed
}

// Aftermath reads the attack's effects off the steps.
func (w *Witness) Aftermath() Aftermath {
	after := Aftermath{Column: w.Column, Life: w.Life}
	for i := range w.Steps {
		s := &w.Steps[i]
		switch s.Quantity {
		case HP:
			after.Column[s.Target].HP = s.Result
			if s.Result == 0 {
				after.Column[s.Target] = Unit{}
				after.Fallen++
			}
		case Damage:
			after.Damage = s.Result // whatever is left at the end has reached the player
		case Life:
			after.Life = s.Result
		}
	}
	return after
}
