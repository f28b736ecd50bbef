package scenes

import (
	"slices"

	"throne/internal/save"
	"throne/scenes/internal/phalanx/play"
	"throne/scenes/internal/phalanx/replay"
	"throne/scenes/internal/ui"
	"throne/sim/dice"
	"throne/sim/phalanx"
	"throne/sim/phalanx/bot"
)

// selfPlay returns a match of Greedy, as the host, against Veteran. It is played
// to the end, or until stop holds of the host's view on his turn.
func selfPlay(seed dice.Seed, stop func(*phalanx.View) bool) *phalanx.Ledger {
	l := dealt(phalanx.Setup{Rules: phalanx.Standard(), Seed: seed})
	for host := l.View(phalanx.Host); !l.Over() && (stop == nil || !host.ToMove() || !stop(&host)); host = l.View(phalanx.Host) {
		view, level := l.View(l.Awaited()), [...]bot.Level{bot.Greedy, bot.Veteran}[l.Awaited()]
		_, _ = l.Play(level.Choose(&view, bot.MoveSeed(seed, len(l.Entries())))) // a bot's action is legal
	}
	return l
}

func halfDeployed(v *phalanx.View) bool { return v.Sides[v.Viewer].Hand.Len() <= 9 }

// richColumn returns one whose attack has much to show, or -1.
func richColumn(v *phalanx.View) int {
	return slices.IndexFunc([]int8{0, 1, 2, 3}, func(column int8) bool {
		w := v.Preview(v.Viewer, column)
		return v.Phase == phalanx.AttackPhase && v.Turn > 4 && w != nil && len(w.Beats()) > 4 && w.Aftermath().Damage > 0
	})
}

func midBattle(v *phalanx.View) bool { return richColumn(v) >= 0 }

func inABreach(v *phalanx.View) bool { return v.Turn > 4 && v.Phase == phalanx.ReinforcementPhase }

// matchAt opens an exhibition part of the way through.
func matchAt(m save.Match, stop func(*phalanx.View) bool) func(*wiring) ui.Screen {
	return func(w *wiring) ui.Screen {
		l := selfPlay(w.seed, stop)
		for n := uint64(0); n < 20 && l.Over() && stop != nil; n++ { // that deal had no such moment
			l = selfPlay(w.seed.Split(n), stop)
		}
		m.Ledger = play.Text(l)
		local, _ := w.local(play.Terms{Match: m, Exhibition: true}) // it was just played
		screen, view := w.battle(local), l.View(phalanx.Host)
		if column := richColumn(&view); column >= 0 && !l.Over() {
			screen.Choice = play.Choice{Column: int8(column), Chosen: true}
		}
		return screen
	}
}

func (w *wiring) sampleDiscards() ui.Screen {
	heaped := func(v *phalanx.View) bool { return v.Sides[v.Viewer].Graveyard.Len() >= 12 }
	return matchAt(againstVeteran, heaped)(w).(*play.Screen).Discards()
}

var againstVeteran = save.Match{Foe: bot.Veteran}

// afterMatch opens a screen on a finished exhibition.
func afterMatch(open func(*wiring, replay.Subject, int) ui.Screen, at int) func(*wiring) ui.Screen {
	return func(w *wiring) ui.Screen {
		names := w.namesOf(play.Terms{Match: againstVeteran})
		return open(w, replay.Subject{Ledger: selfPlay(w.seed, nil), Players: w.seated(names)}, at)
	}
}
