//go:build !windows && !js

package video

import "os/exec"

// hideConsole has nothing to do: only Windows gives a program a window unasked.
func hideConsole(*exec.Cmd) {}
