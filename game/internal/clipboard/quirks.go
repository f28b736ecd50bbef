//go:build !js

package clipboard

import (
	"errors"
	"os"
	"os/exec"
	"strings"
	"syscall"
)

// This file builds on every desktop, so that any of them can test it.

// emptyIfNoText mends the answer of a Windows clipboard with no text, which comes as error number 0.
func emptyIfNoText(text string, err error) (string, error) {
	if errors.Is(err, syscall.Errno(0)) {
		return "", nil
	}
	return text, err
}

// pasteboard returns one of macOS's clipboard programs. They take their encoding from
// the locale, and an app that the Finder opens has none.
func pasteboard(program string) *exec.Cmd {
	cmd := exec.Command(program)
	cmd.Env = append(os.Environ(), "LC_ALL=", "LANG=en_US.UTF-8", "LC_CTYPE=UTF-8")
	return cmd
}

func pbpaste() (string, error) {
	text, err := pasteboard("pbpaste").Output()
	return string(text), err
}

func pbcopy(text string) error {
	cmd := pasteboard("pbcopy")
	cmd.Stdin = strings.NewReader(text)
	return cmd.Run()
}
