package scenes

import (
	"encoding/json"
	"fmt"
	"net/http"
	"net/http/httptest"
	"regexp"
	"runtime/pprof"
	"strings"
	"testing"
	"time"

	"throne/game/online"
	"throne/internal/input"
	"throne/internal/testkit/servertest"
	"throne/server"
	"throne/server/api"
	"throne/sim/career"
	"throne/sim/duel"
	"throne/sim/replay"
)

// bide plays on, in real time, until something is so.
func (p *player) bide(what string, holds func() bool) {
	p.t.Helper()
	for deadline := time.Now().Add(3 * time.Minute); !holds() || !p.Settled(); p.wait(0.05) {
		if time.Sleep(time.Millisecond); time.Now().After(deadline) {
			p.t.Fatalf("there is still no %s; the screen says %q", what, p.words())
		}
	}
}

func (p *player) hear(phrase string) {
	p.t.Helper()
	p.bide(phrase, func() bool { return strings.Contains(p.words(), phrase) })
}

func (p *player) can(name string) bool { return p.control(name) != nil && !p.control(name).Disabled }

// click taps each control once a server has let it appear.
func (p *player) click(names ...string) {
	p.t.Helper()
	for _, name := range names {
		p.bide(name, func() bool { return p.can(name) })
		p.tap(name)
	}
}

// answer pastes text into the question that is open.
func (p *player) answer(text, verb string) {
	p.t.Helper()
	p.host.clipboard = text
	p.click("Paste", verb)
}

func atTheGate(t *testing.T, address string) *player {
	t.Helper()
	p := start(t, hostOnDisk(t, career.New(1)), "splash", phone)
	t.Cleanup(p.GoOffline)
	p.tap("Online", "Enter an address")
	p.answer(address, "OK")
	return p
}

func joined(t *testing.T, s *servertest.Server, name string) *player {
	t.Helper()
	p := atTheGate(t, s.URL)
	p.click("JOIN", "Account", "Rename")
	p.answer(name, "Rename")
	p.hear("Devices signed in")
	p.hear(name)
	p.click("Back")
	return p
}

func (p *player) checkPage(what string) {
	p.t.Helper()
	p.checkLayout(what)
	p.Resize(phone)
	p.settle()
}

func TestADefenderFindsTheSameFightAndTakesRevenge(t *testing.T) {
	var clock servertest.Clock
	s := startServer(t, server.Config{Now: clock.Now, Dice: servertest.Dice(1)})
	attacker, defender := joined(t, s, "Ann"), joined(t, s, "Bede")
	attacker.checkPage("the court with no King")
	duelOnce := func(p *player) {
		clock.Advance(time.Hour)
		p.Online.Refresh()
		p.bide("healing", func() bool { return p.Online.State().InfirmaryLeft(p.Online.Now()) == 0 })
		p.click("FIGHT", "SKIP", "CONTINUE")
	}
	for _, p := range []*player{defender, attacker} {
		p.click("FORGE A KING", "FORGE", "CROWN HIM")
		p.hear("Online")
		duelOnce(p)
	}
	met := func() (career.Bout, bool) {
		b, _ := attacker.Online.State().LastBout()
		return b, b.Sides[duel.B].King == defender.Online.State().King()
	}
	bout, ok := met()
	for tries := 0; !ok; bout, ok = met() {
		if duelOnce(attacker); tries > 30 {
			t.Fatal("the two Kings are never matched")
		}
		tries++
	}
	if attacker.state().Forged() {
		t.Error("playing online has touched the local career")
	}

	defender.click("Back")
	defender.bide("news", func() bool { return defender.Online.Unread() > 0 })
	defender.checkPage("the court")
	defender.click("Inbox")
	defender.hear(attacker.Online.State().Name)
	defender.checkPage("the inbox")
	defender.click("Watch 1", "Copy code")
	if want := string(replay.DuelFile(bout.Fight())); defender.host.clipboard != want {
		t.Errorf("the defender watched %s, not %s", defender.host.clipboard, want)
	}
	clock.Advance(time.Hour)
	defender.click("Back", "Revenge 1", "Fight", "SKIP", "CONTINUE")
	defender.bide("a spent revenge", func() bool { return defender.control("Revenge 1") != nil && !defender.can("Revenge 1") })
	defender.click("Back", "Top 100")
	defender.hear(attacker.Online.State().Name)
	defender.checkPage("the top 100")
	defender.click("Back", "Back", "DUEL")
	if defender.Online != nil || defender.control("FORGE") == nil {
		t.Errorf("the local career is not back: %q", defender.words())
	}
}

