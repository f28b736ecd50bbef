package phalanx_test

import (
	"fmt"
	"strings"
	"testing"

	"throne/game"
	"throne/internal/input"
	"throne/internal/save"
	"throne/scenes"
	"throne/scenes/internal/drive"
	"throne/scenes/internal/sample"
	"throne/sim/career"
	"throne/sim/phalanx"
	"throne/sim/phalanx/bot"
	"throne/sim/phalanx/coach"
	"throne/sim/phalanx/combat"
	"throne/sim/replay"
)

func TestAWholeMatchByTouchSurvivesBeingKilled(t *testing.T) {
	host := drive.HostWith(t, career.New(1))
	p := drive.Start(t, host, "splash", drive.Phone)
	p.Tap("PHALANX", "Greedy")
	p.Contest(bot.Master, 14)
	p.Tap("Column 1", "Column 2") // choosing changes nothing
	midway := p.Ledger()

	p = drive.Start(t, host, "splash", drive.Phone) // with no warning, so that only the profile is left
	p.Tap("PHALANX", "Resume match")
	if got := p.Ledger(); got.Hash() != midway.Hash() || got.Over() || got.View(0).Turn == 0 {
		t.Fatalf("the match %v resumed as %v", midway.Hash(), got.Hash())
	}
	p.Contest(bot.Master, 1000)
	end := p.Ledger()
	if !end.Outcome().WonBy(phalanx.Host) {
		t.Fatalf("this deal was chosen for the player to win, not for %+v", end.Outcome())
	}
	record := p.Phalanx()
	p.Expect("VICTORY", fmt.Sprintf("from 1500 to %.0f", record.Rating.Value))
	if record.Match.Ledger != "" || record.Rating.Value <= 1500 || record.Tallies[bot.Greedy] != (save.Tally{Won: 1}) {
		t.Errorf("the record is %+v", record)
	}
	p.CheckLayout("the verdict")

	p.Tap("Proof")
	p.Expect("add up", "the 20 that Greedy did", end.Hash().String())
	p.Tap("Back", "Review", "Watch the match", "Copy code")
	if l, err := replay.ReadPhalanx([]byte(host.Clipboard)); err != nil || l.Hash() != end.Hash() {
		t.Errorf("the copied code %q does not give the match: %v", host.Clipboard, err)
	}
	p.Tap("Back", "Back", "PLAY AGAIN")
	if m := p.Phalanx().Match; m.Seat != phalanx.Guest || m.Foe != bot.Greedy || p.Ledger().Over() {
		t.Errorf("the next match is %+v", m)
	}

	p = drive.Start(t, host, "library", drive.Phone)
	p.Expect("Challenger vs Greedy")
	p.Tap("Replay 1")
	p.PressKey(input.Keyboard, input.End)
	p.Expect("Challenger wins")
}

func TestConfirmAlonePlaysAMatchToItsEnd(t *testing.T) {
	for _, device := range []input.Device{input.Keyboard, input.Gamepad} {
		p := drive.Start(t, drive.HostWith(t, career.New(1)), "muster", drive.Desktop)
		p.Tap("Master")
		for ticks := 0; p.Control("PLAY AGAIN") == nil; ticks++ {
			p.PressKey(device, input.Confirm)
			if ticks > 20_000 {
				t.Fatalf("the match has stalled, saying %q", p.Words())
			}
			p.Tick(input.State{Device: device})
		}
		if o := p.Ledger().Outcome(); o.Reason == phalanx.Resigned || p.Phalanx().Rating.Games != 1 {
			t.Errorf("it ended in %+v, with the record %+v", o, p.Phalanx())
		}
	}
}

