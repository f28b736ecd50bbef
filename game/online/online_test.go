package online_test

import (
	"context"
	"errors"
	"fmt"
	"io"
	"log/slog"
	"net/http"
	"net/http/httptest"
	"net/http/httputil"
	"net/url"
	"reflect"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"throne/game/online"
	"throne/internal/testkit/must"
	"throne/internal/testkit/servertest"
	"throne/server"
	"throne/server/api"
	"throne/sim/career"
	"throne/sim/duel"
	"throne/sim/phalanx"
)

func registered(t *testing.T, address string) *online.Client {
	c := must.Get(online.New(address, online.NewToken()))
	must.Get(c.Register(t.Context(), ""))
	return c
}

// frames runs a session's frame loop until a condition holds.
func frames(t *testing.T, s *online.Session, what string, until func() bool) {
	t.Helper()
	for deadline := time.Now().Add(30 * time.Second); !until(); time.Sleep(time.Millisecond) {
		s.Update()
		if time.Now().After(deadline) {
			status, err := s.Status()
			t.Fatalf("never %s; the status is %s: %v", what, status, err)
		}
	}
}

func reaches(t *testing.T, s *online.Session, want online.Status) {
	t.Helper()
	frames(t, s, want.String(), func() bool { status, _ := s.Status(); return status == want })
}

func connect(t *testing.T, c *online.Client) *online.Session {
	s := online.Connect(c)
	t.Cleanup(s.Close)
	reaches(t, s, online.Connected)
	return s
}

func send(t *testing.T, s *online.Session, c career.Command) (err error) {
	t.Helper()
	done := false
	s.Send(c, func(e error) { done, err = true, e })
	if done {
		t.Fatal("Send called back before an Update")
	}
	frames(t, s, "answered", func() bool { return done })
	return err
}

func crown(t *testing.T, s *online.Session, name string) {
	t.Helper()
	if err := errors.Join(send(t, s, career.Forge{}), send(t, s, career.Crown{Name: name})); err != nil {
		t.Fatal(err)
	}
}

func TestASessionKeepsInStepWithTheServer(t *testing.T) {
	t.Parallel()
	clock := new(servertest.Clock)
	c := registered(t, servertest.Start(t, server.Config{Name: "Camelot", Now: clock.Now}).URL)
	s := connect(t, c)
	if s.Server().Name != "Camelot" || s.Account().ID != 1 || s.Now()-career.Instant(clock.Now().Unix()) > 30 {
		t.Errorf("connected to %+v as %+v at %d", s.Server(), s.Account(), s.Now())
	}
	crown(t, s, "Ada")
	if err := send(t, s, career.BuyDecree{}); err == nil || err.Error() != "that costs 150 dust and you have 0" {
		t.Errorf("a refusal reads %v", err)
	}
	for n := range 70 {
		clock.Advance(12 * time.Hour)
		if n%20 == 7 {
			must.Get(c.Do(t.Context(), career.Fight{})) // as another device would
			clock.Advance(time.Hour)
		}
		if err := send(t, s, career.Fight{}); err != nil {
			t.Fatal(err)
		}
		if want := must.Get(c.Career(t.Context())).State; !reflect.DeepEqual(*s.State(), want) {
			t.Fatalf("after duel %d the session has\n%+v\nand the server\n%+v", n, *s.State(), want)
		}
	}
	if s.State().Season != 2 {
		t.Errorf("it is season %d", s.State().Season)
	}
}

func TestInboxAndRevengeInTheFrameLoop(t *testing.T) {
	t.Parallel()
	address := servertest.Start(t, server.Config{}).URL
	attacker, s := connect(t, registered(t, address)), connect(t, registered(t, address))
	crown(t, attacker, "Ada I")
	crown(t, s, "Bede I")
	if err := send(t, attacker, career.Fight{}); err != nil {
		t.Fatal(err)
	}
	before := s.State()
	s.Refresh()
	frames(t, s, "told of the defence", func() bool { return s.Unread() == 1 })
	if s.State() != before {
		t.Error("a look replaced a state that had not changed")
	}

	var inbox []online.Defence
	cancel := online.Go(s, (*online.Client).Inbox, func([]online.Defence, error) { t.Error("a cancelled call was answered") })
	cancel()
	online.Go(s, (*online.Client).Inbox, func(list []online.Defence, err error) { inbox = must.Get(list, err) })
	frames(t, s, "given the inbox", func() bool { return inbox != nil })
	s.MarkRead(inbox[0].ID)
	var revenge career.Bout
	s.Avenge(inbox[0].ID, func(b career.Bout, err error) { revenge = must.Get(b, err) })
	frames(t, s, "avenged", func() bool { return !s.Busy() })
	if revenge.Sides[duel.B].King.Name != "Ada I" || s.Unread() != 0 {
		t.Errorf("with %d unread, the revenge is %+v", s.Unread(), revenge)
	}
}

