package scenes

import (
	"bytes"
	"os"
	"path/filepath"
	"testing"

	"throne/game"
	"throne/internal/input"
	"throne/internal/save"
	"throne/scenes/internal/duel/replay"
	"throne/server"
	"throne/sim/career"
)

// withTournament returns a player at the settings, who has begun a tournament of some Kings.
func withTournament(t *testing.T, host *testHost, kings int) *player {
	p := start(t, host, "splash", phone)
	host.clipboard = chatOf(kings)
	p.tap("Tournament", "Paste codes", "START")
	return start(t, host, "settings", phone)
}

func TestAnExportCarriesEverythingAndAnImportCanBeUndone(t *testing.T) {
	from, to := hostWith(t, crowded()), hostWith(t, crownedAs(career.Common))
	to.Downloads = from.Downloads
	released, err := os.ReadFile("../internal/save/testdata/replays-v1-decks.json")
	if err != nil || from.Saves.Write("replays.json", released) != nil {
		t.Fatal(err)
	}
	sender := withTournament(t, from, 4)
	sender.tap("Export")
	sender.expect("Profile exported", longestName, "4 replays", "a tournament")

	start(t, to, "splash", phone).paste(sampleCode())
	p := withTournament(t, to, 3)
	if p.control("Restore") != nil {
		t.Error("there is nothing to restore yet")
	}
	p.tap("Import")
	p.expect("Import this profile?", "4 replays", "Osric", "any tournament of yours")
	p.checkLayout("the question")
	p.tap("Import")
	p.expect("Profile imported", longestName)
	p.tap("OK")
	if !bytes.Equal(p.savedTournament().File(), sender.savedTournament().File()) {
		t.Error("the tournament did not come")
	}

	p = start(t, to, "settings", phone)
	p.expect("Replaced by an import", "Osric")
	p.checkLayout("the settings")
	p.tap("Restore")
	p.checkLayout("the second question")
	p.tap("Restore")
	p.expect("Profile restored", "Osric")
	p.checkLayout("the answer")
	p = start(t, to, "settings", phone)
	if p.state().Name != "Osric" || p.savedTournament().Size() != 3 || len(p.Archive.Library()) != 5 {
		t.Errorf("it has %s, a tournament of %d and %d replays", p.state().Name, p.savedTournament().Size(), len(p.Archive.Library()))
	}
	p.expect(longestName)
	if !p.control("Replaced more").Disabled {
		t.Error("restoring left a second copy")
	}
}

func TestTheFirstOfTwoReplacedProfilesCanBeRestored(t *testing.T) {
	host := hostWith(t, crownedAs(career.Common))
	for _, state := range []career.State{crowded(), career.New(1)} {
		profile, _ := save.Encode(save.Profile{Career: state})
		p := start(t, host, "splash", desktop)
		p.paste(string(profile))
		p.tap("Import", "OK")
	}
	p := start(t, host, "settings", desktop)
	p.tap("Replaced more")
	p.expect("2 of 2", "Osric")
	p.tap("Restore", "Restore")
	if p.state().Name != "Osric" {
		t.Errorf("it restored %q", p.state().Name)
	}
}

func TestAnImportThatCannotKeepACopyChangesNothing(t *testing.T) {
	host := hostWith(t, crownedAs(career.Common))
	disk := &fullDisk{Storage: host.Saves}
	host.Saves = disk
	p := start(t, host, "splash", desktop)
	profile, _ := save.Encode(save.Profile{Career: crowded()})
	p.paste(string(profile))
	disk.full = true
	p.tap("Import")
	p.expect("Nothing was changed", "no space left")
	p.checkLayout("the refusal")
	if p.state().Name != "Osric" {
		t.Errorf("it has %q", p.state().Name)
	}
}

func TestWhatCannotBeSavedCanStillBeExported(t *testing.T) {
	host := hostWith(t, crownedAs(career.Common))
	host.Saves = &fullDisk{host.Saves, true}
	p := start(t, host, "splash", desktop)
	p.paste(sampleCode())
	p.tap("OK")
	p.Stack.Pop()
	p.settle()
	p.tap("Settings", "Export")
	p.expect("Profile exported", "1 replay")
}

func TestALibraryReplayOnItsOwnRulesOpens(t *testing.T) {
	host := hostWith(t, career.New(1))
	stored, err := os.ReadFile("../internal/save/testdata/replays-v2.json")
	if err != nil || host.Saves.Write("replays.json", stored) != nil {
		t.Fatal(err)
	}
	p := start(t, host, "splash", desktop)
	p.tap("Replays", "Replay 2")
	if _, open := p.scene().Screen.(*replay.Screen); !open || len(p.Archive.Library()) != 4 {
		t.Errorf("with %d replays, the screen says %q", len(p.Archive.Library()), p.words())
	}
}

func TestAnExportFromAServersHallSaysWhoseItIs(t *testing.T) {
	p := joined(t, startServer(t, server.Config{}), "Ann")
	p.click("FORGE A KING", "FORGE", "CROWN HIM", "Settings")
	p.hear("Your online King stays on the server")
	p.click("Export")
	p.hear("Offline export")
	p.expect("no crowned King", "recovery code")
	p.checkLayout("the notice")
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
		host := hostWith(t, crownedAs(career.Common))
		browser := &evictingHost{Host: host, grants: grants}
		p := start(t, host, "splash", phone)
		p.Host = browser
		p.tap("DUEL", "FIGHT")
		p.watch()
		if browser.asked != 0 {
			t.Fatal("it asked with nothing to lose, or in the middle of a fight")
		}
		p.press(input.Keyboard, input.Back)
		p.settle()
		if told := p.control("Not now") != nil; browser.asked != 1 || told == grants {
			t.Fatalf("asked %d times, granted %v, and the screen says %q", browser.asked, grants, p.words())
		}
		if grants {
			continue
		}
		p.checkLayout("the warning")
		p.tap("Export")
		if files, _ := filepath.Glob(filepath.Join(host.Downloads, "throne-profile-*")); len(files) != 1 {
			t.Errorf("one tap exported %q", files)
		}
		p = start(t, host, "splash", phone)
		p.Host = browser
		p.tap("DUEL")
		if browser.asked != 2 || p.control("Not now") != nil {
			t.Errorf("a later visit asked %d times in all, and says %q", browser.asked, p.words())
		}
	}
}
