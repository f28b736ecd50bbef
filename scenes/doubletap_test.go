package scenes

import (
	"regexp"
	"testing"

	"throne/game"
	"throne/internal/input"
	"throne/scenes/internal/duel/hub"
	"throne/scenes/internal/gfx/geom"
	"throne/scenes/internal/sample"
	"throne/sim/career"
	"throne/sim/phalanx"
	"throne/sim/reign/playtest"
)

func (p *player) touch(at geom.Vec, pointer input.Pointer) {
	pointer.X, pointer.Y = at.X, at.Y
	p.step(input.State{Device: input.Touch, AnyButton: pointer.Pressed, Pointer: pointer})
}

var (
	fingerDown = input.Pointer{Pressed: true, Held: true}
	fingerUp   = input.Pointer{Released: true}
)

// tapTwice taps a control, and after some seconds taps nearly the same place.
func (p *player) tapTwice(name string, gap float64) {
	p.t.Helper()
	at := p.aim(name)
	p.touch(at, fingerDown)
	p.touch(at, fingerUp)
	p.wait(gap)
	p.touch(at.Off(5, -3), fingerDown)
	p.touch(at.Off(5, -3), fingerUp)
	p.settle()
}

// doubleTapGaps are from a bouncing switch to a slow thumb.
var doubleTapGaps = []float64{0.02, 0.15, 0.35}

func TestADoubleTapOnAnEndingPicksNoHeir(t *testing.T) {
	p := start(t, hostWith(t, career.New(1)), "reign", phone)
	p.rule(p.tap, playtest.Historical, -1)
	ended := p.reign().Hash()
	taps := 0
	for ; p.control("Next") != nil; taps++ {
		p.tapTwice("Next", 0.15)
	}
	if p.reign().Hash() != ended || p.control("Succeed") == nil || taps < 3 {
		t.Errorf("after %d double taps the screen says %q", taps, p.words())
	}
}

func TestADoubleTapOnDeployDeploysOneCard(t *testing.T) {
	for _, gap := range doubleTapGaps {
		p := start(t, hostWith(t, career.New(1)), "muster", phone)
		p.tap("Random")
		p.await()
		p.tap("Hint")
		p.await()
		p.tapTwice("DEPLOY", gap)
		p.await()
		if p.ledger().View(0).Phase != phalanx.DeploymentPhase {
			t.Errorf("taps %v s apart deployed the whole wall", gap)
		}
	}
}

func TestADoubleTapRemovesOneEntrant(t *testing.T) {
	for _, gap := range doubleTapGaps {
		once := start(t, hostWith(t, career.New(1)), "lobby", desktop)
		once.tap("Remove 1")
		twice := start(t, hostWith(t, career.New(1)), "lobby", desktop)
		twice.tapTwice("Remove 1", gap)
		twice.sameWords(once)
	}
}

func TestADoubleTapDoesNotReachTheNextScreen(t *testing.T) {
	p := start(t, hostWith(t, sample.Veteran(SampleSeed)), "hub", phone)
	p.tap("Relics")
	p.tapTwice("Back", 0.35)
	if _, inHall := p.scene().Screen.(*hub.Screen); !inHall {
		t.Errorf("the game went on to %v", p.screens())
	}
}

func TestAQuestionThatOpensUnderAFingerIsNotAnswered(t *testing.T) {
	p := start(t, hostWith(t, career.New(1)), "splash", phone)
	agreed := 0
	ask := func() {
		p.Session.Notify(game.Notice{Title: "Sure?", Yes: "Yes", Do: func() { agreed++ }})
		p.wait(0.1)
	}
	ask()
	at := p.locate("Yes")
	p.drag(at, at)
	if agreed != 0 {
		t.Error("a finger that was already on its way agreed")
	}
	p.wait(0.2)
	p.drag(at, at)
	if agreed != 1 {
		t.Error("a finger that came after reading did not agree")
	}
}

func TestAButtonThatChangesWhileItIsHeldIsNotPressed(t *testing.T) {
	p := start(t, hostWith(t, career.New(1)), "crucible", phone)
	p.tap("FORGE")
	at := p.aim("REVEAL")
	p.touch(at, fingerDown)
	for p.control("CROWN HIM") == nil {
		p.touch(at, input.Pointer{Held: true})
	}
	p.touch(p.locate("CROWN HIM"), fingerUp)
	p.settle()
	if p.state().Crowned() {
		t.Error("a tap on REVEAL crowned him")
	}
}

func TestAStepperCountsBothOfTwoQuickTaps(t *testing.T) {
	p := start(t, hostWith(t, career.New(1)), "settings", desktop)
	before := p.Session.Settings().Effects
	p.tapTwice("Effects less", 0.1)
	if after := p.Session.Settings().Effects; after != before-2 {
		t.Errorf("the volume went from %d to %d", before, after)
	}
}

var stepperName = regexp.MustCompile(`^(Less|More|Step) .| (less|more)$`)

// checkSteppers is for any screen that a test or the monkey has reached.
func (p *player) checkSteppers() {
	p.t.Helper()
	for _, c := range p.scene().Controls().All() {
		if stepperName.MatchString(c.Name) && !c.Repeats {
			p.t.Errorf("%q ignores the second of two quick taps", c.Name)
		}
	}
}

func TestEveryStepperRepeats(t *testing.T) {
	for _, e := range catalogue() {
		start(t, hostWith(t, sampleCareer(e)), e.Name, desktop).checkSteppers()
	}
}