func TestTheLessonAllowsOnlyWhatItAsksFor(t *testing.T) {
	p := drive.Start(t, drive.HostWith(t, career.New(1)), "muster", drive.Phone)
	p.Tap("Learn to play")
	lesson := coach.FirstMatch()
	for i, cue := range lesson.Cues {
		p.Await()
		if cue.Text == "" {
			continue
		}
		p.Expect(strings.Fields(cue.Text)[:2]...)
		p.CheckLayoutOn(cue.Text, drive.Screens[:6], []int{100})
		p.Resize(drive.Phone)
		p.Settle()
		if !cue.Asked {
			p.Tap("CONTINUE")
			continue
		}
		wrong := fmt.Sprint("Column ", (cue.Action.Column+1)%4+1)
		p.Tap(wrong, wrong)
		if len(p.Ledger().Entries()) != i {
			t.Fatalf("%q let the pupil stray", cue.Text)
		}
		p.MakeMove(p.Tap, cue.Action, 0)
	}
	p.Expect("VICTORY", "You have won")
	p.CheckLayout("the lesson's end")
	if r := p.Phalanx(); !r.Taught || r.Rating.Games != 0 || len(p.Archive.Library()) != 0 {
		t.Errorf("the lesson left the record %+v", r)
	}
}

func TestASharedDeviceShowsNoHandUntilItsOwnerIsReady(t *testing.T) {
	p := drive.Start(t, drive.HostWith(t, career.New(1)), "muster", drive.Phone)
	p.Tap("Damage more", "Pass and play")
	for range 24 {
		p.Await()
		l := p.Ledger()
		if p.Control("READY") != nil {
			p.Expect("Pass the device to", colours[l.Awaited()])
			if shown := p.Scene().Controls().Shown(); len(shown) != 2 || strings.Contains(p.Words(), "Passes") {
				t.Fatalf("the table shows through the cover: %q", p.Words())
			}
			p.Tap("READY")
		}
		own := l.View(l.Awaited())
		for _, k := range own.Sides[l.Awaited()].Hand.Cards() {
			p.Locate(k.Name())
		}
		p.Contest(bot.Greedy, 1)
	}
	if p.Control("READY") != nil {
		p.Tap("READY")
	}
	loser := p.Ledger().Awaited()
	p.Tap("Resign", "Resign")
	p.Await()
	p.Expect(colours[loser] + " resigned")
	if r := p.Phalanx(); r.Rating.Games != 0 || p.Ledger().Setup().Rules.Mode != combat.Classic {
		t.Errorf("the record is %+v after %+v", r, p.Ledger().Setup())
	}
}

func TestAHintReadiesItsMoveAndKeepsAWinFromCounting(t *testing.T) {
	p := drive.Start(t, drive.HostWith(t, career.New(1)), "muster", drive.Phone)
	p.Tap("Random", "AUTO-DEPLOY")
	p.Await()
	if v := p.Ledger().View(0); v.Turn != 1 {
		t.Fatalf("auto-deploy stopped at %+v", v)
	}
	p.Tap("Hint", "Take it")
	p.Await()
	for hints := 0; !strings.Contains(p.Words(), "Attack column"); hints++ {
		p.Contest(bot.Greedy, 1)
		if hints > 20 {
			t.Fatal("no hint is ever to attack")
		}
		p.Tap("Hint")
		p.Await()
	}
	p.CheckLayout("a hint")
	n := len(p.Ledger().Entries())
	p.Tap("ATTACK")
	if len(p.Ledger().Entries()) == n {
		t.Fatal("the hint's attack was not ready to be made")
	}
	p.Contest(bot.Master, 1000)
	p.Expect("VICTORY", "stays at 1500")
}

func TestANewMatchResignsTheSavedOne(t *testing.T) {
	p := drive.Start(t, drive.HostWith(t, career.New(1)), "muster", drive.Phone)
	p.Tap("Veteran", "Back", "Random", "Cancel")
	if m := p.Phalanx().Match; m.Foe != bot.Veteran {
		t.Fatalf("cancelling left %+v", m)
	}
	p.Tap("Random", "Resign it")
	if r := p.Phalanx(); r.Match.Foe != bot.Random || r.Match.Ledger == "" || r.Tallies[bot.Veteran].Lost != 1 || r.Rating.Value >= 1500 {
		t.Errorf("the record is %+v", r)
	}
}

