package e2e

import (
	"image"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"throne/scenes/internal/gfx/geom"
	"throne/sim/duel"
)

var (
	desktop = image.Pt(1280, 720)
	phone   = image.Pt(375, 812)
)

// winningSeed forges a King who wins his first duel, so that he has TP to keep.
const winningSeed = 5

// toVerdict takes a new player from the splash to his first verdict, pressing
// each gold button as it comes, watches the fight to its end, and returns to the hall.
// right moves the focus, on a device that needs to.
func toVerdict(g *guest, press func(at geom.Vec), right, name func()) {
	press(g.await("splash", "DUEL"))
	toLadder(g, press, right)
	press(g.await("crucible", "FORGE"))
	g.until("a saved birth", func(*image.RGBA) bool { return g.career().Forged() })
	g.run(240) // the roll lands
	name()
	press(g.await("forge", "CROWN HIM"))
	g.until("a saved name", func(*image.RGBA) bool { return g.career().Crowned() })
	g.run(150)
	press(g.await("hub", "FIGHT"))
	g.until("a saved duel", func(*image.RGBA) bool { return g.career().Duels == 1 })
	g.run(300) // the hall and the VS splash pass
	press(g.await("verdict", "CONTINUE"))
	g.run(150)
	g.await("hub", "FIGHT") // only the verdict leads back here
}

func toLadder(g *guest, press func(at geom.Vec), right func()) {
	g.run(30) // the title's own gold has faded
	ladder := g.await("duel", "LADDER")
	right()
	press(ladder)
	g.run(30)
}

func TestKeysReachAVerdictAndARestartKeepsTheKing(t *testing.T) {
	dir := t.TempDir()
	g := launch(t, dir, desktop, winningSeed)
	enter := func(geom.Vec) { g.key(ebiten.KeyEnter) }
	right := func() { g.key(ebiten.KeyArrowRight) }
	toVerdict(g, enter, right, func() {})
	before := g.career()
	if before.TP == 0 || before.Wins != 1 {
		t.Fatalf("after his first duel the King has %d TP and %d wins", before.TP, before.Wins)
	}
	g.quit()

	// Another seed would forge another King, were the save not found.
	g = launch(t, dir, desktop, winningSeed+1)
	g.await("splash", "DUEL")
	g.key(ebiten.KeyEnter)
	toLadder(g, enter, right)
	g.await("hub", "FIGHT")
	g.key(ebiten.KeyEnter)
	g.until("a second duel", func(*image.RGBA) bool { return g.career().Duels == 2 })
	if bout, _ := g.career().LastBout(); bout.Sides[duel.A] != before.Player() {
		t.Errorf("the restarted game fought as %+v, want %+v", bout.Sides[duel.A], before.Player())
	}
}

func TestMouseReachesAVerdictWithATypedName(t *testing.T) {
	g := launch(t, t.TempDir(), desktop, winningSeed)
	toVerdict(g, g.click, func() {}, func() {
		g.until("the name field", func(*image.RGBA) bool { g.WaitTicks(); return g.typing != nil })
		for _, typed := range []string{"Иван", " Ωe\u0301", "王"} { // the last cannot be drawn, and must be erased
			g.typing.Commit(typed)
			g.run(2)
			g.WaitTicks()
		}
		g.key(ebiten.KeyBackspace)
	})
	if name := g.career().Name; name != "Иван Ωé" {
		t.Errorf("the King is called %q", name)
	}
}

func TestTouchReachesAVerdictPastAFingerThatNeverLifts(t *testing.T) {
	g := launch(t, t.TempDir(), phone, winningSeed)
	g.run(1)
	g.PressTouch(9, 3, 3)
	toVerdict(g, g.tap, func() {}, func() {
		g.WaitTicks()
		if g.typing != nil {
			t.Error("the soft keyboard opened unasked")
		}
	})
}

func TestGamepadReachesAVerdict(t *testing.T) {
	g := launch(t, t.TempDir(), image.Pt(640, 360), winningSeed)
	press := func(geom.Vec) { g.pad(ebiten.StandardGamepadButtonRightBottom) }
	right := func() { g.pad(ebiten.StandardGamepadButtonLeftRight) }
	toVerdict(g, press, right, func() {})
}
