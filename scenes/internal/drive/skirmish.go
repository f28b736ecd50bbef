package drive

import (
	"fmt"
	"slices"

	"throne/internal/input"
	"throne/internal/save"
	"throne/scenes/internal/skirmish/play"
	"throne/scenes/internal/ui"
	"throne/sim/skirmish"
	"throne/sim/skirmish/bot"
)

// Skirmish returns what is saved of that mode.
func (p *Player) Skirmish() save.Skirmish { return p.Session.Saved().Skirmish }

// SkirmishScreen returns the fight that is on top.
func (p *Player) SkirmishScreen() *play.Screen { return p.Scene().Screen.(*play.Screen) }

// Declare takes an action as a player would, through whatever presses the named controls.
func (p *Player) Declare(press func(...string), a skirmish.Action) {
	p.T.Helper()
	s := p.SkirmishScreen()
	m, figure := s.Match(), func(who skirmish.FigureID) string { return fmt.Sprint("Figure ", who+1) }
	if a.Kind == skirmish.Pass {
		press("Do not react")
		return
	}
	for tries := 0; s.Bookmark().Near != a.Figure && tries < 2; tries++ { // the first may make it the target
		press(figure(a.Figure))
	}
	if a.Kind == skirmish.EndTurn {
		press("END TURN")
		for place := range m.Figures[a.Figure].Hand.Len() {
			if a.Discard&(1<<place) != 0 {
				press(fmt.Sprint("Card ", place+1))
			}
		}
	} else {
		p.takeUp(press, a)
		if s.Action.Target != a.Target {
			press(figure(a.Target))
		}
		if zone := max(a.To, a.Aim); s.Unplaced || zone != max(s.Action.To, s.Action.Aim) {
			press("Zone " + m.Scenario.Map.Zones[zone].ID)
		}
		for tries := 0; s.Action != a && tries < 20; tries++ {
			press("Another way")
		}
	}
	press("CONFIRM")
	if p.Control("END THE TURN") != nil {
		press("END THE TURN")
	}
}

func (p *Player) takeUp(press func(...string), a skirmish.Action) {
	p.T.Helper()
	m := p.SkirmishScreen().Match()
	card, innates := m.Book.Cards[a.Card], m.Innates(a.Figure)
	switch card.Tier {
	case skirmish.FromHand:
		press(fmt.Sprint("Card ", 1+slices.Index(m.Figures[a.Figure].Hand.Cards(), a.Card)))
	case skirmish.Innate:
		press([]string{"Step", "Strike", "Mend"}[slices.Index(innates[:], a.Card)])
	case skirmish.Special:
		press("Special")
	default:
		press("Feat")
		if p.Control("Close") != nil {
			press(card.Name)
		}
	}
}

// Fight makes so many of the Marshal's choices, and checks that each is what the match records.
// each is called before every one.
func (p *Player) Fight(press func(...string), moves int, each func()) {
	p.T.Helper()
	for p.Await(); moves > 0 && !p.SkirmishScreen().Match().Over; moves-- {
		if p.Control("READY") != nil {
			press("READY")
		}
		each()
		m := p.SkirmishScreen().Match()
		view, n := m.View(m.Awaited()), len(m.Steps())
		a := bot.Marshal.Plan(&view, 7)[0]
		p.Declare(press, a)
		if len(m.Steps()) == n || m.Steps()[n].Action != a {
			p.T.Fatalf("%+v was not recorded as action %d; the screen says %q", a, n, p.Words())
		}
		p.PressKey(input.Keyboard, input.Skip)
		if p.SkirmishScreen().Held && p.Control("Cancel") != nil { // there was nothing to hurry
			press("Cancel")
		}
		p.Await()
	}
}

// Fits holds the screen to the layout's rules at its present size.
func (p *Player) Fits() {
	p.T.Helper()
	if found := Faults(p.Scene()); len(found) > 0 {
		p.T.Fatalf("%s; the screen says %q", found[0], p.Words())
	}
}

// TapFitting is tap, with the layout checked after each one.
func (p *Player) TapFitting(names ...string) {
	p.T.Helper()
	for _, name := range names {
		p.Tap(name)
		p.Fits()
	}
}

// PadTo walks the focus to each named control with the gamepad's arrows, and presses it.
func (p *Player) PadTo(names ...string) {
	p.T.Helper()
	for _, name := range names {
		p.PressKey(input.Gamepad, input.Home)
		group, target := p.Scene().Controls(), p.Control(name)
		for _, way := range routeTo(group, target) {
			p.PressKey(input.Gamepad, way)
		}
		if target == nil || !target.Focused() {
			p.T.Fatalf("the gamepad cannot reach %q on a screen that says %q", name, p.Words())
		}
		p.PressKey(input.Gamepad, input.Confirm)
		p.Settle()
	}
}

func routeTo(group *ui.Group, target *ui.Control) []input.Action {
	focus := func() *ui.Control { return group.Shown()[slices.IndexFunc(group.Shown(), (*ui.Control).Focused)] }
	first := focus()
	defer group.Focus(first)
	routes := map[*ui.Control][]input.Action{first: nil}
	for open := []*ui.Control{first}; len(open) > 0; open = open[1:] {
		for _, way := range []input.Action{input.Up, input.Down, input.Left, input.Right} {
			in := ui.Input{State: &input.State{Device: input.Gamepad}}
			in.Add(way)
			group.Focus(open[0])
			group.Update(&in)
			if _, seen := routes[focus()]; !seen {
				routes[focus()], open = append(slices.Clip(routes[open[0]]), way), append(open, focus())
			}
		}
	}
	return routes[target]
}
