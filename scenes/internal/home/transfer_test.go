package home_test

import (
	"bytes"
	"os"
	"path/filepath"
	"testing"

	"throne/game"
	"throne/internal/input"
	"throne/internal/save"
	"throne/scenes/internal/drive"
	"throne/scenes/internal/duel/replay"
	"throne/server"
	"throne/sim/career"
)

// withTournament returns a player at the settings, who has begun a tournament of some Kings.
func withTournament(t *testing.T, host *drive.Host, kings int) *drive.Player {
	p := drive.Start(t, host, "splash", drive.Phone)
	host.Clipboard = drive.ChatOf(kings)
	p.Tap("Tournament", "Paste codes", "START")
	return drive.Start(t, host, "settings", drive.Phone)
}

func TestAnExportCarriesEverythingAndAnImportCanBeUndone(t *testing.T) {
	from, to := drive.HostWith(t, drive.Crowded()), drive.HostWith(t, drive.CrownedAs(career.Common))
	to.Downloads = from.Downloads
	released, err := os.ReadFile("../../../internal/save/testdata/replays-v1-decks.json")
	if err != nil || from.Saves.Write("replays.json", released) != nil {
		t.Fatal(err)
	}
	sender := withTournament(t, from, 4)
	sender.Tap("Export")
	sender.Expect("Profile exported", drive.LongestName, "4 replays", "a tournament")

	drive.Start(t, to, "splash", drive.Phone).Paste(drive.SampleCode())
	p := withTournament(t, to, 3)
	if p.Control("Restore") != nil {
		t.Error("there is nothing to restore yet")
	}
	p.Tap("Import")
	p.Expect("Import this profile?", "4 replays", "Osric", "any tournament of yours")
	p.CheckLayout("the question")
	p.Tap("Import")
	p.Expect("Profile imported", drive.LongestName)
	p.Tap("OK")
	if !bytes.Equal(p.SavedTournament().File(), sender.SavedTournament().File()) {
		t.Error("the tournament did not come")
	}

	p = drive.Start(t, to, "settings", drive.Phone)
	p.Expect("Replaced by an import", "Osric")
	p.CheckLayout("the settings")
	p.Tap("Restore")
	p.CheckLayout("the second question")
	p.Tap("Restore")
	p.Expect("Profile restored", "Osric")
	p.CheckLayout("the answer")
	p = drive.Start(t, to, "settings", drive.Phone)
	if p.State().Name != "Osric" || p.SavedTournament().Size() != 3 || len(p.Archive.Library()) != 5 {
		t.Errorf("it has %s, a tournament of %d and %d replays", p.State().Name, p.SavedTournament().Size(), len(p.Archive.Library()))
	}
	p.Expect(drive.LongestName)
	if !p.Control("Replaced more").Disabled {
		t.Error("restoring left a second copy")
	}
}

func TestTheFirstOfTwoReplacedProfilesCanBeRestored(t *testing.T) {
	host := drive.HostWith(t, drive.CrownedAs(career.Common))
	for _, state := range []career.State{drive.Crowded(), career.New(1)} {
		profile, _ := save.Encode(save.Profile{Career: state})
		p := drive.Start(t, host, "splash", drive.Desktop)
		p.Paste(string(profile))
		p.Tap("Import", "OK")
	}
	p := drive.Start(t, host, "settings", drive.Desktop)
	p.Tap("Replaced more")
	p.Expect("2 of 2", "Osric")
	p.Tap("Restore", "Restore")
	if p.State().Name != "Osric" {
		t.Errorf("it restored %q", p.State().Name)
	}
}

func TestAnImportThatCannotKeepACopyChangesNothing(t *testing.T) {
	host := drive.HostWith(t, drive.CrownedAs(career.Common))
	disk := &fullDisk{Storage: host.Saves}
	host.Saves = disk
	p := drive.Start(t, host, "splash", drive.Desktop)
	profile, _ := save.Encode(save.Profile{Career: drive.Crowded()})
	p.Paste(string(profile))
	disk.full = true
	p.Tap("Import")
	p.Expect("Nothing was changed", "no space left")
	p.CheckLayout("the refusal")
	if p.State().Name != "Osric" {
		t.Errorf("it has %q", p.State().Name)
	}
}

func TestWhatCannotBeSavedCanStillBeExported(t *testing.T) {
	host := drive.HostWith(t, drive.CrownedAs(career.Common))
	host.Saves = &fullDisk{host.Saves, true}
	p := drive.Start(t, host, "splash", drive.Desktop)
	p.Paste(drive.SampleCode())
	p.Tap("OK")
	p.Stack.Pop()
	p.Settle()
	p.Tap("Settings", "Export")
	p.Expect("Profile exported", "1 replay")
}

func TestALibraryReplayOnItsOwnRulesOpens(t *testing.T) {
	host := drive.HostWith(t, career.New(1))
	stored, err := os.ReadFile("../../../internal/save/testdata/replays-v2.json")
	if err != nil || host.Saves.Write("replays.json", stored) != nil {
		t.Fatal(err)
	}
	p := drive.Start(t, host, "splash", drive.Desktop)
	p.Tap("Replays", "Replay 2")
	if _, open := p.Scene().Screen.(*replay.Screen); !open || len(p.Archive.Library()) != 4 {
		t.Errorf("with %d replays, the screen says %q", len(p.Archive.Library()), p.Words())
	}
}

func TestAnExportFromAServersHallSaysWhoseItIs(t *testing.T) {
	p := drive.Joined(t, drive.StartServer(t, server.Config{}), "Ann")
	p.Click("FORGE A KING", "FORGE", "CROWN HIM", "Settings")
	p.AwaitText("Your online King stays on the server")
	p.Click("Export")
	p.AwaitText("Offline export")
	p.Expect("no crowned King", "recovery code")
	p.CheckLayout("the notice")
}

// evictingHost answers as a browser does.
type evictingHost struct {
	game.Host
	grants bool
	asked  int
}

func (h *evictingHost) Persist(answer func(bool)) {
	h.asked++
	answer(h.grants)
}

func TestABrowserThatMayEraseTheSaveIsReportedOnce(t *testing.T) {
	for _, grants := range []bool{true, false} {
		host := drive.HostWith(t, drive.CrownedAs(career.Common))
		browser := &evictingHost{Host: host, grants: grants}
		p := drive.Start(t, host, "splash", drive.Phone)
		p.Host = browser
		p.Tap("DUEL", "LADDER", "FIGHT")
		p.Watch()
		if browser.asked != 0 {
			t.Fatal("it asked with nothing to lose, or in the middle of a fight")
		}
		p.PressKey(input.Keyboard, input.Back)
		p.Settle()
		if told := p.Control("Not now") != nil; browser.asked != 1 || told == grants {
			t.Fatalf("asked %d times, granted %v, and the screen says %q", browser.asked, grants, p.Words())
		}
		if grants {
			continue
		}
		p.CheckLayout("the warning")
		p.Tap("Export")
		if files, _ := filepath.Glob(filepath.Join(host.Downloads, "throne-profile-*")); len(files) != 1 {
			t.Errorf("one tap exported %q", files)
		}
		p = drive.Start(t, host, "splash", drive.Phone)
		p.Host = browser
		p.Tap("DUEL", "LADDER")
		if browser.asked != 2 || p.Control("Not now") != nil {
			t.Errorf("a later visit asked %d times in all, and says %q", browser.asked, p.Words())
		}
	}
}
