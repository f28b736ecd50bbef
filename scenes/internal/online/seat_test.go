package online_test

import (
	"net/http"
	"net/http/httptest"
	"net/http/httputil"
	"net/url"
	"slices"
	"strings"
	"sync"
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
	"throne/scenes/internal/drive"
	"throne/scenes/internal/enginetest"
	"throne/scenes/internal/kingart"
	"throne/scenes/internal/sample"
	"throne/server"
	"throne/server/api"
	"throne/sim/career"
	"throne/sim/phalanx/bot"
)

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
		s := drive.StartServer(t, server.Config{})
		host := drive.Joined(t, s, "Ann")
		code := host.Invite()
		host = host.Reopened(reload)
		host.AwaitText(code)
		sitDown(t, friend(t, s), code)
		host.AwaitText("Passes")
		host = host.Reopened(reload)
		host.Click("Back", "Leave")
		host.Wait(4) // two looks at the seat
		if host.Offers("Resign") || host.Reopened(false).RemembersSeat() {
			t.Errorf("he is brought back to a table that he chose to leave: %v", host.Screens())
		}
	}
}

func TestAHostWhoComesBackTooLateIsToldWhatHappened(t *testing.T) {
	for want, friendCame := range map[string]bool{"closed while you were away": false, "CALLED OFF": true} {
		var clock servertest.Clock
		s := drive.StartServer(t, server.Config{Now: clock.Now})
		host := drive.Joined(t, s, "Ann")
		code := host.Invite()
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
		host = host.Reopened(false)
		host.AwaitText(want)
		host.CheckPage(want)
		if len(host.Archive.Library()) > 0 || host.RemembersSeat() || strings.Contains(host.Words(), "resigned") {
			t.Errorf("it says %q, and keeps %v", host.Words(), host.Archive.Library())
		}
	}
}

func TestAGuestsLinkSurvivesAReload(t *testing.T) {
	s := drive.StartServer(t, server.Config{})
	seat := must.Get(friend(t, s).Seek(t.Context(), online.Seek{Venue: online.Invite}))
	guest := drive.Start(t, drive.HostOnDisk(t, career.New(1)), "splash", drive.Phone)
	guest.Paste(s.URL + "/#join-" + seat.Waiting.Code)
	guest = guest.Reopened(true)
	s.Restart()
	guest.Click("JOIN")
	guest.AwaitText("No clock runs until Bede comes")
	guest.CheckPage("a table that waits")
	guest.Click("Back", "Call it off")
	guest.AwaitText("CALLED OFF")

	// One who has an account there may be reloaded before the server answers.
	seat = must.Get(friend(t, s).Seek(t.Context(), online.Seek{Venue: online.Invite}))
	s.Stop()
	guest.Paste(s.URL + "/#join-" + seat.Waiting.Code)
	guest = guest.Reopened(true)
	s.Restart()
	guest.AwaitText("No clock runs until Bede comes")
}

func TestAMatchThatBeginsOpensOverAnyScreenAndLosesNothing(t *testing.T) {
	s := drive.StartServer(t, server.Config{})
	host := drive.Joined(t, s, "Ann")
	code := host.Invite()
	s.Stop()
	host.AwaitText("Reconnecting")
	host.Click("Cancel", "Back", "PHALANX", "Greedy") // the server never hears of it
	host.Contest(bot.Greedy, 2)
	before, hash := host.Screens(), host.Ledger().Hash()
	s.Restart()
	sitDown(t, friend(t, s), code)
	host.AwaitText("Bede")
	host.Click("Resign", "Resign", "Leave")
	if !slices.Equal(host.Screens(), before) || host.Ledger().Hash() != hash || host.Online != nil {
		t.Errorf("he came back to %v, not %v", host.Screens(), before)
	}
}

func TestACoveredPageComesToTheTopWhenTheOpponentComes(t *testing.T) {
	s := drive.StartServer(t, server.Config{})
	host := drive.Joined(t, s, "Ann")
	code := host.Invite()
	host.Paste(modes.DuelReplay(sample.Exhibition(1, kingart.Aurelian, kingart.Maelor), "Shared").Text)
	guest := drive.Joined(t, s, "Bede")
	guest.Click("Enter a code")
	guest.Answer(code, "Join")
	guest.AwaitText("No clock runs until Ann comes")
	guest.Click("Rules")

	host.AwaitText("Passes")
	guest.Until("table", func() bool { return guest.Offers("Resign") })
	host.Click("Resign", "Resign", "Leave", "Copy code")
}

