package scenes

import (
	"reflect"
	"slices"
	"strings"
	"testing"
	"time"

	"throne/decks"
	"throne/internal/chronicle"
	"throne/internal/daily"
	"throne/internal/input"
	"throne/internal/save"
	"throne/internal/testkit/must"
	duelreplay "throne/scenes/internal/duel/replay"
	"throne/scenes/internal/kingart"
	reignui "throne/scenes/internal/reign"
	reignplay "throne/scenes/internal/reign/play"
	"throne/scenes/internal/sample"
	skirmishplay "throne/scenes/internal/skirmish/play"
	"throne/sim/career"
	"throne/sim/contest"
	"throne/sim/dice"
	"throne/sim/phalanx"
	"throne/sim/phalanx/bot"
	"throne/sim/reign"
	"throne/sim/reign/playtest"
	"throne/sim/replay"
)

// confirmUntil presses Confirm until a control appears.
func (p *player) confirmUntil(name string) {
	p.t.Helper()
	for ticks := 0; !p.can(name) || !p.Settled(); ticks++ {
		if p.press(input.Keyboard, input.Confirm); ticks > 30_000 {
			p.t.Fatalf("there is still no %s; the screen says %q", name, p.words())
		}
		p.step(input.State{Device: input.Keyboard})
	}
}

// carryOut plays a contest that has just been opened, and comes back from it.
func (p *player) carryOut(kind contest.Kind) {
	p.t.Helper()
	switch kind {
	case contest.Champion:
		p.checkPage("the lists")
		p.tap("Warden", "Send 2")
		p.watch()
	case contest.Skirmish:
		if _, fighting := p.scene().Screen.(*skirmishplay.Screen); !fighting {
			p.checkPage("the classes")
			p.tap("Archer")
		}
		fallthrough
	default:
		p.confirmUntil("CONTINUE")
	}
	p.tap("CONTINUE")
}

// onTheEve returns a player whose saved reign has a card that can be fought as a kind of contest.
func onTheEve(t *testing.T, kind contest.Kind) (p *player, taps []string) {
	t.Helper()
	for seed := range dice.Seed(50) {
		var a reign.Answer
		r := sample.HistoryUntil(seed, func(r *reign.Reign) (found bool) {
			a, found = sample.Fightable(r, kind)
			return found
		})
		if r.Phase() == reign.Ended {
			continue
		}
		for _, plate := range r.Face().Plates {
			for _, member := range append(plate.Members, plate) {
				if member.Response == r.Card().Responses[a.Response] {
					taps = slices.Compact([]string{plate.Label, member.Label})
				}
			}
		}
		p = start(t, hostOnDisk(t, career.New(1)), "splash", phone)
		p.Session.Keep(reignui.Founded(r), func(error) {})
		p.tap("REIGN", "Continue william-i")
		return p, taps
	}
	t.Fatalf("history never comes to a %s", kind.Name())
	return nil, nil
}