// playOn has each player press Confirm whenever he can, until something is so.
func playOn(what string, holds func() bool, players ...*player) {
	players[0].t.Helper()
	players[0].bide(what, func() bool {
		for _, p := range players {
			if p.wait(0.05); p.control("Leave") == nil {
				p.press(input.Keyboard, input.Confirm)
			}
		}
		return holds()
	})
}

var drawPile = regexp.MustCompile(`Draw (\d+)`)

func (p *player) hasDrawnTo(cards int) bool {
	var pile int
	found := drawPile.FindStringSubmatch(p.words())
	return found != nil && json.Unmarshal([]byte(found[1]), &pile) == nil && pile <= cards
}

func TestARankedMatchOutlastsARestartAndAKill(t *testing.T) {
	var clock servertest.Clock
	s := startServer(t, server.Config{Now: clock.Now, Dice: servertest.Dice(2)})
	ann, bede, watcher := joined(t, s, "Ann"), joined(t, s, longestName), joined(t, s, "Cuthbert")
	ann.click("RANKED MATCH")
	ann.hear("Finding a foe")
	ann.checkPage("the queue")
	bede.click("RANKED MATCH")
	ann.hear(longestName)
	bede.hear("Ann")
	ann.checkPage("a table with a clock")
	bede.checkPage("a table with a clock")

	watcher.click("Find a table")
	watcher.hear("Ann")
	watcher.checkPage("the tables")
	watcher.click(watcher.scene().Controls().Shown()[0].Name)
	watcher.hear("three turns late")
	playOn("draw", func() bool { return ann.hasDrawnTo(39) }, ann, bede)

	s.Stop()
	ann.hear("connection has dropped")
	s.Restart()
	playOn("draw", func() bool { return ann.hasDrawnTo(37) }, ann, bede)
	watcher.hear("Passes")
	for _, c := range watcher.scene().Controls().Shown() {
		if strings.Contains(c.Name, " of ") || c.Name == "Resign" {
			t.Errorf("a spectator is offered %q", c.Name)
		}
	}

	bede.Suspend()
	bede.Close()
	bede = bede.relaunch()
	t.Cleanup(bede.GoOffline)
	bede.hear("Passes")
	playOn("verdict", func() bool { return ann.can("Leave") && bede.can("Leave") }, ann, bede)
	ann.expect("Your rating goes from 1500")
	watcher.hear("wins")
	if a, b := ann.Archive.Library(), bede.Archive.Library(); len(a) != 1 || len(b) != 1 || a[0].Text != b[0].Text {
		t.Errorf("the players kept %+v and %+v", a, b)
	}
	ann.click("Proof")
	ann.expect("add up")
	ann.click("Back", "Leave", "Leaderboard")
	ann.hear("Won 1, drew 0, lost 0")
	ann.checkPage("the leaderboard")
	ann.click("Back", "Past matches")
	ann.hear(longestName)
	ann.checkPage("past matches")
	ann.click("Watch 1", "Step on")
}

func TestAnInvitationsLinkLeadsToTheTableButJoinsNothingUnasked(t *testing.T) {
	s := startServer(t, server.Config{})
	host := joined(t, s, "Ann")
	host.click("Open a table", "Cancel", "Invite a friend", "Copy link")
	host.checkPage("an invitation")

	guest := start(t, hostOnDisk(t, career.New(1)), "splash", phone)
	t.Cleanup(guest.GoOffline)
	guest.paste(host.host.clipboard)
	if known, _ := (online.Keyring{Storage: guest.host.Saves}).Servers(); len(known) > 0 {
		t.Fatal("following a link joined its server")
	}
	guest.click("JOIN")
	guest.hear("Passes")
	host.click("Resign", "Resign")
	guest.hear("Ann resigned")
	if strings.Contains(guest.words(), "rating") {
		t.Errorf("an invitation was rated: %q", guest.words())
	}

	host.click("Leave", "Enter a code")
	host.answer("AAAA-AAAA", "Join")
	host.bide("refusal", func() bool { return host.can("Join") })
	host.checkPage("a wrong code")
	host.click("Close", "Open a table", "Copy link")
	guest.click("Leave", "Enter a code")
	guest.answer(host.host.clipboard, "Join")
	guest.hear("Passes")
	host.hear("Passes")
	guest.click("Back", "Leave", "RETURN TO MATCH", "Resign")
}

