package scenes

import (
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"net/http/httputil"
	"net/url"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"testing"

	"throne/game/online"
	"throne/internal/testkit/must"
	"throne/internal/testkit/servertest"
	"throne/scenes/internal/duel/arena"
	"throne/server"
	"throne/sim/career"
	"throne/sim/duel"
)

// poorLine stands between the game and a test's server. A POST always takes effect,
// but its reply can be held back or lost.
type poorLine struct {
	URL    string
	held   sync.RWMutex
	losing atomic.Bool
	posts  atomic.Int32
}

func newPoorLine(t *testing.T, s *servertest.Server) *poorLine {
	line := new(poorLine)
	proxy := httputil.NewSingleHostReverseProxy(must.Get(url.Parse(s.URL)))
	proxy.ErrorHandler = func(w http.ResponseWriter, _ *http.Request, _ error) { w.WriteHeader(http.StatusBadGateway) }
	proxy.ModifyResponse = func(reply *http.Response) error {
		if reply.Request.Method != http.MethodPost {
			return nil
		}
		line.posts.Add(1)
		line.held.RLock()
		defer line.held.RUnlock()
		if line.losing.Load() {
			return io.ErrUnexpectedEOF
		}
		return nil
	}
	front := httptest.NewServer(proxy)
	t.Cleanup(front.Close)
	permit(t, front.URL)
	line.URL = front.URL
	return line
}

// tapUnanswered taps a control whose request takes effect, and holds the reply until release.
func (l *poorLine) tapUnanswered(p *player, name string) (release func()) {
	p.t.Helper()
	l.held.Lock()
	release = sync.OnceFunc(l.held.Unlock)
	p.t.Cleanup(release)
	before := l.posts.Load()
	p.click(name)
	p.bide("request", func() bool { return l.posts.Load() > before })
	return release
}

func inOnlineHall(t *testing.T, address string) *player {
	t.Helper()
	p := atTheGate(t, address)
	p.click("JOIN", "FORGE A KING", "FORGE", "CROWN HIM")
	p.bide("hall", func() bool { return p.can("FIGHT") })
	return p
}

func (p *player) reload() *player {
	p.t.Helper()
	p.Suspend()
	p.Close()
	again := p.relaunch()
	p.t.Cleanup(again.GoOffline)
	again.settle()
	return again
}

func TestTheHallSaysThatItIsWaitingAndKeepsATactic(t *testing.T) {
	line := newPoorLine(t, startServer(t, server.Config{}))
	p := inOnlineHall(t, line.URL)
	release := line.tapUnanswered(p, "REDEEM")
	p.hear("DRAWING…")
	p.tap("REDEEM", duel.Trickster.Name(), "FIGHT")
	release()
	p.click("CONTINUE")
	p.bide("tactic", func() bool { return p.Online.State().Loadout.Tactic == duel.Trickster })
	if state := p.Online.State(); state.Draws != 1 || state.Duels != 0 {
		t.Errorf("it made %d draws and %d duels", state.Draws, state.Duels)
	}
}

func TestAResultThatCameAfterLeavingIsShownOnceInTheHall(t *testing.T) {
	for how, leave := range map[string]func(p *player, release func()) *player{
		"to the records": func(p *player, release func()) *player {
			p.click("Records")
			release()
			p.bide("answer", func() bool { return !p.Online.Busy() })
			p.click("Back")
			return p
		},
		"to the title": func(p *player, release func()) *player {
			p.click("Back", "Back")
			release()
			p.click("Online", "ENTER THE HALL")
			return p
		},
		"by a reload": func(p *player, release func()) *player {
			p = p.reload()
			release()
			p.click("ENTER THE HALL")
			return p
		},
	} {
		for button, through := range map[string][]string{"REDEEM": {"CONTINUE"}, "FIGHT": {"SKIP", "CONTINUE"}} {
			t.Run(button+" "+how, func(t *testing.T) {
				line := newPoorLine(t, startServer(t, server.Config{}))
				p := inOnlineHall(t, line.URL)
				p = leave(p, line.tapUnanswered(p, button))
				if p.wait(0.5); p.can("FIGHT") {
					t.Fatal("the hall shows no result")
				}
				p.click(through...)
				p.bide("hall", func() bool { return p.can("FIGHT") })
				p = p.reload()
				p.click("ENTER THE HALL")
				if p.wait(0.5); !p.can("FIGHT") {
					t.Errorf("it is shown again: %v", p.screens())
				}
			})
		}
	}
}

func TestAnOnlineDuelOutlastsAReload(t *testing.T) {
	p := inOnlineHall(t, startServer(t, server.Config{}).URL)
	p.click("FIGHT")
	p.bide("duel", func() bool { return p.ReplayCode() != "" })
	code := p.ReplayCode()
	p = p.reload()
	if _, ok := p.scene().Screen.(*arena.Screen); !ok || p.ReplayCode() != code {
		t.Fatalf("it came back to %v", p.screens())
	}
	p.click("SKIP")
	p.wait(5)
	p = p.reload()
	p.wait(0.5)
	p.expect(" wins", "TP")
	p.click("CONTINUE", "ENTER THE HALL")
	p.wait(0.5)
	if !p.can("FIGHT") || p.Online.State().Duels != 1 || p.state().Forged() {
		t.Errorf("it led to %v, after %d duels", p.screens(), p.Online.State().Duels)
	}
}

