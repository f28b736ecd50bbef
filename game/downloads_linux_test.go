package game

import (
	"errors"
	"os"
	"path/filepath"
	"testing"

	"github.com/adrg/xdg"
)

func TestExportsGoToTheDownloadsFolderThatTheDesktopNames(t *testing.T) {
	home := t.TempDir()
	t.Cleanup(xdg.Reload)
	t.Setenv("HOME", home)
	t.Setenv("XDG_CONFIG_HOME", home)
	t.Setenv("XDG_DOWNLOAD_DIR", "")
	if err := os.WriteFile(filepath.Join(home, "user-dirs.dirs"), []byte(`XDG_DOWNLOAD_DIR="$HOME/Téléchargements"`+"\n"), 0o600); err != nil {
		t.Fatal(err)
	}
	xdg.Reload()
	if where, err := (Desktop{}).Export("a.json", nil); err != nil || filepath.Dir(where) != home {
		t.Errorf("with no such folder it went to %s: %v", where, err)
	}
	named := filepath.Join(home, "Téléchargements")
	if err := errors.Join(os.Mkdir(named, 0o700), os.Mkdir(filepath.Join(home, "Downloads"), 0o700)); err != nil {
		t.Fatal(err)
	}
	if where, err := (Desktop{}).Export("b.json", nil); err != nil || filepath.Dir(where) != named {
		t.Errorf("it went to %s: %v", where, err)
	}
	if name, _, err := (Desktop{}).Import("*.json"); err != nil || name != "b.json" {
		t.Errorf("it imported %s: %v", name, err)
	}
}
