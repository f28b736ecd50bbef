package duel_test

import (
	"strings"
	"testing"
	"time"

	"throne/internal/daily"
	"throne/internal/input"
	"throne/internal/save"
	"throne/internal/testkit/must"
	"throne/scenes/internal/drive"
	"throne/scenes/internal/sample"
	"throne/sim/career"
	"throne/sim/gauntlet"
	"throne/sim/gauntlet/bot"
	"throne/sim/replay"
)

const wholeDay = 24 * time.Hour

var sampleDay = daily.DayOf(time.Unix(int64(sample.Now), 0))

func playedDailyRun(day daily.Day) *gauntlet.Run {
	return must.Get(bot.Random.Play(gauntlet.Daily(int32(day))))
}

func TestTheDailyRunIsTheSameForEverybodyAndLeavesHisOwnAlone(t *testing.T) {
	own := sample.RunAt(1, gauntlet.Scouting, 1)
	p := drive.Start(t, hostWithRun(t, owning(own)), "gauntlet", drive.Phone)
	other := drive.Start(t, drive.HostOnDisk(t, career.New(2)), "daily", drive.Phone)
	p.Tap("Play daily run", "King 2")
	other.Tap("Play daily run", "King 2")
	other = other.Kill()
	if runOnShow(p).State != runOnShow(other).State || runOnShow(p).Setup() != gauntlet.Daily(int32(sampleDay)) {
		t.Error("the two have different runs")
	}
	if saved := p.Session.Saved(); len(saved.Gauntlet.Run.Tape) != len(own.Steps) || saved.Daily.Streak != 1 {
		t.Errorf("his own run is %+v, and his streak %d", saved.Gauntlet.Run, saved.Daily.Streak)
	}
}

func TestADailyRunIsFinishedAfterMidnightAndNoClockGivesASecondTry(t *testing.T) {
	run := playedDailyRun(sampleDay)
	host := hostWithRun(t, func(p *save.Profile) {
		p.Daily = save.Daily{Day: int32(sampleDay), Streak: 1, Gauntlet: new(beforeTheLastStep(run).Record())}
	})
	p := drive.Start(t, host, "gauntlet", drive.Phone)
	p.Pass(wholeDay)
	p.Tap("Play past run")
	endRun(p)
	p.Expect("Fallen", "Daily "+sampleDay.String())
	p.CheckPage("a lost run's review")
	p.Tap("Back", "Copy past run")
	shared := p.Device.Clipboard
	if !strings.Contains(shared, "Daily Gauntlet, "+sampleDay.String()) || !strings.HasSuffix(shared, replay.GauntletCode(run)) {
		t.Errorf("the result is %q", shared)
	}
	p.CheckPage("a past daily run")
	p.Pass(300 * wholeDay)
	p.Tap("Play daily run", "King 1")
	p.PressKey(input.Keyboard, input.Back)
	p.Pass(-301 * wholeDay)
	if p.Control("Play daily run") != nil || p.Control("Copy daily run") == nil {
		t.Errorf("back on the day, the page says %q", p.Words())
	}
	p.Paste(shared)
	p.Expect("Verified")
}

func TestTodaysRunCannotBeRehearsedByRacingAFriends(t *testing.T) {
	p := drive.Start(t, drive.HostOnDisk(t, career.New(1)), "splash", drive.Phone)
	p.Paste(replay.GauntletCode(playedDailyRun(sampleDay + 2)))
	p.Expect("Not verified")
	p.Tap("OK", "Back")
	p.Paste(replay.GauntletCode(playedDailyRun(sampleDay)))
	p.Tap("OK", "RACE IT", "Play it")
	if setup := runOnShow(p).Setup(); setup != gauntlet.Daily(int32(sampleDay)) {
		t.Errorf("he is playing %+v", setup)
	}
}
