package contest

import (
	"throne/decks"
	"throne/scenes/internal/duel/stage"
	"throne/scenes/internal/nav"
	phalanxui "throne/scenes/internal/phalanx"
	phalanxplay "throne/scenes/internal/phalanx/play"
	skirmishui "throne/scenes/internal/skirmish"
	skirmishplay "throne/scenes/internal/skirmish/play"
	"throne/scenes/internal/ui"
	"throne/sim/contest"
)

// Section is the page on which a champion or a class is picked. A contest is pushed over the
// reign or the day's page that it is fought for, which keeps its tape and judges it.
var Section = nav.Section{Samples: samples, Rows: []nav.Row{nav.Bookmarked("lists", (*Screen).Terms, resumePick)}}

func samples() []nav.Sample {
	if !nav.HasSamples {
		return nil
	}
	return []nav.Sample{
		{Name: "lists", Open: pickOf(contest.Champion)},
		{Name: "classes", Open: pickOf(contest.Skirmish)},
	}
}

// Fixture is a contest, and how it is put on.
type Fixture struct {
	contest.Terms
	// Tape is its moves so far, and Keep saves them.
	Tape []byte
	Keep func(tape []byte)
	// Names are the two sides', where those are not a champion's.
	Names [2]string
	// Result words a contest that is over.
	Result func(contest.Outcome) stage.Award
	// Forfeit is a sentence on what resigning gives.
	Forfeit string
}

func (f Fixture) award() stage.Award {
	o, _ := f.Judge(decks.Skirmish(), f.Tape)
	return f.Result(o)
}

// verdict words the award as a sentence.
func (f *Fixture) verdict() string {
	award := f.award()
	return award.Note + ": " + award.Title + "."
}

// Fight begins a contest, or takes it up again.
func Fight(app *nav.App, f Fixture) {
	if f.Kind == contest.Phalanx || len(f.Tape) > 0 {
		enter(app, f, app.Push)
	} else {
		app.Push(openPick(app, f))
	}
}

// openPick returns the page on which a champion or a class is picked.
func openPick(app *nav.App, f Fixture) ui.Screen {
	return newPick(app.Env, f.Terms, func(tape []byte) {
		if !app.Stack.Leaving() { // a second press would change a choice that has been saved
			f.Tape = tape
			f.Keep(tape)
			enter(app, f, app.Swap)
		}
	})
}

// resumePick opens the pick for a contest that decides nothing. That for any other is
// opened again by the screen beneath.
func resumePick(app *nav.App, t contest.Terms) ui.Screen {
	if t.Kind != contest.Skirmish && t.Kind != contest.Champion {
		return nil
	}
	return openPick(app, Fixture{Terms: contest.Terms{Kind: t.Kind, Seed: t.Seed}, Keep: func([]byte) {}, Result: func(o contest.Outcome) stage.Award {
		return stage.Award{Title: o.Band().String(), Note: "An exhibition"}
	}})
}

func pickOf(kind contest.Kind) func(*nav.App) ui.Screen {
	return func(app *nav.App) ui.Screen { return resumePick(app, contest.Terms{Kind: kind, Seed: app.Seed}) }
}

func enter(app *nav.App, f Fixture, open func(ui.Screen)) {
	keep := f.Keep
	f.Keep = func(tape []byte) { f.Tape = tape; keep(tape) }
	if screen, err := openGround(app, &f); err != nil {
		app.CannotResume(err)
	} else {
		open(screen)
	}
}

// Lesson returns what opens the guided game of a contest's mode, or nil if the player knows that mode.
func Lesson(app *nav.App, kind contest.Kind) func() {
	saved := app.Session.Saved()
	switch {
	case kind == contest.Phalanx && saved.Phalanx.Novice():
		return func() { app.Push(phalanxui.Lesson(app)) }
	case kind == contest.Skirmish && saved.Skirmish.Novice():
		return func() { app.Push(skirmishui.Lesson(app)) }
	default:
		return nil
	}
}

// Leave closes the contest that is being played, if one is.
func Leave(app *nav.App) {
	switch app.TopScreen().(type) {
	case *phalanxplay.Screen, *skirmishplay.Screen:
		app.Stack.Pop()
	}
}
