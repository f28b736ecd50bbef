package scenes

import (
	"strings"
	"testing"

	"throne/game"
	"throne/internal/input"
	"throne/server"
	"throne/sim/career"
)

// typist returns the way to type into the focused field, or nil if there is none.
func (p *player) typist() func(string) {
	for _, c := range p.scene().Controls().Shown() {
		if c.Focused() && c.Compose != nil {
			return c.Compose
		}
	}
	return nil
}

// compose types as a touch screen does, committing nothing.
func (p *player) compose(text string) {
	p.t.Helper()
	compose := p.typist()
	if compose == nil {
		p.t.Fatalf("no field has the focus on this screen, which says %q", p.words())
	}
	compose(text)
	p.step(input.State{Device: input.Touch, AnyButton: true})
}

func atTheNaming(t *testing.T) *player {
	t.Helper()
	p := start(t, hostWith(t, career.New(1)), "crucible", phone)
	p.tap("FORGE")
	p.wait(10)
	p.tap("Name")
	return p
}

func TestTheCrucibleCrownsTheNameThatWasTyped(t *testing.T) {
	for _, name := range []string{"Richard the Lionheart", "Hùng Vương", "O‘Brien d’Arc"} {
		p := atTheNaming(t)
		p.compose(name)
		p.tap("CROWN HIM")
		if p.state().Name != name {
			t.Errorf("%s was crowned as %q", name, p.state().Name)
		}
	}
}

func TestANameThatWillNotDoIsRefusedAndNotAltered(t *testing.T) {
	for name, reason := range map[string]string{
		"李明":                                     "cannot draw",
		"Ming 李 Li":                              "cannot draw",
		"Richard the Lionheart, King of England": "38 characters",
	} {
		for _, enter := range []func(*player, string){(*player).compose, (*player).paste} {
			p := atTheNaming(t)
			enter(p, name)
			p.tap("CROWN HIM")
			if p.state().Crowned() {
				t.Errorf("%s was crowned as %q", name, p.state().Name)
			}
			p = start(t, hostWith(t, career.New(1)), "lobby", desktop)
			p.tap("Rename 1")
			enter(p, name)
			p.tap("Rename")
			p.expect(name, reason)
		}
	}
}

func TestARefusedNameCanBeMended(t *testing.T) {
	p := atTheNaming(t)
	p.paste("\u200eMing 李\n")
	p.press(input.Keyboard, input.Erase)
	p.compose("Li")
	p.press(input.Keyboard, input.Home)
	p.press(input.Keyboard, input.Delete)
	p.compose("Q")
	p.paste(strings.Repeat("x", 5000))
	p.expect("Qing Li")
	p.tap("CROWN HIM")
	if p.state().Name != "Qing Li" {
		t.Errorf("he was crowned as %q", p.state().Name)
	}
}

func TestASheetsButtonTakesWhatIsStillBeingComposed(t *testing.T) {
	p := start(t, hostWith(t, career.New(1)), "lobby", phone)
	p.tap("Rename 1")
	p.compose("Alder")
	p.tap("Viewer")
	p.compose("mossy_otter")
	p.tap("Rename")
	p.expect("Alder", "mossy_otter", "Hide all names")

	p = start(t, hostWith(t, career.New(1)), "road", phone)
	p.tap("Hero 1", "Story", "Notes")
	p.compose("Owes the ferryman.")
	p.tap("DONE")
	p.expect("Owes the ferryman.", "Background")

	p = start(t, hostOnDisk(t, career.New(1)), "gate", phone)
	t.Cleanup(p.GoOffline)
	p.tap("Enter an address")
	p.compose(startServer(t, server.Config{}).URL)
	p.click("OK", "JOIN", "Account", "Rename")
	p.compose("Wren")
	p.click("Rename")
	p.hear("Devices signed in")
	p.hear("Wren")
}

func TestALongEntryStaysInItsFieldAndIsShownWhole(t *testing.T) {
	const entry = "https://a-very-long-name-for-a-server.invalid/behind/a/proxy/that/adds/a/path"
	p := start(t, hostWith(t, career.New(1)), "gate", game.Viewport{Width: 360, Height: 640, Density: 1, Touch: true})
	p.tap("Enter an address")
	p.compose(entry)
	p.wait(0.1)
	if faults := faults(p.scene()); len(faults) > 0 {
		t.Error(faults)
	}
	if words := strings.ReplaceAll(p.words(), " ", ""); !strings.Contains(words, entry) {
		t.Errorf("the sheet says %q", p.words())
	}
}
