package kingart

import (
	"slices"

	"throne/internal/prose"
	"throne/scenes/internal/gfx/art"
	"throne/scenes/internal/ui"
	"throne/sim/duel"
)

// RulesChoice is one of the built-in rule sets, or of any that have been opened.
type RulesChoice struct {
	Rules *duel.Rules
	sets  []*duel.Rules
}

// NewRulesChoice starts at a built-in set.
func NewRulesChoice(first *duel.Rules) RulesChoice { return RulesChoice{first, duel.BuiltIn()} }

// Step picks the next set or the one before.
func (p *RulesChoice) Step(by int) { p.Rules = ui.Next(p.sets, p.Rules, by) }

// RulesName returns a rule set's name with a capital.
var RulesName = art.Memo(func(r *duel.Rules) string { return prose.Capital(r.Name()) })

// Use picks a set, which need not be built in.
func (p *RulesChoice) Use(r *duel.Rules) {
	p.Rules = r
	if !slices.Contains(p.sets, r) {
		p.sets = append(slices.Clip(p.sets), r)
	}
}
