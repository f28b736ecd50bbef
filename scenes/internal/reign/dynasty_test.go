package reign_test

import (
	"slices"
	"testing"

	"throne/decks"
	"throne/internal/daily"
	"throne/internal/save"
	"throne/scenes/internal/drive"
	reignui "throne/scenes/internal/reign"
	"throne/scenes/internal/sample"
	"throne/sim/career"
	"throne/sim/reign"
	"throne/sim/reign/playtest"
	"throne/sim/replay"
)

func playedOut(r *reign.Reign) *reign.Reign {
	for mind := playtest.Historical.Begin(r.Seed()); r.Phase() != reign.Ended; {
		_ = r.Play(mind.Choose(r)) // a player gives only legal answers
	}
	return r
}

func TestAReignBegunFromADailyOrAReplayIsKept(t *testing.T) {
	own := sample.HistoryUntil(3, sample.AtRebellion)
	opens := map[string]func(p *drive.Player){
		"a replay": func(p *drive.Player) { p.Paste(replay.ReignCode(sample.HistoryUntil(1, nil))) },
		"a daily": func(p *drive.Player) {
			c := daily.Challenge{Day: daily.DayOf(p.Device.Time), Mode: daily.Reign}
			nearly := sample.HistoryUntil(c.Seed(), func(r *reign.Reign) bool { return r.Year() == 1087 })
			p.Session.Amend(func(s *save.Profile) {
				s.Daily = save.Daily{Day: int32(c.Day), Streak: 1, Reign: new(save.ReignOf(nearly))}
			}, func(error) {})
			p.Tap("Daily", "Play Reign")
			p.Rule(p.Tap, playtest.Historical, -1)
		},
	}
	begins := map[string]func(p *drive.Player){
		"an heir":     func(p *drive.Player) { p.Tap("Dynasty", "Succeed") },
		"Replay from": (*drive.Player).ReplayATurningPoint,
	}
	for from, open := range opens {
		for what, begin := range begins {
			t.Run(what+" from "+from, func(t *testing.T) {
				host := drive.HostWith(t, career.New(1))
				p := drive.Start(t, host, "splash", drive.Laptop)
				p.KeepDynasties(reignui.Founded(own))
				open(p)
				try := p.Session.Saved().Daily.Attempt(daily.Reign)
				begin(p)
				p.Rule(p.Tap, playtest.Historical, 1)
				want := p.Reign().Hash()

				p = drive.Start(t, host, "monarchs", drive.Laptop)
				p.Tap("Replay william-i")
				if p.Reign().Hash() != want {
					t.Error("the new reign was not kept")
				}
				p.Tap("Leave", "Continue william-i")
				if p.Reign().Hash() != own.Hash() || !slices.Equal(p.Session.Saved().Daily.Attempt(daily.Reign), try) {
					t.Error("it took the place of another")
				}
			})
		}
	}
}

func TestReplayFromKeepsTheReignThatItBranches(t *testing.T) {
	first := sample.HistoryUntil(1, nil)
	heir := playedOut(reign.Begin(decks.BuiltIn(first.Heirs()[0].Deck), 2, first.Legacy(first.Heirs()[0])))
	line := reignui.Founded(first).Succeeded(save.ReignOf(heir))
	line.Replay = true
	p := drive.Start(t, drive.HostWith(t, career.New(1)), "splash", drive.Laptop)
	p.KeepDynasties(reignui.Founded(first), line)
	p.Tap("REIGN")
	for range 2 {
		p.Tap("Replay william-i")
		p.ReplayATurningPoint()
		p.Tap("Leave")
	}
	p.CheckPage("a ruler with three replays")
	p.Tap("Replay william-i")
	p.ReplayATurningPoint()
	p.Expect("Replace a replay?", heir.Deck().Title)
	p.Tap("Replace it", "Leave", "Replay william-i")
	if p.Reign().Hash() != heir.Hash() || len(p.Session.Annals().Dynasties) != 4 {
		t.Errorf("the heir's reign has %d answers of %d", len(p.Reign().Moves()), len(heir.Moves()))
	}
}

func TestAWillCannotBeRewrittenAsItStands(t *testing.T) {
	p := drive.Start(t, drive.HostWith(t, career.New(1)), "splash", drive.Laptop)
	r := sample.HistoryUntil(1, func(r *reign.Reign) bool {
		return r.Card().Responses[min(1, len(r.Card().Responses)-1)].ID == "rewrite"
	})
	p.KeepDynasties(reignui.Founded(r))
	p.Tap("REIGN", "Continue william-i", "Rewrite the will", "Who takes England? Rufus", "Who takes Normandy? Robert", "Confirm")
	if p.Reign().Hash() != r.Hash() {
		t.Fatal("the same will was paid for")
	}
	p.Tap("Who takes England? Henry", "Confirm")
	if p.Reign().Hash() == r.Hash() {
		t.Error("a new will was refused")
	}
}
