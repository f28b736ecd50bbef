// Package gauntlethome is the page from which a run of the Gauntlet is begun or continued.
package gauntlethome

import (
	"fmt"

	"throne/internal/daily"
	"throne/internal/prose"
	"throne/scenes/internal/duel/gauntletart"
	"throne/scenes/internal/duel/gauntletcodex"
	"throne/scenes/internal/duel/keeper"
	"throne/scenes/internal/duel/tableau"
	"throne/scenes/internal/kingart"
	"throne/scenes/internal/ui"
	"throne/scenes/internal/ui/page"
	"throne/sim/dice"
	"throne/sim/gauntlet"
)

// Exits are where the page leads.
type Exits struct {
	Back, Codex func()
	// Open goes to a run, or to its review once it has ended.
	Open func(*keeper.Keeper)
	// Begin starts the player's own run, in place of any other.
	Begin func(gauntlet.Setup)
	// Seed rolls a new run's dice.
	Seed func() dice.Seed
}

// Screen is the Gauntlet's home.
type Screen struct {
	*page.Page
	exits Exits
	runs  Runs
	day   daily.Day
	// height is the one that is chosen, which may be locked.
	height int
}

// New returns the home.
func New(env *ui.Env, exits Exits) *Screen {
	s := &Screen{exits: exits, runs: Runs{Env: env, Open: exits.Open}}
	s.Page = page.NewPanels(env, "The Gauntlet", "helm", exits.Back, s.compose)
	return s
}

func (s *Screen) codex() gauntlet.Codex { return s.Env.Session.Saved().Gauntlet.Codex }

func (s *Screen) today() daily.Day { return daily.DayOf(s.Env.Host.Now()) }

// Enter implements [ui.Screen].
func (s *Screen) Enter() {
	s.Page.Enter()
	s.height = s.codex().OpenHeight()
}

// Update implements [ui.Screen].
func (s *Screen) Update(in *ui.Input) {
	if s.today() != s.day {
		s.Refresh()
	}
	s.Page.Update(in)
}

// Reading implements [ui.Ticker], so that a page at rest turns over at midnight.
func (s *Screen) Reading() int64 { return int64(s.today()) }

func (s *Screen) compose(panels *page.Panels) {
	s.day = s.today()
	own, err := s.runs.keeper(keeper.Own)
	switch {
	case keeper.Own.Record(s.Env.Session.Saved()) == nil:
		s.composeNew(panels, nil)
	case err != nil:
		s.composeBroken(panels, err)
	case own.UnderWay():
		s.composeUnderWay(panels, own)
	default:
		s.composeNew(panels, own)
	}
	s.runs.ComposeDaily(panels.Panel(page.Left, "Daily run", s.day.Start().Format("2 January")), s.day)
	s.composeCodex(panels.Panel(page.Right, "Codex", ""))
	if past, ok := s.runs.pastDay(s.day); ok {
		s.runs.ComposeDaily(panels.Panel(page.Across, past.Start().Format("2 January"), "Past daily run"), past)
	}
}

func (s *Screen) sceneHeight() float64 {
	if s.View.Form == ui.Wide {
		return 210
	}
	return 130
}

// composeNew offers a new run. last is the run in the player's slot, or nil.
func (s *Screen) composeNew(panels *page.Panels, last *keeper.Keeper) {
	p := panels.Panel(page.Left, "A new run", ui.Textf("Height %d", s.height))
	p.Picture(s.sceneHeight(), Poster(s.Env, s.height).Draw)
	begin := page.Action{Label: "NEW RUN", Main: true, Do: func() { s.begin(last) }}
	if s.height > s.codex().OpenHeight() {
		p.Prose(fmt.Sprintf("Win at height %d to open this one.", s.height-1))
		begin.Do = nil
	} else {
		p.Prose("Twelve bouts and three bosses. Lose your last crown, and the run ends.")
	}
	if last != nil && last.Run().Phase.Over() {
		p.Buttons(begin, page.Action{Label: "Last run", Icon: "graph", Do: func() { s.exits.Open(last) }})
	} else {
		p.Buttons(begin)
	}
	s.composeHeights(panels.Panel(page.Right, "Heights", ui.Textf("%d of %d won", s.codex().Height, gauntlet.Heights)))
}

