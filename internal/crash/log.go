package crash

import (
	"bytes"
	"cmp"
	"crypto/rand"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"runtime/debug"
	"strings"
	"time"

	"throne/game"
)

const (
	draftSuffix = ".running"
	// abandonedAfter is the age at which a draft with no crash in it is swept away.
	// A phone never closes the game, so every launch leaves one.
	abandonedAfter = 7 * 24 * time.Hour
)

// log is the folder of reports. Go's runtime can append a fatal error only to a
// file that is open already, so each run keeps a draft with its heading written.
// Failing to keep one is no reason not to play.
type log struct {
	dir, version string
	code         string
	draft        *os.File
}

func newLog(dataDir, version string) *log {
	return &log{dir: filepath.Join(dataDir, "crashes"), version: version}
}

func (l *log) heading() string {
	return fmt.Sprintf("Throne %s, %s/%s, %s\nReplay code: %s\n\n",
		l.version, runtime.GOOS, runtime.GOARCH, runtime.Version(), cmp.Or(strings.TrimSpace(l.code), "none"))
}

func (l *log) open() {
	_ = os.MkdirAll(l.dir, 0o700)
	draft, err := os.OpenFile(filepath.Join(l.dir, rand.Text()[:8]+draftSuffix), os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o600)
	if err == nil {
		l.draft = draft
		_, _ = draft.WriteString(l.heading())
		_ = debug.SetCrashOutput(draft, debug.CrashOptions{})
	}
}

// note records the replay code of what is open. The runtime's copy of the file
// shares its position, so a crash goes after the new heading.
func (l *log) note(code string) {
	if code == l.code {
		return
	}
	l.code = code
	if l.draft != nil {
		_ = l.draft.Truncate(0)
		_, _ = l.draft.Seek(0, 0)
		_, _ = l.draft.WriteString(l.heading())
	}
}

func (l *log) close() {
	if l.draft != nil {
		_ = debug.SetCrashOutput(nil, debug.CrashOptions{})
		_ = l.draft.Close()
		_ = os.Remove(l.draft.Name())
	}
}

func (l *log) newPath(at time.Time) string {
	return filepath.Join(l.dir, at.UTC().Format("crash-20060102-150405-")+rand.Text()[:4]+".txt")
}

func (l *log) report(trace string) (path string, err error) {
	path = l.newPath(time.Now())
	return path, os.WriteFile(path, []byte(l.heading()+trace), 0o600)
}

// collect makes a report of each draft that an earlier run crashed into.
func (l *log) collect() (paths []string) {
	names, _ := fs.Glob(os.DirFS(l.dir), "*"+draftSuffix)
	for _, name := range names {
		draft := filepath.Join(l.dir, name)
		data, _ := os.ReadFile(draft)
		info, err := os.Stat(draft)
		switch {
		case err != nil:
		case bytes.Contains(data, []byte("\ngoroutine ")):
			if path := l.newPath(info.ModTime()); os.Rename(draft, path) == nil {
				paths = append(paths, path)
			}
		case time.Since(info.ModTime()) > abandonedAfter:
			_ = os.Remove(draft)
		}
	}
	return paths
}

func copyFile(host game.Host, path string) error {
	data, err := os.ReadFile(path)
	if err != nil {
		return err
	}
	return host.Copy(string(data))
}
