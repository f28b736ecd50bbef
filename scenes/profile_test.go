package scenes

import (
	"os"
	"path/filepath"
	"syscall"
	"testing"

	"throne/internal/save"
	"throne/scenes/internal/sample"
	"throne/sim/career"
	"throne/sim/duel"
)

func TestADamagedSaveIsRestoredAndThePlayerTold(t *testing.T) {
	host := hostWith(t, crownedAs(career.Common))
	if err := host.Saves.Write("profile.json", []byte(`{"version": 1, "car`)); err != nil {
		t.Fatal(err)
	}
	p := start(t, host, "hub", phone)
	p.expect("Save restored", "profile.damaged-1.json")
	p.tap("OK")
	p.expect("Osric")
}

func TestANewerSaveIsLeftAloneAndPlayGoesOn(t *testing.T) {
	host, newer := hostWith(t, career.New(1)), `{"version": 99}`
	if err := host.Saves.Write("profile.json", []byte(newer)); err != nil {
		t.Fatal(err)
	}
	p := start(t, host, "crucible", desktop)
	p.expect("Newer save")
	p.tap("OK", "FORGE")
	if kept, _ := host.Saves.Read("profile.json"); string(kept) != newer || !p.state().Forged() || !p.Session.Unsaved() {
		t.Errorf("the file holds %.20q; forged: %v", kept, p.state().Forged())
	}
}

// fullDisk refuses every write while it is full.
type fullDisk struct {
	save.Storage
	full bool
}

func (d *fullDisk) Write(name string, data []byte) error {
	if d.full {
		return &os.PathError{Op: "write", Path: name, Err: syscall.ENOSPC}
	}
	return d.Storage.Write(name, data)
}

func TestAFullDiskWarnsOnceAndSavingResumes(t *testing.T) {
	host := hostWith(t, crownedAs(career.Common))
	disk := &fullDisk{host.Saves, true}
	host.Saves = disk
	p := start(t, host, "hub", desktop)
	p.tap("Warden")
	p.expect("Cannot save", "no space left")
	p.tap("OK", "Trickster")
	if p.control("OK") != nil || !p.Session.Unsaved() {
		t.Fatalf("the screen says %q", p.words())
	}
	disk.full = false
	p.tap("Warden")
	if p.Session.Unsaved() || start(t, host, "hub", desktop).state().Loadout.Tactic != duel.Warden {
		t.Error("saving did not resume")
	}
}

func TestAWarningOutlivesTheSceneThatCausedIt(t *testing.T) {
	host := hostWith(t, sample.Newborn(SampleSeed))
	host.Saves = &fullDisk{host.Saves, true}
	p := start(t, host, "forge", desktop)
	p.tap("CROWN HIM")
	p.expect("Cannot save")
}

func TestASecondCopyCatchesUpInsteadOfOverwriting(t *testing.T) {
	host := hostWith(t, crownedAs(career.Common))
	first, second := start(t, host, "hub", desktop), start(t, host, "hub", desktop)
	first.tap("REDEEM")
	second.tap("FIGHT")
	second.expect("Caught up")
	if s := second.state(); s.Draws != 1 || s.Duels != 0 {
		t.Fatalf("the second copy has %d draws and %d duels", s.Draws, s.Duels)
	}
	second.tap("OK", "FIGHT")
	if s := start(t, host, "hub", desktop).state(); s.Draws != 1 || s.Duels != 1 {
		t.Errorf("the save has %d draws and %d duels", s.Draws, s.Duels)
	}
}

func TestAProfileMovesToAnotherMachineAndTheOldOneIsKept(t *testing.T) {
	from, to := hostWith(t, crowded()), hostWith(t, crownedAs(career.Common))
	to.Downloads = from.Downloads
	p := start(t, to, "settings", desktop)
	p.tap("Import")
	p.expect("Cannot import", "there is no")

	start(t, from, "settings", desktop).tap("Export", "OK", "Export")
	if files, _ := filepath.Glob(filepath.Join(from.Downloads, "*")); len(files) != 2 {
		t.Fatalf("two exports left %q", files)
	}
	p.tap("OK", "Import")
	p.expect(longestName, "Osric")
	p.tap("Import", "OK", "DUEL")
	p.expect(longestName)
	kept, _ := to.Saves.Read("profile.replaced-1.json")
	if old, err := save.Decode(kept); err != nil || old.Career.Name != "Osric" {
		t.Errorf("kept %q: %v", old.Career.Name, err)
	}
}

func TestEverySettingIsKept(t *testing.T) {
	host := hostWith(t, career.New(1))
	start(t, host, "settings", phone).tap("Sound more", "Effects less", "Music more", "Screen more", "Motion less", "150%", "Frame cap less")
	want := save.Settings{Speed: 1, Effects: 7, Music: 7, Muted: true, Fullscreen: true, ReducedMotion: true, TextSize: 150, FrameCap: 30}
	if got := start(t, host, "splash", phone).Session.Settings(); got != want {
		t.Errorf("got %+v, want %+v", got, want)
	}
}

func TestAnImportInTheMiddleOfAnExportLeavesNoDraft(t *testing.T) {
	newScreen(t)
	p := start(t, hostWith(t, career.New(1)), "splash", desktop)
	p.Session.Set(func(s *save.Settings) { s.Video = save.Video{Format: "gif", Height: 360} })
	p.settle()
	profile, _ := save.Encode(*p.Session.Saved())
	p = start(t, p.host, "studio", desktop)
	p.click("EXPORT")
	p.hear("%")
	p.paste(string(profile))
	p.tap("Import")
	if files, _ := os.ReadDir(p.host.Downloads); len(files) > 0 {
		t.Errorf("the folder holds %v", files)
	}
}
