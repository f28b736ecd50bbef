package scenes

import (
	"throne/decks"
	"throne/internal/chronicle"
	"throne/internal/daily"
	"throne/internal/save"
	"throne/scenes/internal/screen/almanac"
	"throne/scenes/internal/screen/battle"
	"throne/scenes/internal/screen/briefing"
	"throne/scenes/internal/screen/fray"
	"throne/scenes/internal/screen/lists"
	"throne/scenes/internal/screen/panel"
	"throne/scenes/internal/screen/review"
	"throne/scenes/internal/show"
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
	result func(contest.Outcome) show.Award
}

func (f fixture) award() show.Award {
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
	return lists.New(w.Env, f.Terms, func(tape []byte) {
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
	return w.lists(fixture{Terms: contest.Terms{Kind: t.Kind, Seed: t.Seed}, keep: func([]byte) {}, result: func(o contest.Outcome) show.Award {
		return show.Award{Title: o.Band().String(), Note: "An exhibition"}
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
	*battle.Local
	fixture *fixture
}

func (m contested) Result() string { return m.fixture.verdict() }

func (w *wiring) contestedTable(f *fixture) (ui.Screen, error) {
	l, err := f.Ledger(f.tape)
	if err != nil {
		return nil, err
	}
	m, _ := battle.NewLocal(w.Env, battle.Terms{Match: save.Match{Ledger: battle.Text(l), Foe: f.Bot()}, Exhibition: true}) // it was just played
	m.Moved = func() {
		if f.keep(m.Tape()); m.Over() {
			w.Archive.Add(phalanxReplay(m.Ledger, f.names, "Contest"))
		}
	}
	subject := review.Subject{Ledger: m.Ledger, Players: w.seated(f.names)}
	o := w.tableOptions(func() review.Subject { return subject })
	o.Players, o.Seats, o.AgainLabel, o.Again = subject.Players, []phalanx.Seat{phalanx.Host}, "CONTINUE", w.Stack.Pop
	return battle.New(w.Env, contested{m, f}, o), nil
}

func (w *wiring) contestedField(f *fixture) (ui.Screen, error) {
	match, err := f.Match(decks.Skirmish(), f.tape)
	if err != nil {
		return nil, err
	}
	seats := []save.Seat{{Person: true}, {Bot: f.SkirmishBot()}}
	m, err := fray.NewLocal(&w.Thinker, fray.Terms{Fight: save.Fight{Record: match.Record(), Seats: seats}, Occasion: fray.Duel, Exhibition: true})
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
	return fray.New(w.Env, m, exits), nil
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
	w.fight(fixture{terms, move.Account, keep, [2]string{r.Deck().Title, foe}, func(o contest.Outcome) show.Award {
		return show.Award{Title: o.Band().String(), Note: "For your reign"}
	}})
}

func (w *wiring) daily() ui.Screen {
	return almanac.NewDaily(w.Env, w.challenge, w.lessonFor, w.Stack.Pop)
}

func (w *wiring) chronicle() ui.Screen { return almanac.NewChronicle(w.Env, w.Stack.Pop) }

// keepDaily saves an attempt. One at a day that has passed may be finished, but not over a later day's.
func (w *wiring) keepDaily(c daily.Challenge, result daily.Result, over bool, edit func(*save.Daily)) {
	w.Session.Amend(func(p *save.Profile) {
		if p.Daily.Day == int32(c.Day)+1 {
			return
		}
		p.Daily = p.Daily.On(int32(c.Day))
		if edit(&p.Daily); over {
			p.Chronicle = chronicle.Challenged(p.Chronicle, result.Won, p.Daily.Streak)
		}
	}, func(error) {})
}

func (w *wiring) challenge(c daily.Challenge) {
	saved := w.Session.Saved().Daily.On(int32(c.Day))
	if c.Mode == daily.Reign {
		if all := w.Session.Saved(); len(all.Annals.Dynasties) == 0 && all.Daily.Reign == nil { // his first reign
			w.push(briefing.New(daily.Deck(), w.Stack.Pop, func() { w.swap(w.dailyReign(c, nil)) }))
		} else {
			w.push(w.dailyReign(c, saved.Reign))
		}
		return
	}
	terms := c.Terms()
	w.fight(fixture{terms, saved.Tapes[c.Mode], func(tape []byte) {
		result, over := c.Judge(tape)
		w.keepDaily(c, result, over, func(d *save.Daily) { d.Tapes[c.Mode] = tape })
	}, [2]string{w.ownName(), terms.Bot().Name()}, dailyAward})
}

func dailyAward(o contest.Outcome) show.Award {
	award := show.Award{Title: "Lost", Note: "Today’s challenge"}
	if o.Won {
		award.Title = "Won"
	} else if o.Drawn {
		award.Title = "Drawn"
	}
	return award
}

// dailyReign is kept apart from the player's dynasties. Whatever he does after its
// end, or after restarting it, is an exhibition.
func (w *wiring) dailyReign(c daily.Challenge, saved *save.Reign) ui.Screen {
	r := reign.Begin(daily.Deck(), c.Seed(), nil)
	if saved != nil {
		r, _ = reign.Resume(daily.Deck(), saved.Record) // as far as it goes
	}
	o, over := w.panelOptions(true), false
	o.Shown = func(next *reign.Reign) {
		if over || next.Seed() != c.Seed() || len(next.Moves()) < len(r.Moves()) {
			over = true
			return
		}
		var result daily.Result
		result, over = c.JudgeReign(next)
		kept := save.ReignOf(next)
		r, kept.Source = next, ""
		w.keepDaily(c, result, over, func(d *save.Daily) { d.Reign = &kept })
	}
	return panel.New(w.Env, founded(r), r, o)
}
