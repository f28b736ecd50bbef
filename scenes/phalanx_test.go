package scenes

import (
	"fmt"
	"strings"
	"testing"

	"throne/game"
	"throne/internal/input"
	"throne/internal/save"
	"throne/scenes/internal/phalanx/play"
	"throne/scenes/internal/sample"
	"throne/sim/career"
	"throne/sim/phalanx"
	"throne/sim/phalanx/bot"
	"throne/sim/phalanx/coach"
	"throne/sim/phalanx/combat"
	"throne/sim/replay"
)

func (p *player) phalanx() save.Phalanx { return p.Session.Saved().Phalanx }

// ledger returns the match that is on the table.
func (p *player) ledger() *phalanx.Ledger {
	p.t.Helper()
	l := new(phalanx.Ledger)
	if err := l.UnmarshalText([]byte(p.scene().Screen.(*play.Screen).Bookmark().Ledger)); err != nil {
		p.t.Fatal(err)
	}
	return l
}

// await waits until the screen has stopped changing of its own accord.
func (p *player) await() {
	p.t.Helper()
	for ticks, still := 0, 0; still < 3; ticks++ {
		if p.step(input.State{Device: input.Touch}); p.scene().Screen.Busy() {
			still = 0
		}
		if still++; ticks > 60*60 {
			p.t.Fatalf("the screen is still busy after a minute, saying %q", p.words())
		}
	}
	p.settle()
}

// make takes an action as a player would, through whatever presses the named controls.
func (p *player) make(press func(...string), a phalanx.Action, phase phalanx.Phase) {
	p.t.Helper()
	switch column := fmt.Sprint("Column ", a.Column+1); {
	case a.Verb == phalanx.Deploy:
		press(a.Card.Name(), column)
	case a.Verb == phalanx.Attack:
		press(column, "ATTACK")
	case a.Verb == phalanx.Reinforce:
		press(a.Card.Name(), "REINFORCE")
	case phase == phalanx.ReinforcementPhase:
		press("Decline")
	default:
		if press("Pass"); p.control("Pass and lose") != nil {
			press("Pass and lose")
		}
	}
	p.await()
}

// contest makes so many of a bot's choices by touch, and checks that each is what the ledger records.
func (p *player) contest(mind bot.Level, moves int) {
	p.t.Helper()
	for p.await(); moves > 0 && !p.ledger().Over(); moves-- {
		if p.control("READY") != nil {
			p.tap("READY")
		}
		before := p.ledger()
		view, n := before.View(before.Awaited()), len(before.Entries())
		a := mind.Choose(&view, bot.MoveSeed(7, n))
		if p.make(p.tap, a, view.Phase); len(p.ledger().Entries()) == n || p.ledger().Entries()[n].Action != a {
			p.t.Fatalf("%v was not recorded as action %d; the screen says %q", a, n, p.words())
		}
	}
}

func TestAWholeMatchByTouchSurvivesBeingKilled(t *testing.T) {
	host := hostWith(t, career.New(1))
	p := start(t, host, "splash", phone)
	p.tap("PHALANX", "Greedy")
	p.contest(bot.Master, 14)
	p.tap("Column 1", "Column 2") // choosing changes nothing
	midway := p.ledger()

	p = start(t, host, "splash", phone) // with no warning, so that only the profile is left
	p.tap("PHALANX", "Resume match")
	if got := p.ledger(); got.Hash() != midway.Hash() || got.Over() || got.View(0).Turn == 0 {
		t.Fatalf("the match %v resumed as %v", midway.Hash(), got.Hash())
	}
	p.contest(bot.Master, 1000)
	end := p.ledger()
	if !end.Outcome().WonBy(phalanx.Host) {
		t.Fatalf("this deal was chosen for the player to win, not for %+v", end.Outcome())
	}
	record := p.phalanx()
	p.expect("VICTORY", fmt.Sprintf("from 1500 to %.0f", record.Rating.Value))
	if record.Match.Ledger != "" || record.Rating.Value <= 1500 || record.Tallies[bot.Greedy] != (save.Tally{Won: 1}) {
		t.Errorf("the record is %+v", record)
	}
	p.checkLayout("the verdict")

	p.tap("Proof")
	p.expect("add up", "the 20 that Greedy did", end.Hash().String())
	p.tap("Back", "Review", "Watch the match", "Copy code")
	if l, err := replay.ReadPhalanx([]byte(host.clipboard)); err != nil || l.Hash() != end.Hash() {
		t.Errorf("the copied code %q does not give the match: %v", host.clipboard, err)
	}
	p.tap("Back", "Back", "PLAY AGAIN")
	if m := p.phalanx().Match; m.Seat != phalanx.Guest || m.Foe != bot.Greedy || p.ledger().Over() {
		t.Errorf("the next match is %+v", m)
	}

	p = start(t, host, "library", phone)
	p.expect("Challenger vs Greedy")
	p.tap("Replay 1")
	p.press(input.Keyboard, input.End)
	p.expect("Challenger wins")
}

