package phalanx

import (
	"throne/internal/modes"
	duelui "throne/scenes/internal/duel"
	"throne/scenes/internal/nav"
	"throne/scenes/internal/phalanx/replay"
	"throne/scenes/internal/ui"
	"throne/sim/phalanx"
	"throne/sim/phalanx/coach"
	codes "throne/sim/replay"
)

// Replay returns a match with transport controls.
func Replay(app *nav.App, subject replay.Subject, speed float64) *replay.Screen {
	var s *replay.Screen
	s = replay.New(app.Env, subject, speed, replay.Exits{
		Review: func() { app.Push(openReview(app, s.Subject(), s)) },
		Proof:  func(attacks int) { app.Push(openProof(app, s.Subject(), attacks-1)) },
	})
	return s
}

func pausedReplay(app *nav.App, subject replay.Subject, actions int) ui.Screen {
	s := Replay(app, subject, 1)
	s.Seek(actions)
	return s
}

// watch returns the replay for a code. That has no names, but the library may.
func watch(app *nav.App, played any, speed float64) ui.Screen {
	l := played.(*phalanx.Ledger)
	subject, names := replay.Subject{Ledger: l}, colours
	kept := modes.PhalanxReplay(l, names, "Shared")
	if known, ok := app.Archive.Library().Find(kept.Text); ok {
		names = known.Names
		l.MarkMissed(known.Missed...)
	}
	app.Archive.Add(kept)
	if names[phalanx.Guest] == duelui.OwnName(app) {
		subject.Near = phalanx.Guest
	}
	subject.Players = Players(app, names)
	return Replay(app, subject, speed)
}

// openReview returns a review, which leads back to the replay beneath it or else on to a new one.
func openReview(app *nav.App, subject replay.Subject, beneath *replay.Screen) ui.Screen {
	toReplay := func() *replay.Screen {
		if beneath != nil {
			app.Stack.Pop()
			return beneath
		}
		screen := Replay(app, subject, 1)
		app.Push(screen)
		return screen
	}
	return replay.NewReview(app.Env, subject, func(m coach.Mark) { toReplay().Show(m) }, func() { toReplay() })
}

func loneReview(app *nav.App, subject replay.Subject, _ int) ui.Screen {
	return openReview(app, subject, nil)
}

func openProof(app *nav.App, subject replay.Subject, attack int) ui.Screen {
	return replay.NewProof(app.Env, subject, attack)
}

// resumeAt opens a place again, if its code still reads.
func resumeAt(open func(*nav.App, replay.Subject, int) ui.Screen) func(*nav.App, replay.Bookmark) ui.Screen {
	return func(app *nav.App, p replay.Bookmark) ui.Screen {
		l, err := codes.ReadPhalanx([]byte(p.Code))
		if err != nil {
			return nil
		}
		l.MarkMissed(p.Missed...)
		return open(app, replay.Subject{Ledger: l, Players: Players(app, p.Names), Near: p.Near}, p.At)
	}
}
