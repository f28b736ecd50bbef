package contest

import (
	"errors"

	"throne/sim/phalanx"
	phalanxbot "throne/sim/phalanx/bot"
	"throne/sim/skirmish"
	"throne/sim/skirmish/bot"
)

var errPuppet = errors.New("the opponent's moves are not those that the bot makes")

// Audit has the bot think again about each of its moves on a tape that [Terms.Judge]
// accepts, so that nobody can play both sides. It takes as long as the bot did.
func (t Terms) Audit(book *skirmish.Book, tape []byte) error {
	switch t.Kind {
	case Phalanx:
		whole, _ := t.Ledger(tape)
		l, _ := t.Ledger(nil)
		for n, e := range whole.Entries() {
			view := l.View(phalanx.Guest)
			if e.Action.Seat == phalanx.Guest && (!view.ToMove() || e.Action != t.Bot().Choose(&view, phalanxbot.MoveSeed(t.Seed, n))) {
				return errPuppet
			}
			_, _ = l.Play(e.Action) // the other ledger took it
		}
	case Skirmish:
		whole, err := t.Match(book, tape)
		if err != nil {
			return err
		}
		m, _ := t.Match(book, tape[:1])
		for _, step := range whole.Steps()[1:] {
			view, mover := m.View(1), m.Awaited()
			if step.Action.Kind == skirmish.Resign { // which needs no turn, and which no bot does
				mover = m.Figures[step.Action.Figure].Side
			}
			if mover == 1 && (m.Awaited() != 1 || step.Action != t.SkirmishBot().Plan(&view, bot.ThoughtSeed(t.Seed, int(m.Round)))[0]) {
				return errPuppet
			}
			_, _ = m.Play(step.Action)
		}
	}
	return nil
}
