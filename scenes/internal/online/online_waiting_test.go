package online_test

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
	"throne/scenes/internal/drive"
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
	drive.Permit(t, front.URL)
	line.URL = front.URL
	return line
}

// tapUnanswered taps a control whose request takes effect, and holds the reply until release.
func (l *poorLine) tapUnanswered(p *drive.Player, name string) (release func()) {
	p.T.Helper()
	l.held.Lock()
	release = sync.OnceFunc(l.held.Unlock)
	p.T.Cleanup(release)
	before := l.posts.Load()
	p.Click(name)
	p.Until("request", func() bool { return l.posts.Load() > before })
	return release
}

func inOnlineHall(t *testing.T, address string) *drive.Player {
	t.Helper()
	p := drive.AtLogin(t, address)
	p.Click("JOIN", "FORGE A KING", "FORGE", "CROWN HIM")
	p.Until("hall", func() bool { return p.Offers("FIGHT") })
	return p
}

func TestTheHallSaysThatItIsWaitingAndKeepsATactic(t *testing.T) {
	line := newPoorLine(t, drive.StartServer(t, server.Config{}))
	p := inOnlineHall(t, line.URL)
	release := line.tapUnanswered(p, "REDEEM")
	p.AwaitText("DRAWING…")
	p.Tap("REDEEM", duel.Trickster.Name(), "FIGHT")
	release()
	p.Click("CONTINUE")
	p.Until("tactic", func() bool { return p.Online.State().Loadout.Tactic == duel.Trickster })
	if state := p.Online.State(); state.Draws != 1 || state.Duels != 0 {
		t.Errorf("it made %d draws and %d duels", state.Draws, state.Duels)
	}
}

func TestAResultThatCameAfterLeavingIsShownOnceInTheHall(t *testing.T) {
	for how, leave := range map[string]func(p *drive.Player, release func()) *drive.Player{
		"to the records": func(p *drive.Player, release func()) *drive.Player {
			p.Click("Records")
			release()
			p.Until("answer", func() bool { return !p.Online.Busy() })
			p.Click("Back")
			return p
		},
		"to the title": func(p *drive.Player, release func()) *drive.Player {
			p.Click("Back", "Back")
			release()
			p.Click("Online", "ENTER THE HALL")
			return p
		},
		"by a reload": func(p *drive.Player, release func()) *drive.Player {
			p = p.Reload()
			release()
			p.Click("ENTER THE HALL")
			return p
		},
	} {
		for button, through := range map[string][]string{"REDEEM": {"CONTINUE"}, "FIGHT": {"SKIP", "CONTINUE"}} {
			t.Run(button+" "+how, func(t *testing.T) {
				line := newPoorLine(t, drive.StartServer(t, server.Config{}))
				p := inOnlineHall(t, line.URL)
				p = leave(p, line.tapUnanswered(p, button))
				p.Wait(0.5)
				if p.Offers("FIGHT") {
					t.Fatal("the hall shows no result")
				}
				p.Click(through...)
				p.Until("hall", func() bool { return p.Offers("FIGHT") })
				p = p.Reload()
				p.Click("ENTER THE HALL")
				p.Wait(0.5)
				if !p.Offers("FIGHT") {
					t.Errorf("it is shown again: %v", p.Screens())
				}
			})
		}
	}
}

func TestAnOnlineDuelOutlastsAReload(t *testing.T) {
	p := inOnlineHall(t, drive.StartServer(t, server.Config{}).URL)
	p.Click("FIGHT")
	p.Until("duel", func() bool { return p.ReplayCode() != "" })
	code := p.ReplayCode()
	p = p.Reload()
	if _, ok := p.Scene().Screen.(*arena.Screen); !ok || p.ReplayCode() != code {
		t.Fatalf("it came back to %v", p.Screens())
	}
	p.Click("SKIP")
	p.Wait(5)
	p = p.Reload()
	p.Wait(0.5)
	p.Expect(" wins", "TP")
	p.Click("CONTINUE", "ENTER THE HALL")
	p.Wait(0.5)
	if !p.Offers("FIGHT") || p.Online.State().Duels != 1 || p.State().Forged() {
		t.Errorf("it led to %v, after %d duels", p.Screens(), p.Online.State().Duels)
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
	s := drive.StartServer(t, server.Config{Now: clock.Now, Dice: servertest.Dice(1)})
	p := inOnlineHall(t, s.URL)
	p.Click("Back")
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
	p.Until("infirmary", func() bool {
		p.Online.Refresh()
		return p.Online.State().InfirmaryLeft(p.Online.Now()) > 0
	})
	before := *p.Online.State()
	p.Click("Inbox", fmt.Sprintf("Revenge %d", ranked()+1), "Fight")
	p.AwaitText("Spend 1 of your")
	p.Click("Fight", "SKIP", "CONTINUE")
	if after := p.Online.State(); after.Duels != before.Duels+1 || after.Energy != before.Energy-1 {
		t.Errorf("duels went from %d to %d, and energy from %d to %d", before.Duels, after.Duels, before.Energy, after.Energy)
	}
}

func TestTheOnlineReliquarySaysWhomItsChancesAreAgainst(t *testing.T) {
	s := drive.StartServer(t, server.Config{Dice: servertest.Dice(1)})
	p := inOnlineHall(t, s.URL)
	says := func(phrase string) {
		t.Helper()
		p.Until(phrase, func() bool { return strings.Contains(strings.ToLower(p.Words()), phrase) })
	}
	p.Click("Relics")
	says("vs house")
	rival := must.Get(crownedClient(t, s.URL).Career(t.Context())).State.Player()
	p.Click("Back", "Relics")
	says(fmt.Sprintf("%d%% vs players", (100 * drive.ChanceAgainst(p.Online.State().King(), []career.Contender{rival})).Round()))
	p.CheckPage("the online Reliquary")
}

func TestASignInThatIsCutShortWorksAtTheNextTry(t *testing.T) {
	s := drive.StartServer(t, server.Config{})
	line := newPoorLine(t, s)
	owner := crownedClient(t, s.URL)
	code := must.Get(owner.LinkCode(t.Context())).Code
	p := drive.AtLogin(t, line.URL)
	line.losing.Store(true)
	p.Click("I have an account")
	p.Answer(code, "Sign in")
	p.Until("request", func() bool { return line.posts.Load() > 0 })
	p = p.Reload()
	line.losing.Store(false)
	p.Click("I have an account")
	p.Answer(code, "Sign in")
	p.AwaitText(must.Get(owner.Account(t.Context())).Name)
}

func TestTheLoginKeepsTheAddressAfterSigningOut(t *testing.T) {
	s := drive.StartServer(t, server.Config{})
	p := drive.Joined(t, s, "Ann")
	p.Click("Account", "Make a recovery code", "Copy recovery code", "Sign out", "Sign out")
	recovery := p.Device.Clipboard
	p.AwaitText("Signed out")
	p.CheckPage("the login after signing out")
	p.Click("Back", "Online", "I have an account")
	p.Answer("AAAAA-AAAAA", "Sign in")
	p.AwaitText("link code is wrong")
	p.Answer(recovery, "Sign in")
	p.AwaitText("Ann")

	p.Click("Account", "Sign out", "Sign out", "Forget 1", "Back", "Online")
	p.Expect("Enter an address")
}
