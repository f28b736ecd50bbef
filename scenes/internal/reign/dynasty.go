package reign

import (
	"slices"

	"throne/decks"
	"throne/internal/chronicle"
	"throne/internal/modes"
	"throne/internal/save"
	"throne/scenes/internal/duel/stage"
	contestui "throne/scenes/internal/home/contest"
	"throne/scenes/internal/nav"
	"throne/scenes/internal/reign/menu"
	"throne/scenes/internal/reign/play"
	"throne/scenes/internal/reign/rules"
	"throne/scenes/internal/ui"
	"throne/sim/contest"
	"throne/sim/reign"
)

func openMenu(app *nav.App) ui.Screen {
	return menu.New(app.Env, menu.Exits{
		Rules:  func(deck *reign.Deck) { toRules(app, deck) },
		Begin:  func(deck *reign.Deck) { found(app, deck) },
		Resume: func(d save.Dynasty, r *reign.Reign) { app.Push(openPanel(app, d, r, false)) },
	})
}

func toRules(app *nav.App, deck *reign.Deck) { app.Push(rules.New(app.Env, deck, nil)) }

func resumeRules(app *nav.App, m rules.Bookmark) ui.Screen {
	if !slices.Contains(decks.IDs(), m.Deck) {
		return nil
	}
	s := rules.New(app.Env, decks.BuiltIn(m.Deck), nil)
	s.Restore(m)
	return s
}

// found starts a dynasty. A player's first is preceded by the rules.
func found(app *nav.App, deck *reign.Deck) {
	begin := func(open func(ui.Screen)) {
		r := reign.Begin(deck, app.NewSeed(), nil)
		d := Founded(r)
		if !app.Stack.Leaving() { // a second press would save a reign that is never shown
			app.Session.Keep(d, func(error) {})
			open(openPanel(app, d, r, false))
		}
	}
	if len(app.Session.Annals().Dynasties) == 0 {
		app.Push(rules.New(app.Env, deck, func() { begin(app.Swap) }))
	} else {
		begin(app.Push)
	}
}

// Founded returns a dynasty of one reign.
func Founded(r *reign.Reign) save.Dynasty { return save.Dynasty{}.Succeeded(save.ReignOf(r)) }

func openPanel(app *nav.App, d save.Dynasty, r *reign.Reign, exhibition bool) *play.Screen {
	return play.New(app.Env, d, r, PanelOptions(app, exhibition))
}

func resumePanel(app *nav.App, m play.Bookmark) ui.Screen {
	d, ok := app.Session.Annals().Find(m.Slot)
	if m.Unsaved != nil {
		d = save.Dynasty{Replay: m.Replay, Branch: m.Branch}.Succeeded(*m.Unsaved)
	} else if !ok {
		return nil
	}
	r, err := app.Shelf.Resume(d.Latest())
	if err != nil {
		return nil
	}
	s := openPanel(app, d, r, m.Exhibition)
	s.Restore(m)
	return s
}

// PanelOptions returns the exits that every reign has.
func PanelOptions(app *nav.App, exhibition bool) play.Options {
	return play.Options{
		Leave:   app.Stack.Pop,
		Rules:   func(deck *reign.Deck) { toRules(app, deck) },
		NewSeed: app.NewSeed, Exhibition: exhibition,
		Fight:    func(r *reign.Reign, keep func(tape []byte)) { fightFor(app, r, keep) },
		Lesson:   func(kind contest.Kind) func() { return contestui.Lesson(app, kind) },
		Finished: func(r *reign.Reign, exhibition bool) { finishReign(app, r, exhibition) },
		Settled:  func(t contest.Terms, won bool) { countContest(app, t, won) },
	}
}

func finishReign(app *nav.App, r *reign.Reign, exhibition bool) {
	app.Archive.Add(modes.ReignReplay(r, "Reign"))
	if exhibition {
		return
	}
	// The profile is edited on another goroutine, which must not share the screen's reign.
	own, _ := reign.Resume(r.Deck(), r.Record())
	app.Session.Amend(func(p *save.Profile) { p.Chronicle = chronicle.Reigned(p.Chronicle, own) }, func(error) {})
}

func countContest(app *nav.App, t contest.Terms, won bool) {
	app.Session.Amend(func(p *save.Profile) { p.Chronicle = chronicle.Contested(p.Chronicle, t, won) }, func(error) {})
}

// fightFor takes up the contest that a reign is waiting on.
func fightFor(app *nav.App, r *reign.Reign, keep func(tape []byte)) {
	terms, _ := contest.Pending(r)
	moves := r.Moves()
	move, foe := moves[len(moves)-1], "The enemy"
	if place := move.Card.Place; place != nil {
		foe = place.Name
	}
	contestui.Fight(app, contestui.Fixture{
		Terms: terms, Tape: move.Account, Keep: keep, Names: [2]string{r.Deck().Title, foe},
		Result: func(o contest.Outcome) stage.Award {
			return stage.Award{Title: o.Band().String(), Note: "For your reign"}
		},
		Forfeit: "For your reign that is a Failure, never a Partial, however the fight stands.",
	})
}

func watch(app *nav.App, played any, _ float64) ui.Screen {
	r := played.(*reign.Reign)
	app.Archive.Add(modes.ReignReplay(r, "Shared"))
	return openPanel(app, Founded(r), r, true)
}
