package contest

import (
	"throne/decks"
	"throne/internal/modes"
	"throne/internal/save"
	duelui "throne/scenes/internal/duel"
	"throne/scenes/internal/nav"
	phalanxui "throne/scenes/internal/phalanx"
	phalanxplay "throne/scenes/internal/phalanx/play"
	"throne/scenes/internal/phalanx/replay"
	skirmishui "throne/scenes/internal/skirmish"
	skirmishplay "throne/scenes/internal/skirmish/play"
	"throne/scenes/internal/ui"
	"throne/sim/contest"
	"throne/sim/phalanx"
)

func openGround(app *nav.App, f *Fixture) (ui.Screen, error) {
	switch f.Kind {
	case contest.Champion:
		bout, err := f.Bout(f.Tape)
		if err != nil {
			return nil, err
		}
		return duelui.Versus(app, duelui.Bout{Bout: bout, Caption: f.Kind.Name(), Award: f.award()}), nil
	case contest.Skirmish:
		return contestedField(app, f)
	default:
		return contestedTable(app, f)
	}
}

// contested is a match whose result is a contest's.
type contested struct {
	*phalanxplay.Local
	fixture *Fixture
}

func (m contested) Result() string { return m.fixture.verdict() }

func contestedTable(app *nav.App, f *Fixture) (ui.Screen, error) {
	l, err := f.Ledger(f.Tape)
	if err != nil {
		return nil, err
	}
	m, _ := phalanxplay.NewLocal(app.Env, phalanxplay.Terms{Match: save.Match{Ledger: phalanxplay.Text(l), Foe: f.Bot()}, Exhibition: true}) // it was just played
	m.Moved = func() {
		f.Keep(m.Tape())
		if m.Over() {
			app.Archive.Add(modes.PhalanxReplay(m.Ledger, f.Names, "Contest"))
		}
	}
	subject := replay.Subject{Ledger: m.Ledger, Players: phalanxui.Players(app, f.Names)}
	o := phalanxui.TableOptions(app, func() replay.Subject { return subject })
	o.Players = subject.Players
	o.Seats = []phalanx.Seat{phalanx.Host}
	o.AgainLabel, o.Again = "CONTINUE", app.Stack.Pop
	o.Forfeit = f.Forfeit
	return phalanxplay.New(app.Env, contested{m, f}, o), nil
}

func contestedField(app *nav.App, f *Fixture) (ui.Screen, error) {
	match, err := f.Match(decks.Skirmish(), f.Tape)
	if err != nil {
		return nil, err
	}
	seats := []save.Seat{{Person: true}, {Bot: f.SkirmishBot()}}
	m, err := skirmishplay.NewLocal(&app.Worker, skirmishplay.Terms{Fight: save.Fight{Record: match.Record(), Seats: seats}, Occasion: skirmishplay.Duel, Exhibition: true})
	if err != nil {
		return nil, err
	}
	m.Changed = func() {
		f.Keep(contest.TapeOf(m.Match))
		if m.Over {
			app.Archive.Add(modes.SkirmishReplay(m.Match, "Contest"))
		}
	}
	exits := skirmishui.Exits(app, m)
	exits.Result = f.verdict
	exits.Forfeit = f.Forfeit
	return skirmishplay.New(app.Env, m, exits), nil
}
