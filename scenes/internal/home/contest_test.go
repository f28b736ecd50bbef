package home_test

import (
	"reflect"
	"strings"
	"testing"
	"time"

	"throne/decks"
	"throne/internal/chronicle"
	"throne/internal/daily"
	"throne/internal/save"
	"throne/internal/testkit/must"
	"throne/scenes/internal/drive"
	duelreplay "throne/scenes/internal/duel/replay"
	"throne/scenes/internal/kingart"
	reignplay "throne/scenes/internal/reign/play"
	"throne/scenes/internal/sample"
	"throne/sim/career"
	"throne/sim/contest"
	"throne/sim/gauntlet"
	"throne/sim/phalanx"
	"throne/sim/phalanx/bot"
	"throne/sim/reign"
	"throne/sim/reign/playtest"
	"throne/sim/replay"
)

func TestEachKindOfContestSettlesACardAndTravelsInItsCode(t *testing.T) {
	for _, kind := range contest.Kinds {
		t.Run(string(kind), func(t *testing.T) {
			p, taps := drive.OnTheEve(t, kind)
			p.Tap(taps...)
			p.CheckPage("a response that can be fought")
			p.Tap("Fight it out")
			p.Expect("no going back")
			p.CheckPage("the terms")
			p.Tap("To arms")
			if kind != contest.Champion {
				p.CheckPage("a contest in a mode that is new")
				p.Tap("To the battle")
			}
			if kind == contest.Phalanx {
				p.Tap("AUTO-DEPLOY")
				p.Await()
			}
			p.Suspend()
			p = p.Relaunch()
			p.Settle()
			before := p.Scene().Screen.(*reignplay.Screen).Reign()
			if moves := before.Moves(); before.Phase() != reign.Contested || kind == contest.Phalanx && len(moves[len(moves)-1].Account) < 16 {
				t.Fatalf("the contest was lost in the kill: %q", p.Words())
			}
			p.Tap("To the battle")
			p.CarryOut(kind)
			p.Wait(2)

			saved := p.Session.Annals().Dynasties[0].Latest()
			r, err := reign.Resume(sample.FirstDeck(), saved.Record)
			last := saved.Moves[len(saved.Moves)-1]
			if err != nil || !last.Fought || len(last.Account) == 0 {
				t.Fatalf("the save ends with %+v: %v", last, err)
			}
			p.Expect("Fought out", r.Moves()[len(r.Moves())-1].Result.Band.String())
			p.Tap("Continue")

			for mind := playtest.Historical.Begin(1); r.Phase() != reign.Ended; {
				_ = r.Play(mind.Choose(r))
			}
			read, err := replay.ReadReign([]byte(replay.ReignCode(r)), decks.Released)
			if err == nil {
				err = contest.Verify(read, decks.Skirmish(), true)
			}
			if err != nil || read.Hash() != r.Hash() {
				t.Errorf("its code does not verify: %v", err)
			}

			claim := saved.Record
			claim.Moves[len(claim.Moves)-1].Band = map[bool]string{true: "failure", false: "exceptional"}[last.Band == "exceptional"]
			if forged, _ := reign.Resume(sample.FirstDeck(), claim); contest.Verify(forged, decks.Skirmish(), false) == nil {
				t.Error("a band that the contest did not give verifies")
			}
		})
	}
}

func TestEachDailyIsSharedAndVerifiedFromItsCode(t *testing.T) {
	p := drive.Start(t, drive.HostWith(t, career.New(1)), "daily", drive.Phone)
	for mode := range daily.Modes {
		p.Tap("Play " + mode.String())
		if mode == daily.Reign {
			p.Expect("What you hold") // a first reign is preceded by its rules
			p.Tap("Skip")
			p.Rule(p.Tap, playtest.Historical, 3)
			p.Tap("Leave", "Play Reign")
			if moves := len(p.Scene().Screen.(*reignplay.Screen).Reign().Moves()); moves != 3 {
				t.Fatalf("the day's reign resumed after %d moves", moves)
			}
			p.Rule(p.Tap, playtest.Historical, 100)
			p.Tap("Leave")
		} else {
			p.CarryOut(daily.Challenge{Mode: mode}.Terms().Kind)
		}
		p.Tap("Copy " + mode.String())
		if p.Control("Play "+mode.String()) != nil {
			t.Errorf("%v can be tried again", mode)
		}
		words := strings.Split(p.Device.Clipboard, " · ")
		if len(p.Device.Clipboard) > 500 || len(words) != 3 || !strings.Contains(words[1], "2027-01-15") {
			t.Fatalf("the result is %q", p.Device.Clipboard)
		}
		friend := drive.Start(t, drive.HostWith(t, career.New(2)), "splash", drive.Desktop)
		friend.Paste("gg! " + p.Device.Clipboard)
		friend.Expect("Verified", words[1])
	}
	p.CheckPage("the day's results")
	if saved := p.Session.Saved(); len(saved.Annals.Dynasties) > 0 || saved.Phalanx.Rating.Games > 0 || saved.Daily.Streak != 1 {
		t.Errorf("the challenges left %+v", saved)
	}

	p.Pass(24 * time.Hour)
	p.Tap("Play Duel", "Send 1")
	if saved := p.Session.Saved(); saved.Daily.Streak != 2 || saved.Daily.Reign != nil {
		t.Errorf("the next day began as %+v", saved.Daily)
	}
}

