package scenes

import (
	"math"
	"strings"

	"throne/internal/save"
	"throne/scenes/internal/kingart"
	"throne/scenes/internal/phalanx/board"
	"throne/scenes/internal/phalanx/menu"
	"throne/scenes/internal/phalanx/play"
	phalanxreplay "throne/scenes/internal/phalanx/replay"
	"throne/scenes/internal/ui"
	"throne/sim/duel"
	"throne/sim/phalanx"
	"throne/sim/phalanx/bot"
	"throne/sim/phalanx/coach"
	"throne/sim/replay"
)

// Phalanx's menu is pushed over the splash, the table over that, and whatever looks
// back on a match over the table.

func (w *wiring) muster() ui.Screen {
	return menu.New(w.Env, menu.Exits{
		Back: w.Stack.Pop, Rules: w.toPhalanxRules, Resume: w.resumeMatch, Online: w.toOnlinePhalanx,
		Lesson:    func() { w.push(w.lesson()) },
		Share:     func() { w.beginMatch(save.Match{Shared: true}, w.push) },
		Challenge: func(foe bot.Level) { w.beginMatch(save.Match{Foe: foe}, w.push) },
	}, func(level bot.Level) *kingart.Effigy { return kingart.Ebony(botKings[level]) })
}

func (w *wiring) phalanxRules() ui.Screen { return menu.NewRules(w.Env, w.Stack.Pop) }

func (w *wiring) toPhalanxRules() { w.push(w.phalanxRules()) }

func dealt(s phalanx.Setup) *phalanx.Ledger {
	l, _ := phalanx.Open(s) // the game offers only valid rules
	return l
}

// beginMatch deals a match, and resigns any that was saved. Seats alternate, since
// attacking first is not the same game as deploying first.
func (w *wiring) beginMatch(m save.Match, open func(ui.Screen)) {
	if w.Stack.Leaving() { // a second press would resign a match that is never shown
		return
	}
	record := w.Session.Saved().Phalanx
	replaced := record.Match
	if old, err := w.local(play.Terms{Match: record.Match}); err == nil && !record.Match.Shared && !old.Over() {
		old.Overtaken = func() {} // it has no table to close
		old.Play(phalanx.Action{Seat: record.Match.Seat, Verb: phalanx.Resign})
		replaced = save.Match{}
	}
	rules, tally := phalanx.Standard(), record.Tallies[m.Foe]
	if rules.Mode = record.Mode; !m.Shared {
		m.Seat = phalanx.Seat((tally.Won + tally.Drawn + tally.Lost) % 2)
	}
	m.Ledger, m.Helped = play.Text(dealt(phalanx.Setup{Rules: rules, Seed: w.newSeed()})), false
	local, _ := w.local(play.Terms{Match: m}) // its ledger is new
	local.Supersede(replaced)
	open(w.battle(local))
}

func (w *wiring) resumeMatch() {
	m, err := w.local(play.Terms{Match: w.Session.Saved().Phalanx.Match})
	if err != nil {
		w.cannotResume(err)
		return
	}
	w.push(w.battle(m))
}

func (w *wiring) lesson() ui.Screen {
	m, _ := w.local(play.Terms{Match: save.Match{Ledger: play.Text(dealt(coach.FirstMatch().Setup))}, Lesson: true}) // its ledger is new
	return w.battle(m)
}

func (w *wiring) local(terms play.Terms) (*play.Local, error) {
	m, err := play.NewLocal(w.Env, terms)
	m.Overtaken = w.Stack.Pop
	m.Finished = func() {
		occasion := "Against a bot"
		if terms.Shared {
			occasion = "Pass and play"
		}
		if !terms.Lesson {
			w.Archive.Add(phalanxReplay(m.Ledger, w.namesOf(terms), occasion))
		}
	}
	return m, err
}

func (w *wiring) battle(m *play.Local) *play.Screen {
	terms := m.Terms()
	subject := phalanxreplay.Subject{Ledger: m.Ledger, Players: w.seated(w.namesOf(terms)), Near: terms.Seat}
	o := w.tableOptions(func() phalanxreplay.Subject { return subject })
	o.Players, o.Seats, o.Hint = subject.Players, m.Seats(), m.Hint
	o.AgainLabel, o.Again = "PLAY AGAIN", func() { w.beginMatch(terms.Match, w.swap) }
	if terms.Lesson {
		o.Cue, o.Hint, o.AgainLabel, o.Again = m.Cue, nil, "DONE", w.Stack.Pop
	} else if terms.Exhibition {
		o.Again = nil // it would resign the player's own match
	}
	return play.New(w.Env, m, o)
}

// tableOptions returns the exits that every table has. subject is called once its match is over.
func (w *wiring) tableOptions(subject func() phalanxreplay.Subject) play.Options {
	return play.Options{
		Leave: w.Stack.Pop, Rules: w.toPhalanxRules, Open: w.push,
		Review: func() { w.push(w.marks(subject(), nil)) },
		Proof:  func() { w.push(w.proof(subject(), math.MaxInt)) },
	}
}

// marks returns a review, which leads back to the theatre beneath it or else on to a new one.
func (w *wiring) marks(subject phalanxreplay.Subject, beneath *phalanxreplay.Theatre) ui.Screen {
	toTheatre := func() *phalanxreplay.Theatre {
		if beneath != nil {
			w.Stack.Pop()
			return beneath
		}
		theatre := w.phalanxTheatre(subject, 1)
		w.push(theatre)
		return theatre
	}
	return phalanxreplay.NewMarks(w.Env, subject, func(m coach.Mark) { toTheatre().Show(m) }, func() { toTheatre() }, w.Stack.Pop)
}

