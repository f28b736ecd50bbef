package save

import (
	"strings"
	"testing"

	"throne/internal/daily"
	"throne/sim/gauntlet"
)

func TestADamagedGauntletIsNamed(t *testing.T) {
	sound := string(mustRead(t, Dir("testdata"), "profile-v3.json"))
	for _, edit := range []struct{ from, to, want string }{
		{`"stag": 2`, `"stag": 7`, `mark 7 for "stag"`},
		{"},\n\t\t\t\"height\": 1", `}, "height": 11`, "height 11"},
		{`"rival": "`, `"rival": "!`, "saved game are garbled"},
	} {
		_, err := Decode([]byte(strings.Replace(sound, edit.from, edit.to, 1)))
		if err == nil || !strings.Contains(err.Error(), edit.want) {
			t.Errorf("%s: %v", edit.to, err)
		}
	}
}

func TestADailyRunOutlastsAWrongClock(t *testing.T) {
	const today = 20_000
	record := playedRun(t, gauntlet.Daily(today)).Record()
	d := Daily{}.Played(daily.Challenge{Day: today, Mode: daily.Gauntlet}, func(d *Daily) { d.Gauntlet = &record })
	d = tryDuel(tryDuel(d, today+300), today-300)
	if on := d.On(today); on.Gauntlet != &record || !on.Begun() || d.On(today+300).Gauntlet != nil {
		t.Errorf("got %+v", d)
	}
}