func TestAMatchThatWasTamperedWithIsRefusedAndKept(t *testing.T) {
	p := drive.Start(t, drive.HostWith(t, career.New(1)), "muster", drive.Phone)
	p.Tap("Greedy", "AUTO-DEPLOY")
	p.Await()
	p.Tap("Back")
	p.Session.Amend(func(s *save.Profile) {
		s.Phalanx.Match.Ledger = strings.Replace(s.Phalanx.Match.Ledger, "0 deploy", "1 deploy", 1)
	}, func(error) {})
	p.Tap("Resume match")
	p.Expect("Cannot resume")
	if p.Phalanx().Match.Ledger == "" {
		t.Error("the save was dropped")
	}
}

func TestAMatchGivesWayToAnotherCopysProgress(t *testing.T) {
	host := drive.HostWith(t, career.New(1))
	p := drive.Start(t, host, "muster", drive.Phone)
	p.Tap("Greedy")
	p.Await()
	other := drive.Start(t, host, "muster", drive.Phone)
	other.Tap("Resume match")
	other.Contest(bot.Greedy, 3)
	p.Tap("AUTO-DEPLOY")
	p.Wait(1)
	p.Expect("Caught up")
	p.Tap("OK", "Resume match")
	if p.Ledger().Hash() != other.Ledger().Hash() {
		t.Error("the older copy's match was kept")
	}
}

func TestTheReviewLeadsToEachCostlyMove(t *testing.T) {
	p := drive.Start(t, drive.HostWith(t, career.New(1)), "review", drive.Phone)
	p.Await()
	p.CheckLayout("the marks")
	review := coach.NewReview(sample.PhalanxMatch(scenes.SampleSeed, nil), phalanx.Host)
	p.Worker.Start(review)
	p.Worker.Wait()
	for i, m := range review.Marks() {
		p.Tap(fmt.Sprint("Show ", i+1))
		p.Expect(strings.Fields(m.Text)[:4]...)
		p.CheckLayoutOn(m.Text, drive.Screens[:6], []int{100})
		p.Tap("Back")
	}
	if len(review.Marks()) == 0 {
		t.Error("the sample has no costly move")
	}
}

func TestEveryMomentOfAMatchFits(t *testing.T) {
	p := drive.Start(t, drive.HostWith(t, drive.Crowded()), "phalanx-replay", drive.Desktop)
	for _, v := range []game.Viewport{drive.Screens[0], drive.Screens[4], {Width: 1140, Height: 700, Density: 1}} {
		p.Resize(v)
		p.PressKey(input.Keyboard, input.Home)
		p.PressKey(input.Keyboard, input.Speed4)
		for p.Wait(0.3); p.Scene().Screen.Busy(); p.Wait(0.3) {
			if found := drive.Faults(p.Scene()); len(found) > 0 {
				t.Fatalf("at %d×%d: %s", v.Width, v.Height, found[0])
			}
		}
		p.Expect("wins")
	}
}

func TestTheReviewLeavesOutWhatAutoDeployPlaced(t *testing.T) {
	p := drive.Start(t, drive.HostWith(t, career.New(1)), "muster", drive.Phone)
	p.Tap("Greedy")
	for range 3 {
		p.Await()
		p.Tap("AUTO-DEPLOY")
		p.Await()
		p.Tap("Resign", "Resign")
		p.Await()
		p.Tap("Review")
		p.Await()
		p.Expect("Master finds no move")
		p.CheckPage("the review")
		p.Tap("Back", "PLAY AGAIN")
	}
}

// colours are the names of two who share a device.
var colours = [2]string{"Red", "Blue"}