// lossy stands before a server, and loses each first request and each second reply.
func lossy(t *testing.T, address string) string {
	proxy := httputil.NewSingleHostReverseProxy(must.Get(url.Parse(address)))
	var count atomic.Int32
	front := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if r.Method == http.MethodGet {
			proxy.ServeHTTP(w, r)
			return
		}
		switch count.Add(1) % 3 {
		case 1:
			http.Error(w, "bad gateway", http.StatusBadGateway)
		case 2:
			proxy.ServeHTTP(httptest.NewRecorder(), r)
			panic(http.ErrAbortHandler)
		default:
			proxy.ServeHTTP(w, r)
		}
	}))
	t.Cleanup(front.Close)
	return front.URL
}

func TestLostRequestsAndRepliesTakeEffectOnce(t *testing.T) {
	t.Parallel()
	ctx, direct := t.Context(), servertest.Start(t, server.Config{}).URL
	address := lossy(t, direct)
	c := registered(t, address)
	for _, command := range []career.Command{career.Forge{}, career.Crown{Name: "Ada"}, career.Redeem{}} {
		must.Get(c.Do(ctx, command))
	}
	bout := must.Get(c.Do(ctx, career.Fight{})).Bout
	if s := must.Get(c.Career(ctx)).State; s.Forges != 1 || s.Draws != 1 || s.Duels != 1 || s.History[0] != *bout {
		t.Errorf("the career is %+v", s)
	}
	phone := must.Get(online.New(address, online.NewToken()))
	if a := must.Get(phone.SignIn(ctx, must.Get(c.LinkCode(ctx)).Code)); a.ID != 1 || a.Devices != 2 {
		t.Errorf("linked to %+v", a)
	}

	other := registered(t, direct)
	id := must.Get(c.Join(ctx, must.Get(other.Seek(ctx, online.Seek{Venue: online.Invite})).Waiting.Code))
	u := must.Get(c.Look(ctx, id))
	if err := c.Move(ctx, &u, phalanx.Action{Seat: u.View.Viewer, Verb: phalanx.Resign}); err != nil || must.Get(other.Look(ctx, id)).Moves != 1 {
		t.Errorf("resigning: %v", err)
	}
	if err := c.DeleteAccount(ctx); err != nil {
		t.Errorf("deleting: %v", err)
	}
}

func TestASessionRidesOutAnOutage(t *testing.T) {
	t.Parallel()
	srv := servertest.Start(t, server.Config{})
	c := registered(t, srv.URL)
	c.Patience = 50 * time.Millisecond
	s := connect(t, c)
	srv.Stop()
	if _, err := c.Account(t.Context()); !errors.Is(err, online.ErrOffline) {
		t.Errorf("a call gave %v", err)
	}
	results := make(chan error, 1)
	s.Send(career.Redeem{}, func(err error) { results <- err })
	reaches(t, s, online.Reconnecting)
	reaches(t, s, online.Offline)
	if err := send(t, s, career.Redeem{}); !errors.Is(err, online.ErrOffline) {
		t.Errorf("a command while offline gave %v", err)
	}

	srv.Restart()
	frames(t, s, "answered", func() bool { return !s.Busy() })
	if err := <-results; err != nil || s.State().Draws != 1 {
		t.Errorf("after the outage there are %d draws: %v", s.State().Draws, err)
	}
	reaches(t, s, online.Connected)

	if err := srv.Ban(t.Context(), s.Account().ID, "cheating"); err != nil {
		t.Fatal(err)
	}
	s.Refresh()
	reaches(t, s, online.Banned)
	stranger := online.Connect(must.Get(online.New(srv.URL, online.NewToken())))
	defer stranger.Close()
	reaches(t, stranger, online.SignedOut)
}

