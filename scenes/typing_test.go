package scenes_test

import (
	"strings"
	"testing"

	"throne/game"
	"throne/internal/input"
	"throne/scenes/internal/drive"
	"throne/server"
	"throne/sim/career"
)

func atTheNaming(t *testing.T) *drive.Player {
	t.Helper()
	p := drive.Start(t, drive.HostWith(t, career.New(1)), "crucible", drive.Phone)
	p.Tap("FORGE")
	p.Wait(10)
	p.Tap("Name")
	return p
}

func TestTheCrucibleCrownsTheNameThatWasTyped(t *testing.T) {
	for _, name := range []string{"Richard the Lionheart", "Hùng Vương", "O‘Brien d’Arc"} {
		p := atTheNaming(t)
		p.Compose(name)
		p.Tap("CROWN HIM")
		if p.State().Name != name {
			t.Errorf("%s was crowned as %q", name, p.State().Name)
		}
	}
}

func TestANameThatWillNotDoIsRefusedAndNotAltered(t *testing.T) {
	for name, reason := range map[string]string{
		"李明":                                     "cannot draw",
		"Ming 李 Li":                              "cannot draw",
		"Richard the Lionheart, King of England": "38 characters",
	} {
		for _, enter := range []func(*drive.Player, string){(*drive.Player).Compose, (*drive.Player).Paste} {
			p := atTheNaming(t)
			enter(p, name)
			p.Tap("CROWN HIM")
			if p.State().Crowned() {
				t.Errorf("%s was crowned as %q", name, p.State().Name)
			}
			p = drive.Start(t, drive.HostWith(t, career.New(1)), "lobby", drive.Desktop)
			p.Tap("Rename 1")
			enter(p, name)
			p.Tap("Rename")
			p.Expect(name, reason)
		}
	}
}

func TestARefusedNameCanBeMended(t *testing.T) {
	p := atTheNaming(t)
	p.Paste("\u200eMing 李\n")
	p.PressKey(input.Keyboard, input.Erase)
	p.Compose("Li")
	p.PressKey(input.Keyboard, input.Home)
	p.PressKey(input.Keyboard, input.Delete)
	p.Compose("Q")
	p.Paste(strings.Repeat("x", 5000))
	p.Expect("Qing Li")
	p.Tap("CROWN HIM")
	if p.State().Name != "Qing Li" {
		t.Errorf("he was crowned as %q", p.State().Name)
	}
}

func TestASheetsButtonTakesWhatIsStillBeingComposed(t *testing.T) {
	p := drive.Start(t, drive.HostWith(t, career.New(1)), "lobby", drive.Phone)
	p.Tap("Rename 1")
	p.Compose("Alder")
	p.Tap("Viewer")
	p.Compose("mossy_otter")
	p.Tap("Rename")
	p.Expect("Alder", "mossy_otter", "Hide all names")

	p = drive.Start(t, drive.HostWith(t, career.New(1)), "road", drive.Phone)
	p.Tap("Hero 1", "Story", "Notes")
	p.Compose("Owes the ferryman.")
	p.Tap("DONE")
	p.Expect("Owes the ferryman.", "Background")

	p = drive.Start(t, drive.HostOnDisk(t, career.New(1)), "gate", drive.Phone)
	t.Cleanup(p.GoOffline)
	p.Tap("Enter an address")
	p.Compose(drive.StartServer(t, server.Config{}).URL)
	p.Click("OK", "JOIN", "Account", "Rename")
	p.Compose("Wren")
	p.Click("Rename")
	p.AwaitText("Devices signed in")
	p.AwaitText("Wren")
}

func TestALongEntryStaysInItsFieldAndIsShownWhole(t *testing.T) {
	const entry = "https://a-very-long-name-for-a-server.invalid/behind/a/proxy/that/adds/a/path"
	p := drive.Start(t, drive.HostWith(t, career.New(1)), "gate", game.Viewport{Width: 360, Height: 640, Density: 1, Touch: true})
	p.Tap("Enter an address")
	p.Compose(entry)
	p.Wait(0.1)
	if faults := drive.Faults(p.Scene()); len(faults) > 0 {
		t.Error(faults)
	}
	if words := strings.ReplaceAll(p.Words(), " ", ""); !strings.Contains(words, entry) {
		t.Errorf("the sheet says %q", p.Words())
	}
}
