package home_test

import (
	"os"
	"path/filepath"
	"syscall"
	"testing"

	"throne/internal/save"
	"throne/scenes"
	"throne/scenes/internal/drive"
	"throne/scenes/internal/sample"
	"throne/sim/career"
	"throne/sim/duel"
)

func TestADamagedSaveIsRestoredAndThePlayerTold(t *testing.T) {
	host := drive.HostWith(t, drive.CrownedAs(career.Common))
	if err := host.Saves.Write("profile.json", []byte(`{"version": 1, "car`)); err != nil {
		t.Fatal(err)
	}
	p := drive.Start(t, host, "hub", drive.Phone)
	p.Expect("Save restored", "profile.damaged-1.json")
	p.Tap("OK")
	p.Expect("Osric")
}

func TestANewerSaveIsLeftAloneAndPlayGoesOn(t *testing.T) {
	host, newer := drive.HostWith(t, career.New(1)), `{"version": 99}`
	if err := host.Saves.Write("profile.json", []byte(newer)); err != nil {
		t.Fatal(err)
	}
	p := drive.Start(t, host, "crucible", drive.Desktop)
	p.Expect("Newer save")
	p.Tap("OK", "FORGE")
	if kept, _ := host.Saves.Read("profile.json"); string(kept) != newer || !p.State().Forged() || !p.Session.Unsaved() {
		t.Errorf("the file holds %.20q; forged: %v", kept, p.State().Forged())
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
	host := drive.HostWith(t, drive.CrownedAs(career.Common))
	disk := &fullDisk{host.Saves, true}
	host.Saves = disk
	p := drive.Start(t, host, "hub", drive.Desktop)
	p.Tap("Warden")
	p.Expect("Cannot save", "no space left")
	p.Tap("OK", "Trickster")
	if p.Control("OK") != nil || !p.Session.Unsaved() {
		t.Fatalf("the screen says %q", p.Words())
	}
	disk.full = false
	p.Tap("Warden")
	if p.Session.Unsaved() || drive.Start(t, host, "hub", drive.Desktop).State().Loadout.Tactic != duel.Warden {
		t.Error("saving did not resume")
	}
}

func TestAWarningOutlivesTheSceneThatCausedIt(t *testing.T) {
	host := drive.HostWith(t, sample.Newborn(scenes.SampleSeed))
	host.Saves = &fullDisk{host.Saves, true}
	p := drive.Start(t, host, "forge", drive.Desktop)
	p.Tap("CROWN HIM")
	p.Expect("Cannot save")
}

func TestASecondCopyCatchesUpInsteadOfOverwriting(t *testing.T) {
	host := drive.HostWith(t, drive.CrownedAs(career.Common))
	first, second := drive.Start(t, host, "hub", drive.Desktop), drive.Start(t, host, "hub", drive.Desktop)
	first.Tap("REDEEM")
	second.Tap("FIGHT")
	second.Expect("Caught up")
	if s := second.State(); s.Draws != 1 || s.Duels != 0 {
		t.Fatalf("the second copy has %d draws and %d duels", s.Draws, s.Duels)
	}
	second.Tap("OK", "FIGHT")
	if s := drive.Start(t, host, "hub", drive.Desktop).State(); s.Draws != 1 || s.Duels != 1 {
		t.Errorf("the save has %d draws and %d duels", s.Draws, s.Duels)
	}
}

func TestAProfileMovesToAnotherMachineAndTheOldOneIsKept(t *testing.T) {
	from, to := drive.HostWith(t, drive.Crowded()), drive.HostWith(t, drive.CrownedAs(career.Common))
	to.Downloads = from.Downloads
	p := drive.Start(t, to, "settings", drive.Desktop)
	p.Tap("Import")
	p.Expect("Cannot import", "there is no")

	drive.Start(t, from, "settings", drive.Desktop).Tap("Export", "OK", "Export")
	if files, _ := filepath.Glob(filepath.Join(from.Downloads, "*")); len(files) != 2 {
		t.Fatalf("two exports left %q", files)
	}
	p.Tap("OK", "Import")
	p.Expect(drive.LongestName, "Osric")
	p.Tap("Import", "OK", "DUEL", "LADDER")
	p.Expect(drive.LongestName)
	kept, _ := to.Saves.Read("profile.replaced-1.json")
	if old, err := save.Decode(kept); err != nil || old.Career.Name != "Osric" {
		t.Errorf("kept %q: %v", old.Career.Name, err)
	}
}

func TestEverySettingIsKept(t *testing.T) {
	host := drive.HostWith(t, career.New(1))
	drive.Start(t, host, "settings", drive.Phone).Tap("Sound more", "Effects less", "Music more", "Screen more", "Motion less", "150%", "Frame cap less")
	want := save.Settings{Speed: 1, Effects: 7, Music: 7, Muted: true, Fullscreen: true, ReducedMotion: true, TextSize: 150, FrameCap: 30}
	if got := drive.Start(t, host, "splash", drive.Phone).Session.Settings(); got != want {
		t.Errorf("got %+v, want %+v", got, want)
	}
}

func TestAnImportInTheMiddleOfAnExportLeavesNoDraft(t *testing.T) {
	drive.NewScreen(t)
	p := drive.Start(t, drive.HostWith(t, career.New(1)), "splash", drive.Desktop)
	p.Session.Set(func(s *save.Settings) { s.Video = save.Video{Format: "gif", Height: 360} })
	p.Settle()
	profile, _ := save.Encode(*p.Session.Saved())
	p = drive.Start(t, p.Device, "studio", drive.Desktop)
	p.Click("EXPORT")
	p.AwaitText("%")
	p.Paste(string(profile))
	p.Tap("Import")
	if files, _ := os.ReadDir(p.Device.Downloads); len(files) > 0 {
		t.Errorf("the folder holds %v", files)
	}
}
