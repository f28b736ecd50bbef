package home_test

import (
	"os"
	"testing"
	"time"

	"throne/internal/daily"
	"throne/internal/save"
	"throne/internal/testkit/must"
	"throne/scenes/internal/drive"
	"throne/sim/career"
	"throne/sim/contest"
)

const wholeDay = 24 * time.Hour

func TestOpeningTheGameUnderAWrongClockCostsACareerNothing(t *testing.T) {
	for _, off := range []time.Duration{365 * wholeDay, 20 * wholeDay, -31 * wholeDay} {
		host := drive.HostWith(t, career.New(1))
		host.Saves = new(save.Memory)
		if err := host.Saves.Write("profile.json", must.Get(os.ReadFile("testdata/profile-sovereign.json"))); err != nil {
			t.Fatal(err)
		}
		right := time.Date(2026, 12, 31, 12, 0, 0, 0, time.UTC)
		host.Time = right.Add(off)
		drive.Start(t, host, "splash", drive.Phone).Close()
		host.Time = right
		p := drive.Start(t, host, "splash", drive.Phone)
		s := p.State()
		if s.TP != 900 || s.Season != 1 || s.SeasonEnds != 1801106783 || s.Requiem.Wins != 9 || len(s.Cosmetics) > 0 {
			t.Errorf("%v off: %d TP in season %d, with %+v and %v", off, s.TP, s.Season, s.Requiem, s.Cosmetics)
		}
		p.Session.Send(career.Redeem{}, func(error) {})
		p.Settle()
		charges := p.State().Charges
		p.Pass(72 * time.Hour)
		if p.State().Charges != charges+1 {
			t.Errorf("%v off: no candle burnt down in 72 hours", off)
		}
		p.Pass(28 * wholeDay)
		if s := p.State(); s.TP != 450 || s.Season != 2 {
			t.Errorf("%v off: a true absence left %d TP in season %d", off, s.TP, s.Season)
		}
	}
}

func TestADailyUnderAWrongClockCostsNeitherTheStreakNorTheDaysTry(t *testing.T) {
	p := drive.Start(t, drive.HostWith(t, career.New(1)), "daily", drive.Desktop)
	duel := func() {
		p.Tap("Play " + daily.Duel.String())
		p.CarryOut(contest.Champion)
	}
	duel()
	p.Pass(20 * wholeDay)
	duel()
	p.Pass(-20 * wholeDay)
	if p.Control("Play Duel") != nil || p.Control("Copy Duel") == nil {
		t.Fatalf("the day's result has gone: %q", p.Words())
	}
	p.Pass(wholeDay)
	duel()
	if streak := p.Session.Saved().Daily.Streak; streak != 2 {
		t.Errorf("the streak is %d", streak)
	}
}
