package duel_test

import (
	"slices"
	"testing"

	"throne/internal/input"
	"throne/internal/prose"
	"throne/internal/save"
	"throne/internal/testkit/must"
	"throne/scenes/internal/drive"
	duelui "throne/scenes/internal/duel"
	"throne/scenes/internal/sample"
	"throne/sim/career"
	"throne/sim/gauntlet"
)

// hostWithRun returns a host whose profile has been edited, as earlier runs would have.
func hostWithRun(t *testing.T, edit func(*save.Profile)) *drive.Host {
	t.Helper()
	host := drive.HostOnDisk(t, career.New(1))
	store := save.NewStore(host.Saves)
	profile := must.Get(store.Load()).Profile
	edit(profile)
	if err := store.Save(*profile); err != nil {
		t.Fatal(err)
	}
	return host
}

// owning returns the edit that makes a run the player's own.
func owning(run *gauntlet.Run) func(*save.Profile) {
	return func(p *save.Profile) {
		p.Gauntlet = save.Gauntlet{Run: new(run.Record()), Codex: gauntlet.Codex{}.With(run)}
	}
}

// runOnShow returns the run of the screen on top.
func runOnShow(p *drive.Player) *gauntlet.Run {
	p.T.Helper()
	screen, ok := p.Scene().Screen.(*duelui.Run)
	if !ok {
		p.T.Fatalf("no run is open on %v, which says %q", p.Screens(), p.Words())
	}
	return screen.Keeper.Run()
}

func TestANewPlayerIsInHisFirstFightAfterThreePresses(t *testing.T) {
	tap := func(p *drive.Player) { p.Tap("DUEL", "GAUNTLET", "King 1") }
	enter := func(p *drive.Player) {
		for range 3 {
			p.Wait(0.5)
			p.PressKey(input.Keyboard, input.Confirm)
			p.Settle()
		}
	}
	for _, press := range []func(*drive.Player){tap, enter} {
		p := drive.Start(t, drive.HostOnDisk(t, career.New(1)), "splash", drive.Phone)
		press(p)
		if run := runOnShow(p); run.Phase != gauntlet.Fought || p.Control("SKIP") == nil {
			t.Errorf("the run is in phase %d, and the screen says %q", run.Phase, p.Words())
		}
	}
}

func TestTheLadderIsBesideTheGauntlet(t *testing.T) {
	p := drive.Start(t, drive.HostWith(t, drive.CrownedAs(career.Common)), "splash", drive.Desktop)
	p.Tap("DUEL")
	ladder, run := p.Control("LADDER").Rect, p.Control("GAUNTLET").Rect
	if ladder.W != run.W || ladder.Y != run.Y {
		t.Errorf("their buttons are %v and %v", ladder, run)
	}
	p.Tap("LADDER", "Back", "LADDER", "Go to Phalanx", "Back")
	if !slices.Equal(p.Screens(), []string{"*title.Screen"}) {
		t.Errorf("Back from another mode leads to %v", p.Screens())
	}
}

func TestLeavingBeforeChoosingAKingRollsNoNewOnes(t *testing.T) {
	p := drive.Start(t, drive.HostOnDisk(t, career.New(1)), "duel", drive.Phone)
	p.Tap("GAUNTLET")
	kings := runOnShow(p).Starts()
	p.PressKey(input.Keyboard, input.Back)
	p.Settle()
	p = p.Kill()
	p.Tap("NEW RUN")
	if runOnShow(p).Starts() != kings {
		t.Error("the Kings changed")
	}
}

func TestOnlyAnOpenHeightCanBeBegun(t *testing.T) {
	host := hostWithRun(t, func(p *save.Profile) { p.Gauntlet.Codex.Height = 2 })
	p := drive.Start(t, host, "gauntlet", drive.Desktop)
	p.Tap("Height 10")
	p.Expect("Win at height 9", gauntlet.Hardship(10)[:20])
	p.CheckPage("the tenth height")
	if !p.Control("NEW RUN").Disabled {
		t.Error("a locked height can be begun")
	}
	p.Tap("Height 3", "NEW RUN")
	if height := runOnShow(p).Height; height != 3 {
		t.Errorf("the run is at height %d", height)
	}
}

