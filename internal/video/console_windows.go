package video

import (
	"os/exec"
	"syscall"
)

// hideConsole keeps a console program from opening a window over the game.
func hideConsole(cmd *exec.Cmd) {
	const createNoWindow = 0x08000000
	cmd.SysProcAttr = &syscall.SysProcAttr{CreationFlags: createNoWindow}
}
