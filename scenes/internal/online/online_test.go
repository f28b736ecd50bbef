package online_test

import (
	"encoding/json"
	"fmt"
	"net/http"
	"net/http/httptest"
	"runtime/pprof"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"throne/game/online"
	"throne/internal/input"
	"throne/internal/testkit/servertest"
	"throne/scenes/internal/drive"
	"throne/server"
	"throne/server/api"
	"throne/sim/career"
	"throne/sim/duel"
	"throne/sim/replay"
)

func TestADefenderFindsTheSameFightAndTakesRevenge(t *testing.T) {
	var clock servertest.Clock
	s := drive.StartServer(t, server.Config{Now: clock.Now, Dice: servertest.Dice(1)})
	attacker, defender := drive.Joined(t, s, "Ann"), drive.Joined(t, s, "Bede")
	attacker.CheckPage("the court with no King")
	duelOnce := func(p *drive.Player) {
		clock.Advance(time.Hour)
		p.Online.Refresh()
		p.Until("healing", func() bool { return p.Online.State().InfirmaryLeft(p.Online.Now()) == 0 })
		p.Click("FIGHT", "SKIP", "CONTINUE")
	}
	for _, p := range []*drive.Player{defender, attacker} {
		p.Click("FORGE A KING", "FORGE", "CROWN HIM")
		p.AwaitText("Online")
		duelOnce(p)
	}
	met := func() (career.Bout, bool) {
		b, _ := attacker.Online.State().LastBout()
		return b, b.Sides[duel.B].King == defender.Online.State().King()
	}
	bout, ok := met()
	for tries := 0; !ok; bout, ok = met() {
		duelOnce(attacker)
		if tries > 30 {
			t.Fatal("the two Kings are never matched")
		}
		tries++
	}
	if attacker.State().Forged() {
		t.Error("playing online has touched the local career")
	}

	defender.Click("Back")
	defender.Until("news", func() bool { return defender.Online.Unread() > 0 })
	defender.CheckPage("the court")
	defender.Click("Inbox")
	defender.AwaitText(attacker.Online.State().Name)
	defender.CheckPage("the inbox")
	defender.Click("Watch 1", "Copy code")
	if want := string(replay.DuelFile(bout.Fight())); defender.Device.Clipboard != want {
		t.Errorf("the defender watched %s, not %s", defender.Device.Clipboard, want)
	}
	clock.Advance(time.Hour)
	defender.Click("Back", "Revenge 1", "Fight", "SKIP", "CONTINUE")
	defender.Until("a spent revenge", func() bool { return defender.Control("Revenge 1") != nil && !defender.Offers("Revenge 1") })
	defender.Click("Back", "Top 100")
	defender.AwaitText(attacker.Online.State().Name)
	defender.CheckPage("the top 100")
	defender.Click("Back", "Back", "DUEL", "LADDER")
	if defender.Online != nil || defender.Control("FORGE") == nil {
		t.Errorf("the local career is not back: %q", defender.Words())
	}
}

// playOn has each player press Confirm whenever he can, until something is so.
func playOn(what string, holds func() bool, players ...*drive.Player) {
	players[0].T.Helper()
	players[0].Until(what, func() bool {
		for _, p := range players {
			p.Wait(0.05)
			if p.Control("Leave") == nil {
				p.PressKey(input.Keyboard, input.Confirm)
			}
		}
		return holds()
	})
}

