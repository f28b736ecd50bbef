package reign

import (
	"slices"

	"throne/scenes/internal/nav"
	"throne/scenes/internal/reign/rules"
	"throne/scenes/internal/sample"
	"throne/scenes/internal/ui"
	"throne/sim/reign"
)

func samples() []nav.Sample {
	if !nav.HasSamples {
		return nil
	}
	return []nav.Sample{
		{Name: "rules", Open: sampleRules},
		{Name: "reign", Open: latestReign, Telling: 1.5},
		{Name: "roll", Open: sampleRoll, Telling: 1.5},
		{Name: "court", Open: reignAt(atForecast), Telling: 1.5},
		{Name: "succession", Open: reignAt(nil), Telling: 1.5},
		{Name: "contest", Open: sampleContest, Telling: 1.5},
	}
}

func sampleRules(app *nav.App) ui.Screen {
	return rules.New(app.Env, sample.FirstDeck(), nil)
}

// latestReign opens the dynasty that was played last or, for a new player, the
// first deck, which is saved with its first answer.
func latestReign(app *nav.App) ui.Screen {
	played := app.Session.Annals().Dynasties
	if len(played) == 0 {
		r := reign.Begin(sample.FirstDeck(), app.NewSeed(), nil)
		return openPanel(app, Founded(r), r, false)
	}
	latest := played[len(played)-1]
	r, err := app.Shelf.Resume(latest.Latest())
	if err != nil {
		return openMenu(app) // which says why
	}
	return openPanel(app, latest, r, false)
}

func atForecast(r *reign.Reign) bool {
	return r.Card().Kind == reign.Court && len(r.Agenda().Forecasts) > 0
}

func atRoll(r *reign.Reign) bool {
	return sample.AtRebellion(r) && slices.ContainsFunc(r.Face().Plates, isOpenRoll)
}

func isOpenRoll(p reign.Plate) bool { return p.Locked == "" && p.Preview.Contest != nil }

// reignAt opens an exhibition part of the way through.
func reignAt(stop func(*reign.Reign) bool) func(*nav.App) ui.Screen {
	return func(app *nav.App) ui.Screen {
		r := sample.HistoryUntil(app.Seed, stop)
		return openPanel(app, Founded(r), r, true)
	}
}

func sampleRoll(app *nav.App) ui.Screen {
	r := sample.HistoryUntil(app.Seed, atRoll)
	screen := openPanel(app, Founded(r), r, true)
	if r.Phase() != reign.Ended {
		screen.Select(slices.IndexFunc(r.Face().Plates, isOpenRoll))
	}
	return screen
}

func sampleContest(app *nav.App) ui.Screen {
	var a reign.Answer
	r := sample.HistoryUntil(app.Seed, func(r *reign.Reign) (found bool) {
		a, found = sample.Fightable(r, "")
		return found
	})
	_ = r.Answer(a) // a reign that has ended refuses, and is shown as it is
	return openPanel(app, Founded(r), r, true)
}
