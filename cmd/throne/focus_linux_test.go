package main

import (
	"bufio"
	"bytes"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/ebitengine/purego"
	"github.com/jezek/xgb"
	"github.com/jezek/xgb/xproto"
)

// A streamer's capture must not freeze, or fall silent, when he switches to his chat.
func TestADuelGoesOnWithoutTheFocus(t *testing.T) {
	if _, err := exec.LookPath("Xvfb"); err != nil {
		t.Skip("needs Xvfb")
	}
	must := func(err error) {
		t.Helper()
		if err != nil {
			t.Fatal(err)
		}
	}
	begin := func(program *exec.Cmd) {
		t.Helper()
		must(program.Start())
		t.Cleanup(func() {
			_ = program.Process.Signal(os.Interrupt)
			_ = program.Wait()
		})
	}
	// The display is the test's own, so that nobody else loses the focus.
	xvfb := exec.Command("Xvfb", "-displayfd", "1", "-screen", "0", "640x360x24", "-noreset")
	said, err := xvfb.StdoutPipe()
	must(err)
	begin(xvfb)
	number, err := bufio.NewReader(said).ReadString('\n')
	must(err)
	display := ":" + strings.TrimSpace(number)
	x, err := xgb.NewConnDisplay(display)
	must(err)
	defer x.Close()

	dir := t.TempDir()
	must(exec.Command("go", "build", "-o", dir, ".").Run())
	program := exec.Command(filepath.Join(dir, "throne"), "--size", "640x360", "--scene", "arena", "--seed", "1", "--data-dir", dir)
	program.Env = append(os.Environ(), "DISPLAY="+display)
	speakers := newFakeSpeakers(t, dir)
	program.Env = append(program.Env, speakers.env...)
	begin(program)

	root := xproto.Setup(x).DefaultScreen(x).Root
	watch := func(frames int) {
		t.Helper()
		var last []byte
		for deadline := time.Now().Add(time.Minute); frames > 0; time.Sleep(50 * time.Millisecond) {
			shown, err := xproto.GetImage(x, xproto.ImageFormatZPixmap, xproto.Drawable(root), 0, 0, 640, 360, 0xffffff).Reply()
			must(err)
			if !bytes.Equal(shown.Data, last) {
				frames, last = frames-1, shown.Data
			} else if time.Now().After(deadline) {
				t.Fatal("the picture stands still")
			}
		}
	}
	focus := func(w xproto.Window) {
		must(xproto.SetInputFocusChecked(x, xproto.InputFocusNone, w, xproto.TimeCurrentTime).Check())
	}
	watch(4)
	pointer, err := xproto.QueryPointer(x, root).Reply() // it starts in the middle, over the game
	must(err)
	focus(pointer.Child)
	watch(3)
	focus(xproto.WindowNone)
	watch(20)
	t.Run("sound", speakers.listen)
}

// fakeSpeakers is an ALSA device with no card behind it, which writes to a pipe.
type fakeSpeakers struct {
	env  []string
	pipe *os.File
}

func newFakeSpeakers(t *testing.T, dir string) fakeSpeakers {
	t.Helper()
	fifo, config := filepath.Join(dir, "speakers"), filepath.Join(dir, "asound.conf")
	device := fmt.Sprintf("pcm.default { type file; slave.pcm { type null } file %q; format raw }", fifo)
	if err := errors.Join(syscall.Mkfifo(fifo, 0o600), os.WriteFile(config, []byte(device), 0o600)); err != nil {
		t.Fatal(err)
	}
	pipe, err := os.OpenFile(fifo, os.O_RDWR, 0) // so that neither end waits for the other
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = pipe.Close() })
	return fakeSpeakers{[]string{"ALSA_CONFIG_PATH=" + config, "PULSE_SERVER=unix:" + filepath.Join(dir, "no-pulse")}, pipe}
}

// listen waits for a sound that was made after it began. The device has no clock, so
// the game has been held up by the full pipe until now.
func (s fakeSpeakers) listen(t *testing.T) {
	alsa, err := purego.Dlopen("libasound.so.2", purego.RTLD_LAZY)
	if err != nil {
		t.Skip("needs ALSA's library")
	}
	defer purego.Dlclose(alsa) //nolint:errcheck // it was only looked for
	const queued = 1 << 20     // more than the pipe and every buffer before it hold
	if err := s.pipe.SetReadDeadline(time.Now().Add(time.Minute)); err != nil {
		t.Fatal(err)
	}
	for chunk, heard := make([]byte, 4096), 0; ; {
		n, err := s.pipe.Read(chunk)
		if err != nil {
			t.Fatalf("there is no sound after %d bytes: %v", heard, err)
		}
		heard += n
		if heard > queued && bytes.Count(chunk[:n], []byte{0}) < n/2 {
			return
		}
	}
}