func TestADailyThatWasNotPlayedFairlyIsNotVerified(t *testing.T) {
	c := daily.Challenge{Day: 20_000, Mode: daily.Phalanx}
	puppet, _ := c.Terms().Ledger(nil)
	for !puppet.Over() {
		view := puppet.View(puppet.Awaited())
		_, _ = puppet.Play(bot.Greedy.Choose(&view, 1))
	}
	longer := must.Get(phalanx.Open(phalanx.Setup{Rules: phalanx.Standard(), Seed: c.Seed()}))
	_, _ = longer.Play(phalanx.Action{Verb: phalanx.Resign})
	c.Mode = daily.Duel
	for code, why := range map[string]string{
		replay.PhalanxCode(puppet): "not those that the bot makes",
		replay.PhalanxCode(longer): "not its terms",
		replay.DuelCode(sample.Exhibition(c.Seed(), kingart.Aurelian, kingart.Maelor).Fight()): "not its terms",
	} {
		p := drive.Start(t, drive.HostWith(t, career.New(1)), "splash", drive.Desktop)
		p.Paste(code)
		p.Expect("Not a true result", why)
	}
}

func TestDeedsEarnLooksAndNothingEarlier(t *testing.T) {
	p := drive.Start(t, drive.HostWith(t, career.New(1)), "chronicle", drive.Phone)
	p.Session.Amend(func(s *save.Profile) { s.Chronicle.Felt = "Claret" }, func(error) {})
	p.Settle()
	if p.Control("Use Midnight") != nil || chronicle.Worn(chronicle.Felts, "Claret", p.Session.Saved().Chronicle.Seen).Name != "Green" {
		t.Fatal("a look is had before it is earned")
	}
	p.Tap("Back", "REIGN", "Begin william-i", "Next", "Next", "Begin")
	p.Rule(p.Tap, playtest.Historical, 100)
	p.Tap("Leave", "Back")
	p.Expect("Chronicle 1")
	p.Tap("Chronicle", "Use Midnight")
	p.Expect("1 of 22 deeds")
	p.Tap("Back")
	if c := p.Session.Saved().Chronicle; c.Felt != "Midnight" || strings.Contains(p.Words(), "Chronicle 1") {
		t.Errorf("the chronicle is %+v, and the title says %q", c, p.Words())
	}
}

func TestAnImportBringsEveryMode(t *testing.T) {
	want := save.Profile{
		Career: career.New(5), Settings: save.DefaultSettings(), Annals: sample.Annals(1), Phalanx: save.Phalanx{Taught: true},
		Skirmish: save.Skirmish{Taught: true}, Daily: save.Daily{Day: 3, Streak: 2}, Chronicle: save.Chronicle{Seen: 1},
		Gauntlet: save.Gauntlet{Codex: gauntlet.Codex{Height: 3}},
	}
	for field, value := range reflect.ValueOf(want).Fields() {
		if value.IsZero() {
			t.Errorf("this test leaves out %s", field.Name)
		}
	}
	exported, _ := save.Encode(want)
	p := drive.Start(t, drive.HostWith(t, career.New(1)), "splash", drive.Desktop)
	p.Paste(string(exported))
	p.Tap("Import")
	if got, _ := save.Encode(*p.Session.Saved()); string(got) != string(exported) {
		t.Errorf("the profile is now %+v", p.Session.Saved())
	}
}

func TestATrialThatIsKilledGoesOnForTheSameStakes(t *testing.T) {
	reigning, taps := drive.OnTheEve(t, contest.Champion)
	reigning.Tap(append(taps, "Fight it out", "To arms")...)
	challenged := drive.Start(t, drive.HostOnDisk(t, career.New(1)), "daily", drive.Phone)
	challenged.Tap("Play Duel")
	for _, trial := range []struct {
		*drive.Player
		stakes, sequel string
	}{{reigning, "For your reign", "Fought out"}, {challenged, "Today’s challenge", "Copy"}} {
		trial.Tap("Send 2")
		p := trial.Kill() // on the splash
		p.Wait(5)
		p = p.Kill()
		p.Tap("SKIP")
		p.Wait(20) // the verdict waits for him
		p.Expect(trial.stakes)
		p.Tap("Theatre")
		if award := p.Scene().Screen.(*duelreplay.Screen).Show().Award; award.Title != contest.Champion.Name() {
			t.Errorf("its replay is called %+v", award)
		}
		p.Tap("Back", "CONTINUE")
		p.Wait(2)
		p.Expect(trial.sequel)
	}
}
