package scenes

import (
	"fmt"
	"slices"
	"testing"

	"throne/decks"
	"throne/internal/daily"
	"throne/internal/save"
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

func (p *player) keepDynasties(all ...save.Dynasty) {
	for _, d := range all {
		p.Session.Keep(d, func(error) {})
	}
	p.settle()
}

func (p *player) replayATurningPoint() {
	p.t.Helper()
	p.tap("Turning points", fmt.Sprint("Replay from ", p.reign().Hindsight().TurningPoints[0].Was.Year))
}

func TestAReignBegunFromADailyOrAReplayIsKept(t *testing.T) {
	own := sample.HistoryUntil(3, sample.AtRebellion)
	opens := map[string]func(p *player){
		"a replay": func(p *player) { p.paste(replay.ReignCode(sample.HistoryUntil(1, nil))) },
		"a daily": func(p *player) {
			c := daily.Challenge{Day: daily.DayOf(p.host.now), Mode: daily.Reign}
			nearly := sample.HistoryUntil(c.Seed(), func(r *reign.Reign) bool { return r.Year() == 1087 })
			p.Session.Amend(func(s *save.Profile) {
				s.Daily = save.Daily{Day: int32(c.Day), Streak: 1, Reign: new(save.ReignOf(nearly))}
			}, func(error) {})
			p.tap("Daily", "Play Reign")
			p.rule(p.tap, playtest.Historical, -1)
		},
	}
	begins := map[string]func(p *player){
		"an heir":     func(p *player) { p.tap("Dynasty", "Succeed") },
		"Replay from": (*player).replayATurningPoint,
	}
	for from, open := range opens {
		for what, begin := range begins {
			t.Run(what+" from "+from, func(t *testing.T) {
				host := hostWith(t, career.New(1))
				p := start(t, host, "splash", laptop)
				p.keepDynasties(reignui.Founded(own))
				open(p)
				try := p.Session.Saved().Daily.Attempt(daily.Reign)
				begin(p)
				p.rule(p.tap, playtest.Historical, 1)
				want := p.reign().Hash()

				p = start(t, host, "monarchs", laptop)
				p.tap("Replay william-i")
				if p.reign().Hash() != want {
					t.Error("the new reign was not kept")
				}
				p.tap("Leave", "Continue william-i")
				if p.reign().Hash() != own.Hash() || !slices.Equal(p.Session.Saved().Daily.Attempt(daily.Reign), try) {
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
	p := start(t, hostWith(t, career.New(1)), "splash", laptop)
	p.keepDynasties(reignui.Founded(first), line)
	p.tap("REIGN")
	for range 2 {
		p.tap("Replay william-i")
		p.replayATurningPoint()
		p.tap("Leave")
	}
	p.checkPage("a ruler with three replays")
	p.tap("Replay william-i")
	p.replayATurningPoint()
	p.expect("Replace a replay?", heir.Deck().Title)
	p.tap("Replace it", "Leave", "Replay william-i")
	if p.reign().Hash() != heir.Hash() || len(p.Session.Annals().Dynasties) != 4 {
		t.Errorf("the heir's reign has %d answers of %d", len(p.reign().Moves()), len(heir.Moves()))
	}
}

func TestAWillCannotBeRewrittenAsItStands(t *testing.T) {
	p := start(t, hostWith(t, career.New(1)), "splash", laptop)
	r := sample.HistoryUntil(1, func(r *reign.Reign) bool {
		return r.Card().Responses[min(1, len(r.Card().Responses)-1)].ID == "rewrite"
	})
	p.keepDynasties(reignui.Founded(r))
	p.tap("REIGN", "Continue william-i", "Rewrite the will", "Who takes England? Rufus", "Who takes Normandy? Robert", "Confirm")
	if p.reign().Hash() != r.Hash() {
		t.Fatal("the same will was paid for")
	}
	p.tap("Who takes England? Henry", "Confirm")
	if p.reign().Hash() == r.Hash() {
		t.Error("a new will was refused")
	}
}
