package scenes

import (
	"strings"
	"testing"

	"throne/internal/chronicle"
	"throne/internal/daily"
	"throne/internal/modes"
	"throne/internal/save"
	"throne/sim/career"
	"throne/sim/contest"
	"throne/sim/reign/playtest"
)

// record returns a figure that the chronicle shows.
func (p *player) record(chapter, label string) int {
	p.t.Helper()
	for _, c := range modes.Chapters() {
		for _, r := range c.Records {
			if c.Title == chapter && r.Label == label {
				return r.Of(p.Session.Saved())
			}
		}
	}
	p.t.Fatalf("%s has no %s", chapter, label)
	return 0
}

func TestADailyFinishedAfterMidnightHasItsResult(t *testing.T) {
	p := start(t, hostWith(t, career.New(1)), "daily", phone)
	p.tap("Play Reign", "Skip")
	p.rule(p.tap, playtest.Historical, 2)
	p.pass(wholeDay)
	p.tap("Leave")
	p.checkPage("an unfinished challenge of yesterday")
	p.tap("Play past Reign")
	p.rule(p.tap, playtest.Historical, -1)
	p.tap("Leave", "Copy past Reign")
	p.checkPage("yesterday's result")
	if !strings.Contains(p.host.clipboard, "Daily Reign, 2027-01-15") || p.control("Play Reign") == nil {
		t.Errorf("the result is %q", p.host.clipboard)
	}
	if reigns := p.record("Reign", "Reigns"); reigns != 1 {
		t.Errorf("the chronicle has %d reigns", reigns)
	}
}

func TestTheDailyReignCannotBeRestarted(t *testing.T) {
	p := start(t, hostWith(t, career.New(1)), "daily", laptop)
	p.tap("Play Reign", "Skip")
	p.locate("Rules")
	if p.control("Restart") != nil {
		t.Error("the bar offers a restart")
	}
	p.Resize(phone)
	p.settle()
	p.tap("Menu")
	if p.control("Restart") != nil {
		t.Error("the menu offers a restart")
	}
}

func TestAResultFromTheFutureIsNotVerified(t *testing.T) {
	p := start(t, hostWith(t, career.New(1)), "splash", desktop)
	result, _ := daily.Challenge{Day: daily.DayOf(p.host.now) + 2}.Judge(contest.Send(0, 0))
	p.paste(result.Share())
	p.expect("Not verified", "2027-01-17")
}

func TestContestsCountUnderTheirModesInTheChronicle(t *testing.T) {
	p, taps := onTheEve(t, contest.Champion)
	p.tap(append(taps, "Fight it out", "To arms")...)
	p.carryOut(contest.Champion)
	p.wait(2)
	p.tap("Leave", "Back", "Daily", "Play Duel")
	p.carryOut(contest.Champion)
	if duels := p.record("Duel", "Duels"); duels != 2 {
		t.Errorf("the chronicle has %d duels", duels)
	}
	p.Session.Amend(func(s *save.Profile) {
		for _, terms := range []contest.Terms{{Kind: contest.Phalanx}, {Kind: contest.Phalanx, Edge: 1}, {Kind: contest.Skirmish}} {
			s.Chronicle = chronicle.Contested(s.Chronicle, terms, true)
			s.Chronicle = chronicle.Contested(s.Chronicle, terms, false)
		}
	}, func(error) {})
	p.settle()
	got := [...]int{p.record("Phalanx", "Wins"), p.record("Phalanx", "Over Master"), p.record("Skirmish", "Wins")}
	if got != [...]int{2, 1, 1} {
		t.Errorf("the wins are %v", got)
	}
}

func TestADailyThatAnotherCopyHasFinishedIsLeftAsItIs(t *testing.T) {
	host := hostWith(t, career.New(1))
	behind := start(t, host, "daily", desktop)
	behind.tap("Play Phalanx")
	ahead := start(t, host, "daily", desktop)
	ahead.tap("Play Phalanx", "Resign", "Resign")
	want := string(ahead.Session.Saved().Daily.Tapes[daily.Phalanx])
	behind.tap("AUTO-DEPLOY")
	behind.wait(3)
	behind.tap("OK")
	behind.locate("Copy Phalanx")
	if got := string(behind.Session.Saved().Daily.Tapes[daily.Phalanx]); got != want {
		t.Errorf("the tape %q became %q", want, got)
	}
}

func TestResigningAContestSaysWhatItGives(t *testing.T) {
	for kind, pick := range map[contest.Kind][]string{contest.Phalanx: nil, contest.Skirmish: {"Archer"}} {
		p, taps := onTheEve(t, kind)
		p.tap(append(taps, "Fight it out", "To arms", "To the battle")...)
		p.tap(append(pick, "Resign")...)
		p.expect("Failure")
		p.checkLayout("the confirmation")
	}
	p := start(t, hostWith(t, career.New(1)), "daily", desktop)
	p.tap("Play Phalanx", "Resign")
	p.expect("second try")
}