func TestARunIsAbandonedOnlyAfterAQuestionAndPaysOnce(t *testing.T) {
	run := sample.RunAt(1, gauntlet.Scouting, 5)
	p := drive.Start(t, hostWithRun(t, owning(run)), "gauntlet", drive.Phone)
	p.CheckPage("a run under way")
	before := p.State().Stars
	p.Tap("Abandon")
	p.Expect(prose.Count(run.Stars(), "star"))
	p.Tap("Cancel", "CONTINUE")
	if runOnShow(p).State != run.State {
		t.Fatal("it is another run")
	}
	p.PressKey(input.Keyboard, input.Back)
	p.Settle()
	p.Tap("Abandon", "Abandon it", "NEW RUN")
	if paid := int(p.State().Stars - before); paid != run.Stars() || runOnShow(p).Phase != gauntlet.Starting {
		t.Errorf("it paid %d stars of %d", paid, run.Stars())
	}
}

func TestARunThatWillNotResumeIsKeptUntilItIsAbandoned(t *testing.T) {
	broken := &gauntlet.Record{Version: gauntlet.Version, Setup: gauntlet.Setup{Seed: 1, Height: 1}, Tape: []byte{0, 0}}
	p := drive.Start(t, hostWithRun(t, func(p *save.Profile) { p.Gauntlet.Run = broken }), "gauntlet", drive.Phone)
	p.Expect("cannot be resumed")
	if p.Control("NEW RUN") != nil {
		t.Error("it can be written over unasked")
	}
	p.Tap("Abandon", "Abandon it", "NEW RUN")
	runOnShow(p)
}

func TestASecondTabCannotChooseAgain(t *testing.T) {
	host := drive.HostOnDisk(t, career.New(1))
	ahead := drive.Start(t, host, "gauntlet", drive.Desktop)
	ahead.Tap("NEW RUN")
	stale := drive.Start(t, host, "gauntlet", drive.Desktop)
	stale.Tap("NEW RUN")
	ahead.Tap("King 1")
	stale.Tap("King 2")
	stale.Expect("Caught up")
	stale.Tap("OK", "CONTINUE")
	got, want := runOnShow(stale).Build, runOnShow(ahead).Build
	if got != want {
		t.Errorf("one tab has %s, and the other %s", got.Name, want.Name)
	}
}

func TestARunTravelsInAnExport(t *testing.T) {
	run := sample.RunAt(1, gauntlet.Camping, 2)
	from := drive.Start(t, hostWithRun(t, owning(run)), "splash", drive.Phone)
	data, _, err := save.Export{Profile: *from.Session.Saved()}.Encode()
	if err != nil {
		t.Fatal(err)
	}
	p := drive.Start(t, drive.HostOnDisk(t, career.New(2)), "splash", drive.Phone)
	p.DropFile("throne-profile.json", string(data))
	p.Expect("Gauntlet")
	p.Tap("Import", "OK", "DUEL", "GAUNTLET", "CONTINUE")
	if runOnShow(p).State != run.State {
		t.Error("it is another run")
	}
}

func TestTheCodexTellsOnlyWhatHasBeenMet(t *testing.T) {
	run := sample.WonRun(1)
	p := drive.Start(t, hostWithRun(t, owning(run)), "gauntlet", drive.Phone)
	held := gauntlet.Held{ID: run.Build.Places[0].ID}
	p.Tap("Open codex", held.Name())
	p.Expect(held.Name() + " III")
	p.CheckPage("a relic of the codex")
	p.Tap("Close", "Oaths")
	p.Expect("2 won with", run.Build.Oaths[0].Name())
	p.CheckPage("the oaths")
	p.Tap("Bosses")
	p.Expect("3 of 9 met", "3 beaten", "Not yet fought")
}
