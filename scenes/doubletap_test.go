package scenes_test

import (
	"testing"

	"throne/game"
	"throne/internal/input"
	"throne/scenes"
	"throne/scenes/internal/drive"
	"throne/scenes/internal/duel/hub"
	"throne/scenes/internal/sample"
	"throne/sim/career"
	"throne/sim/phalanx"
	"throne/sim/reign/playtest"
)

// doubleTapGaps are from a bouncing switch to a slow thumb.
var doubleTapGaps = []float64{0.02, 0.15, 0.35}

func TestADoubleTapOnAnEndingPicksNoHeir(t *testing.T) {
	p := drive.Start(t, drive.HostWith(t, career.New(1)), "reign", drive.Phone)
	p.Rule(p.Tap, playtest.Historical, -1)
	ended := p.Reign().Hash()
	taps := 0
	for ; p.Control("Next") != nil; taps++ {
		p.TapTwice("Next", 0.15)
	}
	if p.Reign().Hash() != ended || p.Control("Succeed") == nil || taps < 3 {
		t.Errorf("after %d double taps the screen says %q", taps, p.Words())
	}
}

func TestADoubleTapOnDeployDeploysOneCard(t *testing.T) {
	for _, gap := range doubleTapGaps {
		p := drive.Start(t, drive.HostWith(t, career.New(1)), "muster", drive.Phone)
		p.Tap("Random")
		p.Await()
		p.Tap("Hint", "Take it")
		p.Await()
		p.TapTwice("DEPLOY", gap)
		p.Await()
		if p.Ledger().View(0).Phase != phalanx.DeploymentPhase {
			t.Errorf("taps %v s apart deployed the whole wall", gap)
		}
	}
}

func TestADoubleTapRemovesOneEntrant(t *testing.T) {
	for _, gap := range doubleTapGaps {
		once := drive.Start(t, drive.HostWith(t, career.New(1)), "lobby", drive.Desktop)
		once.Tap("Remove 1")
		twice := drive.Start(t, drive.HostWith(t, career.New(1)), "lobby", drive.Desktop)
		twice.TapTwice("Remove 1", gap)
		twice.SameWords(once)
	}
}

func TestADoubleTapDoesNotReachTheNextScreen(t *testing.T) {
	p := drive.Start(t, drive.HostWith(t, sample.Veteran(scenes.SampleSeed)), "hub", drive.Phone)
	p.Tap("Relics")
	p.TapTwice("Back", 0.35)
	if _, inHall := p.Scene().Screen.(*hub.Screen); !inHall {
		t.Errorf("the game went on to %v", p.Screens())
	}
}

func TestAQuestionThatOpensUnderAFingerIsNotAnswered(t *testing.T) {
	p := drive.Start(t, drive.HostWith(t, career.New(1)), "splash", drive.Phone)
	agreed := 0
	ask := func() {
		p.Session.Notify(game.Notice{Title: "Sure?", Yes: "Yes", Do: func() { agreed++ }})
		p.Wait(0.1)
	}
	ask()
	at := p.Locate("Yes")
	p.Drag(at, at)
	if agreed != 0 {
		t.Error("a finger that was already on its way agreed")
	}
	p.Wait(0.2)
	p.Drag(at, at)
	if agreed != 1 {
		t.Error("a finger that came after reading did not agree")
	}
}

func TestAButtonThatChangesWhileItIsHeldIsNotPressed(t *testing.T) {
	p := drive.Start(t, drive.HostWith(t, career.New(1)), "crucible", drive.Phone)
	p.Tap("FORGE")
	at := p.Aim("REVEAL")
	p.Touch(at, drive.FingerDown)
	for p.Control("CROWN HIM") == nil {
		p.Touch(at, input.Pointer{Held: true})
	}
	p.Touch(p.Locate("CROWN HIM"), drive.FingerUp)
	p.Settle()
	if p.State().Crowned() {
		t.Error("a tap on REVEAL crowned him")
	}
}

func TestAStepperCountsBothOfTwoQuickTaps(t *testing.T) {
	p := drive.Start(t, drive.HostWith(t, career.New(1)), "settings", drive.Desktop)
	before := p.Session.Settings().Effects
	p.TapTwice("Effects less", 0.1)
	if after := p.Session.Settings().Effects; after != before-2 {
		t.Errorf("the volume went from %d to %d", before, after)
	}
}

func TestEveryStepperRepeats(t *testing.T) {
	for _, e := range scenes.Catalogue() {
		drive.Start(t, drive.HostWith(t, drive.SampleCareer(e)), e.Name, drive.Desktop).CheckSteppers()
	}
}

func TestNoControlIsReadyOnASceneThatIsLeaving(t *testing.T) {
	p := drive.Start(t, drive.HostWith(t, career.New(1)), "settings", drive.Desktop)
	p.Aim("Back")
	leaving, back := p.Scene(), p.Control("Back")
	var escape input.State
	escape.Add(input.Back)
	p.Step(escape)
	if !p.Stack.Leaving() || leaving.Ready(back) {
		t.Errorf("it is leaving: %v; Back is ready: %v", p.Stack.Leaving(), leaving.Ready(back))
	}
}
