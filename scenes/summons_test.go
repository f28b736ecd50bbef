package scenes

import (
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/makiuchi-d/gozxing"
	"github.com/makiuchi-d/gozxing/qrcode"

	"throne/game"
	"throne/game/online"
	"throne/internal/modes"
	"throne/internal/testkit/must"
	"throne/internal/testkit/servertest"
	"throne/scenes/internal/enginetest"
	"throne/scenes/internal/kingart"
	"throne/scenes/internal/sample"
	"throne/server"
	"throne/server/api"
	"throne/sim/career"
	"throne/sim/phalanx/bot"
)

var tableCode = regexp.MustCompile(`[0-9A-Z]{4}-[0-9A-Z]{4}`)

// invite opens an invitation, and returns its code.
func (p *player) invite() string {
	p.t.Helper()
	p.click("Invite a friend")
	p.bide("code", func() bool { return p.can("Copy link") })
	return tableCode.FindString(p.words())
}

// reopened closes the game and opens it again. After a reload it has the way back to its screens.
func (p *player) reopened(reload bool) *player {
	p.t.Helper()
	if reload {
		p.Suspend()
	}
	p.Close()
	again := p.relaunch()
	p.t.Cleanup(again.Close)
	return again
}

// friend is a player with no screen.
func friend(t *testing.T, s *servertest.Server) *online.Client {
	t.Helper()
	c := must.Get(online.New(s.URL, online.NewToken()))
	must.Get(c.Register(t.Context(), "Bede"))
	return c
}

// sitDown has a friend join a table and come to it.
func sitDown(t *testing.T, c *online.Client, code string) online.Update {
	t.Helper()
	return must.Get(c.Look(t.Context(), must.Get(c.Join(t.Context(), code))))
}

func TestTheWaitingPageComesBackWithItsCode(t *testing.T) {
	for _, reload := range []bool{true, false} {
		s := startServer(t, server.Config{})
		host := joined(t, s, "Ann")
		code := host.invite()
		host = host.reopened(reload)
		host.hear(code)
		sitDown(t, friend(t, s), code)
		host.hear("Passes")
		host = host.reopened(reload)
		host.click("Back", "Leave")
		host.wait(4) // two looks at the seat
		if host.can("Resign") || host.reopened(false).remembersSeat() {
			t.Errorf("he is brought back to a table that he chose to leave: %v", host.screens())
		}
	}
}

func (p *player) remembersSeat() bool {
	stored, _ := p.host.Saves.Read("seat.json")
	return strings.Contains(string(stored), "http")
}

func TestAHostWhoComesBackTooLateIsToldWhatHappened(t *testing.T) {
	for want, friendCame := range map[string]bool{"closed while you were away": false, "CALLED OFF": true} {
		var clock servertest.Clock
		s := startServer(t, server.Config{Now: clock.Now})
		host := joined(t, s, "Ann")
		code := host.invite()
		host.Suspend()
		host.Close()
		bede := friend(t, s)
		if friendCame {
			sitDown(t, bede, code)
		}
		clock.Advance(api.InviteLife + time.Second)
		for must.Get(bede.Seat(t.Context())).Playing {
			time.Sleep(10 * time.Millisecond)
		}
		host = host.reopened(false)
		host.hear(want)
		host.checkPage(want)
		if len(host.Archive.Library()) > 0 || host.remembersSeat() || strings.Contains(host.words(), "resigned") {
			t.Errorf("it says %q, and keeps %v", host.words(), host.Archive.Library())
		}
	}
}

func TestAGuestsLinkSurvivesAReload(t *testing.T) {
	s := startServer(t, server.Config{})
	seat := must.Get(friend(t, s).Seek(t.Context(), online.Seek{Venue: online.Invite}))
	guest := start(t, hostOnDisk(t, career.New(1)), "splash", phone)
	guest.paste(s.URL + "/#join-" + seat.Waiting.Code)
	guest = guest.reopened(true)
	s.Restart()
	guest.click("JOIN")
	guest.hear("No clock runs until Bede comes")
	guest.checkPage("a table that waits")
	guest.click("Back", "Call it off")
	guest.hear("CALLED OFF")

	// One who has an account there may be reloaded before the server answers.
	seat = must.Get(friend(t, s).Seek(t.Context(), online.Seek{Venue: online.Invite}))
	s.Stop()
	guest.paste(s.URL + "/#join-" + seat.Waiting.Code)
	guest = guest.reopened(true)
	s.Restart()
	guest.hear("No clock runs until Bede comes")
}

