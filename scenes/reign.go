package scenes

import (
	"slices"

	"throne/decks"
	"throne/internal/chronicle"
	"throne/internal/save"
	"throne/scenes/internal/reign/menu"
	"throne/scenes/internal/reign/play"
	"throne/scenes/internal/reign/rules"
	"throne/scenes/internal/ui"
	"throne/sim/contest"
	"throne/sim/dice"
	"throne/sim/reign"
	"throne/sim/reign/playtest"
)

// Reign's menu is pushed over the splash, and the panel or the rules over that.

func (w *wiring) monarchs() ui.Screen {
	return menu.New(w.Env, menu.Exits{
		Back: w.Stack.Pop, Rules: w.toRules, Begin: w.found,
		Resume: func(d save.Dynasty, r *reign.Reign) { w.push(w.panel(d, r, false)) },
	})
}

func (w *wiring) toRules(deck *reign.Deck) { w.push(rules.New(deck, w.Stack.Pop, nil)) }

// found starts a dynasty. A player's first is preceded by the rules.
func (w *wiring) found(deck *reign.Deck) {
	begin := func(open func(ui.Screen)) {
		r := reign.Begin(deck, w.newSeed(), nil)
		d := founded(r)
		if !w.Stack.Leaving() { // a second press would save a reign that is never shown
			w.Session.Keep(d, func(error) {})
			open(w.panel(d, r, false))
		}
	}
	if len(w.Session.Annals().Dynasties) == 0 {
		w.push(rules.New(deck, w.Stack.Pop, func() { begin(w.swap) }))
	} else {
		begin(w.push)
	}
}

func founded(r *reign.Reign) save.Dynasty { return save.Dynasty{}.Succeeded(save.ReignOf(r)) }

func (w *wiring) newSeed() dice.Seed {
	w.seeded++
	return w.seed.Split(w.seeded)
}

func (w *wiring) panel(d save.Dynasty, r *reign.Reign, exhibition bool) *play.Screen {
	return play.New(w.Env, d, r, w.panelOptions(exhibition))
}

func (w *wiring) panelOptions(exhibition bool) play.Options {
	return play.Options{
		Leave: w.Stack.Pop, Rules: w.toRules, NewSeed: w.newSeed, Exhibition: exhibition, Fight: w.fightFor, Lesson: w.lessonFor,
		Finished: w.finishReign, Settled: w.countContest,
	}
}

func (w *wiring) finishReign(r *reign.Reign, exhibition bool) {
	w.Archive.Add(reignReplay(r, "Reign"))
	if exhibition {
		return
	}
	// The profile is edited on another goroutine, which must not share the screen's reign.
	own, _ := reign.Resume(r.Deck(), r.Record())
	w.Session.Amend(func(p *save.Profile) { p.Chronicle = chronicle.Reigned(p.Chronicle, own) }, func(error) {})
}

func (w *wiring) countContest(t contest.Terms, won bool) {
	w.Session.Amend(func(p *save.Profile) { p.Chronicle = chronicle.Contested(p.Chronicle, t, won) }, func(error) {})
}

func firstDeck() *reign.Deck { return decks.BuiltIn(decks.IDs()[0]) }

// latestReign opens the dynasty that was played last or, for a new player, the
// first deck, which is saved with its first answer.
func (w *wiring) latestReign() ui.Screen {
	played := w.Session.Annals().Dynasties
	if len(played) == 0 {
		r := reign.Begin(firstDeck(), w.newSeed(), nil)
		return w.panel(founded(r), r, false)
	}
	latest := played[len(played)-1]
	r, err := w.Shelf.Resume(latest.Latest())
	if err != nil {
		return w.monarchs() // which says why
	}
	return w.panel(latest, r, false)
}

// historyUntil returns the first deck, played as history went until stop holds.
func historyUntil(seed dice.Seed, stop func(*reign.Reign) bool) *reign.Reign {
	r, mind := reign.Begin(firstDeck(), seed, nil), playtest.Historical.Begin(seed)
	for r.Phase() != reign.Ended && !stop(r) {
		_ = r.Play(mind.Choose(r)) // a player gives only legal answers
	}
	return r
}

// atRebellion is a few cards in, at a major event that quotes a memory.
func atRebellion(r *reign.Reign) bool {
	return r.Card().Major && len(r.Moves()) > 3 && len(r.Face().Recalls) > 0
}

func atForecast(r *reign.Reign) bool {
	return r.Card().Kind == reign.Court && len(r.Agenda().Forecasts) > 0
}

func atRoll(r *reign.Reign) bool {
	return atRebellion(r) && slices.ContainsFunc(r.Face().Plates, isOpenRoll)
}

func isOpenRoll(p reign.Plate) bool { return p.Locked == "" && p.Preview.Contest != nil }

func never(*reign.Reign) bool { return false }

func sampleAnnals(seed dice.Seed) save.Annals {
	return save.Annals{}.With(founded(historyUntil(seed, atRebellion)))
}

// reignAt opens an exhibition part of the way through.
func reignAt(stop func(*reign.Reign) bool) func(*wiring) ui.Screen {
	return func(w *wiring) ui.Screen {
		r := historyUntil(w.seed, stop)
		return w.panel(founded(r), r, true)
	}
}

func (w *wiring) sampleRoll() ui.Screen {
	r := historyUntil(w.seed, atRoll)
	screen := w.panel(founded(r), r, true)
	if r.Phase() != reign.Ended {
		screen.Select(slices.IndexFunc(r.Face().Plates, isOpenRoll))
	}
	return screen
}

// fightable returns an answer to the card that can be fought as a kind of contest, or as any if that is empty.
func fightable(r *reign.Reign, kind contest.Kind) (reign.Answer, bool) {
	for _, a := range r.Answers(nil) {
		if fight := contest.Kind(r.Card().Responses[a.Response].Fight); fight != "" && (kind == "" || fight == kind) {
			return a, true
		}
	}
	return reign.Answer{}, false
}

func (w *wiring) sampleContest() ui.Screen {
	var a reign.Answer
	r := historyUntil(w.seed, func(r *reign.Reign) (found bool) {
		a, found = fightable(r, "")
		return found
	})
	_ = r.Answer(a) // a reign that has ended refuses, and is shown as it is
	return w.panel(founded(r), r, true)
}

func (w *wiring) rules() ui.Screen { return rules.New(firstDeck(), w.Stack.Pop, nil) }