func TestConfirmAlonePlaysAMatchToItsEnd(t *testing.T) {
	for _, device := range []input.Device{input.Keyboard, input.Gamepad} {
		p := start(t, hostWith(t, career.New(1)), "muster", desktop)
		p.tap("Master")
		for ticks := 0; p.control("PLAY AGAIN") == nil; ticks++ {
			if p.press(device, input.Confirm); ticks > 20_000 {
				t.Fatalf("the match has stalled, saying %q", p.words())
			}
			p.step(input.State{Device: device})
		}
		if o := p.ledger().Outcome(); o.Reason == phalanx.Resigned || p.phalanx().Rating.Games != 1 {
			t.Errorf("it ended in %+v, with the record %+v", o, p.phalanx())
		}
	}
}

func TestTheLessonAllowsOnlyWhatItAsksFor(t *testing.T) {
	p := start(t, hostWith(t, career.New(1)), "muster", phone)
	p.tap("Learn to play")
	lesson := coach.FirstMatch()
	for i, cue := range lesson.Cues {
		if p.await(); cue.Text == "" {
			continue
		}
		p.expect(strings.Fields(cue.Text)[:2]...)
		p.checkLayoutOn(cue.Text, screens[:6], []int{100})
		p.Resize(phone)
		if p.settle(); !cue.Asked {
			p.tap("CONTINUE")
			continue
		}
		wrong := fmt.Sprint("Column ", (cue.Action.Column+1)%4+1)
		if p.tap(wrong, wrong); len(p.ledger().Entries()) != i {
			t.Fatalf("%q let the pupil stray", cue.Text)
		}
		p.make(p.tap, cue.Action, 0)
	}
	p.expect("VICTORY", "You have won")
	p.checkLayout("the lesson's end")
	if r := p.phalanx(); !r.Taught || r.Rating.Games != 0 || len(p.Archive.Library()) != 0 {
		t.Errorf("the lesson left the record %+v", r)
	}
}

func TestASharedDeviceShowsNoHandUntilItsOwnerIsReady(t *testing.T) {
	p := start(t, hostWith(t, career.New(1)), "muster", phone)
	p.tap("Damage more", "Pass and play")
	for range 24 {
		p.await()
		l := p.ledger()
		if p.control("READY") != nil {
			p.expect("Pass the device to", colours[l.Awaited()])
			if shown := p.scene().Controls().Shown(); len(shown) != 2 || strings.Contains(p.words(), "Passes") {
				t.Fatalf("the table shows through the cover: %q", p.words())
			}
			p.tap("READY")
		}
		own := l.View(l.Awaited())
		for _, k := range own.Sides[l.Awaited()].Hand.Cards() {
			p.locate(k.Name())
		}
		p.contest(bot.Greedy, 1)
	}
	if p.control("READY") != nil {
		p.tap("READY")
	}
	loser := p.ledger().Awaited()
	p.tap("Resign", "Resign")
	p.await()
	p.expect(colours[loser] + " resigned")
	if r := p.phalanx(); r.Rating.Games != 0 || p.ledger().Setup().Rules.Mode != combat.Classic {
		t.Errorf("the record is %+v after %+v", r, p.ledger().Setup())
	}
}

func TestAHintReadiesItsMoveAndKeepsAWinFromCounting(t *testing.T) {
	p := start(t, hostWith(t, career.New(1)), "muster", phone)
	p.tap("Random", "AUTO-DEPLOY")
	p.await()
	if v := p.ledger().View(0); v.Turn != 1 {
		t.Fatalf("auto-deploy stopped at %+v", v)
	}
	p.tap("Hint", "Take it")
	p.await()
	for hints := 0; !strings.Contains(p.words(), "Attack column"); hints++ {
		if p.contest(bot.Greedy, 1); hints > 20 {
			t.Fatal("no hint is ever to attack")
		}
		p.tap("Hint")
		p.await()
	}
	p.checkLayout("a hint")
	n := len(p.ledger().Entries())
	if p.tap("ATTACK"); len(p.ledger().Entries()) == n {
		t.Fatal("the hint's attack was not ready to be made")
	}
	p.contest(bot.Master, 1000)
	p.expect("VICTORY", "stays at 1500")
}