func TestAMatchThatBeginsOpensOverAnyScreenAndLosesNothing(t *testing.T) {
	s := startServer(t, server.Config{})
	host := joined(t, s, "Ann")
	code := host.invite()
	s.Stop()
	host.hear("Reconnecting")
	host.click("Cancel", "Back", "PHALANX", "Greedy") // the server never hears of it
	host.contest(bot.Greedy, 2)
	before, hash := host.screens(), host.ledger().Hash()
	s.Restart()
	sitDown(t, friend(t, s), code)
	host.hear("Bede")
	host.click("Resign", "Resign", "Leave")
	if !slices.Equal(host.screens(), before) || host.ledger().Hash() != hash || host.Online != nil {
		t.Errorf("he came back to %v, not %v", host.screens(), before)
	}
}

func TestACoveredPageComesToTheTopWhenTheOpponentComes(t *testing.T) {
	s := startServer(t, server.Config{})
	host := joined(t, s, "Ann")
	code := host.invite()
	host.paste(string(modes.DuelReplay(sample.Exhibition(1, kingart.Aurelian, kingart.Maelor), "Shared").Text))
	guest := joined(t, s, "Bede")
	guest.click("Enter a code")
	guest.answer(code, "Join")
	guest.hear("No clock runs until Ann comes")
	guest.click("Rules")

	host.hear("Passes")
	guest.bide("table", func() bool { return guest.can("Resign") })
	host.click("Resign", "Resign", "Leave", "Copy code")
}

func TestAMissedMoveIsShownAsMissed(t *testing.T) {
	var clock servertest.Clock
	s := startServer(t, server.Config{Now: clock.Now})
	p := joined(t, s, "Ann")
	bede := friend(t, s)
	id := sitDown(t, bede, p.invite()).Match.ID
	p.hear("Passes")
	for _, warning := range []string{"A third miss loses", "One more miss loses", "Bede wins: Ann ran out of time."} {
		if u := must.Get(bede.Look(t.Context(), id)); u.View.ToMove() {
			must.Do(bede.Move(t.Context(), &u, bot.Greedy.Choose(u.View, 1)))
		}
		clock.Advance(server.DefaultMoveTime)
		p.hear(warning)
		p.checkPage(warning)
	}
	p.click("Leave", "Past matches")
	p.hear("Lost on time")

	p = start(t, p.host, "library", phone)
	p.tap("Replay 1")
	for range 7 {
		p.tap("Step on")
	}
	p.wait(2)
	p.expect("Ann ran out of time")
}

func TestPlayOnlineOpensOnPhalanxsPanel(t *testing.T) {
	s := startServer(t, server.Config{})
	p := joined(t, s, "Ann")
	p.click("Back", "PHALANX", "Play online")
	p.hear("RANKED MATCH")
	ranked, duel := p.control("RANKED MATCH"), p.control("FORGE A KING")
	if !ranked.Focused() || ranked.Rect.Y > duel.Rect.Y {
		t.Errorf("Phalanx is at %v, and Duel at %v", ranked.Rect, duel.Rect)
	}
	p.checkPage("the court")
}

func TestAScreenshotOfAnInvitationScans(t *testing.T) {
	enginetest.NeedDisplay(t)
	p := joined(t, startServer(t, server.Config{}), "Ann")
	p.invite()
	p.click("Copy link")
	p.wait(2)
	for _, v := range []game.Viewport{{Width: 360, Height: 640, Density: 1}, desktop} {
		p.Resize(v)
		p.settle()
		screen := ebiten.NewImage(v.Width, v.Height)
		t.Cleanup(screen.Deallocate)
		bitmap := must.Get(gozxing.NewBinaryBitmapFromImage(p.picture(screen)))
		read, err := qrcode.NewQRCodeReader().Decode(bitmap, nil)
		if err != nil || read.GetText() != p.host.clipboard {
			t.Errorf("at %d pixels it reads as %v, %v, and not as %s", v.Width, read, err, p.host.clipboard)
		}
	}
}