func TestARankedMatchOutlastsARestartAndAKill(t *testing.T) {
	var clock servertest.Clock
	s := drive.StartServer(t, server.Config{Now: clock.Now, Dice: servertest.Dice(2)})
	ann, bede, watcher := drive.Joined(t, s, "Ann"), drive.Joined(t, s, drive.LongestName), drive.Joined(t, s, "Cuthbert")
	ann.Click("RANKED MATCH")
	ann.AwaitText("Finding a foe")
	ann.CheckPage("the queue")
	bede.Click("RANKED MATCH")
	ann.AwaitText(drive.LongestName)
	bede.AwaitText("Ann")
	ann.CheckPage("a table with a clock")
	bede.CheckPage("a table with a clock")

	watcher.Click("Find a table")
	watcher.AwaitText("Ann")
	watcher.CheckPage("the tables")
	watcher.Click(watcher.Scene().Controls().Shown()[0].Name)
	watcher.AwaitText("three turns late")
	playOn("draw", func() bool { return ann.HasDrawnTo(39) }, ann, bede)

	s.Stop()
	ann.AwaitText("connection has dropped")
	s.Restart()
	playOn("draw", func() bool { return ann.HasDrawnTo(37) }, ann, bede)
	watcher.AwaitText("Passes")
	for _, c := range watcher.Scene().Controls().Shown() {
		if strings.Contains(c.Name, " of ") || c.Name == "Resign" {
			t.Errorf("a spectator is offered %q", c.Name)
		}
	}

	bede.Suspend()
	bede.Close()
	bede = bede.Relaunch()
	t.Cleanup(bede.GoOffline)
	bede.AwaitText("Passes")
	playOn("verdict", func() bool { return ann.Offers("Leave") && bede.Offers("Leave") }, ann, bede)
	ann.Expect("Your rating goes from 1500")
	watcher.AwaitText("wins")
	a, b := ann.Archive.Library(), bede.Archive.Library()
	if len(a) != 1 || len(b) != 1 || a[0].Text != b[0].Text {
		t.Errorf("the players kept %+v and %+v", a, b)
	}
	ann.Click("Proof")
	ann.Expect("add up")
	ann.Click("Back", "Leave", "Leaderboard")
	ann.AwaitText("Won 1, drew 0, lost 0")
	ann.CheckPage("the leaderboard")
	ann.Click("Back", "Past matches")
	ann.AwaitText(drive.LongestName)
	ann.CheckPage("past matches")
	ann.Click("Watch 1", "Step on")
}

func TestAnInvitationsLinkLeadsToTheTableButJoinsNothingUnasked(t *testing.T) {
	s := drive.StartServer(t, server.Config{})
	host := drive.Joined(t, s, "Ann")
	host.Click("Open a table", "Cancel", "Invite a friend", "Copy link")
	host.CheckPage("an invitation")

	guest := drive.Start(t, drive.HostOnDisk(t, career.New(1)), "splash", drive.Phone)
	t.Cleanup(guest.GoOffline)
	guest.Paste(host.Device.Clipboard)
	if known, _ := (online.Keyring{Storage: guest.Device.Saves}).Servers(); len(known) > 0 {
		t.Fatal("following a link joined its server")
	}
	guest.Click("JOIN")
	guest.AwaitText("Passes")
	host.Click("Resign", "Resign")
	guest.AwaitText("Ann resigned")
	if strings.Contains(guest.Words(), "rating") {
		t.Errorf("an invitation was rated: %q", guest.Words())
	}

	host.Click("Leave", "Enter a code")
	host.Answer("AAAA-AAAA", "Join")
	host.Until("refusal", func() bool { return host.Offers("Join") })
	host.CheckPage("a wrong code")
	host.Click("Close", "Open a table", "Copy link")
	guest.Click("Leave", "Enter a code")
	guest.Answer(host.Device.Clipboard, "Join")
	guest.AwaitText("Passes")
	host.AwaitText("Passes")
	guest.Click("Back", "Leave", "RETURN TO MATCH", "Resign")
}

func TestAnAccountMovesBetweenDevicesAndCanBeDeleted(t *testing.T) {
	s := drive.StartServer(t, server.Config{})
	first := drive.Joined(t, s, "Ann")
	signIn := func(code string) *drive.Player {
		p := drive.AtLogin(t, s.URL)
		p.Click("I have an account")
		p.Answer(code, "Sign in")
		return p
	}
	first.Click("Account", "Make a link code", "Copy link code")
	second := signIn(strings.ToLower(first.Device.Clipboard))
	second.AwaitText("Ann")
	late := signIn(first.Device.Clipboard)
	late.Until("refusal", func() bool { return late.Offers("Sign in") })
	late.Expect("code")

	first.Click("Make a recovery code", "Copy recovery code")
	first.CheckPage("the account")
	third := signIn(first.Device.Clipboard)
	third.AwaitText("Ann")
	second.Click("Inbox")
	second.AwaitText("No answer")
	second.Click("Back")
	second.AwaitText("Signed out")
	second.CheckPage("being signed out")
	second.Click("Sign in again", "I have an account")

	third.Click("Account", "Delete account", "Delete it")
	third.AwaitText("Join a server")
	for _, p := range []*drive.Player{second, third, late} {
		if known, _ := (online.Keyring{Storage: p.Device.Saves}).Servers(); len(known) > 0 {
			t.Errorf("a token that is no account's was kept: %+v", known)
		}
	}
}

