package phalanx

import (
	"math"
	"slices"

	"throne/internal/save"
	"throne/scenes/internal/nav"
	"throne/scenes/internal/phalanx/play"
	"throne/scenes/internal/phalanx/replay"
	"throne/scenes/internal/sample"
	"throne/scenes/internal/ui"
	"throne/sim/phalanx"
	"throne/sim/phalanx/bot"
)

func samples() []nav.Sample {
	if !nav.HasSamples {
		return nil
	}
	return []nav.Sample{
		{Name: "lesson", Open: Lesson},
		{Name: "deployment", Open: matchAt(againstVeteran, halfDeployed), Career: sample.Veteran},
		{Name: "phalanx", Open: matchAt(againstVeteran, midBattle), Career: sample.Veteran},
		{Name: "breach", Open: matchAt(againstVeteran, inABreach), Career: sample.Veteran},
		{Name: "discards", Open: sampleDiscards, Career: sample.Veteran},
		{Name: "cover", Open: matchAt(save.Match{Shared: true}, inABreach)},
		{Name: "phalanx-verdict", Open: matchAt(againstVeteran, nil), Career: sample.Veteran},
		{Name: "phalanx-replay", Open: afterMatch(pausedReplay, 30), Career: sample.Veteran},
		{Name: "review", Open: afterMatch(loneReview, 0), Career: sample.Veteran},
		{Name: "proof", Open: afterMatch(openProof, math.MaxInt), Career: sample.Veteran},
	}
}

var againstVeteran = save.Match{Foe: bot.Veteran}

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
func matchAt(m save.Match, stop func(*phalanx.View) bool) func(*nav.App) ui.Screen {
	return func(app *nav.App) ui.Screen {
		l := sample.PhalanxMatch(app.Seed, stop)
		for n := uint64(0); n < 20 && l.Over() && stop != nil; n++ { // that deal had no such moment
			l = sample.PhalanxMatch(app.Seed.Split(n), stop)
		}
		m.Ledger = play.Text(l)
		local, _ := localMatch(app, play.Terms{Match: m, Exhibition: true}) // it was just played
		screen, view := openTable(app, local), l.View(phalanx.Host)
		if column := richColumn(&view); column >= 0 && !l.Over() {
			screen.Choice = play.Choice{Column: int8(column), Chosen: true}
		}
		return screen
	}
}

func sampleDiscards(app *nav.App) ui.Screen {
	heaped := func(v *phalanx.View) bool { return v.Sides[v.Viewer].Graveyard.Len() >= 12 }
	return matchAt(againstVeteran, heaped)(app).(*play.Screen).Discards()
}

// afterMatch opens a screen on a finished exhibition.
func afterMatch(open func(*nav.App, replay.Subject, int) ui.Screen, at int) func(*nav.App) ui.Screen {
	return func(app *nav.App) ui.Screen {
		names := namesOf(app, play.Terms{Match: againstVeteran})
		return open(app, replay.Subject{Ledger: sample.PhalanxMatch(app.Seed, nil), Players: Players(app, names)}, at)
	}
}
