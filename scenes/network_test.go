package scenes

import (
	"context"
	"fmt"
	"net"
	"net/http"
	"net/http/httptest"
	"net/netip"
	"strings"
	"sync"
	"sync/atomic"
	"testing"

	"throne/internal/testkit/servertest"
	"throne/server"
	"throne/sim/career"
)

// permitted holds the host and port of each server that a running test has started.
var permitted sync.Map

// confineNetwork refuses every other address before it is looked up, since the gate
// takes whatever a monkey makes of one. The game's requests and sockets all use the
// default transport. It is never put back, as a retry can outlive its test.
func confineNetwork() {
	http.DefaultTransport = &http.Transport{DialContext: func(ctx context.Context, network, address string) (net.Conn, error) {
		if _, ok := permitted.Load(address); !ok {
			return nil, fmt.Errorf("%s is no server of this test's", address)
		}
		return new(net.Dialer).DialContext(ctx, network, address)
	}}
}

// permit lets the game reach a test's own server until the test ends.
func permit(t *testing.T, url string) {
	t.Helper()
	address := strings.TrimPrefix(url, "http://")
	if at, err := netip.ParseAddrPort(address); err != nil || !at.Addr().IsLoopback() {
		t.Fatalf("%s is not on loopback", url)
	}
	permitted.Store(address, true)
	t.Cleanup(func() { permitted.Delete(address) })
}

func startServer(t *testing.T, config server.Config) *servertest.Server {
	t.Helper()
	s := servertest.Start(t, config)
	permit(t, s.URL)
	return s
}

func TestTheGameReachesOnlyServersThatATestPermits(t *testing.T) {
	var connections atomic.Int32
	s := httptest.NewUnstartedServer(http.NotFoundHandler())
	s.Config.ConnState = func(net.Conn, http.ConnState) { connections.Add(1) }
	s.Start()
	t.Cleanup(s.Close)
	p := start(t, hostWith(t, career.New(1)), "splash", phone)
	p.paste(s.URL)
	p.click("JOIN")
	if p.bide("refusal", func() bool { return p.can("JOIN") }); connections.Load() > 0 {
		t.Fatal("it connected unpermitted")
	}
	permit(t, s.URL)
	p.click("JOIN")
	p.hear("not the address of a Throne server")
}

func TestTheGateNamesNoServerUntilThePlayerDoes(t *testing.T) {
	p := start(t, hostWith(t, career.New(1)), "gate", desktop)
	if p.expect("Enter an address"); p.can("JOIN") {
		t.Errorf("it offers to join: %q", p.words())
	}
}