func (w *wiring) phalanxTheatre(subject phalanxreplay.Subject, speed float64) *phalanxreplay.Theatre {
	var s *phalanxreplay.Theatre
	s = phalanxreplay.NewTheatre(w.Env, subject, speed, phalanxreplay.Exits{
		Back:   w.Stack.Pop,
		Review: func() { w.push(w.marks(s.Subject(), s)) },
		Proof:  func(attacks int) { w.push(w.proof(s.Subject(), attacks-1)) },
	})
	return s
}

// openMatch returns the theatre for a code. That has no names, but the library may.
func (w *wiring) openMatch(l *phalanx.Ledger, speed float64) ui.Screen {
	subject, names := phalanxreplay.Subject{Ledger: l}, colours
	kept := phalanxReplay(l, names, "Shared")
	if known, ok := w.Archive.Library().Find(kept.Text); ok {
		names[0], names[1], _ = strings.Cut(known.Title, " vs ")
		l.MarkMissed(known.Missed...)
	}
	if w.Archive.Add(kept); names[phalanx.Guest] == w.ownName() {
		subject.Near = phalanx.Guest
	}
	subject.Players = w.seated(names)
	return w.phalanxTheatre(subject, speed)
}

// phalanxReplay returns a match as the library keeps it.
func phalanxReplay(l *phalanx.Ledger, names [2]string, occasion string) save.Replay {
	result := "Unfinished"
	if o := l.Outcome(); o.Decisive() {
		result = names[o.Winner] + ui.Textf(" won on turn %d", int(o.Turn))
	} else if l.Over() {
		result = "A draw"
	}
	return save.Replay{Text: replay.PhalanxCode(l), Mode: "phalanx", Title: names[0] + " vs " + names[1], Occasion: occasion, Result: result, Missed: l.Missed()}
}

// colours names the players who have no other name.
var colours = [2]string{"Red", "Blue"}

const tutor = "Tutor"

var botKings = [bot.LevelCount]duel.King{
	bot.Random: {Element: duel.Grass, Face: 3}, bot.Greedy: {Element: duel.Light, Face: 2},
	bot.Veteran: {Element: duel.Water, Face: 1}, bot.Master: {Element: duel.Dark, Face: 4},
}

func (w *wiring) ownName() string {
	if state := w.Career.State(); state.Crowned() {
		return state.Player().King.Name
	}
	return "Challenger"
}

func (w *wiring) namesOf(terms play.Terms) (names [2]string) {
	if terms.Shared {
		return colours
	}
	if names[terms.Seat], names[terms.Seat.Other()] = w.ownName(), terms.Foe.Name(); terms.Lesson {
		names[terms.Seat.Other()] = tutor
	}
	return names
}

// seated gives each name its face: the player's own King, a bot's, or its seat's colour.
func (w *wiring) seated(names [2]string) [2]board.Player {
	players := [2]board.Player{
		{Name: names[0], Effigy: kingart.Ivory(aurelian.King, aurelian.Attire)}, {Name: names[1], Effigy: kingart.Ebony(maelor.King)},
	}
	for seat, name := range names {
		for level, king := range botKings {
			if name == bot.Level(level).Name() {
				players[seat].Effigy = kingart.Ebony(king)
			}
		}
		if own := w.champion(); name == w.ownName() {
			players[seat].Effigy = kingart.Ivory(own.King, own.Attire)
		}
	}
	return players
}

func (w *wiring) backInBattle(mark play.Bookmark) ui.Screen {
	m, err := w.local(mark.Terms)
	if err != nil {
		return nil
	}
	if saved := w.Session.Saved().Phalanx.Match; !mark.Exhibition && !mark.Lesson && !m.Over() && saved != mark.Match {
		return w.backInSavedMatch(m, saved)
	}
	s := w.battle(m)
	s.Choice = mark.Choice
	return s
}

// backInSavedMatch is for a table that differs from the profile, as when another copy
// of the game has played on. A match that has since ended does not come back.
func (w *wiring) backInSavedMatch(remembered *play.Local, saved save.Match) ui.Screen {
	m, err := w.local(play.Terms{Match: saved})
	if err != nil || m.Setup() != remembered.Setup() {
		return nil
	}
	if ledger := remembered.Terms().Ledger; len(ledger) > len(saved.Ledger) && strings.HasPrefix(ledger, saved.Ledger) {
		remembered.Supersede(saved) // its last moves were never saved
		m = remembered
	}
	return w.battle(m)
}

// backAt opens a place again, if its code still reads.
func backAt(open func(*wiring, phalanxreplay.Subject, int) ui.Screen) func(*wiring, phalanxreplay.Bookmark) ui.Screen {
	return func(w *wiring, p phalanxreplay.Bookmark) ui.Screen {
		l, err := replay.ReadPhalanx([]byte(p.Code))
		if err != nil {
			return nil
		}
		l.MarkMissed(p.Missed...)
		return open(w, phalanxreplay.Subject{Ledger: l, Players: w.seated(p.Names), Near: p.Near}, p.At)
	}
}

func (w *wiring) pausedTheatre(subject phalanxreplay.Subject, actions int) ui.Screen {
	s := w.phalanxTheatre(subject, 1)
	s.Seek(actions)
	return s
}

func (w *wiring) loneMarks(subject phalanxreplay.Subject, _ int) ui.Screen {
	return w.marks(subject, nil)
}

func (w *wiring) proof(subject phalanxreplay.Subject, attack int) ui.Screen {
	return phalanxreplay.NewProof(w.Env, subject, attack, w.Stack.Pop)
}
