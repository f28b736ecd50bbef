package crash

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"throne/game"
	"throne/internal/input"
	"throne/internal/save"
	"throne/sim/career"
)

const code = "throne1example"

// scene does as it is told in each Update.
type scene struct{ update func() }

func (scene) Enter()                              {}
func (scene) Layout(game.Viewport)                {}
func (s scene) Update(*input.State)               { s.update() }
func (scene) Draw(*ebiten.Image, game.Frame) bool { return true }
func (scene) Resting() bool                       { return true }

func gameIn(dir string, update func()) *game.Game {
	g := game.New(game.Desktop{Saves: save.Dir(dir)}, 1)
	g.ReplayCode = func() string { return code }
	g.Stack.Reset(&scene{update})
	g.Stack.Reveal()
	return g
}

func calm() {}

func faulty() { panic("the crown fell off") }

// checkReport fails unless g's player is told of a full report, and has his King.
func checkReport(t *testing.T, g *game.Game, dir string) {
	t.Helper()
	paths, _ := filepath.Glob(filepath.Join(dir, "crashes", "crash-*.txt"))
	if len(paths) != 1 {
		t.Fatalf("the reports are %q", paths)
	}
	report, _ := os.ReadFile(paths[0])
	for _, want := range []string{"Throne v1.2.3", "Replay code: " + code, "the crown fell off", "crash.faulty"} {
		if !strings.Contains(string(report), want) {
			t.Errorf("the report lacks %q:\n%s", want, report)
		}
	}
	if notice, _ := g.Session.NextNotice(); !strings.Contains(notice.Text, paths[0]) {
		t.Errorf("the player is told %q", notice.Text)
	}
	if notice, ok := g.Session.NextNotice(); ok {
		t.Errorf("the player is also told %q", notice.Text)
	}
	if forges := g.Session.State().Forges; forges != 1 {
		t.Errorf("the save has %d forges", forges)
	}
}

func TestAPanicIsReportedAndTheGameStartsAgainFromItsSave(t *testing.T) {
	dir := t.TempDir()
	g := gameIn(dir, faulty)
	guard := Watch(g, dir, "v1.2.3", func() *game.Game { return gameIn(dir, calm) })
	defer guard.Close()
	g.Session.Send(career.Forge{}, func(error) {})
	for range 2 {
		if err := guard.Update(); err != nil {
			t.Fatal(err)
		}
	}
	checkReport(t, guard.game, dir)
}

func TestAGameThatCrashesAgainAtOnceEndsAndNamesTheReport(t *testing.T) {
	dir := t.TempDir()
	guard := Watch(gameIn(dir, faulty), dir, "v1.2.3", func() *game.Game { return gameIn(dir, faulty) })
	defer guard.Close()
	_ = guard.Update()
	if err := guard.Update(); err == nil || !strings.Contains(err.Error(), filepath.Join(dir, "crashes", "crash-")) {
		t.Errorf("it ended with %v", err)
	}
}

func TestACrashOnAnotherGoroutineIsToldAtTheNextLaunch(t *testing.T) {
	const dirVariable = "THRONE_TEST_CRASH_IN"
	if dir := os.Getenv(dirVariable); dir != "" {
		g := gameIn(dir, calm)
		guard := Watch(g, dir, "v1.2.3", nil)
		_ = guard.Update()
		g.Session.Send(career.Forge{}, func(error) { go faulty() })
		for guard.Update() == nil {
			g.Flush()
		}
	}
	dir := t.TempDir()
	doomed := exec.Command(os.Args[0], "-test.run", t.Name(), "-test.timeout", "1m")
	doomed.Env = append(os.Environ(), dirVariable+"="+dir)
	if doomed.Run() == nil {
		t.Fatal("it did not crash")
	}
	g := gameIn(dir, calm)
	guard := Watch(g, dir, "v1.2.3", nil)
	checkReport(t, g, dir)
	guard.Close()
	if left, _ := os.ReadDir(filepath.Join(dir, "crashes")); len(left) != 1 {
		t.Errorf("a run that ended well left %v", left)
	}
}
