package video

import (
	"context"
	"errors"
	"image"
	"io"
	"io/fs"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
	"testing/synctest"
	"time"

	"throne/internal/testkit/videotest"
)

// memory is an [Output] such as a browser's.
type memory struct {
	files           map[string]*memoryFile
	room            int           // in bytes; 0 is no limit
	gate            chan struct{} // if set, writes wait for it
	used            int
	kept, discarded bool
}

type memoryFile struct {
	disk *memory
	data []byte
	at   int
}

func (m *memory) Begin(Format) error { m.files = map[string]*memoryFile{}; return nil }

func (m *memory) Keep() (string, error) { m.kept = true; return "memory", nil }

func (m *memory) Discard() { m.discarded = true }

func (m *memory) Create(name string) (Stream, error) {
	m.files[name] = &memoryFile{disk: m}
	return m.files[name], nil
}

func (f *memoryFile) Write(p []byte) (int, error) {
	if f.disk.gate != nil {
		<-f.disk.gate
	}
	more := max(0, f.at+len(p)-len(f.data))
	f.disk.used += more
	if f.disk.room > 0 && f.disk.used > f.disk.room {
		return 0, &fs.PathError{Op: "write", Path: "memory", Err: syscall.ENOSPC}
	}
	f.data = append(f.data, make([]byte, more)...)
	f.at += copy(f.data[f.at:], p)
	return len(p), nil
}

func (f *memoryFile) Seek(offset int64, whence int) (int64, error) {
	f.at = int(offset) + map[int]int{io.SeekCurrent: f.at, io.SeekEnd: len(f.data)}[whence]
	return int64(f.at), nil
}

func (*memoryFile) Close() error { return nil }

func TestDrawingRunsAheadOfEncodingButOnlySoFar(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		out := &memory{gate: make(chan struct{})}
		r, _ := Record(out, MOV, cardSize)
		lent, drawn := map[*Frame]bool{}, 0
		go func() {
			add(r, 500, func(f *Frame, _ int) { lent[f], drawn = true, drawn+1 })
			r.Finish()
		}()
		depth := queueDepth(MOV, cardSize)
		synctest.Wait()
		if drawn != depth {
			t.Errorf("%d frames were drawn while the disk stood still, not %d", drawn, depth)
		}
		close(out.gate)
		if _, err := r.Result(); err != nil || drawn != 500 || len(lent) != depth {
			t.Errorf("%d frames took %d buffers: %v", drawn, len(lent), err)
		}
	})
}

func TestAFullDiskIsSaidPlainlyWheneverItFills(t *testing.T) {
	for _, format := range []Format{MOV, GIF, PNG} {
		whole := new(memory)
		if _, err := recordCard(whole, format); err != nil || !whole.kept || whole.discarded {
			t.Fatalf("%s: %v", format, err)
		}
		for _, room := range []int{1, whole.used / 2, whole.used - 1} {
			out := &memory{room: room}
			if _, err := recordCard(out, format); !errors.Is(err, errDiskFull) || out.kept || !out.discarded {
				t.Errorf("%s with room for %d bytes: %v, kept %v", format, room, err, out.kept)
			}
		}
	}
}

func TestCancellingLeavesNothing(t *testing.T) {
	videotest.Need(t, "ffmpeg")
	for _, format := range Formats() {
		dir := t.TempDir()
		r, _ := Record(&File{Path: filepath.Join(dir, "clip")}, format, cardSize)
		add(r, cardFrames, paintCard)
		r.Cancel()
		if _, err := r.Result(); !errors.Is(err, context.Canceled) {
			t.Errorf("%s: %v", format, err)
		}
		wantOnly(t, dir)
	}
}

func TestTroubleWithFFmpegIsExplainedAndLeavesNothing(t *testing.T) {
	const full = "libx264 aac"
	for _, trouble := range []struct{ encoders, script, want string }{
		{"aac libx264rgb", "", "needs the libx264 encoder"},
		{"; exit 3", "", "does not work (exit status 3)"},
		{full, "echo Banner >&2; echo Unknown option >&2; exit 1", "ffmpeg failed (exit status 1): Banner; Unknown option"},
		{full, "cat >/dev/null; exit 9", "ffmpeg failed (exit status 9)"},
		{full, "exit 0", "ended before the video did"},
		{full, "cat >/dev/null", "made no video"},
		{full, "cat >/dev/null; echo 'Error writing trailer: No space left on device' >&2", "the disk is full"},
		{full, "exec sleep 60", "stopped responding"},
	} {
		t.Run(trouble.want, func(t *testing.T) {
			videotest.StandIn(t, trouble.encoders, trouble.script)
			if strings.Contains(trouble.script, "sleep") {
				defer func(usual time.Duration) { framePatience = usual }(framePatience)
				framePatience = 100 * time.Millisecond
			}
			dir := t.TempDir()
			if _, err := recordCard(&File{Path: filepath.Join(dir, "a.mp4")}, MP4); err == nil || !strings.Contains(err.Error(), trouble.want) {
				t.Errorf("got %v", err)
			}
			wantOnly(t, dir)
		})
	}
}

func TestWithoutFFmpegTheBuiltInFormatsAreOffered(t *testing.T) {
	videotest.StandIn(t, "libx264 aac", "")
	if s := <-Survey(); s.Best() != MP4 || s.Check(WebM) == nil {
		t.Errorf("with H.264 alone, the best is %s and WebM gives %v", s.Best(), s.Check(WebM))
	}
	t.Setenv("PATH", "")
	s := <-Survey()
	if s.Best() != MOV || s.Check(MOV) != nil || s.Check(GIF) != nil || s.Check(PNG) != nil {
		t.Errorf("the best is %s, or a built-in format is refused", s.Best())
	}
	if _, err := recordCard(new(memory), MP4); err == nil || !strings.Contains(err.Error(), "needs ffmpeg, which was not found") {
		t.Errorf("got %v", err)
	}
}

func TestImpossibleVideosAreRefused(t *testing.T) {
	for size, want := range map[image.Point]string{{641, 361}: "such as 640x360", {0, 0}: "from 2 to 7680", {8000, 100}: "from 2 to 7680"} {
		if _, err := Record(new(memory), MP4, size); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%v: got %v", size, err)
		}
	}
	out := new(memory)
	r, _ := Record(out, MOV, cardSize)
	r.Finish()
	if _, err := r.Result(); err == nil || out.kept {
		t.Error("a video with no frames was kept")
	}
}