// begin keeps the dice of a run that was left before its King was chosen, so that leaving rolls no new Kings.
func (s *Screen) begin(last *keeper.Keeper) {
	setup := gauntlet.Setup{Seed: s.exits.Seed(), Height: s.height}
	if last != nil && !last.Run().Phase.Over() {
		setup.Seed = last.Run().Seed()
	}
	s.exits.Begin(setup)
}

// Poster returns the picture of a height: the player's King before one of the bosses.
func Poster(env *ui.Env, height int) tableau.Scene {
	boss := gauntlet.Boss(min(height, int(gauntlet.BossCount)))
	king := kingart.Aurelian
	if state := env.Session.State(); state.Crowned() {
		king = state.Player()
	}
	return tableau.Scene{Stage: tableau.StageOf(boss.Act()), King: kingart.Ivory(king.King, king.Attire), Foe: tableau.Boss(boss)}
}

func (s *Screen) composeUnderWay(panels *page.Panels, k *keeper.Keeper) {
	run := k.Run()
	p := panels.Panel(page.Left, "Your run", run.Act().Name())
	scene := Poster(s.Env, 1)
	if run.Phase != gauntlet.Starting {
		scene.King = kingart.Ivory(run.Build.King(), s.Env.Session.State().Worn)
	}
	scene.Stage = tableau.StageOf(run.Act())
	scene.Foe = gauntletart.Foe(run.Boss())
	p.Picture(s.sceneHeight(), scene.Draw)
	p.Figures(
		page.Figure{Label: "Bout", Value: ui.Textf("%d/%d", run.Bout+1, gauntlet.Bouts)},
		page.Figure{Label: "Crowns", Value: ui.Textf("%d", run.Crowns)},
		page.Figure{Label: "Gold", Value: ui.Textf("%d", run.Gold)})
	p.Buttons(
		page.Action{Label: "CONTINUE", Main: true, Do: func() { s.exits.Open(k) }},
		page.Action{Label: "Abandon", Icon: "flag", Do: func() { s.askToAbandon(Forfeit(run)) }})
	terms := panels.Panel(page.Right, ui.Textf("Height %d", run.Height), "")
	if rival := run.Setup().Rival.Name(); rival != "" {
		terms.Prose("You are racing " + rival + ", who is one more foe to pick in each ordinary bout that he reached.")
	}
	terms.Prose(run.Boss().Name + " ends this act. " + run.Boss().Boss.Rule())
	composeHardships(terms, run.Height)
}

// Forfeit says what giving up a run means.
func Forfeit(run *gauntlet.Run) string {
	text := run.Summary() + ". The run will end there, with no review and no code."
	if run.Stars() > 0 {
		text += " You keep the " + prose.Count(run.Stars(), "star") + " that it has earned."
	}
	return text
}

func (s *Screen) composeBroken(panels *page.Panels, why error) {
	p := panels.Panel(page.Across, "Your run", "")
	p.Prose("It cannot be resumed. " + ui.Sentence(why.Error()) + " The save is left as it is.")
	p.Buttons(page.Action{Label: "Abandon", Icon: "flag", Do: func() { s.askToAbandon("It will be deleted, so that you can begin another.") }})
}

func (s *Screen) askToAbandon(consequence string) {
	s.Env.Ask("Abandon this run?", consequence, "Abandon it", func() { keeper.Abandon(s.Env, s.Refresh) })
}

func (s *Screen) composeCodex(p *page.Panel) {
	p.Figures(gauntletcodex.Figures(s.codex())...)
	p.Buttons(
		page.Action{Label: "Open", Name: "Open codex", Icon: "book", Do: s.exits.Codex},
		page.Action{Label: "Paste a code", Icon: "paste", Do: s.Env.OpenClipboard})
}
