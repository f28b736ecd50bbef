//go:build unix

package store

import (
	"os"
	"syscall"
)

// inheritOwner gives a file the owner of the one that it replaces, so that a server's
// user can open what root has restored.
func inheritOwner(path, replaced string) {
	info, err := os.Stat(replaced)
	if err != nil {
		return
	}
	if stat, ok := info.Sys().(*syscall.Stat_t); ok {
		_ = os.Chown(path, int(stat.Uid), int(stat.Gid)) // only root may, and only root needs to
	}
}
