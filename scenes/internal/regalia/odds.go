package regalia

import (
	"slices"

	"throne/game"
	"throne/scenes/internal/ui"
	"throne/sim/counsel"
	"throne/sim/duel"
)

// Odds is a King's chance against some foes, worked out off the frame loop.
type Odds struct {
	king    duel.King
	foes    []duel.King
	chance  *counsel.Chance
	thought *game.Thought
}

// Ask starts on a question, unless it is the one that was asked last.
func (o *Odds) Ask(env *ui.Env, king duel.King, foes []duel.King) {
	if king == o.king && slices.Equal(foes, o.foes) {
		return
	}
	o.thought.Drop()
	if *o = (Odds{king: king, foes: foes}); len(foes) > 0 {
		// Every question has the same dice, so two answers differ only by the Kings.
		o.chance = counsel.NewChance(duel.Standard(), king, foes, 1)
		o.thought = env.Thinker.Think(o.chance)
	}
}

// Busy reports whether an answer is on its way.
func (o *Odds) Busy() bool { return o.thought.Pending() }

// Percent returns the chance, if it is known yet.
func (o *Odds) Percent() (int, bool) {
	if !o.thought.Done() {
		return 0, false
	}
	return int((o.chance.Result() * 100).Round()), true
}

// Words returns the chance as text, or dots until it is known.
func (o *Odds) Words() string {
	if percent, ok := o.Percent(); ok {
		return ui.Textf("%d%%", percent)
	}
	return "…"
}
