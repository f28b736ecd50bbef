//go:build !js

package game

import (
	"os"

	"github.com/adrg/xdg"
)

// downloadsFolder returns the system's own, wherever the player has put it and whatever
// his language calls it, or else his home folder.
func downloadsFolder() (string, error) {
	info, err := os.Stat(xdg.UserDirs.Download)
	if err == nil && info.IsDir() {
		return xdg.UserDirs.Download, nil
	}
	return os.UserHomeDir()
}