func TestAMissedMoveIsShownAsMissed(t *testing.T) {
	var clock servertest.Clock
	s := drive.StartServer(t, server.Config{Now: clock.Now})
	p := drive.Joined(t, s, "Ann")
	bede := friend(t, s)
	id := sitDown(t, bede, p.Invite()).Match.ID
	p.AwaitText("Passes")
	for _, warning := range []string{"A third miss loses", "One more miss loses", "Bede wins: Ann ran out of time."} {
		if u := must.Get(bede.Look(t.Context(), id)); u.View.ToMove() {
			must.Do(bede.Move(t.Context(), &u, bot.Greedy.Choose(u.View, 1)))
		}
		clock.Advance(server.DefaultMoveTime)
		p.AwaitText(warning)
		p.CheckPage(warning)
	}
	p.Click("Leave", "Past matches")
	p.AwaitText("Lost on time")

	p = drive.Start(t, p.Device, "library", drive.Phone)
	p.Tap("Replay 1")
	for range 7 {
		p.Tap("Step on")
	}
	p.Wait(2)
	p.Expect("Ann ran out of time")
}

func TestPlayOnlineOpensOnPhalanxsPanel(t *testing.T) {
	s := drive.StartServer(t, server.Config{})
	p := drive.Joined(t, s, "Ann")
	p.Click("Back", "PHALANX", "Play online")
	p.AwaitText("RANKED MATCH")
	ranked, duel := p.Control("RANKED MATCH"), p.Control("FORGE A KING")
	if !ranked.Focused() || ranked.Rect.Y > duel.Rect.Y {
		t.Errorf("Phalanx is at %v, and Duel at %v", ranked.Rect, duel.Rect)
	}
	p.CheckPage("the court")
}

func TestAScreenshotOfAnInvitationScans(t *testing.T) {
	enginetest.NeedDisplay(t)
	p := drive.Joined(t, drive.StartServer(t, server.Config{}), "Ann")
	p.Invite()
	p.Click("Copy link")
	p.Wait(2)
	for _, v := range []game.Viewport{{Width: 360, Height: 640, Density: 1}, drive.Desktop} {
		p.Resize(v)
		p.Settle()
		screen := ebiten.NewImage(v.Width, v.Height)
		t.Cleanup(screen.Deallocate)
		bitmap := must.Get(gozxing.NewBinaryBitmapFromImage(p.Picture(screen)))
		read, err := qrcode.NewQRCodeReader().Decode(bitmap, nil)
		if err != nil || read.GetText() != p.Device.Clipboard {
			t.Errorf("at %d pixels it reads as %v, %v, and not as %s", v.Width, read, err, p.Device.Clipboard)
		}
	}
}

// waitingBehindASlowLine returns a guest at a table whose host has not come. His move
// reaches the server only in release, which returns once that has answered.
func waitingBehindASlowLine(t *testing.T) (guest *drive.Player, host *online.Client, release func()) {
	s := drive.StartServer(t, server.Config{})
	released := make(chan struct{})
	answered := make(chan struct{})
	noteAnswer := sync.OnceFunc(func() { close(answered) })
	proxy := httputil.NewSingleHostReverseProxy(must.Get(url.Parse(s.URL)))
	front := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if strings.HasSuffix(r.URL.Path, "/moves") {
			defer noteAnswer()
			select {
			case <-released:
			case <-t.Context().Done():
			}
		}
		proxy.ServeHTTP(w, r)
	}))
	t.Cleanup(front.Close)
	drive.Permit(t, front.URL)

	host = friend(t, s)
	seat := must.Get(host.Seek(t.Context(), online.Seek{Venue: online.Invite}))
	guest = drive.Start(t, drive.HostOnDisk(t, career.New(1)), "splash", drive.Phone)
	guest.Paste(front.URL + "/#join-" + seat.Waiting.Code)
	guest.Click("JOIN")
	guest.AwaitText("No clock runs until Bede comes")
	return guest, host, func() {
		close(released)
		<-answered
	}
}

func TestATableCanBeLeftWhileCallingItOffIsUnanswered(t *testing.T) {
	guest, _, release := waitingBehindASlowLine(t)
	guest.Click("Back", "Call it off")
	guest.AwaitText("Calling the match off")
	guest.Click("Back")
	if guest.Asked() || guest.Offers("Resign") {
		t.Fatalf("he is held at %q", guest.Words())
	}
	release()
	guest.AwaitText("CALLED OFF")
}

func TestCallingOffIsNoResignationIfTheOpponentComesMeanwhile(t *testing.T) {
	guest, host, release := waitingBehindASlowLine(t)
	guest.Click("Back", "Call it off")
	id := must.Get(host.Seat(t.Context())).Match
	must.Get(host.Look(t.Context(), id))
	release()
	if result := must.Get(host.Look(t.Context(), id)).Match.Result; result != nil {
		t.Fatalf("the match has ended with %+v", result)
	}
	guest.Until("start", func() bool { return !strings.Contains(guest.Words(), "Calling the match off") })
	guest.Click("Back")
	guest.Expect("Leave the table?")
}
