package home_test

import (
	"strings"
	"testing"

	"throne/internal/chronicle"
	"throne/internal/daily"
	"throne/internal/save"
	"throne/scenes/internal/drive"
	"throne/sim/career"
	"throne/sim/contest"
	"throne/sim/reign/playtest"
)

func TestADailyFinishedAfterMidnightHasItsResult(t *testing.T) {
	p := drive.Start(t, drive.HostWith(t, career.New(1)), "daily", drive.Phone)
	p.Tap("Play Reign", "Skip")
	p.Rule(p.Tap, playtest.Historical, 2)
	p.Pass(wholeDay)
	p.Tap("Leave")
	p.CheckPage("an unfinished challenge of yesterday")
	p.Tap("Play past Reign")
	p.Rule(p.Tap, playtest.Historical, -1)
	p.Tap("Leave", "Copy past Reign")
	p.CheckPage("yesterday's result")
	if !strings.Contains(p.Device.Clipboard, "Daily Reign, 2027-01-15") || p.Control("Play Reign") == nil {
		t.Errorf("the result is %q", p.Device.Clipboard)
	}
	if reigns := p.Record("Reign", "Reigns"); reigns != 1 {
		t.Errorf("the chronicle has %d reigns", reigns)
	}
}

func TestTheDailyReignCannotBeRestarted(t *testing.T) {
	p := drive.Start(t, drive.HostWith(t, career.New(1)), "daily", drive.Laptop)
	p.Tap("Play Reign", "Skip")
	p.Locate("Rules")
	if p.Control("Restart") != nil {
		t.Error("the bar offers a restart")
	}
	p.Resize(drive.Phone)
	p.Settle()
	p.Tap("Menu")
	if p.Control("Restart") != nil {
		t.Error("the menu offers a restart")
	}
}

func TestAResultFromTheFutureIsNotVerified(t *testing.T) {
	p := drive.Start(t, drive.HostWith(t, career.New(1)), "splash", drive.Desktop)
	result, _ := daily.Challenge{Day: daily.DayOf(p.Device.Time) + 2}.Judge(contest.Send(0, 0))
	p.Paste(result.Share())
	p.Expect("Not verified", "2027-01-17")
}

func TestContestsCountUnderTheirModesInTheChronicle(t *testing.T) {
	p, taps := drive.OnTheEve(t, contest.Champion)
	p.Tap(append(taps, "Fight it out", "To arms")...)
	p.CarryOut(contest.Champion)
	p.Wait(2)
	p.Tap("Leave", "Back", "Daily", "Play Duel")
	p.CarryOut(contest.Champion)
	if duels := p.Record("Duel", "Duels"); duels != 2 {
		t.Errorf("the chronicle has %d duels", duels)
	}
	p.Session.Amend(func(s *save.Profile) {
		for _, terms := range []contest.Terms{{Kind: contest.Phalanx}, {Kind: contest.Phalanx, Edge: 1}, {Kind: contest.Skirmish}} {
			s.Chronicle = chronicle.Contested(s.Chronicle, terms, true)
			s.Chronicle = chronicle.Contested(s.Chronicle, terms, false)
		}
	}, func(error) {})
	p.Settle()
	got := [...]int{p.Record("Phalanx", "Wins"), p.Record("Phalanx", "Over Master"), p.Record("Skirmish", "Wins")}
	if got != [...]int{2, 1, 1} {
		t.Errorf("the wins are %v", got)
	}
}

func TestADailyThatAnotherCopyHasFinishedIsLeftAsItIs(t *testing.T) {
	host := drive.HostWith(t, career.New(1))
	behind := drive.Start(t, host, "daily", drive.Desktop)
	behind.Tap("Play Phalanx")
	ahead := drive.Start(t, host, "daily", drive.Desktop)
	ahead.Tap("Play Phalanx", "Resign", "Resign")
	want := string(ahead.Session.Saved().Daily.Tapes[daily.Phalanx])
	behind.Tap("AUTO-DEPLOY")
	behind.Wait(3)
	behind.Tap("OK")
	behind.Locate("Copy Phalanx")
	if got := string(behind.Session.Saved().Daily.Tapes[daily.Phalanx]); got != want {
		t.Errorf("the tape %q became %q", want, got)
	}
}

func TestResigningAContestSaysWhatItGives(t *testing.T) {
	for kind, pick := range map[contest.Kind][]string{contest.Phalanx: nil, contest.Skirmish: {"Archer"}} {
		p, taps := drive.OnTheEve(t, kind)
		p.Tap(append(taps, "Fight it out", "To arms", "To the battle")...)
		p.Tap(append(pick, "Resign")...)
		p.Expect("Failure")
		p.CheckLayout("the confirmation")
	}
	p := drive.Start(t, drive.HostWith(t, career.New(1)), "daily", drive.Desktop)
	p.Tap("Play Phalanx", "Resign")
	p.Expect("second try")
}
