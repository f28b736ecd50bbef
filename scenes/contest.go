package scenes

import (
	"throne/decks"
	"throne/internal/save"
	"throne/scenes/internal/duel/stage"
	homecontest "throne/scenes/internal/home/contest"
	phalanxplay "throne/scenes/internal/phalanx/play"
	"throne/scenes/internal/phalanx/replay"
	skirmishplay "throne/scenes/internal/skirmish/play"
	"throne/scenes/internal/ui"
	"throne/sim/contest"
	"throne/sim/phalanx"
	"throne/sim/reign"
)

// A contest is pushed over the panel or the day's page that it is fought for. That
// keeps its tape, and judges it on being entered again.

// fixture is a contest, and how it is put on.
type fixture struct {
	contest.Terms
	tape []byte
	keep func(tape []byte)
	// names are the two sides', where those are not a champion's.
	names [2]string
	// result words a contest that is over.
	result func(contest.Outcome) stage.Award
	// forfeit is a sentence on what resigning gives.
	forfeit string
}

func (f fixture) award() stage.Award {
	o, _ := f.Judge(decks.Skirmish(), f.tape)
	return f.result(o)
}

// verdict words the award as a sentence.
func (f *fixture) verdict() string {
	award := f.award()
	return award.Note + ": " + award.Title + "."
}

// fight begins a contest, or takes it up again.
func (w *wiring) fight(f fixture) {
	if f.Kind == contest.Phalanx || len(f.tape) > 0 {
		w.enter(f, w.push)
	} else {
		w.push(w.lists(f))
	}
}

// lists returns the page on which a champion or a class is picked.
func (w *wiring) lists(f fixture) ui.Screen {
	return homecontest.New(w.Env, f.Terms, func(tape []byte) {
		if !w.Stack.Leaving() { // a second press would change a choice that has been saved
			f.tape = tape
			f.keep(tape)
			w.enter(f, w.swap)
		}
	}, w.Stack.Pop)
}

// exhibitionLists is the lists of a contest that decides nothing. Those of any other are
// opened again by the screen beneath.
func (w *wiring) exhibitionLists(t contest.Terms) ui.Screen {
	if t.Kind != contest.Skirmish && t.Kind != contest.Champion {
		return nil
	}
	return w.lists(fixture{Terms: contest.Terms{Kind: t.Kind, Seed: t.Seed}, keep: func([]byte) {}, result: func(o contest.Outcome) stage.Award {
		return stage.Award{Title: o.Band().String(), Note: "An exhibition"}
	}})
}

func listsOf(kind contest.Kind) func(*wiring) ui.Screen {
	return func(w *wiring) ui.Screen { return w.exhibitionLists(contest.Terms{Kind: kind, Seed: w.seed}) }
}

func (w *wiring) enter(f fixture, open func(ui.Screen)) {
	keep := f.keep
	f.keep = func(tape []byte) { f.tape = tape; keep(tape) }
	if screen, err := w.ground(&f); err != nil {
		w.cannotResume(err)
	} else {
		open(screen)
	}
}

func (w *wiring) ground(f *fixture) (ui.Screen, error) {
	switch f.Kind {
	case contest.Champion:
		bout, err := f.Bout(f.tape)
		if err != nil {
			return nil, err
		}
		return w.versus(bill{Bout: bout, caption: f.Kind.Name(), award: f.award()}), nil
	case contest.Skirmish:
		return w.contestedField(f)
	default:
		return w.contestedTable(f)
	}
}

// contested is a match whose result is a contest's.
type contested struct {
	*phalanxplay.Local
	fixture *fixture
}

func (m contested) Result() string { return m.fixture.verdict() }

func (w *wiring) contestedTable(f *fixture) (ui.Screen, error) {
	l, err := f.Ledger(f.tape)
	if err != nil {
		return nil, err
	}
	m, _ := phalanxplay.NewLocal(w.Env, phalanxplay.Terms{Match: save.Match{Ledger: phalanxplay.Text(l), Foe: f.Bot()}, Exhibition: true}) // it was just played
	m.Moved = func() {
		if f.keep(m.Tape()); m.Over() {
			w.Archive.Add(phalanxReplay(m.Ledger, f.names, "Contest"))
		}
	}
	subject := replay.Subject{Ledger: m.Ledger, Players: w.seated(f.names)}
	o := w.tableOptions(func() replay.Subject { return subject })
	o.Players, o.Seats, o.AgainLabel, o.Again = subject.Players, []phalanx.Seat{phalanx.Host}, "CONTINUE", w.Stack.Pop
	o.Forfeit = f.forfeit
	return phalanxplay.New(w.Env, contested{m, f}, o), nil
}

func (w *wiring) contestedField(f *fixture) (ui.Screen, error) {
	match, err := f.Match(decks.Skirmish(), f.tape)
	if err != nil {
		return nil, err
	}
	seats := []save.Seat{{Person: true}, {Bot: f.SkirmishBot()}}
	m, err := skirmishplay.NewLocal(&w.Worker, skirmishplay.Terms{Fight: save.Fight{Record: match.Record(), Seats: seats}, Occasion: skirmishplay.Duel, Exhibition: true})
	if err != nil {
		return nil, err
	}
	m.Changed = func() {
		if f.keep(contest.TapeOf(m.Match)); m.Over {
			w.Archive.Add(skirmishReplay(m.Match, "Contest"))
		}
	}
	exits := w.fieldExits(m)
	exits.Result = f.verdict
	exits.Forfeit = f.forfeit
	return skirmishplay.New(w.Env, m, exits), nil
}

// lessonFor returns what opens the guided game of a contest's mode, or nil if the player knows that mode.
func (w *wiring) lessonFor(kind contest.Kind) func() {
	switch saved := w.Session.Saved(); {
	case kind == contest.Phalanx && saved.Phalanx.Novice():
		return func() { w.push(w.lesson()) }
	case kind == contest.Skirmish && saved.Skirmish.Novice():
		return func() { w.push(w.firstFight()) }
	default:
		return nil
	}
}

// fightFor takes up the contest that a reign is waiting on.
func (w *wiring) fightFor(r *reign.Reign, keep func(tape []byte)) {
	terms, _ := contest.Pending(r)
	moves := r.Moves()
	move, foe := moves[len(moves)-1], "The enemy"
	if place := move.Card.Place; place != nil {
		foe = place.Name
	}
	w.fight(fixture{
		Terms: terms, tape: move.Account, keep: keep, names: [2]string{r.Deck().Title, foe},
		result: func(o contest.Outcome) stage.Award {
			return stage.Award{Title: o.Band().String(), Note: "For your reign"}
		},
		forfeit: "For your reign that is a Failure, never a Partial, however the fight stands.",
	})
}
