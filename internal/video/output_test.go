package video

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"
	"unicode/utf8"
)

func wantOnly(t *testing.T, dir string, want ...string) {
	t.Helper()
	entries, err := os.ReadDir(dir)
	var names []string
	for _, e := range entries {
		names = append(names, e.Name())
	}
	if err != nil || !slices.Equal(names, want) {
		t.Errorf("the folder holds %q, not %q: %v", names, want, err)
	}
}

const precious = "precious"

func plant(t *testing.T, path string) {
	t.Helper()
	if err := errors.Join(os.MkdirAll(filepath.Dir(path), 0o700), os.WriteFile(path, []byte(precious), 0o600)); err != nil {
		t.Fatal(err)
	}
}

func intact(path string) bool {
	data, _ := os.ReadFile(path)
	return string(data) == precious
}

func TestAFileIsReplacedOnlyWhenAskedAndOnlyByAWholeVideo(t *testing.T) {
	dir := t.TempDir()
	path := filepath.Join(dir, "a.mov")
	plant(t, path)
	if _, err := recordCard(&File{Path: path}, MOV); !errors.Is(err, fs.ErrExist) || !intact(path) {
		t.Errorf("unasked: %v", err)
	}
	r, _ := Record(&File{Path: path, Overwrite: true}, MOV, cardSize)
	add(r, cardFrames, paintCard)
	r.Cancel()
	if _, err := r.Result(); err == nil || !intact(path) {
		t.Errorf("cancelled: %v", err)
	}
	if _, err := recordCard(&File{Path: path, Overwrite: true}, MOV); err != nil || intact(path) {
		t.Errorf("asked: %v", err)
	}
	wantOnly(t, dir, "a.mov")
}

func TestAFileThatAppearsMeanwhileIsNotReplaced(t *testing.T) {
	dir := t.TempDir()
	path := filepath.Join(dir, "a.gif")
	r, _ := Record(&File{Path: path}, GIF, cardSize)
	add(r, cardFrames, paintCard)
	plant(t, path)
	r.Finish()
	if _, err := r.Result(); !errors.Is(err, fs.ErrExist) || !intact(path) {
		t.Errorf("got %v", err)
	}
	wantOnly(t, dir, "a.gif")
}

func TestOnlyAFolderOfFramesIsEverReplaced(t *testing.T) {
	dir := t.TempDir()
	stale, letter := filepath.Join(dir, "frames", "frame-009999.png"), filepath.Join(dir, "papers", "letter.txt")
	plant(t, stale)
	plant(t, letter)
	if _, err := recordCard(&File{Path: filepath.Dir(stale), Overwrite: true}, PNG); err != nil || intact(stale) {
		t.Errorf("old frames: %v", err)
	}
	for _, format := range []Format{PNG, MOV} {
		if _, err := recordCard(&File{Path: filepath.Dir(letter), Overwrite: true}, format); err == nil || !intact(letter) {
			t.Errorf("%s over other files: %v", format, err)
		}
	}
	wantOnly(t, dir, "frames", "papers")
}

func TestOldDraftsAreSweptAway(t *testing.T) {
	dir, lastWeek := t.TempDir(), time.Now().Add(-7*24*time.Hour)
	for name, when := range map[string]time.Time{".throne-CRASHED.part": lastWeek, ".throne-BUSY.part": time.Now(), "other.part": lastWeek} {
		plant(t, filepath.Join(dir, name, "clip.mov"))
		if err := os.Chtimes(filepath.Join(dir, name), when, when); err != nil {
			t.Fatal(err)
		}
	}
	if _, err := recordCard(&File{Path: filepath.Join(dir, "a.gif")}, GIF); err != nil {
		t.Fatal(err)
	}
	wantOnly(t, dir, ".throne-BUSY.part", "a.gif", "other.part")
}

func TestFreePathsAreSafeAndDoNotCollide(t *testing.T) {
	dir := t.TempDir()
	for _, name := range []struct{ title, want string }{
		{"Björn vs Всеволод", "throne-Björn-vs-Всеволод.mp4"},
		{"Björn vs Всеволод", "throne-Björn-vs-Всеволод-2.mp4"},
		{`../..\CON: vs -i "a|b?*"`, "throne-CON-vs-i-a-b.mp4"},
		{"...", "throne.mp4"},
	} {
		path := FreePath(dir, name.title, MP4)
		plant(t, path)
		if path != filepath.Join(dir, name.want) {
			t.Errorf("%q gave %s", name.title, path)
		}
	}
	if long := filepath.Base(FreePath(dir, strings.Repeat("ệ", 200), WebM)); len(long) > 200 || !utf8.ValidString(long) {
		t.Errorf("a long title gave %q", long)
	}
}
