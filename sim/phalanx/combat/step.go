package combat

import (
	"fmt"
	"strings"

	"throne/sim/phalanx/card"
)

// Step is one line of arithmetic in a [Witness].
type Step struct {
	Index  uint8
	Rule   Rule
	Op     Op
	Inputs []Input
	Result card.Points
	// Target and Quantity say whose number the result is, and which. A crossing
	// concerns the target that it leads to.
	Target   Target
	Quantity Quantity
}

// Rule is the rule that a step applies.
type Rule uint8

// The rules.
const (
	Opening Rule = iota
	Ordinary
	ProtectedAce
	OutrankedFace
	DiamondShield
	ClubWeapon
	HeartShield
	SpadeWeapon
	LifeLoss
)

// Op is an operator.
type Op uint8

// The operators.
const (
	Assign Op = iota
	Min
	Subtract
	Multiply
	Clamp // to a floor, or to a floor and a ceiling
)

func (o Op) String() string { return [...]string{"assign", "min", "subtract", "multiply", "clamp"}[o] }

// Quantity names a number.
type Quantity uint8

// The quantities.
const (
	Value Quantity = iota
	Damage
	Absorbed
	Remainder // of HP or life, before it is clamped
	HP
	Shield
	Life
	Floor
	Ceiling
	Factor
)

func (q Quantity) String() string {
	return [...]string{"value", "damage", "absorbed", "remainder", "HP", "shield", "life", "floor", "ceiling", "factor"}[q]
}

// Source is where an input comes from.
type Source uint8

// The sources.
const (
	FromState Source = iota
	FromConstant
	FromStep
)

// Input is a number that a step reads.
type Input struct {
	Name   Quantity
	Value  card.Points
	Source Source
	Step   uint8 // the index of the earlier step, with FromStep
}

// evaluate applies the step's operator, unless it has the wrong number of inputs.
func (s *Step) evaluate() (result card.Points, ok bool) {
	type form struct {
		op     Op
		inputs int
	}
	in := s.Inputs
	switch (form{s.Op, len(in)}) {
	case form{Assign, 1}:
		return in[0].Value, true
	case form{Min, 2}:
		return min(in[0].Value, in[1].Value), true
	case form{Subtract, 2}:
		return in[0].Value - in[1].Value, true
	case form{Multiply, 2}:
		return in[0].Value * in[1].Value, true
	case form{Clamp, 2}:
		return max(in[0].Value, in[1].Value), true
	case form{Clamp, 3}:
		return min(max(in[0].Value, in[1].Value), in[2].Value), true
	}
	return 0, false
}

// String returns the step as a line of the Proof of Damage, numbered from 1:
// "#2 absorbed = min(damage 11 from #1, HP 3) = 3".
func (s Step) String() string {
	inputs := make([]string, len(s.Inputs))
	for i, in := range s.Inputs {
		inputs[i] = fmt.Sprintf("%s %d", in.Name, in.Value)
		if in.Source == FromStep {
			inputs[i] += fmt.Sprintf(" from #%d", in.Step+1)
		}
	}
	return fmt.Sprintf("#%d %s = %s(%s) = %d", s.Index+1, s.Quantity, s.Op, strings.Join(inputs, ", "), s.Result)
}
