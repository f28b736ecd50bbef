package scenes

import (
	"os"
	"testing"
	"time"

	"throne/internal/daily"
	"throne/internal/save"
	"throne/internal/testkit/must"
	"throne/sim/career"
	"throne/sim/contest"
)

const wholeDay = 24 * time.Hour

func TestOpeningTheGameUnderAWrongClockCostsACareerNothing(t *testing.T) {
	for _, off := range []time.Duration{365 * wholeDay, 20 * wholeDay, -31 * wholeDay} {
		host := hostWith(t, career.New(1))
		host.Saves = new(save.Memory)
		if err := host.Saves.Write("profile.json", must.Get(os.ReadFile("testdata/profile-sovereign.json"))); err != nil {
			t.Fatal(err)
		}
		right := time.Date(2026, 12, 31, 12, 0, 0, 0, time.UTC)
		host.now = right.Add(off)
		start(t, host, "splash", phone).Close()
		host.now = right
		p := start(t, host, "splash", phone)
		s := p.state()
		if s.TP != 900 || s.Season != 1 || s.SeasonEnds != 1801106783 || s.Requiem.Wins != 9 || len(s.Cosmetics) > 0 {
			t.Errorf("%v off: %d TP in season %d, with %+v and %v", off, s.TP, s.Season, s.Requiem, s.Cosmetics)
		}
		p.Session.Send(career.Redeem{}, func(error) {})
		p.settle()
		charges := p.state().Charges
		p.pass(72 * time.Hour)
		if p.state().Charges != charges+1 {
			t.Errorf("%v off: no candle burnt down in 72 hours", off)
		}
		p.pass(28 * wholeDay)
		if s := p.state(); s.TP != 450 || s.Season != 2 {
			t.Errorf("%v off: a true absence left %d TP in season %d", off, s.TP, s.Season)
		}
	}
}

func TestADailyUnderAWrongClockCostsNeitherTheStreakNorTheDaysTry(t *testing.T) {
	p := start(t, hostWith(t, career.New(1)), "daily", desktop)
	duel := func() {
		p.tap("Play " + daily.Duel.String())
		p.carryOut(contest.Champion)
	}
	duel()
	p.pass(20 * wholeDay)
	duel()
	p.pass(-20 * wholeDay)
	if p.control("Play Duel") != nil || p.control("Copy Duel") == nil {
		t.Fatalf("the day's result has gone: %q", p.words())
	}
	p.pass(wholeDay)
	duel()
	if streak := p.Session.Saved().Daily.Streak; streak != 2 {
		t.Errorf("the streak is %d", streak)
	}
}