func TestTheLoginSaysWhyAnAddressWillNotDo(t *testing.T) {
	for want, handler := range map[string]http.HandlerFunc{
		"not the address of a Throne server": http.NotFound,
		"update the game": func(w http.ResponseWriter, _ *http.Request) {
			w.Header().Set(api.TimeHeader, fmt.Sprint(time.Now().UnixMilli()))
			_ = json.NewEncoder(w).Encode(api.Hello{Game: "throne", Protocol: api.Protocol + 1})
		},
	} {
		other := httptest.NewServer(handler)
		t.Cleanup(other.Close)
		drive.Permit(t, other.URL)
		p := drive.AtLogin(t, other.URL)
		p.Click("JOIN")
		p.AwaitText(want)
		p.CheckPage(want)
	}
	p := drive.AtLogin(t, "ftp://throne.example.org")
	p.Expect("https://")
	p.CheckPage("a wrong address")
}

func TestALinkThatClosesTheLoginAlsoEndsItsRequest(t *testing.T) {
	var asked atomic.Bool
	hungUp := make(chan struct{})
	silent := httptest.NewServer(http.HandlerFunc(func(_ http.ResponseWriter, r *http.Request) {
		asked.Store(true)
		<-r.Context().Done()
		close(hungUp)
	}))
	t.Cleanup(silent.Close)
	drive.Permit(t, silent.URL)
	other := drive.StartServer(t, server.Config{})
	p := drive.AtLogin(t, silent.URL)
	p.Click("JOIN")
	p.Until("request", asked.Load)
	p.Paste(other.URL)
	p.Settle()
	select {
	case <-hungUp:
	case <-time.After(api.LongestWait): // before the client would give up by itself
		t.Error("a late answer would still sign the player in")
	}
}

func TestTheHomeWaitsOutAServerThatIsDown(t *testing.T) {
	s := drive.StartServer(t, server.Config{})
	p := drive.Joined(t, s, "Ann")
	p.Click("Back")
	s.Stop()
	p.Click("Online")
	p.AwaitText("keeps trying")
	p.CheckPage("a server that is down")
	s.Restart()
	p.Click("RANKED MATCH")
}

func TestALinkThatClosesATableAlsoStopsFollowingIt(t *testing.T) {
	s := drive.StartServer(t, server.Config{})
	ann, bede, watcher := drive.Joined(t, s, "Ann"), drive.Joined(t, s, "Bede"), drive.Joined(t, s, "Cuth")
	followed := func() int {
		var stacks strings.Builder
		_ = pprof.Lookup("goroutine").WriteTo(&stacks, 2)
		return strings.Count(stacks.String(), "online.(*Table).run(")
	}
	before := followed()
	ann.Click("Open a table", "Copy link")
	bede.Click("Find a table", "Join Ann")
	bede.AwaitText("Passes")
	ann.AwaitText("Passes")
	watcher.Click("Find a table")
	watcher.Until("match", func() bool { return watcher.Offers("Watch Ann vs Bede") || watcher.Offers("Watch Bede vs Ann") })
	watcher.Tap(map[bool]string{true: "Watch Ann vs Bede", false: "Watch Bede vs Ann"}[watcher.Offers("Watch Ann vs Bede")])
	watcher.AwaitText("Waiting to watch")
	if followed() < 3 {
		t.Fatal("the tables cannot be counted")
	}
	for _, p := range []*drive.Player{ann, bede, watcher} {
		p.Paste(s.URL)
	}
	watcher.Until("end to the following", func() bool { return followed() <= before })
}

func TestLeavingTheHomeAsItFindsAMatchLeavesIt(t *testing.T) {
	s := drive.StartServer(t, server.Config{})
	ann, bede := drive.Joined(t, s, "Ann"), drive.Joined(t, s, "Bede")
	ann.Click("Open a table", "Copy link")
	bede.Click("Find a table", "Join Ann")
	bede.AwaitText("Passes")
	bede.Receive("", []byte(s.URL))
	for bede.Flush(); !bede.Online.Ready(); time.Sleep(time.Millisecond) {
		bede.Online.Update()
	}
	bede.Stack.Reveal()
	bede.Tick(input.State{}) // which asks for his seat
	time.Sleep(time.Second)
	bede.PressKey(input.Keyboard, input.Back)
	if len(bede.Screens()) != 1 {
		t.Errorf("it led to %v", bede.Screens())
	}
}
