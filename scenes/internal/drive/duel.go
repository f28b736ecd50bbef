package drive

import (
	"slices"
	"testing/fstest"

	"throne/internal/input"
	"throne/scenes"
	duelreplay "throne/scenes/internal/duel/replay"
	"throne/scenes/internal/kingart"
	"throne/scenes/internal/sample"
	"throne/scenes/internal/ui"
	"throne/sim/career"
	"throne/sim/counsel"
	"throne/sim/dice"
	"throne/sim/duel"
	"throne/sim/replay"
)

// CrownedAs returns a new career whose King has a tier.
func CrownedAs(tier career.Tier) career.State {
	for n := dice.Seed(0); ; n++ {
		if c := (sample.Script{State: career.New(n), Now: sample.Now}); c.NextBirth().Tier == tier {
			c.Do(career.Forge{}, career.Crown{Name: "Osric"})
			return c.State
		}
	}
}

// Relic returns the relic that has an id.
func Relic(id string) duel.RelicID {
	found, _ := duel.RelicByID(id)
	return found
}

// Unreachable returns the controls that no presses of a gamepad lead to.
func (p *Player) Unreachable() (names []string) {
	group := p.Scene().Controls()
	focus := func() *ui.Control {
		return group.Shown()[slices.IndexFunc(group.Shown(), (*ui.Control).Focused)]
	}
	if len(group.Shown()) == 0 {
		return nil
	}
	reached := []*ui.Control{focus()}
	for i := 0; i < len(reached); i++ {
		for _, way := range []input.Action{input.Up, input.Down, input.Left, input.Right} {
			group.Focus(reached[i])
			in := ui.Input{State: &input.State{Device: input.Gamepad}}
			in.Add(way)
			group.Update(&in)
			if !slices.Contains(reached, focus()) {
				reached = append(reached, focus())
			}
		}
	}
	for _, c := range group.Shown() {
		if !c.Disabled && !slices.Contains(reached, c) {
			names = append(names, c.Name)
		}
	}
	return names
}

// ChanceAgainst returns how often a King beats some foes.
func ChanceAgainst(king duel.King, foes []career.Contender) duel.Milli {
	var kings []duel.King
	for _, foe := range foes {
		kings = append(kings, foe.King)
	}
	chance := counsel.NewChance(duel.Standard(), king, kings, 1)
	for done := false; !done; {
		done = chance.Step(1000)
	}
	return chance.Result()
}

// ReplayScreen returns the duel's replay that is on top.
func (p *Player) ReplayScreen() *duelreplay.Screen {
	p.T.Helper()
	screen, ok := p.Scene().Screen.(*duelreplay.Screen)
	if !ok {
		p.T.Fatalf("this is not a replay, but says %q", p.Words())
	}
	return screen
}

// Paste puts text on the clipboard, and presses Ctrl+V.
func (p *Player) Paste(text string) {
	p.Device.Clipboard = text
	p.PressKey(input.Keyboard, input.Paste)
	p.Settle()
}

// DropFile drops a file on the window.
func (p *Player) DropFile(name, text string) {
	p.Drop(fstest.MapFS{name: {Data: []byte(text)}})
	p.Settle()
}

// SampleCode returns the code of a duel.
func SampleCode() string {
	return replay.DuelCode(sample.Exhibition(scenes.SampleSeed, kingart.Aurelian, kingart.Maelor).Fight())
}
