//go:build !js

package clipboard

import (
	"os"
	"path/filepath"
	"runtime"
	"syscall"
	"testing"
)

func TestAWindowsClipboardWithNoTextIsEmpty(t *testing.T) {
	if text, err := emptyIfNoText("", syscall.Errno(0)); text != "" || err != nil {
		t.Errorf("got %q, %v", text, err)
	}
	const accessDenied = syscall.Errno(5)
	if _, err := emptyIfNoText("", accessDenied); err == nil {
		t.Error("a true failure was hidden")
	}
}

func TestAMacKeepsAccentsWhateverItsLocale(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("needs a shell")
	}
	// Like the real programs, the stand-ins garble all but ASCII unless the locale is UTF-8.
	const filter = `case ${LC_ALL:-${LC_CTYPE:-}} in *UTF-8) cat ;; *) tr '\200-\377' '?' ;; esac`
	dir := t.TempDir()
	for program, redirection := range map[string]string{"pbcopy": ">", "pbpaste": "<"} {
		script := "#!/bin/sh\n" + filter + redirection + `"$(dirname "$0")/board"` + "\n"
		if err := os.WriteFile(filepath.Join(dir, program), []byte(script), 0o700); err != nil {
			t.Fatal(err)
		}
	}
	t.Setenv("PATH", dir+":"+os.Getenv("PATH"))
	t.Setenv("LC_CTYPE", "")
	const name = "Björn Hùng Vương"
	for _, locale := range []string{"", "C"} {
		t.Setenv("LC_ALL", locale)
		if err := pbcopy(name); err != nil {
			t.Fatal(err)
		}
		if got, err := pbpaste(); got != name || err != nil {
			t.Errorf("under locale %q it pasted %q: %v", locale, got, err)
		}
	}
}
