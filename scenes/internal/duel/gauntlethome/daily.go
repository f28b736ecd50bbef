package gauntlethome

import (
	"slices"

	"throne/internal/daily"
	"throne/scenes/internal/duel/keeper"
	"throne/scenes/internal/ui"
	"throne/scenes/internal/ui/page"
	"throne/sim/gauntlet"
)

// Runs opens the player's runs for a page, and plays each again only when it has changed.
type Runs struct {
	Env *ui.Env
	// Open goes to a run, or to its review once it has ended.
	Open func(*keeper.Keeper)

	keepers map[keeper.Slot]*keeper.Keeper
}

func (r *Runs) keeper(slot keeper.Slot) (*keeper.Keeper, error) {
	if k := r.keepers[slot]; k != nil && k.Current() {
		return k, nil
	}
	k, err := keeper.Open(r.Env, slot)
	if r.keepers == nil {
		r.keepers = map[keeper.Slot]*keeper.Keeper{}
	}
	r.keepers[slot] = k
	return k, err
}

// ComposeDaily adds a day's run to a panel: a way into it, or its result.
func (r *Runs) ComposeDaily(p *page.Panel, day daily.Day) {
	name := "daily run"
	if day != daily.DayOf(r.Env.Host.Now()) {
		name = "past run"
	}
	k, err := r.keeper(keeper.Slot(day))
	if err != nil {
		p.Aside("This run cannot be resumed. " + ui.Sentence(err.Error()))
		return
	}
	open := page.Action{Label: "Play", Name: "Play " + name, Icon: "play", Do: func() { r.Open(k) }}
	result, over := daily.JudgeRun(k.Run())
	switch {
	case over:
		r.composeResult(p, result, name, open.Do)
		return
	case k.Run().Phase == gauntlet.Starting:
		p.Aside("A run of the Gauntlet with the same Kings, foes and offers for everybody. You have one try.")
	default:
		p.Aside(k.Run().Summary() + ".")
		open.Label = "Continue"
	}
	p.Buttons(open)
}

func (r *Runs) composeResult(p *page.Panel, result daily.Result, name string, review func()) {
	ink := ui.Bad
	if result.Won {
		ink = ui.Good
	}
	p.Styled("The Gauntlet: "+result.Words+".", ui.Prose.At(15).In(ink))
	if link, ok := r.Env.Link(result.Code); ok {
		result.Code = link
	}
	p.Buttons(
		page.Action{Label: "Copy", Name: "Copy " + name, Icon: "copy", Do: func() { r.Env.Copy("Result", result.Share()) }},
		page.Action{Label: "Review", Name: "Review " + name, Icon: "graph", Do: review})
}

// pastDay returns the last day played before today that has a run.
func (r *Runs) pastDay(today daily.Day) (daily.Day, bool) {
	for _, d := range slices.Backward(r.Env.Session.Saved().Daily.Days()) {
		if d.Gauntlet != nil && daily.Day(d.Day) < today {
			return daily.Day(d.Day), true
		}
	}
	return 0, false
}
