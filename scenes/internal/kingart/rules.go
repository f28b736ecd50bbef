package kingart

import (
	"slices"

	"throne/internal/prose"
	"throne/scenes/internal/gfx/art"
	"throne/scenes/internal/ui"
	"throne/sim/duel"
)

// RulesPicker chooses among the built-in rule sets, and any that have been opened.
type RulesPicker struct {
	ui.Picker
	Rules *duel.Rules

	sets []*duel.Rules
}

// Join adds the picker to a group, starting at a built-in set.
func (p *RulesPicker) Join(g *ui.Group, first *duel.Rules) {
	p.Rules, p.sets = first, duel.BuiltIn()
	p.Picker = ui.NewPicker("Rules", func() string { return RulesName(p.Rules) }, func(by int) { p.Rules = ui.Next(p.sets, p.Rules, by) })
	p.Picker.Join(g)
}

// RulesName returns a rule set's name with a capital.
var RulesName = art.Memo(func(r *duel.Rules) string { return prose.Capital(r.Name()) })

// Use picks a set, which need not be built in.
func (p *RulesPicker) Use(r *duel.Rules) {
	if p.Rules = r; !slices.Contains(p.sets, r) {
		p.sets = append(slices.Clip(p.sets), r)
	}
}