func TestEachKindOfContestSettlesACardAndTravelsInItsCode(t *testing.T) {
	for _, kind := range contest.Kinds {
		t.Run(string(kind), func(t *testing.T) {
			p, taps := onTheEve(t, kind)
			p.tap(taps...)
			p.checkPage("a response that can be fought")
			p.tap("Fight it out")
			p.expect("no going back")
			p.checkPage("the terms")
			p.tap("To arms")
			if kind != contest.Champion {
				p.checkPage("a contest in a mode that is new")
				p.tap("To the battle")
			}
			if kind == contest.Phalanx {
				p.tap("AUTO-DEPLOY")
				p.await()
			}
			p.Suspend()
			p = p.relaunch()
			p.settle()
			before := p.scene().Screen.(*reignplay.Screen).Reign()
			if moves := before.Moves(); before.Phase() != reign.Contested || kind == contest.Phalanx && len(moves[len(moves)-1].Account) < 16 {
				t.Fatalf("the contest was lost in the kill: %q", p.words())
			}
			p.tap("To the battle")
			p.carryOut(kind)
			p.wait(2)

			saved := p.Session.Annals().Dynasties[0].Latest()
			r, err := reign.Resume(sample.FirstDeck(), saved.Record)
			last := saved.Moves[len(saved.Moves)-1]
			if err != nil || !last.Fought || len(last.Account) == 0 {
				t.Fatalf("the save ends with %+v: %v", last, err)
			}
			p.expect("Fought out", r.Moves()[len(r.Moves())-1].Result.Band.String())
			p.tap("Continue")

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
	p := start(t, hostWith(t, career.New(1)), "daily", phone)
	for mode := range daily.Modes {
		p.tap("Play " + mode.String())
		if mode == daily.Reign {
			p.expect("What you hold") // a first reign is preceded by its rules
			p.tap("Skip")
			p.rule(p.tap, playtest.Historical, 3)
			p.tap("Leave", "Play Reign")
			if moves := len(p.scene().Screen.(*reignplay.Screen).Reign().Moves()); moves != 3 {
				t.Fatalf("the day's reign resumed after %d moves", moves)
			}
			p.rule(p.tap, playtest.Historical, 100)
			p.tap("Leave")
		} else {
			p.carryOut(daily.Challenge{Mode: mode}.Terms().Kind)
		}
		if p.tap("Copy " + mode.String()); p.control("Play "+mode.String()) != nil {
			t.Errorf("%v can be tried again", mode)
		}
		words := strings.Split(p.host.clipboard, " · ")
		if len(p.host.clipboard) > 500 || len(words) != 3 || !strings.Contains(words[1], "2027-01-15") {
			t.Fatalf("the result is %q", p.host.clipboard)
		}
		friend := start(t, hostWith(t, career.New(2)), "splash", desktop)
		friend.paste("gg! " + p.host.clipboard)
		friend.expect("Verified", words[1])
	}
	p.checkPage("the day's results")
	if saved := p.Session.Saved(); len(saved.Annals.Dynasties) > 0 || saved.Phalanx.Rating.Games > 0 || saved.Daily.Streak != 1 {
		t.Errorf("the challenges left %+v", saved)
	}

	p.pass(24 * time.Hour)
	p.tap("Play Duel", "Send 1")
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
		p := start(t, hostWith(t, career.New(1)), "splash", desktop)
		p.paste(code)
		p.expect("Not a true result", why)
	}
}

func TestDeedsEarnLooksAndNothingEarlier(t *testing.T) {
	p := start(t, hostWith(t, career.New(1)), "chronicle", phone)
	p.Session.Amend(func(s *save.Profile) { s.Chronicle.Felt = "Claret" }, func(error) {})
	if p.settle(); p.control("Use Midnight") != nil || chronicle.Worn(chronicle.Felts, "Claret", p.Session.Saved().Chronicle.Seen).Name != "Green" {
		t.Fatal("a look is had before it is earned")
	}
	p.tap("Back", "REIGN", "Begin william-i", "Next", "Next", "Begin")
	p.rule(p.tap, playtest.Historical, 100)
	p.tap("Leave", "Back")
	p.expect("Chronicle 1")
	p.tap("Chronicle", "Use Midnight")
	p.expect("1 of 17 deeds")
	p.tap("Back")
	if c := p.Session.Saved().Chronicle; c.Felt != "Midnight" || strings.Contains(p.words(), "Chronicle 1") {
		t.Errorf("the chronicle is %+v, and the title says %q", c, p.words())
	}
}

func TestAnImportBringsEveryMode(t *testing.T) {
	want := save.Profile{
		Career: career.New(5), Settings: save.DefaultSettings(), Annals: sample.Annals(1), Phalanx: save.Phalanx{Taught: true},
		Skirmish: save.Skirmish{Taught: true}, Daily: save.Daily{Day: 3, Streak: 2}, Chronicle: save.Chronicle{Seen: 1},
	}
	for field, value := range reflect.ValueOf(want).Fields() {
		if value.IsZero() {
			t.Errorf("this test leaves out %s", field.Name)
		}
	}
	exported, _ := save.Encode(want)
	p := start(t, hostWith(t, career.New(1)), "splash", desktop)
	p.paste(string(exported))
	p.tap("Import")
	if got, _ := save.Encode(*p.Session.Saved()); string(got) != string(exported) {
		t.Errorf("the profile is now %+v", p.Session.Saved())
	}
}

func TestATrialThatIsKilledGoesOnForTheSameStakes(t *testing.T) {
	reigning, taps := onTheEve(t, contest.Champion)
	reigning.tap(append(taps, "Fight it out", "To arms")...)
	challenged := start(t, hostOnDisk(t, career.New(1)), "daily", phone)
	challenged.tap("Play Duel")
	for _, trial := range []struct {
		*player
		stakes, sequel string
	}{{reigning, "For your reign", "Fought out"}, {challenged, "Today’s challenge", "Copy"}} {
		trial.tap("Send 2")
		p := trial.kill() // on the splash
		p.wait(5)
		p = p.kill()
		p.tap("SKIP")
		p.wait(20) // the verdict waits for him
		p.expect(trial.stakes)
		p.tap("Theatre")
		if award := p.scene().Screen.(*duelreplay.Screen).Show().Award; award.Title != contest.Champion.Name() {
			t.Errorf("its replay is called %+v", award)
		}
		p.tap("Back", "CONTINUE")
		p.wait(2)
		p.expect(trial.sequel)
	}
}