func TestAnAccountMovesBetweenDevicesAndCanBeDeleted(t *testing.T) {
	s := startServer(t, server.Config{})
	first := joined(t, s, "Ann")
	signIn := func(code string) *player {
		p := atTheGate(t, s.URL)
		p.click("I have an account")
		p.answer(code, "Sign in")
		return p
	}
	first.click("Account", "Make a link code", "Copy link code")
	second := signIn(strings.ToLower(first.host.clipboard))
	second.hear("Ann")
	late := signIn(first.host.clipboard)
	late.bide("refusal", func() bool { return late.can("Sign in") })
	late.expect("code")

	first.click("Make a recovery code", "Copy recovery code")
	first.checkPage("the account")
	third := signIn(first.host.clipboard)
	third.hear("Ann")
	second.click("Inbox")
	second.hear("No answer")
	second.click("Back")
	second.hear("Signed out")
	second.checkPage("being signed out")
	second.click("Sign in again", "I have an account")

	third.click("Account", "Delete account", "Delete it")
	third.hear("Join a server")
	for _, p := range []*player{second, third, late} {
		if known, _ := (online.Keyring{Storage: p.host.Saves}).Servers(); len(known) > 0 {
			t.Errorf("a token that is no account's was kept: %+v", known)
		}
	}
}

func TestTheGateSaysWhyAnAddressWillNotDo(t *testing.T) {
	for want, handler := range map[string]http.HandlerFunc{
		"not the address of a Throne server": http.NotFound,
		"update the game": func(w http.ResponseWriter, _ *http.Request) {
			w.Header().Set(api.TimeHeader, fmt.Sprint(time.Now().UnixMilli()))
			_ = json.NewEncoder(w).Encode(api.Hello{Game: "throne", Protocol: api.Protocol + 1})
		},
	} {
		other := httptest.NewServer(handler)
		t.Cleanup(other.Close)
		permit(t, other.URL)
		p := atTheGate(t, other.URL)
		p.click("JOIN")
		p.hear(want)
		p.checkPage(want)
	}
	p := atTheGate(t, "ftp://throne.example.org")
	p.expect("https://")
	p.checkPage("a wrong address")
}

func TestTheCourtWaitsOutAServerThatIsDown(t *testing.T) {
	s := startServer(t, server.Config{})
	p := joined(t, s, "Ann")
	p.click("Back")
	s.Stop()
	p.click("Online")
	p.hear("keeps trying")
	p.checkPage("a server that is down")
	s.Restart()
	p.click("RANKED MATCH")
}

func TestALinkThatClosesATableAlsoStopsFollowingIt(t *testing.T) {
	s := startServer(t, server.Config{})
	ann, bede, watcher := joined(t, s, "Ann"), joined(t, s, "Bede"), joined(t, s, "Cuth")
	followed := func() int {
		var stacks strings.Builder
		_ = pprof.Lookup("goroutine").WriteTo(&stacks, 2)
		return strings.Count(stacks.String(), "online.(*Table).run(")
	}
	before := followed()
	ann.click("Open a table", "Copy link")
	bede.click("Find a table", "Join Ann")
	bede.hear("Passes")
	ann.hear("Passes")
	watcher.click("Find a table")
	watcher.bide("match", func() bool { return watcher.can("Watch Ann vs Bede") || watcher.can("Watch Bede vs Ann") })
	watcher.tap(map[bool]string{true: "Watch Ann vs Bede", false: "Watch Bede vs Ann"}[watcher.can("Watch Ann vs Bede")])
	watcher.hear("Waiting to watch")
	if followed() < 3 {
		t.Fatal("the tables cannot be counted")
	}
	for _, p := range []*player{ann, bede, watcher} {
		p.paste(s.URL)
	}
	watcher.bide("end to the following", func() bool { return followed() <= before })
}

func TestLeavingTheCourtAsItFindsAMatchLeavesIt(t *testing.T) {
	s := startServer(t, server.Config{})
	ann, bede := joined(t, s, "Ann"), joined(t, s, "Bede")
	ann.click("Open a table", "Copy link")
	bede.click("Find a table", "Join Ann")
	bede.hear("Passes")
	bede.Receive("", []byte(s.URL))
	for bede.Flush(); !bede.Online.Ready(); time.Sleep(time.Millisecond) {
		bede.Online.Update()
	}
	bede.Stack.Reveal()
	bede.step(input.State{}) // which asks for his seat
	time.Sleep(time.Second)
	if bede.press(input.Keyboard, input.Back); len(bede.screens()) != 1 {
		t.Errorf("it led to %v", bede.screens())
	}
}