func crownedClient(t *testing.T, address string) *online.Client {
	c := must.Get(online.New(address, online.NewToken()))
	must.Get(c.Register(t.Context(), ""))
	must.Get(c.Do(t.Context(), career.Forge{}))
	must.Get(c.Do(t.Context(), career.Crown{Name: "Bede"}))
	return c
}

func TestARankedRevengeFromTheInfirmaryOffersEnergy(t *testing.T) {
	var clock servertest.Clock
	s := startServer(t, server.Config{Now: clock.Now, Dice: servertest.Dice(1)})
	p := inOnlineHall(t, s.URL)
	p.click("Back")
	own := p.Online.Client()
	must.Get(own.Do(t.Context(), career.SetLoadout{}))
	// He fights unarmed until he has lost, and new Kings then attack until one has beaten his.
	mending := func() bool {
		state := must.Get(own.Career(t.Context())).State
		return state.InfirmaryLeft(state.Clock) > 0
	}
	ranked := func() int {
		return slices.IndexFunc(must.Get(own.Inbox(t.Context())), func(d online.Defence) bool { return d.Revenge == online.RankedRevenge })
	}
	for tries := 0; !mending() || ranked() < 0; tries++ {
		if tries > 200 {
			t.Fatalf("at %d TP he never has a ranked revenge while he is mending", must.Get(own.Career(t.Context())).State.TP)
		}
		fighter := own
		if mending() {
			fighter = crownedClient(t, s.URL)
		}
		won := must.Get(fighter.Do(t.Context(), career.Fight{})).Bout.Won
		if fighter != own && !won { // or the next might be matched with him
			must.Do(fighter.DeleteAccount(t.Context()))
		}
	}
	p.bide("infirmary", func() bool {
		p.Online.Refresh()
		return p.Online.State().InfirmaryLeft(p.Online.Now()) > 0
	})
	before := *p.Online.State()
	p.click("Inbox", fmt.Sprintf("Revenge %d", ranked()+1), "Fight")
	p.hear("Spend 1 of your")
	p.click("Fight", "SKIP", "CONTINUE")
	if after := p.Online.State(); after.Duels != before.Duels+1 || after.Energy != before.Energy-1 {
		t.Errorf("duels went from %d to %d, and energy from %d to %d", before.Duels, after.Duels, before.Energy, after.Energy)
	}
}

func TestTheOnlineReliquarySaysWhomItsChancesAreAgainst(t *testing.T) {
	s := startServer(t, server.Config{Dice: servertest.Dice(1)})
	p := inOnlineHall(t, s.URL)
	says := func(phrase string) {
		t.Helper()
		p.bide(phrase, func() bool { return strings.Contains(strings.ToLower(p.words()), phrase) })
	}
	p.click("Relics")
	says("vs house")
	rival := must.Get(crownedClient(t, s.URL).Career(t.Context())).State.Player()
	p.click("Back", "Relics")
	says(fmt.Sprintf("%d%% vs players", (100 * chanceAgainst(p.Online.State().King(), []career.Contender{rival})).Round()))
	p.checkPage("the online Reliquary")
}

func TestASignInThatIsCutShortWorksAtTheNextTry(t *testing.T) {
	s := startServer(t, server.Config{})
	line := newPoorLine(t, s)
	owner := crownedClient(t, s.URL)
	code := must.Get(owner.LinkCode(t.Context())).Code
	p := atTheGate(t, line.URL)
	line.losing.Store(true)
	p.click("I have an account")
	p.answer(code, "Sign in")
	p.bide("request", func() bool { return line.posts.Load() > 0 })
	p = p.reload()
	line.losing.Store(false)
	p.click("I have an account")
	p.answer(code, "Sign in")
	p.hear(must.Get(owner.Account(t.Context())).Name)
}

func TestTheGateKeepsTheAddressAfterSigningOut(t *testing.T) {
	s := startServer(t, server.Config{})
	p := joined(t, s, "Ann")
	p.click("Account", "Make a recovery code", "Copy recovery code", "Sign out", "Sign out")
	recovery := p.host.clipboard
	p.hear("Signed out")
	p.checkPage("the gate after signing out")
	p.click("Back", "Online", "I have an account")
	p.answer("AAAAA-AAAAA", "Sign in")
	p.hear("link code is wrong")
	p.answer(recovery, "Sign in")
	p.hear("Ann")

	p.click("Account", "Sign out", "Sign out", "Forget 1", "Back", "Online")
	p.expect("Enter an address")
}