func TestANewMatchResignsTheSavedOne(t *testing.T) {
	p := start(t, hostWith(t, career.New(1)), "muster", phone)
	p.tap("Veteran", "Back", "Random", "Cancel")
	if m := p.phalanx().Match; m.Foe != bot.Veteran {
		t.Fatalf("cancelling left %+v", m)
	}
	p.tap("Random", "Resign it")
	if r := p.phalanx(); r.Match.Foe != bot.Random || r.Match.Ledger == "" || r.Tallies[bot.Veteran].Lost != 1 || r.Rating.Value >= 1500 {
		t.Errorf("the record is %+v", r)
	}
}

func TestAMatchThatWasTamperedWithIsRefusedAndKept(t *testing.T) {
	p := start(t, hostWith(t, career.New(1)), "muster", phone)
	p.tap("Greedy", "AUTO-DEPLOY")
	p.await()
	p.tap("Back")
	p.Session.Amend(func(s *save.Profile) {
		s.Phalanx.Match.Ledger = strings.Replace(s.Phalanx.Match.Ledger, "0 deploy", "1 deploy", 1)
	}, func(error) {})
	p.tap("Resume match")
	if p.expect("Cannot resume"); p.phalanx().Match.Ledger == "" {
		t.Error("the save was dropped")
	}
}

func TestAMatchGivesWayToAnotherCopysProgress(t *testing.T) {
	host := hostWith(t, career.New(1))
	p := start(t, host, "muster", phone)
	p.tap("Greedy")
	p.await()
	other := start(t, host, "muster", phone)
	other.tap("Resume match")
	other.contest(bot.Greedy, 3)
	p.tap("AUTO-DEPLOY")
	p.wait(1)
	p.expect("Caught up")
	p.tap("OK", "Resume match")
	if p.ledger().Hash() != other.ledger().Hash() {
		t.Error("the older copy's match was kept")
	}
}

func TestTheReviewLeadsToEachCostlyMove(t *testing.T) {
	p := start(t, hostWith(t, career.New(1)), "review", phone)
	p.await()
	p.checkLayout("the marks")
	review := coach.NewReview(sample.PhalanxMatch(SampleSeed, nil), phalanx.Host)
	p.Worker.Start(review)
	p.Worker.Wait()
	for i, m := range review.Marks() {
		p.tap(fmt.Sprint("Show ", i+1))
		p.expect(strings.Fields(m.Text)[:4]...)
		p.checkLayoutOn(m.Text, screens[:6], []int{100})
		p.tap("Back")
	}
	if len(review.Marks()) == 0 {
		t.Error("the sample has no costly move")
	}
}

func TestEveryMomentOfAMatchFits(t *testing.T) {
	p := start(t, hostWith(t, crowded()), "phalanx-replay", desktop)
	for _, v := range []game.Viewport{screens[0], screens[4], {Width: 1140, Height: 700, Density: 1}} {
		p.Resize(v)
		p.press(input.Keyboard, input.Home)
		p.press(input.Keyboard, input.Speed4)
		for p.wait(0.3); p.scene().Screen.Busy(); p.wait(0.3) {
			if found := faults(p.scene()); len(found) > 0 {
				t.Fatalf("at %d×%d: %s", v.Width, v.Height, found[0])
			}
		}
		p.expect("wins")
	}
}

func TestTheReviewLeavesOutWhatAutoDeployPlaced(t *testing.T) {
	p := start(t, hostWith(t, career.New(1)), "muster", phone)
	p.tap("Greedy")
	for range 3 {
		p.await()
		p.tap("AUTO-DEPLOY")
		p.await()
		p.tap("Resign", "Resign")
		p.await()
		p.tap("Review")
		p.await()
		p.expect("Master finds no move")
		p.checkPage("the review")
		p.tap("Back", "PLAY AGAIN")
	}
}

// colours are the names of two who share a device.
var colours = [2]string{"Red", "Blue"}