func TestWhatElseMayAnswer(t *testing.T) {
	t.Parallel()
	greeting := func(body string) http.HandlerFunc {
		return func(w http.ResponseWriter, _ *http.Request) {
			w.Header().Set(api.TimeHeader, "1780000000000")
			_, _ = io.WriteString(w, body)
		}
	}
	for name, tc := range map[string]struct {
		handler http.Handler
		want    error
		says    string
		status  online.Status
	}{
		"a newer server": {greeting(`{"game":"throne","protocol":2,"version":"2"}`), online.ErrVersion, "update the game", online.WrongVersion},
		"an older one":   {greeting(`{"game":"throne","protocol":0,"version":"0"}`), online.ErrVersion, "its operator", online.WrongVersion},
		"other rules":    {greeting(`{"game":"throne","protocol":1,"version":"1.9"}`), online.ErrVersion, "whichever is older", online.WrongVersion},
		"a web site":     {http.NotFoundHandler(), online.ErrNotThrone, "not the address", online.Failed},
		"a redirect":     {http.RedirectHandler("/elsewhere", http.StatusFound), online.ErrNotThrone, "not the address", online.Failed},
	} {
		site := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
			if r.Header.Get("Authorization") != "" {
				t.Errorf("%s was sent the token", name)
			}
			tc.handler.ServeHTTP(w, r)
		}))
		defer site.Close()
		c := must.Get(online.New(site.URL, online.NewToken()))
		if _, err := c.Register(t.Context(), ""); !errors.Is(err, tc.want) || !strings.Contains(fmt.Sprint(err), tc.says) {
			t.Errorf("%s: %v", name, err)
		}
		s := online.Connect(c)
		reaches(t, s, tc.status)
		s.Close()
	}
}

func TestAFaultyServerIsAnError(t *testing.T) {
	t.Parallel()
	for name, tc := range map[string]struct {
		reply string
		call  func(*online.Client) error
	}{
		"an escape in a name":    {`{"top":[{"name":"\u001b[2J"}]}`, func(c *online.Client) error { return second(c.Leaderboard(t.Context())) }},
		"a King with no stats":   {`{"defences":[{}]}`, func(c *online.Client) error { return second(c.Inbox(t.Context())) }},
		"a career with no house": {`{"state":{"forges":1}}`, func(c *online.Client) error { return second(c.Career(t.Context())) }},
		"a third seat":           {`{"events":[{"Seat":2}]}`, func(c *online.Client) error { return second(c.Look(t.Context(), 1)) }},
		"a blow with no witness": {`{"events":[{"Kind":5}]}`, func(c *online.Client) error { return second(c.Look(t.Context(), 1)) }},
	} {
		site := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
			w.Header().Set(api.TimeHeader, "1780000000000")
			fmt.Fprintf(w, `{"game":"throne","version":%q,%s`, api.Version(), tc.reply[1:])
		}))
		defer site.Close()
		if err := tc.call(must.Get(online.New(site.URL, ""))); !strings.Contains(fmt.Sprint(err), "impossible") {
			t.Errorf("%s: %v", name, err)
		}
	}
}

func second[T any](_ T, err error) error { return err }

func TestAnUntrustedCertificateIsNotCalledOffline(t *testing.T) {
	t.Parallel()
	site := httptest.NewUnstartedServer(http.NotFoundHandler())
	site.Config.ErrorLog = slog.NewLogLogger(slog.DiscardHandler, 0)
	site.StartTLS()
	defer site.Close()
	if _, err := must.Get(online.New(site.URL, "")).Hello(t.Context()); err == nil || !strings.Contains(err.Error(), "certificate") {
		t.Errorf("got %v", err)
	}
}

func TestATableInTheFrameLoop(t *testing.T) {
	t.Parallel()
	ctx, srv := t.Context(), servertest.Start(t, server.Config{})
	s, other := connect(t, registered(t, srv.URL)), registered(t, srv.URL)
	var id online.MatchID
	online.Go(s, func(c *online.Client, ctx context.Context) (online.MatchID, error) {
		must.Get(c.Seek(ctx, online.Seek{Venue: online.Queue}))
		return c.Await(ctx)
	}, func(found online.MatchID, err error) { id = must.Get(found, err) })
	must.Get(other.Seek(ctx, online.Seek{Venue: online.Queue}))
	frames(t, s, "seated", func() bool { return id != 0 })
	must.Get(other.Look(ctx, id)) // no clock runs until both have come

	table := s.Client().Watch(id)
	defer table.Close()
	var u online.Update
	updated := func() (ok bool) { u, ok = table.Poll(); return ok }
	frames(t, s, "shown the table", updated)
	if left := table.Left(&u); left <= 0 || left > server.DefaultMoveTime+time.Second {
		t.Errorf("the clock has %v left", left)
	}

	srv.Stop()
	frames(t, s, "reconnecting", func() bool { status, _ := table.Status(); return status == online.Reconnecting })
	s.Play(&u, phalanx.Action{Seat: u.View.Viewer, Verb: phalanx.Resign}, func(err error) { must.Do(err) })
	srv.Restart()
	frames(t, s, "shown the end", func() bool { return updated() && u.Match.Result != nil })
	if status, err := table.Status(); status != online.Connected || u.Events[len(u.Events)-1].Kind != phalanx.Ended {
		t.Errorf("it ends %s (%v) with %+v", status, err, u.Events)
	}
}
