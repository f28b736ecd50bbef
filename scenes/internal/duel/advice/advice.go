// Package advice is counsel on a lost duel as the verdict and the records give it, with
// the means to follow it.
package advice

import (
	"throne/game"
	"throne/internal/sound"
	"throne/scenes/internal/ui"
	"throne/sim/career"
	"throne/sim/counsel"
	"throne/sim/duel"
)

// Advice says why side A lost a duel, and works out off the frame loop what would help.
type Advice struct {
	// Why and Remedy are a sentence each. Remedy asks for patience until it is known.
	Why, Remedy string

	env     *ui.Env
	king    duel.King // as he fought
	loadout duel.Loadout
	job     *counsel.Advice
	work    *game.Work
}

// Begin starts on a fight. It may suggest any of relics.
func Begin(env *ui.Env, f *duel.Fight, relics []duel.RelicID) *Advice {
	king := f.Kings[duel.A]
	job := counsel.NewAdvice(f.Rules, king, f.Kings[duel.B], relics, f.Seed)
	return &Advice{
		Why: counsel.Why(f, duel.A), Remedy: "Weighing your relics…",
		env: env, king: king, loadout: king.Loadout, job: job, work: env.Worker.Start(job),
	}
}

// Update takes the result, if it has just come.
func (a *Advice) Update() {
	if !a.work.Done() {
		return
	}
	result := a.job.Result()
	a.Remedy = result.Text
	a.loadout = result.Loadout
	a.work = nil
}

// Busy reports whether the result has yet to be taken.
func (a *Advice) Busy() bool { return a.work != nil }

// Drop stops the work.
func (a *Advice) Drop() { a.work.Drop() }

// Loadout returns what is suggested, or else what the King fought with.
func (a *Advice) Loadout() duel.Loadout { return a.loadout }

// Outdated reports whether the career's King has another element or other stats than
// the one who fought.
func (a *Advice) Outdated() bool {
	king := a.env.Career.State().King()
	return king.Element != a.king.Element || king.Stats != a.king.Stats
}

// Offered reports whether a change is suggested, and is for the career's King.
func (a *Advice) Offered() bool { return a.loadout != a.king.Loadout && !a.Outdated() }

// Applied reports whether the career's King has the change that is offered.
func (a *Advice) Applied() bool { return a.Offered() && a.env.Career.State().Loadout == a.loadout }

// Label has a button say whether the change has been made.
func (a *Advice) Label(b *ui.Button) {
	b.Label = "Apply"
	b.Icon = ""
	b.Cue = sound.Equip
	b.Disabled = a.Applied()
	if b.Disabled {
		b.Label = "Applied"
		b.Icon = "check"
	}
}

// Apply equips the career's King as suggested. It asks first if that would undo changes
// that the player has made since the duel.
func (a *Advice) Apply() {
	equip := func() { a.env.Send(career.SetLoadout{Loadout: a.loadout}, nil) }
	if a.env.Career.State().Loadout == a.king.Loadout {
		equip()
		return
	}
	a.env.Ask("Replace your loadout?",
		"You have changed your relics or tactic since that duel. This puts back what you had then, with counsel's change.", "Replace", equip)
}
