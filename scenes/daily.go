package scenes

import (
	"bytes"
	"cmp"
	"slices"

	"throne/decks"
	"throne/internal/chronicle"
	"throne/internal/daily"
	"throne/internal/save"
	"throne/scenes/internal/duel/stage"
	homedaily "throne/scenes/internal/home/daily"
	phalanxplay "throne/scenes/internal/phalanx/play"
	reignplay "throne/scenes/internal/reign/play"
	"throne/scenes/internal/reign/rules"
	skirmishplay "throne/scenes/internal/skirmish/play"
	"throne/scenes/internal/ui"
	"throne/sim/contest"
	"throne/sim/reign"
)

func (w *wiring) daily() ui.Screen {
	return homedaily.NewDaily(w.Env, w.challenge, w.lessonFor, w.Stack.Pop)
}

func (w *wiring) chronicle() ui.Screen { return homedaily.NewChronicle(w.Env, w.Stack.Pop) }

func (w *wiring) challenge(c daily.Challenge) {
	all := w.Session.Saved()
	saved := all.Daily.On(int32(c.Day))
	switch {
	case c.Mode != daily.Reign:
		w.dailyContest(c, saved.Tapes[c.Mode])
	case len(all.Annals.Dynasties) == 0 && !hasDailyReign(all.Daily): // his first reign
		w.push(rules.New(daily.Deck(), w.Stack.Pop, func() { w.swap(w.dailyReign(c, saved)) }))
	default:
		w.push(w.dailyReign(c, saved))
	}
}

func hasDailyReign(d save.Daily) bool {
	return slices.ContainsFunc(d.Days(), func(day save.Daily) bool { return day.Reign != nil })
}

// keepDaily lets edit move an attempt on from where it was, unless another copy
// of the game has done so first. edit runs on another goroutine.
func (w *wiring) keepDaily(c daily.Challenge, was []byte, edit func(*save.Daily, *save.Chronicle), done func(error)) {
	var overtaken error
	w.Session.Amend(func(p *save.Profile) {
		if !bytes.Equal(p.Daily.On(int32(c.Day)).Attempt(c.Mode), was) {
			overtaken = save.ErrStale
			return
		}
		p.Daily = p.Daily.Played(c, func(d *save.Daily) { edit(d, &p.Chronicle) })
	}, func(err error) { done(cmp.Or(err, overtaken)) })
}

func (w *wiring) dailyContest(c daily.Challenge, kept []byte) {
	terms := c.Terms()
	f := fixture{
		Terms: terms, tape: kept, names: [2]string{w.ownName(), terms.Bot().Name()}, result: dailyAward,
		forfeit: "Today’s challenge is lost, and there is no second try.",
	}
	f.keep = func(tape []byte) {
		if bytes.Equal(tape, kept) {
			return
		}
		w.keepDaily(c, kept, func(d *save.Daily, counts *save.Chronicle) {
			d.Tapes[c.Mode] = tape
			if o, err := terms.Judge(decks.Skirmish(), tape); err == nil && o.Over {
				*counts = chronicle.Challenged(chronicle.Contested(*counts, terms, o.Won), o.Won, d.Streak)
			}
		}, w.leaveIfOvertaken)
		kept = tape
	}
	w.fight(f)
}

// leaveIfOvertaken closes a contest whose move was refused, since nothing more of it could be saved.
func (w *wiring) leaveIfOvertaken(err error) {
	if err == nil || w.Stack.Leaving() {
		return
	}
	switch w.Top().(*ui.Scene).Screen.(type) {
	case *phalanxplay.Screen, *skirmishplay.Screen:
		w.Stack.Pop()
	}
}

func dailyAward(o contest.Outcome) stage.Award {
	award := stage.Award{Title: "Lost", Note: "Today’s challenge"}
	if o.Won {
		award.Title = "Won"
	} else if o.Drawn {
		award.Title = "Drawn"
	}
	return award
}

// dailyReign is kept apart from the player's dynasties.
func (w *wiring) dailyReign(c daily.Challenge, saved save.Daily) ui.Screen {
	r := reign.Begin(daily.Deck(), c.Seed(), nil)
	if saved.Reign != nil {
		r, _ = reign.Resume(daily.Deck(), saved.Reign.Record) // as far as it goes
	}
	kept := saved.Attempt(c.Mode)
	o := w.panelOptions(false)
	o.Try = func(next save.Reign, done func(error)) {
		next.Source = ""
		w.keepDaily(c, kept, func(d *save.Daily, counts *save.Chronicle) {
			d.Reign = &next
			played, _ := reign.Resume(daily.Deck(), next.Record) // it was just played
			if result, over := c.JudgeReign(played); over {
				*counts = chronicle.Challenged(*counts, result.Won, d.Streak)
			}
		}, done)
		kept = next.Progress()
	}
	return reignplay.New(w.Env, founded(r), r, o)
}
