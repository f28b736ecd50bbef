package main

import (
	"encoding/json"
	"image/png"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
	"testing"

	"throne/game"
)

// A process can open a window only once, so these tests start the test binary
// again as the program itself.
const asProgram = "THRONE_TEST_AS_PROGRAM"

func TestMain(m *testing.M) {
	if os.Getenv(asProgram) != "" {
		main()
	}
	m.Run()
}

func program(t *testing.T, env []string, args ...string) (stdout, stderr string, code int) {
	t.Helper()
	var out, errOut strings.Builder
	cmd := exec.Command(os.Args[0], args...)
	cmd.Env, cmd.Stdout, cmd.Stderr = append(append(os.Environ(), asProgram+"=1"), env...), &out, &errOut
	err := cmd.Run()
	if cmd.ProcessState == nil {
		t.Fatal(err)
	}
	return out.String(), errOut.String(), cmd.ProcessState.ExitCode()
}

func needDisplay(t *testing.T) {
	t.Helper()
	if !game.HasDisplay() {
		t.Skip("there is no display; make test provides one")
	}
}

func TestWithNoDisplayTheGameShowsADuelAndShotSaysWhy(t *testing.T) {
	if runtime.GOOS != "linux" {
		t.Skip("only Linux can be without a display")
	}
	headless := []string{"DISPLAY=", "WAYLAND_DISPLAY="}
	if out, errOut, code := program(t, headless); code != exitOK || !strings.Contains(errOut, "no display") || !strings.Contains(out, "wins") {
		t.Errorf("the game exited %d with %q and %q", code, errOut, out)
	}
	for _, args := range [][]string{{"shot", "hub", "-o", filepath.Join(t.TempDir(), "hub.png")}, {"bench"}} {
		if _, errOut, code := program(t, headless, args...); code != exitBadInput || errOut != "throne: there is no display to open a window on\n" {
			t.Errorf("%s exited %d with %q", args[0], code, errOut)
		}
	}
}

func TestShotDrawsEveryListedScene(t *testing.T) {
	needDisplay(t)
	list, _, _ := program(t, nil, "shot", "--list")
	for scene := range strings.FieldsSeq(list) {
		file := filepath.Join(t.TempDir(), "shot.png")
		if _, errOut, code := program(t, nil, "shot", scene, "-o", file, "--size", "360x640"); code != exitOK {
			t.Fatalf("%s exited %d with %q", scene, code, errOut)
		}
		f, _ := os.Open(file)
		picture, err := png.Decode(f)
		f.Close()
		if err != nil {
			t.Fatal(err)
		}
		colours := map[any]bool{}
		for i := range 360 * 640 {
			colours[picture.At(i%360, i/360)] = true
		}
		if size := picture.Bounds().Size(); size.X != 360 || size.Y != 640 || len(colours) < 500 {
			t.Errorf("%s is %v with %d colours", scene, size, len(colours))
		}
	}
	if !strings.Contains(list, "arena\n") {
		t.Errorf("the list is %q", list)
	}
}

func TestBenchReportsItsThreeFigures(t *testing.T) {
	needDisplay(t)
	out, errOut, _ := program(t, nil, "bench", "--size", "160x100", "--json")
	var figures map[string]any
	if err := json.Unmarshal([]byte(out), &figures); err != nil {
		t.Fatalf("%v: %s", err, errOut)
	}
	for _, key := range []string{"frame_ms", "blank_ms", "game_ms"} {
		if ms, _ := figures[key].(float64); ms <= 0 {
			t.Errorf("%s is %v", key, figures[key])
		}
	}
}

func TestBadWindowFlagsNameTheirCause(t *testing.T) {
	for want, args := range map[string][]string{
		"the scenes are splash": {"shot", "throneroom", "-o", "x.png"},
		"written as 1280x720":   {"shot", "hub", "-o", "x.png", "--size", "big"},
		"from 0 to 600 seconds": {"bench", "--at=-1"},
		"needs a scene":         {"shot", "hub"},
	} {
		if _, errOut, code := program(t, nil, args...); code != exitBadInput || !strings.Contains(errOut, want) {
			t.Errorf("%q exited %d with %q", args, code, errOut)
		}
	}
}

func TestACodeIsCheckedBeforeAnyWindowOpens(t *testing.T) {
	if runtime.GOOS != "linux" {
		t.Skip("only Linux can be without a display")
	}
	code := jsonOf(t, "duel", "run", "--seed", "1")["code"].(string)
	for want, args := range map[string][]string{
		"is no command, file or code": {"dule"},
		"cut off":                     {code[:40]},
		"there is no code":            {"replay", "play", "main.go"},
		"--speed":                     {"replay", "play", code, "--speed", "3"},
		"no display":                  {"replay", "play", code, "--speed", "0.25"},
	} {
		if _, errOut, exit := program(t, []string{"DISPLAY="}, args...); exit != exitBadInput || !strings.Contains(errOut, want) {
			t.Errorf("%q exited %d with %q", args, exit, errOut)
		}
	}
}
