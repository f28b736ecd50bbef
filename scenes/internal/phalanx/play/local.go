package play

import (
	"fmt"

	"throne/game"
	"throne/internal/save"
	"throne/scenes/internal/ui"
	"throne/sim/phalanx"
	"throne/sim/phalanx/bot"
	"throne/sim/phalanx/coach"
)

// Terms is a match on this device, and all that is needed to open it again.
type Terms struct {
	save.Match
	// Lesson is the guided match, of which only the finishing is saved.
	Lesson bool `json:"lesson,omitempty"`
	// Exhibition is a match of which nothing is saved.
	Exhibition bool `json:"exhibition,omitempty"`
	// Result is set once the match has been counted.
	Result string `json:"result,omitempty"`
}

// Local is a [Match] that this device referees, and saves after every action.
type Local struct {
	*phalanx.Ledger
	// Finished is called when the match ends. Overtaken is called if another copy
	// of the game has saved since, so that this match is no longer the player's.
	Finished, Overtaken func()
	// Moved is called after every action, even of an exhibition.
	Moved func()

	env    *ui.Env
	terms  Terms
	stored save.Match // what the profile must still hold for this match to be saved over it
	lesson coach.Lesson
	search *bot.Search
	work   *game.Work
	// pause is the seconds for which the bot has yet to seem to think.
	pause float64
}

// NewLocal resumes the ledger of some terms.
func NewLocal(env *ui.Env, terms Terms) (*Local, error) {
	m := &Local{Ledger: new(phalanx.Ledger), Finished: func() {}, Overtaken: func() {}, Moved: func() {}, env: env, terms: terms, stored: terms.Match}
	if terms.Lesson {
		m.lesson = coach.FirstMatch()
	}
	return m, m.UnmarshalText([]byte(terms.Ledger))
}

// Text returns a ledger as it is stored.
func Text(l *phalanx.Ledger) string {
	text, _ := l.MarshalText() // it cannot fail
	return string(text)
}

// Terms returns the match as it stands.
func (m *Local) Terms() Terms { return m.terms }

// Seats returns those that people play.
func (m *Local) Seats() []phalanx.Seat {
	if m.terms.Shared {
		return []phalanx.Seat{m.Awaited(), m.Awaited().Other()}
	}
	return []phalanx.Seat{m.terms.Seat}
}

// Cue returns a lesson's next action, until it is over.
func (m *Local) Cue() *coach.Cue {
	if n := len(m.Entries()); n < len(m.lesson.Cues) {
		return &m.lesson.Cues[n]
	}
	return nil
}

// Hint calls give, once a rated player has agreed to what a hint costs.
func (m *Local) Hint(give func()) {
	if m.terms.Shared || m.terms.Helped {
		give()
		return
	}
	m.env.Ask("Take a hint?", "Once you have taken a hint, winning this match will not raise your rating.", "Take it", func() {
		m.terms.Helped = true
		m.Keep()
		give()
	})
}

// Play implements [Match].
func (m *Local) Play(a phalanx.Action) {
	if _, err := m.Ledger.Play(a); err != nil {
		m.env.Refuse("Not allowed", ui.Sentence(err.Error()))
		return
	}
	m.Close()
	m.terms.Ledger = Text(m.Ledger)
	m.Moved()
	m.Keep()
	if m.Over() && !m.terms.Exhibition {
		m.Finished()
	}
}

// Supersede saves the match in place of another, which may be none.
func (m *Local) Supersede(old save.Match) {
	m.stored = old
	m.Keep()
}

// Keep saves the match or, if it is over, its result.
func (m *Local) Keep() {
	terms := m.terms
	switch {
	case terms.Exhibition, terms.Lesson && !m.Over():
	case terms.Lesson:
		m.terms.Result = m.lesson.Closing
		m.env.Session.Amend(func(p *save.Profile) { p.Phalanx.Taught = true }, func(error) {})
	case m.Over():
		outcome := m.Outcome()
		now := int64(m.env.Session.Now())
		finish := func(p save.Phalanx) save.Phalanx {
			if !terms.Shared {
				p = p.At(now)
			}
			return p.Finished(terms.Match, outcome)
		}
		before := m.env.Session.Saved().Phalanx
		m.terms.Result = ratingChange(terms.Match, before, finish(before))
		m.store(finish)
	default:
		m.store(func(p save.Phalanx) save.Phalanx {
			p.Match = terms.Match
			return p
		})
	}
}

// store edits the record, unless another copy of the game has played on in its match or ended it.
func (m *Local) store(edit func(save.Phalanx) save.Phalanx) {
	expected := m.stored
	m.stored = m.terms.Match
	overtaken := false
	m.env.Session.Amend(func(p *save.Profile) {
		overtaken = p.Phalanx.Match != expected
		if !overtaken {
			p.Phalanx = edit(p.Phalanx)
		}
	}, func(err error) {
		if m.terms.Exhibition || err == nil && !overtaken {
			return
		}
		if err == nil { // the session explains a refusal of its own
			m.env.Refuse("Caught up", "Another copy of Throne has played on, so your last move here was not applied.")
		}
		m.terms.Exhibition = true
		m.Overtaken()
	})
}

func ratingChange(m save.Match, before, after save.Phalanx) string {
	was, is := before.Standing().Value, after.Standing().Value
	switch {
	case m.Shared:
		return ""
	case m.Helped && was == is:
		return fmt.Sprintf("You took a hint, so your rating stays at %.0f.", is)
	default:
		return fmt.Sprintf("Your rating goes from %.0f to %.0f.", was, is)
	}
}

// Result implements [Match].
func (m *Local) Result() string { return m.terms.Result }

// Busy implements [Match].
func (m *Local) Busy() bool {
	return !m.Over() && !m.terms.Shared && !m.terms.Lesson && m.Awaited() != m.terms.Seat
}

// Update implements [Match]. The bot thinks while the last move is being shown.
func (m *Local) Update(idle bool) {
	if !m.Busy() {
		return
	}
	if m.search == nil {
		view := m.View(m.Awaited())
		m.search = m.terms.Foe.Start(&view, bot.MoveSeed(m.Setup().Seed, len(m.Entries())))
		m.work, m.pause = m.env.Worker.Start(m.search), 0
		if view.Phase == phalanx.AttackPhase {
			m.pause = attackPause
		}
	}
	if idle {
		m.pause -= game.Tick
		if m.pause <= 0 && m.work.Done() {
			m.Play(m.search.Best())
		}
	}
}

// attackPause lets the player see the board before it is struck.
const attackPause = 0.5

// Close implements [game.Closer].
func (m *Local) Close() {
	m.work.Drop()
	m.search, m.work = nil, nil
}
